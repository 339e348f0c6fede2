//! The editor, driven by gestures.

mod drawing;
mod following;
mod history;
mod joining;
mod keeping;
mod points;
mod reshaping;
mod scenery;
mod selecting;

use std::f64::consts::TAU;

use super::*;
use crate::base::geometry::{Segment, Vector};
use crate::engine::track::{Shape, ShapeKind, SheetSize, TokenKind};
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

    /// Does something, and checks that it is exactly one step of undo.
    #[track_caller]
    fn in_one_step(&mut self, action: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        let before = self.track().clone();
        let after = action(self).track().clone();
        let selection = self.selection.clone();
        assert_ne!(after, before);
        self.undo();
        assert_eq!(*self.track(), before);
        self.redo();
        self.selection = selection;
        self
    }

    /// The only road.
    #[track_caller]
    fn road(&self) -> &Shape {
        let roads: Vec<&Shape> =
            self.track().shapes.iter().filter(|shape| shape.kind.is_road()).collect();
        assert_eq!(roads.len(), 1, "{roads:?}");
        roads[0]
    }

    fn is_road_at(&self, x: f64, y: f64) -> bool {
        self.course().is_clear(point(x, y))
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

/// A straight sprint eastwards, from (5, 6) to (30, 6).
fn sprint() -> Editor {
    let mut editor = Editor::blank();
    editor.stroke([(5.0, 6.0), (30.0, 6.0)]);
    editor
}

/// A clockwise circuit with the corners (20, 20) and (70, 60), and room all round.
fn box_circuit() -> Editor {
    let mut editor =
        Editor::new(Track { size: SheetSize { width: 90, height: 80 }, ..Track::default() });
    editor.pen.figure = Figure::Rectangle;
    editor.stroke([(20.0, 20.0), (70.0, 60.0)]).pen.figure = Figure::Curve;
    editor
}

fn runs_clockwise(line: Segment) -> bool {
    (line.middle() - point(18.0, 23.0)).cross(line.forwards()) > 0
}
