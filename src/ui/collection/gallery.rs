//! The cards of the collection, in rows.
//!
//! Only the rows in view are laid out, and only their tracks are read and drawn. So a frame takes as
//! long with a thousand tracks as with twenty.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Key, Rect, Ui, UiBuilder, vec2};

use super::catalogue::{Entry, Rated, simple_course};
use super::changes::Change;
use crate::base::language::{Message, message};
use crate::engine::track::Course;
use crate::files::storage::collection::TrackFile;
use crate::play::progress::Profile;
use crate::render::draw::Icon;
use crate::ui::command::View;
use crate::ui::home::{Card, CardText};
use crate::ui::job::OnceJob;
use crate::ui::page::{Columns, GAP};
use crate::ui::widgets::{self, Button};
use crate::ui::{keys, theme};

const MIN_CARD_WIDTH: f32 = 228.0;
/// Of the scroll bar.
const BAR_WIDTH: f32 = 14.0;
/// Beyond this many, the cards that are out of view are dropped.
const MAX_KEPT: usize = 120;

/// What has been asked of a track.
pub enum Wish {
    Open(View),
    Change(Change),
}

pub struct Gallery {
    pictures: HashMap<TrackFile, Picture>,
    /// As it was in the last frame.
    row_height: f32,
    /// Whether the next frame is to begin at the first card.
    pub starts_over: bool,
}

struct Picture {
    course: OnceJob<Option<Arc<Course>>>,
    card: Card,
    is_complete: bool,
}

impl Default for Gallery {
    fn default() -> Self {
        Self { pictures: HashMap::new(), row_height: 250.0, starts_over: false }
    }
}

impl Gallery {
    pub fn show<'a>(
        &mut self,
        ui: &mut Ui,
        entries: &[&'a Entry],
        player: &Profile,
    ) -> Option<(&'a Entry, Wish)> {
        let columns = Columns::fitting(ui, MIN_CARD_WIDTH, usize::MAX);
        let width = (columns.width - BAR_WIDTH / columns.count as f32).floor();
        let rows: Vec<&[&Entry]> = entries.chunks(columns.count).collect();
        let mut wish = None;
        let mut in_view = Vec::new();
        let panel_spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing, vec2(GAP, GAP));
        let mut scroll = egui::ScrollArea::vertical().auto_shrink(false);
        if std::mem::take(&mut self.starts_over) {
            scroll = scroll.vertical_scroll_offset(0.0);
        }
        scroll.show_rows(ui, self.row_height, rows.len(), |ui, visible| {
            turn_pages(ui);
            for &row in &rows[visible] {
                let shown = ui.horizontal_top(|ui| {
                    for &entry in row {
                        let card = ui.push_id(&entry.file.path, |ui| {
                            ui.spacing_mut().item_spacing = panel_spacing;
                            self.card(ui, entry, width, player)
                        });
                        wish = wish.take().or(card.inner.map(|asked| (entry, asked)));
                        in_view.push(&entry.file);
                    }
                });
                self.row_height = shown.response.rect.height();
            }
        });
        // A card that has scrolled past before its track was read needs none.
        let is_crowded = self.pictures.len() > MAX_KEPT;
        self.pictures.retain(|file, picture| {
            in_view.contains(&file) || (picture.is_complete && !is_crowded)
        });
        wish
    }

    fn card(&mut self, ui: &mut Ui, entry: &Entry, width: f32, player: &Profile) -> Option<Wish> {
        let picture = self.pictures.entry(entry.file.clone()).or_insert_with(|| {
            let mut course = OnceJob::default();
            let path = entry.file.path.clone();
            course.start(ui.ctx(), move |_| simple_course(&path));
            Picture { course, card: Card::new(None), is_complete: false }
        });
        picture.course.collect();
        if let Some(course) = picture.course.get().filter(|_| !picture.is_complete) {
            picture.card = Card::new(course.clone());
            picture.is_complete = true;
        }
        let view = picture.card.show(ui, width, text_of(entry), player);
        let change = menu(ui, entry, ui.min_rect());
        change.map(Wish::Change).or(view.map(Wish::Open))
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.pictures.values().any(|picture| picture.course.is_pending())
    }
}

fn turn_pages(ui: &Ui) {
    let page = ui.clip_rect().height();
    for (key, distance) in [(Key::PageDown, -page), (Key::PageUp, page)] {
        if keys::pressed(ui, keys::plain(key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}

fn text_of(entry: &Entry) -> CardText {
    let facts = match entry.rating {
        _ if entry.remark.is_err() => message!("collection-unreadable"),
        Rated::As(rating) => rating.difficulty.name(),
        Rated::Unfinished => message!("collection-unfinished"),
        Rated::Never => message!("kind-large-track"),
        Rated::NotYet => "…".into(),
    };
    let notes = match &entry.remark {
        Ok(remark) => remark.as_str().into(),
        Err(cause) => cause.clone(),
    };
    CardText { name: Message::name(&entry.name), facts, notes, instead_of_medals: None }
}

/// A button on the corner of the `card`, and the changes behind it.
fn menu(ui: &mut Ui, entry: &Entry, card: Rect) -> Option<Change> {
    // The medal has the other corner.
    let layout = egui::Layout::left_to_right(egui::Align::Min);
    let mut corner = ui.new_child(UiBuilder::new().max_rect(card.shrink(12.0)).layout(layout));
    let label = message!("collection-more", track = Message::name(&entry.name));
    let backing = egui::Frame::new().fill(theme::CARD.of(ui)).corner_radius(theme::ROUNDING);
    let button = Button::icon_only(Icon::Menu, label).small();
    let button = backing.show(&mut corner, |ui| button.response(ui)).inner;
    let mut chosen = None;
    widgets::menu(&button, 190.0, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (change, icon, label) in [
            (Change::Duplicate, Icon::Copy, message!("collection-duplicate")),
            (Change::Rename, Icon::Pencil, message!("collection-rename")),
            (Change::Delete, Icon::Bin, message!("collection-delete")),
        ] {
            if Button::new(label).icon(icon).row().pressed(ui) {
                chosen = Some(change);
                ui.close();
            }
        }
    });
    chosen
}
