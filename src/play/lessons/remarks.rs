//! What the teacher says to the move that was just made.

use super::Lesson;
use crate::base::language::{Message, message};
use crate::engine::rules::{DriveEnd, Event, FlightEnd, Item, Race, Status, narration};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonStatus {
    Going,
    Passed,
    Failed,
}

pub struct Remark {
    pub status: LessonStatus,
    pub words: Message,
}

impl Lesson {
    /// The pupil drives the first car of `race`.
    pub fn remark(self, race: &Race) -> Remark {
        let (status, words) =
            self.ending(race).unwrap_or_else(|| (LessonStatus::Going, self.comment(race)));
        Remark { status, words }
    }

    fn ending(self, race: &Race) -> Option<(LessonStatus, Message)> {
        let (state, events) = (race.state(), || race.steps().iter().flat_map(|step| &step.events));
        let car = &state.cars[0];
        let has_spent = |item| events().any(|event| *event == Event::Spent { car: 0, item });
        let is_done = match self {
            Self::Crashes => car.damage > 0,
            Self::Boosts => has_spent(Item::Turbo) && has_spent(Item::Brake),
            Self::Tokens => state.tokens.is_empty(),
            Self::Weapons => {
                events().any(|event| matches!(event, Event::MissileHit { car: 1, .. }))
            }
            _ => true,
        };
        Some(match car.status {
            _ if self == Self::Weapons && is_done => (LessonStatus::Passed, message!("lesson-hit")),
            Status::Finished { .. } if is_done => {
                (LessonStatus::Passed, message!("lesson-passed", moves = car.moves))
            }
            Status::Finished { .. } => {
                (LessonStatus::Failed, message!("lesson-task-left", task = self.words().1))
            }
            Status::Wrecked if self == Self::Crashes => {
                (LessonStatus::Failed, message!("lesson-wrecked"))
            }
            _ if self != Self::Crashes && events().any(Event::is_accident) => {
                (LessonStatus::Failed, message!("lesson-crashed", damage = car.damage))
            }
            _ if self == Self::Weapons
                && (!car.is_racing()
                    || (car.kit[Item::Missile] == 0 && state.missiles.is_empty())) =>
            {
                (LessonStatus::Failed, message!("lesson-no-missiles"))
            }
            _ => return None,
        })
    }

    fn comment(self, race: &Race) -> Message {
        let car = &race.state().cars[0];
        let mut own_steps = race
            .steps()
            .iter()
            .rev()
            .filter(|step| !matches!(step.events.first(), Some(Event::Drove { car: 1, .. })));
        let Some(last) = own_steps.next() else {
            return if self == Self::Weapons {
                message!("lesson-begin-weapons")
            } else {
                message!("lesson-begin")
            };
        };
        let news = last.events.iter().rev().find_map(|event| match *event {
            Event::Drove { end: DriveEnd::Crashed { damage, .. }, .. } => {
                Some(message!("lesson-bumped", damage = damage))
            }
            Event::Drove { end: DriveEnd::Skidded, .. } => Some(message!("lesson-sliding")),
            Event::Took { token, .. } => Some(message!("lesson-took", token = token.kind.name())),
            Event::Flew { end: FlightEnd::FliesOn, .. } => Some(message!("lesson-missile-flying")),
            Event::Flew { .. } => {
                Some(message!("lesson-missile-lost", left = car.kit[Item::Missile]))
            }
            Event::Spent { item, .. } => Some(message!("lesson-spent", item = item.one())),
            _ => None,
        });
        let (line, speed) = (race.line_of(0), car.velocity.speed());
        let before = line.last_chunk().map_or(0, |&[from, to, _]| (to - from).speed());
        news.unwrap_or_else(|| match self {
            _ if race.state().due_missile().is_some() => message!("lesson-missile-flying"),
            Self::Weapons => message!("lesson-begin-weapons"),
            _ if car.velocity.x < 0 => message!("lesson-wrong-way"),
            _ if speed == 0 => message!("lesson-stopped"),
            Self::Boosts => message!("lesson-boost-dots"),
            Self::Braking if speed > 1 => {
                message!("lesson-brake-now", speed = speed, squares = speed * (speed - 1) / 2)
            }
            Self::Steering | Self::Slicks | Self::Tokens if car.velocity.y != 0 => {
                message!("lesson-drifting", way = narration::way(car.velocity))
            }
            _ if speed > before => message!("lesson-faster", speed = speed),
            _ if speed == before => message!("lesson-steady", speed = speed),
            _ => message!("lesson-slower", speed = speed),
        })
    }
}
