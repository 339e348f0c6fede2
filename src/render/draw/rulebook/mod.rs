//! The rules as players read them: a few paragraphs and a diagram for each topic.
//!
//! The window's "How to play", the printed page of rules and `docs/rules.md` are all made from
//! these topics. Their words are in the catalogues, and each diagram is a race that is really played.

mod example_race;

use self::example_race::ExampleRace;
use super::Style;
use crate::base::geometry::Vector;
use crate::base::language::{Message, message};
use crate::engine::rules::{Action, Preset, ShopItem, Steering};
use crate::engine::track::{ShapeKind, TokenKind};
use crate::render::scene::{Frame, Scene};

const COAST: Action = Action::Drive(Vector::ZERO);
const NORTH: Action = Action::Drive(Vector::new(0, -1));
const EAST: Action = Action::Drive(Vector::new(1, 0));
const SOUTH: Action = Action::Drive(Vector::new(0, 1));

/// A section of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Driving,
    Crashes,
    Collisions,
    Finishing,
    Boosts,
    Slicks,
    Tokens,
    Garage,
    Agents,
    Teams,
    Riverboats,
    House,
    Readings,
}

impl Topic {
    pub const ALL: [Self; 13] = [
        Self::Driving,
        Self::Crashes,
        Self::Collisions,
        Self::Finishing,
        Self::Boosts,
        Self::Slicks,
        Self::Tokens,
        Self::Garage,
        Self::Agents,
        Self::Teams,
        Self::Riverboats,
        Self::House,
        Self::Readings,
    ];

    /// The title, and the text with a paragraph on each line.
    pub fn words(self) -> (Message, Message) {
        match self {
            Self::Driving => (message!("rules-driving"), message!("rules-driving-text")),
            Self::Crashes => (message!("rules-crashes"), message!("rules-crashes-text")),
            Self::Collisions => (message!("rules-collisions"), message!("rules-collisions-text")),
            Self::Finishing => (message!("rules-finishing"), message!("rules-finishing-text")),
            Self::Boosts => (message!("rules-boosts"), message!("rules-boosts-text")),
            Self::Slicks => (message!("rules-slicks"), message!("rules-slicks-text")),
            Self::Tokens => (message!("rules-tokens"), message!("rules-tokens-text")),
            Self::Garage => (message!("rules-garage"), message!("rules-garage-text")),
            Self::Agents => (message!("rules-agents"), message!("rules-agents-text")),
            Self::Teams => (message!("rules-teams"), message!("rules-teams-text")),
            Self::Riverboats => (message!("rules-riverboats"), message!("rules-riverboats-text")),
            Self::House => (message!("rules-house"), message!("rules-house-text")),
            Self::Readings => (message!("rules-readings"), message!("rules-readings-text")),
        }
    }

    /// The rows of the topic's table, if it has one.
    pub fn table(self) -> Vec<TableRow> {
        match self {
            Self::Tokens => TokenKind::ALL
                .into_iter()
                .filter(|kind| !kind.is_for_boats())
                .map(TableRow::Token)
                .collect(),
            Self::Garage => ShopItem::on_sale(&Preset::Agent.rules()).map(TableRow::Ware).collect(),
            _ => Vec::new(),
        }
    }

    /// A moment of a real race that shows the rule, and the frame that it fills.
    pub fn diagram(self, steering: Steering, style: Style) -> Option<(Scene, Frame)> {
        self.example()?.draw(steering, style)
    }

    fn example(self) -> Option<ExampleRace> {
        let example = match self {
            Self::Driving => ExampleRace::new(Preset::Beginner, &[(2, 6)])
                .playing(&[EAST, EAST, EAST, NORTH])
                .previewing(COAST),
            Self::Crashes => ExampleRace::new(Preset::Beginner, &[(2, 4)])
                .with_shape(ShapeKind::Wall, &[(14.4, 0.7), (13.6, 7.3)])
                .playing(&[EAST, EAST, EAST, COAST])
                .previewing(EAST),
            Self::Collisions => ExampleRace::new(Preset::Beginner, &[(3, 5), (4, 4)])
                .playing(&[EAST; 7])
                .previewing(SOUTH),
            Self::Finishing => ExampleRace::new(Preset::Beginner, &[(2, 4)])
                .with_finish_at(15.0)
                .playing(&[EAST; 4])
                .previewing(COAST),
            Self::Boosts => ExampleRace::new(Preset::Advanced, &[(2, 4)])
                .playing(&[EAST; 3])
                .previewing(Action::Drive(Vector::new(2, 0))),
            Self::Slicks => ExampleRace::new(Preset::Beginner, &[(2, 4)])
                .with_shape(ShapeKind::Slick, &[(5.6, 0.7), (9.6, 0.7), (8.8, 7.3), (6.2, 7.3)])
                .playing(&[EAST; 3])
                .previewing(COAST),
            Self::Tokens => ExampleRace::new(Preset::Beginner, &[(2, 5)])
                .with_token(TokenKind::Turbos, 10, 5)
                .with_token(TokenKind::Repair, 16, 3)
                .with_token(TokenKind::Brakes, 18, 6)
                .playing(&[EAST; 3])
                .previewing(EAST),
            Self::Agents => ExampleRace::new(Preset::Agent, &[(4, 4), (10, 4)])
                .with_suggested_purchases()
                .playing(&[EAST, EAST, EAST, EAST, Action::Oil, EAST, COAST])
                .previewing(Action::Launch(Vector::new(2, 0))),
            Self::Riverboats => {
                let island = [(11.5, 4.6), (13.5, 4.2), (16.0, 4.8), (15.0, 6.2), (12.5, 6.2)];
                ExampleRace::new(Preset::Riverboat, &[(2, 5)])
                    .with_shape(ShapeKind::Island, &island)
                    .with_token(TokenKind::Passenger, 14, 2)
                    .with_token(TokenKind::Coal, 19, 5)
                    .playing(&[EAST, EAST, COAST, COAST])
                    .previewing(NORTH)
            }
            Self::Garage | Self::Teams | Self::House | Self::Readings => return None,
        };
        Some(example)
    }
}

/// A row of a table in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableRow {
    Token(TokenKind),
    Ware(ShopItem),
}

impl TableRow {
    pub fn words(self) -> Message {
        match self {
            Self::Token(kind) => kind.name(),
            Self::Ware(ware) => message!("rules-price", ware = ware.name(), price = ware.price()),
        }
    }
}

#[cfg(test)]
mod tests;
