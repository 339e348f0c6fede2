//! Puzzles: one car, one moment, and the question of which move loses no time.
//!
//! A [`Puzzle`] is a race of one car that has been stopped, with the solver's verdict on each free
//! drive. The numbered ones (`numbered`) lie on a line that makes par, and have just one answer.
//! The others are a player's own mistakes (`mistakes`), and may have several.

mod mistakes;
mod numbered;

pub use mistakes::mistakes_of;

use crate::base::geometry::{GridPoint, Vector};
use crate::base::language::{Message, message};
use crate::engine::rules::{Action, Event, Race, narration};
use crate::engine::solver::{Outlook, RacingLine, Terrain};
use crate::play::{Game, Phase};

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub race: Race,
    /// A quickest way to the finish. Its first move is an answer.
    pub line: RacingLine,
    /// Every free drive, the best first.
    pub drives: Vec<JudgedDrive>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JudgedDrive {
    pub change: Vector,
    pub velocity: Vector,
    pub target: GridPoint,
    pub verdict: Verdict,
}

/// The greater is the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Right,
    /// The finish is then this many moves further off.
    Slower(u32),
    /// Safe for now, but a crash can no longer be avoided.
    Doomed,
    Crashes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Puzzle {
    /// The puzzle at the end of a race of one car. There is none if the car cannot finish, or if
    /// no move is worse than another.
    pub fn at(race: Race, terrain: &Terrain, keep_going: &dyn Fn(u64) -> bool) -> Option<Self> {
        if race.is_over() {
            return None;
        }
        let outlook = Outlook::new(terrain, race.lineup(), keep_going);
        let line = outlook.line(race.state())?;
        let drives = judge_drives(&race, outlook, line.changes.len() as u32);
        let has_right = drives.first()?.verdict == Verdict::Right;
        let has_wrong = drives.last()?.verdict != Verdict::Right;
        (has_right && has_wrong).then_some(Self { race, line, drives })
    }

    /// The race as a game that can be played on, or saved.
    pub fn game(&self) -> Game {
        Game::resume(self.race.clone(), Phase::Racing, false, None)
    }

    pub fn answer(&self) -> Vector {
        self.line.changes[0]
    }

    /// The fewest moves to the finish, the answer included.
    pub fn moves(&self) -> usize {
        self.line.changes.len()
    }

    /// There is no verdict on a move that spends equipment.
    pub fn judge(&self, action: Action) -> Option<JudgedDrive> {
        self.drives.iter().copied().find(|drive| Action::Drive(drive.change) == action)
    }

    /// By how tempting the wrong moves are.
    pub fn grade(&self) -> Grade {
        match self.drives.iter().map(|drive| self.temptation(drive)).sum() {
            0..=5 => Grade::Easy,
            6..=8 => Grade::Medium,
            _ => Grade::Hard,
        }
    }

    /// A move into a wall tempts nobody. Any other does, and more so if it is faster than the
    /// answer, if it is what the car does by itself, or if it is only just wrong.
    fn temptation(&self, drive: &JudgedDrive) -> u32 {
        if matches!(drive.verdict, Verdict::Right | Verdict::Crashes) {
            return 0;
        }
        let is_faster = drive.velocity.speed() > self.line.first_move().speed();
        let is_coasting = drive.change == Vector::ZERO;
        let is_near_miss = drive.verdict == Verdict::Slower(1);
        let lures = 2 * u32::from(is_faster) + u32::from(is_coasting && is_faster);
        1 + lures + u32::from(is_near_miss && is_coasting)
    }

    /// What the `right` drive does, in a driver's words.
    pub fn reason(&self, right: &JudgedDrive) -> Message {
        let before = self.line.velocity;
        let moves = self.moves();
        if right.change == Vector::ZERO {
            message!("puzzle-why-hold", moves = moves)
        } else if right.velocity.longer_side() < before.longer_side() {
            message!("puzzle-why-brake", moves = moves)
        } else if right.velocity.longer_side() > before.longer_side() {
            message!("puzzle-why-faster", moves = moves)
        } else {
            message!("puzzle-why-steer", moves = moves)
        }
    }
}

/// The best first. `fewest` is the length of the quickest line.
fn judge_drives(race: &Race, outlook: Outlook, fewest: u32) -> Vec<JudgedDrive> {
    let car = race.state().cars[0];
    let mut drives = Vec::new();
    for change in race.lineup().rules().steering.free_changes() {
        let mut state = race.state().clone();
        let Ok(events) = state.apply(race.lineup(), Action::Drive(change)) else { continue };
        let verdict = match outlook.moves_to_go(&state) {
            _ if events.iter().any(Event::is_accident) => Verdict::Crashes,
            None => Verdict::Doomed,
            Some(to_go) if to_go < fewest => Verdict::Right,
            Some(to_go) => Verdict::Slower(to_go + 1 - fewest),
        };
        let velocity = car.velocity + change;
        drives.push(JudgedDrive { change, velocity, target: car.at + velocity, verdict });
    }
    drives.sort_by_key(|drive| drive.verdict);
    drives
}

impl JudgedDrive {
    /// The move, and what comes of it.
    pub fn words(&self) -> Message {
        let way = narration::way(self.velocity);
        match self.verdict {
            Verdict::Right => message!("puzzle-drive-right", way = way),
            Verdict::Slower(moves) => message!("puzzle-drive-slower", way = way, moves = moves),
            Verdict::Doomed => message!("puzzle-drive-doomed", way = way),
            Verdict::Crashes => message!("puzzle-drive-crashes", way = way),
        }
    }
}

impl Grade {
    pub fn name(self) -> Message {
        match self {
            Self::Easy => message!("difficulty-easy"),
            Self::Medium => message!("difficulty-medium"),
            Self::Hard => message!("difficulty-hard"),
        }
    }
}

#[cfg(test)]
mod tests;
