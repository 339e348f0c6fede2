//! Things that lie on the road to be picked up.
//!
//! A token lies on a grid point. What it gives, and whether it is in play at all, is for the rules
//! to say.

use crate::base::geometry::GridPoint;
use crate::base::language::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub at: GridPoint,
    pub kind: TokenKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Brakes,
    Turbos,
    Repair,
    Money(u32),
    Missile,
    Oil,
    Booster,
    Gun,
    Coal,
    Passenger,
}

impl TokenKind {
    /// Every kind, with the usual amount of money.
    pub const ALL: [Self; 10] = [
        Self::Brakes,
        Self::Turbos,
        Self::Repair,
        Self::Money(20),
        Self::Missile,
        Self::Oil,
        Self::Booster,
        Self::Gun,
        Self::Coal,
        Self::Passenger,
    ];

    /// Whether they are the same, but for an amount of money.
    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    pub fn is_for_boats(self) -> bool {
        matches!(self, Self::Coal | Self::Passenger)
    }

    /// What the token gives.
    pub fn name(self) -> Message {
        match self {
            Self::Brakes => message!("token-brakes"),
            Self::Turbos => message!("token-turbos"),
            Self::Repair => message!("token-repair"),
            Self::Money(amount) => message!("token-money", amount = amount),
            Self::Missile => message!("one-missile"),
            Self::Oil => message!("one-oil"),
            Self::Booster => message!("one-booster"),
            Self::Gun => message!("one-gun"),
            Self::Coal => message!("token-coal"),
            Self::Passenger => message!("one-passenger"),
        }
    }
}
