//! One measure for all that a driver weighs up: time, damage, items and tokens.
//!
//! It is a whole number of hundredths of a move, so every machine comes to the same choice. What is
//! worth less than [`Cost::MOVE`] only decides between drives that are equally quick.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use crate::engine::rules::Car;

/// The less, the better. A gain is below zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(i64);

impl Cost {
    pub const NOTHING: Self = Self(0);
    pub const MOVE: Self = Self(100);
    /// About what it takes to get back to speed.
    pub const CRASH: Self = Self(400);
    pub const WRECK: Self = Self(2000);

    pub const fn hundredths(hundredths: i64) -> Self {
        Self(hundredths)
    }

    pub fn percent(self, percent: u32) -> Self {
        Self(self.0 * i64::from(percent) / 100)
    }

    /// What `damage` does to a car's chances. The less armour it leaves, the more it costs.
    pub fn of_damage(car: &Car, damage: u32) -> Self {
        if car.is_being_repaired() {
            return Self::NOTHING;
        }
        let Some(spare) = car.spare_armour() else { return Self::NOTHING };
        match spare.checked_sub(damage) {
            Some(left) => Self(60 * i64::from(damage) / (i64::from(left) + 1)),
            None => Self::WRECK,
        }
    }
}

impl Add for Cost {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Cost {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Cost {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<u32> for Cost {
    type Output = Self;
    fn mul(self, times: u32) -> Self {
        Self(self.0 * i64::from(times))
    }
}

impl Sum for Cost {
    fn sum<Costs: Iterator<Item = Self>>(costs: Costs) -> Self {
        costs.fold(Self::NOTHING, Add::add)
    }
}
