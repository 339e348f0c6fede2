//! Start places that make up for the order of turns.
//!
//! Every car gets a place with the same par, so that nobody needs a move more. Where a track has too
//! few of those, the later seats get the quicker ones.
//!
//! That is not enough. The quickest lines soon run together, and there whoever moves first mostly
//! takes the point that the next car needs. Which car gets through depends on the places, and only
//! driving shows how. So one seat is drawn by lot, the later ones the more often, and experts rehearse
//! the opening on one grid after another until that seat comes out of it ahead. If it never does,
//! the grid is one on which as late a seat as possible does, or else the first by as little.

use std::cell::Cell;
use std::cmp::Reverse;
use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

use super::coach::moves_to_finish;
use super::drivers::ComputerDriver;
use super::par::start_places;
use super::terrain::Terrain;
use crate::base::geometry::{GridPoint, Point};
use crate::engine::rules::{CarEntry, Driver, Lineup, Pencil, Player, Race, Rules, Status};

/// How often the table of moves to go may report its progress, which is a measure of its work.
/// Whoever starts the race is waiting. A track of one page takes a few hundred reports.
const MAX_TABLE_REPORTS: u32 = 20_000;
const REHEARSED_ROUNDS: u32 = 14;
/// How many cars are driven in all the rehearsals together.
const MAX_REHEARSED_CARS: usize = 40;

#[derive(Clone, Copy)]
struct Place {
    at: GridPoint,
    par: u32,
}

/// A place for each car of the `lineup`, in turn order. There are none if the course is too large to
/// find out quickly, or has too few places from which it can be finished.
pub fn fair_grid(terrain: &Terrain, lineup: &Lineup, seed: u64) -> Option<Vec<GridPoint>> {
    let cars = lineup.car_count();
    let mut places = places_with_par(terrain, lineup.rules())?;
    let mut random = Pcg32::seed_from_u64(seed);
    let favoured = draw_seat(cars, seed, places.first()?.par);

    // Each with the moves that the cars need on it.
    let mut tried: Vec<(Vec<GridPoint>, Vec<Option<u32>>)> = Vec::new();
    for _ in 0..MAX_REHEARSED_CARS / cars {
        let grid = closest_grid(&mut places, cars, &mut random)?;
        if tried.iter().any(|(earlier, _)| *earlier == grid) {
            continue;
        }
        let moves = rehearse(terrain, lineup.rules(), &grid)?;
        if is_open(terrain, &grid) && lead(&moves, favoured) > Some(0) {
            return Some(grid);
        }
        tried.push((grid, moves));
    }
    let leader = |moves: &[Option<u32>]| (1..cars).find(|&seat| lead(moves, seat) > Some(0));
    let best = tried.into_iter().max_by_key(|(grid, moves)| {
        (is_open(terrain, grid), leader(moves), Reverse(lead(moves, 0)))
    });
    best.map(|(grid, _)| grid)
}

/// Whether each car can drive straight off. One that would run into a car which has yet to move is
/// held back too, but that feels like a trap.
fn is_open(terrain: &Terrain, grid: &[GridPoint]) -> bool {
    let Some(line) = terrain.course().track().start.line else { return true };
    let is_just_ahead = |car: GridPoint, other: GridPoint| {
        let step = Point::from(other) - Point::from(car);
        (other - car).speed() == 1 && step.dot(line.forwards()) > step.cross(line.forwards()).abs()
    };
    let is_blocked = |car: usize| grid[car + 1..].iter().any(|&it| is_just_ahead(grid[car], it));
    !(0..grid.len()).any(is_blocked)
}

/// The seats have 1, 2, 5, 10 and so on of the lots, as it is that much harder to find a grid that
/// suits a later one. Seeds in a row draw the lots in turn, and each track begins by its `par`.
fn draw_seat(cars: usize, seed: u64, par: u32) -> usize {
    let lots: Vec<usize> = (0..cars).flat_map(|seat| vec![seat; seat * seat + 1]).collect();
    lots[(seed.wrapping_add(par.into()) % lots.len() as u64) as usize]
}

/// The places from which the course can be finished.
fn places_with_par(terrain: &Terrain, rules: &Rules) -> Option<Vec<Place>> {
    let reports = Cell::new(0);
    let keep_going = |_| {
        reports.set(reports.get() + 1);
        reports.get() <= MAX_TABLE_REPORTS
    };
    let table = terrain.table(rules, &keep_going)?;
    let starts = start_places(terrain).into_iter();
    Some(
        starts
            .filter_map(|car| Some(Place { at: car.at, par: table.get(terrain, &car)? }))
            .collect(),
    )
}

/// One of the grids whose pars differ least, with the quickest places last.
fn closest_grid(places: &mut [Place], cars: usize, random: &mut Pcg32) -> Option<Vec<GridPoint>> {
    places.shuffle(random);
    places.sort_by_key(|place| Reverse(place.par));
    let spread = |grid: &[Place]| grid[0].par - grid[cars - 1].par;
    let least = places.windows(cars).map(spread).min()?;
    let closest: Vec<&[Place]> =
        places.windows(cars).filter(|grid| spread(grid) == least).collect();
    Some(closest.choose(random)?.iter().map(|place| place.at).collect())
}

/// By how many `moves` a seat is ahead of its best rival. It is `None` if that car cannot finish.
fn lead(moves: &[Option<u32>], seat: usize) -> Option<i64> {
    let rivals = (0..moves.len()).filter(|&rival| rival != seat);
    let best_rival = rivals.filter_map(|rival| moves[rival]).min();
    Some(i64::from(best_rival.unwrap_or(u32::MAX)) - i64::from(moves[seat]?))
}

/// The moves that each car will have needed at best, once experts have driven the opening from the
/// `grid`.
fn rehearse(terrain: &Terrain, rules: &Rules, grid: &[GridPoint]) -> Option<Vec<Option<u32>>> {
    // Without equipment and tokens, a decision takes a tenth of the time.
    let Rules { steering, laps, slicks, .. } = *rules;
    let bare = Rules { steering, laps, slicks, tokens: false, ..Rules::default() };
    let expert = |(&start, pencil)| Player {
        driver: Driver::EXPERT,
        cars: vec![CarEntry { start, ..CarEntry::default() }],
        ..Player::new(pencil)
    };
    let experts = grid.iter().zip(Pencil::ALL).map(expert).collect();
    let mut race = Race::new(Lineup::new(Arc::clone(terrain.course()), bare, experts).ok()?);

    let keep_going = &|_| true;
    let driver = ComputerDriver {
        terrain,
        driver: Driver::EXPERT,
        has_next_race: false,
        seed: 0,
        keep_going,
    };
    while !race.is_over() && race.state().round <= REHEARSED_ROUNDS {
        race.play(driver.act(&race)?).ok()?;
    }

    let moves = |car: usize| match race.state().cars[car].status {
        Status::Wrecked | Status::Retired => None,
        _ => Some(race.state().cars[car].moves + moves_to_finish(terrain, &race, car, keep_going)?),
    };
    Some((0..grid.len()).map(moves).collect())
}
