//! CSV: a point of the centre line on each row, with `y` upwards, or in degrees.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::columns::Columns;
use crate::base::language::{Message, in_ascii_digits, message};
use crate::engine::track::limits;
use crate::files::formats::WithWarnings;
use crate::files::import::pieces::{self, Piece};
use crate::files::import::source::Material;

/// Lines of titles and remarks that may stand above the numbers.
const MAX_HEADING_LINES: usize = 30;
const LONGEST_LINE: usize = 100_000;
/// So many rows show whether the first column only counts them.
const SAMPLE: usize = 20;

pub fn read(text: &str) -> Result<WithWarnings<Material>, Message> {
    let (text, unknown) = (in_ascii_digits(text), message!("file-unknown-kind"));
    let separator = separator(&text).ok_or(unknown.clone())?;
    let mut rows = rows(&text, separator).peekable();
    let headings: Vec<StringRecord> = std::iter::from_fn(|| rows.next_if(|row| !is_numbers(row)))
        .take(MAX_HEADING_LINES)
        .collect();
    let is_remark =
        |row: &StringRecord| !is_numbers(row) && row.get(0).is_some_and(|it| it.starts_with('#'));
    let mut rows = rows.filter(|row| !is_remark(row));
    let sample: Vec<StringRecord> = rows.by_ref().take(SAMPLE).collect();
    let first = sample.first().filter(|row| is_numbers(row)).ok_or(unknown)?;

    let fields = first.iter().filter(|field| !field.is_empty()).count();
    let is_counted = fields > 2 && counts_up(&sample);
    let named = headings.iter().rev().find_map(|row| Some((Columns::named(row)?, row)));
    let columns = match named {
        // R gives the column of row numbers no name.
        Some((columns, names)) if is_counted && fields == names.len() + 1 => columns.shifted(1),
        // NumPy sets its heading off as a remark.
        Some((columns, names)) if separator == b' ' && &names[0] == "#" => columns.shifted(-1),
        Some((_, names)) if separator == b',' && fields > names.len() => {
            return Err(message!("import-comma-twice"));
        }
        Some((columns, _)) => columns,
        None => Columns::unnamed(usize::from(is_counted)),
    };
    let rows = sample.into_iter().chain(rows).take(limits::POINTS + 1);
    let piece: Piece = rows.map(|row| place(&row, columns)).collect::<Result<_, _>>()?;
    let WithWarnings { content: (piece, is_on_earth), warnings } = columns.understand(piece);
    let read = if is_on_earth {
        pieces::centre_on_earth(&[piece])?
    } else {
        pieces::centre(pieces::normalised(&[piece.iter().map(|&[x, y]| [x, -y]).collect()])?)?
    };
    Ok(read.after(warnings))
}

/// That of the last row, as a title may have any.
fn separator(text: &str) -> Option<u8> {
    let lines =
        || text.split(['\n', '\r']).filter(|line| line.contains(|c: char| c.is_ascii_digit()));
    let last = lines().next_back().filter(|_| lines().all(|line| line.len() < LONGEST_LINE))?;
    Some(b";\t,".iter().copied().find(|byte| last.as_bytes().contains(byte)).unwrap_or(b' '))
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).flexible(true).trim(Trim::All).delimiter(separator);
    // Spaces line the columns up, so many count as one.
    let closed_up = move |row: StringRecord| {
        let mut closed: StringRecord =
            row.iter().filter(|field| separator != b' ' || !field.is_empty()).collect();
        closed.set_position(row.position().cloned());
        closed
    };
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten().map(closed_up);
    rows.filter(|row| row.iter().any(|field| !field.is_empty()))
}

fn is_numbers(row: &StringRecord) -> bool {
    row.iter().any(|field| number(field).is_some())
        && row.iter().filter(|field| !field.is_empty()).count() >= 2
}

fn counts_up(rows: &[StringRecord]) -> bool {
    let counts =
        |from: usize| (from..).zip(rows).all(|(count, row)| row.get(0) == Some(&count.to_string()));
    rows.len() > 2 && (counts(0) || counts(1))
}

fn place(row: &StringRecord, Columns { x, y, .. }: Columns) -> Result<[f64; 2], Message> {
    let place = row.get(x).and_then(number).zip(row.get(y).and_then(number));
    place.map(<[f64; 2]>::from).ok_or_else(|| {
        let line = row.position().map_or(0, csv::Position::line) as usize;
        let cause = message!("import-bad-row", x = x + 1, y = y + 1);
        message!("file-at-line", line = line, cause = cause)
    })
}

fn number(field: &str) -> Option<f64> {
    field.replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite())
}
