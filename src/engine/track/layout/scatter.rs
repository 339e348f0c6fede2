//! A fair scatter of tokens.
//!
//! Tokens come in like pairs, one on either side of the road, so that the leader cannot take both
//! and no start place is favoured. The same seed gives the same scatter.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::line_across;
use crate::base::geometry::{GridPoint, Point, Segment, polyline};
use crate::engine::track::{Course, Gate, Token, TokenKind, limits};

/// From one pair of tokens to the next, in hundredths.
const SPACING: f64 = 2200.0;

/// Tokens of the `kinds` in turn, evenly along `route`.
pub fn scatter(course: &Course, route: &[Point], kinds: &[TokenKind], seed: u64) -> Vec<Token> {
    let random = &mut Pcg32::seed_from_u64(seed);
    let way = polyline::resampled(route, 100.0);
    let pairs = ((polyline::length(route) / SPACING) as usize).clamp(1, limits::TOKENS / 4);
    let first_kind = random.random_range(0..kinds.len().max(1) as u32) as usize;
    let mut tokens: Vec<Token> = Vec::new();
    for (pair, &kind) in kinds.iter().cycle().skip(first_kind).take(pairs).enumerate() {
        let share = (pair as f64 + random.random_range(0.85..1.15)) / (pairs as f64 + 0.8);
        let from = (share * way.len() as f64) as usize;
        let is_free = |at: GridPoint| {
            has_room(course, at)
                && tokens
                    .iter()
                    .chain(&course.track().tokens)
                    .all(|token| (token.at - at).longer_side() > 3)
        };
        let both_sides = |&at: &Point| {
            let line = line_across(course, at)?;
            let [one, other] = [0.28, 0.72].map(|share| line.along(share).nearest_grid_point());
            let are_apart = (one - other).longer_side() > 1;
            (are_apart && is_free(one) && is_free(other)).then_some([one, other])
        };
        let found = way.iter().skip(from).take(14).find_map(both_sides);
        tokens.extend(found.into_iter().flatten().map(|at| Token { at, kind }));
    }
    tokens
}

/// Whether a token on `at` is clear of the walls and of every line.
fn has_room(course: &Course, at: GridPoint) -> bool {
    let track = course.track();
    let centre = Point::from(at);
    let gates = track.finish.iter().chain(&track.checkpoints).filter_map(Gate::line);
    let is_open =
        |(x, y)| course.first_wall(Segment::new(centre, centre + Point::new(x, y))).is_none();
    course.is_clear(at)
        && !track.start.places.contains(&at)
        && gates.chain(track.start.line).all(|line| line.distance_to(centre) > 90.0)
        && [(45, 0), (-45, 0), (0, 45), (0, -45)].into_iter().all(is_open)
}
