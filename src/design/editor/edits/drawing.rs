//! Adds a shape that was drawn, and does what its author would do next.

use crate::base::geometry::{Bounds, Point, Polygon, Transform, polyline};
use crate::base::unknown_fields::UnknownFields;
use crate::design::editor::Figure;
use crate::engine::track::layout::{self, CentreLine, StartAt};
use crate::engine::track::{Shape, ShapeKind, Track};

/// Ends of walls that are nearer than this are joined, in hundredths.
const JOINING_GAP: f64 = 130.0;
const ELLIPSE_POINTS: u8 = 12;

/// The rectangle or the ellipse that fills `bounds`, unless they are flat.
pub fn framed(kind: ShapeKind, figure: Figure, bounds: Bounds) -> Option<Shape> {
    let (size, smooth) = (bounds.size(), figure == Figure::Ellipse);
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
    (size.x.min(size.y) > 0).then(|| Shape {
        unknown: UnknownFields::default(),
        closed: !kind.is_polygon(),
        smooth,
        kind,
        points,
    })
}

pub fn add(track: &mut Track, shape: Shape) {
    if shape.points.len() < shape.kind.fewest_points() {
        return;
    }
    if shape.kind == ShapeKind::Wall {
        let wall = joined(track, shape);
        return add_wall(track, wall);
    }
    let is_first_road = track.has_no_lines() && track.main_road().is_none();
    let long_enough =
        |centre: &CentreLine| centre.stations().end > CentreLine::stations_in(2.0 * centre.width);
    let centre = CentreLine::of_road(&shape).filter(|centre| is_first_road && long_enough(centre));
    track.shapes.push(shape);
    if let Some(centre) = centre {
        layout::lay_route(track, &centre, StartAt::BestStraight);
    }
}

/// Takes up the open walls that end near the ends of `wall`, and closes it if its ends then meet.
fn joined(track: &mut Track, mut wall: Shape) -> Shape {
    let meets = |a: Option<&Point>, b: Option<&Point>| {
        a.zip(b).is_some_and(|(a, b)| a.distance(*b) < JOINING_GAP)
    };
    for _ in 0..2 {
        let end = wall.points.last();
        let continues = |other: &Shape| {
            other.kind == ShapeKind::Wall
                && !(other.closed || wall.closed)
                && other.smooth == wall.smooth
                && (meets(end, other.points.first()) || meets(end, other.points.last()))
        };
        if let Some(index) = track.shapes.iter().rposition(continues) {
            let mut other = track.shapes.remove(index).points;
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

/// As on paper, the road is what lies between a loop and the loops inside it.
fn add_wall(track: &mut Track, wall: Shape) {
    let is_loop =
        |shape: &Shape| shape.kind == ShapeKind::Wall && shape.closed && shape.points.len() > 2;
    let encloses = |outer: &Shape, inner: &Shape| {
        let outer = outer.polygon();
        inner.line().iter().all(|&point| outer.surrounds(point))
    };
    let filled = |kind, wall: &Shape| Shape { kind, closed: false, ..wall.clone() };
    if !is_loop(&wall) {
        return track.shapes.push(wall);
    }
    if track.is_paved() {
        let inside = filled(ShapeKind::Island, &wall);
        let is_on_road = inside.region().without(&track.paving()).is_empty();
        return track.shapes.push(if is_on_road { inside } else { wall });
    }
    let is_clockwise = wall.polygon().signed_double_area() > 0;
    track.shapes.push(wall);
    let loops = || track.shapes.iter().filter(|shape| is_loop(shape));
    let largest = |shapes: Vec<&Shape>| {
        shapes.into_iter().max_by_key(|shape| shape.polygon().signed_double_area().abs()).cloned()
    };
    let Some(outer) = largest(loops().collect()) else { return };
    let is_island = |shape: &Shape| is_loop(shape) && *shape != outer && encloses(&outer, shape);
    let Some(inner) = largest(loops().filter(|shape| is_island(shape)).collect()) else { return };
    track.shapes.retain(|shape| *shape != outer);
    for shape in track.shapes.iter_mut().filter(|shape| is_island(shape)) {
        *shape = filled(ShapeKind::Island, shape);
    }
    track.shapes.insert(0, filled(ShapeKind::Area, &outer));

    // Cars go round the way that the last loop was drawn.
    let mut corners = inner.polygon().corners().to_vec();
    if (inner.polygon().signed_double_area() > 0) != is_clockwise {
        corners.reverse();
    }
    if let Some(centre) = CentreLine::between(&Polygon::new(corners), &outer.polygon())
        .filter(|_| track.has_no_lines())
    {
        layout::lay_route(track, &centre, StartAt::BestStraight);
    }
}

/// What moves the middle of `bounds` to `target`, by whole squares.
pub fn centring(bounds: Bounds, target: Point) -> Transform {
    Transform::shift((target - bounds.centre()).nearest_grid_point().into())
}
