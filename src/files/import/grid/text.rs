//! Parts a grid's rows from its header, and from the blank lines and spaces around them.
//!
//! Of a very large text only the beginning is looked at. That is still more than a grid may have,
//! so such a text is refused for its size later, and never read in part.

use super::cells::GridCell;
use super::dialect::{Dialect, spreadsheet_fields};
use super::header::{GridHeader, GridSize};
use crate::base::language::{Message, message};
use crate::engine::track::limits;

const MAX_CELLS_IN_A_ROW: usize = limits::SHEET_SIDE as usize;
/// A spreadsheet takes several bytes for each cell.
const MAX_LINE_BYTES: usize = 16 * MAX_CELLS_IN_A_ROW;
const MAX_LINES: usize = 8 * limits::SHEET_SIDE as usize;

pub struct GridText<'a> {
    pub dialect: Dialect,
    pub size_in_header: Option<GridSize>,
    pub rows: Vec<NumberedLine<'a>>,
}

#[derive(Clone, Copy)]
pub struct NumberedLine<'a> {
    /// In the file, from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> GridText<'a> {
    pub fn recognise(text: &'a str) -> Result<Self, Message> {
        let mut rows = lines(text);
        let GridHeader { dialect, size, line_count } =
            GridHeader::find(&rows).ok_or(message!("file-unknown-kind"))?;
        rows.drain(..line_count);

        if dialect.cell(' ').is_none() {
            for row in &mut rows {
                row.text = row.text.trim();
            }
        } else if let Some(size) = size.or_else(|| size_within_walls(&rows, dialect)) {
            trim_beyond(size, &mut rows);
        }
        if dialect == Dialect::SuttonBarto {
            rows.retain(|row| spreadsheet_fields(row.text).next().is_some());
        }
        while rows.last().is_some_and(|row| row.text.is_empty()) {
            rows.pop();
        }
        let rows = rows.into_iter().skip_while(|row| row.text.is_empty()).collect();
        Ok(Self { dialect, size_in_header: size, rows })
    }

    /// A row's characters, a cell each. A field of a spreadsheet that is not one character is `?`.
    pub fn characters(&self, row: NumberedLine) -> Vec<char> {
        if self.dialect == Dialect::SuttonBarto {
            let fields = spreadsheet_fields(row.text).take(MAX_CELLS_IN_A_ROW);
            fields.map(|field| field.parse().unwrap_or('?')).collect()
        } else {
            row.text.chars().take(MAX_CELLS_IN_A_ROW).collect()
        }
    }
}

/// Where spaces are road, only those beyond the grid's size can be told to be left over from typing.
fn trim_beyond(size: GridSize, rows: &mut [NumberedLine]) {
    let first_row = rows.iter().position(|row| !row.text.is_empty()).unwrap_or(0);
    for (index, row) in rows.iter_mut().skip(first_row).enumerate() {
        let columns = if index < size.rows { size.columns } else { 0 };
        let length = row.text.trim_end().len().max(row.text.floor_char_boundary(columns));
        row.text = &row.text[..length];
    }
}

/// The size of a grid whose last column and last row are all wall, so that no road can lie beyond.
fn size_within_walls(rows: &[NumberedLine], dialect: Dialect) -> Option<GridSize> {
    let is_wall = |character| dialect.cell(character) == Some(GridCell::Wall);
    let rows: Vec<&str> =
        rows.iter().map(|row| row.text.trim_end()).filter(|row| !row.is_empty()).collect();
    let last_row = rows.last()?;
    let is_walled_in = last_row.chars().all(is_wall)
        && rows.iter().all(|row| row.len() == last_row.len() && row.ends_with(is_wall));
    is_walled_in.then_some(GridSize { columns: last_row.len(), rows: rows.len() })
}

/// From the first that is not blank.
pub fn lines(text: &str) -> Vec<NumberedLine<'_>> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    let numbered = text.split(ending).zip(1..).map(|(line, number)| {
        let beginning = &line[..line.floor_char_boundary(MAX_LINE_BYTES)];
        NumberedLine { number, text: beginning.trim_end_matches('\r') }
    });
    numbered.skip_while(|line| line.text.trim().is_empty()).take(MAX_LINES).collect()
}
