//! Routes along a coarse lattice, whose lines are far enough apart for a road on each.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::{MAX_TWISTS, Recipe};
use crate::base::geometry::{Bounds, GridPoint, Point, Polygon, Region, SQUARE, Vector, polyline};

/// On a larger sheet the lattice gets coarser, and the straights longer.
const MAX_LINES: i32 = 9;
const STEPS: [Vector; 4] =
    [Vector::new(1, 0), Vector::new(0, 1), Vector::new(-1, 0), Vector::new(0, -1)];

pub struct Lattice {
    /// Where the middle of the road may be.
    pub room: Bounds,
    /// Of the road, in hundredths.
    pub width: f64,
    /// The last node. The first is at zero.
    last: GridPoint,
    /// From 0 to 1.
    pub twistiness: f64,
}

impl Lattice {
    /// There is none if the sheet has no room for a bend.
    pub fn new(recipe: &Recipe) -> Option<Self> {
        let width = recipe.width as i32 * SQUARE;
        let room = recipe.size.bounds().grown(-width / 2 - SQUARE);
        let steps = |side: i32| (side / (width + 3 * SQUARE / 2)).min(MAX_LINES - 1);
        let last = GridPoint::new(steps(room.size().x), steps(room.size().y));
        let twistiness = f64::from(recipe.twistiness.min(MAX_TWISTS)) / f64::from(MAX_TWISTS);
        (last.x.min(last.y) >= 1).then_some(Self { room, width: width.into(), last, twistiness })
    }

    /// From one line to the next, in hundredths.
    pub fn pitch(&self) -> f64 {
        f64::from((self.room.size().x / self.last.x).min(self.room.size().y / self.last.y))
    }

    /// The corners of a loop: the edge of a patch of cells that is grown until it spans the sheet.
    pub fn tour(&self, random: &mut Pcg32) -> Option<Vec<Point>> {
        let all: Vec<GridPoint> = (0..self.last.y)
            .flat_map(|y| (0..self.last.x).map(move |x| GridPoint::new(x, y)))
            .collect();
        let mut patch = BTreeSet::from([*all.choose(random)?]);
        let sides = |patch: &BTreeSet<GridPoint>, cell: GridPoint| {
            STEPS.iter().filter(|&&step| patch.contains(&(cell + step))).count()
        };
        let (mut length, wanted) = (4, self.wanted_nodes());
        while length < wanted || !self.is_spanned(patch.iter().copied(), 1) {
            let open: Vec<GridPoint> = all
                .iter()
                .copied()
                .filter(|&cell| {
                    !patch.contains(&cell)
                        && sides(&patch, cell) > 0
                        && keeps_one_edge(&patch, cell)
                })
                .collect();
            // A cell that touches with one side only makes a finger, and so two more bends.
            let fingers: Vec<GridPoint> =
                open.iter().copied().filter(|&cell| sides(&patch, cell) == 1).collect();
            let wants_finger = random.random_bool(0.35 + 0.65 * self.twistiness);
            let Some(&cell) =
                fingers.choose(random).filter(|_| wants_finger).or(open.choose(random))
            else {
                break;
            };
            if fingers.is_empty() && self.is_spanned(patch.iter().copied(), 1) {
                break;
            }
            length = length + 4 - 2 * sides(&patch, cell);
            patch.insert(cell);
        }
        let cells: Vec<Polygon> = patch
            .iter()
            .map(|&cell| {
                Bounds::between(self.place(cell), self.place(cell + Vector::new(1, 1))).into()
            })
            .collect();
        let mut corners = Region::covered_by(&cells).rings().first()?.corners().to_vec();
        if random.random_bool(0.5) {
            corners.reverse();
        }
        Some(corners)
    }

    /// The corners of a way that begins in a corner of the sheet and never meets itself.
    pub fn walk(&self, random: &mut Pcg32) -> Option<Vec<Point>> {
        let wanted = self.wanted_nodes().max((self.last.x + self.last.y + 2) as usize);
        let tries = (0..60).map(|_| self.stroll(wanted, random));
        let way = tries.max_by_key(|way| (self.is_spanned(way.iter().copied(), 0), way.len()))?;
        let points: Vec<Point> = way.into_iter().map(|node| self.place(node)).collect();
        Some(polyline::corners(&points, 10.0).into_iter().map(|index| points[index]).collect())
    }

    fn stroll(&self, wanted: usize, random: &mut Pcg32) -> Vec<GridPoint> {
        let [x, y] =
            [self.last.x, self.last.y].map(|last| if random.random_bool(0.5) { last } else { 0 });
        let (mut way, mut heading) = (vec![GridPoint::new(x, y)], None);
        while way.len() < wanted {
            let at = way[way.len() - 1];
            let is_open = |&step: &Vector| {
                let next = at + step;
                (0..=self.last.x).contains(&next.x)
                    && (0..=self.last.y).contains(&next.y)
                    && !way.contains(&next)
            };
            let goes_on = way.len() == 2 || random.random_bool(0.7 - 0.55 * self.twistiness);
            let open: Vec<Vector> = STEPS.into_iter().filter(is_open).collect();
            heading =
                heading.filter(|step| goes_on && is_open(step)).or(open.choose(random).copied());
            let Some(step) = heading else { break };
            way.push(at + step);
        }
        way
    }

    fn wanted_nodes(&self) -> usize {
        (f64::from((self.last.x + 1) * (self.last.y + 1)) * (0.55 + 0.45 * self.twistiness))
            as usize
    }

    /// Whether `nodes` reach all four sides, if each is `size` steps large.
    fn is_spanned(&self, nodes: impl Iterator<Item = GridPoint>, size: i32) -> bool {
        let far = Point::from(self.last + Vector::new(-size, -size));
        Bounds::around(nodes.map(Point::from)) == Some(Bounds::between(Point::default(), far))
    }

    fn place(&self, node: GridPoint) -> Point {
        let size = self.room.size();
        self.room.min + Point::new(size.x * node.x / self.last.x, size.y * node.y / self.last.y)
    }
}

/// Whether the patch would still have a single edge, which does not touch itself, with `cell` in it.
fn keeps_one_edge(patch: &BTreeSet<GridPoint>, cell: GridPoint) -> bool {
    let around = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
        .map(|(x, y)| patch.contains(&(cell + Vector::new(x, y))));
    (0..8).filter(|&index| around[index] != around[(index + 1) % 8]).count() == 2
}
