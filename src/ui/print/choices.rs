//! The options of the Print view.

use egui::Ui;

use crate::base::language::message;
use crate::engine::rules::{MAX_CARS, Preset, Rules};
use crate::engine::track::Course;
use crate::play::GameSetup;
use crate::render::draw::Icon;
use crate::render::print::{Handout, Length, Paper, PrintOptions, SquareSize};
use crate::ui::command::{FilePurpose, Outbox};
use crate::ui::race::rule_switches;
use crate::ui::theme;
use crate::ui::track_list::TrackList;
use crate::ui::widgets;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Matter {
    #[default]
    Track,
    Race,
    GraphPaper,
}

#[derive(Default)]
pub struct Choices {
    pub matter: Matter,
    pub options: PrintOptions,
    pub booklet: TrackList,
    /// A size of square that the user is typing.
    typed_size: String,
    /// Whether the rules have been taken from the race's set-up yet.
    has_rules: bool,
    /// Which of the look, the rules and the booklet are unfolded.
    unfolded: [bool; 3],
}

impl Choices {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        course: &Course,
        has_race: bool,
        setup: &GameSetup,
        outbox: &mut Outbox,
    ) {
        if !std::mem::replace(&mut self.has_rules, true) {
            self.options.rules = Rules { riverboat: course.track().is_river(), ..setup.rules };
        }
        if self.matter == Matter::Race && !has_race {
            self.matter = Matter::Track;
        }
        self.options.language = widgets::language(ui.ctx());
        widgets::heading(ui, message!("print-what"));
        let matters = [
            (Matter::Track, message!("print-track")),
            (Matter::Race, message!("print-race")),
            (Matter::GraphPaper, message!("print-graph-paper")),
        ];
        widgets::one_of(
            ui,
            &mut self.matter,
            matters.into_iter().filter(|(matter, _)| *matter != Matter::Race || has_race),
        );
        widgets::heading(ui, message!("print-paper"));
        widgets::one_of(ui, &mut self.options.paper, Paper::ALL.map(|paper| (paper, paper.name())));
        self.squares(ui);

        let (options, matter, [look_is_open, rules_are_open, booklet_is_open]) =
            (&mut self.options, self.matter, &mut self.unfolded);
        if matter != Matter::GraphPaper {
            handouts(ui, options);
        }
        widgets::fold(ui, message!("print-look"), look_is_open, |ui| look(ui, options, matter));
        if matter == Matter::Track {
            widgets::fold(ui, message!("print-rules"), rules_are_open, |ui| rules(ui, options));
            widgets::fold(ui, message!("print-booklet"), booklet_is_open, |ui| {
                self.booklet.show(ui, course, FilePurpose::BookletTrack, outbox);
            });
        }
    }

    fn squares(&mut self, ui: &mut Ui) {
        widgets::heading(ui, message!("print-squares"));
        let sizes = [SquareSize::DEFAULT, 7.0, 10.0].map(|size| {
            (SquareSize::Millimetres(size), message!("print-millimetres", size = f64::from(size)))
        });
        let fit =
            (self.matter != Matter::GraphPaper).then_some((SquareSize::Fit, message!("print-fit")));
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
}

fn handouts(ui: &mut Ui, options: &mut PrintOptions) {
    widgets::heading(ui, message!("print-handouts"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for handout in Handout::ALL {
            if widgets::switch(ui, &handout.name(), &mut options.handouts.contains(&handout))
                && !options.handouts.remove(&handout)
            {
                options.handouts.insert(handout);
            }
        }
    });
}

fn look(ui: &mut Ui, options: &mut PrintOptions, matter: Matter) {
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::switch(ui, &message!("print-black-and-white"), &mut options.black_and_white);
    widgets::switch(ui, &message!("print-dark-grid"), &mut options.grid.dark);
    widgets::switch(ui, &message!("print-heavy-fifths"), &mut options.grid.heavy_fifths);
    if matter != Matter::GraphPaper {
        if !options.handouts.contains(&Handout::Log) {
            widgets::switch(ui, &message!("print-coordinates"), &mut options.coordinates);
        }
        widgets::switch(ui, &message!("print-par"), &mut options.shows_par);
        widgets::switch(ui, &message!("print-cover"), &mut options.cover);
        widgets::switch(ui, &message!("print-two-copies"), &mut options.two_copies);
    }
    let mut margin = options.margin.0 as u32;
    widgets::stepper(ui, &message!("print-margin-millimetres"), &mut margin, 0..=40, 1);
    options.margin = Length(margin as f32);
}

fn rules(ui: &mut Ui, options: &mut PrintOptions) {
    let mut preset = Preset::of(&options.rules);
    if widgets::one_of(ui, &mut preset, Preset::ALL.map(|preset| (Some(preset), preset.name()))) {
        options.rules = preset.map_or(options.rules, Preset::rules);
    }
    let mut cars = options.cars as u32;
    widgets::stepper(ui, &message!("setup-cars"), &mut cars, 1..=MAX_CARS as u32, 1);
    options.cars = cars as usize;
    rule_switches::laps(ui, &mut options.rules);
    rule_switches::all(ui, &mut options.rules);
}
