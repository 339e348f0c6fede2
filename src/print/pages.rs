//! What stands on each page.

use std::path::Path;

use super::layout::{FOOTER, HEADER, MARGIN, Ruling, Tiling};
use super::{Options, SquareSize, Subject};
use crate::draw::{self, Medium, palette};
use crate::language::{Language, Message, message};
use crate::scene::{Anchor, Face, Frame, Label, Millimetres, Scene, Spot};
use crate::track::Track;

/// The length of the ruler by which the scale can be checked, in centimetres.
const RULER: u8 = 5;
const SMALL_PRINT: f32 = 2.8;

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub size: Spot<Millimetres>,
    pub scene: Scene<Millimetres>,
}

/// The pages of one PDF, which the preview shows too.
#[derive(Clone, Debug, PartialEq)]
pub struct Printout {
    pub title: String,
    pub author: String,
    /// The side of a square, in millimetres.
    pub square: f32,
    /// How many pages lie side by side when they are put together.
    pub across: usize,
    /// Row by row.
    pub pages: Vec<Page>,
}

impl Printout {
    pub fn of(subject: Subject, options: &Options) -> Result<Self, Message> {
        let (track, language) = (subject.course().track(), options.language);
        let tiling = Tiling::new(track.size, options)?;
        let whole = subject.draw(tiling.extent, Medium::Paper, language);
        let ruling = tiling.ruling;
        let places =
            (0..tiling.down).flat_map(|row| (0..tiling.across).map(move |column| (column, row)));
        let pages = places.map(|(column, row)| {
            let (window, placement) = ruling.window(tiling.corner(column, row));
            let mut scene = whole.cropped(window.grown(0.07)).placed(placement);
            header(&mut scene, &ruling, track, language);
            footer(&mut scene, &tiling, (column, row), language);
            Page { size: ruling.page, scene }
        });
        Ok(Self {
            title: language.say(&track.title()),
            author: track.author.clone(),
            square: ruling.square,
            across: tiling.across as usize,
            pages: pages.collect(),
        })
    }

    pub fn graph_paper(options: &Options) -> Result<Self, Message> {
        let SquareSize::Millimetres(square) = options.square else {
            return Err(message!("print-nothing-to-fit"));
        };
        let size = options.paper.size();
        let ruling = Ruling::new(size, Frame::new(Spot::default(), size).grown(-MARGIN), square)?;
        let (window, placement) = ruling.window(Spot::default());
        Ok(Self {
            title: options.language.say(&message!("page-graph-paper")),
            author: String::new(),
            square,
            across: 1,
            pages: vec![Page { size, scene: draw::graph_paper(window).placed(placement) }],
        })
    }

    /// Says that it was written to `file`.
    pub fn report(&self, file: &Path) -> Message {
        message!(
            "print-written",
            file = file,
            pages = self.pages.len(),
            squares = self.square_label()
        )
    }

    /// The side of a square, as people read it.
    pub fn square_label(&self) -> Message {
        square_label(self.square)
    }
}

fn square_label(square: f32) -> Message {
    message!("page-squares", size = (f64::from(square) * 100.0).round() / 100.0)
}

fn header(scene: &mut Scene<Millimetres>, ruling: &Ruling, track: &Track, language: Language) {
    let y = ruling.area.min.y - HEADER / 2.0;
    let mut sides = [(Anchor::Left, ruling.area.min.x), (Anchor::Right, ruling.area.max.x)];
    if language.is_right_to_left() {
        sides.reverse();
    }
    let label = |text: &Message, (anchor, x), size, face, colour| Label {
        anchor,
        ..Label::centred(language.say(text), Spot::new(x, y), size, face, colour)
    };
    let mut room = ruling.area.size().x;
    if !track.author.trim().is_empty() {
        let credit = message!("page-author", author = track.author.trim());
        let credit = label(&credit, sides[1], 3.6, Face::Regular, palette::FAINT_INK)
            .squeezed(room / 3.0, SMALL_PRINT);
        room -= credit.width() + 6.0;
        scene.text(credit);
    }
    scene.text(label(&track.title(), sides[0], 7.0, Face::Bold, palette::INK).squeezed(room, 4.0));
}

fn footer(
    scene: &mut Scene<Millimetres>,
    tiling: &Tiling,
    (column, row): (u32, u32),
    language: Language,
) {
    let Ruling { page, area, square, .. } = tiling.ruling;
    let (left, right) = (area.min.x.min(2.0 * MARGIN), area.max.x.max(page.x - 2.0 * MARGIN));
    let y = area.max.y + FOOTER * 0.6;
    let small = |text: &Message, anchor, x| Label {
        anchor,
        ..Label::centred(
            language.say(text),
            Spot::new(x, y),
            SMALL_PRINT,
            Face::Regular,
            palette::FAINT_INK,
        )
    };
    let tick = |centimetre: u8| left + 10.0 * f32::from(centimetre);
    let ticks = (0..=RULER).map(|centimetre| {
        vec![Spot::new(tick(centimetre), y - 1.0), Spot::new(tick(centimetre), y + 1.0)]
    });
    scene.stroke(
        ticks.chain([vec![Spot::new(left, y + 1.0), Spot::new(tick(RULER), y + 1.0)]]),
        0.2,
        palette::FAINT_INK,
    );
    let ruler = small(&message!("page-ruler", length = RULER), Anchor::Left, tick(RULER) + 2.0);

    let note = match tiling.page_count() {
        1 => square_label(square),
        pages => {
            let number =
                message!("page-number", page = row * tiling.across + column + 1, pages = pages);
            message!(
                "page-tile",
                number = number,
                row = row + 1,
                column = column + 1,
                squares = square_label(square)
            )
        }
    };
    let room = right - ruler.frame().max.x - 4.0;
    scene.text(ruler);
    scene.text(small(&note, Anchor::Right, right).squeezed(room, 1.8));
}
