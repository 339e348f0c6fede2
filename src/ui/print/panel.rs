//! The panel of the Print view, with all that can be chosen.
//!
//! What to print, the paper, the squares and the handouts are always in sight. The rest waits
//! behind folded titles. An option that means nothing for what is printed is not shown.

use egui::Ui;

use crate::base::language::message;
use crate::engine::rules::{MAX_CARS, Preset, Rules};
use crate::engine::track::Course;
use crate::play::GameSetup;
use crate::render::draw::Icon;
use crate::render::print::{Handout, Length, Paper, PrintOptions, SquareSize};
use crate::ui::command::{FilePurpose, Outbox};
use crate::ui::race::{rule_switches, vector_bar};
use crate::ui::theme;
use crate::ui::track_list::TrackList;
use crate::ui::widgets;

/// In millimetres.
const USUAL_SQUARES: [f32; 3] = [SquareSize::DEFAULT, 7.0, 10.0];
const MAX_MARGIN: u32 = 40;

/// What is to be printed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum PrintKind {
    #[default]
    Track,
    Race,
    GraphPaper,
    ClassSet,
}

#[derive(Default)]
pub struct PrintPanel {
    pub kind: PrintKind,
    pub options: PrintOptions,
    pub booklet: TrackList,
    /// A size of square that the user is typing.
    typed_size: String,
    /// Whether the rules have been taken from the race's set-up yet.
    has_rules: bool,
    unfolded: UnfoldedSections,
}

#[derive(Default)]
struct UnfoldedSections {
    look: bool,
    rules: bool,
    booklet: bool,
}

impl PrintPanel {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        course: &Course,
        has_race: bool,
        setup: &GameSetup,
        outbox: &mut Outbox,
    ) {
        if !self.has_rules {
            let riverboat = Rules::default_for(course.track()).riverboat;
            self.options.rules = Rules { riverboat, ..setup.rules };
            self.has_rules = true;
        }
        self.options.language = widgets::language(ui.ctx());

        self.choose_kind(ui, has_race);
        widgets::heading(ui, message!("print-paper"));
        widgets::one_of(ui, &mut self.options.paper, Paper::ALL.map(|paper| (paper, paper.name())));
        self.choose_square(ui);
        if self.kind != PrintKind::GraphPaper {
            choose_handouts(ui, &mut self.options);
            if self.options.handouts.contains(&Handout::Log) {
                self.options.notation = vector_bar::choose_notation(ui, outbox);
            }
        }
        widgets::fold(ui, message!("print-look"), &mut self.unfolded.look, |ui| {
            choose_look(ui, &mut self.options, self.kind);
        });
        if self.kind == PrintKind::Track {
            widgets::fold(ui, message!("print-rules"), &mut self.unfolded.rules, |ui| {
                choose_rules(ui, &mut self.options);
            });
            widgets::fold(ui, message!("print-booklet"), &mut self.unfolded.booklet, |ui| {
                self.booklet.show(ui, course, FilePurpose::BookletTrack, outbox);
            });
        }
    }

    pub fn choose_kind(&mut self, ui: &mut Ui, has_race: bool) {
        let mut kinds = vec![(PrintKind::Track, message!("print-track"))];
        if has_race {
            kinds.push((PrintKind::Race, message!("print-race")));
        } else if self.kind == PrintKind::Race {
            self.kind = PrintKind::Track;
        }
        kinds.push((PrintKind::GraphPaper, message!("print-graph-paper")));
        kinds.push((PrintKind::ClassSet, message!("worksheets")));
        widgets::heading(ui, message!("print-what"));
        widgets::one_of(ui, &mut self.kind, kinds);
    }

    fn choose_square(&mut self, ui: &mut Ui) {
        let mut sizes = Vec::new();
        for size in USUAL_SQUARES {
            let label = message!("print-millimetres", size = f64::from(size));
            sizes.push((SquareSize::Millimetres(size), label));
        }
        if self.kind != PrintKind::GraphPaper {
            sizes.push((SquareSize::Fit, message!("print-fit")));
        } else if self.options.square == SquareSize::Fit {
            self.options.square = SquareSize::default();
        }
        widgets::heading(ui, message!("print-squares"));
        if widgets::one_of(ui, &mut self.options.square, sizes) {
            self.typed_size.clear();
        }

        let label = message!("print-other-size");
        let hint = message!("print-other-size-hint");
        let field = widgets::field(ui, &label, &hint, &mut self.typed_size, ui.available_width());
        match self.typed_size.parse() {
            Ok(size) if field.changed() => self.options.square = size,
            Err(cause) if !self.typed_size.is_empty() => {
                widgets::note(ui, Icon::Warning, theme::CAUTION, cause);
            }
            _ => {}
        }
    }
}

fn choose_handouts(ui: &mut Ui, options: &mut PrintOptions) {
    widgets::heading(ui, message!("print-handouts"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for handout in Handout::ALL {
            let mut is_wanted = options.handouts.contains(&handout);
            widgets::switch(ui, &handout.name(), &mut is_wanted);
            if is_wanted {
                options.handouts.insert(handout);
            } else {
                options.handouts.remove(&handout);
            }
        }
    });
}

fn choose_look(ui: &mut Ui, options: &mut PrintOptions, kind: PrintKind) {
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::switch(ui, &message!("print-black-and-white"), &mut options.black_and_white);
    widgets::switch(ui, &message!("print-dark-grid"), &mut options.grid.dark);
    widgets::switch(ui, &message!("print-heavy-fifths"), &mut options.grid.heavy_fifths);
    if kind != PrintKind::GraphPaper {
        // A log always brings coordinates.
        if !options.handouts.contains(&Handout::Log) {
            widgets::switch(ui, &message!("print-coordinates"), &mut options.coordinates);
        }
        widgets::switch(ui, &message!("print-par"), &mut options.shows_par);
        widgets::switch(ui, &message!("print-cover"), &mut options.cover);
        widgets::switch(ui, &message!("print-two-copies"), &mut options.two_copies);
    }
    let mut margin = options.margin.0 as u32;
    widgets::stepper(ui, &message!("print-margin-millimetres"), &mut margin, 0..=MAX_MARGIN, 1);
    options.margin = Length(margin as f32);
}

fn choose_rules(ui: &mut Ui, options: &mut PrintOptions) {
    let mut chosen = Preset::of(&options.rules);
    let presets = Preset::ALL.map(|preset| (Some(preset), preset.name()));
    let was_pressed = widgets::one_of(ui, &mut chosen, presets);
    if was_pressed && let Some(preset) = chosen {
        options.rules = preset.rules();
    }
    let mut cars = options.cars as u32;
    widgets::stepper(ui, &message!("setup-cars"), &mut cars, 1..=MAX_CARS as u32, 1);
    options.cars = cars as usize;
    rule_switches::laps(ui, &mut options.rules);
    rule_switches::all(ui, &mut options.rules);
}
