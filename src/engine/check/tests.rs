//! Each problem is found, told in the right words, and marked where it is.

use std::sync::Arc;

use super::*;
use crate::base::geometry::{GridPoint, Segment};
use crate::engine::track::{Course, Gate, ShapeKind, SheetSize, Start, Token, TokenKind, Track};
use crate::files::builtin::Builtin;
use crate::testing::{
    across, english, places, point, problems_of, rectangle, ring, road, shape, strip, track_of,
};

fn found(track: Track) -> Vec<(String, Option<Point>)> {
    problems_of(track).iter().map(|problem| (english(&problem.message), problem.at)).collect()
}

#[track_caller]
fn assert_only(track: Track, beginning: &str, at: Option<Point>) {
    let found = found(track);
    assert!(
        matches!(&found[..], [(message, place)] if message.starts_with(beginning) && *place == at),
        "{found:?}"
    );
}

fn walled(mut track: Track, wall: &[(f64, f64)]) -> Track {
    track.shapes.push(shape(ShapeKind::Wall, wall));
    track
}

#[test]
fn the_built_in_tracks_have_no_problems_and_take_six_cars() {
    for builtin in Builtin::ALL {
        assert_eq!(found(builtin.track()), [], "{}", builtin.id);
        assert!(builtin.track().start.places.len() >= 6);
    }
}

#[test]
fn a_bad_start_is_found_where_it_is() {
    assert_only(Track::default(), "There is no start", None);
    let mut track = strip();
    track.start.places = places(&[(2, 5), (2, 1)]);
    assert_only(track, "A start place is off the road", Some(point(2.0, 1.0)));

    let mut track = ring();
    track.start.line = Some(Segment::new(point(6.0, 1.5), point(6.0, 4.5)));
    assert_only(track, "The start line does not reach", Some(point(6.0, 1.5)));
}

#[test]
fn a_line_off_the_road_is_marked_where_it_lies() {
    let astray = Gate::Line(across(90.0));
    let at = Some(astray.middle());
    assert_only(Track { finish: Some(astray.clone()), ..strip() }, "The finish is off", at);
    assert_only(Track { checkpoints: vec![astray], ..strip() }, "Checkpoint 1 is off", at);
}

#[test]
fn a_blocked_road_is_an_error_at_the_place_where_cars_get_stuck() {
    let blocked = walled(strip(), &[(20.5, 1.0), (20.5, 9.0)]);
    let checkpoints = vec![Gate::Line(across(10.0)), Gate::Line(across(25.0))];
    for (track, beginning, column) in [
        (blocked.clone(), "No car can reach the finish", 20),
        (Track { checkpoints, ..blocked }, "No car can reach checkpoint 2", 20),
        (walled(ring(), &[(6.5, 5.0), (6.5, 10.0)]), "No car can complete a lap", 7),
    ] {
        let found = found(track);
        let [(message, Some(at))] = &found[..] else { panic!("{found:?}") };
        assert!(message.starts_with(beginning), "{message}");
        assert_eq!(at.nearest_grid_point().x, column, "{message}");
    }
}

#[test]
fn a_gap_that_only_a_fast_car_can_take_is_still_a_way() {
    let track = walled(walled(strip(), &[(20.5, 1.0), (20.5, 5.2)]), &[(20.5, 5.3), (20.5, 9.0)]);
    assert_eq!(found(track), []);
}

#[test]
fn a_track_that_needs_diagonal_steering_is_playable_with_a_warning() {
    let track = crate::testing::imported(b"dim: 3 3\nsxx\nx.x\nsxg").unwrap().content;
    assert_only(track, "This track can be finished only with diagonal steering", None);
}

#[test]
fn a_crossing_without_checkpoints_is_a_shortcut() {
    let track =
        Track { checkpoints: Vec::new(), ..Builtin::find("builtin:figure-eight").unwrap().track() };
    let found = found(track);
    let [(message, Some(at))] = &found[..] else { panic!("{found:?}") };
    assert!(message.starts_with("A shortcut") && at.x > 4000, "{message} at {at:?}");
}

/// A fast car jumps a gap that no crawl gets through, so its way has few points, far apart.
#[test]
fn the_road_between_two_long_moves_is_not_left_out() {
    let mut track = track_of([road(&[(2.0, 5.0), (400.0, 5.0)])]);
    track.size = SheetSize { width: 410, height: 10 };
    track.start = strip().start;
    track.finish = Some(Gate::Line(across(395.0)));
    let track = walled(walled(track, &[(20.5, 1.0), (20.5, 5.2)]), &[(20.5, 5.3), (20.5, 9.0)]);
    assert_eq!(found(track), []);
}

#[test]
fn a_shortcut_is_marked_on_the_skipped_loop_and_not_in_a_wide_place_on_the_way() {
    // A ring whose western side is a wide square, with a loop in the east that a lap can leave out.
    let mut track = track_of([
        rectangle(ShapeKind::Area, (1.5, 1.5), (60.5, 44.5)),
        rectangle(ShapeKind::Island, (40.5, 5.5), (56.5, 40.5)),
        rectangle(ShapeKind::Area, (59.5, 10.5), (75.5, 34.5)),
        rectangle(ShapeKind::Island, (60.5, 14.5), (71.5, 30.5)),
    ]);
    track.size = SheetSize { width: 80, height: 46 };
    let line = Segment::new(point(48.0, 1.5), point(48.0, 5.5));
    track.start = Start { line: Some(line), places: places(&[(48, 4), (48, 3)]) };
    let found = found(track);
    let [(message, Some(at))] = &found[..] else { panic!("{found:?}") };
    assert!(message.starts_with("A shortcut") && at.x > 6050, "{message} at {at:?}");
}

#[test]
fn of_two_branches_the_one_that_par_leaves_out_is_marked() {
    // A ring whose eastern side forks round an island, into a short branch and a long one.
    let mut track = track_of([
        rectangle(ShapeKind::Area, (0.5, 0.5), (35.5, 45.5)),
        rectangle(ShapeKind::Island, (3.5, 3.5), (6.5, 42.5)),
        rectangle(ShapeKind::Island, (9.5, 3.5), (32.5, 42.5)),
    ]);
    let line = Segment::new(point(5.0, 0.5), point(5.0, 3.5));
    track.start = Start { line: Some(line), places: places(&[(5, 2), (5, 1)]) };
    let terrain = Terrain::new(&Arc::new(Course::new(track)));
    // This way leaves out just what par drives.
    let long_branch = places(&[(5, 2), (34, 2), (34, 44), (33, 44)]);
    let mark = shortcut::find(&terrain, &long_branch, &|_| true).unwrap().at.unwrap();
    assert!(mark.x > 3200, "{mark:?}");
}

#[test]
fn a_finish_within_three_moves_and_a_token_behind_a_wall_are_warnings() {
    let finish_at = |x| Track { finish: Some(Gate::Line(across(x))), ..strip() };
    assert_only(finish_at(8.0), "The finish is only 3 moves", Some(point(8.0, 5.0)));
    assert_eq!(found(finish_at(8.5)), []);

    let mut track = walled(strip(), &[(33.5, 1.0), (33.5, 9.0)]);
    track.tokens =
        [20, 36].map(|x| Token { at: GridPoint::new(x, 5), kind: TokenKind::Repair }).to_vec();
    assert_only(track, "No car can reach a token", Some(point(36.0, 5.0)));
}

#[test]
fn a_road_that_the_sheet_cuts_off_is_told_as_such() {
    let mut track = Builtin::ALL[0].track();
    track.size.width = 38;
    assert!(found(track)[0].0.starts_with("The road runs off the sheet"));
}
