//! The generator: a track to take or leave, and the few options that shape it.

use std::sync::Arc;

use egui::{Key, Ui};

use crate::base::language::{Language, Message, message};
use crate::design::generator::{self, Recipe, TrackKind};
use crate::engine::track::{Course, limits};
use crate::render::draw::Icon;
use crate::ui::canvas::{CachedScene, SameArc};
use crate::ui::command::{Destination, Outbox, View};
use crate::ui::job::LiveJob;
use crate::ui::widgets::{self, Button};
use crate::ui::{keys, race, theme};

/// Short enough to pass on to a friend.
const SEEDS: u32 = 10_000;

pub struct Surprise {
    recipe: Recipe,
    course: LiveJob<(Recipe, Language), Result<Arc<Course>, Message>>,
    picture: CachedScene<SameArc<Course>>,
}

impl Surprise {
    pub fn new(kind: TrackKind) -> Self {
        Self {
            recipe: Recipe::standard(kind, any_seed()),
            course: LiveJob::default(),
            picture: CachedScene::default(),
        }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, outbox: &mut Outbox) -> bool {
        let room = super::room(ui);
        widgets::dialog(ui, message!("home-surprise"), room.x, |ui| {
            ui.horizontal_top(|ui| {
                let course = self.course.answer().and_then(|course| course.as_ref().ok());
                super::preview(ui, course, &mut self.picture);
                widgets::column(ui, |ui| self.options(ui));
            });
            let question = (self.recipe, widgets::language(ui.ctx()));
            self.course.ask(ui.ctx(), question, |(recipe, language), _| {
                Ok(Arc::new(Course::new(recipe.track(language)?)))
            });
            widgets::answers(ui, |ui| self.exits(ui, outbox))
        })
    }

    fn options(&mut self, ui: &mut Ui) {
        let recipe = &mut self.recipe;
        if Button::new(message!("generator-another"))
            .icon(Icon::Dice)
            .wide(ui.available_width())
            .shortcut(keys::plain(Key::N))
            .pressed(ui)
        {
            recipe.seed = any_seed();
        }
        if widgets::one_of(ui, &mut recipe.kind, TrackKind::ALL.map(|kind| (kind, kind.name()))) {
            recipe.width = Recipe::standard(recipe.kind, 0).width;
        }
        widgets::stepper(
            ui,
            &message!("generator-twistiness"),
            &mut recipe.twistiness,
            0..=generator::MAX_TWISTS,
            1,
        );
        widgets::stepper(ui, &message!("design-width"), &mut recipe.width, generator::WIDTHS, 1);
        widgets::stepper(
            ui,
            &message!("option-slicks"),
            &mut recipe.slicks,
            0..=generator::MAX_SLICKS,
            1,
        );
        widgets::switch(ui, &message!("option-tokens"), &mut recipe.tokens);
        widgets::stepper(
            ui,
            &message!("design-sheet-width"),
            &mut recipe.size.width,
            16..=limits::SHEET_SIDE,
            4,
        );
        widgets::stepper(
            ui,
            &message!("design-sheet-height"),
            &mut recipe.size.height,
            16..=limits::SHEET_SIDE,
            4,
        );
        let mut seed = recipe.seed as u32;
        widgets::stepper(ui, &message!("generator-seed"), &mut seed, 0..=limits::COUNT, 1);
        recipe.seed = seed.into();
        if let Some(Err(cause)) = self.course.answer() {
            widgets::note(ui, Icon::Alert, theme::DANGER, cause.clone());
        }
    }

    fn exits(&self, ui: &mut Ui, outbox: &mut Outbox) -> bool {
        let answer = self.course.answer().filter(|_| !self.course.is_pending());
        let (course, mut stays) = (answer.and_then(|course| course.as_ref().ok()), true);
        for (button, view) in [
            (
                Button::new(message!("design-race"))
                    .icon(Icon::ChequeredFlag)
                    .primary()
                    .shortcut(keys::plain(Key::Enter)),
                View::Race,
            ),
            (Button::new(message!("view-design")).icon(Icon::Pencil), View::Design),
            (Button::new(message!("view-print")).icon(Icon::Printer), View::Print),
        ] {
            if let (true, Some(course)) = (button.enabled(course.is_some()).pressed(ui), course) {
                outbox.post(Destination::track(course.track().clone(), view));
                stays = false;
            }
        }
        !Button::new(message!("cancel")).shortcut(keys::plain(Key::Escape)).pressed(ui) && stays
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.course.is_pending()
    }
}

fn any_seed() -> u64 {
    // Some clocks count in whole microseconds.
    race::fresh_seed() / 1000 % u64::from(SEEDS)
}
