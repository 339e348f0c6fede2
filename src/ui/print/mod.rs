//! The Print view: every page as it will come out, and the choices that change it.
//!
//! Each change of a choice starts a job that lays the pages out anew, and cancels the one before.
//! The old pages stay in sight until the new ones come, but cannot be exported meanwhile. So the
//! PDF always holds just the pages that the user has seen.

mod class_set;
mod panel;
mod preview;
mod viewer;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use egui::{Key, Ui};

pub use self::class_set::ClassSet;
pub use self::viewer::Viewer;

use self::panel::{PrintKind, PrintPanel};
use self::preview::PagePreview;
use super::command::{AppCommand, Outbox, SettingsChange};
use super::files::Document;
use super::job::LiveJob;
use super::widgets::{self, Button, Text};
use super::{double_click, keys, theme};
use crate::base::language::{Message, message};
use crate::engine::rules::Race;
use crate::engine::track::Course;
use crate::files::export;
use crate::play::GameSetup;
use crate::render::draw::Icon;
use crate::render::print::{Paper, PrintOptions, Printable, Printout};

const PANEL_WIDTH: f32 = 340.0;
const MAX_SHOWN_WARNINGS: usize = 2;
/// Quicker work shows no progress, which would only flicker.
const SECONDS_BEFORE_PROGRESS: f64 = 0.5;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct PrintView {
    panel: PrintPanel,
    printout: LiveJob<PrintRequest, Result<Arc<Printout>, Message>>,
    /// When the pages that are still being laid out were asked for, on egui's clock.
    working_since: Option<f64>,
    preview: PagePreview,
    class_set: ClassSet,
    /// The PDF of the pages that are shown, once it is written.
    pub exported: Option<PathBuf>,
    /// The options as the settings have them.
    remembered: BTreeMap<String, String>,
}

/// All that the pages depend on.
#[derive(Clone, PartialEq)]
struct PrintRequest {
    /// With none, it is for blank graph paper.
    subjects: Vec<Printable>,
    options: PrintOptions,
}

impl PrintRequest {
    fn lay_out(self, keep_going: &dyn Fn(u64) -> bool) -> Result<Arc<Printout>, Message> {
        let printout = if self.subjects.is_empty() {
            Printout::graph_paper(&self.options)?
        } else {
            export::printout(&self.subjects, &self.options, keep_going)?
        };
        Ok(Arc::new(printout))
    }
}

impl PrintView {
    /// Takes up the options of the last printout.
    pub fn recall(&mut self, words: &BTreeMap<String, String>) {
        self.panel.options = PrintOptions::from_words(words);
        self.remembered = self.panel.options.to_words();
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        course: &Arc<Course>,
        race: Option<&Race>,
        setup: &GameSetup,
        outbox: &mut Outbox,
    ) {
        outbox.hint = Some(message!("hint-print"));
        let race = race.filter(|race| !race.steps().is_empty());
        if self.panel.kind == PrintKind::ClassSet {
            let mut paper = self.panel.options.paper;
            self.class_set
                .show(ui, &mut paper, outbox, |ui| self.panel.choose_kind(ui, race.is_some()));
            self.panel.options.paper = paper;
            return self.remember_options(outbox);
        }
        widgets::side_panel(ui, "print", PANEL_WIDTH, |ui| {
            widgets::foot(ui, "export", |ui| {
                self.show_summary(ui);
                self.show_buttons(ui, outbox);
            });
            widgets::scrolled(ui, |ui| self.panel.show(ui, course, race.is_some(), setup, outbox));
        });

        self.remember_options(outbox);

        self.printout.ask(ui.ctx(), self.request(course, race), PrintRequest::lay_out);
        if self.printout.is_pending() {
            self.exported = None;
            self.working_since.get_or_insert(ui.input(|input| input.time));
            ui.ctx().request_repaint_after(PROGRESS_INTERVAL);
        } else {
            self.working_since = None;
        }

        let desk = egui::Frame::new().fill(theme::DESK.of(ui));
        egui::CentralPanel::no_frame().frame(desk).show(ui, |ui| {
            if let Some(Ok(printout)) = self.printout.answer() {
                self.preview.show(ui, printout, outbox);
            }
        });
    }

    fn remember_options(&mut self, outbox: &mut Outbox) {
        let words = self.panel.options.to_words();
        if words != self.remembered {
            self.remembered.clone_from(&words);
            outbox.post(AppCommand::Remember(SettingsChange::PrintOptions(words)));
        }
    }

    pub fn add_to_booklet(&mut self, course: Course) {
        self.panel.booklet.add(course);
    }

    pub fn paper(&mut self) -> &mut Paper {
        &mut self.panel.options.paper
    }

    pub fn shows_race(&self) -> bool {
        self.panel.kind == PrintKind::Race
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        if self.panel.kind == PrintKind::ClassSet {
            self.class_set.is_working()
        } else {
            self.printout.is_pending()
        }
    }

    fn request(&self, course: &Arc<Course>, race: Option<&Race>) -> PrintRequest {
        let subjects = match (self.panel.kind, race) {
            (PrintKind::GraphPaper, _) => Vec::new(),
            (PrintKind::Race, Some(race)) => vec![Printable::Race(race.clone())],
            _ => {
                let courses = std::iter::once(course).chain(self.panel.booklet.further());
                courses.cloned().map(Printable::Track).collect()
            }
        };
        PrintRequest { subjects, options: self.panel.options.clone() }
    }

    /// The pages, if they are those of the present choices.
    fn ready(&self) -> Option<&Arc<Printout>> {
        if self.printout.is_pending() {
            return None;
        }
        self.printout.answer()?.as_ref().ok()
    }

    /// How many percent of the pages are laid out, if that is taking a while.
    fn slow_progress(&self, ui: &Ui) -> Option<u64> {
        let seconds = ui.input(|input| input.time) - self.working_since?;
        if seconds < SECONDS_BEFORE_PROGRESS { None } else { self.printout.progress() }
    }

    fn show_summary(&self, ui: &mut Ui) {
        if let Some(percent) = self.slow_progress(ui) {
            Text::new(message!("print-progress", percent = percent as u32)).faint().show(ui);
            return;
        }
        match self.printout.answer() {
            Some(Ok(printout)) => {
                for warning in printout.warnings.iter().take(MAX_SHOWN_WARNINGS) {
                    widgets::note(ui, Icon::Warning, theme::CAUTION, warning.clone());
                }
                let pages = printout.pages.len();
                let squares = printout.square_label();
                let summary = message!("print-summary", pages = pages, squares = squares);
                Text::new(summary).bold().show(ui);
                Text::new(message!("print-advice")).faint().show(ui);
            }
            Some(Err(cause)) => widgets::note(ui, Icon::Alert, theme::DANGER, cause.clone()),
            None => Text::new(message!("hint-working")).faint().show(ui),
        }
    }

    fn show_buttons(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let open =
            Button::new(message!("print-open")).icon(Icon::Launch).wide(ui.available_width());
        if let Some(file) = &self.exported
            && open.pressed(ui)
        {
            outbox.post(AppCommand::ShowPdf(file.clone()));
        }
        output_buttons(ui, self.ready(), outbox);
    }
}

/// They wait until there is a `printout`.
fn output_buttons(ui: &mut Ui, printout: Option<&Arc<Printout>>, outbox: &mut Outbox) {
    let width = ui.available_width();
    let button = |label, icon, key| {
        Button::new(label)
            .icon(icon)
            .wide(width)
            .enabled(printout.is_some())
            .shortcut(keys::command(key))
    };
    let exports = button(message!("print-export"), Icon::Export, Key::E).pressed(ui);
    let prints = button(message!("print-now"), Icon::Printer, Key::P).primary().pressed(ui);
    match printout.cloned() {
        Some(printout) if exports => outbox.post(Document::of_pages(printout)),
        Some(printout) if prints => {
            // Each click would open another viewer.
            double_click::ignore_second_click(ui.ctx());
            outbox.post(AppCommand::Print(printout));
        }
        _ => {}
    }
}
