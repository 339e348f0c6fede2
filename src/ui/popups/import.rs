//! What a file of another program comes to, before it is opened.

use std::sync::Arc;
use std::time::Duration;

use egui::{
    Align, Color32, Key, Layout, Rect, Role, Sense, TextureHandle, Ui, UiBuilder, pos2, vec2,
};

use crate::base::language::{Message, message};
use crate::engine::track::{Course, SheetSize, limits};
use crate::files::formats::WithWarnings;
use crate::files::import::{ForeignFile, ImportOptions};
use crate::render::draw::Icon;
use crate::ui::canvas::{self, CachedScene, SameArc};
use crate::ui::command::{Destination, Outbox};
use crate::ui::files::reading;
use crate::ui::job::LiveJob;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

pub struct Import {
    source: Arc<ForeignFile>,
    options: ImportOptions,
    course: LiveJob<ImportOptions, Result<WithWarnings<Arc<Course>>, Message>>,
    picture: CachedScene<SameArc<Course>>,
    texture: Option<TextureHandle>,
}

impl Import {
    pub fn new(source: ForeignFile) -> Self {
        Self {
            source: Arc::new(source),
            options: ImportOptions::default(),
            course: LiveJob::default(),
            picture: CachedScene::default(),
            texture: None,
        }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui, outbox: &mut Outbox) -> bool {
        let room = super::room(ui);
        widgets::dialog(ui, message!("importing-title", name = self.source.name()), room.x, |ui| {
            ui.horizontal_top(|ui| {
                let course =
                    self.course.answer().and_then(|read| Some(&read.as_ref().ok()?.content));
                let place = super::preview(ui, course, &mut self.picture);
                if let Some(percent) = self.course.progress() {
                    progress(ui, place, percent as u32);
                }
                widgets::column(ui, |ui| {
                    ui.set_max_height(room.y);
                    widgets::scrolled(ui, |ui| self.options(ui, room.y));
                });
            });
            let source = Arc::clone(&self.source);
            self.course.ask(ui.ctx(), self.options, move |options, keep_going| {
                Ok(source.track(&options, keep_going)?.map(|track| Arc::new(Course::new(track))))
            });
            widgets::answers(ui, |ui| self.exits(ui, outbox))
        })
    }

    fn options(&mut self, ui: &mut Ui, height: f32) {
        self.original(ui, height * 0.36);
        let made =
            self.course.answer().and_then(|read| read.as_ref().ok()).map(|read| &read.content);
        if self.source.takes_options() {
            let options = &mut self.options;
            widgets::switch(ui, &message!("importing-reverse"), &mut options.reversed);
            if widgets::switch(ui, &message!("importing-own-width"), &mut options.width.is_some()) {
                options.width = options.width.xor(Some(5));
            }
            if let Some(width) = &mut options.width {
                widgets::stepper(ui, &message!("design-width"), width, 2..=30, 1);
            }
            if widgets::switch(ui, &message!("importing-own-sheet"), &mut options.sheet.is_some()) {
                options.sheet = options
                    .sheet
                    .xor(Some(made.map(|course| course.track().size).unwrap_or_default()));
            }
            if let Some(sheet) = &mut options.sheet {
                widgets::stepper(
                    ui,
                    &message!("design-sheet-width"),
                    &mut sheet.width,
                    12..=limits::SHEET_SIDE,
                    4,
                );
                widgets::stepper(
                    ui,
                    &message!("design-sheet-height"),
                    &mut sheet.height,
                    12..=limits::SHEET_SIDE,
                    4,
                );
            }
        }
        match self.course.answer() {
            Some(Ok(read)) => {
                let SheetSize { width, height } = read.content.track().size;
                let facts = message!("importing-size", width = width, height = height);
                widgets::note(ui, Icon::Fit, theme::FAINT_INK, facts);
                for remark in &read.warnings {
                    let mut sentence = widgets::language(ui.ctx()).say(remark) + ".";
                    sentence.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
                    widgets::note(ui, Icon::Bulb, theme::FAINT_INK, sentence.into());
                }
            }
            Some(Err(cause)) => widgets::note(
                ui,
                Icon::Alert,
                theme::DANGER,
                message!("importing-failed", cause = cause.clone()),
            ),
            None => {}
        }
    }

    /// A picture itself, on which a click says which part is road.
    fn original(&mut self, ui: &mut Ui, height: f32) {
        let Some(picture) = self.source.picture() else { return };
        let texture = self.texture.get_or_insert_with(|| canvas::texture(ui.ctx(), picture));
        let size = texture.resolution_vec2()
            * (vec2(ui.available_width(), height) / texture.resolution_vec2()).min_elem();
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        widgets::describe(&response, Role::Image, &message!("importing-picture"), None);
        ui.painter().image(
            texture.id(),
            rect,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        if let Some(at) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            self.options.road_at = Some(((at - rect.min) / size).into());
        }
        if let Some(share) = self.options.road_at {
            ui.painter().circle(
                rect.lerp_inside(egui::Vec2::from(share)),
                5.0,
                theme::ACCENT.of(ui),
                (2.0, Color32::WHITE),
            );
        }
        Text::new(message!("importing-click")).faint().show(ui);
    }

    fn exits(&self, ui: &mut Ui, outbox: &mut Outbox) -> bool {
        let ready = self
            .course
            .answer()
            .filter(|_| !self.course.is_pending())
            .and_then(|read| read.as_ref().ok());
        let accept =
            Button::new(message!("importing-accept")).primary().shortcut(keys::plain(Key::Enter));
        let mut command = ready
            .zip(accept.enabled(ready.is_some()).pressed(ui).then_some(()))
            .map(|(read, ())| reading::arrive(read.content.track().clone().into()));
        if let Some(picture) = self.source.picture()
            && Button::new(message!("importing-trace")).icon(Icon::Pencil).pressed(ui)
        {
            command = Some(Destination::Trace(picture.clone()).into());
        }
        let stays = !Button::new(message!("cancel")).shortcut(keys::plain(Key::Escape)).pressed(ui)
            && command.is_none();
        outbox.commands.extend(command);
        stays
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.course.is_pending()
    }
}

/// Veils a preview that is out of date.
fn progress(ui: &mut Ui, preview: Rect, percent: u32) {
    ui.painter().rect_filled(preview, 6.0, theme::DESK.of(ui).gamma_multiply(0.85));
    let middle =
        UiBuilder::new().max_rect(Rect::from_center_size(preview.center(), vec2(220.0, 60.0)));
    let mut ui = ui.new_child(middle.layout(Layout::top_down(Align::Center)));
    Text::new(message!("importing-progress", percent = percent)).bold().show(&mut ui);
    ui.add(
        egui::ProgressBar::new(percent as f32 / 100.0)
            .desired_height(8.0)
            .fill(theme::ACCENT.of(&ui)),
    );
    ui.ctx().request_repaint_after(Duration::from_millis(100));
}
