//! What a person needs to know in their turn: what moves next, what is special about the turn,
//! and why a point that they asked for is out of reach.
//!
//! It is all worked out from the rules, and given as messages, so that a screen only shows it.

use super::{Game, Phase};
use crate::base::geometry::{GridPoint, Vector};
use crate::base::language::{Message, message};
use crate::engine::rules::{Action, Car, Event, IllegalAction, Item, Rules, narration};

/// A kind of action that is chosen by pointing at a grid point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ActionKind {
    #[default]
    Drive,
    /// Steering a missile in flight.
    Missile,
    Launch,
    Oil,
}

impl ActionKind {
    /// Retiring has no point, and so no kind.
    pub fn of(action: Action) -> Option<Self> {
        match action {
            Action::Drive(_) => Some(Self::Drive),
            Action::Missile(_) => Some(Self::Missile),
            Action::Launch(_) => Some(Self::Launch),
            Action::Oil => Some(Self::Oil),
            Action::Retire => None,
        }
    }
}

/// The car or the missile that has to move next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mover {
    pub at: GridPoint,
    /// Where it would go without a change.
    pub coasts_to: GridPoint,
    /// A drive for a car, and steering for a missile.
    pub kind: ActionKind,
}

impl Game {
    /// There is none before the race, or after it.
    pub fn mover(&self) -> Option<Mover> {
        if self.phase() != Phase::Racing {
            return None;
        }
        let state = self.race().state();
        if let Some(index) = state.due_missile() {
            let missile = state.missiles[index];
            let coasts_to = missile.at + missile.velocity;
            return Some(Mover { at: missile.at, coasts_to, kind: ActionKind::Missile });
        }
        let car = state.cars[state.next?];
        Some(Mover { at: car.at, coasts_to: car.coasts_to(), kind: ActionKind::Drive })
    }

    /// Why the person at the screen cannot pick `point` now, if they cannot.
    pub fn why_out_of_reach(&self, kind: ActionKind, point: GridPoint) -> Option<Message> {
        if self.awaits_person_elsewhere() {
            return Some(message!("refusal-not-your-turn"));
        }
        if self.awaits_computer() {
            return Some(message!("reach-computer"));
        }
        match self.phase() {
            Phase::Placing { .. } => self.why_not_a_place(point),
            Phase::Shopping { .. } => Some(message!("reach-shopping")),
            Phase::Racing => self.why_not_a_target(kind, point),
        }
    }

    fn why_not_a_place(&self, point: GridPoint) -> Option<Message> {
        if self.free_places().contains(&point) {
            None
        } else if self.lineup().course().usable_places().contains(&point) {
            Some(message!("reach-place-taken"))
        } else {
            Some(message!("reach-not-a-place"))
        }
    }

    fn why_not_a_target(&self, kind: ActionKind, point: GridPoint) -> Option<Message> {
        let change = point - self.mover()?.coasts_to;
        let action = match kind {
            ActionKind::Drive => Action::Drive(change),
            ActionKind::Missile => Action::Missile(change),
            ActionKind::Launch => Action::Launch(change),
            ActionKind::Oil => return Some(message!("reach-oil")),
        };
        let mut state = self.race().state().clone();
        let illegal = state.apply(self.lineup(), action.within_bounds()).err()?;
        Some(explain(illegal, change, self.lineup().rules()))
    }

    /// What is special about the turn of the car that is to drive, if anything is.
    pub fn driving_remark(&self) -> Option<Message> {
        let lineup = self.lineup();
        let state = self.race().state();
        let number = state.next?;
        let car = &state.cars[number];
        let is_boat = lineup.rules().riverboat;
        let is_armed = [Item::Missile, Item::Oil, Item::Gun].iter().any(|&item| car.kit[item] > 0);
        let missing = Car::PASSENGERS_NEEDED.saturating_sub(car.kit[Item::Passenger]);

        if state.is_sliding(lineup, number) {
            Some(message!("turn-sliding"))
        } else if is_boat && car.kit[Item::Coal] == 0 {
            Some(message!("turn-no-coal"))
        } else if is_boat && missing > 0 {
            Some(message!("turn-passengers", missing = missing))
        } else if car.moves == 0 {
            Some(message!("turn-first"))
        } else if state.is_truce(lineup) && is_armed {
            Some(message!("turn-truce", round = lineup.rules().truce))
        } else {
            let course = lineup.course();
            let mut checkpoints = 0..course.track().checkpoints.len();
            let due = checkpoints.find(|&checkpoint| car.progress.is_due(course, checkpoint))?;
            Some(message!("turn-checkpoint", number = due + 1))
        }
    }

    /// The coach's `hint` for this turn, in words.
    pub fn hint_remark(&self, hint: Option<Action>) -> Message {
        let mut state = self.race().state().clone();
        let Some(car) = state.next else { return message!("turn-no-hint") };
        let Some(action @ Action::Drive(change)) = hint else { return message!("turn-no-hint") };
        let velocity = state.cars[car].velocity + change;
        let way = narration::way(velocity);
        let events = state.apply(self.lineup(), action).unwrap_or_default();
        if events.iter().any(Event::is_accident) {
            message!("turn-hint-crash", way = way)
        } else if velocity == Vector::ZERO {
            message!("turn-hint-stop")
        } else {
            message!("turn-hint", way = way)
        }
    }
}

/// In a player's words. An item that this race does not hand out is not mentioned.
fn explain(illegal: IllegalAction, change: Vector, rules: &Rules) -> Message {
    let is_handed_out = |item| match item {
        Item::Brake => rules.garage || rules.brakes > 0,
        Item::Turbo => rules.garage || rules.turbos > 0,
        _ => rules.garage && rules.weapons,
    };
    match illegal {
        IllegalAction::Sliding => message!("turn-sliding"),
        IllegalAction::MissileChange => message!("reach-missile"),
        IllegalAction::NoneLeft(Item::Coal) => message!("reach-no-coal"),
        IllegalAction::NoneLeft(item) if is_handed_out(item) => {
            message!("reach-none-left", item = item.one())
        }
        _ if change.longer_side() == 1 => message!("reach-diagonal"),
        IllegalAction::AtRest => message!("reach-at-rest"),
        _ => message!("reach-too-far"),
    }
}
