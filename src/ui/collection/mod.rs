//! My tracks: the track files of one folder as cards, to search, sort, open and tidy.
//!
//! The same screen serves whoever needs a track, such as a championship or a booklet: a click then
//! hands the file over, and does not open it. The folder is read anew at each visit, and whenever the
//! window is returned to, since other programs may change it.

mod catalogue;
mod changes;
mod gallery;
mod selection;

use std::path::{Path, PathBuf};

use egui::{Context, Event, Key, Ui};

use self::catalogue::{Catalogue, Entry, Rated};
use self::changes::Changes;
use self::gallery::{Gallery, Wish};
use self::selection::Order;
use super::classroom::ClassroomCommand;
use super::command::{AppCommand, FilePurpose, Outbox, View};
use super::widgets::{self, Button, Text};
use super::workspace::Workspace;
use super::{keys, preferences, theme};
use crate::base::language::{Message, message};
use crate::play::progress::Profile;
use crate::render::draw::Icon;

pub struct Collection {
    catalogue: Catalogue,
    gallery: Gallery,
    changes: Changes,
    search: String,
    order: Order,
    /// The indices of the entries that are shown.
    shown: Vec<usize>,
    /// What a track is wanted for, if it is not to be opened.
    wanted_for: Option<FilePurpose>,
}

impl Collection {
    /// Deleted tracks are kept in the folder `bin`.
    pub fn new(bin: PathBuf) -> Self {
        Self {
            catalogue: Catalogue::default(),
            gallery: Gallery::default(),
            changes: Changes::new(bin),
            search: String::new(),
            order: Order::default(),
            shown: Vec::new(),
            wanted_for: None,
        }
    }

    pub fn visit(&mut self, context: &Context, folder: &Path, wanted_for: Option<FilePurpose>) {
        self.wanted_for = wanted_for;
        self.search.clear();
        self.look_in(context, folder);
    }

    pub fn look_in(&mut self, context: &Context, folder: &Path) {
        self.catalogue.look_in(context, folder);
        self.select();
    }

    fn select(&mut self) {
        self.shown = selection::shown(self.catalogue.entries(), &self.search, self.order);
    }

    /// `open` is the track that is open, if one is.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        open: Option<&Workspace>,
        player: &Profile,
        outbox: &mut Outbox,
    ) {
        outbox.hint = Some(match self.wanted_for {
            Some(_) => message!("hint-collection-pick"),
            None => message!("hint-collection"),
        });
        let is_returned_to = ui.input(|input| input.events.contains(&Event::WindowFocused(true)));
        if self.changes.update(ui, outbox) || is_returned_to {
            let folder = self.catalogue.folder().to_owned();
            self.look_in(ui.ctx(), &folder);
        }
        if self.catalogue.update() {
            self.select();
        }
        widgets::strip(ui, "collection title", |ui| self.title_bar(ui, open, outbox));
        widgets::strip(ui, "collection search", |ui| self.search_bar(ui));
        egui::CentralPanel::no_frame().frame(theme::panel(ui, 16, 10)).show(ui, |ui| {
            widgets::column(ui, |ui| self.cards(ui, open, player, outbox));
        });
    }

    /// To whoever has asked for a track, if anyone has.
    fn way_back(&self, open: Option<&Workspace>) -> Option<AppCommand> {
        match self.wanted_for.as_ref()? {
            FilePurpose::ClassroomTrack => Some(ClassroomCommand::Show.into()),
            _ => Some(AppCommand::Show(open?.view)),
        }
    }

    fn title_bar(&mut self, ui: &mut Ui, open: Option<&Workspace>, outbox: &mut Outbox) {
        let way_back = self.way_back(open);
        let is_picking = way_back.is_some();
        let back = match way_back {
            Some(_) => Button::new(message!("cancel")),
            None => Button::icon_only(Icon::Home, message!("home")),
        };
        let by_key = keys::pressed(ui, keys::plain(Key::Escape));
        if back.shortcut(keys::HOME).pressed(ui) || by_key {
            outbox.post(way_back.unwrap_or(AppCommand::ShowHome));
        }
        Text::new(message!("collection")).bold().size(theme::HEADING).lines(1).show(ui);
        widgets::from_end(ui, |ui| {
            preferences::button(ui, outbox);
            let new = Button::new(message!("home-new")).icon(Icon::NewFile).primary();
            if !is_picking && new.shortcut(keys::command(Key::N)).pressed(ui) {
                outbox.post(AppCommand::new_track());
            }
            if Button::new(message!("collection-folder")).icon(Icon::Folder).quiet().pressed(ui) {
                outbox.post(AppCommand::Choose(FilePurpose::CollectionFolder));
            }
            Text::new(self.catalogue.folder()).faint().lines(1).show(ui);
        });
    }

    fn search_bar(&mut self, ui: &mut Ui) {
        ui.add_space(6.0);
        let label = message!("collection-search");
        let field = widgets::field(ui, &label, &label, &mut self.search, 210.0);
        self.gallery.starts_over |= field.changed();
        if keys::pressed(ui, keys::command(Key::F)) {
            field.request_focus();
        }
        ui.add_space(6.0);
        for order in Order::ALL {
            if Button::new(order.name()).quiet().chosen(order == self.order).pressed(ui) {
                self.order = order;
                self.gallery.starts_over = true;
                self.select();
            }
        }
        if field.changed() {
            self.select();
        }
        widgets::from_end(ui, |ui| {
            if let Some(name) = self.changes.last_deleted() {
                let undo = Button::new(message!("collection-undo-delete")).icon(Icon::Undo);
                if undo.shortcut(keys::command(Key::Z)).pressed(ui) {
                    self.changes.undo_delete(ui.ctx());
                }
                let news = message!("collection-deleted", track = Message::name(&name));
                Text::new(news).faint().lines(1).show(ui);
            } else if !self.shown.is_empty() {
                Text::new(message!("collection-count", tracks = self.shown.len())).faint().show(ui);
            }
        });
    }

    fn cards(
        &mut self,
        ui: &mut Ui,
        open: Option<&Workspace>,
        player: &Profile,
        outbox: &mut Outbox,
    ) {
        let entries = self.catalogue.entries();
        let shown: Vec<&Entry> = self.shown.iter().map(|&index| &entries[index]).collect();
        if shown.is_empty() {
            ui.add_space(12.0);
            return Text::new(self.why_empty()).colour(theme::FAINT_INK).show(ui);
        }
        let Some((entry, wish)) = self.gallery.show(ui, &shown, player) else { return };
        match wish {
            Wish::Change(change) => self.changes.begin(ui.ctx(), change, entry, open, outbox),
            Wish::Open(view) => {
                let way_back = self.way_back(open);
                hand_over(entry, view, self.wanted_for.take().zip(way_back), outbox);
            }
        }
    }

    fn why_empty(&self) -> Message {
        if let Some(cause) = self.catalogue.failure() {
            cause.clone()
        } else if !self.catalogue.entries().is_empty() {
            message!("collection-no-match")
        } else if self.catalogue.is_working() {
            message!("hint-working")
        } else {
            message!("collection-empty")
        }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.catalogue.is_working() || self.changes.is_working() || self.gallery.is_working()
    }
}

/// Opens the track in `view`, unless someone has asked for it and is waiting.
fn hand_over(
    entry: &Entry,
    view: View,
    asker: Option<(FilePurpose, AppCommand)>,
    outbox: &mut Outbox,
) {
    let path = entry.file.path.clone();
    if let Some((purpose, way_back)) = asker {
        outbox.post(AppCommand::Use(purpose, path));
        outbox.post(way_back);
    } else if view == View::Race && entry.rating == Rated::Unfinished {
        outbox.post(AppCommand::Use(FilePurpose::Open(Some(View::Design)), path));
    } else {
        outbox.post(AppCommand::Use(FilePurpose::Open(Some(view)), path));
    }
}
