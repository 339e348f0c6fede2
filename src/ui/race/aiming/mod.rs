//! A person's turn: the targets on the sheet, and what each would do.
//!
//! The game lists the legal actions, each with its outcome. One kind of them is shown at a time,
//! as dots. The [`Cursor`] points at one, and picking it gives a command: at once, or after a
//! question if it is costly. A click anywhere else gets a [`Bubble`] that says why not.

mod bubble;
mod confirm;
mod cursor;
mod strip;
mod vectors;

use egui::{Key, Ui};

use self::bubble::Bubble;
use self::cursor::{Cursor, Target};
use self::vectors::VectorAim;
use super::coach::{Coach, Hint};
use super::magnifier::Views;
use crate::base::geometry::GridPoint;
use crate::base::language::{Message, message};
use crate::engine::rules::{Choice, Race, narration};
use crate::play::{ActionKind, Command, Game, Mover, Phase, Seat};
use crate::render::draw::{self, Livery, Notes};
use crate::render::scene::{Frame, Spot};
use crate::ui::canvas::SheetView;
use crate::ui::command::Outbox;
use crate::ui::{double_click, keys};

/// It lasts for one turn.
#[derive(Default)]
pub struct Aiming {
    /// Every legal action, if it is a person's turn.
    choices: Vec<Choice>,
    /// Which of them have their targets shown.
    kind: ActionKind,
    mover: Option<Mover>,
    /// The start places that a person may pick from.
    places: Vec<GridPoint>,
    cursor: Cursor,
    /// Whose turn it is, or was before the computer's.
    person: Option<Seat>,
    /// A choice that is too costly to make by a slip of the hand.
    unconfirmed: Option<Choice>,
    /// What is to be done with the hint that has been asked for, once it comes.
    hint_use: Option<HintUse>,
    bubble: Option<Bubble>,
    /// Whether the camera has been told where to look.
    is_in_focus: bool,
    vectors: VectorAim,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum HintUse {
    PointAt,
    /// Enter was pressed while the coach was still thinking.
    Play,
}

impl Aiming {
    /// To be called after every change to the game.
    pub fn begin_turn(&mut self, game: &Game) {
        let person = if game.awaits_person_here() { game.current_seat() } else { self.person };
        // The next person begins with no cursor, so that one Enter too many is not their move.
        let cursor = if person == self.person { self.cursor.afresh() } else { Cursor::default() };
        *self = Self { mover: game.mover(), cursor, person, ..Self::default() };
        if let Some(mover) = self.mover {
            self.kind = mover.kind;
        }
        if game.awaits_person_here() {
            self.places = game.free_places();
            if game.phase() == Phase::Racing {
                self.choices = game.race().choices();
            }
        }
    }

    /// Has the camera told again where to look.
    pub fn refocus(&mut self) {
        self.is_in_focus = false;
    }

    /// Once a turn, what the camera should keep in view.
    pub fn take_focus(&mut self) -> Option<Frame> {
        if self.is_in_focus {
            return None;
        }
        self.is_in_focus = true;
        let mut points = self.places.clone();
        points.extend(self.shown().iter().filter_map(Choice::target));
        points.extend(self.mover.map(|mover| mover.at));
        let spots: Vec<Spot> = points.into_iter().map(Spot::from).collect();
        Frame::around(&spots)
    }

    /// The part of the sheet that has the targets.
    pub fn reach(&self) -> Option<Frame> {
        if self.asks_where_it_lands() {
            return self.reach_of_changes();
        }
        let places: Vec<Spot> = self.places.iter().copied().map(Spot::from).collect();
        draw::reach(&self.shown()).or(Frame::around(&places))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        views: Views,
        game: &Game,
        coach: &Coach,
        notes: Notes,
        outbox: &mut Outbox,
    ) -> Option<Command> {
        self.obey_typing(ui, game);
        self.explain_stray_click(ui, views.sheet, game);
        if game.awaits_person_elsewhere() {
            return None;
        }
        if game.awaits_computer() {
            outbox.hint = game.has_people().then(|| message!("hint-computer"));
            return None;
        }
        match game.phase() {
            Phase::Placing { car } => {
                outbox.hint = Some(message!("hint-placing"));
                self.pick_place(ui, views, Livery::of(game.lineup(), car))
            }
            Phase::Shopping { .. } => None,
            Phase::Racing if self.asks_where_it_lands() => {
                self.ask_landing(ui, views, game, outbox)
            }
            Phase::Racing => self.pick_action(ui, views, game.race(), coach, notes, outbox),
        }
    }

    fn shown(&self) -> Vec<Choice> {
        let is_shown = |choice: &&Choice| ActionKind::of(choice.action) == Some(self.kind);
        self.choices.iter().filter(is_shown).cloned().collect()
    }

    fn switch_to(&mut self, ui: &Ui, kind: ActionKind) {
        self.kind = kind;
        self.cursor = self.cursor.afresh();
        self.hint_use = None;
        self.bubble = None;
        self.is_in_focus = false;
        keys::release_focus(ui);
    }

    /// The targets lie over the sheet, so a click reaches the sheet only if it has missed them.
    fn explain_stray_click(&mut self, ui: &Ui, view: &SheetView, game: &Game) {
        if let Some(point) = view.clicked_point().filter(|_| !self.asks_where_it_lands()) {
            let reason = game.why_out_of_reach(self.kind, point);
            self.bubble = reason.map(|reason| Bubble::new(ui, point, reason));
        }
        let reach = self.reach();
        self.bubble.take_if(|bubble| !bubble.show(ui, view, reach));
    }

    fn pick_place(&mut self, ui: &Ui, views: Views, livery: Livery) -> Option<Command> {
        let mut targets = Vec::new();
        for (index, &at) in self.places.iter().enumerate() {
            targets.push(Target { at, label: message!("race-place-target", number = index + 1) });
        }
        let picked = self.cursor.pick(ui, views, &targets, None);
        for view in views.all() {
            view.paint(&draw::place_targets(&self.places, self.cursor.at(), livery));
        }
        picked.map(Command::PickPlace)
    }

    fn pick_action(
        &mut self,
        ui: &mut Ui,
        views: Views,
        race: &Race,
        coach: &Coach,
        notes: Notes,
        outbox: &mut Outbox,
    ) -> Option<Command> {
        let car = race.state().next?;
        let mover = self.mover?;
        let holds_weapon = matches!(self.kind, ActionKind::Launch | ActionKind::Oil);
        if holds_weapon && keys::pressed(ui, keys::plain(Key::Escape)) {
            self.switch_to(ui, ActionKind::Drive);
        }

        let shown = self.shown();
        let choice_at = |point| shown.iter().find(|choice| choice.target() == Some(point));
        let targets = targets_of(race, &shown);
        if self.kind == ActionKind::Oil {
            // There is only one place for it, so it is shown at once.
            self.cursor.point_at(targets.first().map(|target| target.at));
        }
        let typed = self.vectors.take_entered().map(|change| mover.coasts_to + change.vector());
        let hinted = self.follow_hint(ui, coach.hint(), &shown);
        let picked =
            typed.or(hinted).or(self.cursor.pick(ui, views, &targets, Some(mover.coasts_to)));
        let aimed = self.unconfirmed.as_ref().or(self.cursor.at().and_then(choice_at));

        let livery = Livery::of(race.lineup(), car);
        if let Some(choice) = aimed {
            views.sheet.paint(&draw::preview(race, choice, livery, notes));
            if let Some(close) = views.magnifier {
                close.paint(&draw::aimed_path(choice, livery));
            }
        }
        // The arrows of the vector view have to stand out from the targets.
        let quiet_livery = if self.shows_vectors() { livery.faded(0.5) } else { livery };
        for view in views.all() {
            view.paint(&draw::turn_marker(livery, mover.at, mover.coasts_to));
            view.paint(&draw::targets(race.state(), &shown, quiet_livery));
            if self.kind == ActionKind::Drive {
                coach.draw(view, race, &shown, aimed);
            }
        }
        outbox.hint = Some(status_line(race, coach, aimed));
        let change = aimed.and_then(Choice::target).map(|target| target - mover.coasts_to);
        self.show_sum(views, change.filter(|_| self.kind != ActionKind::Oil));

        if let Some(choice) = picked.and_then(choice_at) {
            return self.take(ui, choice, car);
        }
        let is_confirmed =
            confirm::ask(ui, views.sheet, race, self.unconfirmed.as_ref()?, car, outbox)?;
        let choice = self.unconfirmed.take()?;
        is_confirmed.then_some(Command::Play(choice.action))
    }

    /// The command for `choice`, unless it has to be confirmed first.
    fn take(&mut self, ui: &Ui, choice: &Choice, car: usize) -> Option<Command> {
        if !confirm::is_needed(choice, car) {
            return Some(Command::Play(choice.action));
        }
        self.unconfirmed = Some(choice.clone());
        self.bubble = None;
        ui.ctx().request_repaint();
        double_click::ignore_second_click(ui.ctx());
        None
    }

    /// Puts the cursor on a hint that has come, so that Enter plays it. Returns its target if
    /// Enter has been pressed already.
    fn follow_hint(&mut self, ui: &Ui, hint: Hint, shown: &[Choice]) -> Option<GridPoint> {
        let hint_use = self.hint_use?;
        match hint {
            Hint::Thinking => {
                if cursor::is_confirm_key_pressed(ui) {
                    self.hint_use = Some(HintUse::Play);
                }
                None
            }
            Hint::Unasked | Hint::Given(None) => {
                self.hint_use = None;
                None
            }
            Hint::Given(Some(action)) => {
                self.hint_use = None;
                let target = shown.iter().find(|choice| choice.action == action)?.target();
                self.cursor.point_at(target);
                target.filter(|_| hint_use == HintUse::Play)
            }
        }
    }
}

fn targets_of(race: &Race, choices: &[Choice]) -> Vec<Target> {
    let mut targets = Vec::new();
    for choice in choices {
        if let Some(at) = choice.target() {
            targets.push(Target { at, label: narration::forecast(race.lineup(), choice) });
        }
    }
    targets
}

fn status_line(race: &Race, coach: &Coach, aimed: Option<&Choice>) -> Message {
    let Some(choice) = aimed else { return message!("hint-aim") };
    let forecast = narration::forecast(race.lineup(), choice);
    if coach.is_doomed(choice) {
        message!("hint-doomed", forecast = forecast)
    } else {
        message!("hint-aimed", forecast = forecast)
    }
}
