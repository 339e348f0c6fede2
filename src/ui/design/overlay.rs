//! What lies over the editor's sheet: previews, the selection and its grips, and the problems.

use super::Findings;
use crate::check::Severity;
use crate::draw;
use crate::editor::{Editor, Preview, Tool};
use crate::geometry::Polygon;
use crate::scene::Scene;
use crate::ui::canvas::SheetView;

const MOST_MARKERS: usize = 100;

pub fn paint(view: &SheetView, editor: &Editor, findings: &Findings) {
    let (track, hair) = (editor.track(), view.hair());
    view.paint(&match editor.preview() {
        Some(Preview::Shape(shape)) => draw::sketch(&shape, hair),
        Some(Preview::Start(start)) => draw::start(&start, editor.tool() != Tool::Checkpoint),
        Some(Preview::Token(token)) => draw::token_preview(token, hair),
        Some(Preview::Car(at)) => draw::ghost(&[at], 0, false),
        Some(Preview::Box(bounds)) => {
            draw::outline_of(&[Polygon::from(bounds).closed_line()], false, hair)
        }
        Some(Preview::Part(part)) => draw::outline_of(&part.lines(track), false, hair),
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
            view.paint(&draw::pluses(grips.betweens.iter().map(|&(_, at)| at), hair));
        }
        view.paint(&draw::handles(&grips.handles, editor.selection().point, hair));
    }
    for problem in findings.problems().iter().filter(|_| !editor.is_busy()).take(MOST_MARKERS) {
        if let Some(at) = problem.at {
            view.paint(&draw::problem_marker(at, problem.severity == Severity::Error, hair));
        }
    }
}
