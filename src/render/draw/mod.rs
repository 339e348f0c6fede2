//! Turns tracks and races into scenes. This is the only place that knows how things on the sheet look.
//!
//! The window and the printer call the same functions, so they cannot disagree. What differs
//! between them, such as tints and language, is told by a [`Style`]. All lengths are in squares.
//! However long a race is, its drawing stays small: see [`trails()`].

pub mod analysis;
mod axes;
mod cars;
mod coaching;
mod editing;
mod formula;
mod gates;
mod ghost_race;
mod grid;
mod icon;
mod legend;
mod livery;
mod marks;
mod motion;
mod notes;
pub mod palette;
mod podium;
mod race;
mod rough_track;
pub mod rulebook;
mod scenery;
mod sheet;
mod skids;
mod speed_chart;
mod targets;
pub mod teaching;
mod themes;
mod tokens;
mod trails;

pub use axes::{AXES_ROOM, axes};
pub use cars::car_badge;
pub use coaching::{braking_line, doom_mark, ghost, hint_mark, ideal_line, mistake};
pub use editing::{
    doomed_stretch, handles, key_pointer, open_ends, outline_of, page_borders, pluses,
    problem_marker, road_sign, selection_frame, sketch, soft_brush, token_preview,
};
pub use formula::{Formula, Ink};
pub use gates::start;
pub use ghost_race::{ghost_livery, ghost_race, ghost_sheet};
pub use grid::{Grid, graph_paper};
pub use icon::Icon;
pub use legend::{LEGEND_SYMBOL_SIZE, legend};
pub use livery::Livery;
pub use notes::Notes;
pub use podium::{PODIUM_FRAME, podium};
pub use race::{latest, playing_pieces, race, race_sheet};
pub use rough_track::rough_track;
pub use scenery::{decor, decor_outlines, decor_sample, picked_decor, rough_backdrop};
pub use sheet::{oil_patch, track};
pub use speed_chart::speed_chart;
pub use targets::{aimed_path, place_targets, preview, reach, targets, turn_marker};
pub use tokens::token_badge;
pub use trails::trails;

use self::scenery::Light;
use self::themes::SheetColours;
use crate::base::language::Language;
use crate::engine::rules::Rules;
use crate::engine::track::Track;

/// What a drawing is shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Screen,
    /// Lighter tints, and a white road for the pencil.
    Paper,
    /// Paper, with as little ink as will do. [`palette::without_colour`] finishes such a drawing.
    BlackAndWhite,
}

/// How a drawing is to be made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub medium: Medium,
    pub language: Language,
    /// The font size of notes on the sheet. On screen it follows the zoom, so that they stay legible.
    pub note_size: f32,
    pub grid: Grid,
    /// Whether a sheet on the screen is shown by night.
    pub is_dark: bool,
}

impl Style {
    pub fn new(medium: Medium, language: Language) -> Self {
        Self { medium, language, note_size: 0.6, grid: Grid::default(), is_dark: false }
    }

    /// A track is drawn as a river if it is made for boats, or if boats race on it.
    fn sheet_colours(self, track: &Track, rules: Option<&Rules>) -> SheetColours {
        let has_boats = rules.is_some_and(|rules| rules.riverboat);
        SheetColours::new(
            track.theme.unwrap_or_default(),
            Light::of(self),
            track.is_river() || has_boats,
        )
    }
}

#[cfg(test)]
mod tests;
