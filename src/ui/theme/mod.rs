//! Fonts, colours and spacing of the window.
//!
//! [`install`] sets all of them up, once. From then on any text can be shown: the system's fonts
//! are found in the background as they are needed. Colours are named for their purpose, and each
//! has a light and a dark form, so no screen asks which theme is on.

mod fonts;
mod glyph_pictures;
mod system_fonts;

use egui::{Color32, CornerRadius, Shadow, Stroke, TextStyle, Ui, vec2};
pub use fonts::font;
pub use system_fonts::fallback_typefaces;

use crate::render::draw::palette;
use crate::render::scene::{Colour, Face};

/// A colour of the window, which depends on the theme. The sheet is paper in both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ThemeColour {
    light: Colour,
    dark: Colour,
}

/// In the light theme, and then in the dark one.
const fn themed(light: Colour, [red, green, blue]: [u8; 3]) -> ThemeColour {
    ThemeColour { light, dark: Colour::rgb(red, green, blue) }
}

pub const INK: ThemeColour = themed(palette::INK, [232, 234, 240]);
pub const FAINT_INK: ThemeColour = themed(palette::FAINT_INK, [164, 171, 186]);
pub const ACCENT: ThemeColour = themed(palette::ACCENT, [132, 180, 255]);
/// What is written on the accent.
pub const ON_ACCENT: ThemeColour = themed(Colour::WHITE, [16, 24, 42]);
pub const DANGER: ThemeColour = themed(palette::DANGER, [255, 138, 128]);
pub const CAUTION: ThemeColour = themed(palette::CAUTION, [240, 184, 88]);
pub const SUCCESS: ThemeColour = themed(palette::SUCCESS, [112, 208, 148]);
pub const GOLD: ThemeColour = themed(Colour::rgb(222, 164, 8), [250, 204, 60]);
pub const SILVER: ThemeColour = themed(Colour::rgb(134, 145, 162), [196, 206, 222]);
pub const BRONZE: ThemeColour = themed(Colour::rgb(176, 102, 50), [216, 142, 88]);
pub const PANEL: ThemeColour = themed(Colour::rgb(250, 247, 240), [35, 39, 50]);
pub const CARD: ThemeColour = themed(Colour::WHITE, [47, 52, 66]);
/// What the sheet lies on.
pub const DESK: ThemeColour = themed(Colour::rgb(233, 227, 214), [24, 27, 35]);
/// Borders and dividing lines.
pub const RULE: ThemeColour = themed(Colour::rgb(216, 209, 194), [74, 80, 98]);
pub const HOVER: ThemeColour = themed(Colour::rgb(239, 234, 222), [58, 64, 80]);
pub const CHOSEN: ThemeColour = themed(Colour::rgb(224, 235, 252), [42, 62, 98]);

impl ThemeColour {
    pub fn of(self, ui: &Ui) -> Color32 {
        self.in_theme(ui.visuals().dark_mode)
    }

    fn in_theme(self, is_dark: bool) -> Color32 {
        colour(if is_dark { self.dark } else { self.light })
    }
}

// Sizes of text, in points.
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
    let whitening = if ui.visuals().dark_mode { 0.4 } else { 0.0 };
    colour(pencil).lerp_to_gamma(Color32::WHITE, whitening)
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
    context.set_fonts(fonts::built_in());
    system_fonts::install(context);
    context.options_mut(|options| {
        // Plus and minus zoom the sheet, not the window.
        options.zoom_with_keyboard = false;
        options.fallback_theme = egui::Theme::Light;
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
        set_colours(&mut style.visuals);
    });
}

/// For what egui draws by itself: text fields, sliders, scroll bars and menus.
fn set_colours(visuals: &mut egui::Visuals) {
    let is_dark = visuals.dark_mode;
    let card = CARD.in_theme(is_dark);
    let rule = RULE.in_theme(is_dark);
    let accent = ACCENT.in_theme(is_dark);

    visuals.panel_fill = PANEL.in_theme(is_dark);
    visuals.window_fill = card;
    visuals.window_stroke = Stroke::new(1.0, rule);
    visuals.popup_shadow = SHADOW;
    visuals.extreme_bg_color = card;
    visuals.override_text_color = Some(INK.in_theme(is_dark));
    visuals.selection.bg_fill = CHOSEN.in_theme(is_dark).lerp_to_gamma(accent, 0.25);
    visuals.selection.stroke = Stroke::new(1.5, accent);
    visuals.text_cursor.stroke = Stroke::new(2.0, accent);
    visuals.slider_trailing_fill = true;
    visuals.widgets.noninteractive.bg_stroke = Stroke::new(1.0, rule);
    let widgets = &mut visuals.widgets;
    for (widget, edge) in [
        (&mut widgets.inactive, rule),
        (&mut widgets.hovered, FAINT_INK.in_theme(is_dark)),
        (&mut widgets.active, accent),
    ] {
        widget.corner_radius = CornerRadius::same(6);
        widget.weak_bg_fill = card;
        widget.bg_fill = rule;
        widget.bg_stroke = Stroke::new(1.0, edge);
    }
}
