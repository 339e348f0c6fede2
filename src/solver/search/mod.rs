//! A breadth-first search over the moves of one car, with free changes only.
//!
//! Whether a move is safe, and what it passes, does not depend on how the car came to make it. So
//! the search marks moves, not arrivals, and judges each move once.

mod budget;
mod errand;
mod level;
mod stages;
mod wrong_way;

pub use budget::Budget;
pub use errand::{Cargo, Errand};

use self::level::{BATCH, Workbench};
use self::stages::Stages;
use super::terrain::{Terrain, Touched};
use crate::geometry::{GridPoint, Vector};
use crate::rules::{Progress, Rules};

/// A car as the search finds it at the outset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub at: GridPoint,
    pub velocity: Vector,
    pub progress: Progress,
    pub sliding: bool,
    pub cargo: Cargo,
}

/// A way to the finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Which of the sources it begins with. Of equally quick ones, the earliest.
    pub source: usize,
    pub start: GridPoint,
    pub velocity: Vector,
    pub changes: Vec<Vector>,
}

impl Line {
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
pub enum Outcome {
    Found(Line),
    Impossible(Stuck),
    OutOfBudget,
}

impl Outcome {
    pub fn line(self) -> Option<Line> {
        if let Self::Found(line) = self { Some(line) } else { None }
    }
}

/// A car after a move. It is kept small, as the search's time goes into moving these about.
#[derive(Clone, Copy)]
struct Arrival {
    at: [i16; 2],
    velocity: [i16; 2],
    stage: u32,
    /// Its place in the trail.
    step: u32,
    sliding: bool,
    cargo: Cargo,
}

impl Arrival {
    fn new(at: GridPoint, velocity: Vector, stage: u32, step: u32) -> Self {
        let (at, velocity) = ([at.x as i16, at.y as i16], [velocity.x as i16, velocity.y as i16]);
        Self { at, velocity, stage, step, sliding: false, cargo: Cargo::default() }
    }

    fn at(&self) -> GridPoint {
        GridPoint::new(self.at[0].into(), self.at[1].into())
    }

    fn velocity(&self) -> Vector {
        Vector::new(self.velocity[0].into(), self.velocity[1].into())
    }
}

/// The nine changes, row by row. A set of them is a bit for each.
const CHANGES: [Vector; 9] = {
    let mut changes = [Vector::ZERO; 9];
    let mut index = 0;
    while index < 9 {
        changes[index] = Vector::new(index as i32 % 3 - 1, index as i32 / 3 - 1);
        index += 1;
    }
    changes
};
const NO_CHANGE: u32 = 1 << 4;
/// A step of the trail is the step before it, above these bits, and its change.
const CHANGE_BITS: u32 = 4;

struct Search<'a> {
    terrain: &'a Terrain,
    rules: &'a Rules,
    errand: &'a Errand,
    free_changes: u32,
    stages: Stages,
    /// What some moves touch, by a hash of the move.
    verdicts: Vec<Option<(u64, Touched)>>,
    /// How each arrival was reached. The sources come first, and then one step for all supposed cars.
    trail: Vec<u32>,
    /// The furthest that a car has come to rest so far.
    furthest: Stuck,
    /// For each point, whether a car has stood still on it.
    rested: Vec<bool>,
    wrong_way_dropped: bool,
}

/// The quickest line from any of `sources`.
pub fn search(
    terrain: &Terrain,
    rules: &Rules,
    sources: &[Source],
    errand: &Errand,
    budget: &mut Budget,
) -> Outcome {
    if sources.iter().all(|source| errand.is_hopeless(source.cargo)) {
        return Outcome::Impossible(Stuck::default());
    }
    let may_drop_wrong_way = terrain.course().track().is_circuit()
        && terrain.course().track().checkpoints.is_empty()
        && !errand.restricts(1);
    match run(terrain, rules, sources, errand, may_drop_wrong_way, budget) {
        Some(outcome) => outcome,
        None => run(terrain, rules, sources, errand, false, budget).unwrap_or(Outcome::OutOfBudget),
    }
}

/// There is no outcome if dropping the cars that go the wrong way has left it in doubt.
fn run(
    terrain: &Terrain,
    rules: &Rules,
    sources: &[Source],
    errand: &Errand,
    may_drop_wrong_way: bool,
    budget: &mut Budget,
) -> Option<Outcome> {
    let free_changes = (0..9)
        .filter(|&index| rules.steering.size(CHANGES[index]) <= 1)
        .map(|index| 1 << index)
        .sum();
    let verdicts =
        vec![None; if terrain.course().track().checkpoints.len() > 1 { 1 << 16 } else { 0 }];
    let stages = Stages::new(terrain, sources, errand.top_speed);
    let mut search = Search {
        terrain,
        rules,
        errand,
        free_changes,
        stages,
        verdicts,
        trail: vec![0; sources.len() + 1],
        furthest: Stuck::default(),
        rested: vec![false; terrain.point_count()],
        wrong_way_dropped: false,
    };
    let arrive = |(source, step): (&Source, u32)| {
        let stage = search.stages.number(source.progress, source.cargo.passengers);
        Arrival {
            sliding: source.sliding,
            cargo: source.cargo,
            ..Arrival::new(source.at, source.velocity, stage, step)
        }
    };
    let mut level: Vec<Arrival> = sources.iter().zip(0..).map(arrive).collect();
    let mut next = Vec::new();
    let mut bench = Workbench::default();
    for depth in 0.. {
        for batch in level.chunks(BATCH) {
            let before = next.len();
            if search.drive_on(batch, depth, &mut bench, &mut next) {
                return search.line(sources).map(Outcome::Found);
            }
            let memory = search.stages.memory()
                + size_of_val(&search.trail[..])
                + size_of_val(&level[..])
                + size_of_val(&next[..]);
            if !budget.spend(next.len() - before, memory) {
                return Some(Outcome::OutOfBudget);
            }
        }
        if may_drop_wrong_way && depth == search.patience() {
            search.drop_wrong_way(sources.len() as u32, &mut bench, &mut next);
        }
        if errand.greedy {
            next.retain(|arrival| {
                search.stages.progress(arrival.stage).includes(search.furthest.progress)
            });
        }
        if next.is_empty() {
            break;
        }
        std::mem::swap(&mut level, &mut next);
        next.clear();
    }
    Some(Outcome::Impossible(search.furthest))
}

impl Search<'_> {
    fn note_rest(&mut self, at: GridPoint, progress: Progress) {
        let rank = |progress: Progress| {
            (
                progress.laps,
                progress.checkpoints.count_ones(),
                progress.crossings.min(progress.laps as i32),
            )
        };
        if rank(progress) > rank(self.furthest.progress)
            && progress.includes(self.furthest.progress)
        {
            self.furthest.progress = progress;
        }
        // The search spreads evenly, so the last new point is the furthest along the road.
        if !wrong_way::is_wrong_way(progress)
            && !std::mem::replace(&mut self.rested[self.terrain.index(at)], true)
        {
            self.furthest.at = Some(at);
        }
    }

    /// The line that ends with the trail's last step, unless it begins with a supposed car.
    fn line(&self, sources: &[Source]) -> Option<Line> {
        let (mut step, mut changes) = (self.trail.len() - 1, Vec::new());
        while step > sources.len() {
            changes.push(CHANGES[(self.trail[step] % (1 << CHANGE_BITS)) as usize]);
            step = (self.trail[step] >> CHANGE_BITS) as usize;
        }
        changes.reverse();
        sources.get(step).map(|source| Line {
            source: step,
            start: source.at,
            velocity: source.velocity,
            changes,
        })
    }
}
