//! Places, points and teams.
//!
//! The first three cars to finish score 3, 2 and 1 points for their team, and a player without a team is
//! a team of one. Nothing is stored: places and points are read from a [`State`] when they are wanted.

use std::cmp::Reverse;

use super::{Lineup, State, Status};
use crate::base::geometry::Fraction;
use crate::base::language::Message;

/// The points for first place, second place and so on.
const POINTS: [u32; 3] = [3, 2, 1];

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
    /// The teams over `races` among the same players, the winner first. Players are numbered as in
    /// the last race.
    pub fn table(races: &[(&Lineup, &State)]) -> Vec<Self> {
        let Some(&(lineup, _)) = races.last() else { return Vec::new() };
        let mut table = Vec::new();
        for (number, player) in lineup.players().iter().enumerate() {
            // Each team is entered once, for its first player.
            if lineup.team(number) != number {
                continue;
            }
            let name = match &player.team {
                Some(team) => Message::name(team),
                None => player.title(),
            };
            let members = (0..lineup.players().len()).filter(|&other| lineup.team(other) == number);
            table.push(Self::of_team(name, members.collect(), lineup, races));
        }
        table.sort_by_cached_key(Self::rank);
        table
    }

    pub fn total(&self) -> u32 {
        self.points.iter().sum()
    }

    pub fn is_level_with(&self, other: &Self) -> bool {
        self.rank() == other.rank()
    }

    /// The lower is the better. A tie goes to the best-placed car, and then to the next best.
    fn rank(&self) -> (Reverse<u32>, Vec<usize>) {
        let mut places = self.places.clone();
        // A team with no further car at the finish must lose to one that has any.
        places.push(usize::MAX);
        (Reverse(self.total()), places)
    }

    fn of_team(
        name: Message,
        players: Vec<usize>,
        latest: &Lineup,
        races: &[(&Lineup, &State)],
    ) -> Self {
        let mut points = Vec::new();
        let mut places = Vec::new();
        for (races_ago, &(lineup, state)) in races.iter().rev().enumerate().rev() {
            let seats = players.iter().map(|&player| latest.earlier_seat(player, races_ago));
            points.push(seats.clone().map(|seat| state.points(lineup, seat)).sum());
            let cars = seats.flat_map(|seat| lineup.cars_of(seat));
            places.extend(cars.filter_map(|car| state.place(lineup, car)));
        }
        places.sort_unstable();
        Self { name, players, points, places }
    }
}

impl State {
    /// From 1, once the car has finished. In a photo finish it can slip until the round is over.
    pub fn place(&self, lineup: &Lineup, car: usize) -> Option<usize> {
        // Cars are ranked by round, then in a photo finish by their share, and then by turn order.
        let arrival = |car: usize| {
            let Status::Finished { round, share } = self.cars[car].status else { return None };
            let share = if lineup.rules().photo_finish { share } else { Fraction::START };
            Some((round, share, car))
        };
        let own = arrival(car)?;
        let ahead = (0..self.cars.len()).filter_map(arrival).filter(|&other| other < own);
        Some(ahead.count() + 1)
    }

    pub fn car_points(&self, lineup: &Lineup, car: usize) -> u32 {
        match self.place(lineup, car) {
            Some(place) if place <= POINTS.len() => POINTS[place - 1],
            _ => 0,
        }
    }

    pub fn points(&self, lineup: &Lineup, player: usize) -> u32 {
        lineup.cars_of(player).map(|car| self.car_points(lineup, car)).sum()
    }

    /// The cars that finished in order, and then the others, those with the most moves first.
    pub fn ranking(&self, lineup: &Lineup) -> Vec<usize> {
        let mut cars: Vec<usize> = (0..self.cars.len()).collect();
        cars.sort_by_key(|&car| {
            let place = self.place(lineup, car).unwrap_or(usize::MAX);
            (place, Reverse(self.cars[car].moves))
        });
        cars
    }
}
