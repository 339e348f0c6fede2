//! A breadth-first search over the moves of one car.
//!
//! Whether a move is safe, and what it passes, does not depend on how the car came to make it. So
//! the search marks moves, not arrivals, and judges each move once. It never handles one car where
//! it can handle a word of them: all that have one velocity on one tile of the sheet.

mod atlas;
mod budget;
mod driving;
mod errand;
mod level;
mod wrong_way;

use std::cmp::Reverse;
use std::collections::BTreeMap;

pub use budget::Budget;
pub use errand::{Cargo, Errand};

use self::atlas::Atlas;
use self::driving::{Move, Plans};
use self::level::{Arrival, Level, Pack};
use super::terrain::{Points, Terrain};
use crate::base::geometry::{GridPoint, Vector};
use crate::engine::rules::{Item, Kit, Progress, Rules};

/// What a list of arrivals takes besides them, more or less.
const GROUP_BYTES: usize = 160;

/// A car as the search finds it at the outset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub at: GridPoint,
    pub velocity: Vector,
    pub progress: Progress,
    pub sliding: bool,
    pub cargo: Cargo,
    /// The lower is preferred. Sources of one rank are less work.
    pub rank: u16,
}

impl Source {
    /// With as many of the turbos and super brakes in `kit` as a search can plan for in good time.
    pub fn with_boosts(self, kit: &Kit) -> Self {
        let (turbos, brakes) = (kit[Item::Turbo].min(2) as u8, kit[Item::Brake].min(1) as u8);
        Self { cargo: Cargo { turbos, brakes, ..self.cargo }, ..self }
    }

    fn pack(&self) -> Pack {
        Pack { rank: self.rank, progress: self.progress, cargo: Reverse(self.cargo) }
    }

    /// The speed that it has or can gain without room for it.
    fn head_start(&self) -> i32 {
        self.velocity.speed() as i32 + i32::from(self.cargo.turbos)
    }
}

/// A way to the finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RacingLine {
    /// Which of the sources it begins with. Of equally quick ones, one of the lowest rank.
    pub source: usize,
    pub start: GridPoint,
    pub velocity: Vector,
    pub changes: Vec<Vector>,
}

impl RacingLine {
    /// Where the car stands at first, and after each move.
    pub fn points(&self) -> Vec<GridPoint> {
        let later =
            self.changes.iter().scan((self.start, self.velocity), |(at, velocity), &change| {
                *velocity = *velocity + change;
                *at = *at + *velocity;
                Some(*at)
            });
        [self.start].into_iter().chain(later).collect()
    }
}

/// As far as any car gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stuck {
    pub at: Option<GridPoint>,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchResult {
    Found(RacingLine),
    Impossible(Stuck),
    OutOfBudget,
}

impl SearchResult {
    pub fn line(self) -> Option<RacingLine> {
        if let Self::Found(line) = self { Some(line) } else { None }
    }
}

struct Search<'a> {
    terrain: &'a Terrain,
    rules: &'a Rules,
    errand: &'a Errand,
    atlas: Atlas<'a>,
    /// For each stage of the race and each sheaf, the moves that have been made.
    tried: BTreeMap<(Progress, Cargo), Vec<Points>>,
    plans: Plans,
    /// The levels before the one that is moving.
    trail: Vec<Level>,
    /// The states that are not yet taken from the budget.
    states: u64,
    /// The bytes in `tried` and `trail`.
    memory: usize,
    /// The furthest that a car has come to rest so far.
    furthest: Stuck,
    /// For each tile, the points on which a car has stood still.
    rested: Vec<Points>,
    wrong_way_dropped: bool,
}

/// The quickest line from any of `sources`.
pub fn search(
    terrain: &Terrain,
    rules: &Rules,
    sources: &[Source],
    errand: &Errand,
    budget: &mut Budget,
) -> SearchResult {
    if sources.iter().all(|source| errand.is_hopeless(source.cargo)) {
        return SearchResult::Impossible(Stuck::default());
    }
    let track = terrain.course().track();
    let may_drop_wrong_way = track.is_circuit()
        && track.checkpoints.is_empty()
        && !errand.limits_changes()
        && errand.parked.is_empty()
        && sources.iter().all(|source| source.cargo == Cargo::default());
    let mut run =
        |dropping| Search::new(terrain, rules, sources, errand).run(sources, dropping, budget);
    run(may_drop_wrong_way).or_else(|| run(false)).unwrap_or(SearchResult::OutOfBudget)
}

impl<'a> Search<'a> {
    fn new(terrain: &'a Terrain, rules: &'a Rules, sources: &[Source], errand: &'a Errand) -> Self {
        Self {
            terrain,
            rules,
            errand,
            atlas: Atlas::new(terrain, rules, errand, sources),
            tried: BTreeMap::new(),
            plans: Plans::default(),
            trail: Vec::new(),
            states: 0,
            memory: 0,
            furthest: Stuck::default(),
            rested: vec![Points::NONE; terrain.tiling().count()],
            wrong_way_dropped: false,
        }
    }

    /// There is no outcome if dropping the cars that go the wrong way has left it in doubt.
    fn run(
        mut self,
        sources: &[Source],
        may_drop_wrong_way: bool,
        budget: &mut Budget,
    ) -> Option<SearchResult> {
        let mut level = Level::new();
        for source in sources {
            let arrival = Arrival::alone(source.at, source.velocity, source.sliding);
            level.entry((source.pack(), None)).or_default().push(arrival);
        }
        while !level.is_empty() {
            let mut next = Level::new();
            let groups: Vec<(Pack, &[Arrival])> =
                level.iter().map(|(&(pack, _), cars)| (pack, &cars[..])).collect();
            for groups in groups.chunk_by(|a, b| a.0 == b.0) {
                let (pack, cars) =
                    (groups[0].0, groups.iter().map(|&(_, cars)| cars).collect::<Vec<_>>());
                for &cars in &cars {
                    self.note_rest(pack.progress, cars);
                    self.memory += size_of_val(cars) + GROUP_BYTES;
                }
                if let Some(last) = self.drive_on(pack, &cars, &mut next) {
                    self.trail.push(level);
                    return self.line(last, sources).map(SearchResult::Found);
                }
                if !budget
                    .spend(std::mem::take(&mut self.states), self.memory + self.atlas.memory())
                {
                    return Some(SearchResult::OutOfBudget);
                }
            }
            if may_drop_wrong_way && self.trail.len() == self.patience() {
                self.drop_wrong_way(&mut next);
            }
            if self.errand.greedy {
                next.retain(|(pack, _), _| pack.progress.includes(self.furthest.progress));
            }
            self.trail.push(std::mem::replace(&mut level, next));
        }
        Some(SearchResult::Impossible(self.furthest))
    }

    fn note_rest(&mut self, progress: Progress, cars: &[Arrival]) {
        let rank = |progress: Progress| {
            let crossings = progress.crossings.min(progress.laps as i32);
            (progress.laps, progress.checkpoints.count_ones(), crossings)
        };
        for cars in cars.iter().filter(|cars| cars.velocity() == Vector::ZERO) {
            if rank(progress) > rank(self.furthest.progress)
                && progress.includes(self.furthest.progress)
            {
                self.furthest.progress = progress;
            }
            // The search spreads evenly, so the last new point is the furthest along the road.
            if !wrong_way::is_wrong_way(progress) {
                let rested = &mut self.rested[self.terrain.tiling().index(cars.tile)];
                self.furthest.at =
                    cars.tile.each(cars.points & !*rested).last().or(self.furthest.at);
                *rested |= cars.points;
            }
        }
    }

    /// The line that ends with the `last` move, unless it begins with a supposed car.
    fn line(&self, mut last: Move, sources: &[Source]) -> Option<RacingLine> {
        let mut changes = Vec::new();
        for level in self.trail.iter().rev() {
            let Move { pack: paid, from, step } = last;
            let (&(pack, before), velocity) = level.iter().find_map(|(packs, cars)| {
                let (cost, _) = packs
                    .0
                    .cargo
                    .0
                    .payments()
                    .find(|&(_, left)| Pack { cargo: Reverse(left), ..packs.0 } == paid)?;
                let leads_on = |cars: &&Arrival| {
                    cars.holds(from)
                        && self.errand.cost(
                            self.rules.steering,
                            cars.velocity(),
                            step,
                            cars.sliding,
                        ) == Some(cost)
                };
                Some((packs, cars.iter().find(leads_on)?.velocity()))
            })?;
            changes.push(step - velocity);
            let Some(before) = before else {
                changes.reverse();
                let is_it = |source: &Source| {
                    (source.at, source.velocity, source.pack()) == (from, velocity, pack)
                };
                return Some(RacingLine {
                    source: sources.iter().position(is_it)?,
                    start: from,
                    velocity,
                    changes,
                });
            };
            last = Move { pack: before, from: from + -velocity, step: velocity };
        }
        None
    }
}
