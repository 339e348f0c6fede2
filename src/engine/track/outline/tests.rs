//! Ordinary outlines are pinned to the hundredth, and huge ones are compared with the plain way.

use std::f64::consts::TAU;

use proptest::prelude::*;

use super::band::RoadPen;
use super::curve::{Knot, MAX_STEPS, knots};
use super::detail;
use crate::base::geometry::{GridPoint, Point, Polygon, Region, polyline};
use crate::base::language::Language;
use crate::design::generator::{Recipe, TrackKind};
use crate::engine::track::{Course, Shape, ShapeKind, SheetSize, Track, Width};
use crate::files::builtin::Builtin;
use crate::testing::{point, rectangle, road, seeded, shape, track_of};

fn smooth(shape: Shape, closed: bool) -> Shape {
    Shape { smooth: true, closed, ..shape }
}

fn hash<'a>(points: impl Iterator<Item = &'a Point>) -> u64 {
    let numbers = points.flat_map(|point| [point.x, point.y]);
    numbers.fold(0, |hash: u64, number| hash.wrapping_mul(1_000_003).wrapping_add(number as u64))
}

/// How many points each wall has, and a hash of them all.
fn fingerprint(shape: Shape) -> (Vec<usize>, u64) {
    let course = Course::new(track_of([shape]));
    let walls = &course.outline().walls[1..];
    (walls.iter().map(Vec::len).collect(), hash(walls.iter().flatten()))
}

fn hash_of_outline(track: Track) -> u64 {
    let course = Course::new(track);
    let slicks = course.outline().slicks.iter().flat_map(Polygon::corners);
    hash(course.outline().walls.iter().flatten().chain(slicks))
}

/// The hashes in this test and the next are of what `check --json` of the first release prints.
#[test]
fn built_in_tracks_have_the_outlines_of_the_first_release() {
    for (id, expected) in [
        ("builtin:oval", 11_111_037_012_287_039_473),
        ("builtin:chicane", 7_918_808_420_299_142_076),
        ("builtin:harbour", 18_161_265_557_799_294_673),
        ("builtin:treasure-hunt", 13_800_412_296_232_387_839),
        ("builtin:figure-eight", 5_581_085_241_975_684_560),
        ("builtin:fork", 15_513_348_397_811_882_395),
        ("builtin:hill-climb", 4_044_630_591_884_312_940),
        ("builtin:frozen-lake", 7_425_408_200_033_804_712),
        ("builtin:river", 11_541_009_796_393_009_745),
        ("builtin:ice-rink", 11_677_548_144_355_253_995),
        ("builtin:serpent", 17_422_584_455_585_090_836),
        ("builtin:old-town", 1_621_313_975_855_823_518),
        ("builtin:grand-tour", 5_392_587_249_651_300_127),
    ] {
        assert_eq!(hash_of_outline(Builtin::find(id).unwrap().track()), expected, "{id}");
    }
}

#[test]
fn generated_tracks_have_the_outlines_of_the_first_release() {
    for (kind, seed, [across, down], width, expected) in [
        (TrackKind::Circuit, 1, [36, 46], 5, 11_317_994_555_716_282_080),
        (TrackKind::Sprint, 2, [36, 46], 5, 13_385_162_865_292_478_968),
        (TrackKind::River, 3, [36, 46], 8, 6_157_688_345_127_226_186),
        (TrackKind::Circuit, 4, [300, 200], 20, 13_557_337_157_719_337_727),
    ] {
        let size = SheetSize { width: across, height: down };
        let recipe = Recipe { size, width, slicks: 2, ..Recipe::standard(kind, seed) };
        assert_eq!(hash_of_outline(recipe.track(Language::default()).unwrap()), expected, "{seed}");
    }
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

/// These are version 2 of the track format.
#[test]
fn the_outlines_of_version_two_are_pinned() {
    let corners = [(8.0, 8.0), (27.0, 8.0), (14.0, 22.0), (28.0, 37.0), (8.0, 38.0)];
    let curve = smooth(road(&corners), true);
    let outlines = [
        Shape { corners: vec![0, 2], ..curve.clone() },
        Shape { straights: vec![0, 3], ..curve.clone() },
        Shape { round: true, ..curve.clone() },
        Shape { round: true, ..road(&corners) },
        Shape { corners: vec![1], straights: vec![0, 4], round: true, ..curve },
    ];
    assert_eq!(
        outlines.map(fingerprint).to_vec(),
        [
            (vec![234, 150], 16_849_561_478_748_880_098),
            (vec![280], 237_427_034_436_291_091),
            (vec![249, 167], 14_192_673_937_414_988_735),
            (vec![166], 3_902_429_550_847_537_077),
            (vec![177, 129], 17_257_333_550_690_263_627)
        ]
    );
}

#[test]
fn a_straight_is_straight_and_a_curve_leaves_it_in_its_direction_unless_at_a_corner() {
    let bend = smooth(road(&[(5.0, 5.0), (20.0, 5.0), (30.0, 15.0), (30.0, 30.0)]), false);
    let line = Shape { straights: vec![0, 2], ..bend.clone() }.line();
    assert_eq!(line[..2], bend.points[..2]);
    for at in &line[1..line.len() - 1] {
        assert!((at.distance(point(20.0, 15.0)) - 1000.0).abs() < 2.0, "{at:?} is off the circle");
    }
    let line = Shape { straights: vec![0, 2], corners: vec![1, 2], ..bend.clone() }.line();
    assert!(line.iter().all(|&at| polyline::distance(&bend.points, at) < 1.0));
}

/// The sharpest turn of any wall within half a square, in degrees.
fn sharpest_turn(shapes: impl IntoIterator<Item = Shape>) -> f64 {
    let mut sharpest: f64 = 0.0;
    for ring in track_of(shapes).paving().rings() {
        for &[before, at, after] in polyline::resampled(&ring.closed_line(), 25.0).array_windows() {
            let [arriving, leaving] = [at - before, after - at];
            let turn = (arriving.cross(leaving) as f64).atan2(arriving.dot(leaving) as f64);
            sharpest = sharpest.max(turn.abs().to_degrees());
        }
    }
    sharpest
}

#[test]
fn the_tips_in_a_bend_and_in_a_fork_are_rounded() {
    let bend = vec![smooth(road(&[(5.0, 5.0), (28.0, 15.0), (5.0, 30.0)]), false)];
    let fork = vec![road(&[(5.0, 20.0), (30.0, 20.0)]), road(&[(12.0, 20.0), (28.0, 38.0)])];
    for roads in [bend, fork] {
        assert!(sharpest_turn(roads.clone()) > 40.0);
        let turn = sharpest_turn(roads.into_iter().map(|road| Shape { round: true, ..road }));
        assert!(turn < 20.0, "{turn}");
    }
}

#[test]
fn rounding_keeps_a_thin_verge_between_two_legs() {
    let hairpin = road(&[(5.0, 10.0), (30.0, 10.0), (30.0, 15.4), (5.0, 15.4)]);
    let paved = Shape { round: true, ..hairpin }.region();
    assert!((10..=26).all(|x| !paved.surrounds(point(x.into(), 12.7))));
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

/// A ring road 6 squares wide whose middle is 15 squares from the point (18, 23).
fn ring_road(count: u32) -> Shape {
    let on_circle = |index| {
        let (sine, cosine) = (TAU * f64::from(index) / f64::from(count)).sin_cos();
        point(18.0 + 15.0 * sine, 23.0 - 15.0 * cosine)
    };
    let points = (0..count).map(on_circle).collect();
    Shape { closed: true, ..Shape::straight(ShapeKind::Road(Width::Even(600)), points) }
}

#[test]
fn a_circle_with_a_point_at_every_hundredth_is_a_plain_ring() {
    let road = ring_road(8000);
    assert!(!detail::are_ordinary(&[knots(&road, MAX_STEPS)]));
    let region = road.region();
    assert_eq!(region.rings().len(), 2);
    assert!(region.corner_count() < 500, "{}", region.corner_count());
    for (ring, radius) in region.rings().iter().zip([1800.0, 1200.0]) {
        for corner in ring.corners() {
            assert!((corner.distance(point(18.0, 23.0)) - radius).abs() < 4.0, "{corner:?}");
        }
    }
}

#[test]
fn a_circle_of_a_thousand_points_is_followed_in_full() {
    assert!(detail::are_ordinary(&[knots(&ring_road(1000), MAX_STEPS)]));
}

#[test]
fn thinning_keeps_a_bulge_in_a_straight_road() {
    let width = |index| if index == 50 { 700 } else { 500 };
    let line = (0..100).map(|index| Knot { at: Point::new(index, 0), width: width(index) });
    let (_, lines) = detail::simplified(&[line.collect()]);
    let kept: Vec<i32> = lines[0].iter().map(|knot| knot.at.x).collect();
    assert_eq!(kept, [0, 49, 50, 51, 99]);
}

#[test]
fn the_more_bends_roads_have_the_fewer_corners_their_pen_has() {
    let pen_corners = |bends: i32| {
        let knot = |index: i32| Knot { at: Point::new(100 * index, 300 * (index % 2)), width: 500 };
        let (pen, _) = detail::simplified(&[(0..bends).map(knot).collect()]);
        pen.pieces(&[knot(0); 2])[0].corner_count()
    };
    assert_eq!([10_000, 10_001, 50_001].map(pen_corners), [64, 16, 8]);
}

#[test]
fn hundreds_of_areas_and_islands_in_turn_still_apply_in_order() {
    // Each covers all but a strip of the one before.
    let strip = |index: u32| {
        let kind = if index.is_multiple_of(2) { ShapeKind::Area } else { ShapeKind::Island };
        rectangle(kind, (f64::from(index) / 20.0, 1.0), (35.0, 9.0))
    };
    let paved = track_of((0..600).map(strip)).paving();
    for index in 0..600 {
        assert_eq!(paved.surrounds(Point::new(5 * index + 2, 500)), index % 2 == 0, "{index}");
    }
}

/// No sliver of wall lies on the road, and no road lies beyond its width.
#[track_caller]
fn assert_covers(region: &Region, centre: &[Point], width: i32, tolerance: f64) {
    for &corner in region.rings().iter().flat_map(Polygon::corners) {
        let beyond_edge = polyline::distance(centre, corner) - f64::from(width) / 2.0;
        assert!(beyond_edge.abs() < tolerance, "{corner:?} is {beyond_edge} from the edge");
    }
    assert!(centre.iter().all(|&at| region.surrounds(at)));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn rounding_takes_no_road_away_and_leaves_no_new_sliver(
        points in prop::collection::vec((600..3000, 600..4000), 2..8),
        width in 100..800,
        [smooth, closed] in any::<[bool; 2]>(),
    ) {
        let points = points.into_iter().map(|(x, y)| Point::new(x, y)).collect();
        let road = Shape { smooth, closed, ..Shape::straight(ShapeKind::Road(Width::Even(width)), points) };
        let round = Shape { round: true, ..road.clone() }.region();
        prop_assert!(round.rings().len() <= road.region().rings().len());
        for &corner in round.rings().iter().flat_map(Polygon::corners) {
            let beyond_edge = polyline::distance(&road.line(), corner) - f64::from(width) / 2.0;
            prop_assert!((-15.0..150.0).contains(&beyond_edge), "{corner:?}: {beyond_edge}");
        }
    }

    #[test]
    fn a_road_covers_its_width_with_every_pen(
        points in prop::collection::vec((600..3000, 600..4000), 2..8),
        width in 100..800,
        [smooth, closed] in any::<[bool; 2]>(),
    ) {
        let points = points.into_iter().map(|(x, y)| Point::new(x, y)).collect();
        let kind = ShapeKind::Road(Width::Even(width));
        let road = Shape { smooth, closed, ..Shape::straight(kind, points) };
        assert_covers(&road.region(), &road.line(), width, 4.0);
        for (pen, error) in [(RoadPen::fine(), 0.0), (RoadPen::medium(), 0.01), (RoadPen::coarse(), 0.04)] {
            let region = Region::union_in_stages(pen.pieces(&knots(&road, MAX_STEPS)));
            assert_covers(&region, &road.line(), width, 5.0 + error * f64::from(width));
        }
    }
}
