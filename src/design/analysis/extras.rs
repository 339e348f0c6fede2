//! Which tokens and slicks matter.
//!
//! A token is a choice if fetching it costs a move or two: on the quickest line the leader gets it for
//! nothing, and far from it nobody goes. A slick matters if par would be lower without it.

use super::Trials;
use crate::base::geometry::{Bounds, GridPoint, Point, Segment};
use crate::engine::solver::NearPar;
use crate::engine::track::{Course, ShapeKind, Token};

/// No token is worth more moves than this.
const MAX_WORTHWHILE_DETOUR: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenCost {
    pub token: Token,
    /// How many moves over par a lap that takes it needs. It is `None` if that is far over par.
    pub moves_lost: Option<u32>,
}

impl TokenCost {
    pub fn is_free(self) -> bool {
        self.moves_lost == Some(0)
    }

    pub fn is_too_far(self) -> bool {
        self.moves_lost.is_none_or(|lost| lost > MAX_WORTHWHILE_DETOUR)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlickCost {
    pub at: Point,
    /// How many moves lower par would be without it.
    pub moves_lost: u32,
    /// Whether the quickest lap slides over it.
    pub is_on_the_line: bool,
}

impl SlickCost {
    pub fn matters(self) -> bool {
        self.moves_lost > 0 || self.is_on_the_line
    }
}

/// Passengers and coal are left out, since a boat has no choice about them.
pub fn tokens(course: &Course, near_par: Option<&NearPar>) -> Vec<TokenCost> {
    let Some(near_par) = near_par else { return Vec::new() };
    let for_cars = course.track().tokens.iter().filter(|token| !token.kind.is_for_boats());
    let cost = |&token: &Token| {
        let moves_lost = near_par.at(token.at).map(|passage| passage.moves_lost);
        TokenCost { token, moves_lost }
    };
    for_cars.map(cost).collect()
}

/// `line` is the quickest lap.
pub fn slicks(trials: &Trials, line: &[GridPoint]) -> Vec<SlickCost> {
    let shapes = trials.course.track().shapes.iter().enumerate();
    let slicks = shapes.filter(|(_, shape)| shape.kind == ShapeKind::Slick);
    let mut costs = Vec::new();
    for (index, slick) in slicks.take(trials.allowance()) {
        let Some(bounds) = Bounds::around(slick.points.iter().copied()) else { continue };
        let Some(without) = trials.lap_after(|track| _ = track.shapes.remove(index)) else {
            continue;
        };
        let region = slick.region();
        let touches_it = |&[from, to]: &[GridPoint; 2]| {
            region.rings().iter().any(|ring| ring.first_touch(Segment::new(from, to)).is_some())
        };
        costs.push(SlickCost {
            at: bounds.centre(),
            moves_lost: line.len().saturating_sub(without.len()) as u32,
            is_on_the_line: line.array_windows().any(touches_it),
        });
    }
    costs
}
