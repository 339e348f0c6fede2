//! The ways in which a file can be read, as small pictures to choose from.
//!
//! They are made in a job of their own, so that the chosen one never waits for them.

use std::sync::Arc;

use egui::{Sense, Ui, Vec2, vec2};

use crate::base::language::message;
use crate::engine::track::Course;
use crate::files::import::{ForeignFile, ImportOptions};
use crate::render::draw;
use crate::render::scene::Placement;
use crate::ui::canvas::{self, CachedScene, SameArc};
use crate::ui::job::LiveJob;
use crate::ui::widgets::{self, Text};

const PICTURE_SIZE: Vec2 = vec2(80.0, 62.0);
const COLUMNS: usize = 3;

#[derive(Default)]
pub struct ReadingChoices {
    /// For each reading, its course if it gives one.
    courses: LiveJob<(ImportOptions, usize), Vec<Option<Arc<Course>>>>,
    pictures: Vec<CachedScene<SameArc<Course>>>,
}

impl ReadingChoices {
    /// Shows `count` readings, if there are several, and sets the choice in `options`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        file: &Arc<ForeignFile>,
        count: usize,
        options: &mut ImportOptions,
    ) {
        if count < 2 {
            return;
        }
        let file = Arc::clone(file);
        let question = (ImportOptions { choice: 0, ..*options }, count);
        self.courses.ask(ui.ctx(), question, move |(options, count), keep_going| {
            let course = |choice| {
                let import = file.import(&ImportOptions { choice, ..options }, keep_going).ok()?;
                Some(Arc::new(Course::new(import.track)))
            };
            (0..count).map(course).collect()
        });
        self.pictures.resize_with(count, CachedScene::default);

        Text::new(message!("importing-choose")).bold().show(ui);
        for first in (0..count).step_by(COLUMNS) {
            ui.horizontal(|ui| {
                for choice in first..count.min(first + COLUMNS) {
                    let label = message!("importing-choice", number = choice + 1);
                    let is_chosen = Some(choice == options.choice);
                    if widgets::tile(ui, &label, is_chosen, 4, |ui| self.picture(ui, choice))
                        .clicked()
                    {
                        options.choice = choice;
                    }
                }
            });
        }
    }

    fn picture(&mut self, ui: &mut Ui, choice: usize) {
        let (place, _) = ui.allocate_exact_size(PICTURE_SIZE, Sense::hover());
        let Some(courses) = self.courses.answer() else { return };
        let Some(Some(course)) = courses.get(choice) else { return };
        if ui.is_rect_visible(place) {
            let sheet = course.track().size.bounds().into();
            let placement = Placement::fitting(sheet, canvas::frame(place));
            let draw = || draw::track(course, sheet, canvas::style(ui.ctx()));
            self.pictures[choice].paint(ui.painter(), placement, SameArc::of(course), draw);
        }
    }
}
