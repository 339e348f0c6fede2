//! Tracks drawn as text, a character to a grid point, as research and university courses use them.

mod cells;
mod dialect;
mod tracing;

use self::cells::{Cell, Cells};
use self::dialect::Text;
use crate::base::language::Message;
use crate::engine::track::{CheckpointOrder, Gate, SheetSize, Start, Track, limits};
use crate::files::formats::WithWarnings;

pub fn is_grid(text: &str) -> bool {
    Text::recognise(text).is_ok()
}

pub fn read(text: &str, name: &str) -> Result<WithWarnings<Track>, Message> {
    let WithWarnings { content: cells, warnings } = Cells::read(&Text::recognise(text)?)?;
    let gate = |cell| {
        let areas = tracing::areas(&cells, cell);
        (!areas.is_empty()).then_some(Gate::Areas(areas))
    };
    let checkpoints: Vec<Gate> = (1..=9).map(Cell::Checkpoint).filter_map(gate).collect();
    let track = Track {
        name: name.to_owned(),
        size: SheetSize { width: cells.columns() as u32 + 1, height: cells.rows() as u32 + 1 },
        shapes: tracing::road(&cells),
        start: Start {
            line: None,
            places: cells.points().filter(|&at| cells.at(at) == Cell::Start).collect(),
        },
        finish: gate(Cell::Finish),
        checkpoint_order: if checkpoints.is_empty() {
            CheckpointOrder::Listed
        } else {
            CheckpointOrder::Any
        },
        checkpoints,
        ..Track::default()
    };
    limits::check(&track)?;
    Ok(WithWarnings { content: track, warnings })
}

#[cfg(test)]
mod tests;
