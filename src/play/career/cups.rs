//! The eight cups: the idea that each brings, its tracks, its rules and its rivals.
//!
//! There is one rival for each of the computer's eight levels. A cup is raced against the rival of
//! its own number and the two before, so the field grows stronger by one car at a time.

use super::CareerRace;
use crate::base::language::{Message, message};
use crate::engine::rules::{Character, Driver, Preset, Rules, Skill};

/// In the order in which they are raced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cup {
    Rookie,
    Rally,
    Garage,
    Treasure,
    River,
    Ice,
    Explorer,
    Agent,
}

pub struct Rival {
    pub name: Message,
    pub driver: Driver,
}

impl Cup {
    pub const ALL: [Self; 8] = [
        Self::Rookie,
        Self::Rally,
        Self::Garage,
        Self::Treasure,
        Self::River,
        Self::Ice,
        Self::Explorer,
        Self::Agent,
    ];

    pub fn races(self) -> impl Iterator<Item = CareerRace> {
        (0..self.tracks().len()).map(move |index| CareerRace { cup: self, index })
    }

    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Rookie => "rookie",
            Self::Rally => "rally",
            Self::Garage => "garage",
            Self::Treasure => "treasure",
            Self::River => "river",
            Self::Ice => "ice",
            Self::Explorer => "explorer",
            Self::Agent => "agent",
        }
    }

    pub(super) fn tracks(self) -> [&'static str; 3] {
        match self {
            Self::Rookie => ["builtin:oval", "builtin:bean", "builtin:chicane"],
            Self::Rally => ["builtin:horseshoe", "builtin:snail", "builtin:hill-climb"],
            Self::Garage => ["builtin:airfield", "builtin:boot", "builtin:serpent"],
            Self::Treasure => ["builtin:harbour", "builtin:gold-mine", "builtin:treasure-hunt"],
            Self::River => ["builtin:lagoon", "builtin:river", "builtin:delta"],
            Self::Ice => ["builtin:glacier", "builtin:fork", "builtin:ice-rink"],
            Self::Explorer => ["builtin:figure-eight", "builtin:clover", "builtin:old-town"],
            Self::Agent => ["builtin:frozen-lake", "builtin:fortress", "builtin:grand-tour"],
        }
    }

    /// Its name, and its new idea.
    pub fn words(self) -> (Message, Message) {
        match self {
            Self::Rookie => (message!("cup-rookie"), message!("cup-rookie-idea")),
            Self::Rally => (message!("cup-rally"), message!("cup-rally-idea")),
            Self::Garage => (message!("cup-garage"), message!("cup-garage-idea")),
            Self::Treasure => (message!("cup-treasure"), message!("cup-treasure-idea")),
            Self::River => (message!("cup-river"), message!("cup-river-idea")),
            Self::Ice => (message!("cup-ice"), message!("cup-ice-idea")),
            Self::Explorer => (message!("cup-explorer"), message!("cup-explorer-idea")),
            Self::Agent => (message!("cup-agent"), message!("cup-agent-idea")),
        }
    }

    /// Those of Family, so that no crash ends a race, with each idea from its own cup on.
    pub fn rules(self) -> Rules {
        Rules {
            garage: self >= Self::Garage && self != Self::River,
            // All of a player's money is prizes.
            budget: 0,
            tokens: self >= Self::Treasure,
            riverboat: self == Self::River,
            slicks: self >= Self::Ice,
            weapons: self >= Self::Agent,
            ..Preset::Family.rules()
        }
    }

    /// The weakest first.
    pub fn rivals(self) -> [Rival; 3] {
        let level = self as usize;
        let novice = |name| Rival { name, driver: Driver::NOVICE };
        // The first two cups have too few rivals before them, and fill up with other novices.
        match self {
            Self::Rookie => {
                [novice(message!("rival-tortoise")), novice(message!("rival-duck")), rival(level)]
            }
            Self::Rally => [novice(message!("rival-duck")), rival(level - 1), rival(level)],
            _ => [level - 2, level - 1, level].map(rival),
        }
    }

    /// A little less than a player has who was second in every race so far.
    pub(super) fn rivals_money(self) -> u32 {
        if self.rules().garage { 20 + 15 * self as u32 } else { 0 }
    }
}

/// The rival of a level, from 0.
fn rival(level: usize) -> Rival {
    let (name, character) = match level {
        0 => (message!("rival-snail"), Character::AllRound),
        1 => (message!("rival-hedgehog"), Character::Careful),
        2 => (message!("rival-goat"), Character::Bold),
        3 => (message!("rival-magpie"), Character::Collector),
        4 => (message!("rival-otter"), Character::AllRound),
        5 => (message!("rival-fox"), Character::Fighter),
        6 => (message!("rival-falcon"), Character::Bold),
        _ => (message!("rival-cheetah"), Character::AllRound),
    };
    Rival { name, driver: Driver::Computer(Skill::ALL[level], character) }
}
