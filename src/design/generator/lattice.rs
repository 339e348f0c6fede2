//! A few lines across and down the sheet, far enough apart for a road on each.
//!
//! A route that keeps to these lines, and visits no crossing twice, is sure to have room for its
//! road. The crossings are called nodes, and are numbered as grid points from zero at the top left.
//! A cell is the square between four nodes, and is named by its top left one.

use super::{MAX_TWISTS, Recipe};
use crate::base::geometry::{Bounds, GridPoint, Point, SQUARE, Vector};

/// From a node to its neighbours.
pub const STEPS: [Vector; 4] =
    [Vector::new(1, 0), Vector::new(0, 1), Vector::new(-1, 0), Vector::new(0, -1)];
/// In each direction. On a larger sheet the lines move apart, and the straights get longer.
const MAX_LINES: i32 = 9;
/// The least that stays unpaved between roads on two lines, in hundredths.
const MIN_VERGE: i32 = 3 * SQUARE / 2;

pub struct Lattice {
    /// Where the middle of the road may be, for its edge to stay a square from that of the sheet.
    pub room: Bounds,
    /// In hundredths.
    pub road_width: f64,
    /// The one at the bottom right.
    pub last_node: GridPoint,
    /// From 0 to 1.
    pub twistiness: f64,
}

impl Lattice {
    /// There is none if the sheet has no room for a bend.
    pub fn new(recipe: &Recipe) -> Option<Self> {
        let width = recipe.width as i32 * SQUARE;
        let room = recipe.size.bounds().grown(-width / 2 - SQUARE);
        let cells_in = |length: i32| (length / (width + MIN_VERGE)).min(MAX_LINES - 1);
        let last_node = GridPoint::new(cells_in(room.size().x), cells_in(room.size().y));
        if last_node.x < 1 || last_node.y < 1 {
            return None;
        }
        let twistiness = f64::from(recipe.twistiness.min(MAX_TWISTS)) / f64::from(MAX_TWISTS);
        Some(Self { room, road_width: width.into(), last_node, twistiness })
    }

    /// From one line to the next, in hundredths, in the direction in which that is less.
    pub fn spacing(&self) -> f64 {
        let size = self.room.size();
        f64::from((size.x / self.last_node.x).min(size.y / self.last_node.y))
    }

    /// How many nodes a route should visit. The more it does, the more it has to wind.
    pub fn wanted_nodes(&self) -> usize {
        let all = (self.last_node.x + 1) * (self.last_node.y + 1);
        (f64::from(all) * (0.55 + 0.45 * self.twistiness)) as usize
    }

    /// Where a node is on the sheet.
    pub fn place(&self, node: GridPoint) -> Point {
        let size = self.room.size();
        let x = size.x * node.x / self.last_node.x;
        let y = size.y * node.y / self.last_node.y;
        self.room.min + Point::new(x, y)
    }
}

/// Whether `points` reach all four sides of the rectangle from zero to `last`.
pub fn reach_all_sides<'a>(
    points: impl IntoIterator<Item = &'a GridPoint>,
    last: GridPoint,
) -> bool {
    let bounds = Bounds::around(points.into_iter().map(|&point| Point::from(point)));
    bounds == Some(Bounds::between(Point::default(), last.into()))
}
