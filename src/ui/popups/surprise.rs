//! The generator's popup: a track to take or leave, and the few options that shape it.

use std::sync::Arc;

use egui::{Key, Ui};

use super::preview::TrackPreview;
use crate::base::language::{Language, Message, message};
use crate::design::generator::{self, Recipe, TrackKind};
use crate::engine::track::{Course, limits};
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox, View};
use crate::ui::job::LiveJob;
use crate::ui::widgets::{self, Button};
use crate::ui::workspace::{OpenRequest, Origin};
use crate::ui::{keys, race, theme};

/// Seeds are short enough to pass on to a friend.
const SEED_COUNT: u64 = 10_000;

pub struct SurpriseDialog {
    recipe: Recipe,
    course: LiveJob<(Recipe, Language), Result<Arc<Course>, Message>>,
    preview: TrackPreview,
}

impl SurpriseDialog {
    pub fn new(kind: TrackKind) -> Self {
        Self {
            recipe: Recipe::standard(kind, any_seed()),
            course: LiveJob::default(),
            preview: TrackPreview::default(),
        }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, outbox: &mut Outbox) -> bool {
        widgets::dialog(ui, message!("home-surprise"), super::room(ui).x, |ui| {
            ui.horizontal_top(|ui| {
                let course = self.course.answer().and_then(|course| course.as_ref().ok());
                self.preview.show(ui, course, self.course.progress());
                widgets::column(ui, |ui| self.options(ui));
            });
            let question = (self.recipe, widgets::language(ui.ctx()));
            self.course.ask(ui.ctx(), question, |(recipe, language), keep_going| {
                // The first attempt nearly always succeeds, so their count is no measure.
                let track = recipe.track_with_progress(language, &|_| keep_going(0))?;
                Ok(Arc::new(Course::new(track)))
            });
            widgets::answers(ui, |ui| self.buttons(ui, outbox))
        })
    }

    fn options(&mut self, ui: &mut Ui) {
        let recipe = &mut self.recipe;
        let another = Button::new(message!("generator-another")).icon(Icon::Dice);
        if another.wide(ui.available_width()).shortcut(keys::plain(Key::N)).pressed(ui) {
            recipe.seed = any_seed();
        }
        if widgets::one_of(ui, &mut recipe.kind, TrackKind::ALL.map(|kind| (kind, kind.name()))) {
            recipe.width = Recipe::standard(recipe.kind, 0).width;
        }

        let twists = 0..=generator::MAX_TWISTS;
        widgets::stepper(ui, &message!("generator-twistiness"), &mut recipe.twistiness, twists, 1);
        widgets::stepper(ui, &message!("design-width"), &mut recipe.width, generator::WIDTHS, 1);
        let slicks = 0..=generator::MAX_SLICKS;
        widgets::stepper(ui, &message!("option-slicks"), &mut recipe.slicks, slicks, 1);
        widgets::switch(ui, &message!("option-tokens"), &mut recipe.tokens);

        let sides = 16..=limits::SHEET_SIDE;
        let size = &mut recipe.size;
        widgets::stepper(ui, &message!("design-sheet-width"), &mut size.width, sides.clone(), 4);
        widgets::stepper(ui, &message!("design-sheet-height"), &mut size.height, sides, 4);

        let mut seed = recipe.seed as u32;
        widgets::stepper(ui, &message!("generator-seed"), &mut seed, 0..=limits::COUNT, 1);
        recipe.seed = seed.into();
        if let Some(Err(cause)) = self.course.answer() {
            widgets::note(ui, Icon::Alert, theme::DANGER, cause.clone());
        }
    }

    /// Returns whether it stays open.
    fn buttons(&self, ui: &mut Ui, outbox: &mut Outbox) -> bool {
        let course = self.course.fresh_answer().and_then(|course| course.as_ref().ok());
        let race = Button::new(message!("design-race")).icon(Icon::ChequeredFlag);
        let mut stays_open = true;
        for (button, view) in [
            (race.primary().shortcut(keys::plain(Key::Enter)), View::Race),
            (Button::new(message!("view-design")).icon(Icon::Pencil), View::Design),
            (Button::new(message!("view-print")).icon(Icon::Printer), View::Print),
        ] {
            if button.enabled(course.is_some()).pressed(ui)
                && let Some(course) = course
            {
                let request =
                    OpenRequest::of_track(course.track().clone(), Origin::Generated, view);
                outbox.post(AppCommand::Open(Box::new(request)));
                stays_open = false;
            }
        }
        if Button::new(message!("cancel")).shortcut(keys::plain(Key::Escape)).pressed(ui) {
            stays_open = false;
        }
        stays_open
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.course.is_pending()
    }
}

fn any_seed() -> u64 {
    // The seed counts nanoseconds, and on some clocks its last three digits are always zero.
    race::fresh_seed() / 1000 % SEED_COUNT
}
