//! What is wrong with the start.
//!
//! These problems need no search. While any of them is an error, no way to the finish is sought.

use super::Problem;
use crate::base::geometry::Segment;
use crate::base::language::message;
use crate::engine::track::Course;

pub fn problems(course: &Course) -> Vec<Problem> {
    let track = course.track();
    let mut problems = Vec::new();
    let line_middle = track.start.line.map(Segment::middle);
    match (track.start.places.len(), track.start.line) {
        (0, None) => return vec![Problem::error(message!("problem-no-start"), None)],
        (0, Some(_)) => problems.push(Problem::error(message!("problem-no-places"), line_middle)),
        (1, _) => problems.push(Problem::warning(
            message!("problem-one-place"),
            Some(track.start.places[0].into()),
        )),
        _ => {}
    }
    for &place in &track.start.places {
        if !course.is_clear(place) {
            problems.push(Problem::error(message!("problem-place-blocked"), Some(place.into())));
        }
    }
    if course.finish().is_none() {
        problems.push(Problem::error(message!("problem-no-finish"), None));
    }
    // On a circuit, a car could drive round an end that stops short of the wall, and call it a lap.
    if track.is_circuit()
        && let Some(line) = track.start.line
    {
        for end in [line.from, line.to] {
            if course.is_clear(end) && course.first_wall(Segment::new(line.middle(), end)).is_none()
            {
                problems.push(Problem::error(message!("problem-line-short"), Some(end)));
            }
        }
    }
    problems
}
