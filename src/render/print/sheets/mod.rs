//! The sheets of a track or a race.

mod cover;
mod joins;
mod margins;
mod standing;
mod tiling;

pub use margins::square_label;
pub use tiling::{Ruling, page_borders};

use self::margins::Margins;
use self::tiling::Tiling;
use super::form::{self, Form};
use super::typesetter::Typesetter;
use super::{Page, PrintItem};
use crate::base::language::{Message, message};
use crate::render::scene::{Millimetres, Placement, Spot, figures};

pub struct Sheets {
    pub pages: Vec<Page>,
    /// The side of a square.
    pub square: f32,
}

pub fn of(
    entry: &PrintItem,
    setter: Typesetter,
    warnings: &mut Vec<Message>,
) -> Result<Sheets, Message> {
    let (options, course, race) = (setter.options, entry.subject.course(), entry.subject.race());
    let paper = options.paper.size();
    let half = Spot::new(paper.x, paper.y / 2.0);
    let halved = options
        .two_copies
        .then(|| Tiling::new(course, half, options, 0.0).ok())
        .flatten()
        .filter(|tiling| tiling.tiles.len() == 1);
    let is_halved = halved.is_some();
    if options.two_copies && !is_halved {
        warnings.push(message!("print-no-room-for-two", track = course.track().title()));
    }
    let plain = halved.map_or_else(|| Tiling::new(course, paper, options, 0.0), Ok)?;
    // The cars are listed under the sheet, unless that would cost a page anyway.
    let notes = race.map(|race| standing::height(race, setter.inside(plain.ruling.page).size().x));
    let is_alike = |tiling: &Tiling| {
        tiling.tiles.len() == plain.tiles.len() && tiling.ruling.page == plain.ruling.page
    };
    let with_notes = notes
        .and_then(|notes| Tiling::new(course, plain.ruling.page, options, notes).ok())
        .filter(is_alike);
    let (tiling, listed) = with_notes.as_ref().map_or((&plain, None), |tiling| (tiling, race));

    let whole = entry.subject.draw(tiling.extent(), options.style());
    let margins = Margins::new(entry, tiling, listed, setter);
    let mut pages = options
        .cover
        .then(|| cover::page(entry, tiling, &whole, setter))
        .into_iter()
        .flatten()
        .collect::<Vec<_>>();
    for (&tile, number) in tiling.tiles.iter().zip(1..) {
        let (window, placement) = tiling.window(tile);
        let mut scene = whole.cropped(window.grown(0.07)).placed(placement);
        if tiling.tiles.len() > 1 {
            joins::mark(&mut scene, tiling, tile, setter);
        }
        margins.fill(&mut scene, tile, number);
        let page = Page { size: tiling.ruling.page, scene };
        pages.push(if is_halved { doubled(&page) } else { page });
    }
    if let Some(race) = race.filter(|_| listed.is_none()) {
        let mut form = Form::new(setter, course.track().title());
        standing::list(&mut form.scene, race, form.room, 2.0, setter);
        pages.extend(form.pages());
    }
    Ok(Sheets { pages, square: tiling.ruling.square })
}

/// Two of a half page, with a line to cut along.
fn doubled(half: &Page) -> Page {
    let offset: Spot<Millimetres> = if half.size.x > half.size.y {
        Spot::new(0.0, half.size.y)
    } else {
        Spot::new(half.size.x, 0.0)
    };
    let mut scene = half.scene.clone();
    scene.append(half.scene.placed(Placement::pinning(Spot::default(), offset, 1.0)));
    scene.stroke(figures::dashes(&[offset, half.size], 2.0), 0.15, form::rule());
    Page { size: half.size + offset, scene }
}
