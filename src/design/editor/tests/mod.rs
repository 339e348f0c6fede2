//! The editor, driven by gestures.

mod drawing;
mod history;
mod keeping;
mod scenery;
mod selecting;

use std::f64::consts::TAU;

use super::*;
use crate::base::geometry::{Segment, Vector};
use crate::engine::track::{ShapeKind, TokenKind};
use crate::testing::{english, point, problems_of, ring};

impl Editor {
    fn blank() -> Self {
        Self::new(Track::default())
    }

    fn with(&mut self, tool: Tool) -> &mut Self {
        self.choose_tool(tool).unwrap();
        self
    }

    fn stroke(&mut self, points: impl IntoIterator<Item = (f64, f64)>) -> &mut Self {
        for (index, (x, y)) in points.into_iter().enumerate() {
            self.handle(if index == 0 {
                Input::Press(point(x, y))
            } else {
                Input::Move(point(x, y))
            })
            .unwrap();
        }
        self.handle(Input::Release).unwrap();
        self
    }

    fn drag(&mut self, from: Point, to: Point) -> &mut Self {
        self.stroke([from, to].map(|point| point.in_squares().into()))
    }

    fn click(&mut self, x: f64, y: f64) -> &mut Self {
        self.stroke([(x, y)])
    }

    fn run(&mut self, command: EditCommand) -> &mut Self {
        self.apply(command).unwrap();
        self
    }

    fn kinds(&self) -> Vec<ShapeKind> {
        self.track().shapes.iter().map(|shape| shape.kind.clone()).collect()
    }

    #[track_caller]
    fn assert_raceable(&self) {
        let problems: Vec<String> = problems_of(self.track().clone())
            .iter()
            .map(|problem| english(&problem.message))
            .collect();
        assert!(problems.is_empty(), "{problems:?} in {:?}", self.track());
        assert_eq!(self.track().start.places.len(), 6);
    }
}

/// A shaky oval, drawn clockwise from the top, between two shares of a round.
fn oval(
    (across, down): (f64, f64),
    from: f64,
    to: f64,
) -> impl DoubleEndedIterator<Item = (f64, f64)> {
    ((200.0 * from) as i32..=(200.0 * to) as i32).map(move |step| {
        let angle = TAU * f64::from(step) / 200.0;
        let shake = 0.12 * f64::from(step % 3 - 1);
        (18.0 + (across + shake) * angle.sin(), 23.0 - (down + shake) * angle.cos())
    })
}

fn circuit() -> Editor {
    let mut editor = Editor::blank();
    editor.stroke(oval((12.0, 17.0), 0.0, 1.0)).with(Tool::Select);
    editor
}

fn runs_clockwise(line: Segment) -> bool {
    (line.middle() - point(18.0, 23.0)).cross(line.forwards()) > 0
}
