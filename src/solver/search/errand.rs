//! What a search has to heed besides the course. For par, that is nothing.

use crate::geometry::{GridPoint, Polygon, Segment, Vector};
use crate::rules::{Car, burns_coal};
use crate::track::{Token, TokenKind};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Errand {
    /// A faster car must slow down.
    pub top_speed: Option<u32>,
    /// Once any car has come to rest past a checkpoint, those that have yet to pass it are dropped.
    /// That is far less work, and may miss the quickest line.
    pub greedy: bool,
    /// Points on which the first move must not end.
    pub crowded: Vec<GridPoint>,
    /// Points on which no move may end.
    pub parked: Vec<GridPoint>,
    pub oil: Vec<Polygon>,
    /// For a boat, the passengers and depots that are left.
    pub river: Option<Vec<Token>>,
}

/// What a boat has aboard. Only the passengers tell two boats apart in the search, so a boat's
/// line is a good one, not surely the quickest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cargo {
    pub coal: u8,
    pub passengers: u8,
    /// The token of the passenger who came aboard last, from 1, who must not be counted twice.
    pub boarded: u16,
}

impl Errand {
    /// Whether any change may be ruled out after `depth` moves.
    pub(super) fn restricts(&self, depth: u32) -> bool {
        self.top_speed.is_some()
            || self.river.is_some()
            || !self.parked.is_empty()
            || (depth == 0 && !self.crowded.is_empty())
    }

    /// Whether too few passengers are left for a boat with `cargo`.
    pub(super) fn is_hopeless(&self, cargo: Cargo) -> bool {
        let waiting = self
            .river
            .iter()
            .flatten()
            .filter(|token| token.kind == TokenKind::Passenger)
            .take(3)
            .count() as u8;
        !self.may_finish(Cargo {
            passengers: cargo.passengers + waiting - u8::from(cargo.boarded != 0).min(waiting),
            ..cargo
        })
    }

    pub(super) fn allows(
        &self,
        from: GridPoint,
        old: Vector,
        new: Vector,
        cargo: Cargo,
        sliding: bool,
        depth: u32,
    ) -> bool {
        let too_fast = self
            .top_speed
            .is_some_and(|top| new.speed() > top && new.speed() >= old.speed() && !sliding);
        let blocked = self.parked.contains(&(from + new))
            || (depth == 0 && self.crowded.contains(&(from + new)));
        !(too_fast || blocked || (self.river.is_some() && cargo.coal == 0 && burns_coal(old, new)))
    }

    /// The cargo after a move from `from` at the `new` velocity.
    #[inline]
    pub(super) fn carry(
        &self,
        mut cargo: Cargo,
        from: GridPoint,
        old: Vector,
        new: Vector,
    ) -> Cargo {
        let Some(tokens) = &self.river else { return cargo };
        cargo.coal -= u8::from(burns_coal(old, new));
        let is_on_path =
            |offset: Vector| offset.x * new.y == offset.y * new.x && offset.dot(offset - new) <= 0;
        for (token, number) in
            tokens.iter().zip(1..).filter(|(token, _)| is_on_path(token.at - from))
        {
            if token.kind == TokenKind::Coal {
                cargo.coal = Car::FULL_COAL as u8;
            } else if number != cargo.boarded && !self.may_finish(cargo) {
                cargo.passengers += 1;
                cargo.boarded = number;
            }
        }
        cargo
    }

    pub(super) fn may_finish(&self, cargo: Cargo) -> bool {
        self.river.is_none() || u32::from(cargo.passengers) >= Car::PASSENGERS_NEEDED
    }

    #[inline]
    pub(super) fn is_oily(&self, from: GridPoint, to: GridPoint) -> bool {
        self.oil.iter().any(|slick| slick.first_touch(Segment::new(from, to)).is_some())
    }
}
