//! Which two columns of a table hold the line, and in what unit.
//!
//! A header settles both if it names a longitude and a latitude. Otherwise the numbers decide: they
//! are degrees if they all lie close together, within the range of degrees, and not near zero.
//! Each guess is said in a warning.

use csv::StringRecord;

use crate::base::language::{Message, message};
use crate::files::formats::WithWarnings;
use crate::files::import::lines::{self, RawLine};
use crate::files::import::reading::TrackSource;

const LONGITUDE_WORDS: &[&str] = &["lon", "lng", "long", "longitude"];
const LATITUDE_WORDS: &[&str] = &["lat", "latitude"];
const X_WORDS: &[&str] = &["x", "xm", "xpos", "xcoord", "east", "easting"];
const Y_WORDS: &[&str] = &["y", "ym", "ypos", "ycoord", "north", "northing"];

/// In degrees. No circuit reaches so far from its first point.
const MAX_CIRCUIT_SPAN: f64 = 0.5;
/// In degrees. Nearer to longitude and latitude zero there is only sea.
const MIN_DISTANCE_FROM_ZERO: f64 = 2.0;

/// Counted from 0.
#[derive(Clone, Copy)]
pub struct Columns {
    pub x: usize,
    pub y: usize,
    names: ColumnNames,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ColumnNames {
    LongitudeAndLatitude,
    XAndY,
    Missing,
}

impl Columns {
    /// By a word in their names, such as `x` in `pos_x`, `posX` and `X (m)`.
    pub fn named(header: &StringRecord) -> Option<Self> {
        let titles: Vec<Vec<String>> = header.iter().map(words).collect();
        let find = |wanted: &[&str]| {
            titles.iter().position(|title| title.iter().any(|word| wanted.contains(&word.as_str())))
        };
        for (x_words, y_words, names) in [
            (LONGITUDE_WORDS, LATITUDE_WORDS, ColumnNames::LongitudeAndLatitude),
            (X_WORDS, Y_WORDS, ColumnNames::XAndY),
        ] {
            if let Some(x) = find(x_words)
                && let Some(y) = find(y_words)
                && x != y
            {
                return Some(Self { x, y, names });
            }
        }
        None
    }

    pub fn unnamed(first: usize) -> Self {
        Self { x: first, y: first + 1, names: ColumnNames::Missing }
    }

    /// For rows that have `by` more fields in front than the header has.
    pub fn shifted(self, by: isize) -> Self {
        Self { x: self.x.saturating_add_signed(by), y: self.y.saturating_add_signed(by), ..self }
    }

    /// The centre line that the numbers of these columns stand for.
    pub fn centre_line(self, numbers: RawLine) -> Result<WithWarnings<TrackSource>, Message> {
        if self.names == ColumnNames::LongitudeAndLatitude {
            return lines::centre_line_from_degrees(&[numbers]);
        }
        let mut warnings = Vec::new();
        if self.names == ColumnNames::Missing {
            warnings.push(message!("import-columns-guessed", x = self.x + 1, y = self.y + 1));
        }
        let line = if looks_like_degrees(&numbers) {
            self.as_degrees(numbers)?
        } else {
            let y_downwards: RawLine = numbers.iter().map(|&[x, y]| [x, -y]).collect();
            lines::centre_line(lines::normalised(&[y_downwards])?)?
        };
        Ok(line.after(warnings))
    }

    fn as_degrees(mut self, mut numbers: RawLine) -> Result<WithWarnings<TrackSource>, Message> {
        // Where nothing says otherwise, people write the latitude first.
        if self.names == ColumnNames::Missing && numbers[0][0].abs() <= 90.0 {
            std::mem::swap(&mut self.x, &mut self.y);
            for position in &mut numbers {
                position.reverse();
            }
        }
        let guess =
            message!("import-degrees-guessed", longitude = self.x + 1, latitude = self.y + 1);
        Ok(lines::centre_line_from_degrees(&[numbers])?.after([guess]))
    }
}

/// In lower case. A word ends at whatever is no letter, and before a capital in `camelCase`.
fn words(title: &str) -> Vec<String> {
    let letters: Vec<char> = title.chars().collect();
    let belong_together = |one: &char, next: &char| {
        one.is_alphabetic() && next.is_alphabetic() && !(one.is_lowercase() && next.is_uppercase())
    };
    letters.chunk_by(belong_together).map(|word| String::from_iter(word).to_lowercase()).collect()
}

fn looks_like_degrees(numbers: &RawLine) -> bool {
    let Some(&[first_x, first_y]) = numbers.first() else { return false };
    let smaller = first_x.abs().min(first_y.abs());
    let larger = first_x.abs().max(first_y.abs());
    smaller <= 90.0
        && (MIN_DISTANCE_FROM_ZERO..=180.0).contains(&larger)
        && numbers.iter().all(|[x, y]| (x - first_x).hypot(y - first_y) < MAX_CIRCUIT_SPAN)
}
