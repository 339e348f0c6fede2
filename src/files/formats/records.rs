//! Personal bests, for each track and set of rules.
//!
//! A record is the line that one person drove alone, so that it can be raced against as a ghost. It
//! is filed under the fingerprint of its track and rules, and gives way only to a shorter line.

use std::collections::BTreeMap;

use super::fingerprint::fingerprint;
use crate::base::geometry::GridPoint;
use crate::base::unknown_fields::UnknownFields;
use crate::engine::rules::{Driver, Lineup, Race};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub(super) by_fingerprint: BTreeMap<String, Record>,
    pub(super) unknown: UnknownFields,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Only for a person who reads the file.
    pub(super) track_name: String,
    /// Where the car stood at first, and after each move.
    pub line: Vec<GridPoint>,
    pub(super) unknown: UnknownFields,
}

impl Record {
    pub fn moves(&self) -> usize {
        self.line.len() - 1
    }
}

impl Records {
    pub fn best(&self, lineup: &Lineup) -> Option<&Record> {
        self.by_fingerprint.get(&fingerprint(lineup))
    }

    /// Keeps a race that one person finished alone, if it beats the best. Returns whether it did.
    pub fn submit(&mut self, race: &Race) -> bool {
        let lineup = race.lineup();
        let is_one_person = lineup.car_count() == 1 && lineup.player_of(0).driver == Driver::Human;
        if !is_one_person || race.state().place(lineup, 0).is_none() {
            return false;
        }
        let record = Record {
            track_name: lineup.course().track().name.clone(),
            line: race.line_of(0),
            unknown: UnknownFields::default(),
        };
        let fingerprint = fingerprint(lineup);
        let best = self.by_fingerprint.get(&fingerprint);
        let is_better = best.is_none_or(|best| record.moves() < best.moves());
        if is_better {
            self.by_fingerprint.insert(fingerprint, record);
        }
        is_better
    }
}
