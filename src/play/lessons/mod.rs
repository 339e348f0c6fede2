//! Small tracks that teach by doing.
//!
//! A lesson is a practice game on a track of its own (`tracks`), played through the same
//! controller as any race. After each move the teacher looks at it and says something (`remarks`).

mod remarks;
mod tracks;

pub use remarks::{LessonStatus, Remark};

use std::collections::BTreeSet;

use crate::base::language::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    Momentum,
    Steering,
    Braking,
    Crashes,
    Boosts,
    Slicks,
    Tokens,
    Weapons,
}

impl Lesson {
    /// All that a first race needs.
    pub const BASICS: [Self; 4] = [Self::Momentum, Self::Steering, Self::Braking, Self::Crashes];
    pub const EXTRAS: [Self; 4] = [Self::Boosts, Self::Slicks, Self::Tokens, Self::Weapons];

    /// Where a pupil goes on. One who has `passed` them all starts over.
    pub fn first_not_among(passed: &BTreeSet<Self>) -> Self {
        let mut lessons = Self::BASICS.into_iter().chain(Self::EXTRAS);
        lessons.find(|lesson| !passed.contains(lesson)).unwrap_or(Self::Momentum)
    }

    pub fn next(self) -> Option<Self> {
        Self::BASICS.into_iter().chain(Self::EXTRAS).find(|&other| other > self)
    }

    pub fn title(self) -> Message {
        match self {
            Self::Momentum => message!("lesson-momentum"),
            Self::Steering => message!("lesson-steering"),
            Self::Braking => message!("lesson-braking"),
            Self::Crashes => message!("lesson-crashes"),
            Self::Boosts => message!("lesson-boosts"),
            Self::Slicks => message!("lesson-slicks"),
            Self::Tokens => message!("lesson-tokens"),
            Self::Weapons => message!("lesson-weapons"),
        }
    }

    /// What the pupil is asked to do.
    pub fn task(self) -> Message {
        match self {
            Self::Momentum => message!("lesson-momentum-task"),
            Self::Steering => message!("lesson-steering-task"),
            Self::Braking => message!("lesson-braking-task"),
            Self::Crashes => message!("lesson-crashes-task"),
            Self::Boosts => message!("lesson-boosts-task"),
            Self::Slicks => message!("lesson-slicks-task"),
            Self::Tokens => message!("lesson-tokens-task"),
            Self::Weapons => message!("lesson-weapons-task"),
        }
    }
}

#[cfg(test)]
pub mod tests;
