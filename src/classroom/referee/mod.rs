//! The referee: judges the race of one car from its log on paper.
//!
//! Each entry of the log becomes the point that the car aimed at, and the engine is asked whether it
//! may go there. If not, that is a mistake. The car is then carried there all the same, so that one
//! slip does not hide the moves after it.
//!
//! A crash is no mistake, as long as the log owns up to it. There are two ways to: write the old
//! position again, or write the move that hit the wall and go on from rest.

mod fault;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::fault::Fault;

use crate::base::geometry::{GridPoint, Point, Vector};
use crate::base::language::{Join, Message, message};
use crate::engine::rules::{
    Action, Car, DriveEnd, Event, Lineup, MAX_CHANGE, Pencil, Player, Race, Rules, SetupError,
    State, Status,
};
use crate::engine::track::{Course, Pair, limits};
use crate::play::{Game, Phase};

/// How many entries a log may have.
pub const MAX_ENTRIES: usize = 2000;

/// What the entries of a log are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quantity {
    /// The first is the start.
    #[default]
    Positions,
    Velocities,
    Changes,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    pub quantity: Quantity,
    pub entries: Vec<Pair>,
}

pub struct Verdict {
    pub start: GridPoint,
    pub moves: Vec<JudgedMove>,
    /// In the order in which they were made.
    pub mistakes: Vec<Mistake>,
    /// The car after the last move, slips included.
    pub car: Car,
    /// How many entries follow the finish.
    pub surplus: usize,
    /// The race up to the first mistake. There is none after a wrong start.
    race: Option<Race>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JudgedMove {
    pub from: GridPoint,
    pub aimed_at: GridPoint,
    /// Where it touched a wall, if the log owns up to that. The car has stayed where it was.
    pub crash: Option<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The first move is 1, and the start 0.
    pub number: usize,
    pub fault: Fault,
    /// The car's, before the move.
    pub velocity: Vector,
    /// Where the log puts the car.
    pub at: GridPoint,
    /// Where it could have gone without a crash.
    pub allowed: Vec<GridPoint>,
}

/// Judges `log`. Unless it has positions, the car begins on `place`, or else on the first one.
/// A log does not tell what was bought, so the garage is left out of the `rules`.
pub fn judge(
    course: &Arc<Course>,
    rules: Rules,
    log: &Log,
    place: Option<GridPoint>,
) -> Result<Verdict, SetupError> {
    let rules = Rules { garage: false, weapons: false, ..rules };
    let lineup = Lineup::in_order(course, rules, vec![Player::new(Pencil::Red)])?;
    let (start, entries) = match (log.quantity, log.entries.split_first()) {
        (Quantity::Positions, Some((first, later))) => (first.point_on(course.track()), later),
        _ => (place.unwrap_or(lineup.entry(0).start), &log.entries[..]),
    };
    let mut judge = Judge::at_start(lineup, start, log.quantity);
    for (index, &entry) in entries.iter().enumerate() {
        if judge.verdict.has_finished() {
            judge.verdict.surplus = entries.len() - index;
            break;
        }
        if !judge.take(entry, entries.get(index + 1).copied()) {
            break;
        }
    }
    Ok(judge.verdict)
}

struct Judge {
    lineup: Arc<Lineup>,
    quantity: Quantity,
    state: State,
    verdict: Verdict,
}

impl Judge {
    fn at_start(lineup: Lineup, start: GridPoint, quantity: Quantity) -> Self {
        let placed = lineup.with_entries(|entries| entries[0].start = start).ok().map(Arc::new);
        let race = placed.clone().map(Race::new);
        let lineup = placed.unwrap_or_else(|| Arc::new(lineup));
        let mut state = State::at_start(&lineup);
        state.cars[0].at = start;

        let mut mistakes = Vec::new();
        if race.is_none() {
            let fault = Fault::of_start(lineup.course(), start);
            let allowed = lineup.course().usable_places();
            mistakes.push(Mistake { number: 0, fault, velocity: Vector::ZERO, at: start, allowed });
        }
        let car = state.cars[0];
        let verdict = Verdict { start, moves: Vec::new(), mistakes, car, surplus: 0, race };
        Self { lineup, quantity, state, verdict }
    }

    /// Judges one entry. Returns whether there is any sense in going on.
    fn take(&mut self, entry: Pair, next_entry: Option<Pair>) -> bool {
        let car = self.state.cars[0];
        let target = self.target_of(entry, &car);
        if car.status == Status::Wrecked {
            self.note_mistake(Fault::CarIsOut, target);
            return false;
        }
        let change = target - car.coasts_to();
        match self.outcome(change) {
            Ok(None) => self.play(change),
            // The slip that took the car off the road has been noted.
            Ok(Some(_)) if !self.lineup.course().is_clear(car.at) => self.carry_to(target),
            Ok(Some(_)) if self.owns_up(next_entry) => self.play(change),
            Ok(Some(_)) => self.let_stand(Fault::ThroughWall { from: car.at }, target),
            Err(fault) => match self.crash_that_stops().filter(|_| target == car.at) {
                Some(change) if self.quantity != Quantity::Changes => self.play(change),
                _ => self.let_stand(fault, target),
            },
        }
        self.verdict.car = self.state.cars[0];
        target.x.abs().max(target.y.abs()) <= limits::COORDINATE
    }

    fn target_of(&self, entry: Pair, car: &Car) -> GridPoint {
        match self.quantity {
            Quantity::Positions => entry.point_on(self.lineup.course().track()),
            Quantity::Velocities => car.at + entry.vector(),
            Quantity::Changes => car.coasts_to() + entry.vector(),
        }
    }

    /// Where a legal change would touch a wall, if it would.
    fn outcome(&self, change: Vector) -> Result<Option<Point>, Fault> {
        let events = self.state.clone().apply(&self.lineup, Action::Drive(change).within_bounds());
        let events = events.map_err(|illegal| Fault::of_change(illegal, change, &self.lineup))?;
        Ok(events.iter().find_map(|event| match *event {
            Event::Drove { end: DriveEnd::Crashed { at, .. }, .. } => Some(at),
            _ => None,
        }))
    }

    /// Whether the log goes on as it should after a crash.
    fn owns_up(&self, next_entry: Option<Pair>) -> bool {
        // A car never stands beyond a wall, but a vector says only where it was aimed.
        let Some(next_entry) = next_entry else { return self.quantity != Quantity::Positions };
        let car = self.state.cars[0];
        let at_rest = car.carried_to(&self.lineup, car.at);
        let next_change = self.target_of(next_entry, &at_rest) - car.at;
        let goes_on_from_rest = self.lineup.rules().steering.size(next_change) <= 1;
        self.quantity == Quantity::Changes || goes_on_from_rest
    }

    /// The gentlest free change that crashes, if any does.
    fn crash_that_stops(&self) -> Option<Vector> {
        let velocity = self.state.cars[0].velocity;
        let changes = self.lineup.rules().steering.free_changes();
        let crashing = changes.filter(|&it| matches!(self.outcome(it), Ok(Some(_))));
        crashing.min_by_key(|&change| (velocity + change).speed())
    }

    fn play(&mut self, change: Vector) {
        let car = self.state.cars[0];
        let crash = self.outcome(change).ok().flatten();
        let aimed_at = car.coasts_to() + change;
        self.verdict.moves.push(JudgedMove { from: car.at, aimed_at, crash });
        // Both have just been tried on a copy.
        _ = self.state.apply(&self.lineup, Action::Drive(change));
        if let Some(race) = &mut self.verdict.race
            && self.verdict.mistakes.is_empty()
        {
            _ = race.play(Action::Drive(change));
        }
    }

    fn let_stand(&mut self, fault: Fault, target: GridPoint) {
        self.note_mistake(fault, target);
        self.carry_to(target);
    }

    fn carry_to(&mut self, target: GridPoint) {
        let car = self.state.cars[0];
        self.verdict.moves.push(JudgedMove { from: car.at, aimed_at: target, crash: None });
        self.state.cars[0] = car.carried_to(&self.lineup, target);
    }

    fn note_mistake(&mut self, fault: Fault, at: GridPoint) {
        let coasts_to = self.state.cars[0].coasts_to();
        let is_safe = |&change: &Vector| self.outcome(change) == Ok(None);
        let allowed = Vector::within(MAX_CHANGE).filter(is_safe).map(|it| coasts_to + it).collect();
        let number = self.verdict.moves.len() + 1;
        let velocity = self.state.cars[0].velocity;
        self.verdict.mistakes.push(Mistake { number, fault, velocity, at, allowed });
    }
}

impl Verdict {
    /// Whether the line reaches the finish, with slips or without.
    pub fn has_finished(&self) -> bool {
        matches!(self.car.status, Status::Finished { .. })
    }

    /// Where the car stood at first, and after each move.
    pub fn line(&self) -> Vec<GridPoint> {
        let ends =
            self.moves.iter().map(|it| if it.crash.is_some() { it.from } else { it.aimed_at });
        [self.start].into_iter().chain(ends).collect()
    }

    /// The numbers of the moves that crashed.
    pub fn crashes(&self) -> Vec<usize> {
        let numbered = (1..).zip(&self.moves);
        numbered.filter(|(_, made)| made.crash.is_some()).map(|(number, _)| number).collect()
    }

    /// The race up to the first mistake, to be saved, replayed or driven on.
    pub fn game(&self) -> Option<Game> {
        Some(Game::resume(self.race.clone()?, Phase::Racing, false, None))
    }

    /// How far the car came, its crashes, and how that stands to `par`.
    pub fn summary(&self, par: Option<u32>) -> Vec<Message> {
        let moves = self.moves.len() as u32;
        let mut sentences = vec![match self.car.status {
            Status::Finished { .. } => message!("referee-finished", moves = moves),
            Status::Wrecked => message!("referee-wrecked", number = moves),
            _ => message!("referee-unfinished", moves = moves),
        }];
        let crashes = self.crashes();
        if let Some(numbers) = Message::joined(crashes.iter().map(|&it| it.into()), Join::Items) {
            sentences.push(message!("referee-crashes", count = crashes.len(), number = numbers));
        }
        let is_fair_run = self.has_finished() && self.mistakes.is_empty();
        sentences.extend(par.map(|par| match moves.saturating_sub(par) {
            lost if is_fair_run && lost > 0 => message!("referee-lost", lost = lost, number = par),
            _ if is_fair_run && moves == par => message!("referee-is-par"),
            _ => message!("referee-par", number = par),
        }));
        if self.surplus > 0 {
            sentences.push(message!("referee-surplus", count = self.surplus));
        }
        sentences
    }
}

impl Quantity {
    pub const ALL: [Self; 3] = [Self::Positions, Self::Velocities, Self::Changes];

    /// That of its column in a printed log.
    pub fn heading(self) -> Message {
        match self {
            Self::Positions => message!("log-position"),
            Self::Velocities => message!("log-velocity"),
            Self::Changes => message!("log-change"),
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Positions => message!("referee-positions"),
            Self::Velocities => message!("referee-velocities"),
            Self::Changes => message!("referee-changes"),
        }
    }
}
