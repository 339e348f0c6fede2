//! Upright pages that are filled from the top, with a title on each.

use super::Page;
use super::typesetter::{Type, Typesetter};
use crate::base::language::Message;
use crate::render::draw::palette;
use crate::render::scene::{Anchor, Colour, Frame, Millimetres, Scene, Spot, figures};

const TITLE_HEIGHT: f32 = 12.0;

pub struct Form<'a> {
    pub setter: Typesetter<'a>,
    /// The page that is being filled.
    pub scene: Scene<Millimetres>,
    /// What is left of it.
    pub room: Frame<Millimetres>,
    size: Spot<Millimetres>,
    title: Message,
    done: Vec<Page>,
}

impl<'a> Form<'a> {
    pub fn new(setter: Typesetter<'a>, title: Message) -> Self {
        Self::on(setter.options.paper.size(), setter, title)
    }

    pub fn on(size: Spot<Millimetres>, setter: Typesetter<'a>, title: Message) -> Self {
        let mut form = Self {
            setter,
            scene: Scene::default(),
            room: setter.inside(size),
            size,
            title,
            done: Vec::new(),
        };
        form.begin_page();
        form
    }

    /// The next band of this height, on a new page if this one has no room for it.
    pub fn take(&mut self, height: f32) -> Frame<Millimetres> {
        self.keep_together(height);
        let band = self.room.band(0.0, height);
        self.room.min.y += height;
        band
    }

    pub fn keep_together(&mut self, height: f32) {
        if height > self.room.size().y + 0.01 {
            self.done.push(Page { size: self.size, scene: std::mem::take(&mut self.scene) });
            self.begin_page();
        }
    }

    pub fn heading(&mut self, text: &Message) {
        let band = self.take(10.0).band(2.0, 8.0);
        self.scene.text(self.setter.line(text, band, Anchor::Left, Type::HEADING));
    }

    pub fn paragraph(&mut self, text: &Message) {
        self.room.min.y +=
            self.setter.paragraph(&mut self.scene, text, self.room, Type::BODY) + 3.0;
    }

    /// A row of a table, with cells of these shares of its width.
    pub fn cells(&mut self, row: Frame<Millimetres>, cells: &[(f32, Message)], kind: Type) {
        let mut from = 0.0;
        for (share, text) in cells {
            let cell = self.setter.part(row, from, share * row.size().x);
            self.scene.stroke([figures::closed(cell.corners())], 0.15, rule());
            if *text != "".into() {
                self.scene.text(self.setter.line(text, cell.grown(-0.8), Anchor::Centre, kind));
            }
            from += cell.size().x;
        }
    }

    pub fn pages(mut self) -> Vec<Page> {
        self.done.push(Page { size: self.size, scene: self.scene });
        self.done
    }

    fn begin_page(&mut self) {
        self.room = self.setter.inside(self.size);
        self.scene.text(self.setter.line(
            &self.title,
            self.room.band(0.0, 8.0),
            Anchor::Left,
            Type::TITLE,
        ));
        self.room.min.y += TITLE_HEIGHT;
    }
}

/// The colour of tables, and of lines to cut along.
pub fn rule() -> Colour {
    palette::FAINT_INK.towards(Colour::WHITE, 0.3)
}
