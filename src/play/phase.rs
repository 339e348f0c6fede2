//! The phases that lead up to a race, and their order.
//!
//! First each car is put on a start place, if the players pick their own. Then each player visits
//! the garage, if there is one. Then they race.

use crate::engine::rules::Lineup;

/// What the players are doing. The race is legal all along: a car that has yet to pick its place
/// is lent one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Placing {
        car: usize,
    },
    Shopping {
        player: usize,
    },
    /// It lasts while the results are shown, too.
    Racing,
}

impl Phase {
    pub(super) fn first(lineup: &Lineup, picks_places: bool) -> Self {
        if picks_places { Self::Placing { car: 0 } } else { Self::shopping_or_racing(lineup, 0) }
    }

    pub(super) fn next(self, lineup: &Lineup) -> Self {
        match self {
            Self::Placing { car } if car + 1 < lineup.car_count() => Self::Placing { car: car + 1 },
            Self::Placing { .. } => Self::shopping_or_racing(lineup, 0),
            Self::Shopping { player } => Self::shopping_or_racing(lineup, player + 1),
            Self::Racing => Self::Racing,
        }
    }

    /// There is none before the first.
    pub(super) fn previous(self, lineup: &Lineup, picks_places: bool) -> Option<Self> {
        let mut previous = None;
        let mut phase = Self::first(lineup, picks_places);
        while phase != self {
            // A file may say that cars are being placed in a game where nobody picks places.
            if phase == Self::Racing {
                return None;
            }
            previous = Some(phase);
            phase = phase.next(lineup);
        }
        previous
    }

    /// The phase once everyone before `player` has shopped.
    fn shopping_or_racing(lineup: &Lineup, player: usize) -> Self {
        if lineup.rules().garage && player < lineup.players().len() {
            Self::Shopping { player }
        } else {
            Self::Racing
        }
    }
}
