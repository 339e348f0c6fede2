//! Pages that are filled from the top, with the same title on each.
//!
//! A handout takes one row after another, and a new page begins when a row does not fit.
//! It never has to count pages or to know the size of the paper.

use super::Page;
use super::typesetter::{TextStyle, Typesetter};
use super::vector_table::{self, Cell};
use crate::base::language::Message;
use crate::render::draw::palette;
use crate::render::scene::{Anchor, Colour, Frame, Millimetres, Scene, Spot};

const TITLE_HEIGHT: f32 = 12.0;
pub const HEADING_HEIGHT: f32 = 10.0;
const PARAGRAPH_GAP: f32 = 3.0;
/// The width of the lines of tables, and of lines to cut along.
pub const THIN_LINE: f32 = 0.15;

pub struct PageFlow<'a> {
    pub typesetter: Typesetter<'a>,
    /// The page that is being filled.
    pub scene: Scene<Millimetres>,
    /// What is left of it.
    pub room: Frame<Millimetres>,
    page_size: Spot<Millimetres>,
    title: Message,
    full_pages: Vec<Page>,
}

impl<'a> PageFlow<'a> {
    pub fn upright(typesetter: Typesetter<'a>, title: Message) -> Self {
        Self::new(typesetter.options.paper.size(), typesetter, title)
    }

    pub fn new(page_size: Spot<Millimetres>, typesetter: Typesetter<'a>, title: Message) -> Self {
        let mut flow = Self {
            typesetter,
            scene: Scene::default(),
            room: typesetter.options.within_margins(page_size),
            page_size,
            title,
            full_pages: Vec::new(),
        };
        flow.begin_page();
        flow
    }

    /// The next row of this height, on a new page if this one has no room for it.
    pub fn take_row(&mut self, height: f32) -> Frame<Millimetres> {
        self.keep_together(height);
        let row = self.room.band(0.0, height);
        self.room.min.y += height;
        row
    }

    /// Begins a new page, unless this one has so much room left.
    pub fn keep_together(&mut self, height: f32) {
        // A rounding error must not cost a page.
        if height > self.room.size().y + 0.01 {
            let scene = std::mem::take(&mut self.scene);
            self.full_pages.push(Page { size: self.page_size, scene });
            self.begin_page();
        }
    }

    pub fn heading(&mut self, text: &Message) {
        let row = self.take_row(HEADING_HEIGHT).band(2.0, 8.0);
        self.scene.text(self.typesetter.line(text, row, Anchor::Left, TextStyle::HEADING));
    }

    pub fn paragraph(&mut self, text: &Message) {
        let height = self.typesetter.paragraph(&mut self.scene, text, self.room, TextStyle::BODY);
        self.room.min.y += height + PARAGRAPH_GAP;
    }

    /// A row of a table. Each cell has its share of the row's width, and its text.
    pub fn table_row(
        &mut self,
        row: Frame<Millimetres>,
        cells: impl IntoIterator<Item = (f32, Message)>,
        style: TextStyle,
    ) {
        let cell = |text| if text == blank() { Cell::Empty } else { Cell::Text(text) };
        let cells = cells.into_iter().map(|(share, text)| (share, cell(text), style));
        vector_table::draw_row(&mut self.scene, row, cells, self.typesetter);
    }

    pub fn into_pages(mut self) -> Vec<Page> {
        self.full_pages.push(Page { size: self.page_size, scene: self.scene });
        self.full_pages
    }

    fn begin_page(&mut self) {
        self.room = self.typesetter.options.within_margins(self.page_size);
        let row = self.room.band(0.0, 8.0);
        self.scene.text(self.typesetter.line(&self.title, row, Anchor::Left, TextStyle::TITLE));
        self.room.min.y += TITLE_HEIGHT;
    }
}

/// The text of a cell that the players fill in.
pub fn blank() -> Message {
    "".into()
}

/// The colour of the lines of tables, and of lines to cut along.
pub fn line_colour() -> Colour {
    palette::FAINT_INK.towards(Colour::WHITE, 0.3)
}
