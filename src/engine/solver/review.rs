//! A car's race, gone through move by move: which moves lost turns, and what was better.

use super::outlook::Outlook;
use super::search::RacingLine;
use super::terrain::Terrain;
use crate::base::geometry::{GridPoint, Vector};
use crate::engine::rules::{Action, DriveEnd, Event, Race, State, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub car: usize,
    /// The quickest line from the car's own start place, with free changes only.
    pub ideal: Option<RacingLine>,
    /// The car's speed after each of its moves.
    pub speeds: Vec<u32>,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Which of the car's moves it was, from 1.
    pub number: u32,
    /// How many actions of the race came before it.
    pub step: usize,
    pub played: GridPoint,
    /// The quickest line that was open instead.
    pub better: RacingLine,
    /// `None` if the car never had a way to the finish again.
    pub turns_lost: Option<u32>,
    /// Whether the better line's first point was taken, so that the loss was not the driver's fault.
    pub blocked: bool,
}

/// A move that left the known line. What it cost shows once the car has a line again, which
/// after a move that makes a crash certain is only after the crash.
struct Departure {
    mistake: Mistake,
    /// The move count at which the car would have finished.
    promised: u32,
}

pub fn review(
    terrain: &Terrain,
    race: &Race,
    car: usize,
    keep_going: &dyn Fn(u64) -> bool,
) -> Review {
    let outlook = Outlook { terrain, lineup: race.lineup(), car, keep_going };
    let line_from = |state: &State| {
        let errand = outlook.errand(state);
        outlook.best_line(&[outlook.source(state, &errand)], &errand).line().cloned()
    };
    let mut state = State::at_start(race.lineup());
    let mut known = line_from(&state);
    let mut review = Review { car, ideal: known.clone(), speeds: Vec::new(), mistakes: Vec::new() };
    let mut departure: Option<Departure> = None;

    for (index, step) in race.steps().iter().enumerate() {
        let before = state.clone();
        let replayed = state.apply(race.lineup(), step.action);
        debug_assert!(replayed.is_ok());
        let (Action::Drive(change), true) = (step.action, before.next == Some(car)) else {
            continue;
        };
        let (was, now) = (before.cars[car], state.cars[car]);
        review.speeds.push(now.velocity.speed());

        // Being run into, or oil, spoils a line through no move of the car's own.
        let still_holds = |line: &RacingLine| {
            (line.start, line.velocity) == (was.at, was.velocity) && before.oil.is_empty()
        };
        known = if departure.is_some() {
            None
        } else {
            known.filter(still_holds).or_else(|| line_from(&before))
        };
        let moved = step.events.iter().any(|event| {
            matches!(event, Event::Drove { end: DriveEnd::Moved | DriveEnd::Skidded, .. })
        });
        match known.take() {
            Some(line) if moved && line.changes.len() > 1 && line.changes[0] == change => {
                known = Some(RacingLine {
                    start: now.at,
                    velocity: now.velocity,
                    changes: line.changes[1..].to_vec(),
                    ..line
                });
                continue;
            }
            Some(better) => {
                let promised = was.moves + better.changes.len() as u32;
                let blocked = before.car_at(better.points()[1]).is_some_and(|other| other != car);
                let played = was.coasts_to() + change;
                departure = Some(Departure {
                    promised,
                    mistake: Mistake {
                        number: now.moves,
                        step: index,
                        played,
                        better,
                        turns_lost: None,
                        blocked,
                    },
                });
            }
            None => {}
        }

        known = now.is_racing().then(|| line_from(&state)).flatten();
        let to_go = known.as_ref().map(|line| line.changes.len() as u32).or(matches!(
            now.status,
            Status::Finished { .. }
        )
        .then_some(0));
        if let Some(to_go) = to_go
            && let Some(Departure { mistake, promised }) = departure.take()
            && now.moves + to_go > promised
        {
            review
                .mistakes
                .push(Mistake { turns_lost: Some(now.moves + to_go - promised), ..mistake });
        }
    }
    review.mistakes.extend(departure.map(|departure| departure.mistake));
    review
}

impl Mistake {
    /// The move that would have been better.
    pub fn better_move(&self) -> Vector {
        self.better.velocity + self.better.changes[0]
    }
}
