//! What a car has aboard during a search, and what a move can take from it.
//!
//! In a search for par all of it is zero. An expert driver plans with turbos and a super brake,
//! and a boat with coal and passengers.

use crate::engine::rules::Item;

/// The order of the fields matters: of two cars, the one that compares greater moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Supplies {
    pub passengers: u8,
    pub turbos: u8,
    pub brakes: u8,
    pub coal: u8,
    /// The search takes no tokens off the track. So that a boat does not pick up one passenger
    /// twice, this is the number of that token in `Constraints::boat_tokens`, from 1, or else 0.
    pub last_passenger: u16,
}

/// What a change of velocity takes. The default is a free change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ChangeCost {
    /// A turbo, a super brake or a rocket booster.
    pub boost: Option<Item>,
    pub burns_coal: bool,
}

impl Supplies {
    /// Each cost that these supplies can pay, with what is then left. The free one comes first.
    pub(super) fn affordable_costs(self) -> impl Iterator<Item = (ChangeCost, Self)> {
        let boosts = [None, Some(Item::Turbo), Some(Item::Brake)].into_iter();
        let costs = boosts
            .flat_map(|boost| [false, true].map(|burns_coal| ChangeCost { boost, burns_coal }));
        costs.filter_map(move |cost| Some((cost, self.after_paying(cost)?)))
    }

    /// It is `None` if something is lacking.
    fn after_paying(mut self, cost: ChangeCost) -> Option<Self> {
        match cost.boost {
            None => {}
            Some(Item::Turbo) => self.turbos = self.turbos.checked_sub(1)?,
            Some(Item::Brake) => self.brakes = self.brakes.checked_sub(1)?,
            Some(_) => return None,
        }
        if cost.burns_coal {
            self.coal = self.coal.checked_sub(1)?;
        }
        Some(self)
    }

    /// What decides whether a move has been made before. Boats that differ only in their coal, or
    /// in which passenger they took, count as one. That saves much work, but it is why a boat's
    /// line is a good one and not surely the quickest.
    pub(super) fn as_visited_key(self) -> Self {
        Self { coal: 0, last_passenger: 0, ..self }
    }
}
