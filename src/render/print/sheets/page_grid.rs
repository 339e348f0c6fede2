//! How many squares a page holds, and where they lie on it.
//!
//! A page holds only whole squares, in the middle of the room that they are given. On a sheet,
//! that is what the margins, the header, the footer and the coordinates leave.

use crate::base::language::{Message, message};
use crate::engine::track::SheetSize;
use crate::render::print::{Paper, PrintOptions, SquareSize};
use crate::render::scene::{Frame, Millimetres, Placement, Spot, Squares};

pub const HEADER_HEIGHT: f32 = 10.0;
pub const FOOTER_HEIGHT: f32 = 11.0;
/// The room for the coordinates, on the left and below.
pub const GUTTER: f32 = 4.0;
/// Neighbouring pages of a poster share this many squares, for the glue.
pub const OVERLAP: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageGrid {
    /// The size of the page.
    pub page: Spot<Millimetres>,
    /// The side of a square.
    pub square: f32,
    /// Where the squares lie.
    pub area: Frame<Millimetres>,
    pub columns: u32,
    pub rows: u32,
}

impl PageGrid {
    /// As many squares as fit `room`.
    pub fn new(
        page: Spot<Millimetres>,
        room: Frame<Millimetres>,
        square: f32,
    ) -> Result<Self, Message> {
        // The slack keeps a rounding error from costing a square.
        let squares_in = |length: f32| (length / square + 1e-3) as u32;
        let columns = squares_in(room.size().x);
        let rows = squares_in(room.size().y);
        if columns.min(rows) <= OVERLAP {
            return Err(message!("print-square-too-large"));
        }
        Ok(Self { page, square, area: room, columns, rows }.resized(columns, rows))
    }

    /// The grid for a track of the size `sheet`, over a footer that is higher by `extra_footer`.
    pub(super) fn for_sheet(
        page: Spot<Millimetres>,
        sheet: SheetSize,
        options: &PrintOptions,
        extra_footer: f32,
    ) -> Result<Self, Message> {
        let inside = options.within_margins(page);
        let gutter = if options.has_coordinates() { GUTTER } else { 0.0 };
        let room = Frame {
            min: inside.min + Spot::new(gutter, HEADER_HEIGHT),
            max: inside.max - Spot::new(0.0, FOOTER_HEIGHT + gutter + extra_footer),
        };
        let square = match options.square {
            SquareSize::Millimetres(side) => side,
            SquareSize::Fit => fitting_square(sheet, room),
        };
        Self::new(page, room, square)
    }

    /// With only whole blocks of five by five, if there is room for any.
    pub fn in_fives(self) -> Self {
        let whole = |count: u32| if count < 5 { count } else { count / 5 * 5 };
        self.resized(whole(self.columns), whole(self.rows))
    }

    /// The part of a drawing that the page shows, if it begins at `corner`.
    pub fn window(&self, corner: Spot) -> Frame {
        Frame::new(corner, Spot::new(self.columns as f32, self.rows as f32))
    }

    /// How such a window lies on the page.
    pub fn placement(&self, window: Frame) -> Placement<Squares, Millimetres> {
        Placement::pinning(window.min, self.area.min, self.square)
    }

    fn resized(self, columns: u32, rows: u32) -> Self {
        let size = Spot::new(columns as f32, rows as f32) * self.square;
        Self { area: Frame::centred(self.area.centre(), size), columns, rows, ..self }
    }
}

/// The largest square, in whole hundredths of a millimetre, with which `sheet` fits `room`.
fn fitting_square(sheet: SheetSize, room: Frame<Millimetres>) -> f32 {
    // With a square to spare, even the smallest sheet has a grid.
    let with_spare = Frame::from(sheet.bounds()).grown(0.5);
    (Placement::fitting(with_spare, room).scale * 100.0).floor() / 100.0
}

impl Paper {
    /// The largest sheet that fits it upright, with the usual options.
    pub fn sheet(self) -> SheetSize {
        largest_sheet(self.size())
    }

    pub fn sheet_sideways(self) -> SheetSize {
        largest_sheet(self.size_sideways())
    }
}

fn largest_sheet(page: Spot<Millimetres>) -> SheetSize {
    match PageGrid::for_sheet(page, SheetSize::default(), &PrintOptions::default(), 0.0) {
        Ok(grid) => SheetSize { width: grid.columns, height: grid.rows },
        Err(_) => SheetSize::default(),
    }
}
