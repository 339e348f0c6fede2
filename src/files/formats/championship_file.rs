//! `NAME.championship.json`: the races so far, and the tracks to come.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::field::Field;
use super::json::{Number, VERSION, check_header};
use super::race_file::RaceFile;
use super::track_file::TrackFile;
use crate::base::language::{Message, message};
use crate::base::unknown_fields::UnknownFields;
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
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "rewards")]
pub struct RewardsFile {
    save_unspent: bool,
    prizes: Vec<Number>,
}

impl ChampionshipFile {
    pub const FORMAT: &str = "racetrack-championship";

    pub fn new(championship: &Championship, game: &Game) -> Self {
        Self {
            format: Self::FORMAT.to_owned(),
            version: VERSION,
            laps: championship.laps.into(),
            rewards: (&championship.rewards).into(),
            earlier: championship.earlier.iter().map(RaceFile::from).collect(),
            race: game.into(),
            upcoming: championship.upcoming.iter().map(|course| course.track().into()).collect(),
        }
    }

    pub fn into_game(self) -> Result<Game, Message> {
        let at = Field::Top;
        check_header(at, &self.format, self.version, Self::FORMAT)?;
        if self.earlier.len() + 1 + self.upcoming.len() > MAX_RACES {
            return Err(message!("limit-races", limit = MAX_RACES));
        }
        let course = |at: Field, file: TrackFile| Ok(Arc::new(Course::new(file.into_track(at)?)));
        let championship = Championship {
            earlier: at.key("earlier").each(self.earlier, |at, file| file.into_race(at))?,
            upcoming: at.key("upcoming").each(self.upcoming, course)?,
            laps: at.key("laps").whole(self.laps, 1..=MAX_LAPS)?,
            rewards: self.rewards.into_rewards(at.key("rewards"))?,
            unknown: UnknownFields::default(),
        };
        let game = self.race.into_game(at.key("race"), Some(championship))?;
        let earlier = game.championship().into_iter().flat_map(|series| &series.earlier);
        at.key("earlier").each(earlier, |at, race| check_earlier(at, race, game.race()))?;
        Ok(game)
    }
}

fn check_earlier(at: Field, race: &Race, current: &Race) -> Result<(), Message> {
    let cars = |race: &Race| {
        race.lineup().players().iter().map(|player| player.cars.len()).collect::<Vec<_>>()
    };
    if !race.is_over() {
        Err(at.fault(message!("file-earlier-race-unfinished")))
    } else if cars(race) != cars(current) {
        Err(at.fault(message!("file-earlier-race-other-players")))
    } else {
        Ok(())
    }
}

impl RewardsFile {
    pub fn into_rewards(self, at: Field) -> Result<Rewards, Message> {
        let prizes = at.key("prizes").each(self.prizes, |at, prize| at.count(Some(prize), 0))?;
        Ok(Rewards { save_unspent: self.save_unspent, prizes })
    }
}

impl From<&Rewards> for RewardsFile {
    fn from(rewards: &Rewards) -> Self {
        let prizes = rewards.prizes.iter().copied().map(Number::from).collect();
        Self { save_unspent: rewards.save_unspent, prizes }
    }
}
