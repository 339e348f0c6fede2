//! Small tracks that teach by doing. They are played in the real engine.

mod remarks;
mod stages;

pub use remarks::{LessonStatus, Remark};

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

    pub fn next(self) -> Option<Self> {
        Self::BASICS.into_iter().chain(Self::EXTRAS).find(|&other| other > self)
    }

    /// Its title and its task.
    pub fn words(self) -> (Message, Message) {
        match self {
            Self::Momentum => (message!("lesson-momentum"), message!("lesson-momentum-task")),
            Self::Steering => (message!("lesson-steering"), message!("lesson-steering-task")),
            Self::Braking => (message!("lesson-braking"), message!("lesson-braking-task")),
            Self::Crashes => (message!("lesson-crashes"), message!("lesson-crashes-task")),
            Self::Boosts => (message!("lesson-boosts"), message!("lesson-boosts-task")),
            Self::Slicks => (message!("lesson-slicks"), message!("lesson-slicks-task")),
            Self::Tokens => (message!("lesson-tokens"), message!("lesson-tokens-task")),
            Self::Weapons => (message!("lesson-weapons"), message!("lesson-weapons-task")),
        }
    }
}

#[cfg(test)]
pub mod tests;
