//! `settings.json`: what the app remembers between starts.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::championship_file::RewardsFile;
use super::field::Field;
use super::json::{Header, Number, VERSION, check_header, pretty};
use super::player_file::{PlayerFile, read_players};
use super::rules_file::RulesFile;
use super::spelling::Keyword;
use crate::base::language::{Language, Message};
use crate::engine::rules::{MAX_CARS, SetupError};
use crate::play::lessons::Lesson;
use crate::play::{Coaching, GameSetup};

const FORMAT: &str = "racetrack-settings";

const MAX_RECENT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// That of the last race.
    pub setup: GameSetup,
    pub preferences: Preferences,
    /// Its width and height, in the system's points.
    pub window: Option<[u32; 2]>,
    /// Whether the first lesson has been offered.
    pub welcomed: bool,
    pub passed_lessons: BTreeSet<Lesson>,
    /// The latest first.
    pub recent: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// Without one, that of the system.
    pub language: Option<Language>,
    pub theme: Theme,
    /// Of the whole interface, in percent.
    pub zoom: u32,
    pub reduced_motion: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Preferences {
    pub const ZOOMS: RangeInclusive<u32> = 70..=200;
}

impl Default for Preferences {
    fn default() -> Self {
        Self { language: None, theme: Theme::System, zoom: 100, reduced_motion: false }
    }
}

impl Settings {
    pub fn note_recent(&mut self, file: &Path) {
        self.recent.retain(|other| other != file);
        self.recent.insert(0, file.to_owned());
        self.recent.truncate(MAX_RECENT);
    }
}

#[derive(Serialize, Deserialize)]
struct SettingsFile {
    format: String,
    version: Number,
    setup: SetupFile,
    language: Option<String>,
    theme: Option<String>,
    zoom: Option<Number>,
    #[serde(default)]
    reduced_motion: bool,
    window: Option<[u32; 2]>,
    #[serde(default)]
    welcomed: bool,
    #[serde(default)]
    recent: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct SetupFile {
    rules: RulesFile,
    players: Vec<PlayerFile>,
    shuffle: bool,
    pick_places: bool,
    rewards: RewardsFile,
    time_trial: bool,
    coach: CoachFile,
}

#[derive(Serialize, Deserialize)]
struct CoachFile {
    braking: bool,
    warnings: bool,
    hints: bool,
    ghost: String,
}

pub fn read_settings(text: &str) -> Result<Settings, Message> {
    let read = Header::of(text)?.read(text, |file: SettingsFile| {
        check_header(Field::Top, &file.format, file.version, FORMAT)?;
        let preferences = Preferences {
            language: file.language.as_deref().and_then(Language::from_code),
            theme: Field::Top.key("theme").word_or_usual(file.theme.as_deref())?,
            zoom: file
                .zoom
                .map_or(Ok(100), |zoom| Field::Top.key("zoom").whole(zoom, Preferences::ZOOMS))?,
            reduced_motion: file.reduced_motion,
        };
        let recent = file.recent.into_iter().take(MAX_RECENT).map(PathBuf::from).collect();
        Ok(Settings {
            setup: read_setup(Field::Top.key("setup"), file.setup)?,
            preferences,
            window: file.window,
            welcomed: file.welcomed,
            passed_lessons: BTreeSet::new(),
            recent,
        })
    });
    Ok(read?.content)
}

fn read_setup(at: Field, file: SetupFile) -> Result<GameSetup, Message> {
    let CoachFile { braking, warnings, hints, ghost } = file.coach;
    let setup = GameSetup {
        rules: file.rules.into_rules(at.key("rules"))?,
        players: read_players(at.key("players"), file.players)?,
        shuffled: file.shuffle,
        picks_places: file.pick_places,
        rewards: file.rewards.into_rewards(at.key("rewards"))?,
        time_trial: file.time_trial,
        coaching: Coaching {
            braking,
            warnings,
            hints,
            ghost: at.key("coach").key("ghost").word(&ghost)?,
        },
    };
    if !(1..=MAX_CARS).contains(&setup.car_count()) {
        return Err(at.fault(SetupError::CarCount(setup.car_count())));
    }
    Ok(setup)
}

pub fn write_settings(settings: &Settings) -> String {
    let (setup, preferences) = (&settings.setup, settings.preferences);
    let Coaching { braking, warnings, hints, ghost } = setup.coaching;
    pretty(&SettingsFile {
        format: FORMAT.to_owned(),
        version: VERSION,
        language: preferences.language.map(|language| language.code().to_owned()),
        theme: Some(preferences.theme.spelling().to_owned()),
        zoom: Some(preferences.zoom.into()),
        reduced_motion: preferences.reduced_motion,
        window: settings.window,
        welcomed: settings.welcomed,
        recent: settings.recent.iter().filter_map(|file| Some(file.to_str()?.to_owned())).collect(),
        setup: SetupFile {
            rules: (&setup.rules).into(),
            players: setup.players.iter().map(PlayerFile::from).collect(),
            shuffle: setup.shuffled,
            pick_places: setup.picks_places,
            rewards: (&setup.rewards).into(),
            time_trial: setup.time_trial,
            coach: CoachFile { braking, warnings, hints, ghost: ghost.spelling().to_owned() },
        },
    })
}
