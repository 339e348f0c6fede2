//! `records.json`: the personal bests.
//!
//! A record holds only a fingerprint of its track, so its line cannot be replayed here. Unknown
//! fields are kept without a warning, since nobody has asked to open this file. Those of a record
//! describe that drive, and go with it when it is beaten.

use serde::{Deserialize, Serialize};

use super::json::{FilePart, JsonPath, Number, Pair, pretty};
use super::version::{self, Format, Header, Version};
use super::{ReadError, Record, Records};
use crate::base::geometry::Point;
use crate::base::unknown_fields::{JsonFields, UnknownFields};

/// The start, and one move.
const MIN_LINE_POINTS: usize = 2;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "records")]
struct RecordsFile {
    format: String,
    version: Number,
    records: Vec<RecordFile>,
    #[serde(flatten)]
    unknown: JsonFields,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a record")]
struct RecordFile {
    fingerprint: String,
    track: String,
    line: Vec<Pair>,
    #[serde(flatten)]
    unknown: JsonFields,
}

impl Format for RecordsFile {
    const NAME: &str = "racetrack-records";
    const PART: FilePart = FilePart::RecordsFile;
    const LATER_VERSIONS: &[Version<Self>] = &[];

    fn header(&self) -> Header {
        Header::new(&self.format, self.version)
    }
}

pub fn read_records(text: &str) -> Result<Records, ReadError> {
    let at = JsonPath::Root;
    let mut file: RecordsFile = Header::read(text)?.parse_file(text)?;
    version::migrate(&mut file, at)?;
    let records = at.key("records").each(file.records, read_record)?;
    Ok(Records {
        by_fingerprint: records.into_iter().collect(),
        unknown: UnknownFields::new(file.unknown),
    })
}

/// The record, with its fingerprint in front.
fn read_record(at: JsonPath, file: RecordFile) -> Result<(String, Record), ReadError> {
    let points = at.key("line").points(file.line, MIN_LINE_POINTS)?;
    let record = Record {
        track_name: file.track,
        line: points.into_iter().map(Point::nearest_grid_point).collect(),
        unknown: UnknownFields::new(file.unknown),
    };
    Ok((file.fingerprint, record))
}

pub fn write_records(records: &Records) -> String {
    let write_record = |(fingerprint, record): (&String, &Record)| RecordFile {
        fingerprint: fingerprint.clone(),
        track: record.track_name.clone(),
        line: record.line.iter().copied().map(Number::grid_point).collect(),
        unknown: record.unknown.own(),
    };
    let mut file = RecordsFile {
        format: RecordsFile::NAME.to_owned(),
        version: version::latest::<RecordsFile>().into(),
        records: records.by_fingerprint.iter().map(write_record).collect(),
        unknown: records.unknown.own(),
    };
    file.version = version::lowest_for(&file);
    pretty(&file)
}
