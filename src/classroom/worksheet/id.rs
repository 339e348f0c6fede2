//! The six digits by which a worksheet's track can be made again.
//!
//! The first five hold the track's seed and the steering. The last is a check digit, which catches
//! any one wrong digit and most that have changed places. There are no letters, so that it can be
//! typed on a Persian keyboard too.

use std::fmt;
use std::str::FromStr;

use crate::base::language::{Message, in_ascii_digits, is_direction_mark, message};
use crate::engine::rules::Steering;

/// So that no id begins with a zero, which a spreadsheet would drop.
const FIRST_NUMBER: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetId {
    pub(super) seed: u32,
    pub steering: Steering,
}

impl SheetId {
    /// How many seeds there are.
    pub(super) const SEEDS: u32 = 45_000;

    pub fn number(self) -> u32 {
        let body = FIRST_NUMBER + 2 * self.seed + u32::from(self.steering == Steering::Eight);
        10 * body + check_digit(body)
    }

    pub fn title(self) -> Message {
        message!("worksheet-title", number = self.number())
    }
}

/// Luhn's, as on bank cards.
fn check_digit(body: u32) -> u32 {
    let mut sum = 0;
    for place in 0..5 {
        let digit = body / 10_u32.pow(place) % 10;
        let weighted = if place % 2 == 0 { 2 * digit } else { digit };
        sum += weighted / 10 + weighted % 10;
    }
    (10 - sum % 10) % 10
}

impl fmt::Display for SheetId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(formatter)
    }
}

impl FromStr for SheetId {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let is_gap = |letter: char| letter.is_whitespace() || is_direction_mark(letter);
        let digits = in_ascii_digits(text).replace(is_gap, "");
        let number: u32 = digits.parse().map_err(|_| message!("worksheet-id-form"))?;
        let body = number / 10;
        if !(FIRST_NUMBER..FIRST_NUMBER + 2 * Self::SEEDS).contains(&body) {
            return Err(message!("worksheet-id-form"));
        }
        let steering = if body.is_multiple_of(2) { Steering::Four } else { Steering::Eight };
        let id = Self { seed: (body - FIRST_NUMBER) / 2, steering };
        if id.number() == number { Ok(id) } else { Err(message!("worksheet-id-unknown")) }
    }
}
