//! The Print view: every page as it will come out, and the few choices that change it.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Key, Rect, Ui, vec2};

use super::canvas::{self, Picture, Same};
use super::command::{Command, Outbox, Purpose};
use super::widgets::{self, Button, Text};
use super::{keys, theme};
use crate::draw::Icon;
use crate::language::{Message, message};
use crate::print::{Options, Paper, Printout, SquareSize, Subject};
use crate::rules::{Race, Step};
use crate::scene::{Frame, Millimetres, Placement, Scene, Spot};
use crate::storage;
use crate::track::Course;

/// Between pages of the preview, in millimetres.
const GAP: f32 = 12.0;

#[derive(Default)]
pub struct PrintView {
    job: Job,
    options: Options,
    /// A size of square that the user is typing.
    typed_size: String,
    printout: Option<(Inputs, Result<Arc<Printout>, Message>)>,
    picture: Picture<Same<Printout>, Millimetres>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Job {
    #[default]
    Track,
    Race,
    GraphPaper,
}

/// All that a printout depends on.
#[derive(PartialEq)]
struct Inputs {
    job: Job,
    options: Options,
    course: Same<Course>,
    steps: Vec<Step>,
}

impl PrintView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        course: &Arc<Course>,
        race: Option<&Race>,
        outbox: &mut Outbox,
    ) {
        outbox.hint = Some(message!("hint-print"));
        let race = race.filter(|race| !race.steps().is_empty());
        if race.is_none() && self.job == Job::Race {
            self.job = Job::Track;
        }
        self.options.language = widgets::language(ui.ctx());
        theme::side_panel("print", 300.0).show(ui, |ui| {
            egui::Panel::bottom("export")
                .frame(theme::panel(0, 8))
                .resizable(false)
                .show(ui, |ui| self.export_button(ui, outbox));
            egui::ScrollArea::vertical().show(ui, |ui| self.choices(ui, race.is_some()));
        });
        self.refresh(ui, course, race);
        egui::CentralPanel::no_frame()
            .frame(egui::Frame::new().fill(theme::DESK))
            .show(ui, |ui| self.preview(ui));
    }

    pub fn title(&self) -> Option<Message> {
        Some(self.ready()?.title.as_str().into())
    }

    /// The work of writing the pages that are shown to `file`.
    pub fn export(&self, file: PathBuf) -> Option<impl FnOnce() -> Command + use<>> {
        let printout = Arc::clone(self.ready()?);
        Some(move || match printout.to_pdf().and_then(|pdf| storage::save(&file, &pdf)) {
            Ok(()) => Command::Tell(printout.report(&file)),
            Err(cause) => Command::Fail(cause),
        })
    }

    fn ready(&self) -> Option<&Arc<Printout>> {
        self.printout.as_ref()?.1.as_ref().ok()
    }

    fn refresh(&mut self, ui: &Ui, course: &Arc<Course>, race: Option<&Race>) {
        let race = race.filter(|_| self.job == Job::Race);
        let inputs = Inputs {
            job: self.job,
            options: self.options,
            course: Same::of(race.map_or(course, |race| race.contest().course())),
            steps: race.map_or(Vec::new(), |race| race.steps().to_vec()),
        };
        if self.printout.as_ref().is_none_or(|(made_from, _)| *made_from != inputs) {
            let printout = match self.job {
                Job::GraphPaper => Printout::graph_paper(&self.options),
                Job::Track | Job::Race => {
                    Printout::of(race.map_or(Subject::Track(course), Subject::Race), &self.options)
                }
            };
            self.printout = Some((inputs, printout.map(Arc::new)));
            ui.ctx().request_repaint();
        }
    }

    fn choices(&mut self, ui: &mut Ui, has_race: bool) {
        widgets::heading(ui, message!("print-what"));
        let jobs = [
            (Job::Track, message!("print-track")),
            (Job::Race, message!("print-race")),
            (Job::GraphPaper, message!("print-graph-paper")),
        ];
        widgets::one_of(
            ui,
            &mut self.job,
            jobs.into_iter().filter(|(job, _)| *job != Job::Race || has_race),
        );

        widgets::heading(ui, message!("print-paper"));
        widgets::one_of(ui, &mut self.options.paper, Paper::ALL.map(|paper| (paper, paper.name())));

        widgets::heading(ui, message!("print-squares"));
        let sizes = [SquareSize::USUAL, 7.0, 10.0].map(|size| {
            (SquareSize::Millimetres(size), message!("print-millimetres", size = f64::from(size)))
        });
        let fit = (self.job != Job::GraphPaper).then_some((SquareSize::Fit, message!("print-fit")));
        if fit.is_none() && self.options.square == SquareSize::Fit {
            self.options.square = SquareSize::default();
        }
        if widgets::one_of(ui, &mut self.options.square, sizes.into_iter().chain(fit)) {
            self.typed_size.clear();
        }
        let (label, hint) = (message!("print-other-size"), message!("print-other-size-hint"));
        let changed =
            widgets::field(ui, &label, &hint, &mut self.typed_size, ui.available_width()).changed();
        match self.typed_size.parse() {
            Ok(size) if changed => self.options.square = size,
            Err(cause) if !self.typed_size.is_empty() => {
                widgets::note(ui, Icon::Warning, theme::CAUTION, cause);
            }
            _ => {}
        }
    }

    fn export_button(&self, ui: &mut Ui, outbox: &mut Outbox) {
        match self.printout.as_ref().map(|(_, printout)| printout) {
            Some(Ok(printout)) => {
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
            None => {}
        }
        let export = Button::new(message!("print-export"))
            .icon(Icon::Printer)
            .primary()
            .wide(ui.available_width());
        if export.enabled(self.ready().is_some()).shortcut(keys::command(Key::P)).pressed(ui) {
            outbox.post(Command::Choose(Purpose::ExportPdf));
        }
    }

    /// The pages lie as they are to be put together.
    fn preview(&mut self, ui: &Ui) {
        let Some(printout) = self.ready().cloned() else { return };
        let Some(size) = printout.pages.first().map(|page| page.size) else { return };
        let place = |index: usize| {
            let (column, row) =
                ((index % printout.across) as f32, (index / printout.across) as f32);
            Frame::new(Spot::new(column * (size.x + GAP), row * (size.y + GAP)), size)
        };
        let all = Frame { min: Spot::default(), max: place(printout.pages.len() - 1).max };
        let placement =
            Placement::fitting(all, canvas::frame(Rect::shrink2(ui.max_rect(), vec2(20.0, 20.0))));
        for page in
            (0..printout.pages.len()).map(|index| canvas::rect(placement.frame(place(index))))
        {
            ui.painter().add(theme::SHADOW.as_shape(page, 0.0));
            ui.painter().rect_filled(page, 0.0, egui::Color32::WHITE);
        }
        self.picture.paint(ui.painter(), placement, Same::of(&printout), || {
            let mut scene = Scene::default();
            for (index, page) in printout.pages.iter().enumerate() {
                scene.append(page.scene.placed(Placement::pinning(
                    Spot::default(),
                    place(index).min,
                    1.0,
                )));
            }
            scene
        });
    }
}
