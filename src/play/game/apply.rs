//! How each command changes a game.
//!
//! [`Game::apply`] checks the seat and the phase, and leaves the rest to the rules. Each command
//! does whatever can fail before it changes anything, so a refusal leaves the game as it was.

use std::sync::Arc;

use super::Game;
use crate::base::geometry::{GridPoint, Vector};
use crate::engine::rules::{Action, Championship, Driver, IllegalAction, Lineup, Purchases, Race};
use crate::engine::track::limits;
use crate::play::{Command, GameEvent, Phase, Refusal, Seat};

type CommandResult = Result<Vec<GameEvent>, Refusal>;

impl Game {
    /// Carries out a command, or refuses it and changes nothing.
    pub fn apply(&mut self, seat: Seat, command: Command) -> CommandResult {
        self.check_seat(seat, &command)?;
        let events = match (command, self.phase) {
            (Command::PickPlace(place), Phase::Placing { car }) => self.pick_place(car, place),
            (Command::Buy(purchases), Phase::Shopping { player }) => self.buy(player, &purchases),
            (Command::LeaveGarage, Phase::Shopping { player }) => Ok(self.leave_garage(player)),
            (Command::StartRace, Phase::Placing { .. } | Phase::Shopping { .. }) => {
                Ok(self.start_race())
            }
            (Command::Play(action), Phase::Racing) => self.play(action),
            (Command::EndRace, Phase::Racing) => self.end_race(),
            (Command::Rewind(actions), Phase::Racing) => self.rewind(actions),
            (Command::NextRace, Phase::Racing) => self.next_race(),
            (Command::Rematch, Phase::Racing) => self.rematch(),
            (Command::Undo, _) => self.undo(),
            (_, phase) => Err(Refusal::WrongPhase(phase)),
        }?;
        self.revision += 1;
        Ok(events)
    }

    /// Gives a command from the seat that it is for. This suits one screen that all the players
    /// share, where nobody can tell whose hand is on the mouse.
    pub fn apply_at_shared_screen(&mut self, command: Command) -> CommandResult {
        let seat = match self.current_seat() {
            Some(seat) if !command.is_for_host() => seat,
            _ => Seat::Host,
        };
        self.apply(seat, command)
    }

    fn check_seat(&self, seat: Seat, command: &Command) -> Result<(), Refusal> {
        if command.is_for_host() {
            return if seat == Seat::Host { Ok(()) } else { Err(Refusal::HostOnly) };
        }
        match self.current_seat() {
            Some(current) if current == seat => Ok(()),
            Some(_) => Err(Refusal::NotYourTurn),
            None => Err(IllegalAction::RaceOver.into()),
        }
    }

    fn pick_place(&mut self, car: usize, place: GridPoint) -> CommandResult {
        let lineup = self.lineup().with_entries(|entries| {
            // If the place was lent to a later car, that one gets this car's in exchange.
            let lent = entries[car].start;
            entries[car].start = place;
            for later in &mut entries[car + 1..] {
                if later.start == place {
                    later.start = lent;
                }
            }
        })?;
        self.undo_points.push(self.undo_point());
        self.race = Race::new(lineup);
        Ok(self.enter_next_phase(GameEvent::PlacePicked { car, at: place }))
    }

    fn buy(&mut self, player: usize, purchases: &[Purchases]) -> CommandResult {
        let cars: Vec<usize> = self.lineup().cars_of(player).collect();
        let mut counts = purchases.iter().flat_map(|bought| bought.0.values());
        if purchases.len() != cars.len() || counts.any(|&count| count > limits::COUNT) {
            return Err(Refusal::MalformedPurchases);
        }
        let lineup = self.lineup().with_entries(|entries| {
            for (&car, &bought) in cars.iter().zip(purchases) {
                entries[car].purchases = bought;
            }
        })?;
        self.undo_points.push(self.undo_point());
        self.race = Race::new(lineup);
        Ok(vec![GameEvent::Bought { player }])
    }

    fn leave_garage(&mut self, player: usize) -> Vec<GameEvent> {
        self.undo_points.push(self.undo_point());
        self.enter_next_phase(GameEvent::LeftGarage { player })
    }

    /// `done` is what has ended this phase.
    fn enter_next_phase(&mut self, done: GameEvent) -> Vec<GameEvent> {
        self.phase = self.phase.next(self.lineup());
        if self.phase == Phase::Racing { vec![done, GameEvent::RaceStarted] } else { vec![done] }
    }

    fn start_race(&mut self) -> Vec<GameEvent> {
        self.undo_points.push(self.undo_point());
        self.phase = Phase::Racing;
        vec![GameEvent::RaceStarted]
    }

    fn play(&mut self, action: Action) -> CommandResult {
        let before = self.undo_point();
        let first_step = self.race.steps().len();
        self.race.play(action.within_bounds())?;
        if self.is_practice {
            self.let_other_cars_stand();
        }
        self.undo_points.push(before);
        Ok(self.events_since(first_step))
    }

    fn let_other_cars_stand(&mut self) {
        while self.race.state().cars[0].is_racing() && self.race.state().next != Some(0) {
            if self.race.play(Action::Drive(Vector::ZERO)).is_err() {
                break;
            }
        }
    }

    fn end_race(&mut self) -> CommandResult {
        let before = self.undo_point();
        let first_step = self.race.steps().len();
        // On a copy, as the limit on actions may stop it half-way.
        let mut race = self.race.clone();
        race.play(Action::Retire)?;
        while !race.is_over() {
            race.play(Action::Retire)?;
        }
        self.race = race;
        self.undo_points.push(before);
        Ok(self.events_since(first_step))
    }

    /// What has happened in the race from the step of this number on.
    fn events_since(&self, first_step: usize) -> Vec<GameEvent> {
        let steps = &self.race.steps()[first_step..];
        let on_track = steps.iter().flat_map(|step| &step.events);
        let mut events: Vec<GameEvent> = on_track.copied().map(GameEvent::OnTrack).collect();
        if self.race.is_over() {
            events.push(GameEvent::RaceOver);
        }
        events
    }

    fn rewind(&mut self, actions: usize) -> CommandResult {
        if actions >= self.race.steps().len() {
            return Err(Refusal::NothingToTakeBack);
        }
        self.race = self.race.rewound(actions);
        self.undo_points.retain(|point| point.is_before(actions));
        Ok(vec![GameEvent::WentBack])
    }

    fn undo(&mut self) -> CommandResult {
        if !self.can_undo() {
            return Err(Refusal::NothingToTakeBack);
        }
        self.undo_once();
        // The computer would only decide the same again, so its turns are passed over.
        let mut players = self.lineup().players().iter();
        let has_person = players.any(|player| player.driver == Driver::Human);
        while has_person && !self.awaits_person() && self.can_undo() {
            self.undo_once();
        }
        Ok(vec![GameEvent::WentBack])
    }

    fn undo_once(&mut self) {
        let point = match self.undo_points.pop() {
            Some(point) => Some(point),
            None => self.undo_point().previous(self.picks_places),
        };
        if let Some(point) = point {
            self.race = point.restore(&self.race);
            self.phase = point.phase;
        }
    }

    fn next_race(&mut self) -> CommandResult {
        let series = self.championship().ok_or(Refusal::NoNextRace)?;
        let course = series.upcoming.first().ok_or(Refusal::NoNextRace)?;
        if !self.race.is_over() {
            return Err(Refusal::NotOverYet);
        }
        let lineup = series.lineup_after(&self.race, course)?;
        let mut series = series.clone();
        series.upcoming.remove(0);
        series.earlier.push(self.race.clone());
        let next = self.new_race(lineup, Some(series)).with_fair_places()?;
        Ok(self.go_on_to(next))
    }

    fn rematch(&mut self) -> CommandResult {
        if !self.is_over() {
            return Err(Refusal::NotOverYet);
        }
        let Some(series) = self.championship() else {
            let next = self.new_race(self.lineup().with_next_seats()?, None);
            return Ok(self.go_on_to(next));
        };
        let races: Vec<&Race> = series.earlier.iter().chain([&self.race]).collect();
        let lineup = races[0].lineup().with_next_seats()?;
        let upcoming = races[1..].iter().map(|race| Arc::clone(race.lineup().course())).collect();
        let series = Championship { earlier: Vec::new(), upcoming, ..series.clone() };
        let next = self.new_race(lineup, Some(series));
        Ok(self.go_on_to(next))
    }

    /// Undo does not lead back from it into the race before.
    fn new_race(&self, lineup: Lineup, series: Option<Championship>) -> Self {
        Self {
            is_practice: self.is_practice,
            revision: self.revision,
            computer: self.computer.for_next_race(),
            ..Self::begin(lineup, self.picks_places, series)
        }
    }

    fn go_on_to(&mut self, next: Self) -> Vec<GameEvent> {
        *self = next.with_terrain_of(self);
        vec![GameEvent::NewRace]
    }
}
