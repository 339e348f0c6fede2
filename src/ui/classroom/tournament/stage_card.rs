//! The card of a heat or of the final: its pupils, a field for each one's moves, and its race.
//!
//! The rows keep their order while results are typed, so that no field moves from under the caret.

use egui::Ui;

use crate::base::language::{Message, in_ascii_digits, message};
use crate::classroom::tournament::{Outcome, Stage, Tournament};
use crate::engine::rules::Seating;
use crate::engine::track::limits;
use crate::render::draw::Icon;
use crate::ui::theme;
use crate::ui::widgets::{self, Button, Text};

/// The card's margins and edges, on both sides together.
const MARGINS: f32 = 22.0;
const FIELD_WIDTH: f32 = 78.0;

#[derive(Clone, Copy)]
pub enum CardEvent {
    /// A pupil's result from paper.
    Enter(usize, Option<Outcome>),
    Race(Seating),
}

pub fn show(ui: &mut Ui, tournament: &Tournament, stage: Stage, width: f32) -> Option<CardEvent> {
    let content = |ui: &mut Ui| {
        ui.set_width(width - MARGINS);
        ui.spacing_mut().item_spacing.y = 3.0;
        let entrants = tournament.entrants(stage);
        let mut event =
            ui.horizontal(|ui| heading(ui, tournament, stage, !entrants.is_empty())).inner;
        if entrants.is_empty() {
            Text::new(message!("tournament-final-waits")).faint().show(ui);
        }
        let mut passes_focus = false;
        for pupil in entrants {
            let row = ui.push_id((stage == Stage::Final, pupil), |ui| {
                ui.horizontal(|ui| {
                    widgets::from_end(ui, |ui| {
                        pupil_row(ui, tournament, stage, pupil, &mut passes_focus)
                    })
                })
                .inner
            });
            event = event.or(row.inner);
        }
        event
    };
    theme::card(ui).show(ui, |ui| widgets::column(ui, content)).inner
}

fn heading(
    ui: &mut Ui,
    tournament: &Tournament,
    stage: Stage,
    can_race: bool,
) -> Option<CardEvent> {
    Text::new(stage.name()).bold().size(17.0).lines(1).show(ui);
    if tournament.is_done(stage) {
        widgets::icon(ui, Icon::Done, 18.0, theme::SUCCESS);
    }
    widgets::from_end(ui, |ui| {
        let on_phones =
            Button::icon_only(Icon::Phone, message!("tournament-on-phones", name = stage.name()));
        let here = Button::icon_only(Icon::Play, message!("tournament-here", name = stage.name()));
        match (on_phones.enabled(can_race).pressed(ui), here.enabled(can_race).pressed(ui)) {
            (true, _) => Some(CardEvent::Race(Seating::OtherDevice)),
            (_, true) => Some(CardEvent::Race(Seating::Here)),
            _ => None,
        }
    })
}

/// Enter in one field `passes_focus` to the next.
fn pupil_row(
    ui: &mut Ui,
    tournament: &Tournament,
    stage: Stage,
    pupil: usize,
    passes_focus: &mut bool,
) -> Option<CardEvent> {
    let name = Message::name(&tournament.pupils[pupil].name);
    let before = tournament.outcome(stage, pupil);
    let mut outcome = before;

    let is_out = before == Some(Outcome::Unfinished);
    let out = Button::icon_only(
        Icon::Cross,
        message!("tournament-mark-out", name = name.clone(), other = stage.name()),
    );
    if out.chosen(is_out).pressed(ui) {
        outcome = (!is_out).then_some(Outcome::Unfinished);
    }
    let language = widgets::language(ui.ctx());
    let mut text = before
        .and_then(Outcome::moves)
        .map(|moves| language.say(&moves.into()))
        .unwrap_or_default();
    let label = message!("tournament-moves-of", name = name.clone(), other = stage.name());
    let hint = if is_out { message!("tournament-out") } else { message!("tournament-moves-hint") };
    let field = widgets::field(ui, &label, &hint, &mut text, FIELD_WIDTH);
    if std::mem::replace(passes_focus, widgets::is_entered(&field)) {
        field.request_focus();
    }
    if field.changed() {
        match in_ascii_digits(text.trim()).parse() {
            Ok(moves @ 1..=limits::COUNT) => {
                outcome = Some(Outcome::Finished { place: None, moves });
            }
            _ if text.is_empty() => outcome = None,
            _ => {}
        }
    }

    let name = match tournament.place(stage, pupil) {
        Some(1) => Text::new(message!("results-standing", place = 1, name = name)).bold(),
        Some(place) => Text::new(message!("results-standing", place = place, name = name)),
        None => Text::new(name),
    };
    widgets::from_start(ui, |ui| name.lines(1).show(ui));
    (outcome != before).then_some(CardEvent::Enter(pupil, outcome))
}
