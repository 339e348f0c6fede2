//! Start places behind a line.
//!
//! A place is a grid point on the road, on the line or a few squares behind it, with no wall
//! between the two. They are taken row by row, and in each row from the middle outwards.

use crate::base::geometry::{GridPoint, Point, SQUARE, Segment};
use crate::engine::track::{Course, Start};

pub const DEFAULT_PLACES: usize = 6;
/// How far behind the line a car may start, in hundredths.
const DEPTH: i32 = 4 * SQUARE;
/// A place that is nearer to a wall looks as if it were on it, and is taken last.
const MIN_WALL_GAP: f64 = 35.0;

/// A start with up to `count` places on `line` and just behind it, the front row first.
pub fn start_at(course: &Course, line: Segment, count: usize) -> Start {
    let is_beside = |&place: &GridPoint| {
        let place = Point::from(place);
        !line.reversed().has_behind(place)
            && (1..line.offset().dot(line.offset()))
                .contains(&(place - line.from).dot(line.offset()))
            && line.distance_to(place) <= f64::from(DEPTH)
    };
    let can_start = |&place: &GridPoint| {
        course.first_wall(Segment::new(place, line.nearest_to(place.into()))).is_none()
            && course.is_clear(place)
    };
    let sheet = course.track().size.bounds();
    let nearby =
        line.bounds().grown(DEPTH).grid_points().filter(|&place| sheet.contains(place.into()));
    let mut places: Vec<GridPoint> = nearby.filter(is_beside).collect();
    let aside = line.offset().with_length(MIN_WALL_GAP);
    places.sort_by_cached_key(|&place| {
        let width = Segment::new(Point::from(place) - aside, Point::from(place) + aside);
        let row = line.distance_to(place.into()) as i32 / SQUARE;
        (course.first_wall(width).is_some(), row, line.middle().distance(place.into()) as i32)
    });
    Start { line: Some(line), places: places.into_iter().filter(can_start).take(count).collect() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::track::{Shape, ShapeKind, Track};
    use crate::testing::point;

    #[test]
    fn a_place_that_brushes_a_wall_is_taken_last() {
        let corners = [(1.0, 1.9), (20.0, 1.9), (20.0, 5.5), (1.0, 5.5)].map(|(x, y)| point(x, y));
        let shapes = vec![Shape::straight(ShapeKind::Area, corners.into())];
        let course = Course::new(Track { shapes, ..Track::default() });
        let line = Segment::new(point(2.0, 1.5), point(2.0, 6.0));
        let rows =
            |count| start_at(&course, line, count).places.iter().map(|at| at.y).collect::<Vec<_>>();
        assert_eq!(rows(3), [4, 3, 5]);
        assert_eq!(rows(6), [4, 3, 5, 2]);
    }
}
