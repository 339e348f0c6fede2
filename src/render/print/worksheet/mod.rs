//! A pupil's worksheet, and its key, which is the same page filled in.
//!
//! From the top, it has the name line and the id, the track beside the rule, the log, and the
//! exercises. It is laid out for A4 and then fitted to the paper. It is always in black and white
//! with a dark grid, since it is made for a photocopier.

mod exercises;
mod log;
mod rule;

use super::page_flow::{THIN_LINE, line_colour};
use super::typesetter::{AXIS_NUMBER_SIZE, TextStyle, Typesetter};
use super::{Page, PrintOptions, Printout};
use crate::base::language::{Join, Message, message};
use crate::classroom::worksheet::{SetOrder, Worksheet};
use crate::render::draw::{self, Grid, teaching};
use crate::render::scene::{Anchor, Frame, Millimetres, Placement, Scene, Spot};

const SIZE: Spot<Millimetres> = Spot::new(190.0, 277.0);
const SQUARE: f32 = 5.0;
const TRACK_TOP: f32 = 13.0;
const TRACK_WIDTH: f32 = 127.0;
const LOG_TOP: f32 = 104.0;
const EXERCISES_TOP: f32 = 181.0;

/// What is written on a worksheet, and what the key adds.
const TEXT: TextStyle = TextStyle::BODY.scaled(0.92);
const ANSWER: TextStyle = TextStyle::HEADING.scaled(0.75);

/// Which pages of a class set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SetPart {
    #[default]
    Sheets,
    Key,
}

/// One page, while it is drawn.
struct SheetPage<'a> {
    sheet: &'a Worksheet,
    is_key: bool,
    typesetter: Typesetter<'a>,
    scene: Scene<Millimetres>,
}

impl SetPart {
    pub fn name(self) -> Message {
        match self {
            Self::Sheets => message!("worksheets"),
            Self::Key => message!("worksheets-key"),
        }
    }
}

impl Printout {
    /// A page for each of `sheets`. Of the `options`, the paper, the margin, the language and the
    /// notation count.
    pub fn worksheets(
        sheets: &[Worksheet],
        order: &SetOrder,
        part: SetPart,
        options: &PrintOptions,
    ) -> Self {
        let grid = Grid { dark: true, heavy_fifths: true };
        let options = PrintOptions { black_and_white: true, grid, ..options.clone() };
        let typesetter = Typesetter { options: &options, fallback_fonts: &[] };
        let size = options.paper.size();
        let whole = Frame::new(Spot::default(), SIZE);
        let placement = Placement::fitting(whole, options.within_margins(size));

        let mut pages = Vec::new();
        for sheet in sheets {
            let is_key = part == SetPart::Key;
            let mut page = SheetPage { sheet, is_key, typesetter, scene: Scene::default() };
            page.draw_header(whole.band(0.0, 8.0), order);
            let upper = whole.band(TRACK_TOP, LOG_TOP - TRACK_TOP);
            page.draw_track(typesetter.column(upper, 0.0, TRACK_WIDTH));
            page.draw_rule(typesetter.rest(upper, TRACK_WIDTH + 4.0));
            page.draw_log(whole.band(LOG_TOP, EXERCISES_TOP - LOG_TOP - 2.0));
            page.draw_exercises(whole.band(EXERCISES_TOP, SIZE.y - EXERCISES_TOP));
            pages.push(Page { size, scene: page.scene.placed(placement) });
        }
        let title = options.language.say(&part.name());
        let mut printout =
            Self { title, square: SQUARE * placement.scale, pages, ..Self::default() };
        printout.apply_ink(&options);
        printout
    }
}

impl SheetPage<'_> {
    fn draw_header(&mut self, row: Frame<Millimetres>, order: &SetOrder) {
        let typesetter = self.typesetter;
        let title =
            if self.is_key { message!("worksheets-key") } else { message!("worksheet-heading") };
        let title_room = typesetter.column(row, 0.0, 58.0);
        self.write(&title, title_room, Anchor::Left, TextStyle::TITLE.scaled(0.9));
        if !self.is_key {
            let middle = typesetter.column(row, 62.0, 72.0);
            self.draw_line_to_write_on(&message!("worksheet-name"), middle);
        }
        // With this, a teacher can print the key later.
        let seed =
            u32::try_from(order.seed).map_or_else(|_| order.seed.to_string().into(), Message::from);
        let below = typesetter.rest(row, 138.0).band(6.5, 4.0);
        self.write(
            &message!("worksheet-set", number = seed),
            below,
            Anchor::Right,
            TEXT.scaled(0.85),
        );
        let level = message!("worksheet-level", number = order.level.number());
        let id = Join::Facts.of(self.sheet.id.title(), level);
        self.write(&id, typesetter.rest(row, 138.0), Anchor::Right, TextStyle::HEADING);
    }

    fn draw_track(&mut self, room: Frame<Millimetres>) {
        let course = &self.sheet.course;
        let size = course.track().size;
        let sheet = Frame::from(size.bounds());
        let corner = room.min + Spot::new(draw::AXES_ROOM.x * AXIS_NUMBER_SIZE, 0.0);
        let placement = Placement::pinning(Spot::default(), corner, SQUARE);
        let style = self.typesetter.options.style();
        self.scene.append(draw::track(course, sheet, style).placed(placement));
        self.scene.append(self.typesetter.axes(size, sheet, placement));

        let line = self.sheet.quickest.points();
        let shown = if self.is_key { &line[..] } else { &line[..1] };
        let numbered = teaching::numbered_line(shown, 0.4, style).cropped(sheet.grown(0.5));
        self.scene.append(numbered.placed(placement));
    }

    fn write(
        &mut self,
        text: &Message,
        room: Frame<Millimetres>,
        anchor: Anchor,
        style: TextStyle,
    ) {
        self.scene.text(self.typesetter.line(text, room, anchor, style));
    }

    /// Writes at the top of `room`, and leaves what is below.
    fn paragraph(&mut self, text: &Message, room: &mut Frame<Millimetres>, style: TextStyle) {
        room.min.y += self.typesetter.paragraph(&mut self.scene, text, *room, style);
    }

    fn draw_line_to_write_on(&mut self, caption: &Message, row: Frame<Millimetres>) {
        self.write(caption, row, Anchor::Left, TEXT);
        let rest = self.typesetter.rest(row, self.typesetter.width(caption, TEXT) + 1.5);
        let line = rest.band(row.size().y / 2.0 + 1.8, 0.0);
        self.scene.stroke([vec![line.min, line.max]], THIN_LINE, line_colour());
    }
}
