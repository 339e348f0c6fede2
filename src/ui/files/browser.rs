//! Our own file browser, for a desktop that has no file dialog.
//!
//! It shows one folder, and a field for a name or a whole path. It can make a folder, and pick one.

use std::path::{Path, PathBuf};

use egui::{Key, Ui};

use super::{DialogReply, OutputFile, Wanted};
use crate::base::language::{Message, message};
use crate::files::import::Bitmap;
use crate::files::storage::{self, FileKind, FolderEntry};
use crate::render::draw::Icon;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{double_click, keys, theme};

pub struct Browser {
    folder: PathBuf,
    entries: Result<Vec<FolderEntry>, Message>,
    /// A name within the folder, or a whole path.
    typed: String,
    /// What is being saved, if anything.
    saving: Option<FileKind>,
    wanted: Wanted,
    new_folder: Option<NewFolder>,
    wants_focus: bool,
}

/// A folder that is being named.
#[derive(Default)]
struct NewFolder {
    name: String,
    failure: Option<Message>,
}

impl Browser {
    pub(super) fn new(folder: &Path, output: Option<&OutputFile>, wanted: Wanted) -> Self {
        let mut browser = Self {
            folder: PathBuf::new(),
            entries: Ok(Vec::new()),
            typed: output.map_or(String::new(), |output| output.name.clone()),
            saving: output.map(|output| output.kind),
            wanted,
            new_folder: None,
            wants_focus: true,
        };
        browser.enter(folder);
        browser
    }

    pub fn show(&mut self, ui: &Ui, title: Message) -> Option<DialogReply> {
        widgets::dialog(ui, title, 560.0, |ui| {
            self.location(ui);
            let picked = theme::card(ui).inner_margin(4).show(ui, |ui| self.listing(ui)).inner;
            if self.new_folder.is_some() {
                self.name_folder(ui);
                return None;
            }
            let entered = self.name_field(ui);
            let mut accepts = entered;
            let mut cancels = false;
            widgets::answers(ui, |ui| {
                accepts |= self.accept_button().pressed(ui);
                let cancel = Button::new(message!("cancel"));
                cancels = cancel.shortcut(keys::plain(Key::Escape)).pressed(ui);
            });
            if cancels {
                Some(DialogReply::Cancelled)
            } else if accepts {
                self.accept()
            } else {
                picked.map(DialogReply::File)
            }
        })
    }

    fn accept_button(&self) -> Button {
        let label = match self.saving {
            Some(_) => message!("files-save"),
            None if self.wanted == Wanted::Folder => message!("files-use-folder"),
            None => message!("files-open-button"),
        };
        let has_name = !self.typed.trim().is_empty() || self.wanted == Wanted::Folder;
        Button::new(label).primary().enabled(has_name).shortcut(keys::plain(Key::Enter))
    }

    fn enter(&mut self, folder: &Path) {
        self.folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        self.entries = storage::list_folder(&self.folder);
        let saving = self.saving;
        if let Ok(entries) = &mut self.entries {
            entries.retain(|entry| is_listed(entry, saving));
            entries.retain(|entry| match self.wanted {
                Wanted::File => true,
                Wanted::Picture => entry.is_folder || is_picture(&entry.path),
                Wanted::Folder => entry.is_folder,
            });
        }
    }

    /// The name of a folder leads into it, and that of a file ends the dialog.
    fn accept(&mut self) -> Option<DialogReply> {
        let path = self.folder.join(self.typed.trim());
        if self.wanted == Wanted::Folder {
            Some(DialogReply::File(path.canonicalize().unwrap_or(path)))
        } else if path.is_dir() {
            self.enter(&path);
            self.typed.clear();
            self.wants_focus = true;
            None
        } else if self.saving.is_some() {
            Some(DialogReply::File(path))
        } else {
            Some(DialogReply::File(storage::with_omitted_ending(path)))
        }
    }

    fn location(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            if Button::icon_only(Icon::Home, message!("files-usual-folder")).pressed(ui) {
                self.enter(&storage::default_folder());
            }
            let parent = self.folder.parent().map(Path::to_owned);
            let up = Button::icon_only(Icon::Up, message!("files-parent"));
            if up.enabled(parent.is_some()).pressed(ui) {
                self.enter(&parent.unwrap_or_default());
            }
            widgets::from_end(ui, |ui| {
                let new = Button::new(message!("files-new-folder")).icon(Icon::Plus).quiet();
                let can_make_one = self.saving.is_some() || self.wanted == Wanted::Folder;
                if can_make_one && new.shortcut(keys::command_shift(Key::N)).pressed(ui) {
                    self.new_folder = Some(NewFolder::default());
                    self.wants_focus = true;
                }
                let path = Text::new(self.folder.as_path()).colour(theme::FAINT_INK).lines(1);
                widgets::from_start(ui, |ui| path.show(ui));
            });
        });
    }

    /// In place of the file's name and its buttons.
    fn name_folder(&mut self, ui: &mut Ui) {
        let Some(new) = &mut self.new_folder else { return };
        let label = message!("files-folder-name");
        let field = widgets::field(ui, &label, &label, &mut new.name, ui.available_width());
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if let Some(failure) = &new.failure {
            widgets::note(ui, Icon::Alert, theme::DANGER, failure.clone());
        }
        let has_name = !new.name.trim().is_empty();
        let mut makes = field.lost_focus() && keys::pressed(ui, keys::plain(Key::Enter));
        let mut is_done = widgets::answers(ui, |ui| {
            makes |=
                Button::new(message!("files-make-folder")).primary().enabled(has_name).pressed(ui);
            Button::new(message!("cancel")).shortcut(keys::plain(Key::Escape)).pressed(ui)
        });
        if makes && has_name {
            match storage::make_folder(&self.folder, new.name.trim()) {
                Ok(folder) => {
                    self.enter(&folder);
                    is_done = true;
                }
                Err(cause) => new.failure = Some(cause),
            }
        }
        if is_done {
            self.new_folder = None;
            self.wants_focus = true;
            double_click::ignore_second_click(ui.ctx());
        }
    }

    /// Returns a file that was clicked when it was chosen already.
    fn listing(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let height = (ui.ctx().content_rect().height() - 330.0).clamp(120.0, 340.0);
        ui.set_min_size(egui::vec2(ui.available_width(), height));
        ui.spacing_mut().item_spacing.y = 0.0;
        let entries = match &self.entries {
            Ok(entries) if entries.is_empty() => return remark(ui, message!("files-empty")),
            Ok(entries) => entries,
            Err(cause) => return remark(ui, cause.clone()),
        };
        let mut clicked = None;
        let scroll = egui::ScrollArea::vertical().id_salt(&self.folder).max_height(height);
        scroll.auto_shrink(false).show_rows(
            ui,
            theme::CONTROL_HEIGHT,
            entries.len(),
            |ui, rows| {
                for entry in &entries[rows] {
                    let icon = if entry.is_folder { Icon::Folder } else { Icon::File };
                    let button = Button::new(entry.name.as_str()).icon(icon).row();
                    if button.chosen(entry.name == self.typed).pressed(ui) {
                        clicked = Some(entry.clone());
                    }
                }
            },
        );

        let entry = clicked?;
        if entry.is_folder {
            self.enter(&entry.path);
            // A double click on a folder must not go on into what has taken its place.
            double_click::ignore_second_click(ui.ctx());
        } else if entry.name == self.typed {
            return Some(entry.path);
        } else {
            self.typed = entry.name;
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

/// Tracks come under many endings, so in opening every file is listed.
fn is_listed(entry: &FolderEntry, saving: Option<FileKind>) -> bool {
    entry.is_folder || saving.is_none_or(|kind| kind.names(&entry.path))
}

fn is_picture(file: &Path) -> bool {
    let ending = file.extension().unwrap_or_default();
    Bitmap::ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

/// In place of a listing, so nothing can be picked.
fn remark(ui: &mut Ui, words: Message) -> Option<PathBuf> {
    egui::Frame::new().inner_margin(10).show(ui, |ui| Text::new(words).faint().show(ui));
    None
}
