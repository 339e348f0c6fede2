//! Sizes of paper and of squares.
//!
//! All are in millimetres. Each can be read from what a user types, in the window or after a flag,
//! and what cannot be read is refused with a message that shows how to write it.

use std::str::FromStr;

use crate::base::language::{Message, in_ascii_digits, message};
use crate::render::scene::{Millimetres, Spot};

const MILLIMETRES_PER_INCH: f32 = 25.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    A5,
    #[default]
    A4,
    A3,
    Letter,
    Legal,
}

impl Paper {
    pub const ALL: [Self; 5] = [Self::A4, Self::Letter, Self::A3, Self::A5, Self::Legal];

    /// Upright.
    pub fn size(self) -> Spot<Millimetres> {
        match self {
            Self::A5 => Spot::new(148.0, 210.0),
            Self::A4 => Spot::new(210.0, 297.0),
            Self::A3 => Spot::new(297.0, 420.0),
            Self::Letter => Spot::new(8.5, 11.0) * MILLIMETRES_PER_INCH,
            Self::Legal => Spot::new(8.5, 14.0) * MILLIMETRES_PER_INCH,
        }
    }

    pub fn size_sideways(self) -> Spot<Millimetres> {
        turned(self.size())
    }

    /// As it is typed after a flag, and remembered.
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::A5 => "a5",
            Self::A4 => "a4",
            Self::A3 => "a3",
            Self::Letter => "letter",
            Self::Legal => "legal",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::A5 => "A5".into(),
            Self::A4 => "A4".into(),
            Self::A3 => "A3".into(),
            Self::Letter => message!("paper-letter"),
            Self::Legal => message!("paper-legal"),
        }
    }
}

impl FromStr for Paper {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let named = Self::ALL.into_iter().find(|paper| paper.word().eq_ignore_ascii_case(text));
        named.ok_or_else(|| message!("print-unknown-paper"))
    }
}

/// The size of the same page after a quarter turn.
pub(super) fn turned(page: Spot<Millimetres>) -> Spot<Millimetres> {
    Spot::new(page.y, page.x)
}

/// How large a square of the grid is printed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SquareSize {
    Millimetres(f32),
    /// As large as lets the track go on one page.
    Fit,
}

impl SquareSize {
    pub const DEFAULT: f32 = 5.0;
    const MIN: f32 = 0.5;
}

impl Default for SquareSize {
    fn default() -> Self {
        Self::Millimetres(Self::DEFAULT)
    }
}

impl FromStr for SquareSize {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        if text.trim().eq_ignore_ascii_case("fit") {
            return Ok(Self::Fit);
        }
        match text.parse()? {
            Length(side) if side >= Self::MIN => Ok(Self::Millimetres(side)),
            _ => Err(message!("print-square-too-small", least = f64::from(Self::MIN))),
        }
    }
}

/// In millimetres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(pub f32);

impl FromStr for Length {
    type Err = Message;

    /// Reads `5mm`, `0,7 cm` or `1/4in`. A bare number is millimetres.
    fn from_str(text: &str) -> Result<Self, Message> {
        let text = in_ascii_digits(text.trim()).to_ascii_lowercase().replace(',', ".");
        match millimetres(&text) {
            Some(length) if length.is_finite() && length >= 0.0 => Ok(Self(length)),
            _ => Err(message!("print-unknown-length")),
        }
    }
}

fn millimetres(text: &str) -> Option<f32> {
    let (amount, unit) = split_unit(text);
    let (numerator, denominator) = amount.split_once('/').unwrap_or((amount, "1"));
    let numerator: f32 = numerator.trim().parse().ok()?;
    let denominator: f32 = denominator.trim().parse().ok()?;
    Some(unit * numerator / denominator)
}

/// What stands before the unit, and how many millimetres the unit is.
fn split_unit(text: &str) -> (&str, f32) {
    for (name, unit) in [("mm", 1.0), ("cm", 10.0), ("in", MILLIMETRES_PER_INCH)] {
        if let Some(amount) = text.strip_suffix(name) {
            return (amount, unit);
        }
    }
    (text, 1.0)
}
