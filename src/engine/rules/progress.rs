//! How far round a car has come: crossings of the finish line, checkpoints and laps.
//!
//! Crossing the line backwards is counted against a car, so reversing over it and back gains nothing. A
//! lap is complete when a forward crossing brings the count above the laps that the car has, with every
//! checkpoint passed. The race and the solver both count through this module, so they agree.

use crate::base::geometry::{Fraction, GridPoint, Segment};
use crate::engine::track::{CheckpointOrder, Course, Gate};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Progress {
    /// The laps that are complete.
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
    let numbered = course.track().checkpoints.iter().enumerate();
    let checkpoints = numbered.map(|(index, gate)| (gate, Landmark::Checkpoint(index)));
    let finish = course.finish().map(|gate| (gate, Landmark::Finish));
    checkpoints.chain(finish).filter_map(move |(gate, landmark)| {
        let share = gate.first_touch(path)?;
        Some((share, landmark))
    })
}

/// What a car meets strictly before the `wall`, in the order in which it does.
pub fn in_order_before(
    wall: Option<Fraction>,
    landmarks: impl Iterator<Item = (Fraction, Landmark)>,
) -> Vec<(Fraction, Landmark)> {
    let mut met: Vec<_> =
        landmarks.filter(|&(share, _)| wall.is_none_or(|wall| share < wall)).collect();
    met.sort_unstable();
    met
}

impl Progress {
    pub fn at_start(course: &Course, place: GridPoint) -> Self {
        let track = course.track();
        let is_behind = track.is_circuit()
            && track.start.line.is_some_and(|line| line.has_behind(place.into()));
        // Its first crossing only begins the first lap.
        let crossings = if is_behind { -1 } else { 0 };
        Self { crossings, ..Self::default() }
    }

    pub fn has_passed(self, checkpoint: usize) -> bool {
        self.checkpoints & (1 << checkpoint) != 0
    }

    /// Whether it has every lap and checkpoint that `other` has.
    pub fn includes(self, other: Self) -> bool {
        let missing_checkpoints = other.checkpoints & !self.checkpoints;
        self.laps > other.laps || (self.laps == other.laps && missing_checkpoints == 0)
    }

    /// Whether touching this checkpoint now would count.
    pub fn is_due(self, course: &Course, checkpoint: usize) -> bool {
        match course.track().checkpoint_order {
            CheckpointOrder::Listed => {
                let all_before_it = (1 << checkpoint) - 1;
                self.checkpoints == all_before_it
            }
            CheckpointOrder::Any => !self.has_passed(checkpoint),
        }
    }

    /// The progress after a drive along `path`, which first touches a wall at `wall`. Counting stops
    /// with the last of the race's `laps`, which counts only if the car `may_finish`.
    pub fn after(
        mut self,
        course: &Course,
        laps: u32,
        may_finish: bool,
        path: Segment,
        wall: Option<Fraction>,
    ) -> Self {
        for (_, landmark) in in_order_before(wall, gates_on(course, path)) {
            if self.laps == laps {
                break;
            }
            match landmark {
                Landmark::Checkpoint(index) => _ = self.meet_checkpoint(course, index),
                Landmark::Finish => _ = self.meet_finish(course, laps, may_finish, path),
                Landmark::Token(_) => {}
            }
        }
        self
    }

    /// Notes that the car touches a checkpoint. Returns whether that counted.
    pub(super) fn meet_checkpoint(&mut self, course: &Course, checkpoint: usize) -> bool {
        let is_due = self.is_due(course, checkpoint);
        if is_due {
            self.checkpoints |= 1 << checkpoint;
        }
        is_due
    }

    /// Notes that `path` touches the finish. Returns whether that completed a lap. The last of the
    /// race's `laps` is completed only if the car `may_finish`.
    pub(super) fn meet_finish(
        &mut self,
        course: &Course,
        laps: u32,
        may_finish: bool,
        path: Segment,
    ) -> bool {
        // A finish area has no direction, and any touch will do.
        if let Some(Gate::Line(line)) = course.finish() {
            let begins_behind = line.has_behind(path.from);
            let ends_behind = line.has_behind(path.to);
            let is_forwards = begins_behind && !ends_behind;
            if is_forwards {
                self.crossings += 1;
            } else if ends_behind && !begins_behind {
                self.crossings -= 1;
            }
            if !is_forwards || self.crossings <= self.laps as i32 {
                return false;
            }
        }
        let has_every_checkpoint =
            self.checkpoints.count_ones() as usize == course.track().checkpoints.len();
        let is_last_lap = self.laps + 1 == laps;
        if !has_every_checkpoint || (is_last_lap && !may_finish) {
            return false;
        }
        self.laps += 1;
        self.checkpoints = 0;
        true
    }
}
