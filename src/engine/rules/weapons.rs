//! The secret agents' missiles, oil and guns.

use super::state::Turn;
use super::{Event, FlightEnd, IllegalAction, Item};
use crate::base::geometry::{GridPoint, Polygon, SQUARE, Segment, Vector};

const MISSILE_DAMAGE: u32 = 3;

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
    Segment::standing(centre).bounds().grown(3 * SQUARE / 2).into()
}

impl Turn<'_> {
    pub fn launch(&mut self, change: Vector) -> Result<(), IllegalAction> {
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
        let heading = self.own().heading.ok_or(IllegalAction::NoHeading)?;
        self.spend(&[Item::Oil])?;
        let centre = self.own().at + heading.compass() * -2;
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

    pub fn exchange_fire(&mut self) {
        if !self.own().is_racing() {
            return;
        }
        let (car, at) = (self.car, self.own().at);
        // Every shot is aimed before any lands, so a car that is hit still fires back.
        let shots: Vec<_> = Vector::within(1)
            .filter_map(|offset| self.state.car_at(at + offset))
            .filter(|&other| self.lineup.are_rivals(car, other))
            .flat_map(|rival| [(car, rival), (rival, car)])
            .filter(|&(shooter, target)| self.has_in_sights(shooter, target))
            .collect();
        for (shooter, target) in shots {
            let [from, to] = [shooter, target].map(|car| self.state.cars[car].at);
            let damage = self.state.cars[shooter].kit[Item::Gun];
            self.events.push(Event::Fired { car: shooter, target, from, to, damage });
            self.hurt(target, damage);
        }
    }

    fn has_in_sights(&self, shooter: usize, target: usize) -> bool {
        let (shooter, target) = (&self.state.cars[shooter], &self.state.cars[target]);
        shooter.kit[Item::Gun] > 0
            && shooter.heading.is_some_and(|heading| heading.dot(target.at - shooter.at) < 0)
            && self.lineup.course().first_wall(Segment::new(shooter.at, target.at)).is_none()
    }

    fn missile_velocity(&self, old: Vector, change: Vector) -> Result<Vector, IllegalAction> {
        let new = old + change;
        match self.lineup.rules().steering.size(change) {
            0 | 1 => Ok(new),
            2 if new.speed() > old.speed() => Ok(new),
            _ => Err(IllegalAction::MissileChange),
        }
    }

    /// Moves a missile that is out of the list, and puts it back at `index` if it survives.
    fn fly(&mut self, missile: Missile, index: usize) {
        let (from, to) = (missile.at, missile.at + missile.velocity);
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
        let at = self.state.cars[car].at;
        self.events.push(Event::MissileHit {
            owner: missile.owner,
            car,
            at,
            damage: MISSILE_DAMAGE,
        });
        self.hurt(car, MISSILE_DAMAGE);
    }
}
