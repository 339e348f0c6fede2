//! The rules as players read them: a few paragraphs and a diagram for each topic.

mod staging;

use self::staging::Stage;
use super::Style;
use crate::base::geometry::Vector;
use crate::base::language::{Message, message};
use crate::engine::rules::{Action, Preset, ShopItem, Steering};
use crate::engine::track::{ShapeKind, TokenKind};
use crate::render::scene::{Frame, Scene};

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
    Readings,
}

impl Topic {
    pub const ALL: [Self; 12] = [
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
        let drive = |x, y| Action::Drive(Vector::new(x, y));
        let (east, north, coast) = (drive(1, 0), drive(0, -1), drive(0, 0));
        let (stage, actions, shown) = match self {
            Self::Driving => {
                (Stage::new(Preset::Beginner, &[(2, 6)]), vec![east, east, east, north], coast)
            }
            Self::Crashes => {
                let stage = Stage::new(Preset::Beginner, &[(2, 4)])
                    .shape(ShapeKind::Wall, &[(14.4, 0.7), (13.6, 7.3)]);
                (stage, vec![east, east, east, coast], east)
            }
            Self::Collisions => {
                (Stage::new(Preset::Beginner, &[(3, 5), (4, 4)]), vec![east; 7], drive(0, 1))
            }
            Self::Finishing => {
                (Stage::new(Preset::Beginner, &[(2, 4)]).finish_at(15.0), vec![east; 4], coast)
            }
            Self::Boosts => (Stage::new(Preset::Advanced, &[(2, 4)]), vec![east; 3], drive(2, 0)),
            Self::Slicks => {
                let slick = [(5.6, 0.7), (9.6, 0.7), (8.8, 7.3), (6.2, 7.3)];
                (
                    Stage::new(Preset::Beginner, &[(2, 4)]).shape(ShapeKind::Slick, &slick),
                    vec![east; 3],
                    coast,
                )
            }
            Self::Tokens => {
                let stage = Stage::new(Preset::Beginner, &[(2, 5)]).token(TokenKind::Turbos, 10, 5);
                (
                    stage.token(TokenKind::Repair, 16, 3).token(TokenKind::Brakes, 18, 6),
                    vec![east; 3],
                    east,
                )
            }
            Self::Agents => {
                let stage = Stage::new(Preset::Agent, &[(4, 4), (10, 4)]).armed();
                (
                    stage,
                    vec![east, east, east, east, Action::Oil, east, coast],
                    Action::Launch(Vector::new(2, 0)),
                )
            }
            Self::Riverboats => {
                let island = [(11.5, 4.6), (13.5, 4.2), (16.0, 4.8), (15.0, 6.2), (12.5, 6.2)];
                let stage =
                    Stage::new(Preset::Riverboat, &[(2, 5)]).shape(ShapeKind::Island, &island);
                (
                    stage.token(TokenKind::Passenger, 14, 2).token(TokenKind::Coal, 19, 5),
                    vec![east, east, coast, coast],
                    north,
                )
            }
            Self::Garage | Self::Teams | Self::Readings => return None,
        };
        stage.steered(steering).draw(&actions, shown, style)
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
