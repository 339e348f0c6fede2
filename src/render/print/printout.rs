//! The pages of one PDF, which the preview shows too.

use std::collections::BTreeSet;
use std::path::Path;

use super::sheets::{self, Ruling};
use super::typesetter::Typesetter;
use super::{PrintItem, PrintOptions, SquareSize, handouts};
use crate::base::language::{Message, message};
use crate::render::draw::{self, palette};
use crate::render::scene::{Millimetres, Scene, Spot, Typeface};

pub const MAX_PAGES: usize = 500;
/// With less of a page between the margins, nothing could be read.
const MIN_ROOM: f32 = 90.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub size: Spot<Millimetres>,
    pub scene: Scene<Millimetres>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Printout {
    pub title: String,
    pub author: String,
    /// The side of a square on the first sheet, in millimetres.
    pub square: f32,
    pub pages: Vec<Page>,
    /// What was asked for and could not be done.
    pub warnings: Vec<Message>,
}

impl Printout {
    /// `spares` are for letters that the built-in fonts lack.
    pub fn of(
        entries: &[PrintItem],
        options: &PrintOptions,
        spares: &[Typeface],
    ) -> Result<Self, Message> {
        check_margin(options)?;
        let (setter, mut printout) = (Typesetter { options, spares }, Self::default());
        // These first, so that a log that is too long is refused before its race is drawn.
        for &handout in &options.handouts {
            printout.pages.extend(handouts::pages(
                handout,
                entries,
                setter,
                &mut printout.warnings,
            )?);
            check_count(printout.pages.len())?;
        }
        // Backwards, so that the first sheet's square is the one that is kept.
        for entry in entries.iter().rev() {
            let sheets = sheets::of(entry, setter, &mut printout.warnings)?;
            printout.square = sheets.square;
            printout.pages.splice(..0, sheets.pages);
            check_count(printout.pages.len())?;
        }
        let tracks: Vec<_> = entries.iter().map(|entry| entry.subject.course().track()).collect();
        let title = match tracks[..] {
            [only] => only.title(),
            _ => message!("page-booklet", count = tracks.len()),
        };
        let author = tracks
            .first()
            .map(|first| &first.author)
            .filter(|&author| tracks.iter().all(|track| track.author == *author));
        let short = |text: &str| text.chars().take(300).collect();
        (printout.title, printout.author) =
            (short(&options.language.say(&title)), short(author.map_or("", String::as_str)));
        let missing = printout.missing_letters(entries);
        printout.warnings.extend(missing);
        Ok(printout.inked(options))
    }

    pub fn graph_paper(options: &PrintOptions) -> Result<Self, Message> {
        let SquareSize::Millimetres(square) = options.square else {
            return Err(message!("print-nothing-to-fit"));
        };
        check_margin(options)?;
        let size = options.paper.size();
        let ruling = Ruling::new(size, Typesetter { options, spares: &[] }.inside(size), square)?;
        let ruling = if options.grid.heavy_fifths { ruling.in_fives() } else { ruling };
        let (window, placement) = ruling.window(Spot::default());
        let pages = vec![Page {
            size,
            scene: draw::graph_paper(window, options.style()).placed(placement),
        }];
        Ok(Self {
            title: options.language.say(&message!("page-graph-paper")),
            square,
            pages,
            ..Self::default()
        }
        .inked(options))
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
        sheets::square_label(self.square)
    }

    fn inked(mut self, options: &PrintOptions) -> Self {
        for page in self.pages.iter_mut().filter(|_| options.black_and_white) {
            page.scene.recolour(&palette::without_colour);
        }
        self
    }

    fn missing_letters(&self, entries: &[PrintItem]) -> Option<Message> {
        let unusual: String =
            entries.iter().map(|entry| Typeface::lacking(&entry.subject.typed_text())).collect();
        let labels = self.pages.iter().flat_map(|page| page.scene.labels());
        let glyphs = labels
            .filter(|label| label.text.contains(|c| unusual.contains(c)))
            .flat_map(crate::render::scene::Label::glyphs);
        let missing: BTreeSet<String> =
            glyphs.filter(|glyph| glyph.id == 0).map(|glyph| glyph.text).collect();
        (!missing.is_empty())
            .then(|| message!("print-missing-letters", letters = Vec::from_iter(missing).join(" ")))
    }
}

pub fn check_count(pages: usize) -> Result<(), Message> {
    if pages > MAX_PAGES {
        Err(message!("limit-pages", pages = pages, limit = MAX_PAGES))
    } else {
        Ok(())
    }
}

fn check_margin(options: &PrintOptions) -> Result<(), Message> {
    let most = ((options.paper.size().x - MIN_ROOM) / 2.0).floor();
    if options.margin.0 > most {
        Err(message!("print-margin-too-wide", most = f64::from(most)))
    } else {
        Ok(())
    }
}
