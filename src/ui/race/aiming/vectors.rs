//! A person's turn in the vector view: the arrows, a move that is typed, and the question of where
//! the car will land.
//!
//! While the view asks that, the targets would give the answer away. So the dots stand around the
//! car itself, and picking one chooses only the change. The move is made once the player has found
//! the point that it leads to.

use egui::{Key, Ui};

use super::bubble::Bubble;
use super::cursor::Target;
use super::{Aiming, Views};
use crate::base::geometry::{GridPoint, Vector};
use crate::base::language::message;
use crate::engine::rules::Action;
use crate::engine::track::{Pair, Track};
use crate::files::formats::VectorView;
use crate::play::{ActionKind, Command, Game, Mover};
use crate::render::draw::teaching::{self, WrittenMove};
use crate::render::draw::{self, Livery};
use crate::render::scene::{Frame, Spot};
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::{double_click, keys, presenting};

const ARROW_WEIGHT: f32 = 0.1;

#[derive(Default)]
pub struct VectorAim {
    /// As it was at the start of this frame.
    view: VectorView,
    /// What stands in the field, if it has just changed or been entered.
    typed: Option<Typed>,
    /// The change whose sum is shown.
    change: Option<Vector>,
    question: Option<Question>,
}

#[derive(Clone, Copy)]
struct Typed {
    pair: Pair,
    is_entered: bool,
}

#[derive(Clone, Copy)]
struct Question {
    change: Vector,
    /// The arrows and the sum are then shown.
    was_missed: bool,
}

impl VectorAim {
    pub fn take_entered(&mut self) -> Option<Pair> {
        self.typed.take().filter(|typed| typed.is_entered).map(|typed| typed.pair)
    }
}

/// What the bar under the sheet tells and asks.
impl Aiming {
    pub fn set_vector_view(&mut self, view: VectorView) {
        self.vectors.view = view;
    }

    /// A change, or the answer while [`Self::awaits_landing`].
    pub fn type_in(&mut self, pair: Pair, is_entered: bool) {
        self.vectors.typed = Some(Typed { pair, is_entered });
    }

    pub fn takes_typing(&self) -> bool {
        !self.choices.is_empty() && self.kind != ActionKind::Oil
    }

    pub fn awaits_landing(&self) -> bool {
        self.asks_where_it_lands() && self.vectors.question.is_some()
    }

    /// The move that a person is aiming, if one is.
    pub fn written_move(&self, track: &Track) -> Option<WrittenMove> {
        let mover = self.mover.filter(|_| !self.choices.is_empty())?;
        Some(WrittenMove {
            from: Pair::of_point(mover.at, track),
            velocity: (mover.coasts_to - mover.at).into(),
            change: self.vectors.change.map(Pair::from),
            shows_result: self.shows_result(),
        })
    }
}

impl Aiming {
    pub(super) fn shows_vectors(&self) -> bool {
        self.vectors.view.is_on
    }

    pub(super) fn asks_where_it_lands(&self) -> bool {
        let VectorView { is_on, asks, .. } = self.vectors.view;
        let is_driving = self.kind == ActionKind::Drive && !self.choices.is_empty();
        is_on && asks && is_driving && self.unconfirmed.is_none()
    }

    fn shows_result(&self) -> bool {
        !self.asks_where_it_lands() || self.vectors.question.is_some_and(|it| it.was_missed)
    }

    /// The part of the sheet that has the dots of the changes, while they are shown.
    pub(super) fn reach_of_changes(&self) -> Option<Frame> {
        let at = self.mover.filter(|_| self.vectors.question.is_none())?.at;
        let dots: Vec<Spot> =
            self.changes().into_iter().map(|change| (at + change).into()).collect();
        Frame::around(&dots).map(|frame| frame.grown(0.45))
    }

    fn changes(&self) -> Vec<Vector> {
        let change_of =
            |action| if let Action::Drive(change) = action { Some(change) } else { None };
        self.choices.iter().filter_map(|choice| change_of(choice.action)).collect()
    }

    /// Points at a change as it is typed, and says why one that is entered is not allowed.
    pub(super) fn obey_typing(&mut self, ui: &Ui, game: &Game) {
        let (Some(typed), Some(mover)) = (self.vectors.typed, self.mover) else { return };
        if self.awaits_landing() {
            return;
        }
        let change = typed.pair.vector();
        let dot = if self.asks_where_it_lands() { mover.at } else { mover.coasts_to } + change;
        match game.why_out_of_reach(self.kind, mover.coasts_to + change) {
            None => self.cursor.point_at(Some(dot)),
            Some(reason) if typed.is_entered => self.bubble = Some(Bubble::new(ui, dot, reason)),
            Some(_) => {}
        }
    }

    /// Draws the arrows for `change`, and has the bar show their numbers.
    pub(super) fn show_sum(&mut self, views: Views, change: Option<Vector>) {
        let context = views.sheet.painter.ctx();
        let Some(mover) = self.mover.filter(|_| self.shows_vectors()) else { return };
        if change != self.vectors.change {
            self.vectors.change = change;
            context.request_repaint();
        }
        if self.shows_result() {
            let weight = ARROW_WEIGHT * presenting::enlargement(context);
            let arrows = teaching::vector_sum(mover.at, mover.coasts_to - mover.at, change, weight);
            for view in views.all() {
                view.paint(&arrows);
            }
        }
    }

    pub(super) fn ask_landing(
        &mut self,
        ui: &Ui,
        views: Views,
        game: &Game,
        outbox: &mut Outbox,
    ) -> Option<Command> {
        let mover = self.mover?;
        let car = game.current_car()?;
        let livery = Livery::of(game.lineup(), car);
        views.sheet.paint(&draw::turn_marker(livery, mover.at, mover.at));
        let Some(question) = self.vectors.question else {
            outbox.hint = Some(message!("hint-pick-change"));
            self.pick_change(ui, views, mover, livery);
            return None;
        };
        outbox.hint = Some(message!("hint-landing"));
        self.show_sum(views, Some(question.change));
        if keys::pressed(ui, keys::plain(Key::Escape)) {
            self.vectors.question = None;
            ui.ctx().request_repaint();
        }
        if let Some(point) = views.sheet.hovered_point() {
            views.sheet.paint(&teaching::pointed_point(point));
        }

        let track = game.lineup().course().track();
        let typed = self.vectors.take_entered().map(|pair| pair.point_on(track));
        let guess = typed.or(views.sheet.clicked_point())?;
        let answer = mover.coasts_to + question.change;
        if guess != answer {
            let reason = message!(
                "vectors-wrong",
                from = Pair::of_point(mover.at, track),
                velocity = Pair::from(answer - mover.at),
                at = Pair::of_point(answer, track)
            );
            self.bubble = Some(Bubble::new(ui, guess, reason));
            self.vectors.question = Some(Question { was_missed: true, ..question });
            ui.ctx().request_repaint();
            return None;
        }
        if !question.was_missed {
            outbox.post(AppCommand::Tell(message!(
                "vectors-right",
                at = Pair::of_point(answer, track)
            )));
        }
        let choice =
            self.choices.iter().find(|it| it.action == Action::Drive(question.change))?.clone();
        self.take(ui, &choice, car)
    }

    fn pick_change(&mut self, ui: &Ui, views: Views, mover: Mover, livery: Livery) {
        let changes = self.changes();
        let dots: Vec<GridPoint> = changes.iter().map(|&change| mover.at + change).collect();
        let target = |&at: &GridPoint| Target {
            at,
            label: message!("vectors-change-target", change = Pair::from(at - mover.at)),
        };
        let targets: Vec<Target> = dots.iter().map(target).collect();
        let typed = self.vectors.take_entered().map(Pair::vector).filter(|it| changes.contains(it));
        let picked =
            self.cursor.pick(ui, views, &targets, Some(mover.at)).map(|dot| dot - mover.at);
        for view in views.all() {
            view.paint(&draw::place_targets(&dots, self.cursor.at(), livery));
        }
        self.show_sum(views, self.cursor.at().map(|dot| dot - mover.at));

        if let Some(change) = typed.or(picked) {
            self.vectors.question = Some(Question { change, was_missed: false });
            self.cursor = self.cursor.afresh();
            self.bubble = None;
            double_click::ignore_second_click(ui.ctx());
            ui.ctx().request_repaint();
        }
    }
}
