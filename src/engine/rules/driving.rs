//! A drive: what it costs, and how it ends.
//!
//! A drive is paid for first. Then `pickups` works out, on a copy of the car, what it would gain along
//! its path. It ends in the first of four ways that applies: the car finishes, hits a wall, lands on
//! another car, or simply arrives. After a crash or a collision the copy is thrown away, so nothing on
//! the path counts. Last of all, guns fire.

use super::pickups::Pickups;
use super::state::Turn;
use super::{
    Car, DriveEnd, Event, IllegalAction, Item, Lineup, State, Status, Steering, oil_slick,
};
use crate::base::geometry::{GridPoint, Segment, Vector};

/// Whether a boat's change from the `old` velocity to the `new` takes coal. At a crawl none does.
pub fn burns_coal(old: Vector, new: Vector) -> bool {
    old.speed() > 1 && new.speed() > 1 && old.compass() != new.compass()
}

/// The item that the change from the `old` velocity to the `new` takes, unless it is free.
pub fn boost_for(
    steering: Steering,
    old: Vector,
    new: Vector,
) -> Result<Option<Item>, IllegalAction> {
    match steering.size(new - old) {
        0 | 1 => Ok(None),
        _ if old == Vector::ZERO => Err(IllegalAction::AtRest),
        2 if new.speed() < old.speed() => Ok(Some(Item::Brake)),
        2 if new.speed() > old.speed() => Ok(Some(Item::Turbo)),
        3 if new.speed() > old.speed() => Ok(Some(Item::Booster)),
        _ => Err(IllegalAction::ChangeTooLarge),
    }
}

impl State {
    /// Whether the car must repeat its move exactly.
    pub fn is_sliding(&self, lineup: &Lineup, car: usize) -> bool {
        let car = &self.cars[car];
        car.is_racing()
            && car.velocity != Vector::ZERO
            && (car.skidded || self.is_slippery(lineup, Segment::standing(car.at)))
    }

    /// Whether `path` touches oil, or one of the track's slicks if they are on.
    fn is_slippery(&self, lineup: &Lineup, path: Segment) -> bool {
        if lineup.rules().slicks && lineup.course().touches_slick(path) {
            return true;
        }
        self.oil.iter().any(|&centre| oil_slick(centre).first_touch(path).is_some())
    }
}

impl Turn<'_> {
    pub fn drive(&mut self, change: Vector) -> Result<(), IllegalAction> {
        let cost = self.cost(change)?;
        self.spend(&cost)?;
        self.own_mut().moves += 1;

        let car = self.car;
        let lap = self.own().progress.laps;
        let velocity = self.own().velocity + change;
        let from = self.own().at;
        let to = from + velocity;
        let drove = |end| Event::Drove { car, from, to, lap, end };

        let path = Segment::new(from, to);
        let wall = self.lineup.course().first_wall(path);
        let pickups = Pickups::along(self, path, wall);

        if let Some(share) = pickups.finish {
            let at = path.along(share.approximate());
            self.events.push(drove(DriveEnd::Finished { at }));
            self.arrive(to, pickups);
            self.own_mut().status = Status::Finished { round: self.state.round, share };
        } else if let Some(share) = wall {
            let at = path.along(share.approximate());
            let damage = velocity.speed();
            self.events.push(drove(DriveEnd::Crashed { at, damage }));
            self.crash(car, damage);
        } else if let Some(other) = self.state.car_at(to)
            && other != car
        {
            let damage = (velocity - self.state.cars[other].velocity).speed();
            self.events.push(drove(DriveEnd::Collided { with: other, damage }));
            self.crash(car, damage);
            self.crash(other, damage);
        } else {
            let skidded = velocity != Vector::ZERO && self.state.is_slippery(self.lineup, path);
            let end = if skidded { DriveEnd::Skidded } else { DriveEnd::Moved };
            self.events.push(drove(end));
            self.arrive(to, pickups);
            self.own_mut().skidded = skidded;
            self.run_into_missile();
        }
        self.exchange_fire();
        Ok(())
    }

    /// The items that a change takes.
    fn cost(&self, change: Vector) -> Result<Vec<Item>, IllegalAction> {
        if change != Vector::ZERO && self.state.is_sliding(self.lineup, self.car) {
            return Err(IllegalAction::Sliding);
        }
        let rules = self.lineup.rules();
        let old = self.own().velocity;
        let new = old + change;
        let mut items = Vec::new();
        if let Some(boost) = boost_for(rules.steering, old, new)? {
            items.push(boost);
        }
        if rules.riverboat && burns_coal(old, new) {
            items.push(Item::Coal);
        }
        Ok(items)
    }

    /// Moves the car, and lets it keep what it picked up on the way.
    fn arrive(&mut self, at: GridPoint, mut pickups: Pickups) {
        let velocity = at - self.own().at;
        let heading = if velocity == Vector::ZERO { self.own().heading } else { Some(velocity) };
        *self.own_mut() = Car { at, velocity, heading, ..pickups.car };
        self.state.winnings[self.lineup.owner(self.car)] += pickups.money;
        // From the back, so that removing one token does not shift those that are still to go.
        pickups.taken_tokens.sort_unstable();
        for &index in pickups.taken_tokens.iter().rev() {
            self.state.tokens.remove(index);
        }
        self.events.append(&mut pickups.events);
    }

    fn crash(&mut self, car: usize, damage: u32) {
        self.state.cars[car].stop();
        self.hurt(car, damage);
    }
}
