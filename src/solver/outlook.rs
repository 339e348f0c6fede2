//! A moment of a race, as the search needs to see it for one car.

use super::par::{Par, best_line};
use super::search::{Budget, Cargo, Errand, Line, Source, search};
use super::terrain::Terrain;
use crate::rules::{Contest, Item, State, oil_slick};

#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub terrain: &'a Terrain,
    pub contest: &'a Contest,
    pub car: usize,
    /// Its "no" cancels a search.
    pub keep_going: &'a dyn Fn(u64) -> bool,
}

impl Outlook<'_> {
    /// The oil and the river as they are in `state`, with no other cars.
    pub fn errand(self, state: &State) -> Errand {
        let for_boats =
            || state.tokens.iter().copied().filter(|token| token.kind.is_for_boats()).collect();
        Errand {
            oil: state.oil.iter().copied().map(oil_slick).collect(),
            river: self.contest.rules().riverboat.then(for_boats),
            ..Errand::default()
        }
    }

    /// The car as it is in `state`, which may be a move later than the `errand`.
    pub fn source(self, state: &State, errand: &Errand) -> Source {
        let car = &state.cars[self.car];
        let boarded = errand.river.iter().flatten().position(|token| !state.tokens.contains(token));
        Source {
            at: car.at,
            velocity: car.velocity,
            progress: car.progress,
            sliding: state.is_sliding(self.contest, self.car),
            cargo: Cargo {
                coal: car.kit[Item::Coal] as u8,
                passengers: car.kit[Item::Passenger] as u8,
                boarded: boarded.map_or(0, |index| index as u16 + 1),
                ..Cargo::default()
            },
            rank: 0,
        }
    }

    /// The quickest line, if it takes little finding.
    pub fn quick_line(self, sources: &[Source], errand: &Errand) -> Option<Line> {
        let budget = &mut Budget::new(Budget::GLANCE, self.keep_going);
        search(self.terrain, self.contest.rules(), sources, errand, budget).line()
    }

    pub fn best_line(self, sources: &[Source], errand: &Errand) -> Par {
        best_line(
            self.terrain,
            self.contest.rules(),
            sources,
            errand,
            &mut Budget::new(Budget::BRIEF, self.keep_going),
        )
    }
}
