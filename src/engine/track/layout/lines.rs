//! Lines from wall to wall, for starts, finishes and checkpoints.
//!
//! From the middle of the road, a line is tried in each of 32 directions and towards the tip of each
//! barrier nearby. The shortest wins, with a slight favour for those that follow the grid. It reaches
//! a little into both walls, and faces the way that cars drive.

use super::CentreLine;
use crate::base::geometry::{Fraction, Point, Polygon, SQUARE, Segment, polyline, segments};
use crate::engine::track::{Course, Shape};

/// How far a line reaches into each wall, in hundredths, so that no car slips around its end.
const OVERHANG: f64 = 10.0;
/// How much longer than the shortest way across a line along the grid may be, and still be chosen.
const GRID_PREFERENCE: f64 = 1.025;
/// How far the middle of the road is looked for, and how far a line follows a road that has moved.
const SEARCH: i32 = 8 * SQUARE;

/// The line from wall to wall at `at`, facing the way that the road was drawn.
/// There is none off the road.
pub fn line_across(course: &Course, at: Point) -> Option<Segment> {
    if !course.is_clear(at) {
        return None;
    }
    let near = Segment::standing(at).bounds().grown(3 * SEARCH / 2);
    let walls = course.outline().walls.iter().flat_map(|wall| segments(wall));
    let walls: Vec<Segment> = walls.filter(|wall| wall.bounds().overlaps(near)).collect();
    let middle = away_from(&walls, at);
    // Through a grid point, a line along the grid has cars standing right on it.
    let on_grid = Point::from(middle.nearest_grid_point());
    let middle =
        if course.first_wall(Segment::new(middle, on_grid)).is_none() { on_grid } else { middle };

    // Evenly spread directions would all miss the thin tip of a barrier, so each is aimed at.
    let barriers =
        course.outline().walls.iter().filter(|wall| wall.len() > 1 && wall.first() != wall.last());
    let tips = barriers
        .flat_map(|wall| [(wall[0], wall[1]), (wall[wall.len() - 1], wall[wall.len() - 2])]);
    let to_tips = tips
        .filter(|&(tip, _)| near.contains(tip))
        .map(|(tip, next)| tip + (next - tip).with_length(OVERHANG) - middle);
    let even = (-8..8).flat_map(|aside| [Point::new(8, aside), Point::new(-aside, 8)]);
    let weighed = even.chain(to_tips.filter(|&way| way != Point::default())).map(|way| {
        let line = span(course, middle, way);
        (line, line.length() / if way.x == 0 || way.y == 0 { GRID_PREFERENCE } else { 1.0 })
    });
    let (line, _) = weighed.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(facing_forwards(course, line))
}

/// The line from wall to wall that was meant by a `drawn` one. What nearly follows the grid is put on it.
pub fn line_like(course: &Course, drawn: Segment) -> Option<Segment> {
    let middle = drawn.middle();
    let Point { x, y } = drawn.offset();
    let square_across = line_across(course, middle)?;
    let on_grid = Point::from(middle.nearest_grid_point());
    let line = if !course.is_clear(on_grid) {
        square_across
    } else if 8 * y.abs() < x.abs() {
        span(course, on_grid, Point::new(1, 0))
    } else if 8 * x.abs() < y.abs() {
        span(course, on_grid, Point::new(0, 1))
    } else {
        span(course, middle, drawn.offset())
    };
    Some(if line.length() < 1.5 * square_across.length() { line } else { square_across })
}

/// The middle of the road beside `at`. Near the outside of a bend, the shortest line through `at`
/// itself would meet the same wall twice.
fn away_from(walls: &[Segment], mut at: Point) -> Point {
    let clearance =
        |at: Point| walls.iter().map(|wall| wall.distance_to(at)).fold(f64::MAX, f64::min);
    let stride = 25.0;
    let mut room = clearance(at);
    for _ in 0..24 {
        let ways = (-2..2).flat_map(|aside| [(2, aside), (-aside, 2), (-2, -aside), (aside, -2)]);
        let steps = ways
            .map(|(x, y)| at + Point::new(x, y).with_length(stride))
            .map(|next| (clearance(next), next));
        // Out of a square corner a step gains 0.7 of its length, and along a road next to nothing.
        let Some((more_room, next)) = steps.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        if more_room <= room + 0.5 * stride {
            break;
        }
        room = more_room;
        at = next;
    }
    at
}

/// The line through `at` in the direction of `way`, up to the first wall on either side.
fn span(course: &Course, at: Point, way: Point) -> Segment {
    let reach = Point::default().distance(course.track().size.bounds().max);
    let [from, to] = [-reach, reach].map(|reach| {
        let ray = Segment::new(at, at + way.with_length(reach));
        let wall = course.first_wall(ray).map_or(1.0, Fraction::approximate);
        ray.along(wall + OVERHANG / reach.abs())
    });
    Segment::new(from, to)
}

/// `line` or its reverse: the way that the nearest road was drawn, or else out of a dead end, or
/// else clockwise.
pub fn facing_forwards(course: &Course, line: Segment) -> Segment {
    let at = line.middle();
    let nearest = |lines: Vec<Vec<Point>>| {
        let pieces = lines.iter().filter_map(|line| polyline::nearest_piece(line, at));
        pieces.min_by(|a, b| a.distance_to(at).total_cmp(&b.distance_to(at)))
    };
    let roads = course.track().shapes.iter().filter(|shape| shape.kind.is_road());
    if let Some(piece) = nearest(roads.map(Shape::line).collect()) {
        return line.facing(piece.offset());
    }
    let rings = course.road().rings();
    let holes = rings.iter().filter(|ring| ring.signed_double_area() < 0);
    if let Some(side) = nearest(holes.map(Polygon::closed_line).collect()) {
        return line.facing(side.reversed().offset());
    }
    let room = |line: Segment| {
        let ahead = Segment::new(at, at + line.forwards().with_length(f64::from(4 * SEARCH)));
        course.first_wall(ahead).map_or(1.0, Fraction::approximate)
    };
    if room(line.reversed()) > room(line) { line.reversed() } else { line }
}

/// Whether each end of `line` lies at a wall or just beyond it, with road on its inner side.
pub fn spans_road(course: &Course, line: Segment) -> bool {
    let ends_at_wall = |inwards: Segment| {
        let wall = course.first_wall(inwards).map(|wall| wall.approximate() * inwards.length());
        wall.is_some_and(|wall| {
            wall < 75.0 && course.is_clear(inwards.along((wall + 20.0) / inwards.length()))
        })
    };
    ends_at_wall(line) && ends_at_wall(line.reversed())
}

/// The line that takes the place of `line` once the road has moved from under it.
pub fn refitted(course: &Course, line: Segment) -> Option<Segment> {
    let anchor = clear_point_near(course, line.middle())?;
    Some(line_across(course, anchor)?.facing(line.forwards()))
}

/// `at` itself, or else the nearest grid point on the road, or else the middle of the main road.
fn clear_point_near(course: &Course, at: Point) -> Option<Point> {
    if course.is_clear(at) {
        return Some(at);
    }
    let nearby = Segment::standing(at).bounds().grown(SEARCH).grid_points().map(Point::from);
    let clear = nearby.filter(|&point| course.is_clear(point));
    if let Some(nearest) = clear.min_by_key(|&point| (point - at).dot(point - at)) {
        return Some(nearest);
    }
    let on_centre = CentreLine::of_main_road(course.track())?.nearest(at)?;
    course.is_clear(on_centre).then_some(on_centre)
}
