//! `NAME.tournament.json`: a track, the rules, and each pupil with their results. Also the table
//! as CSV.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::json::{FilePart, JsonPath, Number, pretty};
use super::race_file::RulesFile;
use super::track_file::TrackFile;
use super::version::{self, Format, Header, Version};
use super::warnings::Warnings;
use super::{ReadError, WithWarnings};
use crate::base::language::{Language, Message, is_direction_mark, message};
use crate::base::unknown_fields::JsonFields;
use crate::classroom::tournament::{MAX_PUPILS, Outcome, Pupil, Stage, Tournament};
use crate::engine::rules::MAX_CARS;
use crate::engine::track::Course;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a tournament")]
pub struct TournamentFile {
    format: String,
    version: Number,
    rules: RulesFile,
    pupils: Vec<PupilFile>,
    track: TrackFile,
    #[serde(flatten)]
    unknown: JsonFields,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a pupil")]
struct PupilFile {
    name: String,
    heat: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    in_heat: Option<OutcomeFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    in_final: Option<OutcomeFile>,
    #[serde(flatten)]
    unknown: JsonFields,
}

/// Without moves, the pupil has not finished.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a result")]
struct OutcomeFile {
    moves: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Number>,
}

impl Format for TournamentFile {
    const NAME: &str = "racetrack-tournament";
    const PART: FilePart = FilePart::Tournament;
    const LATER_VERSIONS: &[Version<Self>] = &[];

    fn header(&self) -> Header {
        Header::new(&self.format, self.version)
    }
}

pub fn is_tournament(text: &str) -> bool {
    Header::read(text).is_ok_and(|header| header.is::<TournamentFile>())
}

pub fn read_tournament(text: &str) -> Result<WithWarnings<Tournament>, Message> {
    let at = JsonPath::Root;
    let mut file: TournamentFile = Header::read(text)?.parse_file(text)?;
    version::migrate(&mut file, at)?;
    if !(2..=MAX_PUPILS).contains(&file.pupils.len()) {
        return Err(at
            .key("pupils")
            .error(message!("file-pupil-count", limit = MAX_PUPILS))
            .into());
    }
    let mut warnings = Warnings::default();
    let tournament = Tournament {
        pupils: at.key("pupils").each(file.pupils, |at, pupil| pupil.read(at, &mut warnings))?,
        rules: file.rules.into_rules(at.key("rules"))?,
        course: Arc::new(Course::new(file.track.into_track(at.key("track"), &mut warnings)?)),
        unknown: warnings.keep_unknown(at, file.unknown),
    };
    for heat in 0..tournament.heat_count() {
        if !(1..=MAX_CARS).contains(&tournament.entrants(Stage::Heat(heat)).len()) {
            let cause = message!("file-heat-size", number = heat + 1, limit = MAX_CARS);
            return Err(at.key("pupils").error(cause).into());
        }
    }
    Ok(warnings.attach_to(tournament))
}

pub fn write_tournament(tournament: &Tournament) -> String {
    pretty(&TournamentFile {
        format: TournamentFile::NAME.to_owned(),
        version: version::latest::<TournamentFile>().into(),
        rules: RulesFile::from(&tournament.rules),
        pupils: tournament.pupils.iter().map(PupilFile::from).collect(),
        track: TrackFile::without_tracing(tournament.course.track()),
        unknown: tournament.unknown.own(),
    })
}

/// The table for a spreadsheet. Its numbers are in ASCII, so that they can be reckoned with.
pub fn write_results(tournament: &Tournament, language: Language) -> Vec<u8> {
    let words = |message: &Message| language.say(message).replace(is_direction_mark, "");
    let moves = |outcome: Option<Outcome>| match outcome {
        Some(Outcome::Finished { moves, .. }) => moves.to_string(),
        Some(unfinished) => words(&unfinished.words()),
        None => String::new(),
    };
    // Without the mark at its start, Excel does not take the file for UTF-8.
    let mut table = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    // Writing to memory cannot fail.
    _ = table.write_record(Tournament::table_headings().iter().map(words));
    for row in tournament.table() {
        let pupil = &tournament.pupils[row.pupil];
        _ = table.write_record([
            row.place.map(|place| place.to_string()).unwrap_or_default(),
            as_text(&pupil.name),
            (pupil.heat + 1).to_string(),
            moves(pupil.in_heat),
            moves(pupil.in_final.filter(|_| row.is_finalist)),
        ]);
    }
    table.into_inner().unwrap_or_default()
}

/// A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. One
/// that takes semicolons for the separator would begin a cell after each of those.
fn as_text(name: &str) -> String {
    let guard = |part: &str| {
        let is_like_formula = part.trim_start().starts_with(['=', '+', '-', '@']);
        if is_like_formula { format!("'{part}") } else { part.to_owned() }
    };
    let name = name.replace(char::is_control, " ");
    name.split(';').map(guard).collect::<Vec<_>>().join(";")
}

impl PupilFile {
    fn read(self, at: JsonPath, warnings: &mut Warnings) -> Result<Pupil, ReadError> {
        Ok(Pupil {
            name: self.name,
            heat: at.key("heat").whole_number(self.heat, 1..=MAX_CARS as u32)? as usize - 1,
            in_heat: self.in_heat.map(|it| it.read(at.key("in_heat"))).transpose()?,
            in_final: self.in_final.map(|it| it.read(at.key("in_final"))).transpose()?,
            unknown: warnings.keep_unknown(at, self.unknown),
        })
    }
}

impl From<&Pupil> for PupilFile {
    fn from(pupil: &Pupil) -> Self {
        Self {
            name: pupil.name.clone(),
            heat: (pupil.heat as u32 + 1).into(),
            in_heat: pupil.in_heat.map(OutcomeFile::from),
            in_final: pupil.in_final.map(OutcomeFile::from),
            unknown: pupil.unknown.own(),
        }
    }
}

impl OutcomeFile {
    fn read(self, at: JsonPath) -> Result<Outcome, ReadError> {
        let Some(moves) = self.moves else { return Ok(Outcome::Unfinished) };
        let place = self.place.map(|place| at.key("place").count(place)).transpose()?;
        Ok(Outcome::Finished { place, moves: at.key("moves").count(moves)? })
    }
}

impl From<Outcome> for OutcomeFile {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Finished { place, moves } => {
                Self { moves: Some(moves.into()), place: place.map(Number::from) }
            }
            Outcome::Unfinished => Self { moves: None, place: None },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rules::Preset;
    use crate::testing::{english, strip};

    fn with_results() -> Tournament {
        let names = ["=1+1", "سارا", "Lee, Ann;@x"].map(String::from).to_vec();
        let course = Arc::new(Course::new(strip()));
        let mut tournament = Tournament::draw(names, 3, course, Preset::Family.rules(), 0);
        tournament.pupils[0].in_heat = Some(Outcome::Unfinished);
        tournament.pupils[1].in_heat = Some(Outcome::Finished { place: Some(1), moves: 9 });
        tournament
    }

    #[test]
    fn a_tournament_comes_back_as_it_was_saved() {
        let saved = with_results();
        let read = read_tournament(&write_tournament(&saved)).unwrap().content;
        assert_eq!((read.pupils, read.rules), (saved.pupils, saved.rules));
        assert_eq!(read.course.track(), saved.course.track());
    }

    #[test]
    fn an_empty_heat_is_refused() {
        let text = write_tournament(&with_results()).replacen("\"heat\": 1", "\"heat\": 3", 1);
        assert!(english(&read_tournament(&text).unwrap_err()).contains("heat 2"));
    }

    #[test]
    fn a_name_that_looks_like_a_formula_stays_text() {
        let table = String::from_utf8(write_results(&with_results(), Language::default())).unwrap();
        let rows: Vec<&str> = table.lines().skip(1).collect();
        assert_eq!(rows, ["1,سارا,1,9,", ",'=1+1,1,Did not finish,", ",\"Lee, Ann;'@x\",1,,"]);
    }
}
