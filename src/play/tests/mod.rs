//! The game controller's tests, and what tests elsewhere need to play a game.

mod advice;
mod championships;
mod computer;
mod fair_play;
mod preparation;
mod properties;

use std::sync::Arc;

use super::*;
use crate::base::geometry::GridPoint;
use crate::engine::rules::tests::{drive, lineup, players, token};
use crate::engine::rules::{Action, Preset, Purchases, Rules, SetupError};
use crate::engine::track::{Course, Track};
use crate::testing::{places, plain_search, strip};

/// Gives a command that must be accepted.
#[track_caller]
pub fn give(game: &mut Game, command: Command) -> Vec<GameEvent> {
    game.apply_at_shared_screen(command).unwrap()
}

/// Starts the race as it stands, and takes every car the quickest way to the finish.
pub fn play_out(game: &mut Game) {
    if game.phase() != Phase::Racing {
        give(game, Command::StartRace);
    }
    while !game.race().is_over() {
        let action = match plain_search(game.race()) {
            Some(line) => Action::Drive(line[0]),
            None => Action::Retire,
        };
        give(game, Command::Play(action));
    }
}

fn course(track: Track) -> Arc<Course> {
    Arc::new(Course::new(track))
}

/// Two people who have yet to pick their places and to shop.
fn unprepared_game() -> Game {
    Game::begin(lineup(strip(), Preset::Garage.rules(), players(2)), true, None)
}

fn pick(x: i32, y: i32) -> Command {
    Command::PickPlace(GridPoint::new(x, y))
}

fn buy_for(money: u32) -> Command {
    Command::Buy(vec![Purchases::suggested(&Preset::Garage.rules(), money)])
}
