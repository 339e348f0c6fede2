//! The tests of the rules, and what they share.
//!
//! `driving`, `weapons`, `boats` and `scoring` play short races by hand. `properties` checks what must
//! always hold, on the races that `random` makes. The worked examples in `tests/cases` run through the
//! command line instead.

mod boats;
mod driving;
mod properties;
mod random;
mod scoring;
mod weapons;

use std::sync::Arc;

pub use random::random_race;

use super::*;
use crate::base::geometry::{GridPoint, Vector};
use crate::engine::track::{Course, ShapeKind, Token, TokenKind, Track};
use crate::testing::{places, shape, strip};

const EAST: Action = Action::Drive(Vector::new(1, 0));
const COAST: Action = Action::Drive(Vector::ZERO);

fn agents() -> Rules {
    Rules { budget: 1000, ..Preset::Agent.rules() }
}

fn strip_with_wall(x: f64) -> Track {
    let mut track = strip();
    track.shapes.push(shape(ShapeKind::Wall, &[(x, 1.0), (x, 9.0)]));
    track
}

fn strip_with(tokens: &[Token]) -> Track {
    Track { tokens: tokens.to_vec(), ..strip() }
}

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

/// A race with a player on each of `starts`. In a garage, each car has bought these `items`.
fn race(mut track: Track, rules: Rules, starts: &[(i32, i32)], items: &[(ShopItem, u32)]) -> Race {
    track.start.places = places(starts);
    let mut players = players(starts.len());
    for player in &mut players {
        for &(item, count) in items {
            player.cars[0].purchases.0[item] = count;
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
