//! A moment of a race, as the search needs to see it for one car.

use super::par::{Par, best_line};
use super::search::{Budget, Cargo, Errand, RacingLine, Source, search};
use super::terrain::Terrain;
use crate::engine::rules::{Item, Lineup, State, oil_slick};

#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub terrain: &'a Terrain,
    pub lineup: &'a Lineup,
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
            river: self.lineup.rules().riverboat.then(for_boats),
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
            sliding: state.is_sliding(self.lineup, self.car),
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
    pub fn quick_line(self, sources: &[Source], errand: &Errand) -> Option<RacingLine> {
        let budget = &mut Budget::new(Budget::TINY, self.keep_going);
        search(self.terrain, self.lineup.rules(), sources, errand, budget).line()
    }

    pub fn best_line(self, sources: &[Source], errand: &Errand) -> Par {
        best_line(
            self.terrain,
            self.lineup.rules(),
            sources,
            errand,
            &mut Budget::new(Budget::QUICK, self.keep_going),
        )
    }
}
