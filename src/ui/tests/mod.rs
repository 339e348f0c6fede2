//! The whole app, driven through its real widgets by their accessible names.
//!
//! A test speaks as a user would: it clicks, presses and types, and then expects words. After each
//! step the window is left to settle. egui's clock goes on by a quarter of a second a frame.

mod collecting;
mod decorating;
mod designing;
mod family;
mod importing;
mod keeping;
mod progressing;
mod racing;
mod slips;
mod teaching;
mod together;
mod touching;
mod welcoming;

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::{Key, Modifiers};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

use super::app::App;
use super::files::Dialogs;
use super::print::Viewer;
use crate::engine::track::Track;
use crate::files::formats;
use crate::files::storage::SettingsStore;
use crate::play::{Game, GameSetup};

/// No test measures speed. This only turns a job that never ends into a failure.
const PATIENCE: Duration = Duration::from_mins(3);

struct Window {
    harness: Harness<'static, Option<App>>,
    folder: TempDir,
}

impl Window {
    fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap())
    }

    fn in_folder(folder: TempDir) -> Self {
        let path = folder.path().to_owned();
        // Whatever the language of the machine that runs the tests.
        let in_english = |settings: &mut formats::Settings| {
            _ = settings.preferences.language.get_or_insert_default();
            settings.preferences.sounds = false;
        };
        SettingsStore::in_folder(Some(&path)).update(in_english).unwrap();
        let show = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            if let Some(app) = app {
                app.update(ui.ctx());
                app.show(ui);
            } else {
                // The app's fonts take effect only from the next frame.
                let store = SettingsStore::in_folder(Some(&path));
                let app = app.insert(App::new(ui.ctx(), store, Dialogs::built_in(&path)));
                app.viewer = Viewer::MISSING;
                app.screens.venue.address = std::net::Ipv4Addr::LOCALHOST.into();
            }
        };
        let harness = Harness::builder().with_size([1280.0, 1100.0]).build_ui_state(show, None);
        let mut window = Self { harness, folder };
        window.settle();
        window
    }

    /// On the set-up of a race on `track`, under the beginner rules and without fair play.
    fn racing_on(track: &Track) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let plain = |settings: &mut formats::Settings| settings.setup = GameSetup::default();
        SettingsStore::in_folder(Some(folder.path())).update(plain).unwrap();
        let mut window = Self::in_folder(folder);
        fs::write(window.file("test.track.json"), formats::write_track(track)).unwrap();
        window.open("test.track.json").click("Race");
        window
    }

    /// Quits, and starts again with the same files and settings.
    fn restart(mut self) -> Self {
        self.app_mut().end();
        drop(self.harness);
        Self::in_folder(self.folder)
    }

    fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
    }

    fn app_mut(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn game(&self) -> &Game {
        self.app().workspace().race.game().expect("a game is open")
    }

    fn track(&self) -> &Track {
        self.app().workspace().editor.track()
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Lets jobs end, and dialogs find their size.
    fn settle(&mut self) -> &mut Self {
        let began = Instant::now();
        let mut quiet_frames = 0;
        while quiet_frames < 4 {
            assert!(began.elapsed() < PATIENCE, "the window is still working");
            self.harness.step();
            quiet_frames += 1;
            if self.app().is_working() {
                quiet_frames = 0;
                std::thread::sleep(Duration::from_millis(2));
            }
        }
        self
    }

    /// For what comes by itself, from a job that never rests.
    #[track_caller]
    fn wait_for(&mut self, text: &str) -> &mut Self {
        let began = Instant::now();
        while !self.shows(text) {
            assert!(began.elapsed() < PATIENCE, "“{text}” has not come");
            std::thread::sleep(Duration::from_millis(2));
            self.harness.step();
        }
        self
    }

    #[track_caller]
    fn click(&mut self, label: &str) -> &mut Self {
        self.harness.get_by_role_and_label(egui::Role::Button, label).click();
        self.settle()
    }

    #[track_caller]
    fn flip(&mut self, label: &str) -> &mut Self {
        self.harness.get_by_role_and_label(egui::Role::CheckBox, label).click();
        self.settle()
    }

    fn press(&mut self, key: Key) -> &mut Self {
        self.harness.key_press(key);
        self.settle()
    }

    fn command(&mut self, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle()
    }

    #[track_caller]
    fn type_in(&mut self, label: &str, text: &str) -> &mut Self {
        self.harness.get_by_role_and_label(egui::Role::TextInput, label).focus();
        self.settle().type_text(text)
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        self.harness.event(egui::Event::Text(text.to_owned()));
        self.settle().press(Key::Enter)
    }

    fn open(&mut self, name: &str) -> &mut Self {
        self.command(Key::O).type_text(name)
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn expect_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.shows(text), "“{text}” is shown");
        self
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "“{text}” is not shown");
        self
    }
}
