//! CSV and other tables: a point of the centre line on each row, with `y` upwards, or in degrees.
//!
//! Spreadsheets, R and `NumPy` all write tables differently. The separator is taken from the last
//! row. The rows above the first one with numbers are headings, and the last of them that names two
//! columns is the header. A row that cannot be read is refused with its line number, not skipped.

mod columns;
mod numbers;

use csv::{ReaderBuilder, StringRecord, Trim};

use self::columns::Columns;
use self::numbers::{ThousandsWatch, number};
use super::lines::RawLine;
use super::reading::TrackSource;
use crate::base::language::{Message, in_ascii_digits, message};
use crate::engine::track::limits;
use crate::files::formats::WithWarnings;

/// Lines of titles and remarks that may stand above the numbers.
const MAX_HEADING_LINES: usize = 30;
/// In bytes. What has a longer line is no table.
const MAX_LINE_LENGTH: usize = 100_000;
/// So many rows show whether the first column only counts them.
const SAMPLE_ROWS: usize = 20;

/// Where the numbers stand in a row.
struct RowLayout {
    columns: Columns,
    /// In a table of commas with a header, how many fields that gives a row.
    field_count: Option<usize>,
}

pub fn read(text: &str) -> Result<WithWarnings<TrackSource>, Message> {
    let text = in_ascii_digits(text);
    let separator = separator(&text).ok_or(message!("file-unknown-kind"))?;
    let mut rows = rows(&text, separator).peekable();

    let mut headings = Vec::new();
    while headings.len() < MAX_HEADING_LINES
        && let Some(heading) = rows.next_if(|row| !is_data(row))
    {
        headings.push(heading);
    }
    let mut rows = rows.filter(|row| !is_remark(row));
    let sample: Vec<StringRecord> = rows.by_ref().take(SAMPLE_ROWS).collect();
    if !sample.first().is_some_and(is_data) {
        return Err(why_no_data(&headings, separator));
    }
    let layout = RowLayout::find(&headings, &sample, separator)?;

    let mut line = RawLine::new();
    let mut thousands = ThousandsWatch::default();
    // One point more than the limit is enough to be refused for it.
    for row in sample.into_iter().chain(rows).take(limits::POINTS + 1) {
        line.push(layout.position(&row)?);
        thousands.see(&row[layout.columns.x]);
        thousands.see(&row[layout.columns.y]);
    }
    Ok(layout.columns.centre_line(line)?.after(thousands.warning()))
}

impl RowLayout {
    /// `sample` is the first rows of data, and is not empty.
    fn find(
        headings: &[StringRecord],
        sample: &[StringRecord],
        separator: u8,
    ) -> Result<Self, Message> {
        let fields = filled_fields(&sample[0]);
        let has_row_numbers = fields > 2 && counts_up(sample);
        let Some((index, named)) = last_header(headings) else {
            let columns = Columns::unnamed(usize::from(has_row_numbers));
            return Ok(Self { columns, field_count: None });
        };

        let header = &headings[index];
        let layout = if has_row_numbers && fields == header.len() + 1 {
            // R gives the column of row numbers no name.
            Self { columns: named.shifted(1), field_count: None }
        } else if separator == b' ' && &header[0] == "#" {
            // NumPy sets its header off as a remark, and that mark is no column.
            Self { columns: named.shifted(-1), field_count: None }
        } else if separator != b',' {
            Self { columns: named, field_count: None }
        } else if fields > header.len() {
            return Err(message!("import-comma-twice"));
        } else {
            Self { columns: named, field_count: Some(header.len()) }
        };

        // A first point that lacks one of its numbers looks like one more heading.
        let Columns { x, y, .. } = layout.columns;
        for row in &headings[index + 1..] {
            if number_in(row, x).is_some() || number_in(row, y).is_some() {
                return Err(layout.bad_row(row));
            }
        }
        Ok(layout)
    }

    fn position(&self, row: &StringRecord) -> Result<[f64; 2], Message> {
        // A comma within a number splits it, and pushes the row's last number past the header.
        if self.field_count.is_some_and(|count| number_in(row, count).is_some()) {
            return Err(at_line_of(row, message!("import-comma-twice")));
        }
        let x = number_in(row, self.columns.x).ok_or_else(|| self.bad_row(row))?;
        let y = number_in(row, self.columns.y).ok_or_else(|| self.bad_row(row))?;
        Ok([x, y])
    }

    fn bad_row(&self, row: &StringRecord) -> Message {
        at_line_of(row, message!("import-bad-row", x = self.columns.x + 1, y = self.columns.y + 1))
    }
}

/// With a header it is a table whose numbers are missing. Without one it may be any text, and so
/// it may with a header of spaces, which could be a sentence.
fn why_no_data(headings: &[StringRecord], separator: u8) -> Message {
    match last_header(headings) {
        Some((index, columns)) if separator != b' ' => match headings.get(index + 1) {
            Some(row) => RowLayout { columns, field_count: None }.bad_row(row),
            None => message!("import-no-line"),
        },
        _ => message!("file-unknown-kind"),
    }
}

/// The last of the headings that names two columns: its index, and those columns.
fn last_header(headings: &[StringRecord]) -> Option<(usize, Columns)> {
    headings.iter().enumerate().rev().find_map(|(index, row)| Some((index, Columns::named(row)?)))
}

/// That of the last row with a digit, as a title may have any. Failing that, it is that of the
/// first row. There is none if the text is no table.
fn separator(text: &str) -> Option<u8> {
    let mut last = None;
    for line in text.split(['\n', '\r']) {
        if line.len() >= MAX_LINE_LENGTH {
            return None;
        }
        if line.contains(|character: char| character.is_ascii_digit()) {
            last = Some(line.as_bytes());
        }
    }
    let last = last.unwrap_or(text.lines().next()?.as_bytes());
    // The comma comes last, as beside one of the others it marks decimals.
    Some(b";\t,".iter().copied().find(|separator| last.contains(separator)).unwrap_or(b' '))
}

/// The rows that are not empty.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().flatten().filter(|row| filled_fields(row) > 0);
    // Spaces line the columns up, so many count as one.
    rows.map(move |row| if separator == b' ' { without_empty_fields(&row) } else { row })
}

fn without_empty_fields(row: &StringRecord) -> StringRecord {
    let mut shorter: StringRecord = row.iter().filter(|field| !field.is_empty()).collect();
    shorter.set_position(row.position().cloned());
    shorter
}

fn filled_fields(row: &StringRecord) -> usize {
    row.iter().filter(|field| !field.is_empty()).count()
}

fn is_data(row: &StringRecord) -> bool {
    filled_fields(row) >= 2 && row.iter().any(|field| number(field).is_some())
}

/// A spreadsheet's `#N/A` beside a number is no remark, but a point that is broken.
fn is_remark(row: &StringRecord) -> bool {
    !is_data(row) && row.get(0).is_some_and(|field| field.starts_with('#'))
}

/// Whether the first column numbers the rows, from 0 or from 1.
fn counts_up(rows: &[StringRecord]) -> bool {
    let counts_from = |first: usize| {
        (first..).zip(rows).all(|(count, row)| row.get(0) == Some(&count.to_string()))
    };
    rows.len() > 2 && (counts_from(0) || counts_from(1))
}

fn number_in(row: &StringRecord, column: usize) -> Option<f64> {
    number(row.get(column)?)
}

fn at_line_of(row: &StringRecord, cause: Message) -> Message {
    let line = row.position().map_or(0, csv::Position::line) as usize;
    message!("file-at-line", line = line, cause = cause)
}
