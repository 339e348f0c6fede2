//! A race in plain sentences: what happened, what a choice would do, and how a car stands.
//!
//! The window, the printed sheets and the command line all take their words from here, so they tell a
//! race alike. Each function gives a [`Message`], which is put into a language where it is shown.

use super::{Car, Choice, DriveEnd, Event, FlightEnd, Item, Lineup, Race, Status};
use crate::base::geometry::Vector;
use crate::base::language::{Join, Message, message};
use crate::engine::track::Pair;

/// What happened, for the log. An event that another one tells of has no sentence.
pub fn sentence(lineup: &Lineup, event: &Event) -> Option<Message> {
    let name = |car| lineup.car_name(car);
    let sentence = match *event {
        Event::Spent { item: Item::Missile, car } => message!("log-launched", car = name(car)),
        Event::Spent { item: Item::Coal, car } => message!("log-burnt-coal", car = name(car)),
        Event::Spent { item: Item::Oil, .. }
        | Event::Flew { end: FlightEnd::FliesOn | FlightEnd::Car, .. } => return None,
        Event::Spent { car, item } => message!("log-spent", car = name(car), item = item.one()),
        Event::Drove { car, from, to, end, .. } => match end {
            DriveEnd::Moved if from == to => message!("log-stood", car = name(car)),
            DriveEnd::Moved => message!("log-moved", car = name(car), way = way(to - from)),
            DriveEnd::Skidded => message!("log-skidded", car = name(car)),
            DriveEnd::Finished { .. } => message!("log-finished", car = name(car)),
            DriveEnd::Crashed { damage, .. } => {
                message!("log-crashed", car = name(car), damage = damage)
            }
            DriveEnd::Collided { with, damage } => {
                message!("log-collided", car = name(car), other = name(with), damage = damage)
            }
        },
        Event::Took { car, token } => {
            message!("log-took", car = name(car), token = token.kind.name())
        }
        Event::PassedCheckpoint { car, checkpoint } => {
            message!("log-checkpoint", car = name(car), number = checkpoint + 1)
        }
        Event::CompletedLap { car, lap } => message!("log-lap", car = name(car), lap = lap),
        Event::Flew { owner, end: FlightEnd::Wall { .. }, .. } => {
            message!("log-missile-wall", car = name(owner))
        }
        Event::Flew { owner, end: FlightEnd::Missile, .. } => {
            message!("log-missiles-met", car = name(owner))
        }
        Event::MissileHit { owner, car, damage, .. } => {
            message!("log-missile-hit", car = name(owner), other = name(car), damage = damage)
        }
        Event::Sprayed { car, .. } => message!("log-sprayed", car = name(car)),
        Event::Fired { car, target, damage, .. } => {
            message!("log-fired", car = name(car), other = name(target), damage = damage)
        }
        Event::Wrecked { car } => message!("log-wrecked", car = name(car)),
        Event::BrokeDown { car, turns } => {
            message!("log-broke-down", car = name(car), turns = turns)
        }
        Event::Retired { car } => message!("log-retired", car = name(car)),
    };
    Some(sentence)
}

/// What a choice would do: its move, and then each cost and result.
pub fn forecast(lineup: &Lineup, choice: &Choice) -> Message {
    // Retiring is the one action in which nothing moves.
    let Some(mut text) = choice.events.iter().find_map(forecast_of_move) else {
        return message!("race-retire");
    };
    for result in choice.events.iter().filter_map(|event| forecast_of_result(lineup, event)) {
        text = Join::Sentences.of(text, result);
    }
    text
}

fn forecast_of_move(event: &Event) -> Option<Message> {
    match *event {
        Event::Drove { from, to, .. } if from == to => Some(message!("forecast-stand")),
        Event::Drove { from, to, .. } => {
            let velocity = to - from;
            Some(message!("forecast-drive", way = way(velocity), speed = velocity.speed()))
        }
        Event::Flew { from, to, .. } => Some(message!("forecast-missile", way = way(to - from))),
        Event::Sprayed { .. } => Some(message!("forecast-oil")),
        _ => None,
    }
}

fn forecast_of_result(lineup: &Lineup, event: &Event) -> Option<Message> {
    let name = |car| lineup.car_name(car);
    let result = match *event {
        Event::Spent { item, .. } => message!("forecast-spends", item = item.one()),
        Event::Drove { end, .. } => match end {
            DriveEnd::Moved => return None,
            DriveEnd::Skidded => message!("forecast-skids"),
            DriveEnd::Finished { .. } => message!("forecast-finishes"),
            DriveEnd::Crashed { damage, .. } => message!("forecast-crashes", damage = damage),
            DriveEnd::Collided { with, damage } => {
                message!("forecast-collides", other = name(with), damage = damage)
            }
        },
        Event::Took { token, .. } => message!("forecast-takes", token = token.kind.name()),
        Event::Flew { end: FlightEnd::Wall { .. } | FlightEnd::Missile, .. } => {
            message!("forecast-missile-lost")
        }
        Event::MissileHit { car, damage, .. } | Event::Fired { target: car, damage, .. } => {
            message!("forecast-hit", car = name(car), damage = damage)
        }
        Event::Wrecked { car } => message!("forecast-out", car = name(car)),
        Event::BrokeDown { car, turns } => {
            message!("log-broke-down", car = name(car), turns = turns)
        }
        _ => return None,
    };
    Some(result)
}

/// A move by the compass, or as a pair for a reader who is learning vectors.
pub fn way(vector: Vector) -> Message {
    message!("way", words = by_compass(vector), pair = Pair::from(vector))
}

/// Such as "3 east, 1 north".
fn by_compass(vector: Vector) -> Message {
    let across = if vector.x > 0 {
        message!("way-east", squares = vector.x.unsigned_abs())
    } else {
        message!("way-west", squares = vector.x.unsigned_abs())
    };
    let up_or_down = if vector.y > 0 {
        message!("way-south", squares = vector.y.unsigned_abs())
    } else {
        message!("way-north", squares = vector.y.unsigned_abs())
    };
    match vector {
        Vector { x: 0, y: 0 } => message!("way-nowhere"),
        Vector { y: 0, .. } => across,
        Vector { x: 0, .. } => up_or_down,
        _ => Join::Items.of(across, up_or_down),
    }
}

/// A racing car's speed, or how the race ended for it.
pub fn status(race: &Race, number: usize) -> Message {
    let lineup = race.lineup();
    let state = race.state();
    let car = &state.cars[number];
    if let Some(position) = state.place(lineup, number) {
        return message!("status-finished", place = place(position), moves = car.moves);
    }
    let speed = car.velocity.speed();
    match car.status {
        Status::Wrecked => message!("status-wrecked"),
        Status::Retired => message!("status-retired"),
        _ if car.is_being_repaired() => message!("status-repairs", turns = car.waits),
        _ if state.is_sliding(lineup, number) => message!("status-sliding", speed = speed),
        _ => message!("status-speed", speed = speed),
    }
}

/// A car's damage beside its armour, such as "Damage 2 of 5".
pub fn damage(car: &Car) -> Message {
    let damage = car.damage;
    match car.armour {
        None => message!("status-damage-unlimited", damage = damage),
        Some(0) => message!("status-no-armour"),
        // "9 of 6" would read like a mistake.
        Some(armour) if car.is_armour_broken() => {
            message!("status-armour-broken", damage = damage, armour = armour)
        }
        Some(armour) => message!("status-damage", damage = damage, armour = armour),
    }
}

/// "1st", "2nd" and so on.
pub fn place(place: usize) -> Message {
    message!("status-place", place = place)
}

/// "2 turbos" and the like.
pub fn stock(item: Item, count: u32) -> Message {
    match item {
        Item::Brake => message!("stock-brakes", count = count),
        Item::Turbo => message!("stock-turbos", count = count),
        Item::Missile => message!("stock-missiles", count = count),
        Item::Oil => message!("stock-oil", count = count),
        Item::Booster => message!("stock-boosters", count = count),
        Item::Gun => message!("stock-guns", count = count),
        Item::Coal => message!("stock-coal", count = count),
        Item::Passenger => message!("stock-passengers", count = count),
    }
}
