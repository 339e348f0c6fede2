//! Finds a random loop on the lattice.
//!
//! A walk seldom finds its way home, but the edge of a patch of cells is always a loop. So the
//! infield is grown, cell by cell, and the route is its edge. No cell is added that would enclose a
//! hole, or touch the patch only at a corner, for the loop would then meet itself.
//!
//! A cell that touches the patch with one side only is a finger. It makes the loop longer and adds
//! bends, while any other fills a notch. The twistier the track, the more fingers are chosen.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::lattice::{Lattice, STEPS, reach_all_sides};
use crate::base::geometry::{Bounds, GridPoint, Point, Polygon, Region, Vector};

type Infield = BTreeSet<GridPoint>;

/// The corners of the loop on the sheet, in the order of the race.
pub fn route(lattice: &Lattice, random: &mut Pcg32) -> Option<Vec<Point>> {
    let mut squares: Vec<Polygon> = Vec::new();
    for cell in grow_infield(lattice, random)? {
        let opposite_node = cell + Vector::new(1, 1);
        squares.push(Bounds::between(lattice.place(cell), lattice.place(opposite_node)).into());
    }
    let mut corners = Region::covered_by(&squares).rings().first()?.corners().to_vec();
    if random.random_bool(0.5) {
        corners.reverse();
    }
    Some(corners)
}

/// It grows until it spans the sheet, and its edge is long enough or can get no longer.
fn grow_infield(lattice: &Lattice, random: &mut Pcg32) -> Option<Infield> {
    let last_cell = lattice.last_node + Vector::new(-1, -1);
    let mut all_cells = Vec::new();
    for y in 0..=last_cell.y {
        all_cells.extend((0..=last_cell.x).map(|x| GridPoint::new(x, y)));
    }

    let mut infield = Infield::from([*all_cells.choose(random)?]);
    let mut edge_length = 4;
    while edge_length < lattice.wanted_nodes() || !reach_all_sides(&infield, last_cell) {
        let mut candidates = all_cells.clone();
        candidates.retain(|&cell| may_add(&infield, cell));
        let mut fingers = candidates.clone();
        fingers.retain(|&cell| shared_sides(&infield, cell) == 1);

        // All three are drawn, used or not: what a seed gives depends on it.
        let wants_finger = random.random_bool(0.35 + 0.65 * lattice.twistiness);
        let finger = fingers.choose(random);
        let any = candidates.choose(random);

        let chosen = if wants_finger && finger.is_some() { finger } else { any };
        let Some(&cell) = chosen else { break };
        if fingers.is_empty() && reach_all_sides(&infield, last_cell) {
            break;
        }
        // The cell brings four sides. Each that it shares is lost, to it and to its neighbour.
        edge_length = edge_length + 4 - 2 * shared_sides(&infield, cell);
        infield.insert(cell);
    }
    Some(infield)
}

fn shared_sides(infield: &Infield, cell: GridPoint) -> usize {
    STEPS.iter().filter(|&&step| infield.contains(&(cell + step))).count()
}

/// Whether the infield's edge would still be one loop that does not touch itself. It would if, of
/// the eight cells around, those in the infield form one unbroken run.
fn may_add(infield: &Infield, cell: GridPoint) -> bool {
    let around = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
    let is_in = around.map(|(x, y)| infield.contains(&(cell + Vector::new(x, y))));
    let changes = (0..8).filter(|&index| is_in[index] != is_in[(index + 1) % 8]).count();
    !infield.contains(&cell) && shared_sides(infield, cell) > 0 && changes == 2
}
