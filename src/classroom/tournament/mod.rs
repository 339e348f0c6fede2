//! A class tournament: heats, a final, and the table.
//!
//! Only the pupils and their results are kept. Who is in the final, and who stands where, is worked
//! out from those whenever it is wanted, so a result that is put right later puts all else right too.

mod table;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::base::geometry::GridPoint;
use crate::base::language::{Message, is_direction_mark, message};
use crate::base::unknown_fields::UnknownFields;
use crate::engine::rules::{MAX_CARS, Pencil, Player, Rules, Seating, SetupError};
use crate::engine::track::{Course, layout};
use crate::play::progress::is_same_name;
use crate::play::{Game, GameSetup};

pub const MAX_PUPILS: usize = 40;
/// In characters, as in a room.
const MAX_NAME_LENGTH: usize = 32;

#[derive(Clone, Debug)]
pub struct Tournament {
    pub course: Arc<Course>,
    pub rules: Rules,
    /// In the order of the teacher's list.
    pub pupils: Vec<Pupil>,
    /// What its file had that this release does not know.
    pub unknown: UnknownFields,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub name: String,
    /// From 0. No heat is empty.
    pub heat: usize,
    pub in_heat: Option<Outcome>,
    pub in_final: Option<Outcome>,
    pub unknown: UnknownFields,
}

/// The lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Finished {
        /// As a race on a screen gave it, which also settles a photo finish.
        place: Option<u32>,
        moves: u32,
    },
    /// Out, or absent.
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Heat(usize),
    Final,
}

/// The `known` names and those in a list that was typed or pasted: one on each line, or all on one
/// with commas. A name that stands twice is numbered.
pub fn with_names(known: &[String], list: &str) -> Result<Vec<String>, Message> {
    let is_one_line = list.trim().lines().count() == 1;
    let is_between_names = |letter| letter == '\n' || (is_one_line && ",،;؛\t".contains(letter));
    let mut names = known.to_vec();
    for typed in list.split(is_between_names).map(tidy_name).filter(|name| !name.is_empty()) {
        if names.len() == MAX_PUPILS {
            return Err(message!("tournament-too-many", limit = MAX_PUPILS));
        }
        let mut name = typed.clone();
        let mut number = 1;
        while names.iter().any(|other| is_same_name(other, &name)) {
            number += 1;
            name = format!("{typed} {number}");
        }
        names.push(name);
    }
    Ok(names)
}

/// The cells of a spreadsheet's row become words. A number before the name only counts the list.
fn tidy_name(line: &str) -> String {
    let line = line.replace(is_direction_mark, "");
    let mut words: Vec<&str> =
        line.split(|it: char| it.is_whitespace() || it.is_control()).collect();
    words.retain(|word| !word.is_empty());
    let is_count =
        |word: &str| word.trim_end_matches(['.', ')', '-']).chars().all(char::is_numeric);
    if words.len() > 1 && is_count(words[0]) {
        words.remove(0);
    }
    words.join(" ").chars().take(MAX_NAME_LENGTH).collect()
}

/// Beginning one.
impl Tournament {
    /// The winners of all heats must fit the final.
    pub fn heat_sizes(pupils: usize) -> RangeInclusive<usize> {
        pupils.div_ceil(MAX_CARS).max(2)..=MAX_CARS
    }

    /// Draws heats by lot. They are as even as can be, and none is larger than `heat_size`.
    pub fn draw(
        names: Vec<String>,
        heat_size: usize,
        course: Arc<Course>,
        rules: Rules,
        seed: u64,
    ) -> Self {
        let heats = names.len().div_ceil(heat_size).min(MAX_CARS);
        let mut lots: Vec<usize> = (0..names.len()).map(|index| index % heats).collect();
        lots.shuffle(&mut Pcg32::seed_from_u64(seed));
        let pupil = |(name, heat)| Pupil {
            name,
            heat,
            in_heat: None,
            in_final: None,
            unknown: UnknownFields::default(),
        };
        let pupils = names.into_iter().zip(lots).map(pupil).collect();
        Self { course, rules, pupils, unknown: UnknownFields::default() }
    }

    /// The course's start places and enough more for `cars`, if there is room behind its line.
    pub fn more_places(course: &Course, cars: usize) -> Option<Vec<GridPoint>> {
        let mut places = course.usable_places();
        for place in layout::start_at(course, course.track().start.line?, MAX_CARS).places {
            if places.len() < cars && !places.contains(&place) {
                places.push(place);
            }
        }
        (places.len() >= cars).then_some(places)
    }

    /// The same course with those places.
    pub fn with_places_for(course: &Course, cars: usize) -> Option<Course> {
        let mut track = course.track().clone();
        track.start.places = Self::more_places(course, cars)?;
        Some(Course::new(track))
    }
}

/// Running it.
impl Tournament {
    pub fn heat_count(&self) -> usize {
        self.pupils.iter().map(|pupil| pupil.heat + 1).max().unwrap_or(0)
    }

    /// A single heat needs no final.
    pub fn stages(&self) -> Vec<Stage> {
        let heats = (0..self.heat_count()).map(Stage::Heat);
        heats.chain((self.heat_count() > 1).then_some(Stage::Final)).collect()
    }

    /// The pupils who race in it, by their number. The final has none until every heat has its results.
    pub fn entrants(&self, stage: Stage) -> Vec<usize> {
        match stage {
            Stage::Heat(heat) => {
                (0..self.pupils.len()).filter(|&it| self.pupils[it].heat == heat).collect()
            }
            Stage::Final => self.finalists(),
        }
    }

    pub fn outcome(&self, stage: Stage, pupil: usize) -> Option<Outcome> {
        match stage {
            Stage::Heat(_) => self.pupils[pupil].in_heat,
            Stage::Final => self.pupils[pupil].in_final,
        }
    }

    pub fn is_done(&self, stage: Stage) -> bool {
        let entrants = self.entrants(stage);
        !entrants.is_empty() && entrants.iter().all(|&pupil| self.outcome(stage, pupil).is_some())
    }

    /// Takes a result from paper. From then on, the stage is ranked by moves alone.
    pub fn enter(&mut self, stage: Stage, pupil: usize, outcome: Option<Outcome>) {
        *self.slot(stage, pupil) = outcome;
        for entrant in self.entrants(stage) {
            if let Some(Outcome::Finished { place, .. }) = self.slot(stage, entrant) {
                *place = None;
            }
        }
    }

    /// A race of the stage's pupils, with fair play. They all sit in the same way.
    pub fn game(&self, stage: Stage, seating: Seating, seed: u64) -> Result<Game, SetupError> {
        let mut players = Vec::new();
        for (pupil, pencil) in self.entrants(stage).into_iter().zip(Pencil::ALL) {
            let name = self.pupils[pupil].name.clone();
            players.push(Player { name, seating, ..Player::new(pencil) });
        }
        // Ties may have made the final larger than was planned for.
        let is_short = self.course.usable_places().len() < players.len();
        let with_more =
            is_short.then(|| Self::with_places_for(&self.course, players.len())).flatten();
        let course = with_more.map_or_else(|| Arc::clone(&self.course), Arc::new);
        let setup = GameSetup { rules: self.rules, players, shuffled: true, ..GameSetup::family() };
        setup.begin(&course, &[], seed)
    }

    /// Takes the results of a race that is over, by the players' names. Returns a sentence on each
    /// player whom no pupil of the stage is called like.
    pub fn take_results(&mut self, stage: Stage, game: &Game) -> Vec<Message> {
        let lineup = game.lineup();
        let state = game.race().state();
        let mut waiting = self.entrants(stage);
        let mut strangers = Vec::new();
        for car in state.ranking(lineup) {
            let moves = state.cars[car].moves;
            let outcome = match state.place(lineup, car) {
                Some(place) => Outcome::Finished { place: Some(place as u32), moves },
                None => Outcome::Unfinished,
            };
            let player = lineup.player_of(car);
            match waiting.iter().position(|&it| is_same_name(&self.pupils[it].name, &player.name)) {
                Some(index) => *self.slot(stage, waiting.remove(index)) = Some(outcome),
                None => strangers.push(message!(
                    "tournament-stranger",
                    player = player.title(),
                    result = outcome.words()
                )),
            }
        }
        for pupil in waiting {
            *self.slot(stage, pupil) = None;
        }
        strangers
    }

    fn slot(&mut self, stage: Stage, pupil: usize) -> &mut Option<Outcome> {
        match stage {
            Stage::Heat(_) => &mut self.pupils[pupil].in_heat,
            Stage::Final => &mut self.pupils[pupil].in_final,
        }
    }
}

impl Stage {
    pub fn name(self) -> Message {
        match self {
            Self::Heat(heat) => message!("tournament-heat", number = heat + 1),
            Self::Final => message!("tournament-final"),
        }
    }
}

impl Outcome {
    pub fn moves(self) -> Option<u32> {
        match self {
            Self::Finished { moves, .. } => Some(moves),
            Self::Unfinished => None,
        }
    }

    pub fn words(self) -> Message {
        match self {
            Self::Finished { moves, .. } => message!("tournament-moves", moves = moves),
            Self::Unfinished => message!("tournament-unfinished"),
        }
    }
}
