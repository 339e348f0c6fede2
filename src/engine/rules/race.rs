//! A whole race: its lineup, and the actions that have been taken.
//!
//! Everything else follows from replaying those actions, which is all that saving, undo and a replay
//! need. A [`Race`] keeps the latest state and each action's events so as not to work them out again,
//! and it is cheap to clone however long it is.

use std::sync::Arc;

use super::{Action, Event, IllegalAction, Item, Lineup, Pencil, State};
use crate::base::geometry::GridPoint;

pub const MAX_ACTIONS: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Race {
    lineup: Arc<Lineup>,
    /// Copies of a race share these until one of them is played on.
    steps: Arc<Vec<Step>>,
    state: State,
}

/// An action that was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub round: u32,
    pub action: Action,
    pub events: Vec<Event>,
}

impl Step {
    /// Whether a car was hit in it, or hit something.
    pub fn has_blow(&self) -> bool {
        self.events.iter().any(Event::is_blow)
    }
}

/// A legal action, with all that it would bring about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub action: Action,
    pub events: Vec<Event>,
}

impl Race {
    pub fn new(lineup: impl Into<Arc<Lineup>>) -> Self {
        let lineup = lineup.into();
        Self { state: State::at_start(&lineup), lineup, steps: Arc::default() }
    }

    pub fn lineup(&self) -> &Arc<Lineup> {
        &self.lineup
    }

    /// Gives the player of the `old` colour a name and a `new` colour.
    pub fn relabel(&mut self, old: Pencil, name: &str, new: Pencil) {
        Arc::make_mut(&mut self.lineup).relabel(old, name, new);
    }

    /// Seats the players of these colours here, and all others elsewhere.
    pub fn seat_here(&mut self, here: &[Pencil]) {
        Arc::make_mut(&mut self.lineup).seat_here(here);
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// All that has happened, from the start on.
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.steps.iter().flat_map(|step| &step.events)
    }

    pub fn is_over(&self) -> bool {
        self.state.next.is_none()
    }

    /// Plays an action of the car whose turn it is. A refused one changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), IllegalAction> {
        if self.steps.len() == MAX_ACTIONS {
            return Err(IllegalAction::TooManyActions);
        }
        let round = self.state.round;
        let mut events = self.state.apply(&self.lineup, action)?;
        // Most actions have one event, and a race may have 100,000 actions.
        events.shrink_to_fit();
        Arc::make_mut(&mut self.steps).push(Step { round, action, events });
        Ok(())
    }

    /// Every legal action. Each is found by playing it on a copy, so a preview cannot differ
    /// from its result.
    pub fn choices(&self) -> Vec<Choice> {
        let try_out = |action| {
            let events = self.state.clone().apply(&self.lineup, action).ok()?;
            Some(Choice { action, events })
        };
        Action::candidates().filter_map(try_out).collect()
    }

    /// Where a car stood at first, and after each of its moves.
    pub fn line_of(&self, number: usize) -> Vec<GridPoint> {
        let mut line = vec![self.lineup.entry(number).start];
        for event in self.events() {
            if let Event::Drove { car, from, to, .. } = *event
                && car == number
            {
                line.push(if event.is_accident() { from } else { to });
            }
        }
        line
    }

    /// The race as it was after its first `steps` actions.
    pub fn rewound(&self, steps: usize) -> Self {
        let mut race = Self::new(Arc::clone(&self.lineup));
        for step in self.steps.iter().take(steps) {
            let replayed = race.play(step.action);
            debug_assert_eq!(replayed, Ok(()));
        }
        race
    }
}

impl Choice {
    /// The point that the car, the missile or the oil is aimed at.
    pub fn target(&self) -> Option<GridPoint> {
        self.events.iter().find_map(|event| match *event {
            Event::Drove { to, .. } | Event::Flew { to, .. } => Some(to),
            Event::Sprayed { centre, .. } => Some(centre),
            _ => None,
        })
    }

    pub fn spends(&self) -> impl Iterator<Item = Item> {
        self.events.iter().filter_map(|event| match *event {
            Event::Spent { item, .. } => Some(item),
            _ => None,
        })
    }

    /// The brake, turbo or booster that it takes.
    pub fn boost(&self) -> Option<Item> {
        self.spends().find(|item| item.is_boost())
    }

    pub fn wrecks(&self, car: usize) -> bool {
        self.events.contains(&Event::Wrecked { car })
    }

    /// Whether it puts the car out, or stops it for repairs.
    pub fn breaks_armour_of(&self, number: usize) -> bool {
        self.events.iter().any(|event| {
            matches!(*event, Event::Wrecked { car } | Event::BrokeDown { car, .. } if car == number)
        })
    }
}
