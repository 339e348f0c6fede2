//! The bar under the sheet in the vector view: the move as a sum, a graph of the car's speed, and a
//! field to type a move in. In Present, it is all that there is besides the sheet.

use egui::{Key, Role, Ui, vec2};

use super::aiming::Aiming;
use super::cards;
use crate::base::language::{Message, message};
use crate::engine::rules::{Action, Event, Race};
use crate::engine::track::{Notation, Pair};
use crate::files::formats::{Preferences, VectorView};
use crate::play::Game;
use crate::render::draw::teaching::{WRITTEN_MOVE_SIZE, WrittenMove};
use crate::render::draw::{self, Icon, Livery, Style};
use crate::render::scene::{Frame, Spot};
use crate::ui::command::{AppCommand, Outbox, SettingsChange};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{canvas, keys, preferences, presenting, theme};

const HEIGHT: f32 = 82.0;
const PLAIN_HEIGHT: f32 = 52.0;
/// That of the numbers of the sum, in points.
const EM: f32 = 16.0;
const FIELD_WIDTH: f32 = 128.0;
const MIN_CHART_WIDTH: f32 = 120.0;
/// A longer race has only its beginning charted.
const MAX_CHARTED_MOVES: usize = 200;

#[derive(Default)]
pub struct VectorBar {
    typed: String,
}

/// The switch of the vector view.
pub fn switch(ui: &mut Ui, outbox: &mut Outbox) {
    let view = preferences::current(ui.ctx()).vectors;
    let button = Button::icon_only(Icon::Vectors, message!("vectors")).chosen(view.is_on);
    if button.shortcut(keys::plain(Key::V)).pressed(ui) {
        remember(ui, VectorView { is_on: !view.is_on, ..view }, outbox);
    }
}

/// Lets the teacher choose how vectors are written, everywhere.
pub fn choose_notation(ui: &mut Ui, outbox: &mut Outbox) -> Notation {
    let mut view = preferences::current(ui.ctx()).vectors;
    if widgets::one_of(ui, &mut view.notation, Notation::ALL.map(|it| (it, it.name()))) {
        remember(ui, view, outbox);
    }
    view.notation
}

fn remember(ui: &Ui, vectors: VectorView, outbox: &mut Outbox) {
    let preferences = Preferences { vectors, ..preferences::current(ui.ctx()) };
    outbox.post(AppCommand::Remember(SettingsChange::Preferences(preferences)));
}

impl VectorBar {
    pub fn show(&mut self, ui: &mut Ui, game: &Game, aiming: &mut Aiming, outbox: &mut Outbox) {
        let view = preferences::current(ui.ctx()).vectors;
        aiming.set_vector_view(view);
        let is_alone = presenting::hides_panels(ui.ctx());
        if !view.is_on && !is_alone {
            return;
        }
        let scale = presenting::enlargement(ui.ctx());
        let height = if view.is_on { HEIGHT * scale } else { PLAIN_HEIGHT };
        widgets::bar(ui, "vectors", height, |ui| {
            widgets::from_end(ui, |ui| {
                if view.is_on {
                    let room = vec2(FIELD_WIDTH, HEIGHT - 12.0);
                    ui.allocate_ui(room, |ui| {
                        widgets::column(ui, |ui| self.controls(ui, aiming, outbox));
                    });
                } else {
                    buttons(ui, outbox);
                }
                widgets::from_start(ui, |ui| {
                    if is_alone {
                        whose_turn(ui, game, view.is_on);
                    }
                    if view.is_on {
                        show_sum(ui, game, aiming, view.notation, scale);
                        show_chart(ui, game);
                    }
                });
            });
        });
    }

    fn controls(&mut self, ui: &mut Ui, aiming: &mut Aiming, outbox: &mut Outbox) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let label = if aiming.awaits_landing() {
            message!("vectors-type-point")
        } else {
            message!("vectors-type")
        };
        let field = widgets::field(ui, &label, &label, &mut self.typed, FIELD_WIDTH);
        if keys::pressed(ui, keys::plain(Key::T)) {
            field.request_focus();
            // The letter itself is not part of the move.
            ui.input_mut(|input| input.events.retain(|it| !matches!(it, egui::Event::Text(_))));
        }
        let is_entered = widgets::is_entered(&field) && !self.typed.trim().is_empty();
        match self.typed.parse::<Pair>() {
            Ok(pair) if aiming.takes_typing() && (is_entered || field.changed()) => {
                aiming.type_in(pair, is_entered);
                if is_entered {
                    self.typed.clear();
                }
            }
            Err(cause) if is_entered => {
                outbox.post(AppCommand::Warn(message!("vectors-unreadable", cause = cause)));
            }
            _ => {}
        }
        // Whoever types one move types the next.
        if is_entered {
            field.request_focus();
        }
        ui.horizontal(|ui| buttons(ui, outbox));
    }
}

fn buttons(ui: &mut Ui, outbox: &mut Outbox) {
    let is_presenting = presenting::is_on(ui.ctx());
    let present = Button::icon_only(Icon::Projector, message!("present")).chosen(is_presenting);
    if present.shortcut(presenting::KEY).pressed(ui) {
        presenting::switch(ui.ctx(), !is_presenting);
    }
    let options = Button::icon_only(Icon::Sliders, message!("vectors-options")).response(ui);
    widgets::menu(&options, 300.0, |ui| {
        let mut view = preferences::current(ui.ctx()).vectors;
        let is_switched = widgets::switch(ui, &message!("vectors"), &mut view.is_on);
        if widgets::switch(ui, &message!("vectors-ask"), &mut view.asks) || is_switched {
            remember(ui, view, outbox);
        }
        choose_notation(ui, outbox);
    });
}

fn whose_turn(ui: &mut Ui, game: &Game, is_short_of_room: bool) {
    let Some(car) = game.current_car() else { return };
    cards::car_badge(ui, game.lineup(), car, 40.0);
    if !is_short_of_room {
        Text::new(game.turn_title()).bold().size(26.0).lines(1).show(ui);
    }
}

fn show_sum(ui: &mut Ui, game: &Game, aiming: &Aiming, notation: Notation, scale: f32) {
    let track = game.lineup().course().track();
    let Some(written) = aiming.written_move(track).or_else(|| last_move(game.race())) else {
        return;
    };
    let em = (EM * scale).min(ui.available_width() / WRITTEN_MOVE_SIZE.x);
    let size = vec2(WRITTEN_MOVE_SIZE.x, WRITTEN_MOVE_SIZE.y) * em;
    let scene = written.draw(notation, canvas::style(ui.ctx()));
    let figure =
        widgets::figure_of_size(ui, &scene, Frame::new(Spot::default(), WRITTEN_MOVE_SIZE), size);
    widgets::describe(&figure, Role::Label, &in_words(&written), None);
}

/// For those who cannot see it.
fn in_words(written: &WrittenMove) -> Message {
    match written.change.zip(written.result()) {
        Some((change, (sum, at))) => {
            message!(
                "vectors-sum",
                velocity = written.velocity,
                change = change,
                sum = sum,
                at = at
            )
        }
        None => message!("vectors-now", velocity = written.velocity, at = written.from),
    }
}

fn last_move(race: &Race) -> Option<WrittenMove> {
    let step = race.steps().last()?;
    let Action::Drive(change) = step.action else { return None };
    step.events.iter().find_map(|event| match *event {
        Event::Drove { from, to, .. } => Some(WrittenMove {
            from: Pair::of_point(from, race.lineup().course().track()),
            velocity: (to - from - change).into(),
            change: Some(change.into()),
            shows_result: true,
        }),
        _ => None,
    })
}

fn show_chart(ui: &mut Ui, game: &Game) {
    let Some(car) = game.current_car() else { return };
    let height = ui.available_height() - 4.0;
    let width = ui.available_width().min(3.0 * height);
    if width < MIN_CHART_WIDTH {
        return;
    }
    let line = game.race().line_of(car);
    let moves = line.array_windows().take(MAX_CHARTED_MOVES);
    let speeds: Vec<u32> = moves.map(|&[from, to]| (to - from).speed()).collect();
    let note_size = theme::SMALL * presenting::enlargement(ui.ctx()) * 26.0 / width;
    let style = Style { note_size, ..canvas::style(ui.ctx()) };
    let (chart, frame) =
        draw::speed_chart(&speeds, &[], Livery::of(game.lineup(), car), None, style);
    let figure = widgets::figure_of_size(ui, &chart, frame, vec2(width, height));
    widgets::describe(&figure, Role::Label, &message!("chart-axes"), None);
}
