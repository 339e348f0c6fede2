//! What a car can do in its turn.

use crate::base::geometry::Vector;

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
    /// The same action, with an absurd change made smaller. It is just as illegal then, and
    /// adding it to a velocity cannot overflow.
    pub fn within_bounds(self) -> Self {
        let bounded = |change: Vector| Vector::new(change.x.clamp(-9, 9), change.y.clamp(-9, 9));
        match self {
            Self::Drive(change) => Self::Drive(bounded(change)),
            Self::Missile(change) => Self::Missile(bounded(change)),
            Self::Launch(change) => Self::Launch(bounded(change)),
            Self::Oil | Self::Retire => self,
        }
    }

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
