//! Selecting, and what is done to a selection.

use super::*;
use crate::engine::track::Width;
use crate::testing::{places, shape, track_of};

#[test]
fn a_token_is_placed_moved_nudged_and_deleted() {
    let mut editor = Editor::new(ring());
    editor.with(Tool::Token).click(10.2, 2.9).with(Tool::Select).stroke([(10.0, 3.0), (11.2, 6.8)]);
    assert_eq!(
        editor.run(EditCommand::Nudge(Vector::new(1, 0))).track().tokens[0].at,
        GridPoint::new(12, 7)
    );
    assert_eq!(*editor.run(EditCommand::Delete).track(), ring());
}

#[test]
fn a_point_is_dragged_with_and_without_snapping_added_and_deleted() {
    let mut editor = Editor::new(ring());
    let island = |editor: &Editor| editor.track().shapes[1].points.clone();
    editor.click(7.4, 5.5).stroke([(8.5, 5.5), (10.1, 6.9)]);
    assert_eq!(island(&editor)[1..3], [point(8.5, 4.5), point(10.0, 7.0)]);
    editor.held.free = true;
    editor.stroke([(10.0, 7.0), (10.6, 7.1)]);
    let before = island(&editor);
    assert_eq!(before[2], point(10.6, 7.1));

    let (_, between) = *editor.grips().pluses.iter().find(|(number, _)| *number == 3).unwrap();
    assert_eq!(island(editor.drag(between, point(7.0, 8.0)))[3], point(7.0, 8.0));
    assert_eq!(island(editor.run(EditCommand::Delete)), before);
}

#[test]
fn the_start_follows_a_road_that_is_widened_moved_scaled_or_turned() {
    let mut editor = circuit();
    editor.click(18.0, 40.0).run(EditCommand::Width(700)).assert_raceable();
    editor.stroke([(18.0, 42.0), (19.5, 42.0)]).assert_raceable();
    let frame = editor.grips().frame.unwrap();
    editor.drag(frame.max, frame.max - point(4.0, 9.0)).assert_raceable();
    let knob = editor.grips().knob.unwrap();
    editor.drag(knob, knob + point(0.0, 8.0)).assert_raceable();
    let size = editor.selection().bounds(editor.track()).unwrap().size();
    assert!(size.y < 2550 && size.x > 2050, "{size:?}");
}

#[test]
fn tokens_and_lines_go_where_the_whole_road_goes() {
    let mut editor = circuit();
    editor.with(Tool::Token).click(6.0, 23.0).with(Tool::Select).click(18.0, 40.0);
    let start = editor.track().start.line.unwrap().middle();
    editor.stroke([(18.0, 42.0), (19.0, 41.0)]).assert_raceable();
    assert_eq!(editor.track().tokens[0].at, GridPoint::new(7, 22));
    assert_eq!(editor.track().start.line.unwrap().middle(), start + point(1.0, -1.0));
}

#[test]
fn the_grips_of_a_track_that_fills_its_sheet_are_on_the_sheet() {
    let track = crate::files::builtin::Builtin::ALL[0].track();
    let sheet = track.size.bounds();
    let mut editor = Editor::new(track);
    let grips = editor.run(EditCommand::SelectAll).grips();
    let frame = grips.frame.unwrap();
    for grip in [frame.min, frame.max, grips.knob.unwrap()] {
        assert!(sheet.contains(grip), "{grip:?}");
    }
}

#[test]
fn a_road_is_widened_at_one_point() {
    let mut editor = circuit();
    let second = editor.track().shapes[0].points[1];
    editor.click(18.0, 40.0).drag(second, second).run(EditCommand::Width(800));
    let ShapeKind::Road(Width::AtEachPoint(widths)) = &editor.kinds()[0] else { panic!() };
    assert_eq!(widths[..3], [500, 800, 500]);
}

#[test]
fn a_whole_track_is_boxed_and_flipped_and_still_runs_forwards() {
    let mut editor = circuit();
    editor
        .stroke([(-1.0, -1.0), (37.0, 47.0)])
        .run(EditCommand::Scale(-1.0, 1.0))
        .assert_raceable();
    assert!(!runs_clockwise(editor.track().start.line.unwrap()));
}

#[test]
fn what_is_pasted_or_duplicated_is_selected_and_the_start_stays() {
    let mut editor = Editor::new(ring());
    let copy = editor.run(EditCommand::SelectAll).selection().copied(&ring());
    editor.handle(Input::Move(point(10.0, 5.0))).unwrap();
    editor.run(EditCommand::Paste(Box::new(copy))).run(EditCommand::Duplicate);
    assert_eq!(editor.selection().parts(), [Part::Shape(4), Part::Shape(5)]);
    assert_eq!(editor.track().shapes[4].points[0], point(5.5, 2.5));
    assert_eq!(editor.track().start, ring().start);
}

#[test]
fn start_places_move_lines_turn_round_and_checkpoints_swap() {
    let mut editor = Editor::new(ring());
    editor.click(6.0, 2.5).stroke([(5.0, 3.0), (3.1, 2.0)]);
    assert_eq!(editor.track().start.places[3..5], places(&[(6, 2), (3, 2)]));
    assert_eq!(
        editor.run(EditCommand::Reverse).track().start.line,
        ring().start.line.map(Segment::reversed)
    );

    let laid =
        editor.with(Tool::Checkpoint).click(11.0, 5.0).click(2.0, 5.0).track().checkpoints.clone();
    assert_eq!(
        editor.run(EditCommand::Renumber(0)).track().checkpoints,
        [laid[1].clone(), laid[0].clone()]
    );
}

#[test]
fn a_staircase_is_straightened_or_smoothed_to_few_points() {
    let stairs = (2..22).flat_map(|step| {
        [(f64::from(step), f64::from(step)), (f64::from(step + 1), f64::from(step))]
    });
    let track = track_of([shape(
        ShapeKind::Area,
        &stairs.chain([(22.0, 22.0), (2.0, 22.0)]).collect::<Vec<_>>(),
    )]);
    for (command, smooth, max_points) in [
        (EditCommand::Shape(Shaping::Straighten), false, 3),
        (EditCommand::Shape(Shaping::Smooth), true, 20),
    ] {
        let mut editor = Editor::new(track.clone());
        let area = editor.run(EditCommand::SelectAll).run(command).track().shapes[0].clone();
        assert!(area.smooth == smooth && area.points.len() <= max_points, "{area:?}");
        assert_eq!([11.0, 14.0].map(|x| editor.course().is_clear(point(x, 12.0))), [true, false]);
    }
}
