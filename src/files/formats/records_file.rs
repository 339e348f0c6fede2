//! `records.json`: personal bests, for each track and set of rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::json::{Header, Number, Pair, VERSION, check_header, pretty};
use super::race_file::RaceFile;
use crate::base::geometry::GridPoint;
use crate::base::language::Message;
use crate::engine::rules::{Driver, Lineup, Race};

const FORMAT: &str = "racetrack-records";

/// By a fingerprint of the track and the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(BTreeMap<String, Record>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    track: String,
    /// Where the car stood at first, and after each move.
    pub line: Vec<GridPoint>,
}

impl Record {
    pub fn moves(&self) -> usize {
        self.line.len() - 1
    }
}

impl Records {
    pub fn best(&self, lineup: &Lineup) -> Option<&Record> {
        self.0.get(&fingerprint(lineup))
    }

    /// Keeps a race that one person finished alone, if it beats the best. Returns whether it did.
    pub fn submit(&mut self, race: &Race) -> bool {
        let lineup = race.lineup();
        let counts = lineup.car_count() == 1
            && lineup.player_of(0).driver == Driver::Human
            && race.state().place(lineup, 0).is_some();
        let record = Record { track: lineup.course().track().name.clone(), line: race.line_of(0) };
        let is_best = counts && self.best(lineup).is_none_or(|best| record.moves() < best.moves());
        if is_best {
            self.0.insert(fingerprint(lineup), record);
        }
        is_best
    }
}

/// FNV-1a over all that decides a race, so a track that is renamed keeps its record, and one that is changed does not.
fn fingerprint(lineup: &Lineup) -> String {
    let mut file =
        serde_json::to_value(RaceFile::from(&Race::new(lineup.clone()))).unwrap_or_default();
    let parts = [
        "/course",
        "/rules",
        "/track/start",
        "/track/finish",
        "/track/checkpoints",
        "/track/checkpoint_order",
        "/track/tokens",
    ];
    let text: String = parts
        .map(|part| {
            file.pointer_mut(part).map(serde_json::Value::take).unwrap_or_default().to_string()
        })
        .concat();
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{hash:016x}")
}

#[derive(Serialize, Deserialize)]
struct RecordsFile {
    format: String,
    version: Number,
    records: Vec<RecordFile>,
}

#[derive(Serialize, Deserialize)]
struct RecordFile {
    fingerprint: String,
    track: String,
    line: Vec<Pair>,
}

pub fn read_records(text: &str) -> Result<Records, Message> {
    let record = |at: Field, file: RecordFile| {
        let line = at
            .key("line")
            .points(file.line, 2)?
            .into_iter()
            .map(crate::base::geometry::Point::nearest_grid_point)
            .collect();
        Ok((file.fingerprint, Record { track: file.track, line }))
    };
    let read = Header::of(text)?.read(text, |file: RecordsFile| {
        check_header(Field::Top, &file.format, file.version, FORMAT)?;
        Ok(Records(Field::Top.key("records").each(file.records, record)?.into_iter().collect()))
    });
    Ok(read?.content)
}

pub fn write_records(records: &Records) -> String {
    let record = |(fingerprint, record): (&String, &Record)| RecordFile {
        fingerprint: fingerprint.clone(),
        track: record.track.clone(),
        line: record.line.iter().copied().map(Number::grid_point).collect(),
    };
    pretty(&RecordsFile {
        format: FORMAT.to_owned(),
        version: VERSION,
        records: records.0.iter().map(record).collect(),
    })
}
