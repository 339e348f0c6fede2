//! Start places behind a line.

use crate::geometry::{GridPoint, Point, SQUARE, Segment};
use crate::track::{Course, Start};

pub const USUAL_PLACES: usize = 6;
/// How far behind the line a car may start, in hundredths.
const DEPTH: i32 = 4 * SQUARE;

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
    places.sort_by_key(|&place| {
        let row = line.distance_to(place.into()) as i32 / SQUARE;
        (row, line.middle().distance(place.into()) as i32)
    });
    Start { line: Some(line), places: places.into_iter().filter(can_start).take(count).collect() }
}
