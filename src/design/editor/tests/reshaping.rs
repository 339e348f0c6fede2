//! Erasing a stretch, drawing over one, pushing, and stamps.

use super::*;
use crate::base::geometry::polyline;

#[test]
fn a_stretch_is_rubbed_out_with_what_lay_on_it_and_the_gap_is_closed_by_a_new_line() {
    let mut editor = box_circuit();
    editor.with(Tool::Token).click(45.0, 61.0).click(70.0, 40.0).with(Tool::Eraser);
    editor.in_one_step(|editor| editor.stroke([(55.0, 65.0), (54.0, 60.0), (36.0, 59.0)]));
    assert_eq!(
        [58.0, 53.0, 37.0, 32.0].map(|x| editor.is_road_at(x, 60.0)),
        [true, false, false, true]
    );
    assert_eq!(editor.track().tokens.len(), 1);

    editor.with(Tool::Road).stroke([(57.0, 60.0), (45.0, 72.0), (33.0, 60.0)]).assert_raceable();
    assert!(editor.road().closed && editor.is_road_at(45.0, 70.0));
}

#[test]
fn rubbing_out_the_end_of_a_sprint_brings_the_finish_back_and_a_click_removes_the_road() {
    let mut editor = sprint();
    editor.with(Tool::Eraser).stroke([(24.0, 6.0), (33.0, 6.0)]).assert_raceable();
    assert!(editor.track().finish.as_ref().unwrap().middle().x < 2200);
    assert_eq!(editor.click(12.0, 6.0).kinds(), []);
}

#[test]
fn the_eraser_stays_on_its_own_part_of_the_road_at_a_crossing() {
    let mut editor = Editor::blank();
    editor.pen.figure = Figure::Polygon;
    editor.stroke([(3.0, 22.0), (31.0, 22.0), (31.0, 5.0), (16.0, 5.0), (16.0, 42.0)]);
    editor.with(Tool::Eraser).stroke([(10.0, 23.5), (16.0, 23.5), (22.0, 23.5)]);
    assert!(!editor.is_road_at(11.0, 22.0) && !editor.is_road_at(21.0, 22.0));
    assert!((6..=40).all(|y| editor.is_road_at(16.0, y.into())));
}

#[test]
fn a_line_drawn_over_a_stretch_takes_its_place_from_either_direction_or_is_a_branch() {
    let bulge = [(58.0, 60.0), (52.0, 72.0), (38.0, 72.0), (32.0, 60.0)];
    for stroke in [bulge.to_vec(), bulge.into_iter().rev().collect()] {
        let mut editor = box_circuit();
        editor.in_one_step(|editor| editor.stroke(stroke)).assert_raceable();
        assert!(
            editor.road().closed && editor.is_road_at(45.0, 72.0) && !editor.is_road_at(45.0, 60.0)
        );
        assert!(editor.road().line().contains(&point(70.0, 20.0)));
    }
    let mut editor = box_circuit();
    editor.pen.replaces = false;
    assert_eq!(editor.stroke(bulge).kinds().len(), 2);
}

#[test]
fn the_status_line_says_what_a_stroke_is_about_to_do() {
    let hint = |mut editor: Editor, from: (f64, f64), by: (f64, f64), to: (f64, f64)| {
        editor.handle(Input::Press(point(from.0, from.1))).unwrap();
        for (x, y) in [by, to] {
            editor.handle(Input::Move(point(x, y))).unwrap();
        }
        english(&editor.hint())
    };
    assert!(hint(sprint(), (30.0, 6.0), (33.0, 12.0), (20.0, 20.0)).contains("longer"));
    assert!(hint(sprint(), (30.0, 6.0), (20.0, 20.0), (5.0, 6.0)).contains("close the road"));
    assert!(hint(sprint(), (12.0, 6.0), (18.0, 14.0), (24.0, 6.0)).contains("takes the place"));
}

#[test]
fn a_push_dents_a_straight_and_leaves_the_rest_of_it_straight() {
    let mut editor = box_circuit();
    editor
        .with(Tool::Push)
        .in_one_step(|editor| editor.stroke([(45.0, 58.0), (45.0, 66.0)]))
        .assert_raceable();
    assert!(editor.is_road_at(45.0, 66.0) && !editor.is_road_at(45.0, 60.0));
    let road = editor.road();
    assert!(road.points.len() <= 12, "{road:?}");
    let is_far = |at: &Point| at.distance(point(45.0, 62.0)) > 1100.0;
    let old = box_circuit().road().line();
    assert!(road.line().into_iter().filter(is_far).all(|at| polyline::distance(&old, at) < 1.0));
}

#[test]
fn pushing_to_and_fro_does_not_pile_up_points() {
    let mut editor = circuit();
    editor.with(Tool::Push);
    for _ in 0..6 {
        editor.stroke([(31.0, 23.0), (27.0, 23.0)]).stroke([(26.0, 23.0), (30.0, 23.0)]);
    }
    assert!(editor.road().points.len() < 26, "{}", editor.road().points.len());
}

#[test]
fn every_stamp_joins_on_in_a_road_at_its_end_and_on_bare_ground() {
    for stamp in Stamp::ALL {
        let roads = if stamp == Stamp::Fork { 2 } else { 1 };
        let mut in_road = box_circuit();
        let start = in_road.track().start.line.unwrap().middle().in_squares();
        let blank = || Editor::new(Track { size: in_road.track().size, ..Track::default() });
        let mut on_ground = blank();
        let mut at_end = blank();
        at_end.stroke([(5.0, 30.0), (30.0, 30.0)]);
        for (editor, [x, y]) in
            [(&mut in_road, start), (&mut at_end, [30.0, 31.0]), (&mut on_ground, [20.0, 30.0])]
        {
            editor.pen.stamp = stamp;
            editor.with(Tool::Stamp).in_one_step(|editor| editor.click(x, y)).assert_raceable();
            assert_eq!(editor.kinds().len(), roads, "{stamp:?}");
        }
        assert_eq!(in_road.course().road().rings().len(), 1 + roads, "{stamp:?}");
        assert!(
            at_end.track().finish.as_ref().unwrap().middle().distance(point(29.0, 30.0)) > 500.0
        );
    }
}

#[test]
fn a_stamp_is_pulled_to_a_side_and_a_size_and_needs_enough_road() {
    for (tip, other) in [(42.0, 72.0), (76.0, 48.0)] {
        let mut editor = box_circuit();
        editor.with(Tool::Stamp).stroke([(45.0, 60.0), (45.0, tip)]).assert_raceable();
        assert!(
            editor.is_road_at(45.0, tip)
                && !editor.is_road_at(45.0, other)
                && !editor.is_road_at(45.0, 60.0)
        );
    }
    let mut editor = Editor::blank();
    editor
        .stroke([(5.0, 6.0), (15.0, 6.0)])
        .with(Tool::Stamp)
        .handle(Input::Press(point(10.0, 6.0)))
        .unwrap();
    assert!(english(&editor.handle(Input::Release).unwrap_err()).contains("too short"));
}
