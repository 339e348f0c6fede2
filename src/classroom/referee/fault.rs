//! What can be wrong with a move, in words that teach.

use super::Mistake;
use crate::base::geometry::{GridPoint, Vector};
use crate::base::language::{Join, Message, message};
use crate::engine::rules::{IllegalAction, Item, Lineup, Steering};
use crate::engine::track::{Course, Pair, Track};

/// A sentence lists no more of the points that were allowed.
const MAX_LISTED_POINTS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotAPlace,
    /// It would be a start place if `y` were counted from the top.
    UpsideDown,
    /// It would be one if `x` and `y` changed places.
    Swapped,
    /// The change is more than one square along an axis.
    TooLarge(Vector),
    /// It is one square along both axes, and the steering is four-way.
    Diagonal(Vector),
    /// The change takes an item that has been used up.
    NoneLeft(Item),
    Sliding,
    ThroughWall {
        from: GridPoint,
    },
    CarIsOut,
}

impl Fault {
    pub(super) fn of_start(course: &Course, start: GridPoint) -> Self {
        let track = course.track();
        let written = Pair::of_point(start, track);
        let places = course.usable_places();
        if places.contains(&GridPoint::new(written.x, written.y)) {
            Self::UpsideDown
        } else if places.contains(&Pair::new(written.y, written.x).point_on(track)) {
            Self::Swapped
        } else {
            Self::NotAPlace
        }
    }

    /// An item that this race does not hand out is not mentioned.
    pub(super) fn of_change(illegal: IllegalAction, change: Vector, lineup: &Lineup) -> Self {
        let rules = lineup.rules();
        match illegal {
            IllegalAction::Sliding => Self::Sliding,
            IllegalAction::NoneLeft(item @ Item::Coal) => Self::NoneLeft(item),
            IllegalAction::NoneLeft(item @ Item::Brake) if rules.brakes > 0 => Self::NoneLeft(item),
            IllegalAction::NoneLeft(item @ Item::Turbo) if rules.turbos > 0 => Self::NoneLeft(item),
            _ if change.longer_side() == 1 && rules.steering == Steering::Four => {
                Self::Diagonal(change)
            }
            _ => Self::TooLarge(change),
        }
    }
}

impl Mistake {
    /// What is wrong.
    pub fn explanation(&self, track: &Track) -> Message {
        let number = self.number;
        let at = Pair::of_point(self.at, track);
        let not_a_place = || message!("fault-not-a-place", at = at);
        let with_velocities = |fault, change: Vector| {
            let before = Pair::from(self.velocity);
            let after = Pair::from(self.velocity + change);
            Join::Sentences.of(fault, message!("fault-velocities", before = before, after = after))
        };
        match self.fault {
            Fault::NotAPlace => not_a_place(),
            Fault::UpsideDown => Join::Sentences.of(not_a_place(), message!("fault-upside-down")),
            Fault::Swapped => Join::Sentences.of(not_a_place(), message!("fault-swapped")),
            Fault::TooLarge(change) => {
                let squares = change.longer_side();
                let is_across = change.x.unsigned_abs() == squares;
                let way = if is_across { east_or_west(change) } else { north_or_south(change) };
                let fault =
                    message!("fault-too-large", number = number, squares = squares, name = way);
                with_velocities(fault, change)
            }
            Fault::Diagonal(change) => {
                let (name, other) = (east_or_west(change), north_or_south(change));
                let fault = message!("fault-diagonal", number = number, name = name, other = other);
                with_velocities(fault, change)
            }
            Fault::NoneLeft(item) => {
                message!("fault-none-left", number = number, item = item.one())
            }
            Fault::Sliding => message!("fault-sliding", number = number),
            Fault::ThroughWall { from } => {
                message!("fault-through-wall", number = number, at = Pair::of_point(from, track))
            }
            Fault::CarIsOut => message!("fault-car-is-out", number = number),
        }
    }

    /// Where the car could have gone instead. A car that is out could have gone nowhere.
    pub fn advice(&self, track: &Track) -> Option<Message> {
        let listed = self.allowed.iter().take(MAX_LISTED_POINTS);
        let points = listed.map(|&point| Pair::of_point(point, track).into());
        match Message::joined(points, Join::Items) {
            _ if self.fault == Fault::CarIsOut => None,
            Some(points) => Some(message!("fault-allowed", points = points)),
            None => Some(message!("fault-none-allowed")),
        }
    }
}

fn east_or_west(change: Vector) -> Message {
    if change.x > 0 { message!("compass-east") } else { message!("compass-west") }
}

fn north_or_south(change: Vector) -> Message {
    if change.y > 0 { message!("compass-south") } else { message!("compass-north") }
}
