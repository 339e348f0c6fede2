//! The Print view: every page as it will come out, and the choices that change it.

mod choices;
mod preview;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Key, Ui};

use self::choices::{Choices, Matter};
use self::preview::Preview;
use super::command::{AppCommand, FilePurpose, Outbox};
use super::job::LiveJob;
use super::widgets::{self, Button, Text};
use super::{keys, theme};
use crate::base::language::{Message, message};
use crate::engine::rules::Race;
use crate::engine::track::Course;
use crate::files::export;
use crate::files::storage;
use crate::files::storage::FileKind;
use crate::play::GameSetup;
use crate::render::draw::Icon;
use crate::render::print::{Paper, PrintOptions, Printable, Printout};

#[derive(Default)]
pub struct PrintView {
    choices: Choices,
    /// No subjects is blank graph paper.
    printout: LiveJob<(Vec<Printable>, PrintOptions), Result<Arc<Printout>, Message>>,
    preview: Preview,
    /// The PDF of the pages that are shown, once it is written.
    pub exported: Option<PathBuf>,
}

impl PrintView {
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
        widgets::side_panel(ui, "print", 340.0, |ui| {
            widgets::foot(ui, "export", |ui| self.export_button(ui, outbox));
            widgets::scrolled(ui, |ui| {
                self.choices.show(ui, course, race.is_some(), setup, outbox);
            });
        });
        let subjects = match (self.choices.matter, race) {
            (Matter::GraphPaper, _) => Vec::new(),
            (Matter::Race, Some(race)) => vec![Printable::Race(race.clone())],
            _ => [course]
                .into_iter()
                .chain(self.choices.booklet.further())
                .cloned()
                .map(Printable::Track)
                .collect(),
        };
        self.printout.ask(
            ui.ctx(),
            (subjects, self.choices.options.clone()),
            |(subjects, options), keep_going| {
                if subjects.is_empty() {
                    Printout::graph_paper(&options)
                } else {
                    export::printout(&subjects, &options, keep_going)
                }
                .map(Arc::new)
            },
        );
        self.exported.take_if(|_| self.printout.is_pending());
        let printout = self.printout.answer().and_then(|printout| printout.as_ref().ok());
        let desk =
            egui::CentralPanel::no_frame().frame(egui::Frame::new().fill(theme::DESK.of(ui)));
        desk.show(ui, |ui| printout.map(|printout| self.preview.show(ui, printout, outbox)));
    }

    pub fn add_to_booklet(&mut self, course: Course) {
        self.choices.booklet.add(course);
    }

    pub fn paper(&mut self) -> &mut Paper {
        &mut self.choices.options.paper
    }

    pub fn shows_race(&self) -> bool {
        self.choices.matter == Matter::Race
    }

    pub fn title(&self) -> Option<Message> {
        Some(self.ready()?.title.as_str().into())
    }

    /// The work of writing the pages that are shown to `file`.
    pub fn export(&self, file: PathBuf) -> Option<impl FnOnce() -> AppCommand + use<>> {
        let printout = Arc::clone(self.ready()?);
        Some(move || match printout.to_pdf().and_then(|pdf| storage::save(&file, &pdf)) {
            Ok(()) => AppCommand::Exported(printout.report(&file), file),
            Err(cause) => AppCommand::Fail(cause),
        })
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.printout.is_pending()
    }

    fn ready(&self) -> Option<&Arc<Printout>> {
        self.printout.answer().filter(|_| !self.printout.is_pending())?.as_ref().ok()
    }

    fn export_button(&self, ui: &mut Ui, outbox: &mut Outbox) {
        match self.printout.answer() {
            Some(Ok(printout)) => {
                for warning in printout.warnings.iter().take(2) {
                    widgets::note(ui, Icon::Warning, theme::CAUTION, warning.clone());
                }
                Text::new(message!(
                    "print-summary",
                    pages = printout.pages.len(),
                    squares = printout.square_label()
                ))
                .bold()
                .show(ui);
                Text::new(message!("print-advice")).faint().show(ui);
            }
            Some(Err(cause)) => widgets::note(ui, Icon::Alert, theme::DANGER, cause.clone()),
            None => Text::new(message!("hint-working")).faint().show(ui),
        }
        if let Some(file) = &self.exported
            && Button::new(message!("print-open"))
                .icon(Icon::Launch)
                .wide(ui.available_width())
                .pressed(ui)
        {
            outbox.report(
                open::that_detached(file)
                    .map_err(|_| message!("print-no-viewer", file = file.as_path())),
            );
        }
        let export = Button::new(message!("print-export"))
            .icon(Icon::Printer)
            .primary()
            .wide(ui.available_width());
        if export.enabled(self.ready().is_some()).shortcut(keys::command(Key::P)).pressed(ui) {
            outbox.post(AppCommand::Choose(FilePurpose::Export(FileKind::Pdf)));
        }
    }
}
