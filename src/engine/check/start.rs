//! What is wrong with the start.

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
    let blocked = track.start.places.iter().filter(|&&place| !course.is_clear(place));
    problems.extend(
        blocked.map(|&place| Problem::error(message!("problem-place-blocked"), Some(place.into()))),
    );
    if course.finish().is_none() {
        problems.push(Problem::error(message!("problem-no-finish"), None));
    }
    if let Some(line) = track.start.line.filter(|_| track.is_circuit()) {
        let halves = [line.from, line.to].map(|end| Segment::new(line.middle(), end));
        let loose = halves
            .into_iter()
            .filter(|&half| course.is_clear(half.to) && course.first_wall(half).is_none());
        problems.extend(
            loose.map(|half| Problem::error(message!("problem-line-short"), Some(half.to))),
        );
    }
    problems
}
