//! Sizes of paper and of squares.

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
        match text.to_ascii_lowercase().as_str() {
            "a5" => Ok(Self::A5),
            "a4" => Ok(Self::A4),
            "a3" => Ok(Self::A3),
            "letter" => Ok(Self::Letter),
            "legal" => Ok(Self::Legal),
            _ => Err(message!("print-unknown-paper")),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SquareSize {
    Millimetres(f32),
    /// As large as lets the track go on one page.
    Fit,
}

impl SquareSize {
    pub const DEFAULT: f32 = 5.0;
    const SMALLEST: f32 = 0.5;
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
            Length(side) if side >= Self::SMALLEST => Ok(Self::Millimetres(side)),
            _ => Err(message!("print-square-too-small", least = f64::from(Self::SMALLEST))),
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
        let units = [("mm", 1.0), ("cm", 10.0), ("in", MILLIMETRES_PER_INCH)];
        let with_unit =
            units.into_iter().find_map(|(unit, factor)| Some((text.strip_suffix(unit)?, factor)));
        let (amount, factor) = with_unit.unwrap_or((&text, 1.0));
        let (above, below) = amount.split_once('/').unwrap_or((amount, "1"));
        let number = |text: &str| text.trim().parse::<f32>().ok();
        let length = number(above).zip(number(below)).map(|(above, below)| factor * above / below);
        length
            .filter(|length| length.is_finite() && *length >= 0.0)
            .map(Self)
            .ok_or(message!("print-unknown-length"))
    }
}
