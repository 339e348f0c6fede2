//! What lies over the editor's sheet: previews, the selection and its grips, and the problems.
//!
//! It follows the pointer, so it is drawn anew in every frame, while the sheet under it is cached.

use super::TrackChecks;
use crate::base::geometry::Polygon;
use crate::design::editor::{Editor, Tool, ToolPreview};
use crate::engine::check::Severity;
use crate::render::draw;
use crate::render::scene::Scene;
use crate::ui::canvas::SheetView;

const MAX_MARKERS: usize = 100;

pub fn paint(view: &SheetView, editor: &Editor, checks: &TrackChecks) {
    let track = editor.track();
    let hair = view.hair();
    view.paint(&match editor.preview() {
        Some(ToolPreview::Shape(shape)) => draw::sketch(&shape, hair),
        Some(ToolPreview::Pieces { shapes, replaced }) => {
            let mut scene = Scene::default();
            for shape in &shapes {
                scene.append(draw::sketch(shape, hair));
            }
            scene.append(draw::doomed_stretch(&replaced, hair));
            scene
        }
        Some(ToolPreview::Disc(centre, radius)) => draw::soft_brush(centre, radius, hair),
        Some(ToolPreview::Start(start)) => draw::start(&start, editor.tool() != Tool::Checkpoint),
        Some(ToolPreview::Token(token)) => draw::token_preview(token, hair),
        Some(ToolPreview::Car(at)) => draw::ghost(&[at], 0, false),
        Some(ToolPreview::Box(bounds)) => {
            draw::outline_of(&[Polygon::from(bounds).closed_line()], false, hair)
        }
        Some(ToolPreview::Part(part)) => draw::outline_of(&part.lines(track), false, hair),
        None => Scene::default(),
    });
    if editor.tool() == Tool::Select {
        let mut lines: Vec<_> =
            editor.selection().parts().iter().flat_map(|part| part.lines(track)).collect();
        let grips = editor.grips();
        // A start place that has a handle needs no ring.
        lines.retain(|line| line.len() > 1 || grips.handles.is_empty());
        view.paint(&draw::outline_of(&lines, true, hair));
        if !editor.is_busy() {
            if let Some((frame, knob)) = grips.frame.zip(grips.knob) {
                view.paint(&draw::selection_frame(frame.into(), knob, hair));
            }
            view.paint(&draw::pluses(grips.pluses.iter().map(|&(_, at)| at), hair));
        }
        view.paint(&draw::handles(
            &grips.handles,
            &grips.corners,
            editor.selection().points(),
            hair,
        ));
    }
    view.paint(&draw::open_ends(&editor.open_ends(), hair));
    if editor.is_busy() {
        return;
    }
    for problem in checks.problems().iter().take(MAX_MARKERS) {
        if let Some(at) = problem.at {
            view.paint(&draw::problem_marker(at, problem.severity == Severity::Error, hair));
        }
    }
}
