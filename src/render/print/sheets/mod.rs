//! The sheets of a track or a race: the pages that are played on.
//!
//! A [`SheetLayout`] says which squares go on which page. The whole drawing is made once, and each
//! page gets its own part of it, with a title and a legend around it. A track that takes several
//! pages is a poster, whose pages also get marks for joining them. A race lists its cars.

mod car_list;
mod cover;
mod joins;
mod layout;
mod margins;
mod page_grid;

pub use layout::page_borders;
pub use margins::square_label;
pub use page_grid::PageGrid;

use self::layout::SheetLayout;
use self::margins::PageMargins;
use super::page_flow::{self, THIN_LINE};
use super::typesetter::Typesetter;
use super::{Page, PrintError, PrintItem, PrintOptions, PrintProgress};
use crate::base::language::{Message, message};
use crate::engine::rules::Race;
use crate::engine::track::Course;
use crate::render::scene::{Millimetres, Placement, Spot, figures};

/// A page shows this much of a square beyond its own, so that lines on its edge are whole.
const BLEED: f32 = 0.07;

pub struct Sheets {
    pub pages: Vec<Page>,
    /// The side of a square.
    pub square: f32,
}

pub fn of(
    item: &PrintItem,
    typesetter: Typesetter,
    progress: PrintProgress,
    warnings: &mut Vec<Message>,
) -> Result<Sheets, PrintError> {
    progress.report(0, 1)?;
    let options = typesetter.options;
    let course = item.subject.course();

    let half_page = if options.two_copies { on_half_a_page(course, options) } else { None };
    let is_doubled = half_page.is_some();
    if options.two_copies && !is_doubled {
        warnings.push(message!("print-no-room-for-two", track = course.track().title()));
    }
    let mut layout = match half_page {
        Some(layout) => layout,
        None => SheetLayout::new(course, options.paper.size(), options, 0.0)?,
    };
    let mut listed_race = None;
    if let Some(race) = item.subject.race()
        && let Some(with_list) = with_room_for_cars(&layout, race, options)
    {
        layout = with_list;
        listed_race = Some(race);
    }

    let drawing = item.subject.draw(layout.extent(), options.style(), typesetter.fallback_fonts);
    let margins = PageMargins::new(item, &layout, listed_race, typesetter);
    let mut pages = Vec::new();
    if options.cover {
        pages.extend(cover::pages(item, &layout, &drawing, typesetter));
    }
    for (index, &position) in layout.pages.iter().enumerate() {
        progress.report(index, layout.pages.len())?;
        let window = layout.window(position);
        let mut scene = drawing.cropped(window.grown(BLEED)).placed(layout.grid.placement(window));
        joins::draw(&mut scene, &layout, position, typesetter);
        margins.draw(&mut scene, window, index + 1);
        let page = Page { size: layout.grid.page, scene };
        pages.push(if is_doubled { doubled(&page) } else { page });
    }
    if let Some(race) = item.subject.race()
        && listed_race.is_none()
    {
        pages.extend(car_list::own_page(race, typesetter));
    }
    Ok(Sheets { pages, square: layout.grid.square })
}

/// The layout on half of a page, if the whole course fits there.
fn on_half_a_page(course: &Course, options: &PrintOptions) -> Option<SheetLayout> {
    let paper = options.paper.size();
    let layout = SheetLayout::new(course, Spot::new(paper.x, paper.y / 2.0), options, 0.0).ok()?;
    if layout.is_poster() { None } else { Some(layout) }
}

/// A layout like `plain` with room to list the cars under the squares, unless that would cost a page.
fn with_room_for_cars(
    plain: &SheetLayout,
    race: &Race,
    options: &PrintOptions,
) -> Option<SheetLayout> {
    let page = plain.grid.page;
    let height = car_list::height(race, options.within_margins(page).size().x);
    let layout = SheetLayout::new(race.lineup().course(), page, options, height).ok()?;
    let is_alike = layout.pages.len() == plain.pages.len() && layout.grid.page == page;
    is_alike.then_some(layout)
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
    scene.stroke(figures::dashes(&[offset, half.size], 2.0), THIN_LINE, page_flow::line_colour());
    Page { size: half.size + offset, scene }
}
