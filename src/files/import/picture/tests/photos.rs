//! Generated photos, compared with the lines that were drawn in them.

use super::super::candidate::{RoadCandidate, RoadPart};
use super::super::{Bitmap, FoundRoads, PIXEL};
use super::generator::{HardPhoto, hard_photo};
use crate::base::geometry::{Point, polyline};
use crate::files::import::progress::ProgressListener;
use crate::files::import::reading::Ranking;

/// How far a found line may stray, as a share of the photo's length. It is half the narrowest road.
const TOLERANCE: f64 = 0.015;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoResult {
    RightAndSure,
    RightInDoubt,
    WrongInDoubt,
    WrongAndSure,
    Refused,
}

pub fn result_of(photo: &HardPhoto) -> PhotoResult {
    let picture = Bitmap::decode(&photo.jpeg).unwrap();
    let listener = ProgressListener::new(&|_| true);
    let found = FoundRoads::in_picture(&picture, None, listener.whole_span()).unwrap();
    let readings: Vec<_> = found.roads.iter().map(|it| it.reading(found.paper.as_ref())).collect();
    let Ok(ranking) = Ranking::of(&readings) else { return PhotoResult::Refused };
    let best = readings.iter().position(|it| std::ptr::eq(it, ranking.readings()[0])).unwrap();
    match (is_right(&found.roads[best], &photo.loops), ranking.doubt(0)) {
        (true, None) => PhotoResult::RightAndSure,
        (true, Some(_)) => PhotoResult::RightInDoubt,
        (false, Some(_)) => PhotoResult::WrongInDoubt,
        (false, None) => PhotoResult::WrongAndSure,
    }
}

fn is_right(road: &RoadCandidate, loops: &[Vec<Point>]) -> bool {
    let tolerance = TOLERANCE * road.area.longer_side() as f64 * PIXEL;
    let follows = |one: &[Point], other: &[Point]| {
        one.iter().step_by(8).all(|&point| polyline::distance(other, point) < tolerance)
    };
    let mut edges = road.region.rings().to_vec();
    edges.sort_by_key(|ring| -ring.signed_double_area());
    let (part, count) = match loops.len() {
        1 => (RoadPart::Edge, 1),
        _ => (RoadPart::Area, edges.len()),
    };
    let is_as_drawn = edges.iter().zip(loops).all(|(edge, drawn)| {
        follows(&edge.closed_line(), drawn) && follows(drawn, &edge.closed_line())
    });
    road.part == part && count == loops.len() && is_as_drawn
}

#[test]
fn a_few_hard_photos_are_right_and_sure() {
    for seed in [1, 2, 4] {
        assert_eq!(result_of(&hard_photo(seed, 600)), PhotoResult::RightAndSure, "seed {seed}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn nine_in_ten_hard_photos_are_right_and_only_a_known_one_is_wrong_yet_sure() {
    let mut right = 0;
    let mut wrong_yet_sure = Vec::new();
    for seed in 0..200 {
        match result_of(&hard_photo(seed, 1200)) {
            PhotoResult::RightAndSure | PhotoResult::RightInDoubt => right += 1,
            PhotoResult::WrongAndSure => wrong_yet_sure.push(seed),
            _ => {}
        }
    }
    // The aim is none. In this one, a smudge at the edge of a shadow bends a wall.
    assert_eq!(wrong_yet_sure, [96]);
    assert!(right >= 180, "only {right} are right");
}
