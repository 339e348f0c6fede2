//! A player's turn: the targets on the sheet, and what each would do.

mod confirm;
mod cursor;
mod strip;

use egui::{Key, Ui};

use self::cursor::{Cursor, Target};
use super::coach::Coach;
use super::request::Request;
use crate::base::geometry::GridPoint;
use crate::base::language::message;
use crate::engine::rules::{Action, Choice, Race, narration};
use crate::play::Command;
use crate::play::{Coaching, Game, Phase};
use crate::render::draw::{self, Livery, Notes};
use crate::render::scene::{Frame, Spot};
use crate::ui::canvas::SheetView;
use crate::ui::command::Outbox;
use crate::ui::keys;

#[derive(Default)]
pub struct Aiming {
    /// Every legal action of this turn.
    choices: Vec<Choice>,
    mode: Mode,
    /// The car or the missile that is to move, and where it would coast.
    mover: Option<(GridPoint, GridPoint)>,
    places: Vec<GridPoint>,
    cursor: Cursor,
    /// A choice that is too costly to make by a slip of the hand.
    unconfirmed: Option<Choice>,
    /// Whether the camera has been told where to look.
    focused: bool,
}

/// Which of the legal actions have their targets shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Drive,
    Missile,
    Launch,
    Oil,
}

impl Mode {
    fn of(action: Action) -> Option<Self> {
        match action {
            Action::Drive(_) => Some(Self::Drive),
            Action::Missile(_) => Some(Self::Missile),
            Action::Launch(_) => Some(Self::Launch),
            Action::Oil => Some(Self::Oil),
            Action::Retire => None,
        }
    }
}

impl Aiming {
    /// To be called after every change to the game.
    pub fn take_turn(&mut self, game: &Game) {
        let state = game.race().state();
        let racing = game.phase() == Phase::Racing;
        let missile = state.due_missile().map(|index| state.missiles[index]);
        let car = state.next.filter(|_| racing).map(|car| state.cars[car]);
        *self = Self {
            choices: if racing && game.awaits_person() {
                game.race().choices()
            } else {
                Vec::new()
            },
            mode: if missile.is_some() { Mode::Missile } else { Mode::Drive },
            mover: missile
                .map(|missile| (missile.at, missile.at + missile.velocity))
                .or(car.map(|car| (car.at, car.coasts_to()))),
            places: if game.awaits_person() { game.free_places() } else { Vec::new() },
            cursor: self.cursor.afresh(),
            unconfirmed: None,
            focused: false,
        };
    }

    /// Once a turn, what the camera should keep in view.
    pub fn take_focus(&mut self) -> Option<Frame> {
        if std::mem::replace(&mut self.focused, true) {
            return None;
        }
        let targets = self.shown().into_iter().filter_map(|choice| choice.target());
        let points = targets.chain(self.mover.map(|(at, _)| at)).chain(self.places.iter().copied());
        Frame::around(&points.map(Spot::from).collect::<Vec<_>>())
    }

    /// The part of the sheet that notes must not cover.
    pub fn reach(&self) -> Option<Frame> {
        draw::reach(&self.shown())
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &SheetView,
        game: &Game,
        coach: (&Coach, Coaching),
        notes: Notes,
        outbox: &mut Outbox,
    ) -> Option<Request> {
        match (game.phase(), game.race().state().next) {
            _ if game.current_player().is_some() && !game.awaits_person() => {
                outbox.hint = Some(message!("hint-computer"));
                None
            }
            (Phase::Placing { car }, _) => {
                self.pick_place(ui, view, Livery::of(game.lineup(), car), outbox)
            }
            (Phase::Racing, _) => self.pick_action(ui, view, game.race(), coach, notes, outbox),
            _ => None,
        }
    }

    fn shown(&self) -> Vec<Choice> {
        self.choices
            .iter()
            .filter(|choice| Mode::of(choice.action) == Some(self.mode))
            .cloned()
            .collect()
    }

    fn set_mode(&mut self, ui: &Ui, mode: Mode) {
        (self.mode, self.cursor, self.focused) = (mode, self.cursor.afresh(), false);
        keys::release_focus(ui);
    }

    fn pick_place(
        &mut self,
        ui: &Ui,
        view: &SheetView,
        livery: Livery,
        outbox: &mut Outbox,
    ) -> Option<Request> {
        outbox.hint = Some(message!("hint-placing"));
        let target = |(&at, number): (&GridPoint, u32)| Target {
            at,
            label: message!("race-place-target", number = number),
        };
        let targets: Vec<Target> = self.places.iter().zip(1..).map(target).collect();
        let picked = self.cursor.pick(ui, view, &targets, None);
        view.paint(&draw::place_targets(&self.places, self.cursor.at(), livery));
        picked.map(|place| Request::Game(Command::PickPlace(place)))
    }

    fn pick_action(
        &mut self,
        ui: &mut Ui,
        view: &SheetView,
        race: &Race,
        (coach, coaching): (&Coach, Coaching),
        notes: Notes,
        outbox: &mut Outbox,
    ) -> Option<Request> {
        let (car, shown, (at, coasts_to)) = (race.state().next?, self.shown(), self.mover?);
        let target = |choice: &Choice| {
            Some(Target { at: choice.target()?, label: narration::forecast(race.lineup(), choice) })
        };
        let targets: Vec<Target> = shown.iter().filter_map(target).collect();
        let choice_at = |point| shown.iter().find(|choice| choice.target() == Some(point));
        if self.unconfirmed.is_none()
            && matches!(self.mode, Mode::Launch | Mode::Oil)
            && keys::pressed(ui, keys::plain(Key::Escape))
        {
            self.set_mode(ui, Mode::Drive);
        }
        if self.mode == Mode::Oil {
            // There is only one place for it, so it is shown at once.
            self.cursor.point_at(targets.first().map(|target| target.at));
        }
        let picked = self.cursor.pick(ui, view, &targets, Some(coasts_to)).and_then(choice_at);
        let aimed = self.unconfirmed.as_ref().or(self.cursor.at().and_then(choice_at));

        let livery = Livery::of(race.lineup(), car);
        view.paint(&draw::turn_marker(livery, at, coasts_to));
        if let Some(choice) = aimed {
            view.paint(&draw::preview(race, choice, livery, notes));
        }
        view.paint(&draw::targets(race.state(), &shown, livery));
        if self.mode == Mode::Drive {
            coach.draw(view, race, &shown, aimed, coaching);
        }
        outbox.hint = Some(match aimed {
            Some(choice) if coach.is_doomed(choice, coaching) => {
                message!("hint-doomed", forecast = narration::forecast(race.lineup(), choice))
            }
            Some(choice) => {
                message!("hint-aimed", forecast = narration::forecast(race.lineup(), choice))
            }
            None => message!("hint-aim"),
        });

        match picked {
            Some(choice) if confirm::is_needed(choice, car) => {
                self.unconfirmed = Some(choice.clone());
                ui.ctx().request_repaint();
                None
            }
            Some(choice) => Some(Request::Game(Command::Play(choice.action))),
            None => {
                let confirmed = confirm::ask(ui, view, race, self.unconfirmed.as_ref()?, car)?;
                self.unconfirmed
                    .take()
                    .filter(|_| confirmed)
                    .map(|choice| Request::Game(Command::Play(choice.action)))
            }
        }
    }
}
