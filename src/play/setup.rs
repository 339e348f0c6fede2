//! What the players agree on before a game, whatever the track.
//!
//! The set-up screen edits a [`GameSetup`], the settings remember it, and `racetrack race` makes
//! one from its flags. [`GameSetup::begin`] turns it into a game on given tracks.

use std::sync::Arc;

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::Game;
use crate::base::unknown_fields::UnknownFields;
use crate::engine::rules::{
    Car, CarEntry, Championship, Driver, Lineup, MAX_CARS, Pencil, Player, Preset, Rewards, Rules,
    Seating, SetupError,
};
use crate::engine::track::{Course, Track};

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "a table may mix the switches freely")]
pub struct GameSetup {
    pub rules: Rules,
    /// Their cars have no places yet.
    pub players: Vec<Player>,
    /// Whether the order of turns is drawn by lot.
    pub shuffled: bool,
    pub picks_places: bool,
    /// A photo finish, a truce, start places that make up for the order of turns, and seats that
    /// move on from race to race.
    pub fair_play: bool,
    pub rewards: Rewards,
    /// The first player alone, with one car, against par.
    pub time_trial: bool,
    pub coaching: Coaching,
}

/// The help that the players allow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coaching {
    /// Shows where the car would stop.
    pub braking: bool,
    /// Marks the targets from which a crash cannot be avoided.
    pub warnings: bool,
    pub hints: bool,
    pub ghost: Ghost,
}

/// A see-through car to race against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ghost {
    #[default]
    Off,
    Par,
    /// The personal best of a car that races alone, once there is one.
    Best,
}

impl Default for GameSetup {
    /// Two people, under the beginner rules.
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            players: vec![Player::new(Pencil::Red), Player::new(Pencil::Blue)],
            shuffled: false,
            picks_places: false,
            fair_play: false,
            rewards: Rewards::default(),
            time_trial: false,
            coaching: Coaching { braking: false, warnings: true, hints: true, ghost: Ghost::Best },
        }
    }
}

/// Filling it in.
impl GameSetup {
    /// A player for each of `drivers`, with one car each.
    pub fn for_drivers(rules: Rules, drivers: &[Driver]) -> Result<Self, SetupError> {
        if drivers.len() > MAX_CARS {
            return Err(SetupError::CarCount(drivers.len()));
        }
        let seats = drivers.iter().zip(Pencil::ALL);
        let players = seats.map(|(&driver, pencil)| Player { driver, ..Player::new(pencil) });
        Ok(Self { rules, players: players.collect(), ..Self::default() })
    }

    /// What the window offers first: two people, with fair play and repairs.
    pub fn family() -> Self {
        Self { rules: Preset::Family.rules(), fair_play: true, ..Self::default() }
    }

    /// The race that follows the lessons: a person against the weakest computer.
    pub fn first_race() -> Self {
        let mut setup = Self::family();
        setup.players[1].driver = Driver::NOVICE;
        setup
    }

    /// A river is meant for boats, and boats cannot finish anywhere else.
    pub fn fit_to(&mut self, track: &Track) {
        if track.is_river() && !self.rules.riverboat {
            self.rules = Preset::Riverboat.rules();
        }
        self.rules.riverboat = track.is_river();
    }

    /// The laps stay as they are. Family brings fair play with it.
    pub fn set_preset(&mut self, preset: Preset) {
        self.rules = Rules { laps: self.rules.laps, ..preset.rules() };
        self.fair_play |= preset == Preset::Family;
    }

    /// The rules of Family hold those of fair play, so there they come and go with it.
    pub fn set_fair_play(&mut self, fair_play: bool) {
        self.fair_play = fair_play;
        let fair_rules = self.rules.with_fair_play();
        if Preset::of(&fair_rules) == Some(Preset::Family) {
            self.rules = if fair_play { fair_rules } else { self.rules.without_fair_play() };
        }
    }

    /// A time trial brings the ghost of one's own best with it.
    pub fn set_time_trial(&mut self, time_trial: bool) {
        self.time_trial = time_trial;
        self.coaching.ghost = if time_trial { Ghost::Best } else { Ghost::Off };
    }

    /// The new player gets the first colour that is free.
    pub fn add_player(&mut self) {
        let taken: Vec<Pencil> = self.players.iter().map(|player| player.pencil).collect();
        self.players.push(Player::new(Pencil::first_free(&taken)));
    }

    /// Whoever had that colour gets this player's in exchange.
    pub fn set_colour(&mut self, player: usize, pencil: Pencil) {
        let old = self.players[player].pencil;
        for other in &mut self.players {
            if other.pencil == pencil {
                other.pencil = old;
            }
        }
        self.players[player].pencil = pencil;
    }

    /// A game is either hosted or played by message, so all who are elsewhere are so in one way.
    pub fn set_seating(&mut self, player: usize, seating: Seating) {
        self.players[player].seating = seating;
        for other in self.players.iter_mut().filter(|other| other.seating != Seating::Here) {
            if seating != Seating::Here {
                other.seating = seating;
            }
        }
    }

    /// Whether any who take part are not at this screen.
    pub fn has_people_elsewhere(&self) -> bool {
        self.entrants().iter().any(|player| player.seating != Seating::Here)
    }

    /// What each guest of a ghost race plays: one car, alone, under these rules.
    pub fn for_ghost_race(&self) -> Self {
        Self { players: vec![Player::new(Pencil::Red)], ..self.clone() }
    }

    pub fn set_car_count(&mut self, player: usize, cars: usize) {
        self.players[player].cars.resize(cars, CarEntry::default());
    }

    /// Whether anyone is in a team, or has several cars.
    pub fn has_teams(&self) -> bool {
        self.players.iter().any(|player| player.team.is_some() || player.cars.len() > 1)
    }

    /// Leaves everyone alone with one car.
    pub fn dissolve_teams(&mut self) {
        for player in &mut self.players {
            player.team = None;
            player.cars.truncate(1);
        }
    }
}

/// Starting from it.
impl GameSetup {
    pub fn car_count(&self) -> usize {
        self.entrants().iter().map(|player| player.cars.len()).sum()
    }

    /// How many more cars may join.
    pub fn spare_cars(&self) -> usize {
        MAX_CARS.saturating_sub(self.car_count())
    }

    /// How many boats the track has passengers for, if that is not all of them.
    pub fn passenger_shortage(&self, track: &Track) -> Option<usize> {
        let boats = boats_served(track);
        (self.rules.riverboat && boats < self.car_count()).then_some(boats)
    }

    /// Whether fair play is on, and there is someone to be fair to.
    pub fn is_fair_play(&self) -> bool {
        self.fair_play && self.car_count() > 1
    }

    /// The rules with those of fair play. In a time trial, Family comes down to the beginner
    /// rules, so that the result can stand beside the records.
    pub fn race_rules(&self) -> Rules {
        if self.is_fair_play() {
            self.rules.with_fair_play()
        } else if self.time_trial && Preset::of(&self.rules) == Some(Preset::Family) {
            Rules { repairs: 0, ..self.rules.without_fair_play() }
        } else {
            self.rules
        }
    }

    /// Whether it makes a game on these courses. It is quick enough to ask in every frame.
    pub fn check(&self, course: &Arc<Course>, further: &[Arc<Course>]) -> Result<(), SetupError> {
        let players = self.entrants();
        for course in [course].into_iter().chain(further) {
            self.line_up(course, &players)?;
        }
        Ok(())
    }

    /// A race on `course`, or a championship if there are `further` courses. `seed` draws the
    /// lots, and is that of the computer's drivers.
    pub fn begin(
        &self,
        course: &Arc<Course>,
        further: &[Arc<Course>],
        seed: u64,
    ) -> Result<Game, SetupError> {
        // Better to learn now than on the day that a later track will not do.
        self.check(course, further)?;
        let mut players = self.entrants();
        if self.shuffled {
            players.shuffle(&mut Pcg32::seed_from_u64(seed));
        }
        let lineup = self.line_up(course, &players)?;
        let championship = (!further.is_empty()).then(|| Championship {
            earlier: Vec::new(),
            upcoming: further.to_vec(),
            laps: self.rules.laps,
            rewards: self.rewards.clone(),
            unknown: UnknownFields::default(),
        });
        let picks_places = self.picks_places || self.time_trial;
        Game::begin(lineup, picks_places, championship).with_seed(seed).with_fair_places()
    }

    fn line_up(&self, course: &Arc<Course>, players: &[Player]) -> Result<Lineup, SetupError> {
        let track = course.track();
        if self.rules.riverboat && boats_served(track) == 0 {
            return Err(SetupError::NoPassengers { track: track.title() });
        }
        let mut lineup = Lineup::in_order(course, self.race_rules(), players.to_vec())?;
        lineup.is_fair_play = self.is_fair_play();
        Ok(lineup)
    }

    /// Those who take part.
    fn entrants(&self) -> Vec<Player> {
        if !self.time_trial {
            return with_tidy_team_names(self.players.clone());
        }
        let alone =
            |first: &Player| Player { name: first.name.clone(), ..Player::new(first.pencil) };
        self.players.iter().take(1).map(alone).collect()
    }
}

/// How many boats can find all the passengers that they need to finish.
fn boats_served(track: &Track) -> usize {
    track.passengers() / Car::PASSENGERS_NEEDED as usize
}

/// "Blue" and "blue " are one team. It is spelled as its first player typed it.
fn with_tidy_team_names(mut players: Vec<Player>) -> Vec<Player> {
    let mut spellings: Vec<String> = Vec::new();
    for player in &mut players {
        let typed = player.team.take().unwrap_or_default();
        let typed = typed.trim();
        if typed.is_empty() {
            continue;
        }
        let known = spellings.iter().find(|name| name.to_lowercase() == typed.to_lowercase());
        let spelling = known.map_or(typed, String::as_str).to_owned();
        spellings.push(spelling.clone());
        player.team = Some(spelling);
    }
    players
}
