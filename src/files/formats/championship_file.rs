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
use crate::engine::rules::{Championship, Lineup, MAX_LAPS, MAX_RACES, Race, Rewards};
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    to_those_behind: bool,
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
            file.rewards.needs_version_2()
                || file.earlier.iter().chain([&file.race]).any(RaceFile::has_track_of_version_2)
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

        self.unknown.shift_remove(super::room_file::ROOM);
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
        let races = earlier.iter().rev().enumerate().rev();
        at.key("earlier").each(races, |at, (races_between, race)| {
            check_earlier_race(at, race, races_between + 1, game.lineup())
        })?;
        Ok(game)
    }
}

fn check_earlier_race(
    at: JsonPath,
    race: &Race,
    races_ago: usize,
    current: &Lineup,
) -> Result<(), ReadError> {
    if !race.is_over() {
        return Err(at.error(message!("file-earlier-race-unfinished")));
    }
    let then = race.lineup().players();
    let now = current.players();
    let had_as_many_cars = |player: usize| {
        then[current.earlier_seat(player, races_ago)].cars.len() == now[player].cars.len()
    };
    if then.len() != now.len() || !(0..now.len()).all(had_as_many_cars) {
        return Err(at.error(message!("file-earlier-race-other-players")));
    }
    Ok(())
}

impl RewardsFile {
    pub fn needs_version_2(&self) -> bool {
        self.to_those_behind
    }

    pub fn into_rewards(self, at: JsonPath) -> Result<Rewards, ReadError> {
        let prizes = at.key("prizes").each(self.prizes, |at: JsonPath, prize| at.count(prize))?;
        Ok(Rewards {
            save_unspent: self.save_unspent,
            prizes,
            helps_those_behind: self.to_those_behind,
        })
    }
}

impl From<&Rewards> for RewardsFile {
    fn from(rewards: &Rewards) -> Self {
        let prizes = rewards.prizes.iter().copied().map(Number::from).collect();
        Self {
            save_unspent: rewards.save_unspent,
            prizes,
            to_those_behind: rewards.helps_those_behind,
        }
    }
}
