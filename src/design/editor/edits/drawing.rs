//! Adds a shape that was drawn, and does what its author would do next.
//!
//! The first road gets a start, and a finish or checkpoints if it needs them. Walls whose ends meet
//! are joined. And as on paper, a loop of wall inside another makes a road between the two.

use crate::base::geometry::{Bounds, Point, Polygon, Transform, polyline};
use crate::base::unknown_fields::UnknownFields;
use crate::design::editor::Figure;
use crate::engine::track::layout::{self, CentreLine, StartAt};
use crate::engine::track::{Shape, ShapeKind, Track, limits};

/// Ends of walls that are nearer than this are joined, in hundredths.
const JOINING_GAP: f64 = 130.0;
const ELLIPSE_POINTS: u8 = 12;

/// The rectangle or the ellipse that fills `bounds`, unless they are flat.
pub fn framed(kind: ShapeKind, figure: Figure, bounds: Bounds) -> Option<Shape> {
    let size = bounds.size();
    if size.x == 0 || size.y == 0 {
        return None;
    }
    let smooth = figure == Figure::Ellipse;
    let on_ellipse = |step: u8| {
        let (sine, cosine) =
            (std::f64::consts::TAU * f64::from(step) / f64::from(ELLIPSE_POINTS)).sin_cos();
        bounds.centre()
            + Point::rounded(sine * f64::from(size.x) / 2.0, -cosine * f64::from(size.y) / 2.0)
    };
    let points = if smooth {
        (0..ELLIPSE_POINTS).map(on_ellipse).collect()
    } else {
        Polygon::from(bounds).corners().to_vec()
    };
    Some(Shape { closed: !kind.is_polygon(), smooth, ..Shape::straight(kind, points) })
}

pub fn add(track: &mut Track, shape: Shape) {
    if shape.points.len() < shape.kind.fewest_points() {
        return;
    }
    if shape.kind == ShapeKind::Wall {
        let wall = joined(track, shape);
        add_wall(track, wall);
        return;
    }
    let is_first_road = track.has_no_lines() && track.main_road().is_none();
    let centre = CentreLine::of_road(&shape);
    track.shapes.push(shape);
    if is_first_road
        && let Some(centre) = centre
        && centre.stations().end > CentreLine::stations_in(2.0 * centre.width)
    {
        lay_route(track, &centre);
    }
}

/// Leaves a track that is past a limit alone, for the document to refuse.
pub fn lay_route(track: &mut Track, centre: &CentreLine) {
    if limits::check(track).is_ok() {
        layout::lay_route(track, centre, StartAt::BestStraight);
    }
}

/// Takes up the open walls that end near the ends of `wall`, and closes it if its ends then meet.
fn joined(track: &mut Track, mut wall: Shape) -> Shape {
    let meets = |a: Option<&Point>, b: Option<&Point>| {
        a.zip(b).is_some_and(|(a, b)| a.distance(*b) < JOINING_GAP)
    };
    // Once for each of its ends.
    for _ in 0..2 {
        let end = wall.points.last();
        let continues = |other: &Shape| {
            other.kind == ShapeKind::Wall
                && !(other.closed || wall.closed)
                && other.smooth == wall.smooth
                && (meets(end, other.points.first()) || meets(end, other.points.last()))
        };
        if let Some(index) = track.shapes.iter().rposition(continues) {
            let Shape { points: mut other, unknown, .. } = track.shapes.remove(index);
            if wall.unknown == UnknownFields::default() {
                wall.unknown = unknown;
            }
            if !meets(end, other.first()) {
                other.reverse();
            }
            wall.points.pop();
            wall.points.extend(other);
        }
        wall.points.reverse();
    }
    let is_long = polyline::length(&wall.points) > 4.0 * JOINING_GAP;
    if !wall.closed
        && is_long
        && wall.points.len() > 3
        && meets(wall.points.first(), wall.points.last())
    {
        wall.points.pop();
        wall.closed = true;
    }
    wall
}

fn add_wall(track: &mut Track, wall: Shape) {
    if !is_loop(&wall) {
        track.shapes.push(wall);
    } else if track.is_paved() {
        let island = filled(ShapeKind::Island, &wall);
        let alone = Track { shapes: vec![island.clone()], ..Track::default() };
        let is_on_road =
            limits::check(&alone).is_ok() && island.region().without(&track.paving()).is_empty();
        track.shapes.push(if is_on_road { island } else { wall });
    } else {
        // Cars go round the way that the last loop was drawn.
        let is_clockwise = wall.polygon().signed_double_area() > 0;
        track.shapes.push(wall);
        pave_between_loops(track, is_clockwise);
    }
}

/// If the largest loop of wall has others inside it, it becomes an area, and they become islands.
fn pave_between_loops(track: &mut Track, is_clockwise: bool) {
    let Some(outer) = largest(track, is_loop) else { return };
    let outer_ring = outer.polygon();
    let is_island = |shape: &Shape| {
        is_loop(shape) && *shape != outer && shape.line().iter().all(|&at| outer_ring.surrounds(at))
    };
    let Some(inner) = largest(track, is_island) else { return };
    track.shapes.retain(|shape| *shape != outer);
    for shape in track.shapes.iter_mut().filter(|shape| is_island(shape)) {
        *shape = filled(ShapeKind::Island, shape);
    }
    track.shapes.insert(0, filled(ShapeKind::Area, &outer));

    let mut corners = inner.polygon().corners().to_vec();
    if (inner.polygon().signed_double_area() > 0) != is_clockwise {
        corners.reverse();
    }
    if track.has_no_lines()
        && let Some(centre) = CentreLine::between(&Polygon::new(corners), &outer_ring)
    {
        lay_route(track, &centre);
    }
}

fn is_loop(shape: &Shape) -> bool {
    shape.kind == ShapeKind::Wall && shape.closed && shape.points.len() > 2
}

fn filled(kind: ShapeKind, wall: &Shape) -> Shape {
    Shape { kind, closed: false, ..wall.clone() }
}

fn largest(track: &Track, is_wanted: impl Fn(&Shape) -> bool) -> Option<Shape> {
    let wanted = track.shapes.iter().filter(|shape| is_wanted(shape));
    wanted.max_by_key(|shape| shape.polygon().signed_double_area().abs()).cloned()
}

/// What moves the middle of `bounds` to `target`, by whole squares.
pub fn centring(bounds: Bounds, target: Point) -> Transform {
    Transform::shift((target - bounds.centre()).nearest_grid_point().into())
}
