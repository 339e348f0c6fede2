//! A mistake that waits to come back as a puzzle.
//!
//! It is a whole race file, stopped before the move, so it outlives the track's own file. It stays
//! plain JSON until it is asked for: nothing is replayed when the app starts, and a mistake that
//! cannot be read costs only itself.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Content;
use super::race_file::RaceFile;
use crate::base::unknown_fields::JsonFields;
use crate::engine::rules::Race;

/// A mistake on a more intricate track is not kept.
const MAX_BYTES: usize = 60_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "a mistake")]
pub struct Mistake {
    pub(super) player: String,
    race: Value,
    #[serde(flatten)]
    unknown: JsonFields,
}

impl Mistake {
    pub(super) fn new(player: &str, race: &Race) -> Option<Self> {
        let text = serde_json::to_string(&RaceFile::of_earlier_race(race)).ok()?;
        if text.len() > MAX_BYTES {
            return None;
        }
        let race = serde_json::from_str(&text).ok()?;
        Some(Self { player: player.to_owned(), race, unknown: JsonFields::new() })
    }

    /// The race of one car, if it can still be read.
    pub fn race(&self) -> Option<Race> {
        match super::read(&self.race.to_string()).ok()?.content {
            Content::Game(game) if game.lineup().car_count() == 1 => Some(game.race().clone()),
            Content::Game(_) | Content::Track(_) => None,
        }
    }
}
