//! `settings.json`: what the app remembers between starts.
//!
//! The window uses what is read here without further checks, so a set-up that its screens could
//! not have made is refused. Unknown fields are kept without a warning, since nobody has asked to
//! open this file. All of them are carried by the [`Settings`], even those of the players: the
//! players go on into races, and must not take fields of this file with them.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::championship_file::RewardsFile;
use super::json::{FilePart, JsonPath, Number, Pair, pretty};
use super::race_file::{PlayerFile, RulesFile, read_players};
use super::settings::MAX_RECENT_FILES;
use super::version::{self, Format, Header, Version};
use super::warnings::Warnings;
use super::{Keyword, Preferences, ReadError, Settings, VectorView};
use crate::base::language::Language;
use crate::base::unknown_fields::{ItemKey, JsonFields, UnknownFields};
use crate::engine::rules::{CarEntry, MAX_CARS, Player, SetupError};
use crate::engine::track::Notation;
use crate::play::lessons::Lesson;
use crate::play::{Coaching, GameSetup};

const SETUP: &str = "setup";
const PLAYERS: &str = "players";
const COACH: &str = "coach";
const LANGUAGE: &str = "language";
const PASSED_LESSONS: &str = "passed_lessons";

#[derive(Serialize, Deserialize)]
#[serde(expecting = "settings")]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch")]
struct SettingsFile {
    format: String,
    version: Number,
    setup: SetupFile,
    language: Option<String>,
    theme: Option<String>,
    zoom: Option<Number>,
    #[serde(default)]
    reduced_motion: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    muted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    vector_view: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    column_vectors: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    ask_landing: bool,
    window: Option<Pair>,
    #[serde(default)]
    welcomed: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    passed_lessons: Vec<String>,
    #[serde(default)]
    recent: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    collection: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    print: BTreeMap<String, String>,
    #[serde(flatten)]
    unknown: JsonFields,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a set-up")]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of the set-up")]
struct SetupFile {
    rules: RulesFile,
    players: Vec<PlayerFile>,
    shuffle: bool,
    pick_places: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    fair_play: bool,
    rewards: RewardsFile,
    time_trial: bool,
    coach: CoachFile,
    #[serde(flatten)]
    unknown: JsonFields,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a coach")]
struct CoachFile {
    braking: bool,
    warnings: bool,
    hints: bool,
    ghost: String,
    #[serde(flatten)]
    unknown: JsonFields,
}

impl Format for SettingsFile {
    const NAME: &str = "racetrack-settings";
    const PART: FilePart = FilePart::Settings;
    const LATER_VERSIONS: &[Version<Self>] =
        &[Version { is_needed_by: |file| file.setup.needs_version_2(), migrate: |_| {} }];

    fn header(&self) -> Header {
        Header::new(&self.format, self.version)
    }
}

impl SetupFile {
    fn needs_version_2(&self) -> bool {
        self.fair_play
            || self.rules.needs_version_2()
            || self.rewards.needs_version_2()
            || self.players.iter().any(PlayerFile::needs_version_2)
    }
}

pub fn read_settings(text: &str) -> Result<Settings, ReadError> {
    let at = JsonPath::Root;
    let mut file: SettingsFile = Header::read(text)?.parse_file(text)?;
    version::migrate(&mut file, at)?;

    let mut unknown = UnknownFields::new(file.unknown);
    let default_zoom = Preferences::default().zoom;
    let preferences = Preferences {
        language: read_language(file.language, &mut unknown),
        theme: at.key("theme").keyword_or_default(file.theme.as_deref())?,
        zoom: at.key("zoom").whole_number_or(file.zoom, Preferences::ZOOMS, default_zoom)?,
        reduced_motion: file.reduced_motion,
        sounds: !file.muted,
        vectors: VectorView {
            is_on: file.vector_view,
            notation: if file.column_vectors { Notation::Columns } else { Notation::Pairs },
            asks: file.ask_landing,
        },
    };
    Ok(Settings {
        setup: read_setup(at.key(SETUP), file.setup, &mut unknown)?,
        preferences,
        window: read_window(at.key("window"), file.window)?,
        welcomed: file.welcomed,
        passed_lessons: read_lessons(file.passed_lessons, &mut unknown),
        recent: file.recent.into_iter().take(MAX_RECENT_FILES).map(PathBuf::from).collect(),
        collection: file.collection.map(PathBuf::from),
        print: file.print,
        unknown,
    })
}

pub fn write_settings(settings: &Settings) -> String {
    let preferences = settings.preferences;
    // JSON cannot hold a path that is not Unicode.
    let recent = settings.recent.iter().filter_map(|file| file.to_str());
    let mut file = SettingsFile {
        format: SettingsFile::NAME.to_owned(),
        version: version::latest::<SettingsFile>().into(),
        setup: write_setup(&settings.setup, &settings.unknown),
        language: write_language(preferences.language, &settings.unknown),
        theme: Some(preferences.theme.keyword().to_owned()),
        zoom: Some(preferences.zoom.into()),
        reduced_motion: preferences.reduced_motion,
        muted: !preferences.sounds,
        vector_view: preferences.vectors.is_on,
        column_vectors: preferences.vectors.notation == Notation::Columns,
        ask_landing: preferences.vectors.asks,
        window: settings.window.map(|size| size.map(Number::from)),
        welcomed: settings.welcomed,
        passed_lessons: write_lessons(&settings.passed_lessons, &settings.unknown),
        recent: recent.map(str::to_owned).collect(),
        collection: settings.collection.as_deref().and_then(Path::to_str).map(str::to_owned),
        print: settings.print.clone(),
        unknown: settings.unknown.own(),
    };
    file.version = version::lowest_for(&file);
    pretty(&file)
}

fn read_window(at: JsonPath, size: Option<Pair>) -> Result<Option<[u32; 2]>, ReadError> {
    let Some([width, height]) = size else { return Ok(None) };
    Ok(Some([at.count(width)?, at.count(height)?]))
}

/// For a language that we have no catalogue for, that of the system stands in. Its code is kept
/// like an unknown field, until another language is chosen.
fn read_language(code: Option<String>, unknown: &mut UnknownFields) -> Option<Language> {
    let code = code?;
    let language = Language::from_code(&code);
    if language.is_none() {
        unknown.set_words(LANGUAGE, vec![code]);
    }
    language
}

fn write_language(language: Option<Language>, unknown: &UnknownFields) -> Option<String> {
    match language {
        Some(language) => Some(language.code().to_owned()),
        None => unknown.words(LANGUAGE).first().cloned(),
    }
}

/// A later release may have more lessons. Those stay passed.
pub(super) fn read_lessons(words: Vec<String>, unknown: &mut UnknownFields) -> BTreeSet<Lesson> {
    let mut lessons = BTreeSet::new();
    let mut unknown_words = Vec::new();
    for word in words {
        match Lesson::from_keyword(&word) {
            Some(lesson) => _ = lessons.insert(lesson),
            None => unknown_words.push(word),
        }
    }
    unknown.set_words(PASSED_LESSONS, unknown_words);
    lessons
}

pub(super) fn write_lessons(lessons: &BTreeSet<Lesson>, unknown: &UnknownFields) -> Vec<String> {
    let mut words: Vec<String> = lessons.iter().map(|lesson| lesson.keyword().to_owned()).collect();
    words.extend_from_slice(unknown.words(PASSED_LESSONS));
    words
}

fn read_setup(
    at: JsonPath,
    file: SetupFile,
    unknown: &mut UnknownFields,
) -> Result<GameSetup, ReadError> {
    let rules = file.rules.into_rules(at.key("rules"))?;
    let mut players = read_players(at.key(PLAYERS), file.players, &mut Warnings::default())?;
    check_car_counts(&players).map_err(|cause| at.error(cause))?;
    let mut player_fields = Vec::new();
    for player in &mut players {
        player_fields.push(mem::take(&mut player.unknown));
        // Places and purchases are chosen for each race. The set-up screen could not undo them.
        player.cars.fill(CarEntry::default());
    }
    unknown.set_list(PLAYERS, item_keys(&players), player_fields);
    unknown.set_part(SETUP, UnknownFields::new(file.unknown));
    unknown.set_part(COACH, UnknownFields::new(file.coach.unknown));
    Ok(GameSetup {
        rules,
        players,
        shuffled: file.shuffle,
        picks_places: file.pick_places,
        fair_play: file.fair_play,
        rewards: file.rewards.into_rewards(at.key("rewards"))?,
        time_trial: file.time_trial,
        coaching: Coaching {
            braking: file.coach.braking,
            warnings: file.coach.warnings,
            hints: file.coach.hints,
            ghost: at.key(COACH).key("ghost").keyword(&file.coach.ghost)?,
        },
    })
}

/// All the players count, even in a time trial, since it can be switched off.
fn check_car_counts(players: &[Player]) -> Result<(), SetupError> {
    if let Some(player) = players.iter().position(|player| player.cars.is_empty()) {
        return Err(SetupError::NoCar { player });
    }
    let car_count = players.iter().map(|player| player.cars.len()).sum();
    if !(1..=MAX_CARS).contains(&car_count) {
        return Err(SetupError::CarCount(car_count));
    }
    Ok(())
}

fn write_setup(setup: &GameSetup, unknown: &UnknownFields) -> SetupFile {
    let player_fields = unknown.list(PLAYERS, &item_keys(&setup.players));
    let mut players = Vec::new();
    for (player, unknown) in setup.players.iter().zip(player_fields) {
        players.push(PlayerFile::from(&Player { unknown, ..player.clone() }));
    }
    SetupFile {
        rules: RulesFile::from(&setup.rules),
        players,
        shuffle: setup.shuffled,
        pick_places: setup.picks_places,
        fair_play: setup.fair_play,
        rewards: RewardsFile::from(&setup.rewards),
        time_trial: setup.time_trial,
        coach: CoachFile {
            braking: setup.coaching.braking,
            warnings: setup.coaching.warnings,
            hints: setup.coaching.hints,
            ghost: setup.coaching.ghost.keyword().to_owned(),
            unknown: unknown.part(COACH).own(),
        },
        unknown: unknown.part(SETUP).own(),
    }
}

/// A player is recognised by name and colour.
fn item_keys(players: &[Player]) -> Vec<ItemKey> {
    let key = |player: &Player| ItemKey::new("player", (&player.name, player.pencil.keyword()));
    players.iter().map(key).collect()
}
