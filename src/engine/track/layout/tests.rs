//! Lines, start places, checkpoints and tokens land where a person would put them.

use super::*;
use crate::base::geometry::{GridPoint, Segment};
use crate::engine::track::{Course, Gate, Shape, ShapeKind, TokenKind, Track};
use crate::testing::{point, problems_of, rectangle, road, shape, track_of};

#[test]
fn a_line_spans_the_road_in_the_direction_it_was_drawn() {
    let eastwards = Course::new(track_of([road(&[(5.0, 10.0), (30.0, 10.0)])]));
    let line = line_across(&eastwards, point(12.2, 9.4)).unwrap();
    assert_eq!(line, Segment::new(point(12.0, 7.4), point(12.0, 12.6)));

    let westwards = Course::new(track_of([road(&[(30.0, 10.0), (5.0, 10.0)])]));
    assert_eq!(line_across(&westwards, point(12.2, 9.4)), Some(line.reversed()));
    assert_eq!(line_across(&westwards, point(12.0, 20.0)), None);
}

#[test]
fn at_a_hairpin_a_line_reaches_the_tip_of_the_barrier_from_wherever_it_is_asked_for() {
    let barrier = shape(ShapeKind::Wall, &[(1.0, 7.3), (20.0, 7.3)]);
    let course = Course::new(track_of([
        rectangle(ShapeKind::Area, (1.0, 1.0), (26.0, 13.5)),
        barrier.clone(),
    ]));
    for (x, y) in [(25.7, 7.0), (25.5, 1.4), (21.0, 9.0), (24.0, 13.2)] {
        let line = line_across(&course, point(x, y)).unwrap();
        assert!(
            line.touches(Segment::new(barrier.points[0], barrier.points[1])),
            "{x}, {y}: {line:?}"
        );
        assert!(spans_road(&course, line) && line.length() < 950.0, "{x}, {y}: {line:?}");
    }
}

#[test]
fn places_fill_the_line_from_its_middle_and_then_the_row_behind() {
    let course = Course::new(track_of([road(&[(5.0, 10.0), (30.0, 10.0)])]));
    let start = start_at(&course, line_across(&course, point(12.0, 10.0)).unwrap(), 6);
    let expected = [(12, 10), (12, 9), (12, 11), (12, 8), (12, 12), (11, 10)];
    assert_eq!(start.places, expected.map(|(x, y)| GridPoint::new(x, y)));
}

fn routed(road: Shape) -> Track {
    let centre = CentreLine::of_road(&road).unwrap();
    let mut track = track_of([road]);
    lay_route(&mut track, &centre, StartAt::BestStraight);
    track
}

#[test]
fn a_sprint_that_loops_over_itself_gets_checkpoints_on_the_loop() {
    let track = routed(road(&[(4.0, 20.0), (30.0, 20.0), (30.0, 6.0), (16.0, 6.0), (16.0, 40.0)]));
    let middles: Vec<_> = track.checkpoints.iter().map(Gate::middle).collect();
    assert!(
        matches!(middles[..], [first, second] if first.x > 2700 && second.y < 900),
        "{middles:?}"
    );
    assert!(!track.is_circuit());
    assert_eq!(problems_of(track), []);
}

#[test]
fn scattered_tokens_come_in_like_pairs_on_the_road() {
    let track = routed(Shape {
        closed: true,
        ..road(&[(5.0, 5.0), (30.0, 5.0), (30.0, 40.0), (5.0, 40.0)])
    });
    let route = track.shapes[0].line();
    let course = Course::new(track);
    let tokens = |seed| scatter(&course, &route, &[TokenKind::Turbos, TokenKind::Repair], seed);
    assert_eq!(tokens(1).len(), 10);
    assert!(
        tokens(1).chunks(2).all(|pair| pair[0].kind == pair[1].kind && course.is_clear(pair[0].at))
    );
    assert_ne!(tokens(1), tokens(2));
}
