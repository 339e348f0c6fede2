//! What a search has to heed besides the course. For par, that is nothing.

use crate::base::geometry::{GridPoint, Polygon, Vector};
use crate::engine::rules::{Car, Item, Steering, boost_for, burns_coal};
use crate::engine::solver::terrain::{Points, Tile};
use crate::engine::track::{Token, TokenKind};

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

/// What a car has aboard to plan with. Boats that differ only in their coal count as one, so a
/// boat's line is a good one, not surely the quickest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cargo {
    pub passengers: u8,
    pub turbos: u8,
    pub brakes: u8,
    pub coal: u8,
    /// The token of the passenger who came aboard last, from 1, who must not be counted twice.
    pub boarded: u16,
}

/// What a change of velocity takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cost {
    pub boost: Option<Item>,
    pub coal: bool,
}

impl Cost {
    /// Of the changes that it buys. Free ones count as 1.
    pub fn size(self) -> u32 {
        1 + u32::from(self.boost.is_some())
    }
}

impl Cargo {
    /// Each cost that it can pay, with what is then left.
    pub(super) fn payments(self) -> impl Iterator<Item = (Cost, Self)> {
        let boosted = [
            Some((None, self)),
            self.turbos.checked_sub(1).map(|turbos| (Some(Item::Turbo), Self { turbos, ..self })),
            self.brakes.checked_sub(1).map(|brakes| (Some(Item::Brake), Self { brakes, ..self })),
        ];
        boosted.into_iter().flatten().flat_map(|(boost, cargo)| {
            let burnt = cargo.coal.checked_sub(1).map(|coal| (true, Self { coal, ..cargo }));
            let both = [Some((false, cargo)), burnt].into_iter().flatten();
            both.map(move |(coal, left)| (Cost { boost, coal }, left))
        })
    }
}

impl Errand {
    /// Whether a free change may be ruled out, or cost something, wherever it is made.
    pub(super) fn limits_changes(&self) -> bool {
        self.top_speed.is_some() || self.river.is_some()
    }

    /// Whether too few passengers are left for a boat with `cargo`.
    pub(super) fn is_hopeless(&self, cargo: Cargo) -> bool {
        let tokens = self.river.iter().flatten();
        let waiting =
            tokens.filter(|token| token.kind == TokenKind::Passenger).take(3).count() as u8;
        !self.may_finish(Cargo {
            passengers: cargo.passengers + waiting - u8::from(cargo.boarded != 0).min(waiting),
            ..cargo
        })
    }

    /// What the change from the `old` velocity to the `new` takes, if it is allowed.
    #[inline]
    pub(super) fn cost(
        &self,
        steering: Steering,
        old: Vector,
        new: Vector,
        sliding: bool,
    ) -> Option<Cost> {
        if sliding {
            return (old == new).then(Cost::default);
        }
        if self.top_speed.is_some_and(|top| new.speed() > top && new.speed() >= old.speed()) {
            return None;
        }
        let coal = self.river.is_some() && burns_coal(old, new);
        Some(Cost { boost: boost_for(steering, old, new).ok()?, coal })
    }

    /// The points of `tile` whose move by `step` passes a passenger or a depot.
    pub(super) fn cargo_met(&self, tile: Tile, step: Vector) -> Points {
        let tokens = self.river.iter().flatten();
        tokens
            .filter(|token| tile.sweep(step).contains(token.at.into()))
            .flat_map(|token| step.stops().map(|stop| tile.only(token.at + -stop)))
            .fold(Points::NONE, |all, one| all | one)
    }

    /// The cargo after the move by `step` from `from`.
    pub(super) fn load(&self, mut cargo: Cargo, from: GridPoint, step: Vector) -> Cargo {
        let tokens = self.river.iter().flatten().zip(1..);
        for (token, number) in
            tokens.filter(|(token, _)| step.stops().any(|stop| from + stop == token.at))
        {
            if token.kind == TokenKind::Coal {
                cargo.coal = Car::FULL_COAL as u8;
            } else if number != cargo.boarded && !self.may_finish(cargo) {
                cargo.passengers += 1;
                // A full boat need not remember.
                cargo.boarded = if self.may_finish(cargo) { 0 } else { number };
            }
        }
        cargo
    }

    pub(super) fn may_finish(&self, cargo: Cargo) -> bool {
        self.river.is_none() || u32::from(cargo.passengers) >= Car::PASSENGERS_NEEDED
    }
}
