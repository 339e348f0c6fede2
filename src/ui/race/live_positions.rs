//! The cards of all cars during a race, in the order of their positions.
//!
//! The positions are worked out in a job after each move. Until the answer comes, those from before
//! the move stand. Where the cards would crowd out the log, they are shown in brief.

use egui::{Id, Margin, Stroke, Ui};

use super::{cards, sliding};
use crate::base::language::message;
use crate::engine::rules::{Lineup, Race, State};
use crate::play::{self, Game, Phase, Position};
use crate::render::draw::Livery;
use crate::ui::canvas::SameArc;
use crate::ui::job::LiveJob;
use crate::ui::theme;
use crate::ui::widgets::Text;

/// How much of the panel the cards may take. The log has the rest.
const SHARE_OF_PANEL: f32 = 0.72;
/// About what a card takes in full, with equipment.
const FULL_CARD_HEIGHT: f32 = 100.0;

#[derive(Default)]
pub struct LivePositions {
    job: LiveJob<(SameArc<Lineup>, State), Vec<Position>>,
    /// Whose turn it was in the frame before.
    current: Option<usize>,
}

impl LivePositions {
    /// `race` is that of the `game`, or an earlier moment of it. The card of the car whose turn it
    /// is has a frame, and is kept in view.
    pub fn show(&mut self, ui: &mut Ui, game: &Game, race: &Race) {
        let lineup = race.lineup();
        let (heading, current) = match game.phase() {
            Phase::Placing { car } => (message!("race-lining-up"), Some(car)),
            _ => (message!("race-round", round = race.state().round), race.state().next),
        };
        Text::new(heading).bold().size(theme::HEADING).show(ui);
        let is_new_turn = std::mem::replace(&mut self.current, current) != current;
        let positions = self.positions(ui, game, race);
        let order: Vec<usize> = if positions.is_empty() {
            (0..lineup.car_count()).collect()
        } else {
            positions.iter().map(|position| position.car).collect()
        };

        let room = ui.available_height() * SHARE_OF_PANEL;
        let is_brief = order.len() as f32 * FULL_CARD_HEIGHT > room;
        let height = if race.steps().is_empty() { ui.available_height() } else { room };
        egui::ScrollArea::vertical().id_salt("cards").max_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            sliding::list(ui, Id::unique("positions"), &order, |ui, car| {
                let position = positions.iter().copied().find(|position| position.car == car);
                let frame = card_frame(ui, lineup, car, current == Some(car));
                let shown = frame.show(ui, |ui| match game.phase() {
                    Phase::Racing => cards::placed_card(ui, race, car, position, is_brief),
                    Phase::Placing { .. } | Phase::Shopping { .. } => {
                        cards::waiting_card(ui, race, car);
                    }
                });
                if is_new_turn && current == Some(car) {
                    shown.response.scroll_to_me(None);
                }
            });
        });
    }

    /// There are none for a car alone, or before the start.
    fn positions(&mut self, ui: &Ui, game: &Game, race: &Race) -> Vec<Position> {
        if race.lineup().car_count() == 1 || race.steps().is_empty() {
            self.job = LiveJob::default();
            return Vec::new();
        }
        let question = (SameArc::of(race.lineup()), race.state().clone());
        let game = game.clone();
        let race = race.clone();
        self.job.ask(ui.ctx(), question, move |_, keep_going| {
            play::positions(game.terrain(), &race, keep_going)
        });
        self.job.answer().cloned().unwrap_or_default()
    }
}

fn card_frame(ui: &Ui, lineup: &Lineup, car: usize, is_current: bool) -> egui::Frame {
    let frame = theme::card(ui);
    if !is_current {
        return frame.inner_margin(Margin::symmetric(8, 3));
    }
    let colour = theme::on_panel(ui, Livery::of(lineup, car).colour);
    frame.stroke(Stroke::new(2.0, colour)).inner_margin(Margin::symmetric(7, 2))
}
