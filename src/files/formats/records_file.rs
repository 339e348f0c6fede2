//! `records.json`: the players, their personal bests and their mistakes.
//!
//! A record holds only a fingerprint of its track, so its line cannot be replayed here. Unknown
//! fields are kept without a warning, since nobody has asked to open this file. Those of a record
//! describe that drive, and go with it when it is beaten.
//!
//! Version 1 had only bests, and did not say whose they were or what help was taken.

use serde::{Deserialize, Serialize};

use super::json::{FilePart, JsonPath, Number, Pair, pretty};
use super::profile_file::{ProfileFile, read_aids, write_aids};
use super::version::{self, Format, Header, Version};
use super::{Keyword, Mistake, ReadError, Record, Records};
use crate::base::geometry::Point;
use crate::base::unknown_fields::{JsonFields, UnknownFields};
use crate::play::progress::{Aid, Roster};

/// The start, and one move.
const MIN_LINE_POINTS: usize = 2;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "records")]
struct RecordsFile {
    format: String,
    version: Number,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    current_player: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<ProfileFile>,
    records: Vec<RecordFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<Mistake>,
    #[serde(flatten)]
    unknown: JsonFields,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a record")]
struct RecordFile {
    fingerprint: String,
    track: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    aids: Vec<String>,
    line: Vec<Pair>,
    #[serde(flatten)]
    unknown: JsonFields,
}

impl Format for RecordsFile {
    const NAME: &str = "racetrack-records";
    const PART: FilePart = FilePart::RecordsFile;
    const LATER_VERSIONS: &[Version<Self>] =
        &[Version { is_needed_by: Self::has_players, migrate: Self::mark_aids_unknown }];

    fn header(&self) -> Header {
        Header::new(&self.format, self.version)
    }
}

impl RecordsFile {
    fn has_players(&self) -> bool {
        !self.players.is_empty()
            || !self.mistakes.is_empty()
            || self.records.iter().any(|record| record.player.is_some())
    }

    /// In version 2, a record that lists no aids was driven without any.
    fn mark_aids_unknown(&mut self) {
        for record in &mut self.records {
            record.aids = vec![Aid::Unknown.keyword().to_owned()];
        }
    }
}

pub fn read_records(text: &str) -> Result<Records, ReadError> {
    let at = JsonPath::Root;
    let mut file: RecordsFile = Header::read(text)?.parse_file(text)?;
    version::migrate(&mut file, at)?;
    let profiles = at.key("players").each(file.players, |at, player| player.into_profile(at))?;
    Ok(Records {
        roster: Roster::new(profiles, &file.current_player),
        bests: at.key("records").each(file.records, read_record)?,
        mistakes: file.mistakes,
        unknown: UnknownFields::new(file.unknown),
    })
}

fn read_record(at: JsonPath, file: RecordFile) -> Result<Record, ReadError> {
    let points = at.key("line").points(file.line, MIN_LINE_POINTS)?;
    Ok(Record {
        fingerprint: file.fingerprint,
        player: file.player,
        track_name: file.track,
        line: points.into_iter().map(Point::nearest_grid_point).collect(),
        aids: read_aids(at.key("aids"), file.aids)?,
        unknown: UnknownFields::new(file.unknown),
    })
}

pub fn write_records(records: &Records) -> String {
    let write_record = |record: &Record| RecordFile {
        fingerprint: record.fingerprint.clone(),
        track: record.track_name.clone(),
        player: record.player.clone(),
        aids: write_aids(&record.aids),
        line: record.line.iter().copied().map(Number::grid_point).collect(),
        unknown: record.unknown.own(),
    };
    let roster = &records.roster;
    let profiles = if *roster == Roster::default() { &[] } else { roster.profiles() };
    let mut file = RecordsFile {
        format: RecordsFile::NAME.to_owned(),
        version: version::latest::<RecordsFile>().into(),
        current_player: roster.current().name.clone(),
        players: profiles.iter().map(ProfileFile::from).collect(),
        records: records.bests.iter().map(write_record).collect(),
        mistakes: records.mistakes.clone(),
        unknown: records.unknown.own(),
    };
    file.version = version::lowest_for(&file);
    if !file.has_players() {
        // Version 1 has no such field, and means "unknown" without it.
        for record in &mut file.records {
            record.aids.clear();
        }
    }
    pretty(&file)
}
