//! The words that files use for kinds of things, such as `road` or `turbos`.
//!
//! They are fixed for good, whatever the model calls things, which is why they are spelled out
//! here and not derived from the names of the variants. The commands take the same words.

use enum_map::Enum;

use super::Theme;
use crate::engine::rules::{Pencil, Preset, ShopItem, Steering};
use crate::engine::track::{CheckpointOrder, Notation, ShapeKind, TokenKind, Width};
use crate::play::Ghost;
use crate::play::lessons::Lesson;

/// A type whose every value has a word.
pub trait Keyword: Sized {
    fn all() -> impl Iterator<Item = Self>;
    fn keyword(&self) -> &'static str;

    /// Letter case, and spaces around the word, do not matter.
    fn from_keyword(text: &str) -> Option<Self> {
        Self::all().find(|value| value.keyword().eq_ignore_ascii_case(text.trim()))
    }
}

impl Keyword for ShapeKind {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Road(Width::Even(Width::DEFAULT)), Self::Area, Self::Island, Self::Wall, Self::Slick]
            .into_iter()
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::Road(_) => "road",
            Self::Area => "area",
            Self::Island => "island",
            Self::Wall => "wall",
            Self::Slick => "slick",
        }
    }
}

impl Keyword for Notation {
    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::Pairs => "pairs",
            Self::Columns => "columns",
        }
    }
}

impl Keyword for TokenKind {
    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::Brakes => "brakes",
            Self::Turbos => "turbos",
            Self::Repair => "repair",
            Self::Money(_) => "money",
            Self::Missile => "missile",
            Self::Oil => "oil",
            Self::Booster => "booster",
            Self::Gun => "gun",
            Self::Coal => "coal",
            Self::Passenger => "passenger",
        }
    }
}

impl Keyword for CheckpointOrder {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Listed, Self::Any].into_iter()
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::Listed => "listed",
            Self::Any => "any",
        }
    }
}

impl Keyword for Steering {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Four, Self::Eight].into_iter()
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::Four => "four",
            Self::Eight => "eight",
        }
    }
}

impl Keyword for ShopItem {
    fn all() -> impl Iterator<Item = Self> {
        (0..Self::LENGTH).map(Self::from_usize)
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::Armour => "armour",
            Self::Brake => "brakes",
            Self::Turbo => "turbos",
            Self::Oil => "oil",
            Self::Gun => "guns",
            Self::Missile => "missiles",
            Self::Booster => "boosters",
        }
    }
}

impl Keyword for Pencil {
    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::Red => "red",
            Self::Blue => "blue",
            Self::Green => "green",
            Self::Orange => "orange",
            Self::Purple => "purple",
            Self::Pink => "pink",
            Self::Teal => "teal",
            Self::Brown => "brown",
            Self::Navy => "navy",
            Self::Olive => "olive",
            Self::Sky => "sky",
            Self::Grey => "grey",
        }
    }
}

impl Keyword for Preset {
    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::Family => "family",
            Self::Beginner => "beginner",
            Self::Advanced => "advanced",
            Self::Garage => "garage",
            Self::Agent => "agent",
            Self::Riverboat => "riverboat",
            Self::Classic => "classic",
        }
    }
}

impl Keyword for Ghost {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Off, Self::Par, Self::Best].into_iter()
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Par => "par",
            Self::Best => "best",
        }
    }
}

impl Keyword for Theme {
    fn all() -> impl Iterator<Item = Self> {
        [Self::System, Self::Light, Self::Dark].into_iter()
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

impl Keyword for Lesson {
    fn all() -> impl Iterator<Item = Self> {
        Self::BASICS.into_iter().chain(Self::EXTRAS)
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::Momentum => "momentum",
            Self::Steering => "steering",
            Self::Braking => "braking",
            Self::Crashes => "crashes",
            Self::Boosts => "boosts",
            Self::Slicks => "slicks",
            Self::Tokens => "tokens",
            Self::Weapons => "weapons",
        }
    }
}
