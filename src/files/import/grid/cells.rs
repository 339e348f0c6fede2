//! A grid's characters as cells of the road.
//!
//! The rows are trusted over the header, and a short row is filled up with wall. Both are said in a
//! warning. A character that has no meaning is refused with its line and column.

use super::dialect::Dialect;
use super::header::GridSize;
use super::text::GridText;
use crate::base::geometry::GridPoint;
use crate::base::language::{Message, message};
use crate::engine::track::limits;
use crate::files::formats::WithWarnings;

/// Of rows and of columns. The sheet is one square larger than the grid.
const MAX_SIDE: usize = limits::SHEET_SIDE as usize - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridCell {
    Wall,
    Road,
    Start,
    Finish,
    Checkpoint(u8),
}

/// The first cell of the first row is the square around the grid point `[1, 1]`.
pub struct GridCells {
    rows: Vec<Vec<GridCell>>,
    columns: usize,
}

impl GridCells {
    pub fn read(text: &GridText) -> Result<WithWarnings<Self>, Message> {
        let WithWarnings { content: rows, mut warnings } = read_rows(text)?;
        if rows.iter().flatten().all(|&cell| cell == GridCell::Wall) {
            return Err(message!("grid-no-road"));
        }

        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        if let Some(short) = rows.iter().position(|row| row.len() < columns) {
            warnings.push(message!("grid-short-row", line = text.rows[short].number));
        }
        let size = GridSize { columns, rows: rows.len() };
        if let Some(said) = text.size_in_header
            && said != size
        {
            warnings.push(message!(
                "grid-header-disagrees",
                said_columns = said.columns,
                said_rows = said.rows,
                columns = size.columns,
                rows = size.rows
            ));
        }
        Ok(WithWarnings { content: Self { rows, columns }, warnings })
    }

    pub fn columns(&self) -> i32 {
        self.columns as i32
    }

    pub fn rows(&self) -> i32 {
        self.rows.len() as i32
    }

    /// Everything outside the grid is wall.
    pub fn at(&self, point: GridPoint) -> GridCell {
        if point.x < 1 || !(1..=self.rows()).contains(&point.y) {
            return GridCell::Wall;
        }
        let row = &self.rows[point.y as usize - 1];
        row.get(point.x as usize - 1).copied().unwrap_or(GridCell::Wall)
    }

    /// Row by row.
    pub fn points(&self) -> impl Iterator<Item = GridPoint> {
        (1..=self.rows()).flat_map(|y| (1..=self.columns()).map(move |x| GridPoint::new(x, y)))
    }

    pub fn points_of(&self, kind: GridCell) -> impl Iterator<Item = GridPoint> {
        self.points().filter(move |&point| self.at(point) == kind)
    }
}

fn read_rows(text: &GridText) -> Result<WithWarnings<Vec<Vec<GridCell>>>, Message> {
    let mut rows = Vec::new();
    let mut warnings = Vec::new();
    for &line in &text.rows {
        let characters = text.characters(line);
        if characters.len() > MAX_SIDE || rows.len() == MAX_SIDE {
            return Err(message!("limit-sheet", limit = limits::SHEET_SIDE));
        }
        let mut row = Vec::new();
        for (index, character) in characters.into_iter().enumerate() {
            let cell = text.dialect.cell(character);
            // One warning is enough.
            if cell.is_none() && warnings.is_empty() {
                let stray = message!(
                    "grid-stray",
                    line = line.number,
                    column = index + 1,
                    character = character.escape_debug().to_string()
                );
                // Karopapier itself reads what it does not know as grass.
                if text.dialect != Dialect::Karopapier {
                    return Err(stray);
                }
                warnings.push(message!("grid-stray-as-wall", stray = stray));
            }
            row.push(cell.unwrap_or(GridCell::Wall));
        }
        rows.push(row);
    }
    Ok(WithWarnings { content: rows, warnings })
}
