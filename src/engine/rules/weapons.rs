//! The secret agents' missiles, oil and guns.
//!
//! A missile moves like a car with endless turbos, and hits whatever it ends on. Oil is a slick that
//! stays for the rest of the race. Guns point backwards and fire by themselves after every drive, so
//! there is no action for them.

use super::state::Turn;
use super::{Event, FlightEnd, IllegalAction, Item, Steering};
use crate::base::geometry::{GridPoint, Polygon, SQUARE, Segment, Vector};

pub const MISSILE_DAMAGE: u32 = 3;
/// How many steps behind the car the centre of its oil lies.
const OIL_DISTANCE: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missile {
    /// Counts the launches of the race, so that a trail can follow one missile.
    pub number: u32,
    /// The car that launched it.
    pub owner: usize,
    pub at: GridPoint,
    pub velocity: Vector,
    /// Whether it has had its move in this turn.
    pub(super) moved: bool,
}

/// The three by three squares that a sprayer covers.
pub fn oil_slick(centre: GridPoint) -> Polygon {
    let half_side = 3 * SQUARE / 2;
    Segment::standing(centre).bounds().grown(half_side).into()
}

/// Whether a missile at the `old` velocity may make this change: a free one, or a turbo's.
pub fn missile_can_change(steering: Steering, old: Vector, change: Vector) -> bool {
    match steering.size(change) {
        0 | 1 => true,
        2 => (old + change).speed() > old.speed(),
        _ => false,
    }
}

impl Turn<'_> {
    pub fn launch(&mut self, change: Vector) -> Result<(), IllegalAction> {
        self.keep_truce()?;
        let velocity = self.missile_velocity(self.own().velocity, change)?;
        self.spend(&[Item::Missile])?;
        let number = self.state.launches;
        self.state.launches += 1;
        let missile = Missile { number, owner: self.car, at: self.own().at, velocity, moved: true };
        self.fly(missile, self.state.missiles.len());
        Ok(())
    }

    pub fn steer_missile(&mut self, index: usize, change: Vector) -> Result<(), IllegalAction> {
        let velocity = self.missile_velocity(self.state.missiles[index].velocity, change)?;
        let missile = self.state.missiles.remove(index);
        self.fly(Missile { velocity, moved: true, ..missile }, index);
        Ok(())
    }

    pub fn spray_oil(&mut self) -> Result<(), IllegalAction> {
        self.keep_truce()?;
        let heading = self.own().heading.ok_or(IllegalAction::NoHeading)?;
        self.spend(&[Item::Oil])?;
        let centre = self.own().at + heading.compass() * -OIL_DISTANCE;
        self.state.oil.push(centre);
        self.events.push(Event::Sprayed { car: self.car, centre });
        Ok(())
    }

    /// A missile on the point that the car has driven to hits it.
    pub fn run_into_missile(&mut self) {
        if let Some(missile) = self.take_missile_at(self.own().at) {
            self.strike(missile, self.car);
        }
    }

    /// The car that has driven and each rival next to it fire at each other, if they can.
    pub fn exchange_fire(&mut self) {
        if !self.own().is_racing() || self.state.is_truce(self.lineup) {
            return;
        }
        // Every shot is aimed before any lands, so a car that is hit still fires back.
        let mut shots = Vec::new();
        for offset in Vector::within(1) {
            let Some(other) = self.state.car_at(self.own().at + offset) else { continue };
            if !self.lineup.are_rivals(self.car, other) {
                continue;
            }
            for (shooter, target) in [(self.car, other), (other, self.car)] {
                if self.has_in_sights(shooter, target) {
                    shots.push((shooter, target));
                }
            }
        }
        for (shooter, target) in shots {
            let from = self.state.cars[shooter].at;
            let to = self.state.cars[target].at;
            let damage = self.state.cars[shooter].kit[Item::Gun];
            self.events.push(Event::Fired { car: shooter, target, from, to, damage });
            self.hurt(target, damage);
        }
    }

    fn keep_truce(&self) -> Result<(), IllegalAction> {
        if self.state.is_truce(self.lineup) { Err(IllegalAction::Truce) } else { Ok(()) }
    }

    /// Whether `shooter` has a gun, and `target` can be hurt and is behind it with no wall between
    /// them.
    fn has_in_sights(&self, shooter: usize, target: usize) -> bool {
        let shooter = &self.state.cars[shooter];
        let target = &self.state.cars[target];
        let Some(heading) = shooter.heading else { return false };
        let is_behind = heading.dot(target.at - shooter.at) < 0;
        shooter.kit[Item::Gun] > 0
            && is_behind
            && !target.is_being_repaired()
            && self.lineup.course().first_wall(Segment::new(shooter.at, target.at)).is_none()
    }

    /// A missile's velocity after a change, if it can make that one.
    fn missile_velocity(&self, old: Vector, change: Vector) -> Result<Vector, IllegalAction> {
        if missile_can_change(self.lineup.rules().steering, old, change) {
            Ok(old + change)
        } else {
            Err(IllegalAction::MissileChange)
        }
    }

    /// Moves a missile that is out of the list, and puts it back at `index` if it survives.
    fn fly(&mut self, missile: Missile, index: usize) {
        let from = missile.at;
        let to = from + missile.velocity;
        let flew =
            |end| Event::Flew { owner: missile.owner, missile: missile.number, from, to, end };
        let path = Segment::new(from, to);
        if let Some(share) = self.lineup.course().first_wall(path) {
            self.events.push(flew(FlightEnd::Wall { at: path.along(share.approximate()) }));
        } else if let Some(car) = self.state.car_at(to) {
            self.events.push(flew(FlightEnd::Car));
            self.strike(missile, car);
        } else if self.take_missile_at(to).is_some() {
            self.events.push(flew(FlightEnd::Missile));
        } else {
            self.events.push(flew(FlightEnd::FliesOn));
            self.state.missiles.insert(index, Missile { at: to, ..missile });
        }
    }

    fn take_missile_at(&mut self, point: GridPoint) -> Option<Missile> {
        let index = self.state.missiles.iter().position(|missile| missile.at == point)?;
        Some(self.state.missiles.remove(index))
    }

    fn strike(&mut self, missile: Missile, car: usize) {
        let victim = &self.state.cars[car];
        let damage = if victim.is_being_repaired() { 0 } else { MISSILE_DAMAGE };
        self.events.push(Event::MissileHit { owner: missile.owner, car, at: victim.at, damage });
        self.hurt(car, damage);
    }
}
