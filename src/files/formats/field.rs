//! A place in a JSON file, and the checked values that are read from it.

use std::fmt;
use std::ops::RangeInclusive;

use super::json::{Number, Pair};
use super::spelling::Keyword;
use crate::base::geometry::{GridPoint, Point, Polygon, Segment, Vector};
use crate::base::language::{Message, message};
use crate::engine::track::limits;

/// A path such as `shapes[2].points[0]`. It is spelled out only when something is wrong there.
#[derive(Clone, Copy)]
pub enum Field<'a> {
    Top,
    Key(&'a Field<'a>, &'static str),
    Index(&'a Field<'a>, usize),
}

impl Field<'_> {
    pub fn key(&self, key: &'static str) -> Field<'_> {
        Field::Key(self, key)
    }

    pub fn fault(self, cause: impl Into<Message>) -> Message {
        match self {
            Self::Top => cause.into(),
            _ => message!("file-at-field", field = self.to_string(), cause = cause.into()),
        }
    }

    /// Reads each item of the list that stands here.
    pub fn each<Item, Model>(
        self,
        items: impl IntoIterator<Item = Item>,
        mut read: impl FnMut(Field, Item) -> Result<Model, Message>,
    ) -> Result<Vec<Model>, Message> {
        items
            .into_iter()
            .enumerate()
            .map(|(index, item)| read(Field::Index(&self, index), item))
            .collect()
    }

    pub fn whole(self, Number(number): Number, range: RangeInclusive<u32>) -> Result<u32, Message> {
        let (least, most) = range.into_inner();
        if number.fract() == 0.0 && (least.into()..=most.into()).contains(&number) {
            Ok(number as u32)
        } else {
            Err(self.fault(message!("file-whole-number", least = least, most = most)))
        }
    }

    /// A count or a sum of money, which is `usual` if the file gives none.
    pub fn count(self, number: Option<Number>, usual: u32) -> Result<u32, Message> {
        number.map_or(Ok(usual), |number| self.whole(number, 0..=limits::COUNT))
    }

    pub fn point(self, [Number(x), Number(y)]: Pair) -> Result<Point, Message> {
        if x.abs().max(y.abs()) > limits::COORDINATE.into() {
            return Err(self.fault(message!("limit-coordinate", limit = limits::COORDINATE)));
        }
        Ok(Point::from_squares(x, y))
    }

    pub fn grid_point(self, pair: Pair) -> Result<GridPoint, Message> {
        if pair.iter().any(|number| number.0.fract() != 0.0) {
            return Err(self.fault(message!("file-whole-pair")));
        }
        Ok(self.point(pair)?.nearest_grid_point())
    }

    pub fn vector(self, pair: Pair) -> Result<Vector, Message> {
        Ok(self.grid_point(pair)? - GridPoint::default())
    }

    pub fn points(self, pairs: Vec<Pair>, fewest: usize) -> Result<Vec<Point>, Message> {
        if pairs.len() < fewest {
            return Err(self.fault(message!("file-too-few-points", fewest = fewest)));
        }
        self.each(pairs, |at: Field, pair| at.point(pair))
    }

    pub fn polygons(self, polygons: Vec<Vec<Pair>>) -> Result<Vec<Polygon>, Message> {
        self.each(polygons, |at, corners| at.points(corners, 3).map(Polygon::new))
    }

    pub fn line(self, [from, to]: [Pair; 2]) -> Result<Segment, Message> {
        let line = Segment::new(self.point(from)?, self.point(to)?);
        if line.from == line.to {
            Err(self.fault(message!("file-line-without-length")))
        } else {
            Ok(line)
        }
    }

    /// One of a fixed set of words, in any letter case.
    pub fn word<Word: Keyword>(self, text: &str) -> Result<Word, Message> {
        Word::all().find(|word| word.spelling().eq_ignore_ascii_case(text.trim())).ok_or_else(
            || {
                let known = Word::all().map(|word| word.spelling()).collect::<Vec<_>>().join(", ");
                let word: String = text.chars().take(40).collect();
                self.fault(message!("file-unknown-word", word = word, known = known))
            },
        )
    }

    /// A word that has a default.
    pub fn word_or_usual<Word: Keyword + Default>(
        self,
        text: Option<&str>,
    ) -> Result<Word, Message> {
        text.map_or(Ok(Word::default()), |text| self.word(text))
    }
}

impl fmt::Display for Field<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Top => Ok(()),
            Self::Key(Self::Top, key) => formatter.write_str(key),
            Self::Key(parent, key) => write!(formatter, "{parent}.{key}"),
            Self::Index(parent, index) => write!(formatter, "{parent}[{index}]"),
        }
    }
}
