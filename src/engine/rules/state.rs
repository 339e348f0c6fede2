//! A race at one moment, and the order of a turn.
//!
//! In its turn a car first moves each of its missiles in flight, then may launch and spray, and then
//! drives, which passes the turn on. [`State::apply`] keeps that order, and leaves each action to
//! `driving` or `weapons`. They check all that could refuse it before they change anything.

use super::{Action, Car, Event, IllegalAction, Item, Lineup, Missile, Status};
use crate::base::geometry::GridPoint;
use crate::engine::track::Token;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    /// From 1.
    pub round: u32,
    /// The car whose turn it is, until the race is over.
    pub next: Option<usize>,
    pub cars: Vec<Car>,
    /// In order of launch.
    pub missiles: Vec<Missile>,
    /// The centres of the oil slicks.
    pub oil: Vec<GridPoint>,
    /// The tokens in play that still lie on the track.
    pub tokens: Vec<Token>,
    /// For each player, the money from tokens.
    pub winnings: Vec<u32>,
    /// How many missiles have been launched.
    pub(super) launches: u32,
}

/// An action that is being carried out: the car that acts, and the events so far.
pub(super) struct Turn<'a> {
    pub lineup: &'a Lineup,
    pub state: &'a mut State,
    pub car: usize,
    pub events: Vec<Event>,
}

impl State {
    pub fn at_start(lineup: &Lineup) -> Self {
        let tokens = lineup.course().track().tokens.iter().copied();
        Self {
            round: 1,
            next: Some(0),
            cars: (0..lineup.car_count()).map(|car| Car::at_start(lineup, car)).collect(),
            missiles: Vec::new(),
            oil: Vec::new(),
            tokens: tokens.filter(|token| lineup.rules().counts(token.kind)).collect(),
            winnings: vec![0; lineup.players().len()],
            launches: 0,
        }
    }

    /// Carries out an action of the car whose turn it is. A refused one changes nothing.
    pub fn apply(&mut self, lineup: &Lineup, action: Action) -> Result<Vec<Event>, IllegalAction> {
        let car = self.next.ok_or(IllegalAction::RaceOver)?;
        let due_missile = self.due_missile();
        let mut turn = Turn { lineup, state: self, car, events: Vec::new() };
        match (action, due_missile) {
            (Action::Retire, _) => turn.retire(),
            (Action::Missile(change), Some(missile)) => turn.steer_missile(missile, change)?,
            (Action::Missile(_), None) => return Err(IllegalAction::NoMissileToMove),
            (_, Some(_)) => return Err(IllegalAction::MissileMustMove),
            (Action::Launch(change), None) => turn.launch(change)?,
            (Action::Oil, None) => turn.spray_oil()?,
            (Action::Drive(change), None) => turn.drive(change)?,
        }
        let events = turn.events;
        // When a car leaves the race, so do its missiles.
        self.missiles.retain(|missile| self.cars[missile.owner].is_racing());
        let ends_turn = matches!(action, Action::Drive(_)) || !self.cars[car].is_racing();
        self.repair_wrecks(lineup);
        if ends_turn {
            self.pass_turn(car);
        }
        Ok(events)
    }

    /// Which of the missiles has to move before the car whose turn it is may go on.
    pub fn due_missile(&self) -> Option<usize> {
        self.missiles.iter().position(|missile| Some(missile.owner) == self.next && !missile.moved)
    }

    /// The racing car on a point.
    pub fn car_at(&self, point: GridPoint) -> Option<usize> {
        self.cars.iter().position(|car| car.is_racing() && car.at == point)
    }

    /// The cars that are still racing, each with its number.
    pub fn racing_cars(&self) -> impl Iterator<Item = (usize, &Car)> {
        self.cars.iter().enumerate().filter(|(_, car)| car.is_racing())
    }

    /// What a player has now: what was left after shopping, and what their tokens gave.
    pub fn money(&self, lineup: &Lineup, player: usize) -> u32 {
        let buyer = &lineup.players()[player];
        let unspent = buyer.funds(lineup.rules()) - buyer.spending();
        unspent + self.winnings[player]
    }

    fn pass_turn(&mut self, from: usize) {
        self.pass_to_next_car(from);
        while let Some(next) = self.next
            && self.cars[next].is_being_repaired()
        {
            self.cars[next].waits -= 1;
            self.pass_to_next_car(next);
        }
        for missile in &mut self.missiles {
            missile.moved = false;
        }
    }

    fn pass_to_next_car(&mut self, from: usize) {
        let later_in_this_round = from + 1..self.cars.len();
        let in_the_next_round = 0..=from;
        let mut turn_order = later_in_this_round.chain(in_the_next_round);
        self.next = turn_order.find(|&car| self.cars[car].is_racing());
        if self.next.is_some_and(|next| next <= from) {
            self.round += 1;
        }
    }
}

impl Turn<'_> {
    /// The car that acts.
    pub fn own(&self) -> &Car {
        &self.state.cars[self.car]
    }

    pub fn own_mut(&mut self) -> &mut Car {
        &mut self.state.cars[self.car]
    }

    /// Spends one of each item, or nothing if any is lacking.
    pub fn spend(&mut self, items: &[Item]) -> Result<(), IllegalAction> {
        if let Some(&item) = items.iter().find(|&&item| self.own().kit[item] == 0) {
            return Err(IllegalAction::NoneLeft(item));
        }
        for &item in items {
            self.own_mut().kit[item] -= 1;
            self.events.push(Event::Spent { car: self.car, item });
        }
        Ok(())
    }

    /// Deals damage to a car, which may put it out.
    pub fn hurt(&mut self, car: usize, damage: u32) {
        let victim = &mut self.state.cars[car];
        if victim.is_being_repaired() {
            return;
        }
        victim.damage = victim.damage.saturating_add(damage);
        if victim.is_racing() && victim.is_armour_broken() {
            victim.status = Status::Wrecked;
            self.events.push(match self.lineup.rules().repairs {
                0 => Event::Wrecked { car },
                turns => Event::BrokeDown { car, turns },
            });
        }
    }

    fn retire(&mut self) {
        self.own_mut().status = Status::Retired;
        self.events.push(Event::Retired { car: self.car });
    }
}
