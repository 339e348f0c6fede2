//! What stands around the squares: the title, coordinates, the legend and the ruler.

use super::standing;
use super::tiling::{FOOTER, GUTTER, HEADER, Tile, Tiling};
use crate::base::language::{Message, message};
use crate::engine::rules::Race;
use crate::render::draw::{self, palette};
use crate::render::print::PrintItem;
use crate::render::print::typesetter::{Type, Typesetter};
use crate::render::scene::{Anchor, Frame, Label, Millimetres, Scene, Spot};

/// The length of the ruler by which the scale can be checked, in centimetres.
const RULER: u8 = 5;
const ROW: f32 = 4.6;

pub struct Margins<'a> {
    entry: &'a PrintItem,
    tiling: &'a Tiling,
    setter: Typesetter<'a>,
    /// What is the same on every page.
    common: Scene<Millimetres>,
    /// Where the number of a page goes.
    corner: Frame<Millimetres>,
}

impl<'a> Margins<'a> {
    /// The cars of `race` are listed under the squares.
    pub fn new(
        entry: &'a PrintItem,
        tiling: &'a Tiling,
        race: Option<&Race>,
        setter: Typesetter<'a>,
    ) -> Self {
        let (area, inside) = (tiling.ruling.area, setter.inside(tiling.ruling.page));
        // Flush with the squares, unless they are much narrower than the page.
        let across = if area.size().x > inside.size().x - 20.0 { area } else { inside };
        let band = |top: f32, height: f32| {
            Frame::new(Spot::new(across.min.x, top), Spot::new(across.size().x, height))
        };
        let mut margins = Self { entry, tiling, setter, common: Scene::default(), corner: area };
        margins.header(band(area.min.y - HEADER, HEADER - 2.0));
        let mut top =
            area.max.y + if setter.options.numbers_edges() { GUTTER } else { 0.0 } + FOOTER
                - 2.0 * ROW;
        if let Some(race) = race {
            standing::list(&mut margins.common, race, band(top, 0.0), 1.0, setter);
            top += standing::height(race, inside.size().x);
        }
        let last_row = band(top + ROW, ROW);
        let ruler = margins.ruler(last_row);
        let number = setter
            .width(&margins.page_note(tiling.tiles.len()), Type::SMALL)
            .min(last_row.size().x - ruler);
        margins.corner = setter.rest(last_row, last_row.size().x - number);
        margins.legend([
            band(top, ROW),
            setter.part(last_row, ruler, last_row.size().x - ruler - number),
        ]);
        margins
    }

    pub fn fill(&self, scene: &mut Scene<Millimetres>, tile: Tile, number: usize) {
        scene.append(self.common.clone());
        scene.text(self.setter.line(
            &self.page_note(number),
            self.corner,
            Anchor::Right,
            Type::SMALL,
        ));
        if self.setter.options.numbers_edges() {
            self.coordinates(scene, tile);
        }
    }

    fn page_note(&self, number: usize) -> Message {
        let squares = square_label(self.tiling.ruling.square);
        match self.tiling.tiles.len() {
            1 => squares,
            pages => message!(
                "list-facts",
                first = message!("page-number", page = number, pages = pages),
                then = squares
            ),
        }
    }

    fn header(&mut self, row: Frame<Millimetres>) {
        let (setter, track) = (self.setter, self.entry.subject.course().track());
        let author = Some(track.author.trim()).filter(|author| !author.is_empty());
        let par = self.entry.par.as_ref().filter(|_| setter.options.shows_par);
        let facts = [
            par.map(|line| match self.entry.subject.rules(setter.options).laps {
                1 => message!("trial-par", moves = line.len() - 1),
                laps => message!("page-par-of-laps", moves = line.len() - 1, laps = laps),
            }),
            author.map(|author| message!("page-author", author = author)),
        ];
        let mut room = row.size().x;
        if let Some(facts) = facts
            .into_iter()
            .flatten()
            .reduce(|first, then| message!("list-facts", first = first, then = then))
        {
            let facts =
                setter.line(&facts, setter.rest(row, room * 0.6), Anchor::Right, Type::BODY);
            room -= facts.width() + 6.0;
            self.common.text(facts);
        }
        self.common.text(setter.line(
            &track.title(),
            setter.part(row, 0.0, room),
            Anchor::Left,
            Type::TITLE,
        ));
    }

    /// Returns how much of `row` it takes.
    fn ruler(&mut self, row: Frame<Millimetres>) -> f32 {
        let (length, words) = (10.0 * f32::from(RULER), message!("page-ruler", length = RULER));
        let Frame { min, max } = self.setter.part(row.band(1.4, 1.8), 0.0, length);
        let ticks = (0..=RULER)
            .map(|centimetre| min.x + 10.0 * f32::from(centimetre))
            .map(|x| vec![Spot::new(x, min.y), Spot::new(x, max.y)]);
        self.common.stroke(
            ticks.chain([vec![Spot::new(min.x, max.y), max]]),
            0.2,
            palette::FAINT_INK,
        );
        let label = self.setter.line(
            &words,
            self.setter.rest(row, length + 1.5),
            Anchor::Left,
            Type::SMALL,
        );
        let taken = length + label.width() + 6.0;
        self.common.text(label);
        taken
    }

    /// It runs on into the second row, and gets smaller if that is not enough.
    fn legend(&mut self, rows: [Frame<Millimetres>; 2]) {
        let (setter, subject) = (self.setter, &self.entry.subject);
        let entries =
            draw::legend(subject.course(), &subject.rules(setter.options), setter.options.style());
        let widths: Vec<f32> =
            entries.iter().map(|(_, words)| ROW + setter.width(words, Type::SMALL) + 3.5).collect();
        let places = |scale: f32| -> Option<Vec<Frame<Millimetres>>> {
            let (mut row, mut used) = (0, 0.0);
            let place = |width: &f32| {
                if used + width * scale > rows[row].size().x {
                    (row, used) = (row + 1, 0.0);
                }
                used += width * scale;
                let row = rows.get(row).filter(|row| used <= row.size().x)?;
                Some(setter.part(
                    row.band(ROW * (1.0 - scale) / 2.0, ROW * scale),
                    used - width * scale,
                    width * scale,
                ))
            };
            widths.iter().map(place).collect()
        };
        let fitting = (4..=20_u8)
            .rev()
            .map(|step| f32::from(step) / 20.0)
            .find_map(|scale| Some((scale, places(scale)?)));
        let (scale, places) = fitting.unwrap_or_default();
        for ((sign, words), place) in entries.iter().zip(places) {
            setter.signed(&mut self.common, (sign, 1.4), words, place, Type::SMALL.times(scale));
        }
    }

    /// From the sheet's bottom left corner, with north up.
    fn coordinates(&self, scene: &mut Scene<Millimetres>, tile: Tile) {
        let ((window, placement), ruling) = (self.tiling.window(tile), self.tiling.ruling);
        let size = self.entry.subject.course().track().size;
        let step = [1, 2, 5, 10, 20, 50]
            .into_iter()
            .find(|&step| step as f32 * ruling.square > 4.5)
            .unwrap_or(100);
        let lines = |from: f32, to: f32, last: u32| from.max(0.0) as u32..=(to as u32).min(last);
        let number =
            |number: u32, at| self.setter.centred(&number.into(), at, Type::SMALL.times(0.8));
        for x in lines(window.min.x, window.max.x, size.width).filter(|x| x % step == 0) {
            scene.text(number(
                x,
                placement.spot(Spot::new(x as f32, window.max.y)) + Spot::new(0.0, GUTTER * 0.6),
            ));
        }
        for y in lines(window.min.y, window.max.y, size.height)
            .filter(|y| (size.height - y).is_multiple_of(step))
        {
            let at = placement.spot(Spot::new(window.min.x, y as f32)) - Spot::new(0.7, 0.0);
            scene.text(Label { anchor: Anchor::Right, ..number(size.height - y, at) });
        }
    }
}

pub fn square_label(square: f32) -> Message {
    message!("page-squares", size = (f64::from(square) * 100.0).round() / 100.0)
}
