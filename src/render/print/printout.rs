//! The pages of one PDF, which the preview shows too.
//!
//! The sheets of each track or race come first, and then the handouts. What cannot be done at all
//! is refused, such as more than [`MAX_PAGES`]. What is only left out, such as a second copy that
//! does not fit, becomes a warning that travels with the pages.

use std::collections::BTreeSet;
use std::path::Path;

use super::printable::printed_part;
use super::sheets::{self, PageGrid};
use super::typesetter::Typesetter;
use super::{PrintError, PrintItem, PrintOptions, PrintProgress, SquareSize, handouts};
use crate::base::language::{Message, message};
use crate::render::draw::{self, palette};
use crate::render::scene::{Millimetres, Scene, Spot, Typeface};

pub const MAX_PAGES: usize = 500;
/// A warning names no more of the characters that no font has.
const MAX_LISTED_LETTERS: usize = 30;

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
    /// ASCII that goes into the PDF as it is, and onto no page.
    pub hidden_text: String,
    /// What was asked for and could not be done.
    pub warnings: Vec<Message>,
}

impl Printout {
    /// Lays out the pages. `fallback_fonts` are for characters that the built-in fonts lack.
    pub fn of(
        items: &[PrintItem],
        options: &PrintOptions,
        fallback_fonts: &[Typeface],
        progress: PrintProgress,
    ) -> Result<Self, PrintError> {
        options.check_margin()?;
        let typesetter = Typesetter { options, fallback_fonts };
        let steps = options.handouts.len() + items.len();
        let mut printout = Self {
            title: printed_part(&options.language.say(&title(items))),
            author: printed_part(common_author(items)),
            ..Self::default()
        };

        // These are made first, so that a log that is too long is refused before its race is drawn.
        let mut handout_pages = Vec::new();
        for (step, &handout) in options.handouts.iter().enumerate() {
            let progress = progress.part(step, steps);
            let warnings = &mut printout.warnings;
            handout_pages.extend(handouts::pages(handout, items, typesetter, progress, warnings)?);
            check_handout_page_count(handout_pages.len())?;
        }
        for (index, item) in items.iter().enumerate() {
            let progress = progress.part(options.handouts.len() + index, steps);
            let sheets = sheets::of(item, typesetter, progress, &mut printout.warnings)?;
            if index == 0 {
                printout.square = sheets.square;
            }
            printout.pages.extend(sheets.pages);
            check_page_count(printout.pages.len() + handout_pages.len())?;
        }
        printout.pages.extend(handout_pages);

        printout.warn_of_missing_letters(items);
        printout.apply_ink(options);
        Ok(printout)
    }

    /// One page of nothing but squares.
    pub fn graph_paper(options: &PrintOptions) -> Result<Self, Message> {
        let SquareSize::Millimetres(square) = options.square else {
            return Err(message!("print-nothing-to-fit"));
        };
        options.check_margin()?;
        let size = options.paper.size();
        let mut grid = PageGrid::new(size, options.within_margins(size), square)?;
        if options.grid.heavy_fifths {
            grid = grid.in_fives();
        }
        let window = grid.window(Spot::default());
        let scene = draw::graph_paper(window, options.style()).placed(grid.placement(window));
        let mut printout = Self {
            title: options.language.say(&message!("page-graph-paper")),
            square,
            pages: vec![Page { size, scene }],
            ..Self::default()
        };
        printout.apply_ink(options);
        Ok(printout)
    }

    /// Says that it was written to `file`.
    pub fn report(&self, file: &Path) -> Message {
        let pages = self.pages.len();
        message!("print-written", file = file, pages = pages, squares = self.square_label())
    }

    /// The side of a square, as people read it.
    pub fn square_label(&self) -> Message {
        sheets::square_label(self.square)
    }

    pub(super) fn apply_ink(&mut self, options: &PrintOptions) {
        if options.black_and_white {
            for page in &mut self.pages {
                page.scene.recolour(&palette::without_colour);
            }
        }
    }

    fn warn_of_missing_letters(&mut self, items: &[PrintItem]) {
        let typed: String = items.iter().map(|item| item.subject.typed_text()).collect();
        let not_built_in: BTreeSet<char> = Typeface::lacking(&typed).chars().collect();
        let mut missing = BTreeSet::new();
        for label in self.pages.iter().flat_map(|page| page.scene.labels()) {
            // Shaping is slow, and only these labels can lack anything.
            if label.text.contains(|character| not_built_in.contains(&character)) {
                let boxes = label.glyphs().into_iter().filter(|glyph| glyph.id == 0);
                missing.extend(boxes.map(|glyph| glyph.text));
            }
        }
        if missing.is_empty() {
            return;
        }
        let mut letters = Vec::from_iter(missing);
        if letters.len() > MAX_LISTED_LETTERS {
            letters.truncate(MAX_LISTED_LETTERS);
            letters.push("…".to_owned());
        }
        self.warnings.push(message!("print-missing-letters", letters = letters.join(" ")));
    }
}

pub fn check_page_count(pages: usize) -> Result<(), Message> {
    if pages > MAX_PAGES {
        return Err(message!("limit-pages", pages = pages, limit = MAX_PAGES));
    }
    Ok(())
}

/// The size of the squares makes no difference to these, so the advice is another.
pub fn check_handout_page_count(pages: usize) -> Result<(), Message> {
    if pages > MAX_PAGES {
        return Err(message!("limit-handout-pages", pages = pages, limit = MAX_PAGES));
    }
    Ok(())
}

fn title(items: &[PrintItem]) -> Message {
    match items {
        [only] => only.subject.track().title(),
        _ => message!("page-booklet", count = items.len()),
    }
}

/// A booklet has an author only if all its tracks have the same.
fn common_author(items: &[PrintItem]) -> &str {
    let mut authors = items.iter().map(|item| item.subject.track().author.as_str());
    let first = authors.next().unwrap_or_default();
    if authors.all(|author| author == first) { first } else { "" }
}
