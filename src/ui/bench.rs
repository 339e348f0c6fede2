//! The window's own work, with no window, for the benchmark.

use egui::epaint::Primitive;
use egui::{Context, RawInput, Rect, Ui, pos2};

use super::app::App;
use super::command::{Outbox, View};
use super::files::Dialogs;
use super::workspace::{OpenRequest, Origin, Workspace};
use super::{canvas, theme};
use crate::files::formats::{Content, Records};
use crate::files::storage::{Opened, SettingsStore};
use crate::play::{Game, GameSetup};
use crate::render::scene::{Frame, Placement, Scene};

const WINDOW: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1280.0, 800.0));

/// Starts the app and draws Home. Returns how many triangles that takes.
pub fn first_frame() -> usize {
    let context = Context::default();
    let dialogs = Dialogs::of_desktop(".".into());
    let mut app = App::new(&context, SettingsStore::in_folder(None), dialogs);
    frame(&context, |ui| app.show(ui))
}

/// Draws the Race view until the computer's drivers have ended `game`. Returns how many actions that takes.
pub fn race(game: Game) -> usize {
    let context = themed_context();
    let opened = Opened::new(Content::Game(game), Vec::new());
    let request = OpenRequest { opened, origin: Origin::File, view: Some(View::Race) };
    let mut workspace = Workspace::new(request.prepare(), GameSetup::default());
    while workspace.race.game().is_some_and(|game| !game.is_over()) {
        frame(&context, |ui| workspace.show(ui, &Records::default(), &mut Outbox::default()));
    }
    workspace.race.game().map_or(0, |game| game.race().steps().len())
}

pub fn triangles(scene: &Scene, sheet: Frame) -> usize {
    thread_local! {
        static CONTEXT: Context = themed_context();
    }
    CONTEXT.with(|context| {
        frame(context, |ui| {
            canvas::paint(ui.painter(), scene, Placement::fitting(sheet, canvas::frame(WINDOW)));
        })
    })
}

/// Each call draws a frame with a scene over `backdrop`, which is kept as the Design view keeps it.
pub fn over_backdrop(backdrop: Scene, sheet: Frame) -> impl FnMut(&Scene) -> usize {
    let context = themed_context();
    let placement = Placement::fitting(sheet, canvas::frame(WINDOW));
    let mut kept = canvas::CachedScene::default();
    move |scene| {
        frame(&context, |ui| {
            kept.paint(ui.painter(), placement, (), || backdrop.clone());
            canvas::paint(ui.painter(), scene, placement);
        })
    }
}

fn themed_context() -> Context {
    let context = Context::default();
    theme::install(&context);
    context
}

/// Draws one frame, and returns its triangles.
fn frame(context: &Context, show: impl FnMut(&mut Ui)) -> usize {
    // A second for each frame, so that nothing waits for the clock.
    let time = Some(context.input(|input| input.time) + 1.0);
    let input = RawInput { screen_rect: Some(WINDOW), time, ..RawInput::default() };
    let mut output = context.run_ui(input, show);
    output.textures_delta.clear();
    let mut triangles = 0;
    for clipped in context.tessellate(output.shapes, 1.0) {
        if let Primitive::Mesh(mesh) = clipped.primitive {
            triangles += mesh.indices.len() / 3;
        }
    }
    triangles
}
