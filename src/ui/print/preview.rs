//! The pages side by side. A click shows one at full width.
//!
//! The pages stand in a grid of equal cells, with as many columns as make them largest. If they
//! would get too small to recognise, the grid scrolls instead. Only the pages in sight are kept
//! ready for painting, as a printout may have hundreds.

use std::ops::Range;
use std::sync::Arc;

use egui::{CursorIcon, Key, Rect, Role, Sense, Ui, Vec2, vec2};

use crate::base::language::message;
use crate::render::print::{Page, Printout};
use crate::render::scene::{Frame, Millimetres, Placement, Spot};
use crate::ui::canvas::{self, CachedScene, SameArc};
use crate::ui::command::Outbox;
use crate::ui::{keys, theme, widgets};

const GAP: f32 = 18.0;
const SCROLL_BAR_WIDTH: f32 = 12.0;
/// With more pages than fit at this width, the preview scrolls.
const MIN_PAGE_WIDTH: f32 = 210.0;

#[derive(Default)]
pub struct PagePreview {
    /// One for each page.
    pictures: Vec<CachedScene<SameArc<Printout>, Millimetres>>,
    /// The index of the page that is shown by itself.
    enlarged: Option<usize>,
}

impl PagePreview {
    pub fn show(&mut self, ui: &mut Ui, printout: &Arc<Printout>, outbox: &mut Outbox) {
        self.pictures.resize_with(printout.pages.len(), CachedScene::default);
        let shown = self.shown_pages(ui, printout.pages.len());
        if self.enlarged.is_some() {
            outbox.hint = Some(message!("hint-print-enlarged"));
        }
        let room = ui.available_size() - vec2(GAP + SCROLL_BAR_WIDTH, GAP + 1.0);
        let grid = PreviewGrid::new(&printout.pages[shown.clone()], room, self.enlarged.is_some());

        egui::ScrollArea::vertical().id_salt(self.enlarged).auto_shrink(false).show(ui, |ui| {
            let size = vec2(ui.available_width(), grid.size().y.max(room.y) + GAP);
            let (area, _) = ui.allocate_exact_size(size, Sense::hover());
            for (cell, index) in shown.enumerate() {
                let place = grid.place(cell, &printout.pages[index], area);
                self.handle_click(ui, index, place);
                self.paint_page(ui, printout, index, place);
            }
        });
    }

    fn shown_pages(&mut self, ui: &mut Ui, page_count: usize) -> Range<usize> {
        if let Some(index) = self.enlarged
            && index < page_count
            && !keys::pressed(ui, keys::plain(Key::Escape))
        {
            return index..index + 1;
        }
        self.enlarged = None;
        0..page_count
    }

    fn handle_click(&mut self, ui: &Ui, index: usize, place: Rect) {
        let response = ui.interact(place, ui.scope_id().with(index), Sense::click());
        let name = message!("print-page", number = index + 1);
        widgets::describe(&response, Role::Button, &name, None);
        let is_enlarged = self.enlarged.is_some();
        let cursor = if is_enlarged { CursorIcon::ZoomOut } else { CursorIcon::ZoomIn };
        if response.on_hover_cursor(cursor).clicked() {
            self.enlarged = if is_enlarged { None } else { Some(index) };
        }
    }

    fn paint_page(&mut self, ui: &Ui, printout: &Arc<Printout>, index: usize, place: Rect) {
        let picture = &mut self.pictures[index];
        if !ui.is_rect_visible(place) {
            *picture = CachedScene::default();
            return;
        }
        let page = &printout.pages[index];
        let paper = Frame::new(Spot::default(), page.size);
        let placement = Placement::fitting(paper, canvas::frame(place));
        ui.painter().add(theme::SHADOW.as_shape(place, 0.0));
        ui.painter().rect_filled(place, 0.0, egui::Color32::WHITE);
        picture.paint(ui.painter(), placement, SameArc::of(printout), || page.scene.clone());
    }
}

/// How the pages are arranged on the screen.
struct PreviewGrid {
    columns: usize,
    rows: usize,
    /// In millimetres. Every page fits it.
    cell: Vec2,
    /// Points of the screen to a millimetre.
    scale: f32,
}

impl PreviewGrid {
    /// With `fills_width`, the pages are as wide as `room`, however far that makes them scroll.
    fn new(pages: &[Page], room: Vec2, fills_width: bool) -> Self {
        let cell = pages.iter().map(size_of_page).fold(vec2(1.0, 1.0), Vec2::max);
        let rows = |columns: usize| pages.len().div_ceil(columns);
        let scale_by_width = |columns: usize| (room.x / columns as f32 - GAP) / cell.x;
        let scale_by_height = |columns: usize| (room.y / rows(columns) as f32 - GAP) / cell.y;
        let fitting_scale = |columns: usize| scale_by_width(columns).min(scale_by_height(columns));

        let max_columns = ((room.x / (MIN_PAGE_WIDTH + GAP)) as usize).clamp(1, pages.len().max(1));
        let by_scale = |&a: &usize, &b: &usize| fitting_scale(a).total_cmp(&fitting_scale(b));
        let columns = (1..=max_columns).max_by(by_scale).unwrap_or(1);
        let scale = fitting_scale(columns);
        let is_too_small = pages.len() > 1 && scale * cell.x < MIN_PAGE_WIDTH;
        if fills_width || is_too_small {
            let scale = scale_by_width(max_columns);
            return Self { columns: max_columns, rows: rows(max_columns), cell, scale };
        }
        Self { columns, rows: rows(columns), cell, scale }
    }

    fn size(&self) -> Vec2 {
        self.spacing() * vec2(self.columns as f32, self.rows as f32)
    }

    /// Where `page` lies in the cell with this index, when the grid is in the middle of `area`.
    fn place(&self, index: usize, page: &Page, area: Rect) -> Rect {
        let column = (index % self.columns) as f32;
        let row = (index / self.columns) as f32;
        let corner = area.center() - self.size() / 2.0;
        let centre = corner + self.spacing() * vec2(column + 0.5, row + 0.5);
        Rect::from_center_size(centre, size_of_page(page) * self.scale)
    }

    /// From one cell to the next.
    fn spacing(&self) -> Vec2 {
        self.cell * self.scale + vec2(GAP, GAP)
    }
}

fn size_of_page(page: &Page) -> Vec2 {
    vec2(page.size.x, page.size.y)
}
