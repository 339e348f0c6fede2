//! Points and vectors as people write them.
//!
//! The program counts `y` downwards from the top of the sheet. At school it counts upwards from the
//! bottom. A [`Pair`] is always in the school's way, so the two cannot be mixed up.

use std::ops::{Add, Sub};
use std::str::FromStr;

use super::{Track, limits};
use crate::base::geometry::{GridPoint, Vector};
use crate::base::language::{Message, in_ascii_digits, is_direction_mark, message};

/// So many squares east, and so many north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair {
    pub x: i32,
    pub y: i32,
}

/// How vectors are written in sums and tables. A point is a pair in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    #[default]
    Pairs,
    Columns,
}

impl Pair {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn of_point(point: GridPoint, track: &Track) -> Self {
        Self::new(point.x, track.size.height as i32 - point.y)
    }

    pub fn point_on(self, track: &Track) -> GridPoint {
        GridPoint::new(self.x, track.size.height as i32 - self.y)
    }

    pub fn vector(self) -> Vector {
        Vector::new(self.x, -self.y)
    }

    /// From its two numbers, each as a person or a spreadsheet writes it.
    pub fn read(x: &str, y: &str) -> Result<Self, Message> {
        Ok(Self::new(whole_number(x)?, whole_number(y)?))
    }
}

impl From<Vector> for Pair {
    fn from(vector: Vector) -> Self {
        Self::new(vector.x, -vector.y)
    }
}

impl From<Pair> for Message {
    fn from(pair: Pair) -> Self {
        message!("pair", x = pair.x, y = pair.y)
    }
}

impl Add for Pair {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pair {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl FromStr for Pair {
    type Err = Message;

    /// Reads `(3, -1)`, `3;-1`, `(3|-1)` or `3 -1`, in any digits.
    fn from_str(text: &str) -> Result<Self, Message> {
        let is_gap = |letter: char| letter.is_whitespace() || "()[],;|،؛".contains(letter);
        let plain = text.replace(is_direction_mark, "");
        let numbers: Vec<&str> = plain.split(is_gap).filter(|part| !part.is_empty()).collect();
        match numbers[..] {
            [x, y] => Self::read(x, y),
            _ => Err(message!("pair-unreadable", text = Message::name(text.trim()))),
        }
    }
}

fn whole_number(text: &str) -> Result<i32, Message> {
    let written = in_ascii_digits(text).replace(is_direction_mark, "");
    let written = written.trim().replace(['−', '–'], "-").replace(',', ".");
    // Among Persian letters, a minus is typed after its number to stand on the left of it.
    let written = match written.strip_suffix('-') {
        Some(digits) => format!("-{digits}"),
        None => written,
    };
    let reach = f64::from(limits::COORDINATE);
    match written.parse::<f64>() {
        Ok(number) if number.fract() == 0.0 && number.abs() <= reach => Ok(number as i32),
        _ => Err(message!("pair-not-whole", text = Message::name(text.trim()), limit = reach)),
    }
}

impl Notation {
    pub const ALL: [Self; 2] = [Self::Pairs, Self::Columns];

    pub fn name(self) -> Message {
        match self {
            Self::Pairs => message!("notation-pairs"),
            Self::Columns => message!("notation-columns"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::language::Language;
    use crate::testing::strip;

    #[test]
    fn north_is_up_from_the_bottom_left() {
        assert_eq!(Pair::of_point(GridPoint::new(2, 3), &strip()), Pair::new(2, 7));
        assert_eq!(Pair::new(2, 7).point_on(&strip()), GridPoint::new(2, 3));
        assert_eq!(Pair::from(Vector::new(1, 3)), Pair::new(1, -3));
    }

    #[test]
    fn a_pair_is_read_however_it_is_typed() {
        let wanted = Pair::new(3, -12);
        let as_shown = Language::all().map(|language| language.say(&wanted.into()));
        let typed = ["3 -12", " [+3;−12.0] ", "(3|-12)", "۳، ۱۲-", "٣\t-١٢"].map(String::from);
        for text in as_shown.chain(typed) {
            assert_eq!(text.parse(), Ok(wanted), "{text}");
        }
        for text in ["", "3", "3 4 5", "3.5 4", "x y", "3 inf", "3 99999"] {
            assert!(text.parse::<Pair>().is_err(), "{text}");
        }
    }
}
