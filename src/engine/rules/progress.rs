//! How far round a car has come: crossings, checkpoints and laps.

use crate::base::geometry::{Fraction, GridPoint, Segment};
use crate::engine::track::{CheckpointOrder, Course, Gate};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Progress {
    pub laps: u32,
    /// Forward crossings of the finish line, less backward ones.
    pub crossings: i32,
    /// A bit for each checkpoint passed in this lap.
    pub checkpoints: u32,
}

/// Something on a path that may count. Where several coincide, they count in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Landmark {
    Token(usize),
    Checkpoint(usize),
    Finish,
}

/// The checkpoints and the finish that `path` touches, each where it first does.
pub fn gates_on(course: &Course, path: Segment) -> impl Iterator<Item = (Fraction, Landmark)> {
    let checkpoints = course.track().checkpoints.iter().enumerate();
    checkpoints
        .map(|(index, gate)| (gate, Landmark::Checkpoint(index)))
        .chain(course.finish().map(|gate| (gate, Landmark::Finish)))
        .filter_map(move |(gate, landmark)| Some((gate.first_touch(path)?, landmark)))
}

/// What a car meets strictly before the `wall`, in the order in which it does.
pub fn in_order(
    met: impl Iterator<Item = (Fraction, Landmark)>,
    wall: Option<Fraction>,
) -> Vec<(Fraction, Landmark)> {
    let mut met: Vec<_> = met.filter(|&(share, _)| wall.is_none_or(|wall| share < wall)).collect();
    met.sort_unstable();
    met
}

impl Progress {
    pub fn at_start(course: &Course, place: GridPoint) -> Self {
        let track = course.track();
        let behind = track.is_circuit()
            && track.start.line.is_some_and(|line| line.has_behind(place.into()));
        Self { crossings: -i32::from(behind), ..Self::default() }
    }

    pub fn has_passed(self, checkpoint: usize) -> bool {
        self.checkpoints & 1 << checkpoint != 0
    }

    /// Whether it has every lap and checkpoint that `other` has.
    pub fn includes(self, other: Self) -> bool {
        self.laps > other.laps
            || (self.laps == other.laps && other.checkpoints & !self.checkpoints == 0)
    }

    /// Whether touching this checkpoint now would count.
    pub fn is_due(self, course: &Course, checkpoint: usize) -> bool {
        match course.track().checkpoint_order {
            CheckpointOrder::Listed => self.checkpoints == (1 << checkpoint) - 1,
            CheckpointOrder::Any => !self.has_passed(checkpoint),
        }
    }

    /// The progress of a car that is alone, after a drive along `path` that first touches a wall
    /// at `wall`. Counting stops with the last of the `laps`, which counts only if the car `may_finish`.
    pub fn after(
        mut self,
        course: &Course,
        laps: u32,
        may_finish: bool,
        path: Segment,
        wall: Option<Fraction>,
    ) -> Self {
        for (_, landmark) in in_order(gates_on(course, path), wall) {
            match landmark {
                _ if self.laps == laps => break,
                Landmark::Checkpoint(index) => _ = self.pass_checkpoint(course, index),
                Landmark::Finish
                    if self.touch_finish(course, path) && (may_finish || self.laps + 1 < laps) =>
                {
                    self.complete_lap();
                }
                Landmark::Finish | Landmark::Token(_) => {}
            }
        }
        self
    }

    /// Returns whether it counted.
    pub(super) fn pass_checkpoint(&mut self, course: &Course, checkpoint: usize) -> bool {
        let due = self.is_due(course, checkpoint);
        self.checkpoints |= u32::from(due) << checkpoint;
        due
    }

    /// Counts the crossing of a `path` that touches the finish. Returns whether it earns a lap.
    pub(super) fn touch_finish(&mut self, course: &Course, path: Segment) -> bool {
        if let Some(Gate::Line(line)) = course.finish() {
            let crossing =
                i32::from(line.has_behind(path.from)) - i32::from(line.has_behind(path.to));
            self.crossings += crossing;
            if crossing != 1 || self.crossings <= self.laps as i32 {
                return false;
            }
        }
        self.checkpoints.count_ones() as usize == course.track().checkpoints.len()
    }

    pub(super) fn complete_lap(&mut self) {
        self.laps += 1;
        self.checkpoints = 0;
    }
}
