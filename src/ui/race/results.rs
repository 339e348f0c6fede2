//! The panel after a race: the podium, its result, the standings of teams and of the championship,
//! and what can be done next.

use egui::{Id, Key, Ui};

use super::{cards, log, standings};
use crate::base::language::{Message, message};
use crate::engine::rules::{Championship, Race};
use crate::play::Game;
use crate::render::draw::{self, Icon};
use crate::ui::command::{AppCommand, Outbox, Transition};
use crate::ui::medals::Prize;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{canvas, keys, theme};

/// Those that stay with this game. A rematch and a new race leave it, so they are transitions.
pub enum ResultsButton {
    NextRace,
    Onward,
    Review,
    Replay,
}

/// What a game that is over leads to. That depends on who has set it up.
#[derive(Default)]
pub enum Sequel {
    /// A rematch, or the set-up of another race.
    #[default]
    Anything,
    /// For a guest, who has no set-up to go back to.
    Rematch,
    /// For a game by message, which only an invitation can begin.
    Nothing,
    /// The next step of a career, with what this one has won.
    Onward { label: Message, prize: Prize },
}

/// How long the podium takes to rise. The championship's table moves once it has.
const RISING_SECONDS: f64 = 0.9;

/// `seconds` is how long ago the race ended.
pub fn show(
    ui: &mut Ui,
    game: &Game,
    sequel: &Sequel,
    seconds: f64,
    outbox: &mut Outbox,
) -> Option<ResultsButton> {
    if !matches!(sequel, Sequel::Rematch | Sequel::Nothing) {
        outbox.hint = Some(message!("hint-results"));
    }
    let pressed = widgets::foot(ui, "what next", |ui| buttons(ui, game, sequel, outbox));
    let race = game.race();
    let risen = if theme::is_still(ui) { 1.0 } else { (seconds / RISING_SECONDS).min(1.0) as f32 };
    if risen < 1.0 {
        ui.ctx().request_repaint();
    }
    egui::ScrollArea::vertical().id_salt(("results", game.race_number())).show(ui, |ui| {
        if let Sequel::Onward { prize, .. } = sequel {
            prize.show(ui);
        }
        podium(ui, game, risen);
        if let Some(series) = game.championship() {
            Text::new(message!("results-championship")).bold().size(theme::HEADING).show(ui);
            let id = Id::unique(("championship", game.revision()));
            standings::show(ui, id, race.lineup(), &game.standings(), risen >= 1.0);
            next_race(ui, series, race);
        }
        Text::new(message!("results-title")).bold().size(theme::HEADING).show(ui);
        let teams = game.race_standings();
        if teams.len() < race.lineup().car_count() {
            standings::show(ui, Id::unique("teams"), race.lineup(), &teams, true);
        }
        theme::card(ui).inner_margin(8).show(ui, |ui| cars(ui, race));
    });
    log::show(ui, race);
    pressed
}

/// That of the championship once it is over, and until then that of the race.
fn podium(ui: &mut Ui, game: &Game, risen: f32) {
    let table = game.deciding_standings();
    if table.len() > 1 && !table[0].places.is_empty() {
        let risen = egui::emath::easing::quadratic_out(risen);
        let scene = draw::podium(game.lineup(), &table, risen, canvas::style(ui.ctx()));
        widgets::figure_on_card(ui, &scene, draw::PODIUM_FRAME);
    }
}

fn cars(ui: &mut Ui, race: &Race) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = 26.0;
    for car in race.state().ranking(race.lineup()) {
        ui.horizontal(|ui| cards::title(ui, race, car));
    }
    if race.state().is_photo_finish(race.lineup()) {
        Text::new(message!("results-photo-finish")).faint().show(ui);
    }
}

fn next_race(ui: &mut Ui, series: &Championship, race: &Race) {
    let Some(next) = series.upcoming.first() else { return };
    Text::new(message!("results-next-track", track = next.track().title())).show(ui);
    if !race.lineup().rules().garage {
        return;
    }
    for (number, player) in race.lineup().players().iter().enumerate() {
        let money = series.savings_after(race, number);
        let savings = message!("results-savings", player = player.title(), money = money);
        Text::new(savings).faint().show(ui);
    }
}

fn buttons(
    ui: &mut Ui,
    game: &Game,
    sequel: &Sequel,
    outbox: &mut Outbox,
) -> Option<ResultsButton> {
    let mut pressed = None;
    let width = ui.available_width();
    // None is on Enter, which the last move may still be pressing.
    let main = |label, icon, key| {
        Button::new(label).icon(icon).primary().wide(width).shortcut(keys::plain(key))
    };
    match sequel {
        _ if !game.is_over() => {
            if main(message!("results-next"), Icon::Play, Key::N).pressed(ui) {
                pressed = Some(ResultsButton::NextRace);
            }
        }
        Sequel::Anything | Sequel::Rematch => {
            if main(message!("results-rematch"), Icon::Again, Key::R).pressed(ui) {
                outbox.post(Transition::Rematch);
            }
        }
        Sequel::Onward { label, .. } => {
            if main(label.clone(), Icon::Play, Key::N).pressed(ui) {
                pressed = Some(ResultsButton::Onward);
            }
        }
        Sequel::Nothing => {}
    }
    ui.horizontal(|ui| {
        widgets::from_end(ui, |ui| {
            let certificate = Button::new(message!("certificate")).icon(Icon::Printer);
            if game.is_over() && certificate.pressed(ui) {
                outbox.post(AppCommand::PrintCertificates(Box::new(game.clone())));
            }
            let review = Button::new(message!("results-review")).icon(Icon::Chart);
            if review.wide(ui.available_width()).pressed(ui) {
                pressed = Some(ResultsButton::Review);
            }
        });
    });
    let other = other_way_on(sequel);
    let half = ((width - ui.spacing().item_spacing.x) / 2.0).floor();
    ui.horizontal(|ui| {
        let replay = Button::new(message!("race-replay")).icon(Icon::Film);
        if replay.wide(if other.is_some() { half } else { width }).pressed(ui) {
            pressed = Some(ResultsButton::Replay);
        }
        if let Some((button, transition)) = other
            && button.wide(half).pressed(ui)
        {
            outbox.post(transition);
        }
    });
    pressed
}

/// Besides that of the main button.
fn other_way_on(sequel: &Sequel) -> Option<(Button, Transition)> {
    match sequel {
        Sequel::Anything => {
            Some((Button::new(message!("race-new")).icon(Icon::Sliders), Transition::NewRace))
        }
        Sequel::Onward { .. } => {
            let again = Button::new(message!("results-rematch")).icon(Icon::Again);
            Some((again.shortcut(keys::plain(Key::R)), Transition::Rematch))
        }
        Sequel::Rematch | Sequel::Nothing => None,
    }
}
