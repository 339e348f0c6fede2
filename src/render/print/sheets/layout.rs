//! Which squares of a track go on which page.
//!
//! A sheet that fits one page lies in its middle. For a larger one, rows and columns of pages are
//! laid over the road, each overlapping the next, and those with nothing to show are left out.
//! The pages usually cover more than the road needs, so they can slide a little. We try five
//! offsets each way, on paper both upright and sideways, and take the first with the fewest pages.

use std::collections::BTreeSet;

use super::page_grid::{OVERLAP, PageGrid};
use crate::base::geometry::{Bounds, GridPoint, Point, SQUARE, polyline};
use crate::base::language::{Message, message};
use crate::engine::track::Course;
use crate::render::print::paper::turned;
use crate::render::print::printout::{MAX_PAGES, check_page_count};
use crate::render::print::{Paper, PrintOptions};
use crate::render::scene::{Frame, Millimetres, Spot};

/// In hundredths of a square. Samples this close along the road's edge miss no page.
const EDGE_SAMPLE_SPACING: f64 = 50.0;
/// A poster of more rows times columns is refused without a look at which pages are empty.
const MAX_PAGES_TRIED: usize = 10 * MAX_PAGES;

/// Where a page lies among the others of a poster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PagePosition {
    pub row: i32,
    pub column: i32,
}

/// A sheet spread over one page or more.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetLayout {
    pub grid: PageGrid,
    /// The top left corner of the first row and column.
    origin: GridPoint,
    /// Row by row, without those that have nothing to show.
    pub pages: Vec<PagePosition>,
}

impl SheetLayout {
    /// On `paper` upright or sideways: whichever takes fewer pages, or else gives larger squares.
    pub fn new(
        course: &Course,
        paper: Spot<Millimetres>,
        options: &PrintOptions,
        extra_footer: f32,
    ) -> Result<Self, Message> {
        let sheet = course.track().size;
        let lies_like_sheet = (sheet.width > sheet.height) == (paper.x > paper.y);
        let page = if lies_like_sheet { paper } else { turned(paper) };
        let layout_on =
            |page| Self::best(PageGrid::for_sheet(page, sheet, options, extra_footer)?, course);
        let best = match (layout_on(page), layout_on(turned(page))) {
            (Ok(natural), Ok(other)) if other.is_better_than(&natural) => other,
            (Ok(only), _) | (Err(_), Ok(only)) => only,
            (Err(_), Err(cause)) => return Err(cause),
        };
        check_page_count(best.pages.len())?;
        Ok(best)
    }

    pub fn is_poster(&self) -> bool {
        self.pages.len() > 1
    }

    /// The squares that a page shows.
    pub fn window(&self, page: PagePosition) -> Frame {
        let left = self.origin.x + page.column * stride(self.grid.columns);
        let top = self.origin.y + page.row * stride(self.grid.rows);
        self.grid.window(GridPoint::new(left, top).into())
    }

    /// All the squares that are printed.
    pub fn extent(&self) -> Frame {
        let corners: Vec<Spot> =
            self.pages.iter().flat_map(|&page| self.window(page).corners()).collect();
        Frame::around(&corners).unwrap_or(self.grid.window(Spot::default()))
    }

    /// The number of a page, from 1, unless it is left out.
    pub fn page_number(&self, page: PagePosition) -> Option<usize> {
        let index = self.pages.binary_search(&page).ok()?;
        Some(index + 1)
    }

    fn is_better_than(&self, other: &Self) -> bool {
        if self.pages.len() == other.pages.len() {
            self.grid.square > other.grid.square
        } else {
            self.pages.len() < other.pages.len()
        }
    }

    /// The layout with the fewest pages of this grid.
    fn best(grid: PageGrid, course: &Course) -> Result<Self, Message> {
        let sheet = course.track().size;
        let fits_one_page = sheet.width <= grid.columns && sheet.height <= grid.rows;
        let must_show = if fits_one_page {
            vec![sheet.bounds().min, sheet.bounds().max]
        } else {
            points_to_show(course)
        };
        let Bounds { min, max } =
            Bounds::around(must_show.iter().copied()).unwrap_or(sheet.bounds());
        let across = PageRun::covering(min.x, max.x, grid.columns);
        let down = PageRun::covering(min.y, max.y, grid.rows);
        let page_count = (across.pages * down.pages) as usize;
        if page_count > MAX_PAGES_TRIED {
            check_page_count(page_count)?;
        }

        let last = PagePosition { row: down.pages - 1, column: across.pages - 1 };
        let mut candidates = Vec::new();
        for top in down.starts {
            for left in across.starts {
                let mut layout =
                    Self { grid, origin: GridPoint::new(left, top), pages: Vec::new() };
                layout.pages = layout.needed_pages(last, &must_show, course);
                candidates.push(layout);
            }
        }
        let best = candidates.into_iter().min_by_key(|layout| layout.pages.len());
        best.ok_or(message!("print-export-failed"))
    }

    /// The pages up to `last` that hold one of the points, or lie wholly on the road.
    fn needed_pages(
        &self,
        last: PagePosition,
        must_show: &[Point],
        course: &Course,
    ) -> Vec<PagePosition> {
        let mut with_points: Vec<_> =
            must_show.iter().map(|&point| self.page_holding(point, last)).collect();
        // The points follow the road, so this quickly leaves only a few to sort.
        with_points.dedup();
        let with_points = BTreeSet::from_iter(with_points);

        let mut needed = Vec::new();
        for row in 0..=last.row {
            for column in 0..=last.column {
                let page = PagePosition { row, column };
                let middle = self.window(page).centre();
                if with_points.contains(&page) || course.road().surrounds(middle.into()) {
                    needed.push(page);
                }
            }
        }
        needed
    }

    /// Where two pages overlap, it is the later one, which is glued on top.
    fn page_holding(&self, point: Point, last: PagePosition) -> PagePosition {
        let offset = point - self.origin.into();
        PagePosition {
            row: (offset.y / (stride(self.grid.rows) * SQUARE)).min(last.row),
            column: (offset.x / (stride(self.grid.columns) * SQUARE)).min(last.column),
        }
    }
}

/// The pages of one row or column of a poster.
struct PageRun {
    pages: i32,
    /// The squares at which the first page may begin, the best looking first.
    starts: [i32; 5],
}

impl PageRun {
    /// `min` and `max` are in hundredths of a square.
    fn covering(min: i32, max: i32, squares_per_page: u32) -> Self {
        let first_square = min.div_euclid(SQUARE);
        let squares = (max + SQUARE - 1).div_euclid(SQUARE) - first_square;
        let overlap = OVERLAP as i32;
        let stride = stride(squares_per_page);
        let pages = ((squares - overlap + stride - 1) / stride).max(1);
        let spare = pages * stride + overlap - squares;
        // The road in the middle, near the start, near the end, and between those.
        let spare_before = [spare / 2, spare.min(1), (spare - 1).max(0), spare / 4, spare * 3 / 4];
        Self { pages, starts: spare_before.map(|before| first_square - before) }
    }
}

/// How many squares it is from the start of one page to the start of the next.
fn stride(squares_per_page: u32) -> i32 {
    (squares_per_page - OVERLAP) as i32
}

/// Points all along the edges of the road, and wherever else the sheet has something to show.
fn points_to_show(course: &Course) -> Vec<Point> {
    let track = course.track();
    let sheet = track.size.bounds();
    let mut points = Vec::new();
    for ring in course.road().rings() {
        points.extend_from_slice(ring.corners());
        points.extend(polyline::resampled(&ring.closed_line(), EDGE_SAMPLE_SPACING));
    }
    points.extend(track.tokens.iter().map(|token| Point::from(token.at)));
    points.extend(track.start.places.iter().map(|&place| Point::from(place)));
    points.retain(|&point| sheet.contains(point));
    if points.is_empty() {
        points.push(sheet.centre());
    }
    points
}

/// The pages that a course takes with the usual options, unless it takes just one.
/// Neighbours meet in the middle of their overlap.
pub fn page_borders(course: &Course, paper: Paper) -> Vec<Frame> {
    match SheetLayout::new(course, paper.size(), &PrintOptions::default(), 0.0) {
        Ok(layout) if layout.is_poster() => {
            let border = |&page| layout.window(page).grown(-(OVERLAP as f32) / 2.0);
            layout.pages.iter().map(border).collect()
        }
        _ => Vec::new(),
    }
}
