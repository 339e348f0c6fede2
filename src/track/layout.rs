//! Lays lines across a road, and start places behind them.

use std::f64::consts::PI;

use super::{Course, ShapeKind, Start};
use crate::geometry::{GridPoint, Point, SQUARE, Segment, Share, segments};

pub const USUAL_PLACES: usize = 6;

/// How far a line reaches into each wall, in hundredths, so that no car slips around its end.
const OVERHANG: f64 = 10.0;
/// How much longer than the shortest way across a line along the grid may be, and still be chosen.
const GRID_PREFERENCE: f64 = 1.06;
const DIRECTIONS: u32 = 36;

/// The line from wall to wall through `at`, facing the way that the road was drawn.
/// There is none off the road.
pub fn line_across(course: &Course, at: Point) -> Option<Segment> {
    if !course.is_clear(at) {
        return None;
    }
    // Through a grid point, a line along the grid has cars standing right on it.
    let on_grid = Point::from(at.nearest_grid_point());
    let at = if course.first_wall(Segment::new(at, on_grid)).is_none() { on_grid } else { at };
    let weighed = (0..DIRECTIONS).map(|step| {
        let line = span(course, at, PI * f64::from(step) / f64::from(DIRECTIONS));
        let along_grid = step % (DIRECTIONS / 2) == 0;
        (line, line.length() / if along_grid { GRID_PREFERENCE } else { 1.0 })
    });
    let (line, _) = weighed.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(facing_forwards(course, line))
}

/// `line` or its reverse, whichever is crossed forwards the way that the road was drawn.
pub fn facing_forwards(course: &Course, line: Segment) -> Segment {
    if line.has_behind(line.from + forwards(course, line.middle())) {
        line.reversed()
    } else {
        line
    }
}

fn span(course: &Course, at: Point, angle: f64) -> Segment {
    let reach = Point::default().distance(course.track().size.bounds().max);
    let [from, to] = [-reach, reach].map(|reach| {
        let ray = Segment::new(at, at + Point::rounded(reach * angle.cos(), reach * angle.sin()));
        let wall = course.first_wall(ray).map_or(1.0, Share::approximate);
        ray.along(wall + OVERHANG / reach.abs())
    });
    Segment::new(from, to)
}

/// The direction of the nearest road, or else clockwise around the sheet.
fn forwards(course: &Course, at: Point) -> Point {
    let track = course.track();
    let roads = track.shapes.iter().filter(|shape| matches!(shape.kind, ShapeKind::Road(_)));
    let pieces = roads.flat_map(|road| segments(&road.line()).collect::<Vec<_>>());
    let outwards = at - track.size.bounds().centre();
    pieces
        .min_by(|a, b| a.distance_to(at).total_cmp(&b.distance_to(at)))
        .map_or(Point::new(-outwards.y, outwards.x), Segment::offset)
}

/// A start with up to `count` places on `line` and just behind it, the front row first.
pub fn start_at(course: &Course, line: Segment, count: usize) -> Start {
    let depth = 4 * SQUARE;
    let can_start = |&place: &GridPoint| {
        let place = Point::from(place);
        let foot = line.nearest_to(place);
        !line.reversed().has_behind(place)
            && (1..line.offset().dot(line.offset()))
                .contains(&(place - line.from).dot(line.offset()))
            && place.distance(foot) <= f64::from(depth)
            && course.first_wall(Segment::new(place, foot)).is_none()
            && course.is_clear(place)
    };
    let sheet = course.track().size.bounds();
    let nearby =
        line.bounds().grown(depth).grid_points().filter(|&place| sheet.contains(place.into()));
    let mut places: Vec<GridPoint> = nearby.filter(can_start).collect();
    places.sort_by_key(|&place| {
        let row = line.distance_to(place.into()) as i32 / SQUARE;
        (row, line.middle().distance(place.into()) as i32)
    });
    places.truncate(count);
    Start { line: Some(line), places }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{point, road, track_of};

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
    fn places_fill_the_line_from_its_middle_and_then_the_row_behind() {
        let course = Course::new(track_of([road(&[(5.0, 10.0), (30.0, 10.0)])]));
        let start = start_at(&course, line_across(&course, point(12.0, 10.0)).unwrap(), 6);
        let expected = [(12, 10), (12, 9), (12, 11), (12, 8), (12, 12), (11, 10)];
        assert_eq!(start.places, expected.map(|(x, y)| GridPoint::new(x, y)));
    }
}
