//! Setting up a race. Everything works with its defaults, and the options wait behind them.

mod championship;
mod players;

use std::sync::Arc;

use egui::{Key, Ui};

use self::championship::Series;
use super::rule_switches;
use crate::base::language::{Message, message};
use crate::design::generator::TrackKind;
use crate::engine::check;
use crate::engine::rules::{Car, Preset};
use crate::engine::track::{Course, Track};
use crate::play::{Game, GameSetup, Ghost};
use crate::render::draw::{self, Icon};
use crate::ui::canvas::{CachedScene, Camera, Panning, SameArc};
use crate::ui::command::{AppCommand, Outbox, SettingsChange};
use crate::ui::design::TrackChecks;
use crate::ui::widgets::{self, Button};
use crate::ui::{keys, theme};

#[expect(clippy::struct_excessive_bools, reason = "each fold opens by itself")]
pub struct SetupForm {
    pub setup: GameSetup,
    series: Series,
    /// Whether the rules have been fitted to the track yet.
    fitted: bool,
    shows_teams: bool,
    shows_options: bool,
    shows_coach: bool,
    camera: Camera,
    sheet: CachedScene<SameArc<Course>>,
}

impl SetupForm {
    pub fn new(setup: GameSetup) -> Self {
        Self {
            shows_teams: setup
                .players
                .iter()
                .any(|player| player.team.is_some() || player.cars.len() > 1),
            setup,
            series: Series::default(),
            fitted: false,
            shows_options: false,
            shows_coach: false,
            camera: Camera::default(),
            sheet: CachedScene::default(),
        }
    }

    pub fn add_to_championship(&mut self, course: Course) {
        self.series.tracks.add(course);
    }

    /// Returns the game once the players start it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        course: &Arc<Course>,
        checks: &TrackChecks,
        outbox: &mut Outbox,
    ) -> Option<Game> {
        outbox.hint = Some(message!("hint-setup"));
        if !std::mem::replace(&mut self.fitted, true) {
            // Boats cannot finish without passengers, and a river is meant for them.
            let (rules, is_river) = (&mut self.setup.rules, course.track().is_river());
            if is_river && !rules.riverboat {
                *rules = Preset::Riverboat.rules();
            }
            rules.riverboat = is_river;
        }
        let game = widgets::side_panel(ui, "set-up", 440.0, |ui| {
            let game = widgets::foot(ui, "start", |ui| self.start(ui, course, checks));
            widgets::scrolled(ui, |ui| self.form(ui, course, outbox));
            game
        });
        let bounds = course.track().size.bounds().into();
        egui::CentralPanel::no_frame().show(ui, |ui| {
            self.camera.show(ui, bounds, Panning::AnyDrag, |_, view| {
                self.sheet.paint(&view.painter, view.placement, SameArc::of(course), || {
                    draw::track(course, bounds, view.style())
                });
            });
        });
        game.inspect(|_| {
            outbox.post(AppCommand::Remember(SettingsChange::Setup(self.setup.clone())))
        })
    }

    fn form(&mut self, ui: &mut Ui, course: &Arc<Course>, outbox: &mut Outbox) {
        if self.setup.time_trial {
            players::alone(ui, &mut self.setup);
        } else {
            players::show(ui, &mut self.setup, &mut self.shows_teams);
        }
        if widgets::switch(ui, &message!("setup-time-trial"), &mut self.setup.time_trial) {
            self.setup.coaching.ghost = if self.setup.time_trial { Ghost::Par } else { Ghost::Off };
        }
        widgets::heading(ui, message!("setup-rules"));
        rule_switches::presets(ui, &mut self.setup.rules);
        if self.setup.rules.riverboat
            && Button::new(message!("setup-new-river"))
                .icon(Icon::Dice)
                .wide(ui.available_width())
                .pressed(ui)
        {
            outbox.post(AppCommand::Surprise(Some(TrackKind::River)));
        }
        if course.track().is_circuit() || !self.series.tracks.further().is_empty() {
            rule_switches::laps(ui, &mut self.setup.rules);
        }
        widgets::fold(ui, message!("setup-options"), &mut self.shows_options, |ui| {
            widgets::switch(ui, &message!("option-shuffle"), &mut self.setup.shuffled);
            widgets::switch(ui, &message!("option-pick-places"), &mut self.setup.picks_places);
            ui.separator();
            rule_switches::all(ui, &mut self.setup.rules);
        });
        widgets::fold(ui, message!("coach"), &mut self.shows_coach, |ui| {
            super::coach::switches(ui, &mut self.setup.coaching);
        });
        self.series.show(ui, course, &mut self.setup, outbox);
    }

    fn start(&self, ui: &mut Ui, course: &Arc<Course>, checks: &TrackChecks) -> Option<Game> {
        let playable = check::is_playable(checks.problems());
        let trial = self.setup.begin(course, self.series.tracks.further(), 0);
        _ = checks.list(ui);
        if let (true, Err(fault)) = (playable, &trial) {
            widgets::note(ui, Icon::Alert, theme::DANGER, fault.clone().into());
        }
        if let Some(shortage) = [course]
            .into_iter()
            .chain(self.series.tracks.further())
            .find_map(|course| self.shortage(course.track()))
        {
            widgets::note(ui, Icon::Warning, theme::CAUTION, shortage);
        }
        let label = if self.series.tracks.further().is_empty() {
            message!("setup-start")
        } else {
            message!("setup-start-championship")
        };
        let start =
            Button::new(label).icon(Icon::ChequeredFlag).primary().wide(ui.available_width());
        let pressed =
            start.enabled(playable && trial.is_ok()).shortcut(keys::plain(Key::Enter)).pressed(ui);
        pressed.then(|| {
            self.tidied().begin(course, self.series.tracks.further(), super::fresh_seed()).ok()
        })?
    }

    /// A warning if not every boat can find its passengers.
    fn shortage(&self, track: &Track) -> Option<Message> {
        let boats = track.passengers() / Car::PASSENGERS_NEEDED as usize;
        (self.setup.rules.riverboat && boats < self.setup.car_count())
            .then(|| message!("setup-few-passengers", track = track.title(), boats = boats))
    }

    /// So that "Blue" and "blue " are one team.
    fn tidied(&self) -> GameSetup {
        let mut setup = self.setup.clone();
        let teams: Vec<&str> = self
            .setup
            .players
            .iter()
            .filter_map(|player| player.team.as_deref())
            .map(str::trim)
            .collect();
        for player in &mut setup.players {
            let typed = player.team.take().unwrap_or_default().trim().to_lowercase();
            player.team = teams
                .iter()
                .find(|team| !typed.is_empty() && team.to_lowercase() == typed)
                .map(|&team| team.to_owned());
        }
        setup
    }
}
