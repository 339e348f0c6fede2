//! `NAME.race.json`: a set-up and a list of actions.
//!
//! No position or result is stored. Loading is replaying, so one file is a saved game, a replay and
//! a test, and a file that opens is a legal race.
//!
//! The track and the players carry their own unknown fields. Those of the file itself and of its
//! `course` are carried by the lineup.

mod action;
mod course;
mod player;
mod rules;

pub use action::ActionFile;
pub use course::CourseFile;
pub use player::{PlayerFile, read_players};
pub use rules::RulesFile;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ReadError;
use super::json::{FilePart, JsonPath, Number};
use super::track_file::TrackFile;
use super::version::{self, Format, Header, Version};
use super::warnings::Warnings;
use crate::base::unknown_fields::JsonFields;
use crate::engine::rules::{Championship, Lineup, Race};
use crate::engine::track::Course;
use crate::play::{Game, Phase};

const COURSE: &str = "course";

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a race")]
pub struct RaceFile {
    #[cfg_attr(test, schemars(extend("const" = Self::NAME)))]
    format: String,
    #[cfg_attr(test, schemars(extend("enum" = super::schema::versions::<Self>())))]
    version: Number,
    track: TrackFile,
    course: Option<CourseFile>,
    #[serde(default)]
    rules: RulesFile,
    players: Vec<PlayerFile>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pick_places: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    fair_play: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    preparing: Option<PhaseFile>,
    #[serde(default)]
    actions: Vec<ActionFile>,
    #[serde(flatten)]
    unknown: JsonFields,
}

/// Which car is being placed, or which player is shopping, counted from 0.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum PhaseFile {
    Placing(Number),
    Shopping(Number),
}

impl Format for RaceFile {
    const NAME: &str = "racetrack-race";
    const PART: FilePart = FilePart::Race;
    const LATER_VERSIONS: &[Version<Self>] = &[Version {
        is_needed_by: |file| {
            file.fair_play
                || file.has_track_of_version_2()
                || file.rules.needs_version_2()
                || file.players.iter().any(PlayerFile::needs_version_2)
        },
        migrate: |_| {},
    }];

    fn header(&self) -> Header {
        Header::new(&self.format, self.version)
    }

    fn check_inner_versions(text: &str) -> Result<(), ReadError> {
        match serde_json::from_str::<RaceVersions>(text) {
            Ok(versions) => versions.check(),
            Err(_) => Ok(()),
        }
    }
}

/// Nothing of a race file but its version and its track's.
#[derive(Deserialize)]
pub struct RaceVersions {
    version: Option<Number>,
    track: Option<Header>,
}

impl RaceVersions {
    pub fn check(&self) -> Result<(), ReadError> {
        if let Some(version) = self.version {
            Header::new(RaceFile::NAME, version).check_not_newer::<RaceFile>()?;
        }
        if let Some(track) = &self.track {
            track.check_not_newer::<TrackFile>()?;
        }
        Ok(())
    }
}

/// Reading.
impl RaceFile {
    pub fn into_game(
        mut self,
        at: JsonPath,
        championship: Option<Championship>,
        warnings: &mut Warnings,
    ) -> Result<Game, ReadError> {
        version::migrate(&mut self, at)?;
        let preparing = self.preparing;
        let pick_places = self.pick_places;
        let race = self.replay(at, warnings)?;
        let phase = read_phase(at.key("preparing"), preparing, &race)?;
        Ok(Game::resume(race, phase, pick_places, championship))
    }

    pub fn into_race(mut self, at: JsonPath, warnings: &mut Warnings) -> Result<Race, ReadError> {
        version::migrate(&mut self, at)?;
        self.replay(at, warnings)
    }

    fn replay(mut self, at: JsonPath, warnings: &mut Warnings) -> Result<Race, ReadError> {
        self.unknown.shift_remove(super::room_file::ROOM);
        let mut unknown = warnings.keep_unknown(at, self.unknown);
        let track = self.track.into_track(at.key("track"), warnings)?;
        let mut stored_outline = None;
        if let Some(course) = self.course {
            let (outline, course_unknown) = course.into_outline(at.key(COURSE), warnings)?;
            unknown.set_part(COURSE, course_unknown);
            stored_outline = Some(outline);
        }
        let rules = self.rules.into_rules(at.key("rules"))?;
        let players = read_players(at.key("players"), self.players, warnings)?;

        let course = Arc::new(Course::with_outline(track, stored_outline));
        let mut lineup = Lineup::new(course, rules, players).map_err(|cause| at.error(cause))?;
        lineup.is_fair_play = self.fair_play;
        lineup.unknown = unknown;
        let mut race = Race::new(lineup);
        action::play_all(at, &self.actions, &mut race)?;
        Ok(race)
    }
}

fn read_phase(at: JsonPath, file: Option<PhaseFile>, race: &Race) -> Result<Phase, ReadError> {
    // Whatever the file says, the preparation ended with the first action.
    if !race.steps().is_empty() {
        return Ok(Phase::Racing);
    }
    let lineup = race.lineup();
    let index_below = |count: usize, index| at.whole_number(index, 0..=count as u32 - 1);
    Ok(match file {
        Some(PhaseFile::Placing(car)) => {
            Phase::Placing { car: index_below(lineup.car_count(), car)? as usize }
        }
        Some(PhaseFile::Shopping(player)) if lineup.rules().garage => {
            Phase::Shopping { player: index_below(lineup.players().len(), player)? as usize }
        }
        Some(PhaseFile::Shopping(_)) | None => Phase::Racing,
    })
}

/// Writing.
impl RaceFile {
    pub fn of_game(game: &Game) -> Self {
        let preparing = match game.phase() {
            Phase::Placing { car } => Some(PhaseFile::Placing((car as u32).into())),
            Phase::Shopping { player } => Some(PhaseFile::Shopping((player as u32).into())),
            Phase::Racing => None,
        };
        Self::new(game.race(), game.picks_places(), preparing)
    }

    pub fn has_track_of_version_2(&self) -> bool {
        self.track.needs_version_2()
    }

    /// For a race of a championship that is over.
    pub fn of_earlier_race(race: &Race) -> Self {
        Self::new(race, false, None)
    }

    fn new(race: &Race, pick_places: bool, preparing: Option<PhaseFile>) -> Self {
        let lineup = race.lineup();
        let course = lineup.course();
        let mut file = Self {
            format: Self::NAME.to_owned(),
            version: version::latest::<Self>().into(),
            track: TrackFile::without_tracing(course.track()),
            course: Some(CourseFile::new(course.outline(), &lineup.unknown.part(COURSE))),
            rules: lineup.rules().into(),
            players: lineup.players().iter().map(PlayerFile::from).collect(),
            pick_places,
            fair_play: lineup.is_fair_play,
            preparing,
            actions: race.steps().iter().map(|step| step.action.into()).collect(),
            unknown: lineup.unknown.own(),
        };
        file.version = version::lowest_for(&file);
        file
    }
}
