//! Places, points and teams.

use std::cmp::Reverse;

use super::{Lineup, State, Status};
use crate::base::geometry::Fraction;
use crate::base::language::Message;

/// A team's result over one race or several.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub name: Message,
    pub players: Vec<usize>,
    /// The points from each race.
    pub points: Vec<u32>,
    /// The places of its cars, the best first.
    pub places: Vec<usize>,
}

impl Standing {
    /// The teams over `races` among the same players, the winner first.
    pub fn table(races: &[(&Lineup, &State)]) -> Vec<Self> {
        let Some(&(lineup, _)) = races.first() else { return Vec::new() };
        let everyone = 0..lineup.players().len();
        let captains = everyone.clone().filter(|&player| lineup.team(player) == player);
        let mut table: Vec<Self> = captains
            .map(|captain| {
                let players = everyone.clone().filter(|&player| lineup.team(player) == captain);
                let captain = &lineup.players()[captain];
                let name = captain.team.as_deref().map_or(captain.title(), Message::name);
                Self::of_team(name, players.collect(), races)
            })
            .collect();
        table.sort_by_cached_key(Self::rank);
        table
    }

    pub fn total(&self) -> u32 {
        self.points.iter().sum()
    }

    pub fn is_level_with(&self, other: &Self) -> bool {
        self.rank() == other.rank()
    }

    /// A tie goes to the best-placed car, and then to the next best.
    fn rank(&self) -> (Reverse<u32>, Vec<usize>) {
        (Reverse(self.total()), self.places.iter().copied().chain([usize::MAX]).collect())
    }

    fn of_team(name: Message, players: Vec<usize>, races: &[(&Lineup, &State)]) -> Self {
        let (mut points, mut places) = (Vec::new(), Vec::new());
        for &(lineup, state) in races {
            points.push(players.iter().map(|&player| state.points(lineup, player)).sum());
            let cars = players.iter().flat_map(|&player| lineup.cars_of(player));
            places.extend(cars.filter_map(|car| state.place(lineup, car)));
        }
        places.sort_unstable();
        Self { name, players, points, places }
    }
}

impl State {
    /// From 1, once the car has finished. In a photo finish it can slip until the round is over.
    pub fn place(&self, lineup: &Lineup, car: usize) -> Option<usize> {
        let arrival = |car: usize| match self.cars[car].status {
            Status::Finished { round, share } if lineup.rules().photo_finish => {
                Some((round, share, car))
            }
            Status::Finished { round, .. } => Some((round, Fraction::START, car)),
            _ => None,
        };
        let own = arrival(car)?;
        Some((0..self.cars.len()).filter_map(arrival).filter(|&other| other <= own).count())
    }

    /// Three, two and one for the first three cars.
    pub fn car_points(&self, lineup: &Lineup, car: usize) -> u32 {
        self.place(lineup, car).map_or(0, |place| 4_u32.saturating_sub(place as u32))
    }

    pub fn points(&self, lineup: &Lineup, player: usize) -> u32 {
        lineup.cars_of(player).map(|car| self.car_points(lineup, car)).sum()
    }

    /// The cars that finished in order, and then the others, the longest-lived first.
    pub fn ranking(&self, lineup: &Lineup) -> Vec<usize> {
        let mut cars: Vec<usize> = (0..self.cars.len()).collect();
        cars.sort_by_key(|&car| {
            (self.place(lineup, car).unwrap_or(usize::MAX), Reverse(self.cars[car].moves))
        });
        cars
    }
}
