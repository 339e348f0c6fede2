//! Every choice that changes a printout.
//!
//! The Print view and the flags of `racetrack print` both fill in one [`PrintOptions`].
//! Its defaults give a sheet that is ready to play on, from any home printer.

use std::collections::BTreeSet;
use std::str::FromStr;

use super::{Length, Paper, SquareSize};
use crate::base::language::{Language, Message, message};
use crate::engine::rules::Rules;
use crate::engine::track::Notation;
use crate::render::draw::{Grid, Medium, Style};
use crate::render::scene::{Frame, Millimetres, Spot};

/// With fewer millimetres between the margins, nothing could be read.
const MIN_WIDTH: f32 = 90.0;

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "each is chosen by itself")]
pub struct PrintOptions {
    pub paper: Paper,
    pub square: SquareSize,
    pub margin: Length,
    pub language: Language,
    pub black_and_white: bool,
    pub grid: Grid,
    pub coordinates: bool,
    pub notation: Notation,
    pub shows_par: bool,
    /// A first page with a map of the sheets.
    pub cover: bool,
    /// Wherever a sheet fits half a page.
    pub two_copies: bool,
    pub handouts: BTreeSet<Handout>,
    /// For par and the handouts. A race has its own, and its own cars.
    pub rules: Rules,
    pub cars: usize,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self {
            paper: Paper::default(),
            square: SquareSize::default(),
            // What home printers can reach.
            margin: Length(10.0),
            language: Language::default(),
            black_and_white: false,
            grid: Grid::default(),
            coordinates: false,
            notation: Notation::default(),
            shows_par: true,
            cover: false,
            two_copies: false,
            handouts: BTreeSet::new(),
            rules: Rules::default(),
            cars: 4,
        }
    }
}

impl PrintOptions {
    pub fn check_margin(&self) -> Result<(), Message> {
        let max_margin = ((self.paper.size().x - MIN_WIDTH) / 2.0).floor();
        if self.margin.0 > max_margin {
            return Err(message!("print-margin-too-wide", most = f64::from(max_margin)));
        }
        Ok(())
    }

    /// The positions in a log mean nothing on a sheet without coordinates.
    pub(super) fn has_coordinates(&self) -> bool {
        self.coordinates || self.handouts.contains(&Handout::Log)
    }

    /// What the margins leave of a page of this size.
    pub(super) fn within_margins(&self, page: Spot<Millimetres>) -> Frame<Millimetres> {
        Frame::new(Spot::default(), page).grown(-self.margin.0)
    }

    pub(super) fn medium(&self) -> Medium {
        if self.black_and_white { Medium::BlackAndWhite } else { Medium::Paper }
    }

    pub(super) fn style(&self) -> Style {
        Style { grid: self.grid, ..Style::new(self.medium(), self.language) }
    }
}

/// Pages that go with the sheets, in the order in which they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Handout {
    Rules,
    Cards,
    Tokens,
    Log,
    Solution,
}

impl Handout {
    pub const ALL: [Self; 5] = [Self::Rules, Self::Cards, Self::Tokens, Self::Log, Self::Solution];

    /// As it is typed after a flag, and remembered.
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Cards => "cards",
            Self::Tokens => "tokens",
            Self::Log => "log",
            Self::Solution => "solution",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Rules => message!("handout-rules"),
            Self::Cards => message!("handout-cards"),
            Self::Tokens => message!("handout-tokens"),
            Self::Log => message!("handout-log"),
            Self::Solution => message!("handout-solution"),
        }
    }
}

impl FromStr for Handout {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let is_named = |handout: &Self| handout.word().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or_else(|| message!("print-unknown-handout"))
    }
}
