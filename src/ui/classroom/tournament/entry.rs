//! The form that begins a tournament: the names, the track, and the size of a heat.

use std::sync::Arc;

use egui::{Event, Ui, ViewportCommand};

use super::PANEL_WIDTH;
use crate::base::language::message;
use crate::classroom::tournament::{self, Tournament};
use crate::engine::rules::{Preset, Rules};
use crate::engine::track::Course;
use crate::files::builtin::Builtin;
use crate::render::draw::Icon;
use crate::ui::classroom::track_menu;
use crate::ui::command::{AppCommand, FilePurpose, Outbox};
use crate::ui::race::{fresh_seed, rule_switches};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{double_click, page, theme};

const USUAL_HEAT_SIZE: u32 = 4;
/// Of a name on its button, in characters.
const MAX_NAME_ON_BUTTON: usize = 28;

pub struct EntryForm {
    names: Vec<String>,
    typed: String,
    /// The first built-in track stands in until one is chosen.
    course: Option<Arc<Course>>,
    heat_size: u32,
    rules: Rules,
    shows_rules: bool,
}

impl Default for EntryForm {
    fn default() -> Self {
        Self {
            names: Vec::new(),
            typed: String::new(),
            course: None,
            heat_size: USUAL_HEAT_SIZE,
            rules: Preset::Family.rules(),
            shows_rules: false,
        }
    }
}

impl EntryForm {
    /// With the class, the track and the rules of an earlier one.
    pub fn like(earlier: &Tournament) -> Self {
        Self {
            names: earlier.pupils.iter().map(|pupil| pupil.name.clone()).collect(),
            course: Some(Arc::clone(&earlier.course)),
            rules: earlier.rules,
            ..Self::default()
        }
    }

    pub fn use_track(&mut self, course: Arc<Course>) {
        self.rules.riverboat = course.track().is_river();
        self.course = Some(course);
    }

    /// Returns the tournament, once its heats are drawn.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        open_track: Option<&Arc<Course>>,
        outbox: &mut Outbox,
    ) -> Option<Tournament> {
        let language = widgets::language(ui.ctx());
        let first_built_in = || Arc::new(Course::new(Builtin::ALL[0].track_in(language)));
        let course = Arc::clone(self.course.get_or_insert_with(first_built_in));
        let drawn = widgets::side_panel(ui, "tournament", PANEL_WIDTH, |ui| {
            let drawn = widgets::foot(ui, "draw", |ui| self.draw_button(ui, &course));
            widgets::scrolled(ui, |ui| self.choices(ui, &course, open_track, outbox));
            drawn
        });
        page::show(ui, |ui| self.name_list(ui, outbox));
        drawn
    }

    fn choices(
        &mut self,
        ui: &mut Ui,
        course: &Course,
        open_track: Option<&Arc<Course>>,
        outbox: &mut Outbox,
    ) {
        ui.add_space(6.0);
        track_menu::show(ui, Some(course), open_track, outbox);
        let (least, most) = Tournament::heat_sizes(self.names.len()).into_inner();
        self.heat_size = self.heat_size.max(least as u32);
        widgets::stepper(
            ui,
            &message!("tournament-heat-size"),
            &mut self.heat_size,
            least as u32..=most as u32,
            1,
        );
        widgets::fold(ui, message!("setup-rules"), &mut self.shows_rules, |ui| {
            if course.track().is_circuit() {
                rule_switches::laps(ui, &mut self.rules);
            }
            rule_switches::all(ui, &mut self.rules);
        });
        if Button::new(message!("tournament-open")).icon(Icon::OpenFolder).row().pressed(ui) {
            outbox.post(AppCommand::Choose(FilePurpose::Open(None)));
        }
    }

    fn draw_button(&mut self, ui: &mut Ui, course: &Arc<Course>) -> Option<Tournament> {
        let draw = |seed| {
            Tournament::draw(
                self.names.clone(),
                self.heat_size as usize,
                Arc::clone(course),
                self.rules,
                seed,
            )
        };
        let mut is_ready = self.names.len() > 1;
        let mut better_course = None;
        if is_ready {
            let plan = draw(0);
            let cars = plan.largest_field();
            let places = course.usable_places().len();
            is_ready = places >= cars;
            if is_ready {
                Text::new(message!("tournament-plan", count = plan.heat_count(), number = cars))
                    .faint()
                    .show(ui);
            } else {
                better_course = offer_places(ui, course, cars, places);
            }
        }
        let button = Button::new(message!("tournament-draw")).icon(Icon::Dice).primary();
        let drawn = button
            .wide(ui.available_width())
            .enabled(is_ready)
            .pressed(ui)
            .then(|| draw(fresh_seed()));
        if let Some(course) = better_course {
            self.course = Some(Arc::new(course));
        }
        drawn
    }

    fn name_list(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        Text::new(message!("tournament-names", number = self.names.len()))
            .bold()
            .size(17.0)
            .show(ui);
        Text::new(message!("tournament-names-about")).faint().show(ui);
        // A field would make one line of a pasted list.
        let mut added = take_paste(ui);
        ui.horizontal(|ui| {
            let label = message!("tournament-add-name");
            let field = widgets::field(ui, &label, &label, &mut self.typed, 240.0);
            if widgets::is_entered(&field) {
                added = Some(std::mem::take(&mut self.typed));
                field.request_focus();
            }
            if Button::new(message!("tournament-paste")).icon(Icon::Clipboard).pressed(ui) {
                ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
            }
            let clear = Button::icon_only(Icon::Bin, message!("tournament-clear"));
            if clear.enabled(!self.names.is_empty()).pressed(ui) {
                self.names.clear();
            }
        });
        if let Some(list) = added {
            outbox
                .report(tournament::with_names(&self.names, &list).map(|names| self.names = names));
            ui.ctx().request_repaint();
        }

        ui.add_space(6.0);
        let mut removed = None;
        ui.horizontal_wrapped(|ui| {
            for (index, name) in self.names.iter().enumerate() {
                let label: String = name.chars().take(MAX_NAME_ON_BUTTON).collect();
                if Button::new(label).icon(Icon::Cross).pressed(ui) {
                    removed = Some(index);
                }
            }
        });
        if let Some(index) = removed {
            self.names.remove(index);
            // The next name has moved up under the pointer.
            double_click::ignore_second_click(ui.ctx());
            ui.ctx().request_repaint();
        }
    }
}

/// Says that the course is short of places. Returns one with more, if that is asked for.
fn offer_places(ui: &mut Ui, course: &Course, cars: usize, places: usize) -> Option<Course> {
    let shortage = message!(
        "setup-too-few-places",
        track = course.track().title(),
        cars = cars,
        places = places
    );
    widgets::note(ui, Icon::Warning, theme::CAUTION, shortage);
    if Tournament::more_places(course, cars).is_none() {
        Text::new(message!("tournament-no-room")).faint().show(ui);
        return None;
    }
    let button =
        Button::new(message!("tournament-add-places")).icon(Icon::Plus).wide(ui.available_width());
    if button.pressed(ui) { Tournament::with_places_for(course, cars) } else { None }
}

fn take_paste(ui: &Ui) -> Option<String> {
    ui.input_mut(|input| {
        let index = input.events.iter().position(|event| matches!(event, Event::Paste(_)))?;
        if let Event::Paste(text) = input.events.remove(index) { Some(text) } else { None }
    })
}
