//! Opens the native window, and says in plain words why it could not.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use super::app::App;
use super::files::Dialogs;
use crate::base::language::{Message, message};
use crate::files::storage::{self, SettingsStore};

/// Runs until the window is closed.
pub fn open_window(file: Option<PathBuf>) -> Result<(), Message> {
    if left_console() {
        return Ok(());
    }
    let store = SettingsStore::of_user();
    let size = store
        .window_size()
        .map_or([1280.0, 800.0], |size| size.map(|side| side.clamp(560, 8192) as f32));
    let mut viewport = egui::ViewportBuilder::default()
        .with_app_id("racetrack")
        .with_inner_size(size)
        .with_min_inner_size([900.0, 560.0]);
    viewport.icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/racetrack.png"))
        .ok()
        .map(Into::into);
    let options = eframe::NativeOptions { viewport, ..eframe::NativeOptions::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        let dialogs = Dialogs::of_desktop(storage::default_folder());
        let mut app = App::new(&creation.egui_ctx, store, dialogs);
        if let Some(file) = file {
            app.open(&creation.egui_ctx, file);
        }
        Ok(Box::new(app))
    });

    // winit panics where a keyboard library is missing. That panic is explained, not printed.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !panic.payload_as_str().is_some_and(lacks_keyboard_library) {
            report(panic);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("Racetrack", options, create)))
    {
        Ok(outcome) => outcome.map_err(|error| explain(&error)),
        Err(panic)
            if panic.downcast_ref::<String>().is_some_and(|text| lacks_keyboard_library(text)) =>
        {
            Err(message!("window-no-keyboard-library"))
        }
        Err(panic) => panic::resume_unwind(panic),
    }
}

/// Windows gives a console to a program that can print. To be rid of it, the program starts itself
/// once more without one. Returns whether that one has taken over.
#[cfg(windows)]
fn left_console() -> bool {
    use std::os::windows::process::CommandExt;
    const DETACHED_PROCESS: u32 = 8;
    const MARK: &str = "RACETRACK_DETACHED";
    let again = |program| {
        std::process::Command::new(program)
            .args(std::env::args_os().skip(1))
            .env(MARK, "1")
            .creation_flags(DETACHED_PROCESS)
            .spawn()
    };
    std::env::var_os(MARK).is_none() && std::env::current_exe().and_then(again).is_ok()
}

#[cfg(not(windows))]
fn left_console() -> bool {
    false
}

fn lacks_keyboard_library(panic: &str) -> bool {
    panic.contains("xkbcommon")
}

fn explain(error: &eframe::Error) -> Message {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    match error {
        eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_)
            if !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") =>
        {
            message!("window-no-display")
        }
        eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_) => {
            // winit puts a place in its own source before the cause.
            let text = error.to_string();
            let cause = text
                .rsplit_once(".rs:")
                .and_then(|(_, rest)| rest.split_once(": "))
                .map_or(text.as_str(), |(_, cause)| cause);
            message!("window-display-unreachable", cause = cause)
        }
        _ => message!("window-no-opengl"),
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
