//! What stands around the squares of a sheet.
//!
//! Above them are the title, par, the author and the notes. Along the axes are the coordinates.
//! Below are the cars of a race, and then two rows: the legend fills the first, and runs on into the
//! second between the ruler and the page's number. What is the same on every page is laid out once.

use super::car_list;
use super::layout::SheetLayout;
use super::page_grid::{FOOTER_HEIGHT, GUTTER, HEADER_HEIGHT};
use crate::base::language::{Join, Message, message};
use crate::engine::rules::Race;
use crate::engine::track::DecorKind;
use crate::render::draw::{self, LEGEND_SYMBOL_SIZE, palette};
use crate::render::print::PrintItem;
use crate::render::print::printable::printed_part;
use crate::render::print::typesetter::{Symbol, TextStyle, Typesetter};
use crate::render::scene::{Anchor, Frame, Millimetres, Scene, Spot};

/// The length of the ruler by which the scale can be checked.
const RULER_CENTIMETRES: u8 = 5;
const ROW_HEIGHT: f32 = 4.6;
const TITLE_HEIGHT_OVER_NOTES: f32 = 6.0;
/// After the title, and after the ruler.
const GAP: f32 = 6.0;
/// The share of the header that par and the author leave for the title, at least.
const MIN_TITLE_SHARE: f32 = 0.6;

pub struct PageMargins<'a> {
    item: &'a PrintItem,
    layout: &'a SheetLayout,
    typesetter: Typesetter<'a>,
    /// What is the same on every page.
    common: Scene<Millimetres>,
    /// Where the number of a page goes.
    note_room: Frame<Millimetres>,
}

impl<'a> PageMargins<'a> {
    /// The cars of `listed_race` are listed under the squares.
    pub fn new(
        item: &'a PrintItem,
        layout: &'a SheetLayout,
        listed_race: Option<&Race>,
        typesetter: Typesetter<'a>,
    ) -> Self {
        let area = layout.grid.area;
        let inside = typesetter.options.within_margins(layout.grid.page);
        // Rows are flush with the squares, unless those are much narrower than the page.
        let across = if area.size().x > inside.size().x - 20.0 { area } else { inside };
        let width = across.size().x;
        let row = |top, height| Frame::new(Spot::new(across.min.x, top), Spot::new(width, height));

        let mut margins =
            Self { item, layout, typesetter, common: Scene::default(), note_room: area };
        margins.draw_header(row(area.min.y - HEADER_HEIGHT, HEADER_HEIGHT - 2.0));

        let gutter = if typesetter.options.has_coordinates() { GUTTER } else { 0.0 };
        let mut top = area.max.y + gutter + FOOTER_HEIGHT - 2.0 * ROW_HEIGHT;
        if let Some(race) = listed_race {
            car_list::draw(&mut margins.common, race, row(top, 0.0), 1.0, typesetter);
            top += car_list::height(race, inside.size().x);
        }

        let last_row = row(top + ROW_HEIGHT, ROW_HEIGHT);
        let ruler_width = margins.draw_ruler(last_row);
        let longest_note = margins.page_note(layout.pages.len());
        let note_width = typesetter.width(&longest_note, TextStyle::SMALL).min(width - ruler_width);
        margins.note_room = typesetter.rest(last_row, width - note_width);
        let between = typesetter.column(last_row, ruler_width, width - ruler_width - note_width);
        margins.draw_legend([row(top, ROW_HEIGHT), between]);
        margins
    }

    /// For the page with this number, which shows the squares of `window`.
    pub fn draw(&self, scene: &mut Scene<Millimetres>, window: Frame, number: usize) {
        scene.append(self.common.clone());
        let note = self.page_note(number);
        scene.text(self.typesetter.line(&note, self.note_room, Anchor::Right, TextStyle::SMALL));
        if self.typesetter.options.has_coordinates() {
            self.draw_coordinates(scene, window);
        }
    }

    fn page_note(&self, number: usize) -> Message {
        let squares = square_label(self.layout.grid.square);
        if !self.layout.is_poster() {
            return squares;
        }
        let page = message!("page-number", page = number, pages = self.layout.pages.len());
        Join::Facts.of(page, squares)
    }

    fn draw_header(&mut self, mut row: Frame<Millimetres>) {
        let typesetter = self.typesetter;
        let mut title_style = TextStyle::TITLE;
        if let Some(notes) = self.header_notes() {
            let room = row.band(TITLE_HEIGHT_OVER_NOTES, TextStyle::SMALL.size);
            self.common.text(typesetter.line(&notes, room, Anchor::Left, TextStyle::SMALL));
            row = row.band(0.0, TITLE_HEIGHT_OVER_NOTES - 0.8);
            title_style = title_style.scaled(0.82);
        }
        let mut title_width = row.size().x;
        if let Some(facts) = self.header_facts() {
            let room = typesetter.rest(row, title_width * MIN_TITLE_SHARE);
            let label = typesetter.line(&facts, room, Anchor::Right, TextStyle::BODY);
            title_width -= label.width() + GAP;
            self.common.text(label);
        }
        let title = self.item.subject.track().title();
        let room = typesetter.column(row, 0.0, title_width);
        self.common.text(typesetter.line(&title, room, Anchor::Left, title_style));
    }

    /// The track's notes, unless they stand on the sheet itself.
    fn header_notes(&self) -> Option<Message> {
        let course = self.item.subject.course();
        let notes = course.track().notes.trim();
        let has_card = course.shown_decor().any(|decor| decor.kind == DecorKind::Notes);
        (!notes.is_empty() && !has_card).then(|| printed_part(notes).into())
    }

    /// Par and the author, if there is either.
    fn header_facts(&self) -> Option<Message> {
        let options = self.typesetter.options;
        let mut facts = Vec::new();
        if let Some(line) = &self.item.par
            && options.shows_par
        {
            let moves = line.len() - 1;
            facts.push(match self.item.subject.rules(options).laps {
                1 => message!("trial-par", moves = moves),
                laps => message!("page-par-of-laps", moves = moves, laps = laps),
            });
        }
        let author = self.item.subject.track().author.trim();
        if !author.is_empty() {
            facts.push(message!("page-author", author = Message::name(author)));
        }
        Message::joined(facts, Join::Facts)
    }

    /// Returns how much of `row` it takes.
    fn draw_ruler(&mut self, row: Frame<Millimetres>) -> f32 {
        let length = 10.0 * f32::from(RULER_CENTIMETRES);
        let Frame { min, max } = self.typesetter.column(row.band(1.4, 1.8), 0.0, length);
        let mut lines = Vec::new();
        for centimetre in 0..=RULER_CENTIMETRES {
            let x = min.x + 10.0 * f32::from(centimetre);
            lines.push(vec![Spot::new(x, min.y), Spot::new(x, max.y)]);
        }
        lines.push(vec![Spot::new(min.x, max.y), max]);
        self.common.stroke(lines, 0.2, palette::FAINT_INK);

        let text = message!("page-ruler", length = RULER_CENTIMETRES);
        let room = self.typesetter.rest(row, length + 1.5);
        let label = self.typesetter.line(&text, room, Anchor::Left, TextStyle::SMALL);
        let taken = length + label.width() + GAP;
        self.common.text(label);
        taken
    }

    /// It runs on into the second row, and gets smaller if that is not enough.
    fn draw_legend(&mut self, rows: [Frame<Millimetres>; 2]) {
        let typesetter = self.typesetter;
        let subject = &self.item.subject;
        let rules = subject.rules(typesetter.options);
        let entries = draw::legend(subject.course(), &rules, typesetter.options.style());
        let width = |meaning| ROW_HEIGHT + typesetter.width(meaning, TextStyle::SMALL) + 3.5;
        let widths: Vec<f32> = entries.iter().map(|(_, meaning)| width(meaning)).collect();

        for twentieths in (4..=20_u8).rev() {
            let scale = f32::from(twentieths) / 20.0;
            let Some(places) = legend_places(&widths, rows, scale, typesetter) else { continue };
            let style = TextStyle::SMALL.scaled(scale);
            for ((drawing, meaning), place) in entries.into_iter().zip(places) {
                let symbol = Symbol { drawing, size: LEGEND_SYMBOL_SIZE };
                typesetter.captioned(&mut self.common, &symbol, &meaning, place, style);
            }
            return;
        }
    }

    fn draw_coordinates(&self, scene: &mut Scene<Millimetres>, window: Frame) {
        let placement = self.layout.grid.placement(window);
        scene.append(self.typesetter.axes(self.item.subject.track().size, window, placement));
    }
}

/// The place of each entry of the legend at `scale` times its size, unless they do not all fit.
fn legend_places(
    widths: &[f32],
    rows: [Frame<Millimetres>; 2],
    scale: f32,
    typesetter: Typesetter,
) -> Option<Vec<Frame<Millimetres>>> {
    let mut rows = rows.into_iter();
    let mut row = rows.next()?;
    let mut used = 0.0;
    let mut places = Vec::new();
    for width in widths.iter().map(|width| width * scale) {
        if used + width > row.size().x {
            row = rows.next().filter(|next| width <= next.size().x)?;
            used = 0.0;
        }
        let middle_of_row = row.band(ROW_HEIGHT * (1.0 - scale) / 2.0, ROW_HEIGHT * scale);
        places.push(typesetter.column(middle_of_row, used, width));
        used += width;
    }
    Some(places)
}

/// The side of a square, as people read it.
pub fn square_label(square: f32) -> Message {
    message!("page-squares", size = (f64::from(square) * 100.0).round() / 100.0)
}
