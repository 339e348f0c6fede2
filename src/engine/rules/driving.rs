//! A drive: what it costs, what it meets on the way, and how it ends.

use super::progress::{Landmark, gates_on, in_order};
use super::state::Turn;
use super::{
    Car, DriveEnd, Event, IllegalAction, Item, Lineup, State, Status, Steering, oil_slick,
};
use crate::base::geometry::{Fraction, GridPoint, Segment, Vector};
use crate::engine::track::TokenKind;

/// What a car would have gained along a path. It counts only if the move does not crash.
struct Passage {
    car: Car,
    money: u32,
    /// The tokens that leave the track, as indices of those in play.
    taken: Vec<usize>,
    events: Vec<Event>,
    finish: Option<Fraction>,
}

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

    fn is_slippery(&self, lineup: &Lineup, path: Segment) -> bool {
        (lineup.rules().slicks && lineup.course().touches_slick(path))
            || self.oil.iter().any(|&centre| oil_slick(centre).first_touch(path).is_some())
    }
}

impl Turn<'_> {
    pub fn drive(&mut self, change: Vector) -> Result<(), IllegalAction> {
        self.spend(&self.cost(change)?)?;
        self.own_mut().moves += 1;

        let (from, velocity) = (self.own().at, self.own().velocity + change);
        let (car, to, lap) = (self.car, from + velocity, self.own().progress.laps);
        let drove = |end| Event::Drove { car, from, to, lap, end };
        let path = Segment::new(from, to);
        let wall = self.lineup.course().first_wall(path);
        let passage = self.passage(path, wall);

        if let Some(share) = passage.finish {
            self.events.push(drove(DriveEnd::Finished { at: path.along(share.approximate()) }));
            self.arrive(passage, to);
            self.own_mut().status = Status::Finished { round: self.state.round, share };
        } else if let Some(share) = wall {
            let damage = velocity.speed();
            self.events
                .push(drove(DriveEnd::Crashed { at: path.along(share.approximate()), damage }));
            self.crash(car, damage);
        } else if let Some(with) = self.state.car_at(to).filter(|&other| other != car) {
            let damage = (velocity - self.state.cars[with].velocity).speed();
            self.events.push(drove(DriveEnd::Collided { with, damage }));
            self.crash(car, damage);
            self.crash(with, damage);
        } else {
            let skidded = velocity != Vector::ZERO && self.state.is_slippery(self.lineup, path);
            self.events.push(drove(if skidded { DriveEnd::Skidded } else { DriveEnd::Moved }));
            self.arrive(passage, to);
            self.own_mut().skidded = skidded;
            self.run_into_missile();
        }
        self.exchange_fire();
        Ok(())
    }

    /// The items that a change takes.
    fn cost(&self, change: Vector) -> Result<Vec<Item>, IllegalAction> {
        let rules = self.lineup.rules();
        let (old, new) = (self.own().velocity, self.own().velocity + change);
        if change != Vector::ZERO && self.state.is_sliding(self.lineup, self.car) {
            return Err(IllegalAction::Sliding);
        }
        let item = boost_for(rules.steering, old, new)?;
        let coal = (rules.riverboat && burns_coal(old, new)).then_some(Item::Coal);
        Ok(item.into_iter().chain(coal).collect())
    }

    fn passage(&self, path: Segment, wall: Option<Fraction>) -> Passage {
        let (course, rules, car) = (self.lineup.course(), self.lineup.rules(), self.car);
        let tokens = self.state.tokens.iter().enumerate().filter_map(|(index, token)| {
            Some((path.first_touch(Segment::standing(token.at))?, Landmark::Token(index)))
        });
        let mut passage = Passage {
            car: *self.own(),
            money: 0,
            taken: Vec::new(),
            events: Vec::new(),
            finish: None,
        };
        for (share, landmark) in in_order(tokens.chain(gates_on(course, path)), wall) {
            let progress = &mut passage.car.progress;
            match landmark {
                Landmark::Token(index) => {
                    let token = self.state.tokens[index];
                    if passage.take(token.kind) {
                        passage.events.push(Event::Took { car, token });
                        passage.taken.extend((token.kind != TokenKind::Coal).then_some(index));
                    }
                }
                Landmark::Checkpoint(checkpoint) => {
                    if progress.pass_checkpoint(course, checkpoint) {
                        passage.events.push(Event::PassedCheckpoint { car, checkpoint });
                    }
                }
                Landmark::Finish => {
                    let last = progress.laps + 1 == rules.laps;
                    let waits_for_passengers = last
                        && rules.riverboat
                        && passage.car.kit[Item::Passenger] < Car::PASSENGERS_NEEDED;
                    if !progress.touch_finish(course, path) || waits_for_passengers {
                        continue;
                    }
                    progress.complete_lap();
                    if last {
                        passage.finish = Some(share);
                        break;
                    }
                    passage.events.push(Event::CompletedLap { car, lap: progress.laps });
                }
            }
        }
        passage
    }

    fn arrive(&mut self, mut passage: Passage, at: GridPoint) {
        let velocity = at - passage.car.at;
        let heading = if velocity == Vector::ZERO { passage.car.heading } else { Some(velocity) };
        *self.own_mut() = Car { at, velocity, heading, ..passage.car };
        self.state.winnings[self.lineup.owner(self.car)] += passage.money;
        passage.taken.sort_unstable();
        for &index in passage.taken.iter().rev() {
            self.state.tokens.remove(index);
        }
        self.events.append(&mut passage.events);
    }

    fn crash(&mut self, car: usize, damage: u32) {
        self.state.cars[car].halt();
        self.hurt(car, damage);
    }
}

impl Passage {
    /// Returns whether the car had any use for the token.
    fn take(&mut self, kind: TokenKind) -> bool {
        let kit = &mut self.car.kit;
        match kind {
            TokenKind::Brakes => kit[Item::Brake] += 2,
            TokenKind::Turbos => kit[Item::Turbo] += 2,
            TokenKind::Repair => self.car.armour = self.car.armour.map(|armour| armour + 5),
            TokenKind::Money(amount) => self.money += amount,
            TokenKind::Missile => kit[Item::Missile] += 1,
            TokenKind::Oil => kit[Item::Oil] += 1,
            TokenKind::Booster => kit[Item::Booster] += 1,
            TokenKind::Gun => kit[Item::Gun] += 1,
            TokenKind::Coal if kit[Item::Coal] < Car::FULL_COAL => kit[Item::Coal] = Car::FULL_COAL,
            TokenKind::Passenger if kit[Item::Passenger] < Car::PASSENGERS_NEEDED => {
                kit[Item::Passenger] += 1;
            }
            TokenKind::Coal | TokenKind::Passenger => return false,
        }
        true
    }
}
