//! Tells the dialects apart.
//!
//! Most begin with a header of their own, which gives the grid's size. Those without one are known
//! by their characters. The rules are tried from the surest to the vaguest, and each must leave
//! alone a table of coordinates, which is what a text is taken for if it is no grid.

use super::dialect::{Dialect, spreadsheet_fields};
use super::text::NumberedLine;

pub struct GridHeader {
    pub dialect: Dialect,
    /// What it says, which need not be true.
    pub size: Option<GridSize>,
    pub line_count: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GridSize {
    pub columns: usize,
    pub rows: usize,
}

impl GridHeader {
    /// There is none if `lines` are no grid.
    pub fn find(lines: &[NumberedLine]) -> Option<Self> {
        let header = |dialect, size, line_count| Some(Self { dialect, size, line_count });
        let first = lines.first()?.text.trim();
        let second = lines.get(1).map_or("", |line| line.text.trim());

        if let Some(size) = first.to_ascii_lowercase().strip_prefix("dim:") {
            return header(Dialect::Bonet, rows_then_columns(size.trim(), &[' ', '\t']), 1);
        }
        if let Some(rule) = lines.iter().position(|line| line.text.starts_with("---")) {
            let has_walls = has_any_of(&lines[rule..], "@");
            return if has_walls { header(Dialect::Zmdp, None, rule + 1) } else { None };
        }
        if let Ok(columns) = first.parse()
            && let Ok(rows) = second.parse()
        {
            let is_unh = has_any_of(&lines[2..], "#_@*");
            let dialect = if is_unh { Dialect::Unh } else { Dialect::MdpLib };
            return header(dialect, Some(GridSize { columns, rows }), 2);
        }
        if let Some(first_row) = first_spreadsheet_row(lines) {
            return header(Dialect::SuttonBarto, None, first_row);
        }
        if let Some(size) = rows_then_columns(first, &[',']) {
            let has_map = has_any_of(&lines[1..], "#SFsf");
            return if has_map { header(Dialect::University, Some(size), 1) } else { None };
        }
        if is_university_map(lines) {
            return header(Dialect::University, None, 0);
        }
        if is_karopapier_map(lines) {
            return header(Dialect::Karopapier, None, 0);
        }
        None
    }
}

fn rows_then_columns(text: &str, separators: &[char]) -> Option<GridSize> {
    let (rows, columns) = text.split_once(separators)?;
    Some(GridSize { columns: columns.trim().parse().ok()?, rows: rows.trim().parse().ok()? })
}

/// If three quarters of the fields are cells, the index of the first row. What is above is a title.
fn first_spreadsheet_row(lines: &[NumberedLine]) -> Option<usize> {
    let is_cell = |field: &&str| matches!(*field, "0" | "1" | "2" | "3");
    let has_cells = |line: &NumberedLine| spreadsheet_fields(line.text).filter(is_cell).count() > 1;
    let first_row = lines.iter().position(has_cells)?;
    let fields = || lines[first_row..].iter().flat_map(|line| spreadsheet_fields(line.text));
    let is_mostly_cells = fields().filter(is_cell).count() * 4 > fields().count() * 3;
    is_mostly_cells.then_some(first_row)
}

/// With no header to go by, it must have wall, road and start, and nothing that is no cell.
fn is_university_map(lines: &[NumberedLine]) -> bool {
    ["#", ".", "S"].iter().all(|wanted| has_any_of(lines, wanted))
        && characters(lines).all(|character| Dialect::University.cell(character).is_some())
}

/// It must have road, and nine in ten characters must be cells. Some maps have a zero for an `O`.
/// A table under a header in capitals has all that too, but its rows are parted into columns.
fn is_karopapier_map(lines: &[NumberedLine]) -> bool {
    let is_cell = |&it: &char| it == '0' || Dialect::Karopapier.cell(it).is_some();
    let has_columns = |line: &&NumberedLine| line.text.trim().contains([',', ';', '\t', ' ']);
    has_any_of(lines, "O")
        && 2 * lines.iter().filter(has_columns).count() <= lines.len()
        && characters(lines).filter(is_cell).count() * 10 >= characters(lines).count() * 9
}

fn has_any_of(lines: &[NumberedLine], wanted: &str) -> bool {
    characters(lines).any(|character| wanted.contains(character))
}

/// All but white space.
fn characters(lines: &[NumberedLine]) -> impl Iterator<Item = char> {
    lines.iter().flat_map(|line| line.text.chars()).filter(|it| !it.is_whitespace())
}
