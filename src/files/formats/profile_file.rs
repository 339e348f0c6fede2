//! One player in `records.json`: their colour, lessons, history, medals, career, puzzles and days.
//!
//! Every field but the name may be left out. A lesson of a later release stays passed, and a race
//! of a later release's career keeps its place.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::json::{JsonPath, Number};
use super::settings_file::{read_lessons, write_lessons};
use super::{Keyword, ReadError};
use crate::base::unknown_fields::{JsonFields, UnknownFields};
use crate::engine::rules::{MAX_CARS, Pencil, ShopItem};
use crate::play::daily::{DailyResult, Day, Stretch};
use crate::play::progress::{Aid, Aids, Medal, MedalTargets, Profile, RaceResult};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a player")]
pub struct ProfileFile {
    name: String,
    colour: Option<String>,
    #[serde(default)]
    passed_lessons: Vec<String>,
    #[serde(default)]
    history: Vec<ResultFile>,
    #[serde(default)]
    medals: BTreeMap<String, String>,
    #[serde(default)]
    career: BTreeMap<String, Number>,
    #[serde(default)]
    car: BTreeMap<String, Number>,
    puzzles: Option<Number>,
    puzzles_at_first_try: Option<Number>,
    #[serde(default)]
    daily: Vec<DailyFile>,
    #[serde(flatten)]
    unknown: JsonFields,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a result")]
struct ResultFile {
    track: String,
    place: Option<Number>,
    cars: Number,
    moves: Number,
    #[serde(flatten)]
    unknown: JsonFields,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a daily result")]
struct DailyFile {
    day: Number,
    moves: Number,
    par: Number,
    aids: Vec<String>,
    stretches: Vec<String>,
    #[serde(flatten)]
    unknown: JsonFields,
}

impl ProfileFile {
    pub fn into_profile(self, at: JsonPath) -> Result<Profile, ReadError> {
        let pencil = match self.colour {
            Some(word) => at.key("colour").keyword(&word)?,
            None => Pencil::Red,
        };
        let mut profile = Profile::new(&self.name, pencil);
        profile.unknown = UnknownFields::new(self.unknown);
        profile.lessons = read_lessons(self.passed_lessons, &mut profile.unknown);
        profile.history = at.key("history").each(self.history, read_result)?;
        for (track, word) in self.medals {
            profile.medals.insert(track, at.key("medals").keyword(&word)?);
        }
        for (race, place) in self.career {
            profile.career.places.insert(race, read_place(at.key("career"), place)?);
        }
        for (word, count) in self.car {
            let item: ShopItem = at.key("car").keyword(&word)?;
            profile.career.car.0[item] = at.key("car").count(count)?;
        }
        profile.puzzles_done = at.key("puzzles").count_or(self.puzzles, 0)?;
        profile.puzzles_at_first_try =
            at.key("puzzles_at_first_try").count_or(self.puzzles_at_first_try, 0)?;
        for result in at.key("daily").each(self.daily, read_daily)? {
            profile.daily.add(&result);
        }
        Ok(profile)
    }
}

fn read_place(at: JsonPath, place: Number) -> Result<usize, ReadError> {
    Ok(at.whole_number(place, 1..=MAX_CARS as u32)? as usize)
}

fn read_result(at: JsonPath, file: ResultFile) -> Result<RaceResult, ReadError> {
    Ok(RaceResult {
        track: file.track,
        place: file.place.map(|place| read_place(at.key("place"), place)).transpose()?,
        cars: read_place(at.key("cars"), file.cars)?,
        moves: at.key("moves").count(file.moves)?,
        unknown: UnknownFields::new(file.unknown),
    })
}

fn read_daily(at: JsonPath, file: DailyFile) -> Result<DailyResult, ReadError> {
    Ok(DailyResult {
        day: Day(at.key("day").count(file.day)?),
        moves: at.key("moves").count(file.moves)?,
        targets: MedalTargets { par: at.key("par").count(file.par)? },
        aids: read_aids(at.key("aids"), file.aids)?,
        stretches: at.key("stretches").each(file.stretches, |at, word| at.keyword(&word))?,
        unknown: UnknownFields::new(file.unknown),
    })
}

pub fn read_aids(at: JsonPath, words: Vec<String>) -> Result<Aids, ReadError> {
    let aids: Vec<Aid> = at.each(words, |at, word| at.keyword(&word))?;
    Ok(Aids(aids.into_iter().collect()))
}

pub fn write_aids(aids: &Aids) -> Vec<String> {
    aids.0.iter().map(word).collect()
}

fn word(value: &impl Keyword) -> String {
    value.keyword().to_owned()
}

fn number(count: usize) -> Number {
    (count as u32).into()
}

impl From<&Profile> for ProfileFile {
    fn from(profile: &Profile) -> Self {
        let medals = profile.medals.iter();
        let places = profile.career.places.iter();
        let bought = profile.career.car.0.iter().filter(|&(_, &count)| count > 0);
        Self {
            name: profile.name.clone(),
            colour: Some(word(&profile.pencil)),
            passed_lessons: write_lessons(&profile.lessons, &profile.unknown),
            history: profile.history.iter().map(write_result).collect(),
            medals: medals.map(|(track, medal)| (track.clone(), word(medal))).collect(),
            career: places.map(|(race, &place)| (race.clone(), number(place))).collect(),
            car: bought.map(|(item, &count)| (word(&item), count.into())).collect(),
            puzzles: Some(profile.puzzles_done.into()),
            puzzles_at_first_try: Some(profile.puzzles_at_first_try.into()),
            daily: profile.daily.all().map(write_daily).collect(),
            unknown: profile.unknown.own(),
        }
    }
}

fn write_result(result: &RaceResult) -> ResultFile {
    ResultFile {
        track: result.track.clone(),
        place: result.place.map(number),
        cars: number(result.cars),
        moves: result.moves.into(),
        unknown: result.unknown.own(),
    }
}

fn write_daily(result: &DailyResult) -> DailyFile {
    DailyFile {
        day: result.day.0.into(),
        moves: result.moves.into(),
        par: result.targets.par.into(),
        aids: write_aids(&result.aids),
        stretches: result.stretches.iter().map(word).collect(),
        unknown: result.unknown.own(),
    }
}

impl Keyword for Aid {
    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::Undo => "undo",
            Self::Hint => "hints",
            Self::ParGhost => "par_ghost",
            Self::Unknown => "unknown",
        }
    }
}

impl Keyword for Medal {
    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }
}

impl Keyword for Stretch {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Flawless, Self::LostTime, Self::Crashed].into_iter()
    }

    fn keyword(&self) -> &'static str {
        match self {
            Self::Flawless => "flawless",
            Self::LostTime => "lost_time",
            Self::Crashed => "crashed",
        }
    }
}
