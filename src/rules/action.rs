//! What a car can do in its turn.

use crate::geometry::Vector;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Repeats the last move with this change, and ends the turn.
    Drive(Vector),
    /// Moves the car's next missile in flight, with this change.
    Missile(Vector),
    /// Starts a missile at the car's velocity, with this change.
    Launch(Vector),
    Oil,
    Retire,
}

impl Action {
    /// Every action that could be legal under some rules.
    pub fn candidates() -> impl Iterator<Item = Self> {
        Vector::within(3)
            .map(Self::Drive)
            .chain(Vector::within(2).map(Self::Missile))
            .chain(Vector::within(2).map(Self::Launch))
            .chain([Self::Oil, Self::Retire])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Steering {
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
