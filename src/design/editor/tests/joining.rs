//! Going on from the end of a road, joining, closing and cutting.

use super::*;
use crate::base::geometry::polyline;
use crate::engine::track::{Token, TokenKind};

fn finish(editor: &Editor) -> Point {
    editor.track().finish.as_ref().unwrap().middle()
}

#[test]
fn going_on_from_the_end_of_a_sprint_makes_it_longer_and_takes_the_finish_along() {
    let mut editor = sprint();
    let start = editor.track().start.clone();
    editor
        .in_one_step(|editor| editor.stroke([(30.5, 7.0), (30.0, 20.0), (20.0, 38.0)]))
        .assert_raceable();
    assert_eq!(editor.road().points.last(), Some(&point(20.0, 38.0)));
    assert!(finish(&editor).distance(point(20.0, 38.0)) < 250.0);
    assert_eq!(editor.track().start, start);
}

#[test]
fn going_on_from_the_beginning_keeps_the_direction_and_takes_the_start_along() {
    let stroke = [(5.0, 6.0), (5.0, 20.0), (12.0, 38.0)];
    for stroke in [stroke.to_vec(), stroke.into_iter().rev().collect()] {
        let mut editor = sprint();
        let old_finish = finish(&editor);
        editor.stroke(stroke).assert_raceable();
        assert_eq!(editor.road().points[0], point(12.0, 38.0));
        assert!(editor.track().start.line.unwrap().middle().distance(point(12.0, 38.0)) < 250.0);
        assert!(finish(&editor).distance(old_finish) < 100.0);
    }
}

#[test]
fn a_line_from_end_to_end_closes_a_sprint_into_a_circuit() {
    let mut drawn = sprint();
    drawn.in_one_step(|editor| editor.stroke([(30.0, 6.0), (30.0, 38.0), (5.0, 38.0), (5.0, 7.0)]));
    let mut clicked = sprint();
    clicked.click(30.0, 6.0).click(30.0, 38.0).click(5.0, 38.0).click(5.0, 7.0);
    for editor in [drawn, clicked] {
        assert!(editor.road().closed && editor.track().is_circuit());
        editor.assert_raceable();
    }
}

#[test]
fn a_road_that_comes_to_cross_itself_gets_checkpoints() {
    let mut editor = Editor::blank();
    editor.stroke([(4.0, 22.0), (24.0, 22.0)]);
    editor
        .stroke([(24.0, 22.0), (31.0, 16.0), (28.0, 5.0), (16.0, 6.0), (14.0, 42.0)])
        .assert_raceable();
    assert_eq!(editor.track().checkpoints.len(), 2);
}

fn pieces(ends: &[&[(f64, f64)]]) -> Editor {
    let mut editor = Editor::blank();
    editor.stroke(ends[0].to_vec());
    let more = ends[1..].iter().map(|points| crate::testing::road(points));
    editor.reshape(|track| track.shapes.extend(more)).unwrap();
    editor
}

#[test]
fn three_pieces_that_form_a_ring_become_one_circuit_with_no_road_across_the_infield() {
    let top: &[_] = &[(6.0, 22.0), (6.0, 6.0), (30.0, 6.0), (30.0, 20.0)];
    let meeting: [&[_]; 3] = [
        top,
        &[(18.0, 40.0), (30.0, 40.0), (30.0, 21.0)],
        &[(17.0, 40.0), (6.0, 40.0), (6.0, 22.0)],
    ];
    let overlapping: [&[_]; 3] =
        [top, &[(30.0, 15.0), (30.0, 43.0)], &[(33.0, 40.0), (6.0, 40.0), (6.0, 17.0)]];
    for ring in [meeting, overlapping] {
        let mut editor = pieces(&ring);
        editor.in_one_step(|editor| editor.run(EditCommand::MakeCircuit)).assert_raceable();
        assert!(editor.road().closed);
        assert!((14..=34).all(|y| !editor.is_road_at(18.0, y.into())));
    }
}

#[test]
fn a_ring_that_is_closed_by_the_side_of_another_road_gets_no_road_across_either() {
    let mut editor = pieces(&[
        &[(16.0, 40.0), (6.0, 6.0), (30.0, 6.0), (22.0, 40.0)],
        &[(2.0, 40.0), (34.0, 40.0)],
    ]);
    let shapes = editor.track().shapes.clone();
    editor.run(EditCommand::MakeCircuit).assert_raceable();
    assert!(editor.track().is_circuit() && editor.track().shapes == shapes);
}

#[test]
fn two_roads_are_joined_by_a_line_by_dragging_an_end_and_by_the_button() {
    let ways: [fn(&mut Editor) -> &mut Editor; 3] = [
        |editor| editor.stroke([(30.0, 6.0), (30.0, 16.0)]),
        |editor| editor.with(Tool::Select).click(15.0, 6.0).stroke([(30.0, 6.0), (30.2, 15.8)]),
        |editor| editor.run(EditCommand::SelectAll).run(EditCommand::Shape(Shaping::Join)),
    ];
    for way in ways {
        let mut editor = pieces(&[&[(5.0, 6.0), (30.0, 6.0)], &[(20.0, 38.0), (30.0, 16.0)]]);
        editor.in_one_step(way).assert_raceable();
        assert_eq!(editor.road().points[0], point(5.0, 6.0));
        assert!(finish(&editor).distance(point(20.0, 38.0)) < 250.0);
    }
}

#[test]
fn a_circuit_is_cut_open_then_in_two_and_is_joined_again_without_losing_its_line() {
    let mut editor = circuit();
    let line = editor.road().line();
    for roads in [1, 2] {
        for _ in 0..3 {
            editor.run(EditCommand::SelectNextPoint { adds: false });
        }
        editor.in_one_step(|editor| editor.run(EditCommand::Shape(Shaping::Cut)));
        assert_eq!(editor.track().shapes.iter().filter(|shape| !shape.closed).count(), roads);
    }
    editor
        .run(EditCommand::Shape(Shaping::Join))
        .run(EditCommand::Shape(Shaping::Join))
        .assert_raceable();
    assert!(editor.road().closed);
    assert!(editor.road().line().iter().all(|&at| polyline::distance(&line, at) < 50.0));
}

#[test]
fn roads_of_no_length_are_joined_into_one_that_can_be_saved() {
    let dot = |x: f64| crate::testing::road(&[(x, 9.0), (x, 9.0)]);
    let mut editor = Editor::new(crate::testing::track_of([dot(9.0), dot(10.0)]));
    editor.run(EditCommand::SelectAll).run(EditCommand::Shape(Shaping::Join));
    assert!(editor.road().points.len() >= 2);
}

#[test]
fn a_circuit_of_pieces_keeps_the_direction_of_the_race() {
    // The longer piece runs the other way round.
    let mut editor = pieces(&[
        &[(6.0, 6.0), (30.0, 6.0)],
        &[(6.0, 7.0), (6.0, 40.0), (30.0, 40.0), (30.0, 7.0)],
    ]);
    let line = editor.run(EditCommand::MakeCircuit).track().start.line.unwrap();
    let from_middle = line.middle() - point(18.0, 23.0);
    assert!(from_middle.cross(line.forwards()) > 0, "it is no longer clockwise");
}

#[test]
fn going_on_sideways_leaves_a_long_straight_where_it_was() {
    let mut editor = Editor::blank();
    editor.stroke([(6.0, 5.0), (6.0, 38.0)]).stroke([(6.0, 38.0), (14.0, 39.0), (30.0, 39.0)]);
    let line = editor.road().line();
    assert!((8..=30).all(|y| polyline::distance(&line, point(6.0, y.into())) < 10.0));
}

#[test]
fn a_loop_gets_its_second_checkpoint_beside_one_that_was_there() {
    let mut editor = Editor::blank();
    editor.stroke([(4.0, 22.0), (24.0, 22.0), (29.0, 17.0), (26.0, 11.0)]);
    editor.with(Tool::Checkpoint).click(29.0, 17.0).with(Tool::Road);
    editor.stroke([(26.0, 11.0), (19.0, 13.0), (17.0, 42.0)]).assert_raceable();
    assert_eq!(editor.track().checkpoints.len(), 2);
}

#[test]
fn a_token_makes_way_for_a_start_that_comes_to_it() {
    let extended = |editor: &mut Editor| _ = editor.stroke([(5.0, 6.0), (5.0, 20.0), (12.0, 38.0)]);
    let mut trial = sprint();
    extended(&mut trial);
    let at = trial.track().start.places[0];
    let mut editor = sprint();
    let token = Token { at, kind: TokenKind::Turbos };
    editor.reshape(|track| track.tokens.push(token)).unwrap();
    extended(&mut editor);
    assert_eq!(editor.track().start, trial.track().start);
    assert_eq!((editor.track().tokens[0].at - at).speed(), 1);
}
