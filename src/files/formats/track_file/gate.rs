//! The `start`, the `finish` and the `checkpoints` of a track file.
//!
//! The finish and the checkpoints are gates: each is either a line or some areas. The readers here
//! are given the path of the track, and put the unknown fields that they find into the track's.

use serde::{Deserialize, Serialize};

use crate::base::geometry::Segment;
use crate::base::language::message;
use crate::base::unknown_fields::{ItemKey, JsonFields, UnknownFields};
use crate::engine::track::{Gate, Start};
use crate::files::formats::ReadError;
use crate::files::formats::json::{JsonPath, Number, Pair};
use crate::files::formats::warnings::Warnings;

const START: &str = "start";
const FINISH: &str = "finish";
const CHECKPOINTS: &str = "checkpoints";

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a start")]
pub struct StartFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<[Pair; 2]>,
    #[serde(default)]
    places: Vec<Pair>,
    #[serde(flatten)]
    unknown: JsonFields,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a gate")]
pub struct GateFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<[Pair; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    areas: Option<Vec<Vec<Pair>>>,
    #[serde(flatten)]
    unknown: JsonFields,
}

pub fn read_start(
    track_at: JsonPath,
    file: Option<StartFile>,
    unknown: &mut UnknownFields,
    warnings: &mut Warnings,
) -> Result<Start, ReadError> {
    let Some(file) = file else { return Ok(Start::default()) };
    let at = track_at.key(START);
    let start = Start {
        line: file.line.map(|line| at.key("line").line(line)).transpose()?,
        places: at.key("places").each(file.places, |at: JsonPath, place| at.grid_point(place))?,
    };
    unknown.set_part(start_part(&start), warnings.keep_unknown(at, file.unknown));
    Ok(start)
}

pub fn write_start(start: &Start, unknown: &UnknownFields) -> Option<StartFile> {
    let unknown = unknown.part(start_part(start));
    if *start == Start::default() && unknown.is_empty() {
        return None;
    }
    Some(StartFile {
        line: start.line.map(write_line),
        places: start.places.iter().copied().map(Number::grid_point).collect(),
        unknown: unknown.own(),
    })
}

/// Deleting a start only empties it. An empty one counts as another part, so that the unknown
/// fields go with the start that was deleted.
fn start_part(start: &Start) -> &'static str {
    if *start == Start::default() { "empty start" } else { START }
}

pub fn read_finish(
    track_at: JsonPath,
    file: Option<GateFile>,
    unknown: &mut UnknownFields,
    warnings: &mut Warnings,
) -> Result<Option<Gate>, ReadError> {
    let Some(file) = file else { return Ok(None) };
    let (gate, gate_unknown) = file.into_gate(track_at.key(FINISH), warnings)?;
    unknown.set_part(FINISH, gate_unknown);
    Ok(Some(gate))
}

pub fn write_finish(finish: Option<&Gate>, unknown: &UnknownFields) -> Option<GateFile> {
    finish.map(|gate| GateFile::new(gate, &unknown.part(FINISH)))
}

pub fn read_checkpoints(
    track_at: JsonPath,
    files: Vec<GateFile>,
    unknown: &mut UnknownFields,
    warnings: &mut Warnings,
) -> Result<Vec<Gate>, ReadError> {
    let read = track_at.key(CHECKPOINTS).each(files, |at, file| file.into_gate(at, warnings))?;
    let (gates, fields): (Vec<_>, Vec<_>) = read.into_iter().unzip();
    unknown.set_list(CHECKPOINTS, item_keys(&gates), fields);
    Ok(gates)
}

pub fn write_checkpoints(gates: &[Gate], unknown: &UnknownFields) -> Vec<GateFile> {
    let fields = unknown.list(CHECKPOINTS, &item_keys(gates));
    gates.iter().zip(&fields).map(|(gate, unknown)| GateFile::new(gate, unknown)).collect()
}

/// A gate is recognised by its form and its points.
fn item_keys(gates: &[Gate]) -> Vec<ItemKey> {
    let key = |gate: &Gate| match gate {
        Gate::Line(_) => ItemKey::new("line", gate.points()),
        Gate::Areas(_) => ItemKey::new("areas", gate.points()),
    };
    gates.iter().map(key).collect()
}

impl GateFile {
    fn new(gate: &Gate, unknown: &UnknownFields) -> Self {
        let unknown = unknown.own();
        match gate {
            Gate::Line(line) => Self { line: Some(write_line(*line)), areas: None, unknown },
            Gate::Areas(areas) => {
                let areas = areas.iter().map(|area| Number::points(area.corners())).collect();
                Self { line: None, areas: Some(areas), unknown }
            }
        }
    }

    fn into_gate(
        self,
        at: JsonPath,
        warnings: &mut Warnings,
    ) -> Result<(Gate, UnknownFields), ReadError> {
        let gate = match (self.line, self.areas) {
            (Some(line), None) => Gate::Line(at.key("line").line(line)?),
            (None, Some(areas)) if !areas.is_empty() => {
                Gate::Areas(at.key("areas").polygons(areas)?)
            }
            _ => return Err(at.error(message!("file-gate-form"))),
        };
        Ok((gate, warnings.keep_unknown(at, self.unknown)))
    }
}

fn write_line(line: Segment) -> [Pair; 2] {
    [Number::point(line.from), Number::point(line.to)]
}
