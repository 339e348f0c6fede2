//! From the cars after some number of moves to those after one more.

use std::cmp::Reverse;

use super::atlas::{Atlas, Sheaf, ending_on};
use super::errand::Cost;
use super::level::{Arrival, Level, Pack};
use super::{Cargo, Search, wrong_way};
use crate::base::geometry::{GridPoint, Segment, Vector};
use crate::engine::rules::Progress;
use crate::engine::solver::terrain::{Points, Tile};

/// A move of one car.
#[derive(Clone, Copy)]
pub struct Move {
    /// With the move paid for.
    pub pack: Pack,
    pub from: GridPoint,
    pub step: Vector,
}

/// The moves that a pack is about to make, gathered by sheaf.
#[derive(Default)]
pub struct Plans {
    points: Vec<Points>,
    /// The first `count` are the sheaves that have any.
    sheaves: Vec<u32>,
    count: usize,
}

impl Plans {
    /// Adds those of `points` that are not yet `tried`.
    #[inline]
    pub fn add(&mut self, sheaf: usize, points: Points, tried: &mut Vec<Points>) {
        if sheaf >= tried.len() {
            self.make_room(sheaf, tried);
        }
        let (fresh, planned) = (points & !tried[sheaf], self.points[sheaf]);
        tried[sheaf] |= points;
        self.points[sheaf] |= fresh;
        // Written in any case and counted only if it is new, as a branch would often be mispredicted.
        self.sheaves[self.count] = sheaf as u32;
        self.count += usize::from(planned.is_empty() & !fresh.is_empty());
    }

    #[cold]
    fn make_room(&mut self, sheaf: usize, tried: &mut Vec<Points>) {
        let room = (sheaf + 1).next_multiple_of(256);
        tried.resize(room, Points::NONE);
        if room > self.points.len() {
            self.points.resize(room, Points::NONE);
            self.sheaves.resize(room + 1, 0);
        }
    }
}

impl Search<'_> {
    /// Makes every new move of the `cars` of a `pack`, until one finishes.
    pub(super) fn drive_on(
        &mut self,
        pack: Pack,
        cars: &[&[Arrival]],
        next: &mut Level,
    ) -> Option<Move> {
        let (errand, steering) = (self.errand, self.rules.steering);
        let crowded = if self.trail.is_empty() { &errand.crowded[..] } else { &[] };
        for (cost, left) in pack.cargo.0.payments() {
            let paid = Pack { cargo: Reverse(left), ..pack };
            let size = |&change: &Vector| steering.size(change).max(1);
            let changes: Vec<Vector> =
                Vector::within(2).filter(|change| size(change) == cost.size()).collect();
            let is_unchecked = cost == Cost::default() && !errand.limits_changes();
            self.plan(paid, |plan| {
                for arrival in cars.iter().copied().flatten() {
                    let (tile, old) = (arrival.tile, arrival.velocity());
                    for new in changes.iter().map(|&change| old + change) {
                        if (is_unchecked && !arrival.sliding)
                            || errand.cost(steering, old, new, arrival.sliding) == Some(cost)
                        {
                            plan.add(tile, new, arrival.points & !ending_on(crowded, tile, new));
                        }
                    }
                }
            });
            if let Some(winner) = self.carry_out(paid, next) {
                return Some(winner);
            }
        }
        None
    }

    /// Lets `gather` name moves of a `pack`. Those that cars of its stage have tried are left out.
    pub(super) fn plan(&mut self, pack: Pack, gather: impl FnOnce(&mut Planner)) {
        let stage = (pack.progress, Cargo { coal: 0, boarded: 0, ..pack.cargo.0 });
        let tried = self.tried.entry(stage).or_default();
        let before = tried.len();
        gather(&mut Planner { atlas: &mut self.atlas, plans: &mut self.plans, tried });
        self.memory += (tried.len() - before) * size_of::<Points>();
    }

    /// Makes the moves that are planned for a `pack`, until one finishes.
    pub(super) fn carry_out(&mut self, pack: Pack, next: &mut Level) -> Option<Move> {
        let mut arrivals = Vec::with_capacity(2 * self.plans.count);
        for index in 0..std::mem::take(&mut self.plans.count) {
            let number = self.plans.sheaves[index];
            let points = std::mem::take(&mut self.plans.points[number as usize]);
            let sheaf = self.atlas.sheaf(number as usize);
            self.states += u64::from((points & (sheaf.plain | sheaf.eventful)).count());
            sheaf.land(points & sheaf.plain, &mut arrivals);
            for from in sheaf.tile.each(points & sheaf.eventful) {
                let (only, own) = (sheaf.tile.only(from), Move { pack, from, step: sheaf.step });
                match self.meet(own, !(only & sheaf.walled).is_empty()) {
                    Some(after) if after.progress.laps == self.rules.laps => return Some(own),
                    Some(after) if after == pack => sheaf.land(only, &mut arrivals),
                    Some(after) => sheaf.land(only, next.entry((after, Some(pack))).or_default()),
                    None => {}
                }
            }
        }
        if !arrivals.is_empty() {
            arrivals.shrink_to_fit();
            next.entry((pack, Some(pack)))
                .and_modify(|all| all.append(&mut arrivals))
                .or_insert(arrivals);
        }
        None
    }

    /// The pack of a car after a move that meets gates or cargo, if it is worth following.
    fn meet(&self, Move { pack, from, step }: Move, is_walled: bool) -> Option<Pack> {
        let (course, path, cargo) =
            (self.terrain.course(), Segment::new(from, from + step), pack.cargo.0);
        let laps = self.rules.laps;
        let wall = is_walled.then(|| course.first_wall(path)).flatten();
        let progress = pack.progress.after(course, laps, self.errand.may_finish(cargo), path, wall);
        (progress.laps == laps || (!is_walled && self.is_sensible(progress))).then(|| Pack {
            progress,
            cargo: Reverse(self.errand.load(cargo, from, step)),
            ..pack
        })
    }

    /// Circling the finish line could go on for ever. Two spare turns either way, and one for each
    /// checkpoint, are more than a quickest line takes.
    fn is_sensible(&self, progress: Progress) -> bool {
        let spare = 2 + self.terrain.course().track().checkpoints.len() as i32;
        (-spare..=self.rules.laps as i32 + spare).contains(&progress.crossings)
            && !(self.wrong_way_dropped && wrong_way::is_wrong_way(progress))
    }
}

pub struct Planner<'a, 'search> {
    atlas: &'a mut Atlas<'search>,
    plans: &'a mut Plans,
    tried: &'a mut Vec<Points>,
}

impl Planner<'_, '_> {
    #[inline]
    pub fn add(&mut self, tile: Tile, step: Vector, points: Points) {
        if let Some(sheaf) = self.atlas.number(tile, step) {
            self.plans.add(sheaf, points, self.tried);
        }
    }
}

impl Sheaf {
    /// Notes where the cars on `points` arrive.
    #[inline]
    fn land(&self, points: Points, arrivals: &mut Vec<Arrival>) {
        for (points, sliding) in [(points & !self.slippery, false), (points & self.slippery, true)]
        {
            if !points.is_empty() {
                let landed = self.tile.carry(points, self.step).into_iter();
                arrivals.extend(
                    landed
                        .filter(|(_, points)| !points.is_empty())
                        .map(|(tile, points)| Arrival::new(tile, points, self.step, sliding)),
                );
            }
        }
    }
}
