//! The importer's popup: what a file of another program comes to, before it is opened.
//!
//! The track is made anew in the background whenever an option changes.

use std::sync::Arc;

use egui::{Color32, Key, Rect, Role, Sense, TextureHandle, Ui, pos2, vec2};

use super::choices::ReadingChoices;
use super::preview::TrackPreview;
use crate::base::geometry::SQUARE;
use crate::base::language::{Message, message};
use crate::engine::track::{Course, SheetSize, Tracing, Track, Width, limits};
use crate::files::import::{Bitmap, ForeignFile, Import, ImportOptions};
use crate::render::draw::Icon;
use crate::ui::canvas;
use crate::ui::command::{AppCommand, Outbox, View};
use crate::ui::job::LiveJob;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::workspace::{OpenRequest, Origin};
use crate::ui::{keys, theme};

struct ImportedCourse {
    import: Import,
    course: Arc<Course>,
}

pub struct ImportDialog {
    file: Arc<ForeignFile>,
    options: ImportOptions,
    imported: LiveJob<ImportOptions, Result<ImportedCourse, Message>>,
    preview: TrackPreview,
    choices: ReadingChoices,
    /// As the last import that succeeded has told. It stays if a reading is chosen that fails.
    choice_count: usize,
    /// Of the file itself, if it is a picture.
    texture: Option<TextureHandle>,
}

impl ImportDialog {
    pub fn new(file: ForeignFile) -> Self {
        Self {
            file: Arc::new(file),
            options: ImportOptions::default(),
            imported: LiveJob::default(),
            preview: TrackPreview::default(),
            choices: ReadingChoices::default(),
            choice_count: 1,
            texture: None,
        }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, outbox: &mut Outbox) -> bool {
        let room = super::room(ui);
        let title = message!("importing-title", name = Message::name(self.file.name()));
        widgets::dialog(ui, title, room.x, |ui| {
            ui.horizontal_top(|ui| {
                let course = self.latest_course().cloned();
                self.preview.show(ui, course.as_ref(), self.imported.progress());
                widgets::column(ui, |ui| {
                    ui.set_max_height(room.y);
                    widgets::scrolled(ui, |ui| {
                        self.doubt_and_choices(ui);
                        self.original_picture(ui, room.y * 0.36);
                        self.options(ui);
                        self.remarks(ui);
                    });
                });
            });
            let file = Arc::clone(&self.file);
            self.imported.ask(ui.ctx(), self.options, move |options, keep_going| {
                let import = file.import(&options, keep_going)?;
                let course = Arc::new(Course::new(import.track.clone()));
                Ok(ImportedCourse { import, course })
            });
            widgets::answers(ui, |ui| self.buttons(ui, outbox))
        })
    }

    fn latest_course(&self) -> Option<&Arc<Course>> {
        let imported = self.imported.answer()?.as_ref().ok()?;
        Some(&imported.course)
    }

    /// They come first, as nothing else matters while the road is the wrong one.
    fn doubt_and_choices(&mut self, ui: &mut Ui) {
        if let Some(Ok(imported)) = self.imported.answer() {
            self.choice_count = imported.import.choices;
            if let Some(doubt) = &imported.import.doubt {
                widgets::note(ui, Icon::Warning, theme::CAUTION, as_sentence(ui, doubt));
            }
        }
        self.choices.show(ui, &self.file, self.choice_count, &mut self.options);
    }

    fn options(&mut self, ui: &mut Ui) {
        if !self.file.takes_options() {
            return;
        }
        let size_so_far = self.latest_course().map(|course| course.track().size);
        let options = &mut self.options;
        widgets::switch(ui, &message!("importing-reverse"), &mut options.reversed);

        let mut has_own_width = options.width.is_some();
        if widgets::switch(ui, &message!("importing-own-width"), &mut has_own_width) {
            options.width = has_own_width.then_some((Width::DEFAULT / SQUARE) as u32);
        }
        if let Some(width) = &mut options.width {
            widgets::stepper(ui, &message!("design-width"), width, 2..=30, 1);
        }

        let mut has_own_sheet = options.sheet.is_some();
        if widgets::switch(ui, &message!("importing-own-sheet"), &mut has_own_sheet) {
            options.sheet = has_own_sheet.then_some(size_so_far.unwrap_or_default());
        }
        if let Some(sheet) = &mut options.sheet {
            let sides = 12..=limits::SHEET_SIDE;
            widgets::stepper(
                ui,
                &message!("design-sheet-width"),
                &mut sheet.width,
                sides.clone(),
                4,
            );
            widgets::stepper(ui, &message!("design-sheet-height"), &mut sheet.height, sides, 4);
        }
    }

    /// What the importer has to say of its result, or why there is none.
    fn remarks(&self, ui: &mut Ui) {
        match self.imported.answer() {
            Some(Ok(imported)) => {
                let SheetSize { width, height } = imported.course.track().size;
                let size = message!("importing-size", width = width, height = height);
                widgets::note(ui, Icon::Fit, theme::FAINT_INK, size);
                for warning in &imported.import.notes {
                    widgets::note(ui, Icon::Bulb, theme::FAINT_INK, as_sentence(ui, warning));
                }
            }
            Some(Err(cause)) => {
                let failure = message!("importing-failed", cause = cause.clone());
                widgets::note(ui, Icon::Alert, theme::DANGER, failure);
            }
            None => {}
        }
    }

    /// A picture itself, on which a click says which part is road.
    fn original_picture(&mut self, ui: &mut Ui, height: f32) {
        let Some(picture) = self.file.picture() else { return };
        let texture = self.texture.get_or_insert_with(|| canvas::texture(ui.ctx(), picture));
        let pixels = texture.resolution_vec2();
        let scale = (vec2(ui.available_width(), height) / pixels).min_elem();
        let (place, response) = ui.allocate_exact_size(pixels * scale, Sense::CLICK);
        widgets::describe(&response, Role::Image, &message!("importing-picture"), None);
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(texture.id(), place, whole, Color32::WHITE);

        if response.clicked()
            && let Some(pointer) = response.interact_pointer_pos()
        {
            self.options.road_at = Some(((pointer - place.min) / place.size()).into());
            self.options.choice = 0;
        }
        if let Some(road_at) = self.options.road_at {
            let centre = place.lerp_inside(egui::Vec2::from(road_at));
            ui.painter().circle(centre, 5.0, theme::ACCENT.of(ui), (2.0, Color32::WHITE));
        }
        Text::new(message!("importing-click")).faint().show(ui);
    }

    /// Returns whether it stays open.
    fn buttons(&self, ui: &mut Ui, outbox: &mut Outbox) -> bool {
        let mut stays_open = true;
        let imported = self.imported.fresh_answer().and_then(|answer| answer.as_ref().ok());
        let accept =
            Button::new(message!("importing-accept")).primary().enabled(imported.is_some());
        if accept.shortcut(keys::plain(Key::Enter)).pressed(ui)
            && let Some(imported) = imported
        {
            outbox.post(open(imported.course.track().clone(), None));
            stays_open = false;
        }
        if let Some(picture) = self.file.picture()
            && Button::new(message!("importing-trace")).icon(Icon::Pencil).pressed(ui)
        {
            outbox.post(trace(picture).unwrap_or_else(AppCommand::Fail));
            stays_open = false;
        }
        if Button::new(message!("cancel")).shortcut(keys::plain(Key::Escape)).pressed(ui) {
            stays_open = false;
        }
        stays_open
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.imported.is_pending()
    }
}

fn open(track: Track, view: Option<View>) -> AppCommand {
    AppCommand::Open(Box::new(OpenRequest::of_track(track, Origin::Imported, view)))
}

/// Opens a blank sheet over the picture, and lying the same way.
fn trace(picture: &Bitmap) -> Result<AppCommand, Message> {
    let [upright, sideways] = SheetSize::PAGES;
    let size = if picture.width > picture.height { sideways } else { upright };
    let tracing = Some(Tracing::new(picture.to_jpeg()?));
    Ok(open(Track { size, tracing, ..Track::default() }, Some(View::Design)))
}

/// A warning is worded to follow a file's name. Here it stands alone.
fn as_sentence(ui: &Ui, warning: &Message) -> Message {
    let mut sentence = widgets::language(ui.ctx()).say(warning) + ".";
    if let Some(first_letter) = sentence.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
    sentence.into()
}
