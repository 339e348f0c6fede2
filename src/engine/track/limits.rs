//! How large a track may be. Within these limits no arithmetic overflows.

use super::Track;
use crate::base::geometry::{Point, SQUARE, Segment};
use crate::base::language::{Message, message};

/// Squares along a side of the sheet.
pub const SHEET_SIDE: u32 = 1024;
/// How far from zero a coordinate may lie, in squares.
pub const COORDINATE: i32 = 4096;
/// Points in all shapes and gates together.
pub const POINTS: usize = 200_000;
pub const CHECKPOINTS: usize = 16;
pub const TOKENS: usize = 2000;
/// Any count, and any sum of money.
pub const COUNT: u32 = 1_000_000;

/// Names the first limit that `track` exceeds. One that passes can be saved and opened again.
pub fn check(track: &Track) -> Result<(), Message> {
    let allowed = Segment::standing(Point::default()).bounds().grown(COORDINATE * SQUARE);
    let places = track.start.places.iter().chain(track.tokens.iter().map(|token| &token.at));
    let start = track.start.line.iter().flat_map(|line| [line.from, line.to]);
    let mut everywhere = track.points().chain(start).chain(places.map(|&place| place.into()));
    if track.points().count() > POINTS {
        Err(message!("limit-points", limit = POINTS))
    } else if !everywhere.all(|point| allowed.contains(point)) {
        Err(message!("limit-coordinate", limit = COORDINATE))
    } else if track.checkpoints.len() > CHECKPOINTS {
        Err(message!("limit-checkpoints", limit = CHECKPOINTS))
    } else if track.tokens.len() > TOKENS {
        Err(message!("limit-tokens", limit = TOKENS))
    } else {
        Ok(())
    }
}
