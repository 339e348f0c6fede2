//! A spatial index of the lines and areas of one kind, such as all walls or all slicks.
//!
//! Each tile has a list of the segments that pass near it, so that moves are tested only against
//! what is within their reach. An area is entered as its sides, plus a mask of the points inside
//! it: a move touches an area if it begins inside, or touches a side.

use super::tile::{PointMask, SIDE, Tile};
use super::tile_grid::TileGrid;
use super::touch_test::TouchTest;
use crate::base::geometry::{Bounds, Point, Polygon, SQUARE, Segment, Vector};

/// A long slanting segment passes few of the tiles within its bounds. So it is entered in pieces
/// that are at most as long as a tile is wide.
const PIECE_LENGTH: i32 = SIDE * SQUARE;

/// An index with nothing in it has no lists at all, and costs no memory.
#[derive(Default)]
pub struct ShapeIndex {
    /// For each tile, the pieces that reach into it.
    pieces: Vec<Vec<SegmentPiece>>,
    /// For each tile, the points that are inside an area.
    inside: Vec<PointMask>,
    /// The rectangle around everything, if there is anything.
    bounds: Option<Bounds>,
}

#[derive(Clone, Copy)]
struct SegmentPiece {
    bounds: Bounds,
    /// The piece's own ends are rounded, so moves are tested against the whole segment.
    whole: Segment,
}

impl ShapeIndex {
    pub fn new<'a>(
        grid: TileGrid,
        lines: impl IntoIterator<Item = Segment>,
        areas: impl IntoIterator<Item = &'a Polygon>,
    ) -> Self {
        let areas: Vec<&Polygon> = areas.into_iter().collect();
        let sides = areas.iter().flat_map(|area| area.sides());
        let segments: Vec<Segment> = lines.into_iter().chain(sides).collect();
        let bounds = Bounds::around(segments.iter().flat_map(|segment| [segment.from, segment.to]));
        if bounds.is_none() {
            return Self::default();
        }

        let mut pieces = vec![Vec::new(); grid.tile_count()];
        for piece in segments.into_iter().flat_map(pieces_of) {
            for tile in grid.tiles_under(piece.bounds) {
                pieces[grid.index(tile)].push(piece);
            }
        }
        let mut inside = vec![PointMask::NONE; grid.tile_count()];
        for area in areas {
            for tile in grid.tiles_under(area.bounds()) {
                inside[grid.index(tile)] |=
                    tile.filter(PointMask::ALL, |point| area.surrounds(point.into()));
            }
        }
        Self { pieces, inside, bounds }
    }

    /// The points of `tile` from which a move at `velocity` touches anything in the index.
    #[inline]
    pub fn touching(&self, grid: TileGrid, tile: Tile, velocity: Vector) -> PointMask {
        let reach = tile.bounds_of_moves(velocity);
        if self.bounds.is_some_and(|bounds| bounds.overlaps(reach)) {
            self.inside[grid.index(tile)] | self.touching_a_segment(grid, tile, velocity)
        } else {
            PointMask::NONE
        }
    }

    fn touching_a_segment(&self, grid: TileGrid, tile: Tile, velocity: Vector) -> PointMask {
        let reach = tile.bounds_of_moves(velocity);
        let first = grid.tile_at(reach.min);
        let last = grid.tile_at(reach.max);
        let mut test = TouchTest::new(tile, velocity);
        for row in first.row..=last.row {
            for column in first.column..=last.column {
                let nearby = Tile { column, row };
                // A piece may be listed in several tiles. If it begins to the left of this one or
                // above it, it has been tested already, unless there was no tile there to look at.
                let corner = Point::from(nearby.corner());
                let left = if column == first.column { i32::MIN } else { corner.x };
                let top = if row == first.row { i32::MIN } else { corner.y };
                for &SegmentPiece { bounds, whole } in &self.pieces[grid.index(nearby)] {
                    let is_new = bounds.min.x >= left && bounds.min.y >= top;
                    if is_new && bounds.overlaps(reach) {
                        test.add_segment(whole);
                    }
                }
            }
        }
        test.touching()
    }
}

fn pieces_of(whole: Segment) -> impl Iterator<Item = SegmentPiece> {
    let count = (whole.length() / f64::from(PIECE_LENGTH)) as u32 + 1;
    let start_of = move |piece: u32| whole.along(f64::from(piece) / f64::from(count));
    (0..count).map(move |piece| {
        // A margin of one hundredth makes up for the rounded ends.
        let bounds = Bounds::between(start_of(piece), start_of(piece + 1)).grown(1);
        SegmentPiece { bounds, whole }
    })
}
