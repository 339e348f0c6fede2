//! A class set of worksheets: its few choices, and its pages.
//!
//! Print and the classroom both show it. The set is made again only when its order changes, so
//! turning to the key or to another paper is quick.

use std::sync::Arc;

use egui::Ui;

use super::preview::PagePreview;
use super::{PANEL_WIDTH, output_buttons};
use crate::base::language::{Language, Message, message};
use crate::classroom::worksheet::{Level, MAX_SHEETS, SetOrder, Worksheet};
use crate::engine::rules::Steering;
use crate::engine::track::{Notation, limits};
use crate::render::draw::Icon;
use crate::render::print::{Paper, PrintOptions, Printout, SetPart};
use crate::ui::canvas::SameArc;
use crate::ui::command::Outbox;
use crate::ui::job::LiveJob;
use crate::ui::race::vector_bar;
use crate::ui::theme;
use crate::ui::widgets::{self, Text};

#[derive(Default)]
pub struct ClassSet {
    order: SetOrder,
    part: SetPart,
    sheets: LiveJob<SetOrder, Result<Arc<Vec<Worksheet>>, Message>>,
    printout: LiveJob<PagesRequest, Arc<Printout>>,
    preview: PagePreview,
}

#[derive(Clone, PartialEq)]
struct PagesRequest {
    sheets: SameArc<Vec<Worksheet>>,
    order: SetOrder,
    part: SetPart,
    options: PrintOptions,
}

impl ClassSet {
    /// Fills `ui`. `above` goes at the top of the panel.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        paper: &mut Paper,
        outbox: &mut Outbox,
        above: impl FnOnce(&mut Ui),
    ) {
        outbox.hint = Some(message!("hint-worksheets"));
        let notation = widgets::side_panel(ui, "print", PANEL_WIDTH, |ui| {
            widgets::foot(ui, "class set", |ui| self.show_foot(ui, outbox));
            widgets::scrolled(ui, |ui| {
                above(ui);
                self.show_choices(ui, paper, outbox)
            })
        });

        // A page has the id in its own language, and not the track's name.
        self.sheets.ask(ui.ctx(), self.order, |order, keep_going| {
            order.make(Language::default(), keep_going).map(Arc::new)
        });
        if let Some(Ok(sheets)) = self.sheets.fresh_answer() {
            let language = widgets::language(ui.ctx());
            let request = PagesRequest {
                sheets: SameArc::of(sheets),
                order: self.order,
                part: self.part,
                options: PrintOptions {
                    paper: *paper,
                    language,
                    notation,
                    ..PrintOptions::default()
                },
            };
            self.printout.ask(ui.ctx(), request, |request, _| {
                let PagesRequest { sheets, order, part, options } = request;
                Arc::new(Printout::worksheets(&sheets.0, &order, part, &options))
            });
        }

        let desk = egui::Frame::new().fill(theme::DESK.of(ui));
        egui::CentralPanel::no_frame().frame(desk).show(ui, |ui| {
            if let Some(printout) = self.printout.answer() {
                self.preview.show(ui, printout, outbox);
            }
        });
    }

    fn show_choices(&mut self, ui: &mut Ui, paper: &mut Paper, outbox: &mut Outbox) -> Notation {
        let order = &mut self.order;
        ui.add_space(4.0);
        widgets::stepper(ui, &message!("worksheets-pupils"), &mut order.count, 1..=MAX_SHEETS, 1);
        let mut seed = order.seed as u32;
        widgets::stepper(ui, &message!("worksheets-set"), &mut seed, 0..=limits::COUNT, 1);
        order.seed = seed.into();

        let levels = Level::ALL.map(|it| (it, message!("worksheet-level", number = it.number())));
        widgets::one_of(ui, &mut order.level, levels);
        Text::new(order.level.explanation()).faint().show(ui);
        let mut has_diagonals = order.steering == Steering::Eight;
        widgets::switch(ui, &message!("option-eight"), &mut has_diagonals);
        order.steering = if has_diagonals { Steering::Eight } else { Steering::Four };
        let notation = vector_bar::choose_notation(ui, outbox);
        widgets::heading(ui, message!("print-paper"));
        widgets::one_of(ui, paper, Paper::ALL.map(|paper| (paper, paper.name())));
        notation
    }

    fn show_foot(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let parts = [
            (SetPart::Sheets, message!("worksheets-for-pupils")),
            (SetPart::Key, SetPart::Key.name()),
        ];
        widgets::one_of(ui, &mut self.part, parts);
        let ready = self.printout.fresh_answer().filter(|_| !self.sheets.is_pending());
        match (self.sheets.answer(), ready) {
            (Some(Err(cause)), _) => widgets::note(ui, Icon::Alert, theme::DANGER, cause.clone()),
            (_, Some(printout)) => {
                let summary = message!(
                    "worksheets-summary",
                    count = printout.pages.len(),
                    number = self.order.par()
                );
                Text::new(summary).bold().show(ui);
            }
            (_, None) => Text::new(message!("hint-working")).show(ui),
        }
        output_buttons(ui, ready, outbox);
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.sheets.is_pending() || self.printout.fresh_answer().is_none()
    }
}
