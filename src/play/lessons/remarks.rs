//! What the teacher says to the move that was just made, and whether the lesson is passed.
//!
//! The teacher has no memory: the remark is worked out from the race alone, so it stays right
//! after undo. The pupil drives the first car.

use super::Lesson;
use crate::base::language::{Message, message};
use crate::engine::rules::{DriveEnd, Event, FlightEnd, Item, Race, Status, Step, narration};

const PUPIL: usize = 0;
/// The car that stands still in the lesson on weapons.
const DUMMY: usize = 1;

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
    pub fn remark(self, race: &Race) -> Remark {
        if let Some(words) = self.praise(race) {
            Remark { status: LessonStatus::Passed, words }
        } else if let Some(words) = self.failure(race) {
            Remark { status: LessonStatus::Failed, words }
        } else {
            Remark { status: LessonStatus::Going, words: self.comment(race) }
        }
    }

    /// Whether the pupil has done what the lesson asks for besides reaching the finish.
    fn is_task_done(self, race: &Race) -> bool {
        let has_spent =
            |item| has_happened(race, |event| *event == Event::Spent { car: PUPIL, item });
        let is_hit = |event: &Event| matches!(event, Event::MissileHit { car: DUMMY, .. });
        match self {
            Self::Crashes => race.state().cars[PUPIL].damage > 0,
            Self::Boosts => has_spent(Item::Turbo) && has_spent(Item::Brake),
            Self::Tokens => race.state().tokens.is_empty(),
            Self::Weapons => has_happened(race, is_hit),
            Self::Momentum | Self::Steering | Self::Braking | Self::Slicks => true,
        }
    }

    /// What is said if the lesson is passed.
    fn praise(self, race: &Race) -> Option<Message> {
        let car = &race.state().cars[PUPIL];
        if !self.is_task_done(race) {
            None
        } else if self == Self::Weapons {
            Some(message!("lesson-hit"))
        } else if matches!(car.status, Status::Finished { .. }) {
            Some(message!("lesson-passed", moves = car.moves))
        } else {
            None
        }
    }

    /// What is said if the lesson has to be begun again.
    fn failure(self, race: &Race) -> Option<Message> {
        let car = &race.state().cars[PUPIL];
        let has_missile = car.kit[Item::Missile] > 0 || !race.state().missiles.is_empty();
        if matches!(car.status, Status::Finished { .. }) {
            Some(message!("lesson-task-left", task = self.task()))
        } else if self == Self::Crashes {
            // Here a crash is the task, and only a wreck fails it.
            (car.status == Status::Wrecked).then(|| message!("lesson-wrecked"))
        } else if has_happened(race, Event::is_accident) {
            Some(message!("lesson-crashed", damage = car.damage))
        } else if self == Self::Weapons && !(car.is_racing() && has_missile) {
            Some(message!("lesson-no-missiles"))
        } else {
            None
        }
    }

    /// What is said while the lesson goes on.
    fn comment(self, race: &Race) -> Message {
        let is_dummys =
            |step: &Step| matches!(step.events.first(), Some(Event::Drove { car: DUMMY, .. }));
        let last_step = race.steps().iter().rfind(|step| !is_dummys(step));
        if let Some(news) = last_step.and_then(|step| news_of(race, step)) {
            news
        } else if race.state().due_missile().is_some() {
            message!("lesson-missile-flying")
        } else if self == Self::Weapons {
            message!("lesson-begin-weapons")
        } else if last_step.is_none() {
            message!("lesson-begin")
        } else {
            self.comment_on_driving(race)
        }
    }

    fn comment_on_driving(self, race: &Race) -> Message {
        let velocity = race.state().cars[PUPIL].velocity;
        let speed = velocity.speed();
        let speed_before = match race.line_of(PUPIL).last_chunk() {
            Some(&[from, to, _]) => (to - from).speed(),
            None => 0,
        };
        match self {
            // Every lesson's finish lies to the east of its start.
            _ if velocity.x < 0 => message!("lesson-wrong-way"),
            _ if speed == 0 => message!("lesson-stopped"),
            Self::Boosts => message!("lesson-boost-dots"),
            Self::Braking if speed > 1 => {
                // One less each turn: 4 stops within 3 + 2 + 1.
                let squares = speed * (speed - 1) / 2;
                message!("lesson-brake-now", speed = speed, squares = squares)
            }
            Self::Steering | Self::Slicks | Self::Tokens if velocity.y != 0 => {
                message!("lesson-drifting", way = narration::way(velocity))
            }
            _ if speed > speed_before => message!("lesson-faster", speed = speed),
            _ if speed == speed_before => message!("lesson-steady", speed = speed),
            _ => message!("lesson-slower", speed = speed),
        }
    }
}

fn has_happened(race: &Race, is_it: impl Fn(&Event) -> bool) -> bool {
    race.steps().iter().flat_map(|step| &step.events).any(is_it)
}

/// The last thing in `step` that is worth a remark of its own.
fn news_of(race: &Race, step: &Step) -> Option<Message> {
    let missiles_left = race.state().cars[PUPIL].kit[Item::Missile];
    step.events.iter().rev().find_map(|event| match *event {
        Event::Drove { end: DriveEnd::Crashed { damage, .. }, .. } => {
            Some(message!("lesson-bumped", damage = damage))
        }
        Event::Drove { end: DriveEnd::Skidded, .. } => Some(message!("lesson-sliding")),
        Event::Took { token, .. } => Some(message!("lesson-took", token = token.kind.name())),
        Event::Flew { end: FlightEnd::FliesOn, .. } => Some(message!("lesson-missile-flying")),
        Event::Flew { .. } => Some(message!("lesson-missile-lost", left = missiles_left)),
        Event::Spent { item, .. } => Some(message!("lesson-spent", item = item.one())),
        _ => None,
    })
}
