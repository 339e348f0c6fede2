//! Fonts, colours and spacing of the window.

use std::sync::Arc;

use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Shadow,
    Stroke, TextStyle, Ui, vec2,
};
use enum_map::Enum;

use crate::render::draw::palette;
use crate::render::scene::{Colour, Face};

/// A colour of the window, which depends on the theme. The sheet is paper in both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ThemeColour {
    light: Colour,
    dark: Colour,
}

const fn tone(light: Colour, [red, green, blue]: [u8; 3]) -> ThemeColour {
    ThemeColour { light, dark: Colour::rgb(red, green, blue) }
}

pub const INK: ThemeColour = tone(palette::INK, [232, 234, 240]);
pub const FAINT_INK: ThemeColour = tone(palette::FAINT_INK, [164, 171, 186]);
pub const ACCENT: ThemeColour = tone(palette::ACCENT, [132, 180, 255]);
/// What is written on the accent.
pub const ON_ACCENT: ThemeColour = tone(Colour::WHITE, [16, 24, 42]);
pub const DANGER: ThemeColour = tone(palette::DANGER, [255, 138, 128]);
pub const CAUTION: ThemeColour = tone(palette::CAUTION, [240, 184, 88]);
pub const SUCCESS: ThemeColour = tone(palette::SUCCESS, [112, 208, 148]);
pub const PANEL: ThemeColour = tone(Colour::rgb(250, 247, 240), [35, 39, 50]);
pub const CARD: ThemeColour = tone(Colour::WHITE, [47, 52, 66]);
/// What the sheet lies on.
pub const DESK: ThemeColour = tone(Colour::rgb(233, 227, 214), [24, 27, 35]);
pub const RULE: ThemeColour = tone(Colour::rgb(216, 209, 194), [74, 80, 98]);
pub const HOVER: ThemeColour = tone(Colour::rgb(239, 234, 222), [58, 64, 80]);
pub const CHOSEN: ThemeColour = tone(Colour::rgb(224, 235, 252), [42, 62, 98]);

impl ThemeColour {
    pub fn of(self, ui: &Ui) -> Color32 {
        self.in_theme(ui.visuals().dark_mode)
    }

    fn in_theme(self, is_dark: bool) -> Color32 {
        colour(if is_dark { self.dark } else { self.light })
    }
}

pub const BODY: f32 = 15.0;
pub const SMALL: f32 = 13.0;
pub const HEADING: f32 = 20.0;
pub const CONTROL_HEIGHT: f32 = 32.0;
pub const ROUNDING: CornerRadius = CornerRadius::same(8);
pub const SHADOW: Shadow =
    Shadow { offset: [0, 2], blur: 10, spread: 0, color: Color32::from_black_alpha(36) };

pub const fn colour(colour: Colour) -> Color32 {
    Color32::from_rgb(colour.red, colour.green, colour.blue)
}

/// A car's colour as it can be seen on a panel.
pub fn on_panel(ui: &Ui, pencil: Colour) -> Color32 {
    colour(pencil).lerp_to_gamma(Color32::WHITE, if ui.visuals().dark_mode { 0.4 } else { 0.0 })
}

pub fn font(face: Face, size: f32) -> FontId {
    FontId::new(size, family(face))
}

/// A bar or a side panel, with this much room at its sides and at its ends.
pub fn panel(ui: &Ui, sides: i8, ends: i8) -> egui::Frame {
    egui::Frame::new().fill(PANEL.of(ui)).inner_margin(egui::Margin::symmetric(sides, ends))
}

pub fn card(ui: &Ui) -> egui::Frame {
    egui::Frame::new()
        .fill(CARD.of(ui))
        .stroke(Stroke::new(1.0, RULE.of(ui)))
        .corner_radius(ROUNDING)
        .inner_margin(10)
}

/// Whether things are to jump where they would glide.
pub fn is_still(ui: &Ui) -> bool {
    ui.style().animation_time <= 0.0
}

pub fn install(context: &egui::Context) {
    context.set_fonts(fonts());
    // Plus and minus zoom the sheet.
    context.options_mut(|options| {
        (options.zoom_with_keyboard, options.fallback_theme) = (false, egui::Theme::Light);
    });
    context.all_styles_mut(|style| {
        for text in [TextStyle::Body, TextStyle::Button] {
            style.text_styles.insert(text, font(Face::Regular, BODY));
        }
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.interact_size = vec2(44.0, 28.0);
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.spacing.scroll.bar_inner_margin = 6.0;
        style.spacing.menu_margin = egui::Margin::same(10);
        style.interaction.selectable_labels = false;
        tint(&mut style.visuals);
    });
}

fn tint(visuals: &mut egui::Visuals) {
    let [panel, card, rule, ink, faint_ink, accent, chosen] =
        [PANEL, CARD, RULE, INK, FAINT_INK, ACCENT, CHOSEN]
            .map(|tone| tone.in_theme(visuals.dark_mode));
    visuals.panel_fill = panel;
    visuals.window_fill = card;
    visuals.window_stroke = Stroke::new(1.0, rule);
    visuals.popup_shadow = SHADOW;
    visuals.extreme_bg_color = card;
    visuals.override_text_color = Some(ink);
    visuals.selection.bg_fill = chosen.lerp_to_gamma(accent, 0.25);
    visuals.selection.stroke = Stroke::new(1.5, accent);
    visuals.text_cursor.stroke = Stroke::new(2.0, accent);
    visuals.slider_trailing_fill = true;
    visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, rule);
    let widgets = &mut visuals.widgets;
    for (widget, edge) in [
        (&mut widgets.inactive, rule),
        (&mut widgets.hovered, faint_ink),
        (&mut widgets.active, accent),
    ] {
        widget.corner_radius = CornerRadius::same(6);
        widget.weak_bg_fill = card;
        widget.bg_fill = rule;
        widget.bg_stroke = Stroke::new(1.0, edge);
    }
}

fn family(face: Face) -> FontFamily {
    match face {
        Face::Regular => FontFamily::Proportional,
        _ => FontFamily::Name(format!("{face:?}").into()),
    }
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stand in for scripts that ours lack.
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for face in (0..Face::LENGTH).map(Face::from_usize) {
        let name = format!("{face:?}");
        // Vazirmatn leaves room below for Persian. This brings capitals to the middle of the line.
        let tweak = FontTweak {
            y_offset_factor: if face.is_icons() { 0.0 } else { 0.1 },
            ..FontTweak::default()
        };
        fonts
            .font_data
            .insert(name.clone(), Arc::new(FontData::from_static(face.file()).tweak(tweak)));
        fonts
            .families
            .insert(family(face), [name].into_iter().chain(fallbacks.iter().cloned()).collect());
    }
    fonts
}
