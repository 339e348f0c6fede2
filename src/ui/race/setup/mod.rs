//! The form on which a game is set up, beside a picture of its track.
//!
//! Everything works with its defaults, and the options wait behind them. What the choices mean,
//! and whether they make a game, is for [`GameSetup`] to say.

mod championship;
mod driver_menu;
mod handicap;
mod known_players;
mod players;

use std::sync::Arc;

use egui::{Key, Ui};

use self::championship::ChampionshipForm;
use super::{coach, rule_switches};
use crate::base::language::message;
use crate::design::generator::TrackKind;
use crate::engine::check;
use crate::engine::track::Course;
use crate::play::progress::Roster;
use crate::play::room::MAX_GUESTS;
use crate::play::{Game, GameSetup};
use crate::render::draw::{self, Icon};
use crate::ui::canvas::{CachedScene, Camera, Panning, SameArc};
use crate::ui::command::{AppCommand, Outbox, SettingsChange};
use crate::ui::design::TrackChecks;
use crate::ui::together::TogetherRequest;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{double_click, keys, theme};

const PANEL_WIDTH: f32 = 464.0;

#[expect(clippy::struct_excessive_bools, reason = "each fold opens by itself")]
pub struct SetupForm {
    pub setup: GameSetup,
    championship: ChampionshipForm,
    /// Whether the rules have been fitted to the track yet.
    is_fitted: bool,
    shows_teams: bool,
    shows_options: bool,
    shows_coach: bool,
    camera: Camera,
    sheet: CachedScene<SameArc<Course>>,
}

impl SetupForm {
    pub fn new(setup: GameSetup) -> Self {
        Self {
            shows_teams: setup.has_teams(),
            setup,
            championship: ChampionshipForm::default(),
            is_fitted: false,
            shows_options: false,
            shows_coach: false,
            camera: Camera::default(),
            sheet: CachedScene::default(),
        }
    }

    pub fn add_to_championship(&mut self, course: Course) {
        self.championship.tracks.add(course);
    }

    /// Returns the game once the players start it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        course: &Arc<Course>,
        checks: &TrackChecks,
        roster: &Roster,
        outbox: &mut Outbox,
    ) -> Option<Game> {
        outbox.hint = Some(message!("hint-setup"));
        if !self.is_fitted {
            self.is_fitted = true;
            self.setup.fit_to(course.track());
        }
        let game = widgets::side_panel(ui, "set-up", PANEL_WIDTH, |ui| {
            let game = widgets::foot(ui, "start", |ui| self.start_button(ui, course, checks));
            widgets::scrolled(ui, |ui| self.form(ui, course, roster, outbox));
            game
        });
        egui::CentralPanel::no_frame().show(ui, |ui| self.picture(ui, course));
        if game.is_some() {
            outbox.post(AppCommand::Remember(SettingsChange::Setup(self.setup.clone())));
            double_click::ignore_second_click(ui.ctx());
        }
        if self.setup.has_people_elsewhere() {
            outbox.post(TogetherRequest::Begin(Box::new(game?)));
            return None;
        }
        game
    }

    fn picture(&mut self, ui: &mut Ui, course: &Arc<Course>) {
        let bounds = course.track().size.bounds().into();
        self.camera.show(ui, bounds, Panning::AnyDrag, |_, view| {
            let draw = || draw::track(course, bounds, view.style());
            self.sheet.paint(&view.painter, view.placement, SameArc::of(course), draw);
        });
    }

    fn form(&mut self, ui: &mut Ui, course: &Arc<Course>, roster: &Roster, outbox: &mut Outbox) {
        let setup = &mut self.setup;
        let mut time_trial = setup.time_trial;
        if time_trial {
            players::alone(ui, setup, roster);
        } else {
            players::show(ui, setup, roster, &mut self.shows_teams);
        }
        if widgets::switch(ui, &message!("setup-time-trial"), &mut time_trial) {
            setup.set_time_trial(time_trial);
        }

        widgets::heading(ui, message!("setup-rules"));
        fair_play(ui, setup);
        if let Some(preset) = rule_switches::presets(ui, &setup.rules) {
            setup.set_preset(preset);
        }
        let new_river = Button::new(message!("setup-new-river")).icon(Icon::Dice);
        if setup.rules.riverboat && new_river.wide(ui.available_width()).pressed(ui) {
            outbox.post(AppCommand::Surprise(Some(TrackKind::River)));
        }
        let is_championship = !self.championship.tracks.further().is_empty();
        if course.track().is_circuit() || is_championship {
            rule_switches::laps(ui, &mut setup.rules);
        }

        widgets::fold(ui, message!("setup-options"), &mut self.shows_options, |ui| {
            widgets::switch(ui, &message!("option-shuffle"), &mut setup.shuffled);
            widgets::switch(ui, &message!("option-pick-places"), &mut setup.picks_places);
            ghost_race(ui, setup, course, outbox);
            ui.separator();
            rule_switches::all(ui, &mut setup.rules);
            if setup.is_fair_play() {
                Text::new(message!("setup-fair-play-rules")).faint().show(ui);
            }
        });
        widgets::fold(ui, message!("coach"), &mut self.shows_coach, |ui| {
            coach::switches(ui, &mut setup.coaching);
        });
        self.championship.show(ui, course, setup, outbox);
    }

    /// Above the button stands whatever keeps the game from starting, or would spoil it.
    fn start_button(
        &self,
        ui: &mut Ui,
        course: &Arc<Course>,
        checks: &TrackChecks,
    ) -> Option<Game> {
        let further = self.championship.tracks.further();
        let is_playable = check::is_playable(checks.problems());
        let checked = self.setup.check(course, further);
        _ = checks.list(ui);
        match &checked {
            Ok(()) => self.warn_of_few_passengers(ui, course),
            Err(cause) if is_playable => {
                widgets::note(ui, Icon::Alert, theme::DANGER, cause.clone().into());
            }
            Err(_) => {}
        }

        let label = if self.setup.has_people_elsewhere() {
            message!("setup-invite")
        } else if further.is_empty() {
            message!("setup-start")
        } else {
            message!("setup-start-championship")
        };
        let start =
            Button::new(label).icon(Icon::ChequeredFlag).primary().wide(ui.available_width());
        let start = start.enabled(is_playable && checked.is_ok()).shortcut(keys::plain(Key::Enter));
        if !start.pressed(ui) {
            return None;
        }
        self.setup.begin(course, further, super::fresh_seed()).ok()
    }

    fn warn_of_few_passengers(&self, ui: &mut Ui, first: &Arc<Course>) {
        for course in [first].into_iter().chain(self.championship.tracks.further()) {
            let track = course.track();
            if let Some(boats) = self.setup.passenger_shortage(track) {
                let warning =
                    message!("setup-few-passengers", track = track.title(), boats = boats);
                return widgets::note(ui, Icon::Warning, theme::CAUTION, warning);
            }
        }
    }
}

fn fair_play(ui: &mut Ui, setup: &mut GameSetup) {
    if setup.car_count() < 2 {
        return;
    }
    let mut is_on = setup.fair_play;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if widgets::switch(ui, &message!("setup-fair-play"), &mut is_on) {
            setup.set_fair_play(is_on);
        }
        Text::new(message!("setup-fair-play-about")).faint().show(ui);
    });
}

fn ghost_race(ui: &mut Ui, setup: &GameSetup, course: &Arc<Course>, outbox: &mut Outbox) {
    let button = Button::new(message!("setup-ghost-race")).icon(Icon::People);
    if button.wide(ui.available_width()).pressed(ui) {
        let begun = setup.for_ghost_race().begin(course, &[], 0);
        let posted = begun.map(|game| outbox.post(TogetherRequest::BeginGhostRace(Box::new(game))));
        outbox.report(posted);
    }
    Text::new(message!("setup-ghost-race-about", limit = MAX_GUESTS)).faint().show(ui);
}
