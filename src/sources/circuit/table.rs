//! CSV: a point of the centre line on each row, with `y` upwards, or in degrees.

use csv::{ReaderBuilder, StringRecord, Trim};

use crate::formats::Read;
use crate::language::{Message, message};
use crate::sources::pieces::{self, Piece};
use crate::sources::source::Material;
use crate::track::limits;

/// Lines of titles and remarks that may stand above the numbers.
const MOST_HEADING_LINES: usize = 30;
const LONGEST_LINE: usize = 100_000;

pub fn read(text: &str) -> Result<Read<Material>, Message> {
    let unknown = message!("file-unknown-kind");
    let lines =
        || text.split(['\n', '\r']).filter(|line| line.contains(|c: char| c.is_ascii_digit()));
    let sample = lines()
        .next_back()
        .filter(|_| lines().all(|line| line.len() < LONGEST_LINE))
        .ok_or(unknown.clone())?;
    let separator = [b';', b'\t', b',']
        .into_iter()
        .find(|&byte| sample.as_bytes().contains(&byte))
        .unwrap_or(b' ');
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut rows = reader
        .records()
        .flatten()
        .filter(|row| row.iter().any(|field| !field.is_empty()))
        .peekable();

    let is_numbers = |row: &StringRecord| {
        row.iter().any(|field| number(field).is_some())
            && row.iter().filter(|field| !field.is_empty()).count() >= 2
    };
    let heading =
        std::iter::from_fn(|| rows.next_if(|row| !is_numbers(row))).take(MOST_HEADING_LINES).last();
    let fields = rows
        .peek()
        .filter(|row| is_numbers(row))
        .ok_or(unknown)?
        .iter()
        .filter(|field| !field.is_empty())
        .count();
    let names: Vec<String> = heading
        .iter()
        .flatten()
        .map(|name| name.trim_start_matches(['#', ' ']).to_ascii_lowercase())
        .collect();
    let named = |starts: &[&str]| {
        names.iter().position(|name| starts.iter().any(|start| name.starts_with(start)))
    };
    let in_degrees = named(&["lon", "lng"]).zip(named(&["lat"]));
    let columns = in_degrees.or(named(&["x", "east"]).zip(named(&["y", "north"])));
    if separator == b',' && columns.is_some() && fields > names.len() {
        return Err(message!("import-comma-twice"));
    }
    let (x, y) = columns.unwrap_or((0, 1));

    let place = |row: StringRecord| {
        let place =
            row.get(x).and_then(number).zip(row.get(y).and_then(number)).map(<[f64; 2]>::from);
        let line = row.position().map_or(0, csv::Position::line) as usize;
        place.ok_or_else(|| {
            message!(
                "file-at-line",
                line = line,
                cause = message!("import-bad-row", x = x + 1, y = y + 1)
            )
        })
    };
    let rows = rows
        .filter(|row| is_numbers(row) || !row.get(0).is_some_and(|first| first.starts_with('#')));
    let piece: Piece = rows.take(limits::POINTS + 1).map(place).collect::<Result<_, _>>()?;
    let flat = match in_degrees {
        Some(_) => pieces::projected(&[piece])?,
        None => vec![piece.into_iter().map(|[x, y]| [x, -y]).collect()],
    };
    let mut read = pieces::centre(pieces::normalised(&flat)?)?;
    read.warnings.extend(columns.is_none().then(|| message!("import-columns-guessed")));
    Ok(read)
}

fn number(field: &str) -> Option<f64> {
    field.replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite())
}
