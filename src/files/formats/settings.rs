//! What the app remembers between starts.
//!
//! The window keeps a copy of the [`Settings`], and has each change stored as it is made. Every
//! field has a default, so the app also works where nothing can be stored.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use crate::base::language::Language;
use crate::base::unknown_fields::UnknownFields;
use crate::engine::track::Notation;
use crate::play::GameSetup;
use crate::play::lessons::Lesson;

pub const MAX_RECENT_FILES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The folder of the user's own tracks, if another than the usual one is chosen.
    pub collection: Option<PathBuf>,
    /// The options of the last printout, as words.
    pub print: BTreeMap<String, String>,
    /// What their file had that this release does not know, also within the set-up.
    pub unknown: UnknownFields,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// Without one, that of the system.
    pub language: Option<Language>,
    pub theme: Theme,
    /// Of the whole interface, in percent.
    pub zoom: u32,
    pub reduced_motion: bool,
    pub sounds: bool,
    pub vectors: VectorView,
}

/// How races are shown in a lesson on vectors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VectorView {
    pub is_on: bool,
    /// It holds for logs and worksheets too.
    pub notation: Notation,
    /// Whether the player has to say where the car will land, before that is shown.
    pub asks: bool,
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
        Self {
            language: None,
            theme: Theme::System,
            zoom: 100,
            reduced_motion: false,
            sounds: true,
            vectors: VectorView::default(),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            setup: GameSetup::family(),
            preferences: Preferences::default(),
            window: None,
            welcomed: false,
            passed_lessons: BTreeSet::new(),
            recent: Vec::new(),
            collection: None,
            print: BTreeMap::new(),
            unknown: UnknownFields::default(),
        }
    }
}

impl Settings {
    /// Puts `file` at the top of the recent files.
    pub fn note_recent(&mut self, file: &Path) {
        self.recent.retain(|other| other != file);
        self.recent.insert(0, file.to_owned());
        self.recent.truncate(MAX_RECENT_FILES);
    }
}
