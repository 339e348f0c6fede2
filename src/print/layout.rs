//! Which squares go on which page, and where.

use super::{Options, SquareSize};
use crate::language::{Message, message};
use crate::scene::{Frame, Millimetres, Placement, Spot, Squares};
use crate::track::SheetSize;

/// What home printers can reach, in millimetres.
pub const MARGIN: f32 = 10.0;
pub const HEADER: f32 = 12.0;
pub const FOOTER: f32 = 8.0;
/// Neighbouring pages share this many squares, for the glue.
const OVERLAP: u32 = 1;
const MOST_PAGES: u32 = 500;

/// A page filled with whole squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ruling {
    pub page: Spot<Millimetres>,
    /// The side of a square.
    pub square: f32,
    /// Where the squares lie.
    pub area: Frame<Millimetres>,
    pub columns: u32,
    pub rows: u32,
}

impl Ruling {
    pub fn new(
        page: Spot<Millimetres>,
        room: Frame<Millimetres>,
        square: f32,
    ) -> Result<Self, Message> {
        // The slack keeps a rounding error from costing a square.
        let [columns, rows] =
            [room.size().x, room.size().y].map(|length| (length / square + 1e-3) as u32);
        if columns.min(rows) <= OVERLAP {
            return Err(message!("print-square-too-large"));
        }
        let area = Frame::centred(room.centre(), Spot::new(columns as f32, rows as f32) * square);
        Ok(Self { page, square, area, columns, rows })
    }

    /// The squares of a page whose first is at `corner`, and how they lie on it.
    pub fn window(&self, corner: Spot) -> (Frame, Placement<Squares, Millimetres>) {
        let size = Spot::new(self.columns as f32, self.rows as f32);
        (Frame::new(corner, size), Placement::pinning(corner, self.area.min, self.square))
    }
}

/// A sheet spread over one page or more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tiling {
    pub ruling: Ruling,
    pub across: u32,
    pub down: u32,
    /// All the squares that are printed. The sheet lies in their middle.
    pub extent: Frame,
}

impl Tiling {
    /// Upright or sideways: whichever takes fewer pages, or else gives larger squares.
    pub fn new(sheet: SheetSize, options: &Options) -> Result<Self, Message> {
        let upright = options.paper.size();
        let mut pages = [upright, Spot::new(upright.y, upright.x)];
        if sheet.width > sheet.height {
            pages.reverse();
        }
        let [first, second] = pages.map(|page| Self::on(page, sheet, options.square));
        let merit = |tiling: &Self| (tiling.page_count(), -tiling.ruling.square);
        let best = match (first, second) {
            (Ok(first), Ok(second)) if merit(&second) < merit(&first) => second,
            (first, second) => first.or(second)?,
        };
        if best.page_count() > MOST_PAGES {
            return Err(message!("limit-pages", pages = best.page_count(), limit = MOST_PAGES));
        }
        Ok(best)
    }

    pub fn page_count(&self) -> u32 {
        self.across * self.down
    }

    /// The first square of the page in this column and row of pages.
    pub fn corner(&self, column: u32, row: u32) -> Spot {
        let steps = [column * (self.ruling.columns - OVERLAP), row * (self.ruling.rows - OVERLAP)];
        self.extent.min + Spot::new(steps[0] as f32, steps[1] as f32)
    }

    fn on(page: Spot<Millimetres>, sheet: SheetSize, square: SquareSize) -> Result<Self, Message> {
        let inside = Frame::new(Spot::default(), page).grown(-MARGIN);
        let room = Frame {
            min: inside.min + Spot::new(0.0, HEADER),
            max: inside.max - Spot::new(0.0, FOOTER),
        };
        let square = match square {
            SquareSize::Millimetres(side) => side,
            SquareSize::Fit => {
                (Placement::fitting(sheet.bounds().into(), room).scale * 100.0).floor() / 100.0
            }
        };
        let ruling = Ruling::new(page, room, square)?;
        let spread = |squares: u32, per_page: u32| {
            let pages = squares.saturating_sub(OVERLAP).div_ceil(per_page - OVERLAP).max(1);
            let covered = pages * (per_page - OVERLAP) + OVERLAP;
            (pages, -(((covered - squares) / 2) as f32), covered as f32)
        };
        let (across, left, width) = spread(sheet.width, ruling.columns);
        let (down, top, height) = spread(sheet.height, ruling.rows);
        Ok(Self {
            ruling,
            across,
            down,
            extent: Frame::new(Spot::new(left, top), Spot::new(width, height)),
        })
    }
}
