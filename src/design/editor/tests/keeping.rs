//! What edits must leave alone: unknown fields, the course under a picture, and the limits.

use std::sync::Arc;

use super::*;
use crate::base::unknown_fields::UnknownFields;
use crate::engine::track::Tracing;
use crate::testing::{rectangle, shape, track_of};

fn unknown(text: &str) -> UnknownFields {
    UnknownFields::new([("later".to_owned(), text.into())].into_iter().collect())
}

fn with_unknown_fields(mut track: Track) -> Editor {
    track.unknown = unknown("track");
    for shape in &mut track.shapes {
        shape.unknown = unknown("shape");
    }
    Editor::new(track)
}

fn shapes_that_kept_theirs(editor: &Editor) -> usize {
    assert_eq!(editor.track().unknown, unknown("track"));
    editor.track().shapes.iter().filter(|shape| shape.unknown == unknown("shape")).count()
}

#[test]
fn unknown_fields_survive_every_command_and_its_undo() {
    for (command, shapes) in [
        (EditCommand::Nudge(Vector::new(1, 0)), 2),
        (EditCommand::Scale(1.5, -1.0), 2),
        (EditCommand::Turn(15.0), 2),
        (EditCommand::Shape(Shaping::Smooth), 2),
        (EditCommand::Shape(Shaping::Straighten), 2),
        (EditCommand::MakeSprint, 2),
        (EditCommand::Duplicate, 4),
    ] {
        let mut editor = with_unknown_fields(ring());
        editor.run(EditCommand::SelectAll).run(command.clone());
        assert_eq!(shapes_that_kept_theirs(&editor), shapes, "{command:?}");
        editor.undo();
        assert_eq!(shapes_that_kept_theirs(&editor), 2, "{command:?}");
    }
}

#[test]
fn unknown_fields_survive_the_brush_and_the_joining_of_walls() {
    let mut editor = with_unknown_fields(track_of([
        rectangle(ShapeKind::Area, (1.0, 1.0), (30.0, 30.0)),
        rectangle(ShapeKind::Slick, (2.0, 2.0), (12.0, 12.0)),
        shape(ShapeKind::Wall, &[(5.0, 20.0), (15.0, 20.0)]),
    ]));
    for paint in [Paint::Road, Paint::NoRoad, Paint::Slick, Paint::NoSlick] {
        editor.pen.paint = paint;
        editor.with(Tool::Brush).click(12.0, 12.0);
        assert_eq!(shapes_that_kept_theirs(&editor), 3, "{paint:?}");
    }
    editor.pen.figure = Figure::Polygon;
    editor.with(Tool::Wall).stroke([(15.0, 20.0), (25.0, 20.0)]);
    assert_eq!(editor.kinds().iter().filter(|&kind| *kind == ShapeKind::Wall).count(), 1);
    assert_eq!(shapes_that_kept_theirs(&editor), 3);
}

#[test]
fn a_picture_to_trace_is_an_edit_that_leaves_the_course_alone_and_is_not_copied() {
    let mut editor = Editor::new(ring());
    let course = Arc::clone(editor.document().course());
    let tracing = Some(Tracing::new(vec![1, 2, 3]));
    editor.document_mut().set_tracing(tracing.clone()).unwrap();
    assert!(editor.document().is_unsaved());
    assert!(Arc::ptr_eq(&course, editor.document().course()));

    editor.with(Tool::Select).stroke([(7.4, 5.5), (8.4, 6.5)]).run(EditCommand::SelectAll);
    assert_eq!(editor.document().settled().tracing, tracing);
    assert_eq!(editor.selection().copied(editor.track()).tracing, None);
    editor.undo();
    editor.undo();
    assert_eq!(*editor.track(), ring());
}

#[test]
fn an_edit_with_too_many_crossings_is_refused_and_changes_nothing() {
    // Every side of this star crosses nearly every other.
    let corner = |index: u32| {
        let angle = TAU * f64::from(index * 2500 % 5001) / 5001.0;
        point(500.0 * angle.cos(), 500.0 * angle.sin())
    };
    let star = Shape::straight(ShapeKind::Area, (0..5001).map(corner).collect());
    let mut editor = Editor::new(ring());
    let refusal = editor.reshape(|track| track.shapes.push(star)).unwrap_err();
    assert!(english(&refusal).contains("cross"));
    assert_eq!(*editor.track(), ring());
}
