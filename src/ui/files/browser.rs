//! Our own file browser.

use std::path::{Path, PathBuf};

use egui::{Key, Ui};

use super::{Output, Reply};
use crate::base::language::{Message, message};
use crate::files::storage::{self, FileKind, FolderEntry};
use crate::render::draw::Icon;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

pub struct Browser {
    folder: PathBuf,
    entries: Result<Vec<FolderEntry>, Message>,
    /// A name within the folder, or a whole path.
    typed: String,
    /// What is being saved, if anything.
    saving: Option<FileKind>,
    wants_focus: bool,
}

impl Browser {
    pub fn new(folder: &Path, output: Option<&Output>) -> Self {
        let mut browser = Self {
            folder: PathBuf::new(),
            entries: Ok(Vec::new()),
            typed: output.map_or(String::new(), |output| output.name.clone()),
            saving: output.map(|output| output.kind),
            wants_focus: true,
        };
        browser.enter(folder);
        browser
    }

    pub fn show(&mut self, ui: &Ui, title: Message) -> Option<Reply> {
        widgets::dialog(ui, title, 560.0, |ui| {
            self.location(ui);
            let picked = theme::card(ui).inner_margin(4).show(ui, |ui| self.listing(ui)).inner;
            let entered = self.name_field(ui);
            let row = widgets::answers(ui, |ui| {
                let label = if self.saving.is_some() {
                    message!("files-save")
                } else {
                    message!("files-open-button")
                };
                let accept = Button::new(label)
                    .primary()
                    .enabled(!self.typed.trim().is_empty())
                    .shortcut(keys::plain(Key::Enter));
                (
                    accept.pressed(ui),
                    Button::new(message!("cancel")).shortcut(keys::plain(Key::Escape)).pressed(ui),
                )
            });
            match row {
                (_, true) => Some(Reply::Cancelled),
                (accepted, _) if accepted || entered => self.accept(),
                _ => picked.map(Reply::File),
            }
        })
    }

    fn enter(&mut self, folder: &Path) {
        self.folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        // Tracks come under many endings, so only what is surely none is left out.
        let shows = |entry: &FolderEntry| match (FileKind::of(&entry.path), self.saving) {
            _ if entry.is_folder => true,
            (kind, Some(saving)) => kind == Some(saving),
            (kind, None) => kind != Some(FileKind::Pdf),
        };
        self.entries = storage::list_folder(&self.folder)
            .map(|entries| entries.into_iter().filter(shows).collect());
    }

    fn accept(&mut self) -> Option<Reply> {
        let path = self.folder.join(self.typed.trim());
        if !path.is_dir() {
            return Some(Reply::File(if self.saving.is_some() {
                path
            } else {
                storage::with_omitted_ending(path)
            }));
        }
        self.enter(&path);
        self.typed.clear();
        self.wants_focus = true;
        None
    }

    fn location(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            if Button::icon_only(Icon::Home, message!("files-usual-folder")).pressed(ui) {
                self.enter(&storage::default_folder());
            }
            let parent = self.folder.parent().map(Path::to_owned);
            if Button::icon_only(Icon::Up, message!("files-parent"))
                .enabled(parent.is_some())
                .pressed(ui)
            {
                self.enter(&parent.unwrap_or_default());
            }
            Text::new(self.folder.as_path()).colour(theme::FAINT_INK).lines(1).show(ui);
        });
    }

    /// Returns a file that was clicked when it was chosen already.
    fn listing(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let height = (ui.ctx().content_rect().height() - 330.0).clamp(120.0, 340.0);
        ui.set_min_size(egui::vec2(ui.available_width(), height));
        ui.spacing_mut().item_spacing.y = 0.0;
        let entries = match &self.entries {
            Ok(entries) if !entries.is_empty() => entries,
            other => {
                let remark = other.clone().err().unwrap_or(message!("files-empty"));
                egui::Frame::new()
                    .inner_margin(10)
                    .show(ui, |ui| Text::new(remark).faint().show(ui));
                return None;
            }
        };
        let scroll = egui::ScrollArea::vertical()
            .id_salt(&self.folder)
            .max_height(height)
            .auto_shrink(false);
        let clicked = scroll.show_rows(ui, theme::CONTROL_HEIGHT, entries.len(), |ui, rows| {
            let is_pressed = |entry: &&FolderEntry| {
                let icon = if entry.is_folder { Icon::Folder } else { Icon::File };
                Button::new(entry.name.as_str())
                    .icon(icon)
                    .row()
                    .chosen(entry.name == self.typed)
                    .pressed(ui)
            };
            entries[rows].iter().filter(is_pressed).last().cloned()
        });
        match clicked.inner? {
            entry if entry.is_folder => self.enter(&entry.path),
            entry if entry.name == self.typed => return Some(entry.path),
            entry => self.typed = entry.name,
        }
        None
    }

    /// Returns whether Enter was pressed in it.
    fn name_field(&mut self, ui: &mut Ui) -> bool {
        let label = message!("files-name");
        let field = widgets::field(ui, &label, &label, &mut self.typed, ui.available_width());
        if self.wants_focus && ui.is_visible() {
            self.wants_focus = false;
            field.request_focus();
            // Typing replaces the name that is offered, and leaves its ending.
            let ending = self.saving.map_or("", FileKind::ending);
            let stem = self.typed.strip_suffix(ending).unwrap_or(&self.typed).chars().count();
            widgets::select(&field, 0, stem);
        }
        field.lost_focus() && keys::pressed(ui, keys::plain(Key::Enter))
    }
}
