//! Fonts, colours and spacing of the window.

use std::sync::Arc;

use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Shadow,
    Stroke, TextStyle, vec2,
};
use enum_map::Enum;

use crate::draw::palette;
use crate::scene::{Colour, Face};

pub const INK: Color32 = colour(palette::INK);
pub const FAINT_INK: Color32 = colour(palette::FAINT_INK);
pub const ACCENT: Color32 = colour(palette::ACCENT);
pub const DANGER: Color32 = colour(palette::DANGER);
pub const CAUTION: Color32 = colour(palette::CAUTION);
pub const SUCCESS: Color32 = colour(palette::SUCCESS);
pub const PANEL: Color32 = Color32::from_rgb(250, 247, 240);
pub const CARD: Color32 = Color32::WHITE;
/// What the sheet lies on.
pub const DESK: Color32 = Color32::from_rgb(233, 227, 214);
pub const RULE: Color32 = Color32::from_rgb(216, 209, 194);
pub const HOVER: Color32 = Color32::from_rgb(239, 234, 222);
pub const CHOSEN: Color32 = Color32::from_rgb(224, 235, 252);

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

pub fn font(face: Face, size: f32) -> FontId {
    FontId::new(size, family(face))
}

/// A bar or a side panel, with this much room at its sides and at its ends.
pub fn panel(sides: i8, ends: i8) -> egui::Frame {
    egui::Frame::new().fill(PANEL).inner_margin(egui::Margin::symmetric(sides, ends))
}

/// The panel beside the sheet.
pub fn side_panel(id: &'static str, width: f32) -> egui::Panel {
    egui::Panel::right(id).frame(panel(14, 6)).exact_size(width).resizable(false)
}

pub fn card() -> egui::Frame {
    egui::Frame::new()
        .fill(CARD)
        .stroke(Stroke::new(1.0, RULE))
        .corner_radius(ROUNDING)
        .inner_margin(10)
}

pub fn install(context: &egui::Context) {
    context.set_fonts(fonts());
    context.set_theme(egui::Theme::Light);
    // Plus and minus zoom the sheet.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        for text in [TextStyle::Body, TextStyle::Button] {
            style.text_styles.insert(text, font(Face::Regular, BODY));
        }
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.interact_size = vec2(44.0, 28.0);
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.interaction.selectable_labels = false;

        let visuals = &mut style.visuals;
        visuals.panel_fill = PANEL;
        visuals.window_fill = CARD;
        visuals.window_stroke = Stroke::new(1.0, RULE);
        visuals.popup_shadow = SHADOW;
        visuals.extreme_bg_color = CARD;
        visuals.override_text_color = Some(INK);
        visuals.selection.bg_fill = CHOSEN.lerp_to_gamma(ACCENT, 0.25);
        visuals.selection.stroke = Stroke::new(1.5, ACCENT);
        visuals.slider_trailing_fill = true;
        visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, RULE);
        let widgets = &mut visuals.widgets;
        for (widget, edge) in [
            (&mut widgets.inactive, RULE),
            (&mut widgets.hovered, FAINT_INK),
            (&mut widgets.active, ACCENT),
        ] {
            widget.corner_radius = CornerRadius::same(6);
            widget.weak_bg_fill = CARD;
            widget.bg_fill = RULE;
            widget.bg_stroke = Stroke::new(1.0, edge);
        }
    });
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
