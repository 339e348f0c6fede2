//! A race in plain sentences.

use super::{Car, Choice, DriveEnd, Event, FlightEnd, Item, Lineup, Race, Status};
use crate::base::geometry::Vector;
use crate::base::language::{Message, message};

/// What happened, for the log. An event that another one tells of has no sentence.
pub fn sentence(lineup: &Lineup, event: &Event) -> Option<Message> {
    let name = |car| lineup.car_name(car);
    Some(match *event {
        Event::Spent { item: Item::Missile, car } => message!("log-launched", car = name(car)),
        Event::Spent { item: Item::Coal, car } => message!("log-burnt-coal", car = name(car)),
        Event::Spent { item: Item::Oil, .. }
        | Event::Flew { end: FlightEnd::FliesOn | FlightEnd::Car, .. } => return None,
        Event::Spent { car, item } => message!("log-spent", car = name(car), item = item.one()),
        Event::Drove { car, from, to, end, .. } => match end {
            DriveEnd::Moved if from == to => message!("log-stood", car = name(car)),
            DriveEnd::Moved => message!("log-moved", car = name(car), way = way(to - from)),
            DriveEnd::Skidded => message!("log-skidded", car = name(car), way = way(to - from)),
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
        Event::Retired { car } => message!("log-retired", car = name(car)),
    })
}

/// What a choice would do: its move, and then each cost and result.
pub fn forecast(lineup: &Lineup, choice: &Choice) -> Message {
    let name = |car| lineup.car_name(car);
    let motion = choice.events.iter().find_map(|event| match *event {
        Event::Drove { from, to, .. } if from == to => Some(message!("forecast-stand")),
        Event::Drove { from, to, .. } => {
            Some(message!("forecast-drive", way = way(to - from), speed = (to - from).speed()))
        }
        Event::Flew { from, to, .. } => Some(message!("forecast-missile", way = way(to - from))),
        Event::Sprayed { .. } => Some(message!("forecast-oil")),
        _ => None,
    });
    let results = choice.events.iter().filter_map(|event| match *event {
        Event::Spent { item, .. } => Some(message!("forecast-spends", item = item.one())),
        Event::Drove { end: DriveEnd::Skidded, .. } => Some(message!("forecast-skids")),
        Event::Drove { end: DriveEnd::Finished { .. }, .. } => Some(message!("forecast-finishes")),
        Event::Drove { end: DriveEnd::Crashed { damage, .. }, .. } => {
            Some(message!("forecast-crashes", damage = damage))
        }
        Event::Drove { end: DriveEnd::Collided { with, damage }, .. } => {
            Some(message!("forecast-collides", other = name(with), damage = damage))
        }
        Event::Took { token, .. } => Some(message!("forecast-takes", token = token.kind.name())),
        Event::Flew { end: FlightEnd::Wall { .. } | FlightEnd::Missile, .. } => {
            Some(message!("forecast-missile-lost"))
        }
        Event::MissileHit { car, damage, .. } | Event::Fired { target: car, damage, .. } => {
            Some(message!("forecast-hit", car = name(car), damage = damage))
        }
        Event::Wrecked { car } => Some(message!("forecast-out", car = name(car))),
        _ => None,
    });
    let joined = motion
        .into_iter()
        .chain(results)
        .reduce(|first, then| message!("list-sentences", first = first, then = then));
    joined.unwrap_or(message!("race-retire"))
}

/// A move by the compass, such as "3 east, 1 north".
pub fn way(vector: Vector) -> Message {
    let (across, down) = (vector.x.unsigned_abs(), vector.y.unsigned_abs());
    let first = if vector.x > 0 {
        message!("way-east", squares = across)
    } else {
        message!("way-west", squares = across)
    };
    let then = if vector.y > 0 {
        message!("way-south", squares = down)
    } else {
        message!("way-north", squares = down)
    };
    match (across, down) {
        (0, 0) => message!("way-nowhere"),
        (_, 0) => first,
        (0, _) => then,
        _ => message!("list-items", first = first, then = then),
    }
}

/// A racing car's speed, or how the race ended for it.
pub fn status(race: &Race, number: usize) -> Message {
    let (lineup, state) = (race.lineup(), race.state());
    let car = &state.cars[number];
    match (car.status, state.place(lineup, number)) {
        (_, Some(place)) => {
            message!("status-finished", place = self::place(place), moves = car.moves)
        }
        (Status::Wrecked, _) => message!("status-wrecked"),
        (Status::Retired, _) => message!("status-retired"),
        _ if state.is_sliding(lineup, number) => {
            message!("status-sliding", speed = car.velocity.speed())
        }
        _ => message!("status-speed", speed = car.velocity.speed()),
    }
}

pub fn damage(car: &Car) -> Message {
    match car.armour {
        Some(0) => message!("status-no-armour"),
        Some(armour) => message!("status-damage", damage = car.damage, armour = armour),
        None => message!("status-damage-unlimited", damage = car.damage),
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
