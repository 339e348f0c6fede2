//! The engine's own tests. The worked examples in `tests/cases` run through the command line.

mod meetings;
mod properties;
mod random;
mod scoring;

use std::sync::Arc;

pub use random::random_race;

use super::*;
use crate::base::geometry::{GridPoint, Vector};
use crate::engine::track::{Course, Token, TokenKind, Track};
use crate::testing::places;

pub fn drive(x: i32, y: i32) -> Action {
    Action::Drive(Vector::new(x, y))
}

pub fn token(kind: TokenKind, x: i32, y: i32) -> Token {
    Token { at: GridPoint::new(x, y), kind }
}

pub fn players(count: usize) -> Vec<Player> {
    Pencil::ALL.into_iter().take(count).map(Player::new).collect()
}

pub fn lineup(track: Track, rules: Rules, players: Vec<Player>) -> Lineup {
    Lineup::in_order(&Arc::new(Course::new(track)), rules, players).unwrap()
}

/// A race with a player on each of `starts`. In a garage, each car has bought `wares`.
fn race(mut track: Track, rules: Rules, starts: &[(i32, i32)], wares: &[(ShopItem, u32)]) -> Race {
    track.start.places = places(starts);
    let mut players = players(starts.len());
    for player in &mut players {
        for &(ware, count) in wares {
            player.cars[0].purchases.0[ware] = count;
        }
    }
    Race::new(lineup(track, rules, players))
}

#[track_caller]
fn play(race: &mut Race, actions: &[Action]) {
    for (index, &action) in actions.iter().enumerate() {
        assert_eq!(race.play(action), Ok(()), "action {index}");
    }
}
