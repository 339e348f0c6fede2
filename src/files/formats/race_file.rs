//! `NAME.race.json`: a set-up and a list of actions. Loading is replaying.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::course_file::CourseFile;
use super::field::Field;
use super::json::{Number, Pair, VERSION, check_header};
use super::player_file::{PlayerFile, read_players};
use super::rules_file::RulesFile;
use super::track_file::TrackFile;
use crate::base::language::{Message, message};
use crate::engine::rules::{Action, Championship, IllegalAction, Lineup, MAX_ACTIONS, Race};
use crate::engine::track::Course;
use crate::play::{Game, Phase};

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a race")]
pub struct RaceFile {
    #[cfg_attr(test, schemars(extend("const" = Self::FORMAT)))]
    format: String,
    #[cfg_attr(test, schemars(extend("const" = VERSION)))]
    version: Number,
    track: TrackFile,
    course: Option<CourseFile>,
    #[serde(default)]
    rules: RulesFile,
    players: Vec<PlayerFile>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pick_places: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    preparing: Option<PhaseFile>,
    #[serde(default)]
    actions: Vec<ActionFile>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum PhaseFile {
    Placing(Number),
    Shopping(Number),
}

/// Exactly one of its fields is given.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an action")]
pub struct ActionFile {
    #[serde(skip_serializing_if = "Option::is_none")]
    drive: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missile: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    launch: Option<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    oil: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    retire: Option<bool>,
}

impl RaceFile {
    pub const FORMAT: &str = "racetrack-race";

    pub fn into_game(self, at: Field, championship: Option<Championship>) -> Result<Game, Message> {
        let (preparing, pick_places) = (self.preparing, self.pick_places);
        let race = self.into_race(at)?;
        let lineup = race.lineup();
        let number = |number, count: usize| at.key("preparing").whole(number, 0..=count as u32 - 1);
        let phase = match preparing.filter(|_| race.steps().is_empty()) {
            Some(PhaseFile::Placing(car)) => {
                Phase::Placing { car: number(car, lineup.car_count())? as usize }
            }
            Some(PhaseFile::Shopping(player)) if lineup.rules().garage => {
                Phase::Shopping { player: number(player, lineup.players().len())? as usize }
            }
            Some(PhaseFile::Shopping(_)) | None => Phase::Racing,
        };
        Ok(Game::resume(race, phase, pick_places, championship))
    }

    pub fn into_race(self, at: Field) -> Result<Race, Message> {
        check_header(at, &self.format, self.version, Self::FORMAT)?;
        if self.actions.len() > MAX_ACTIONS {
            return Err(at.fault(IllegalAction::TooManyActions));
        }
        let track = self.track.into_track(at.key("track"))?;
        let outline =
            self.course.map(|course| course.into_outline(at.key("course"))).transpose()?;
        let rules = self.rules.into_rules(at.key("rules"))?;
        let players = read_players(at.key("players"), self.players)?;
        let course = Arc::new(Course::with_outline(track, outline));
        let mut race =
            Race::new(Lineup::new(course, rules, players).map_err(|fault| at.fault(fault))?);
        for (file, number) in self.actions.into_iter().zip(1_u32..) {
            file.into_action().and_then(|action| Ok(race.play(action)?)).map_err(|cause| {
                at.fault(message!("file-at-action", number = number, cause = cause))
            })?;
        }
        Ok(race)
    }
}

impl ActionFile {
    fn into_action(self) -> Result<Action, Message> {
        let change = |pair| Field::Top.vector(pair);
        match (self.drive, self.missile, self.launch, self.oil, self.retire) {
            (Some(pair), None, None, None, None) => change(pair).map(Action::Drive),
            (None, Some(pair), None, None, None) => change(pair).map(Action::Missile),
            (None, None, Some(pair), None, None) => change(pair).map(Action::Launch),
            (None, None, None, Some(true), None) => Ok(Action::Oil),
            (None, None, None, None, Some(true)) => Ok(Action::Retire),
            _ => Err(message!("file-action-form")),
        }
    }
}

impl From<Action> for ActionFile {
    fn from(action: Action) -> Self {
        let none = Self::default();
        match action {
            Action::Drive(change) => Self { drive: Some(Number::vector(change)), ..none },
            Action::Missile(change) => Self { missile: Some(Number::vector(change)), ..none },
            Action::Launch(change) => Self { launch: Some(Number::vector(change)), ..none },
            Action::Oil => Self { oil: Some(true), ..none },
            Action::Retire => Self { retire: Some(true), ..none },
        }
    }
}

impl From<&Race> for RaceFile {
    fn from(race: &Race) -> Self {
        let lineup = race.lineup();
        Self {
            format: Self::FORMAT.to_owned(),
            version: VERSION,
            track: lineup.course().track().into(),
            course: Some(lineup.course().outline().into()),
            rules: lineup.rules().into(),
            players: lineup.players().iter().map(PlayerFile::from).collect(),
            pick_places: false,
            preparing: None,
            actions: race.steps().iter().map(|step| step.action.into()).collect(),
        }
    }
}

impl From<&Game> for RaceFile {
    fn from(game: &Game) -> Self {
        let preparing = match game.phase() {
            Phase::Placing { car } => Some(PhaseFile::Placing((car as u32).into())),
            Phase::Shopping { player } => Some(PhaseFile::Shopping((player as u32).into())),
            Phase::Racing => None,
        };
        Self { pick_places: game.picks_places(), preparing, ..game.race().into() }
    }
}
