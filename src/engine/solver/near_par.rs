//! All the lines that are nearly as quick as par, summed up for each point of the road.
//!
//! The table knows the moves to go after every move, and so how many moves that move loses. Cars
//! are followed from the start in the order of what they have lost so far. So the first car to pass
//! a point is on the quickest line through it, and the work can stop at any loss.

use std::collections::HashSet;

use super::conditions::Conditions;
use super::par::start_places;
use super::search::StartState;
use super::table::MovesToGo;
use super::terrain::Terrain;
use crate::base::geometry::{GridPoint, Segment};
use crate::engine::rules::Rules;

/// About a second's work. A track of one page has far fewer cars near par.
const MAX_CARS_FOLLOWED: usize = 400_000;
/// Lines count as near par if they lose this many moves, and a quarter of par besides.
const SLACK: u32 = 6;

/// What the lines through one point have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    /// How many moves over par the quickest of them takes.
    pub moves_lost: u32,
    /// Of the fastest move that touches the point.
    pub top_speed: u32,
}

pub struct NearPar {
    far_corner: GridPoint,
    /// For each point of the sheet, row by row.
    passages: Vec<Option<Passage>>,
}

impl NearPar {
    /// There are none without a table, if no car can finish, or if the work is cancelled.
    pub fn new(terrain: &Terrain, rules: &Rules, keep_going: &dyn Fn(u64) -> bool) -> Option<Self> {
        let table = terrain.table(rules, keep_going)?;
        let conditions = Conditions::alone(terrain, rules);
        let far_corner = terrain.grid().far_corner;
        let point_count = ((far_corner.x + 1) * (far_corner.y + 1)) as usize;
        let mut lines = Self { far_corner, passages: vec![None; point_count] };

        let mut by_loss = starts_by_loss(terrain, &table)?;
        let mut followed = HashSet::new();
        for loss in 0..by_loss.len() {
            while let Some((car, moves_to_go)) = by_loss[loss].pop() {
                if !followed.insert(car) {
                    continue;
                }
                lines.note(conditions, &car, loss as u32);
                if moves_to_go == 0 {
                    continue;
                }
                for next in conditions.moves(&car, false) {
                    let Some(left) = table.get(terrain, &next) else { continue };
                    let lost_now = (left + 1).saturating_sub(moves_to_go) as usize;
                    if let Some(cars) = by_loss.get_mut(loss + lost_now) {
                        cars.push((next, left));
                    }
                }
                if !keep_going(followed.len() as u64) {
                    return None;
                }
                if followed.len() >= MAX_CARS_FOLLOWED {
                    return Some(lines);
                }
            }
        }
        Some(lines)
    }

    /// It is `None` for a point that no line near par touches.
    pub fn at(&self, point: GridPoint) -> Option<Passage> {
        self.passages[self.index(point)?]
    }

    pub fn points(&self) -> impl Iterator<Item = (GridPoint, Passage)> {
        let columns = self.far_corner.x + 1;
        let numbered = (0..).zip(&self.passages);
        numbered.filter_map(move |(index, &passage)| {
            Some((GridPoint::new(index % columns, index / columns), passage?))
        })
    }

    /// Notes the move by which `car` has come to where it is.
    fn note(&mut self, conditions: Conditions, car: &StartState, moves_lost: u32) {
        let from = car.at + -car.velocity;
        let finish = conditions.terrain.course().finish().filter(|_| conditions.has_finished(car));
        for offset in car.velocity.stops() {
            let point = from + offset;
            // The last move ends at the finish, and may be aimed beyond a wall.
            if finish.is_some_and(|gate| gate.first_touch(Segment::new(from, point)).is_some()) {
                continue;
            }
            let Some(index) = self.index(point) else { continue };
            let passage = self.passages[index].get_or_insert(Passage { moves_lost, top_speed: 0 });
            passage.top_speed = passage.top_speed.max(car.velocity.speed());
        }
    }

    fn index(&self, GridPoint { x, y }: GridPoint) -> Option<usize> {
        let is_on_sheet =
            (0..=self.far_corner.x).contains(&x) && (0..=self.far_corner.y).contains(&y);
        is_on_sheet.then(|| (y * (self.far_corner.x + 1) + x) as usize)
    }
}

/// A list of cars, with their moves to go, for each loss that is near par.
fn starts_by_loss(terrain: &Terrain, table: &MovesToGo) -> Option<Vec<Vec<(StartState, u32)>>> {
    let with_moves_to_go = |car: StartState| Some((car, table.get(terrain, &car)?));
    let starts: Vec<_> = start_places(terrain).into_iter().filter_map(with_moves_to_go).collect();
    let par = starts.iter().map(|&(_, moves_to_go)| moves_to_go).min()?;
    let mut by_loss = vec![Vec::new(); (SLACK + par / 4 + 1) as usize];
    for (car, moves_to_go) in starts {
        if let Some(cars) = by_loss.get_mut((moves_to_go - par) as usize) {
            cars.push((car, moves_to_go));
        }
    }
    Some(by_loss)
}
