//! The window's own work, with no window, for the benchmark.

use egui::epaint::Primitive;
use egui::{Context, RawInput, Rect, Ui, pos2};

use super::app::App;
use super::canvas;
use super::files::Dialogs;
use crate::scene::{Frame, Placement, Scene};
use crate::storage::SettingsStore;

const WINDOW: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1280.0, 800.0));

/// Starts the app and draws Home. Returns how many triangles that takes.
pub fn first_frame() -> usize {
    let context = Context::default();
    let mut app =
        App::new(&context, SettingsStore::in_folder(None), Dialogs::of_desktop(".".into()));
    frame(&context, |ui| app.show(ui))
}

pub fn triangles(scene: &Scene, sheet: Frame) -> usize {
    thread_local! {
        static CONTEXT: Context = Context::default();
    }
    CONTEXT.with(|context| {
        frame(context, |ui| {
            canvas::paint(ui.painter(), scene, Placement::fitting(sheet, canvas::frame(WINDOW)));
        })
    })
}

fn frame(context: &Context, show: impl FnMut(&mut Ui)) -> usize {
    let mut output =
        context.run_ui(RawInput { screen_rect: Some(WINDOW), ..RawInput::default() }, show);
    output.textures_delta.clear();
    let meshes = context.tessellate(output.shapes, 1.0);
    meshes
        .iter()
        .map(|clipped| {
            if let Primitive::Mesh(mesh) = &clipped.primitive { mesh.indices.len() / 3 } else { 0 }
        })
        .sum()
}
