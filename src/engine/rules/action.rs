//! What a car can do in its turn.
//!
//! A move is given as the *change* to the velocity, and not as its target. [`Steering`] says how large a
//! change is, and so which changes are free. Whether an action is legal just now is for
//! [`State::apply`](super::State::apply) to say.

use crate::base::geometry::Vector;

/// The largest change along either axis that a car can make. It takes a rocket booster.
pub const MAX_CHANGE: i32 = 3;
/// The same for a missile, which has turbos but no booster.
const MAX_MISSILE_CHANGE: i32 = 2;
/// A change this large is illegal under any rules.
const ABSURD_CHANGE: i32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Repeats the last move with this change, and ends the turn.
    Drive(Vector),
    /// Moves the car's next missile in flight, with this change.
    Missile(Vector),
    /// Starts a missile at the car's velocity, with this change.
    Launch(Vector),
    /// Sprays a slick behind the car.
    Oil,
    Retire,
}

impl Action {
    /// The same action, with an absurd change made smaller. It is just as illegal then, and
    /// adding it to a velocity cannot overflow.
    pub fn within_bounds(self) -> Self {
        let clamp = |part: i32| part.clamp(-ABSURD_CHANGE, ABSURD_CHANGE);
        let bounded = |change: Vector| Vector::new(clamp(change.x), clamp(change.y));
        match self {
            Self::Drive(change) => Self::Drive(bounded(change)),
            Self::Missile(change) => Self::Missile(bounded(change)),
            Self::Launch(change) => Self::Launch(bounded(change)),
            Self::Oil | Self::Retire => self,
        }
    }

    /// Every action that could be legal under some rules.
    pub fn candidates() -> impl Iterator<Item = Self> {
        Vector::within(MAX_CHANGE)
            .map(Self::Drive)
            .chain(Vector::within(MAX_MISSILE_CHANGE).map(Self::Missile))
            .chain(Vector::within(MAX_MISSILE_CHANGE).map(Self::Launch))
            .chain([Self::Oil, Self::Retire])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Steering {
    /// A car may change its velocity by one square north, south, east or west for free.
    #[default]
    Four,
    /// Diagonal changes are free too.
    Eight,
}

impl Steering {
    /// A change of size 0 or 1 is free.
    pub fn size(self, change: Vector) -> u32 {
        match self {
            Self::Four => change.speed(),
            Self::Eight => change.longer_side(),
        }
    }

    pub fn free_changes(self) -> impl Iterator<Item = Vector> {
        Vector::within(1).filter(move |&change| self.size(change) <= 1)
    }
}
