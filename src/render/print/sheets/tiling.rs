//! Which squares go on which page, and where.

use std::collections::BTreeSet;

use crate::base::geometry::{Bounds, GridPoint, Point, SQUARE, polyline};
use crate::base::language::{Message, message};
use crate::engine::track::{Course, SheetSize};
use crate::render::print::printout::{MAX_PAGES, check_count};
use crate::render::print::typesetter::Typesetter;
use crate::render::print::{Paper, PrintOptions, SquareSize};
use crate::render::scene::{Frame, Millimetres, Placement, Spot, Squares};

pub const HEADER: f32 = 10.0;
pub const FOOTER: f32 = 11.0;
/// For the coordinates, on the left and below.
pub const GUTTER: f32 = 4.0;
/// Neighbouring pages share this many squares, for the glue.
pub const OVERLAP: u32 = 1;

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
        Ok(Self { page, square, area: room, columns, rows }.with(columns, rows))
    }

    /// With only whole blocks of five by five, if there is room for any.
    pub fn in_fives(self) -> Self {
        let whole = |count: u32| if count < 5 { count } else { count / 5 * 5 };
        self.with(whole(self.columns), whole(self.rows))
    }

    /// The squares of a page whose first is at `corner`, and how they lie on it.
    pub fn window(&self, corner: Spot) -> (Frame, Placement<Squares, Millimetres>) {
        let size = Spot::new(self.columns as f32, self.rows as f32);
        (Frame::new(corner, size), Placement::pinning(corner, self.area.min, self.square))
    }

    fn with(self, columns: u32, rows: u32) -> Self {
        let area = Frame::centred(
            self.area.centre(),
            Spot::new(columns as f32, rows as f32) * self.square,
        );
        Self { area, columns, rows, ..self }
    }

    /// Above the footer, which is `notes` millimetres higher than usual.
    fn for_sheet(
        page: Spot<Millimetres>,
        sheet: SheetSize,
        options: &PrintOptions,
        notes: f32,
    ) -> Result<Self, Message> {
        let (inside, gutter) = (
            Typesetter { options, spares: &[] }.inside(page),
            if options.numbers_edges() { GUTTER } else { 0.0 },
        );
        let room = Frame {
            min: inside.min + Spot::new(gutter, HEADER),
            max: inside.max - Spot::new(0.0, FOOTER + gutter + notes),
        };
        let square = match options.square {
            SquareSize::Millimetres(side) => side,
            // With a square to spare, so that even the smallest sheet has a grid.
            SquareSize::Fit => {
                (Placement::fitting(Frame::from(sheet.bounds()).grown(0.5), room).scale * 100.0)
                    .floor()
                    / 100.0
            }
        };
        Self::new(page, room, square)
    }
}

/// A page of a poster, by its place among the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile {
    pub row: i32,
    pub column: i32,
}

/// A sheet spread over one page or more.
#[derive(Clone, Debug, PartialEq)]
pub struct Tiling {
    pub ruling: Ruling,
    /// The top left corner of the first row and column.
    origin: GridPoint,
    /// Row by row, without those that have no road.
    pub tiles: Vec<Tile>,
}

impl Tiling {
    /// On `paper` upright or sideways: whichever takes fewer pages, or else gives larger squares.
    pub fn new(
        course: &Course,
        paper: Spot<Millimetres>,
        options: &PrintOptions,
        notes: f32,
    ) -> Result<Self, Message> {
        let sheet = course.track().size;
        let mut pages = [paper, Spot::new(paper.y, paper.x)];
        if (sheet.width > sheet.height) != (paper.x > paper.y) {
            pages.reverse();
        }
        let [first, second] =
            pages.map(|page| Self::on(Ruling::for_sheet(page, sheet, options, notes)?, course));
        let merit = |tiling: &Self| (tiling.tiles.len(), -tiling.ruling.square);
        let best = match (first, second) {
            (Ok(first), Ok(second)) if merit(&second) < merit(&first) => second,
            (first, second) => first.or(second)?,
        };
        check_count(best.tiles.len()).map(|()| best)
    }

    pub fn window(&self, tile: Tile) -> (Frame, Placement<Squares, Millimetres>) {
        let [across, down] = pitch(&self.ruling);
        self.ruling.window(
            GridPoint::new(self.origin.x + tile.column * across, self.origin.y + tile.row * down)
                .into(),
        )
    }

    /// All the squares that are printed.
    pub fn extent(&self) -> Frame {
        let corners: Vec<Spot> =
            self.tiles.iter().flat_map(|&tile| self.window(tile).0.corners()).collect();
        Frame::around(&corners).unwrap_or(self.ruling.window(Spot::default()).0)
    }

    /// The number, from 1, of the page that lies this many columns and rows from `tile`.
    pub fn neighbour(&self, tile: Tile, across: i32, down: i32) -> Option<usize> {
        Some(
            self.tiles
                .binary_search(&Tile { row: tile.row + down, column: tile.column + across })
                .ok()?
                + 1,
        )
    }

    fn on(ruling: Ruling, course: &Course) -> Result<Self, Message> {
        let (sheet, page) =
            (course.track().size.bounds(), [ruling.columns, ruling.rows].map(|count| count as i32));
        let fits = sheet.max.x <= page[0] * SQUARE && sheet.max.y <= page[1] * SQUARE;
        let marks = if fits { vec![sheet.min, sheet.max] } else { marks(course) };
        let Bounds { min, max } = Bounds::around(marks.iter().copied()).unwrap_or(sheet);
        // For each axis: how many pages, and the first square with the slack shared, behind, or before.
        let [(across, lefts), (down, tops)] = [(min.x, max.x, page[0]), (min.y, max.y, page[1])]
            .map(|(min, max, page)| {
                let (first, pitch) = (min.div_euclid(SQUARE), page - OVERLAP as i32);
                let squares = (max + SQUARE - 1).div_euclid(SQUARE) - first;
                let pages = ((squares - OVERLAP as i32 + pitch - 1) / pitch).max(1);
                let slack = pages * pitch + OVERLAP as i32 - squares;
                (
                    pages,
                    [slack / 2, slack.min(1), (slack - 1).max(0), slack / 4, slack * 3 / 4]
                        .map(|before| first - before),
                )
            });
        if (across * down) as usize > 10 * MAX_PAGES {
            check_count((across * down) as usize)?;
        }
        let origins = tops.into_iter().flat_map(|top| lefts.map(|left| GridPoint::new(left, top)));
        let tilings = origins.map(|origin| {
            Self::from(origin, ruling, Tile { row: down - 1, column: across - 1 }, &marks, course)
        });
        tilings.min_by_key(|tiling| tiling.tiles.len()).ok_or(message!("print-export-failed"))
    }

    fn from(
        origin: GridPoint,
        ruling: Ruling,
        last: Tile,
        marks: &[Point],
        course: &Course,
    ) -> Self {
        let (mut tiling, [across, down]) =
            (Self { ruling, origin, tiles: Vec::new() }, pitch(&ruling));
        let holding = |&mark: &Point| {
            let offset = mark - origin.into();
            Tile {
                row: (offset.y / (down * SQUARE)).min(last.row),
                column: (offset.x / (across * SQUARE)).min(last.column),
            }
        };
        let mut marked: Vec<Tile> = marks.iter().map(holding).collect();
        marked.dedup();
        let marked = BTreeSet::from_iter(marked);
        let all = (0..=last.row)
            .flat_map(|row| (0..=last.column).map(move |column| Tile { row, column }));
        let is_needed = |tile: &Tile| {
            marked.contains(tile) || course.road().surrounds(tiling.window(*tile).0.centre().into())
        };
        tiling.tiles = all.filter(is_needed).collect();
        tiling
    }
}

fn pitch(ruling: &Ruling) -> [i32; 2] {
    [ruling.columns, ruling.rows].map(|count| (count - OVERLAP) as i32)
}

/// Points all along the edges of the road, and wherever else the sheet has something to show.
fn marks(course: &Course) -> Vec<Point> {
    let (track, sheet) = (course.track(), course.track().size.bounds());
    let edges = course.road().rings().iter().flat_map(|ring| {
        [ring.corners().to_vec(), polyline::resampled(&ring.closed_line(), 50.0)].concat()
    });
    let places =
        track.tokens.iter().map(|token| token.at).chain(track.start.places.iter().copied());
    let marks: Vec<Point> =
        edges.chain(places.map(Point::from)).filter(|&mark| sheet.contains(mark)).collect();
    if marks.is_empty() { vec![sheet.centre()] } else { marks }
}

/// The pages that a course takes with the usual options, unless it takes just one.
pub fn page_borders(course: &Course, paper: Paper) -> Vec<Frame> {
    let tiling = Tiling::new(course, paper.size(), &PrintOptions::default(), 0.0)
        .ok()
        .filter(|tiling| tiling.tiles.len() > 1);
    let border = |tiling: &Tiling, tile| tiling.window(tile).0.grown(-(OVERLAP as f32) / 2.0);
    tiling
        .iter()
        .flat_map(|tiling| tiling.tiles.iter().map(move |&tile| border(tiling, tile)))
        .collect()
}

impl Paper {
    /// The largest sheet that fits it upright, with the usual options.
    pub fn sheet(self) -> SheetSize {
        filling(self.size())
    }

    pub fn sheet_sideways(self) -> SheetSize {
        filling(Spot::new(self.size().y, self.size().x))
    }
}

fn filling(page: Spot<Millimetres>) -> SheetSize {
    let ruling = Ruling::for_sheet(page, SheetSize::default(), &PrintOptions::default(), 0.0);
    ruling.map_or(SheetSize::default(), |ruling| SheetSize {
        width: ruling.columns,
        height: ruling.rows,
    })
}
