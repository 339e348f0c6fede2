//! What a game needs when its players do not share a screen.
//!
//! The order of turns may change from race to race, so a player who is elsewhere is known by their
//! colour and not by their number. Another device keeps a copy of the game, which is brought up to
//! date by giving it the commands that it has missed.

use std::sync::Arc;

use super::Game;
use crate::base::geometry::Vector;
use crate::base::language::{Message, message};
use crate::engine::rules::{Action, Choice, Driver, Event, Lineup, Pencil, Seating};
use crate::play::{ActionKind, Command, Phase};

/// One car's turn to be placed, bought or driven. It may take several commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    race: usize,
    phase: Phase,
    round: u32,
    car: Option<usize>,
}

impl Game {
    pub fn turn(&self) -> Turn {
        Turn {
            race: self.race_number(),
            phase: self.phase,
            round: self.race.state().round,
            car: self.current_car(),
        }
    }

    /// Whose turn it is, or once the race is over, who has won.
    pub fn turn_title(&self) -> Message {
        let Some(car) = self.current_car() else { return self.headline() };
        let lineup = self.lineup();
        match self.phase {
            Phase::Placing { .. } => message!("turn-placing", car = lineup.car_name(car)),
            Phase::Shopping { .. } => {
                message!("turn-shopping", player = lineup.player_of(car).title())
            }
            Phase::Racing => message!("turn-racing", car = lineup.car_name(car)),
        }
    }

    /// The number in this race of the player who has this colour.
    pub fn player_with(&self, pencil: Pencil) -> Option<usize> {
        self.lineup().players().iter().position(|player| player.pencil == pencil)
    }

    /// The colours of the people who sit so.
    pub fn people_seated(&self, seating: Seating) -> Vec<Pencil> {
        let people = self.lineup().players().iter().filter(|it| it.driver == Driver::Human);
        people.filter(|it| it.seating == seating).map(|it| it.pencil).collect()
    }

    /// As a copy for a screen at which only the people of these colours sit.
    pub fn played_by(mut self, here: &[Pencil]) -> Self {
        self.race.seat_here(here);
        self
    }

    /// Whether a person at this screen has to act.
    pub fn awaits_person_here(&self) -> bool {
        self.awaits_person() && self.current_player().is_some_and(|it| it.seating == Seating::Here)
    }

    pub fn awaits_person_elsewhere(&self) -> bool {
        self.awaits_person() && !self.awaits_person_here()
    }

    /// Gives the player of this colour another name, and maybe another colour.
    pub fn rename(&mut self, old: Pencil, name: &str, new: Pencil) {
        let earlier = self.championship.iter_mut().flat_map(|series| &mut series.earlier);
        for race in earlier.chain([&mut self.race]) {
            race.relabel(old, name, new);
        }
        // They hold the old name. Undo works without them, as in a game that was opened.
        self.undo_points.clear();
    }

    /// The next command for a person who does not give one in time. They keep the place that they
    /// were lent, get the suggested car if they have bought nothing, and coast. If coasting would
    /// end in a crash, they brake.
    pub fn command_for_absent_player(&self) -> Command {
        match self.phase {
            Phase::Placing { car } => Command::PickPlace(self.lineup().entry(car).start),
            Phase::Shopping { player } => {
                let has_bought = self.lineup().players()[player].spending() > 0;
                let suggested = self.suggested_purchases(player);
                if has_bought || suggested == self.purchases_of(player) {
                    Command::LeaveGarage
                } else {
                    Command::Buy(suggested)
                }
            }
            Phase::Racing => match self.mover() {
                Some(mover) if mover.kind == ActionKind::Missile => {
                    Command::Play(Action::Missile(Vector::ZERO))
                }
                _ => Command::Play(self.coast_or_brake()),
            },
        }
    }

    fn coast_or_brake(&self) -> Action {
        let coast = Action::Drive(Vector::ZERO);
        let Some(mover) = self.mover() else { return coast };
        let crashes = |choice: &Choice| choice.events.iter().any(Event::is_accident);
        let mut drives = self.race.choices();
        drives.retain(|choice| matches!(choice.action, Action::Drive(_)));
        drives.retain(|choice| choice.boost().is_none());
        if drives.iter().any(|choice| choice.action == coast && !crashes(choice)) {
            return coast;
        }
        let speed = |choice: &Choice| choice.target().map(|target| (target - mover.at).speed());
        let gentlest = drives.iter().min_by_key(|choice| (crashes(choice), speed(choice)));
        gentlest.map_or(coast, |choice| choice.action)
    }

    /// The commands that have led from the beginning of a race of one car to where it is now.
    pub fn commands_of_lone_car(&self) -> Vec<Command> {
        let mut commands = Vec::new();
        if matches!(self.phase, Phase::Placing { .. }) {
            return commands;
        }
        if self.picks_places {
            commands.push(Command::PickPlace(self.lineup().entry(0).start));
        }
        if self.lineup().rules().garage {
            commands.push(Command::Buy(self.purchases_of(0)));
            commands.extend((self.phase == Phase::Racing).then_some(Command::LeaveGarage));
        }
        commands.extend(self.race.steps().iter().map(|step| Command::Play(step.action)));
        commands
    }

    /// The moves that lead from this game to a `later` copy of it. There are none if anything but
    /// moves lies between the two.
    pub fn moves_up_to(&self, later: &Self) -> Option<Vec<Command>> {
        let is_same_race = self.race_number() == later.race_number()
            && self.phase == later.phase
            && is_same_lineup(self.race.lineup(), later.race.lineup());
        let new_steps = later.race.steps().strip_prefix(self.race.steps())?;
        is_same_race.then(|| new_steps.iter().map(|step| Command::Play(step.action)).collect())
    }
}

fn is_same_lineup(one: &Arc<Lineup>, other: &Arc<Lineup>) -> bool {
    Arc::ptr_eq(one, other)
        || (one.players() == other.players()
            && one.rules() == other.rules()
            && one.course().track() == other.course().track())
}
