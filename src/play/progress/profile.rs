//! One person who plays here: their colour, lessons, results, medals, career, puzzles and days.
//!
//! Whatever has been earned stays. A [`ProfileChange`] that brings a worse medal, place or daily
//! result than the one that is there changes nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::Medal;
use crate::base::language::{Message, message};
use crate::base::unknown_fields::UnknownFields;
use crate::engine::rules::{Pencil, Purchases, narration};
use crate::engine::track::Track;
use crate::play::career::Career;
use crate::play::daily::{DailyResult, DailyResults};
use crate::play::lessons::Lesson;

/// How many results are kept.
const MAX_HISTORY: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// Empty for the guest: whoever plays without a name.
    pub name: String,
    pub pencil: Pencil,
    pub lessons: BTreeSet<Lesson>,
    /// The latest last.
    pub history: Vec<RaceResult>,
    /// By the fingerprint of the track.
    pub medals: BTreeMap<String, Medal>,
    pub career: Career,
    /// How many of the numbered puzzles are done, and how many of those at the first try.
    pub puzzles_done: u32,
    pub puzzles_at_first_try: u32,
    pub daily: DailyResults,
    /// What its file had that this release does not know.
    pub unknown: UnknownFields,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceResult {
    pub track: String,
    /// From 1. A car that did not finish has none.
    pub place: Option<usize>,
    /// The size of the field.
    pub cars: usize,
    pub moves: u32,
    pub unknown: UnknownFields,
}

#[derive(Clone, Debug)]
pub enum ProfileChange {
    Colour(Pencil),
    PassedLesson(Lesson),
    Raced(RaceResult),
    Medal { track: String, medal: Medal },
    CareerPlace { race: String, place: usize },
    CareerCar(Purchases),
    DidPuzzle { number: u32, at_first_try: bool },
    Daily(DailyResult),
}

impl Profile {
    pub fn new(name: &str, pencil: Pencil) -> Self {
        Self {
            name: name.trim().to_owned(),
            pencil,
            lessons: BTreeSet::new(),
            history: Vec::new(),
            medals: BTreeMap::new(),
            career: Career::default(),
            puzzles_done: 0,
            puzzles_at_first_try: 0,
            daily: DailyResults::default(),
            unknown: UnknownFields::default(),
        }
    }

    pub fn is_guest(&self) -> bool {
        self.name.is_empty()
    }

    pub fn title(&self) -> Message {
        if self.is_guest() { message!("players-guest") } else { Message::name(&self.name) }
    }

    pub fn medal_count(&self, medal: Medal) -> usize {
        self.medals.values().filter(|&&earned| earned == medal).count()
    }

    pub fn apply(&mut self, change: &ProfileChange) {
        match change {
            ProfileChange::Colour(pencil) => self.pencil = *pencil,
            ProfileChange::PassedLesson(lesson) => _ = self.lessons.insert(*lesson),
            ProfileChange::Raced(result) => {
                self.history.push(result.clone());
                self.history.drain(..self.history.len().saturating_sub(MAX_HISTORY));
            }
            ProfileChange::Medal { track, medal } => {
                let best = self.medals.entry(track.clone()).or_insert(*medal);
                *best = (*best).max(*medal);
            }
            ProfileChange::CareerPlace { race, place } => {
                let best = self.career.places.entry(race.clone()).or_insert(*place);
                *best = (*best).min(*place);
            }
            ProfileChange::CareerCar(purchases) => self.career.car = *purchases,
            ProfileChange::DidPuzzle { number, at_first_try } if *number > self.puzzles_done => {
                self.puzzles_done = *number;
                self.puzzles_at_first_try += u32::from(*at_first_try);
            }
            ProfileChange::DidPuzzle { .. } => {}
            ProfileChange::Daily(result) => self.daily.add(result),
        }
    }
}

impl RaceResult {
    /// In one line, such as "Oval: 1st of 4, in 31 moves".
    pub fn words(&self) -> Message {
        let track = track_title(&self.track);
        match self.place {
            None => message!("history-unfinished", track = track),
            Some(_) if self.cars == 1 => {
                message!("history-alone", track = track, moves = self.moves)
            }
            Some(place) => message!(
                "history-placed",
                track = track,
                place = narration::place(place),
                cars = self.cars,
                moves = self.moves
            ),
        }
    }
}

/// For a track of which only the name was kept.
pub fn track_title(name: &str) -> Message {
    Track { name: name.to_owned(), ..Track::default() }.title()
}
