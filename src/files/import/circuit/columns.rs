//! Which two columns of a table hold the line, and in what unit.

use csv::StringRecord;

use crate::base::language::message;
use crate::files::formats::WithWarnings;
use crate::files::import::pieces::Piece;

/// In degrees. A circuit spans less, and lies further than this from the Gulf of Guinea.
const WIDEST_ON_EARTH: f64 = 0.5;

#[derive(Clone, Copy)]
pub struct Columns {
    pub x: usize,
    pub y: usize,
    naming: Naming,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Naming {
    Degrees,
    Plane,
    Unnamed,
}

impl Columns {
    /// By a word in their names, such as `x` in `pos_x`, `posX` and `X (m)`.
    pub fn named(heading: &StringRecord) -> Option<Self> {
        let names: Vec<Vec<String>> = heading.iter().map(words).collect();
        let find = |wanted: &[&str]| {
            names.iter().position(|name| name.iter().any(|word| wanted.contains(&word.as_str())))
        };
        let pair = |across: &[&str], up: &[&str], naming| {
            Some(Self { x: find(across)?, y: find(up)?, naming }).filter(|it| it.x != it.y)
        };
        pair(&["lon", "lng", "long", "longitude"], &["lat", "latitude"], Naming::Degrees).or_else(
            || {
                pair(
                    &["x", "xm", "xpos", "xcoord", "east", "easting"],
                    &["y", "ym", "ypos", "ycoord", "north", "northing"],
                    Naming::Plane,
                )
            },
        )
    }

    pub fn unnamed(first: usize) -> Self {
        Self { x: first, y: first + 1, naming: Naming::Unnamed }
    }

    /// For rows that have `by` more fields in front than the heading has.
    pub fn shifted(self, by: isize) -> Self {
        Self { x: self.x.saturating_add_signed(by), y: self.y.saturating_add_signed(by), ..self }
    }

    /// The places with east first, and whether they are in degrees.
    pub fn understand(self, mut piece: Piece) -> WithWarnings<(Piece, bool)> {
        let mut warnings = Vec::new();
        if self.naming == Naming::Unnamed {
            warnings.push(message!("import-columns-guessed", x = self.x + 1, y = self.y + 1));
        }
        let guesses_degrees = self.naming != Naming::Degrees && looks_like_degrees(&piece);
        if guesses_degrees {
            // Where nothing says otherwise, people write the latitude first.
            let is_swapped = self.naming == Naming::Unnamed && piece[0][0].abs() <= 90.0;
            if is_swapped {
                piece = piece.into_iter().map(|[north, east]| [east, north]).collect();
            }
            let [longitude, latitude] =
                if is_swapped { [self.y, self.x] } else { [self.x, self.y] };
            warnings.push(message!(
                "import-degrees-guessed",
                longitude = longitude + 1,
                latitude = latitude + 1
            ));
        }
        WithWarnings {
            content: (piece, guesses_degrees || self.naming == Naming::Degrees),
            warnings,
        }
    }
}

fn words(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().collect();
    let belong_together = |one: &char, next: &char| {
        one.is_alphabetic() && next.is_alphabetic() && !(one.is_lowercase() && next.is_uppercase())
    };
    letters.chunk_by(belong_together).map(|word| String::from_iter(word).to_lowercase()).collect()
}

fn looks_like_degrees(piece: &Piece) -> bool {
    let Some(&[x, y]) = piece.first() else { return false };
    let (smaller, larger) = (x.abs().min(y.abs()), x.abs().max(y.abs()));
    smaller <= 90.0
        && (4.0 * WIDEST_ON_EARTH..=180.0).contains(&larger)
        && piece.iter().all(|place| (place[0] - x).hypot(place[1] - y) < WIDEST_ON_EARTH)
}
