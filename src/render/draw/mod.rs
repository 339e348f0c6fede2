//! Model to scene: the only place that knows how things on the sheet look. Lengths are in squares.

mod cars;
mod coaching;
mod editing;
mod gates;
mod icon;
mod legend;
mod marks;
mod notes;
pub mod palette;
mod race;
pub mod rulebook;
mod sheet;
mod targets;
mod tokens;
mod trails;

pub use cars::{Livery, car_badge};
pub use coaching::{braking_line, doom_mark, ghost, hint_mark, ideal_line, mistake, speed_chart};
pub use editing::{
    handles, outline_of, page_borders, pluses, problem_marker, selection_frame, sketch,
    token_preview,
};
pub use gates::start;
pub use icon::Icon;
pub use legend::legend;
pub use notes::Notes;
pub use race::{latest, race, race_sheet};
pub use sheet::{graph_paper, oil_patch, rough_track, sheet, track};
pub use targets::{place_targets, preview, reach, targets, turn_marker};
pub use tokens::token_badge;
pub use trails::trails;

use self::palette::Ground;
use crate::base::language::Language;
use crate::engine::rules::Rules;
use crate::engine::track::Track;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Screen,
    /// Lighter tints, and a white road for the pencil.
    Paper,
    /// Paper, with as little ink as will do. [`palette::without_colour`] finishes such a drawing.
    BlackAndWhite,
}

/// How the lines of the graph paper are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// For a photocopier.
    pub dark: bool,
    pub heavy_fifths: bool,
}

/// How a drawing is to be made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub medium: Medium,
    pub language: Language,
    /// The em of notes on the sheet. On screen it follows the zoom, so that they stay legible.
    pub note_size: f32,
    pub grid: Grid,
}

impl Style {
    pub fn new(medium: Medium, language: Language) -> Self {
        Self { medium, language, note_size: 0.6, grid: Grid::default() }
    }

    fn ground(self, track: &Track, rules: Option<&Rules>) -> Ground {
        Ground::new(self.medium, track.is_river() || rules.is_some_and(|rules| rules.riverboat))
    }
}
