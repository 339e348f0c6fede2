//! A link as a QR code, black on white in both themes, since not every camera reads any other.

use egui::{Color32, Rect, Role, Sense, Ui, Vec2, vec2};
use qrcode::{Color, QrCode};

use crate::base::language::message;
use crate::ui::{theme, widgets};

/// The white margin that the standard asks for, in modules.
const QUIET_ZONE: usize = 4;

pub struct QrPicture {
    /// How many modules a row has.
    width: usize,
    /// Row by row.
    modules: Vec<Color>,
}

impl QrPicture {
    /// There is none for a text of thousands of letters.
    pub fn of(link: &str) -> Option<Self> {
        let code = QrCode::new(link).ok()?;
        Some(Self { width: code.width(), modules: code.into_colors() })
    }

    pub fn show(&self, ui: &mut Ui, side: f32) {
        let (place, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        widgets::describe(&response, Role::Image, &message!("lobby-code"), None);
        let painter = ui.painter();
        painter.rect_filled(place, theme::ROUNDING, Color32::WHITE);

        // A module is a whole number of pixels, or their edges would blur.
        let pixels = ui.pixels_per_point();
        let module = (side * pixels / (self.width + 2 * QUIET_ZONE) as f32).floor() / pixels;
        let corner = place.center() - Vec2::splat(module * self.width as f32 / 2.0);
        let corner = (corner * pixels).round() / pixels;
        let mut mesh = egui::Mesh::default();
        for (index, _) in self.modules.iter().enumerate().filter(|(_, it)| **it == Color::Dark) {
            let offset = vec2((index % self.width) as f32, (index / self.width) as f32) * module;
            let square = Rect::from_min_size(corner + offset, Vec2::splat(module));
            mesh.add_colored_rect(square, Color32::BLACK);
        }
        painter.add(mesh);
    }
}
