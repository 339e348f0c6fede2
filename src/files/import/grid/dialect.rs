//! The ways in which grids are written, and what their characters mean.
//!
//! Each is named after the program or the book that it comes from. `docs/tracks.md` has the same
//! table, with the headers. A new dialect needs a row here, and a rule in [`super::header`].

use super::cells::GridCell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Bonet,
    MdpLib,
    Unh,
    Zmdp,
    University,
    /// A spreadsheet, with a digit in each field.
    SuttonBarto,
    Karopapier,
}

impl Dialect {
    /// What a character stands for, if anything.
    pub fn cell(self, character: char) -> Option<GridCell> {
        let [wall, road, start, finish] = match self {
            Self::Bonet => ["xX", ".", "sS", "gG"],
            Self::MdpLib => ["XPxp", " .oO", "Ss", "Gg"],
            Self::Unh => ["#", "_", "@", "*"],
            Self::Zmdp => ["@", "", "s", "f"],
            Self::University => ["#", ".", "Ss", "Ff"],
            Self::SuttonBarto => ["0", "1", "2", "3"],
            Self::Karopapier => ["XYZWVLNGTP.", "O", "S", "F"],
        };
        if wall.contains(character) {
            Some(GridCell::Wall)
        } else if start.contains(character) {
            Some(GridCell::Start)
        } else if finish.contains(character) {
            Some(GridCell::Finish)
        } else if road.contains(character) || self == Self::Zmdp {
            Some(GridCell::Road)
        } else if self == Self::Karopapier && matches!(character, '1'..='9') {
            Some(GridCell::Checkpoint(character as u8 - b'0'))
        } else {
            None
        }
    }
}

/// The values in a row of a spreadsheet, whatever parts them.
pub fn spreadsheet_fields(row: &str) -> impl Iterator<Item = &str> {
    let separator = [';', '\t', ',', ' '].into_iter().find(|&it| row.contains(it)).unwrap_or(',');
    let fields = row.trim_end_matches(separator).split_terminator(separator);
    fields.map(|field| without_zero_decimals(field.trim().trim_matches('"')))
}

/// `1.0`, `1,00`, `1.0e+00` and `1E+00` all become `1`.
fn without_zero_decimals(number: &str) -> &str {
    match number.split_once(['.', ',', 'e', 'E']) {
        Some((whole, decimals)) if decimals.chars().all(|it| "0eE+".contains(it)) => whole,
        _ => number,
    }
}
