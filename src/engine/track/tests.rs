use proptest::prelude::*;

use super::*;
use crate::base::geometry::{GridPoint, Point, SQUARE, segments};
use crate::base::unknown_fields::UnknownFields;
use crate::testing::{point, rectangle, road, seeded, shape, track_of};

fn smooth(shape: Shape, closed: bool) -> Shape {
    Shape { smooth: true, closed, ..shape }
}

/// How many points each wall has, and a hash of them all.
fn fingerprint(shape: Shape) -> (Vec<usize>, u64) {
    let course = Course::new(track_of([shape]));
    let walls = &course.outline().walls[1..];
    let numbers = walls.iter().flatten().flat_map(|point| [point.x, point.y]);
    let hash = numbers
        .fold(0_u64, |hash, number| hash.wrapping_mul(1_000_003).wrapping_add(number as u64));
    (walls.iter().map(Vec::len).collect(), hash)
}

/// These are version 1 of the track format. If one changes, tracks that people saved have changed.
#[test]
fn the_outlines_of_version_one_are_pinned() {
    let corners = [(8.0, 8.0), (27.0, 8.0), (28.0, 37.0), (8.0, 38.0)];
    let widening = shape(ShapeKind::Road(Width::AtEachPoint(vec![200, 700, 350, 500])), &corners);
    let outlines = [
        road(&corners),
        Shape { closed: true, ..road(&corners) },
        smooth(road(&corners), false),
        smooth(road(&corners), true),
        smooth(widening, false),
        smooth(shape(ShapeKind::Area, &corners), false),
        smooth(shape(ShapeKind::Wall, &corners), false),
    ];
    assert_eq!(
        outlines.map(fingerprint).to_vec(),
        [
            (vec![102], 12_740_242_828_997_483_876),
            (vec![69, 5], 7_957_163_613_202_475_699),
            (vec![278], 3_789_837_489_487_471_276),
            (vec![187, 139], 3_713_950_098_960_685_084),
            (vec![274], 11_303_743_621_959_592_971),
            (vec![128], 1_518_859_135_045_509_833),
            (vec![89], 10_334_389_723_444_112_057)
        ]
    );
}

#[test]
fn a_straight_road_has_exact_sides_and_round_ends() {
    let course = Course::new(track_of([road(&[(10.0, 10.0), (20.0, 10.0)])]));
    let clear = [(15.0, 7.51), (15.0, 12.49), (7.51, 10.0), (8.3, 8.3)];
    let blocked = [(15.0, 7.5), (15.0, 12.5), (7.5, 10.0), (8.2, 8.2)];
    assert_eq!(clear.map(|(x, y)| course.is_clear(point(x, y))), [true; 4]);
    assert_eq!(blocked.map(|(x, y)| course.is_clear(point(x, y))), [false; 4]);
}

#[test]
fn shapes_apply_in_order() {
    let course = Course::new(track_of([
        rectangle(ShapeKind::Area, (1.0, 1.0), (30.0, 30.0)),
        rectangle(ShapeKind::Island, (5.0, 5.0), (25.0, 25.0)),
        rectangle(ShapeKind::Area, (10.0, 10.0), (20.0, 20.0)),
    ]));
    assert_eq!(
        [3, 7, 15, 33].map(|at| course.is_clear(GridPoint::new(at, at))),
        [true, false, true, false]
    );
}

#[test]
fn with_nothing_paved_the_whole_sheet_is_road_up_to_its_edge() {
    let course = Course::new(track_of([rectangle(ShapeKind::Island, (5.0, 5.0), (9.0, 9.0))]));
    assert_eq!(
        [0, 1, 7, 35, 36].map(|at| course.is_clear(GridPoint::new(at, at))),
        [false, true, false, true, false]
    );
    assert_eq!(course.outline().walls.len(), 2);
}

#[test]
fn a_smooth_shape_passes_through_its_points_even_repeated_ones() {
    let shape = smooth(
        shape(ShapeKind::Wall, &[(2.0, 2.0), (9.0, 3.0), (9.0, 3.0), (4.0, 8.0), (2.0, 2.0)]),
        true,
    );
    let line = shape.line();
    assert!(shape.points.iter().all(|point| line.contains(point)));
    assert_eq!(line.first(), line.last());
}

proptest! {
    #![proptest_config(seeded(60))]

    /// No sliver of wall lies on a road, and no road lies beyond its width.
    #[test]
    fn a_road_covers_exactly_its_width(
        points in prop::collection::vec((600..3000, 600..4000), 2..8),
        width in 100..800,
        [is_smooth, closed] in any::<[bool; 2]>(),
    ) {
        let points = points.into_iter().map(|(x, y)| Point::new(x, y)).collect();
        let road =
            Shape { kind: ShapeKind::Road(Width::Even(width)), points, smooth: is_smooth, closed, unknown: UnknownFields::default() };
        let centre = road.line();
        let beyond_edge = |at: Point| {
            segments(&centre).map(|piece| piece.distance_to(at)).fold(f64::MAX, f64::min)
                - f64::from(width) / 2.0
        };
        let region = road.region();
        for corner in region.rings().iter().flat_map(crate::base::geometry::Polygon::corners) {
            prop_assert!(beyond_edge(*corner).abs() < 0.04 * f64::from(SQUARE), "{:?}", corner);
        }
        prop_assert!(centre.iter().all(|&at| region.surrounds(at)));
    }
}
