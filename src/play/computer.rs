//! The computer's turns.
//!
//! The computer has no way into a game of its own. It works out a [`Command`], which is given
//! from its seat like anyone's. Working it out may take long, so a caller with a window does it
//! on a copy of the game, in a job.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::{Command, Game, Phase, Refusal};
use crate::engine::rules::{Action, Driver};
use crate::engine::solver::{ComputerDriver, Terrain};

/// What the computer's drivers need throughout one race.
#[derive(Clone)]
pub(super) struct Computer {
    pub seed: u64,
    /// It is made when it is first needed, and shared by every copy of the game.
    terrain: Arc<OnceLock<Terrain>>,
}

impl Computer {
    pub fn new(seed: u64) -> Self {
        Self { seed, terrain: Arc::default() }
    }

    /// With another seed, so that a rematch is not the same race over again.
    pub fn for_next_race(&self) -> Self {
        Self::new(self.seed.wrapping_add(1))
    }
}

impl fmt::Debug for Computer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Computer").field("seed", &self.seed).finish_non_exhaustive()
    }
}

impl Game {
    /// The course as the solver needs it, for the drivers, the coach and the review alike.
    pub fn terrain(&self) -> &Terrain {
        self.computer.terrain.get_or_init(|| Terrain::new(self.lineup().course()))
    }

    /// Shares the terrain of an `other` game, with its tables, if the course is the same.
    pub fn with_terrain_of(mut self, other: &Self) -> Self {
        if Arc::ptr_eq(self.lineup().course(), other.lineup().course()) {
            self.computer.terrain = Arc::clone(&other.computer.terrain);
        }
        self
    }

    /// The next command of the computer driver whose turn it is. There is none if it is a
    /// person's turn, or the race is over.
    pub fn computer_command(&self, keep_going: &dyn Fn(u64) -> bool) -> Option<Command> {
        if !self.awaits_computer() {
            return None;
        }
        let driver = self.current_player()?.driver;
        self.command_of_driver(driver, self.computer.seed, keep_going)
    }

    /// What this driver would do in the seat whose turn it is, whoever sits there.
    pub fn command_of_driver(
        &self,
        driver: Driver,
        seed: u64,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Option<Command> {
        let has_next_race = self.championship().is_some_and(|series| !series.upcoming.is_empty());
        let terrain = self.terrain();
        let driver = ComputerDriver { terrain, driver, has_next_race, seed, keep_going };
        match self.phase() {
            Phase::Placing { car } => {
                driver.pick_place(self.race(), car, self.free_places()).map(Command::PickPlace)
            }
            Phase::Shopping { player } => {
                // A driver wants the same each time that it is asked, so it buys once and leaves.
                let wanted = driver.shop(self.race(), player)?;
                if wanted == self.purchases_of(player) {
                    Some(Command::LeaveGarage)
                } else {
                    Some(Command::Buy(wanted))
                }
            }
            Phase::Racing => driver.act(self.race()).map(Command::Play),
        }
    }

    /// What is done for a computer driver that has failed, so that the game can go on. It keeps
    /// the place that it was lent, and what it has bought. In the race, its own car retires,
    /// since it would fail again in every turn.
    pub fn command_for_failed_driver(&self) -> Command {
        match self.phase() {
            Phase::Placing { car } => Command::PickPlace(self.lineup().entry(car).start),
            Phase::Shopping { .. } => Command::LeaveGarage,
            Phase::Racing => Command::Play(Action::Retire),
        }
    }

    /// Plays the computer's turns until it is a person's, or the race is over. `on_turn` is shown
    /// the game before each.
    pub fn play_computer_turns(&mut self, on_turn: &dyn Fn(&Self)) -> Result<(), Refusal> {
        while self.awaits_computer() {
            on_turn(self);
            let command = match self.computer_command(&|_| true) {
                Some(command) => command,
                None => self.command_for_failed_driver(),
            };
            self.apply_at_shared_screen(command)?;
        }
        Ok(())
    }
}
