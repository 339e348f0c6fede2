//! `NAME.championship.json`: the races so far, and the tracks to come.
//!
//! Each race and each track in it is a whole file of its own format, with its own version. The
//! standings are not stored: they follow from replaying the races, which must all have the same
//! players.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ReadError;
use super::json::{FilePart, JsonPath, Number};
use super::race_file::{RaceFile, RaceVersions};
use super::track_file::TrackFile;
use super::version::{self, Format, Header, Version};
use super::warnings::Warnings;
use crate::base::language::message;
use crate::base::unknown_fields::JsonFields;
use crate::engine::rules::{Championship, MAX_LAPS, MAX_RACES, Race, Rewards};
use crate::engine::track::Course;
use crate::play::Game;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a championship")]
pub struct ChampionshipFile {
    format: String,
    version: Number,
    laps: Number,
    rewards: RewardsFile,
    #[serde(default)]
    earlier: Vec<RaceFile>,
    race: RaceFile,
    #[serde(default)]
    upcoming: Vec<TrackFile>,
    #[serde(flatten)]
    unknown: JsonFields,
}

/// Rewards are rules, so an unknown one is refused.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "rewards")]
pub struct RewardsFile {
    save_unspent: bool,
    prizes: Vec<Number>,
}

/// Nothing of a championship file but the versions of the files in it.
#[derive(Deserialize)]
struct ChampionshipVersions {
    #[serde(default)]
    earlier: Vec<RaceVersions>,
    race: Option<RaceVersions>,
    #[serde(default)]
    upcoming: Vec<Header>,
}

impl Format for ChampionshipFile {
    const NAME: &str = "racetrack-championship";
    const PART: FilePart = FilePart::Championship;
    const LATER_VERSIONS: &[Version<Self>] = &[Version {
        is_needed_by: |file| {
            file.earlier.iter().chain([&file.race]).any(RaceFile::has_track_of_version_2)
                || file.upcoming.iter().any(TrackFile::needs_version_2)
        },
        migrate: |_| {},
    }];

    fn header(&self) -> Header {
        Header::new(&self.format, self.version)
    }

    fn check_inner_versions(text: &str) -> Result<(), ReadError> {
        let Ok(versions) = serde_json::from_str::<ChampionshipVersions>(text) else {
            return Ok(());
        };
        for race in versions.earlier.iter().chain(&versions.race) {
            race.check()?;
        }
        for track in &versions.upcoming {
            track.check_not_newer::<TrackFile>()?;
        }
        Ok(())
    }
}

impl ChampionshipFile {
    pub fn new(championship: &Championship, game: &Game) -> Self {
        let upcoming = championship.upcoming.iter().map(|course| course.track());
        let mut file = Self {
            format: Self::NAME.to_owned(),
            version: version::latest::<Self>().into(),
            laps: championship.laps.into(),
            rewards: RewardsFile::from(&championship.rewards),
            earlier: championship.earlier.iter().map(RaceFile::of_earlier_race).collect(),
            race: RaceFile::of_game(game),
            upcoming: upcoming.map(TrackFile::without_tracing).collect(),
            unknown: championship.unknown.own(),
        };
        file.version = version::lowest_for(&file);
        file
    }

    pub fn into_game(mut self, warnings: &mut Warnings) -> Result<Game, ReadError> {
        let at = JsonPath::Root;
        version::migrate(&mut self, at)?;
        let race_count = self.earlier.len() + 1 + self.upcoming.len();
        if race_count > MAX_RACES {
            return Err(at.error(message!("limit-races", limit = MAX_RACES)));
        }

        let unknown = warnings.keep_unknown(at, self.unknown);
        let earlier =
            at.key("earlier").each(self.earlier, |at, file| file.into_race(at, warnings))?;
        let upcoming = at.key("upcoming").each(self.upcoming, |at, file| {
            let track = file.into_track(at, warnings)?;
            Ok(Arc::new(Course::new(track)))
        })?;
        let championship = Championship {
            earlier: earlier.clone(),
            upcoming,
            laps: at.key("laps").whole_number(self.laps, 1..=MAX_LAPS)?,
            rewards: self.rewards.into_rewards(at.key("rewards"))?,
            unknown,
        };
        let game = self.race.into_game(at.key("race"), Some(championship), warnings)?;
        at.key("earlier").each(&earlier, |at, race| check_earlier_race(at, race, game.race()))?;
        Ok(game)
    }
}

fn check_earlier_race(at: JsonPath, race: &Race, current: &Race) -> Result<(), ReadError> {
    if !race.is_over() {
        return Err(at.error(message!("file-earlier-race-unfinished")));
    }
    if cars_per_player(race) != cars_per_player(current) {
        return Err(at.error(message!("file-earlier-race-other-players")));
    }
    Ok(())
}

fn cars_per_player(race: &Race) -> Vec<usize> {
    race.lineup().players().iter().map(|player| player.cars.len()).collect()
}

impl RewardsFile {
    pub fn into_rewards(self, at: JsonPath) -> Result<Rewards, ReadError> {
        let prizes = at.key("prizes").each(self.prizes, |at: JsonPath, prize| at.count(prize))?;
        Ok(Rewards { save_unspent: self.save_unspent, prizes })
    }
}

impl From<&Rewards> for RewardsFile {
    fn from(rewards: &Rewards) -> Self {
        let prizes = rewards.prizes.iter().copied().map(Number::from).collect();
        Self { save_unspent: rewards.save_unspent, prizes }
    }
}
