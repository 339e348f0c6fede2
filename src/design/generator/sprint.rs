//! Finds a random way on the lattice, for a sprint or a river.
//!
//! A walk begins in a corner of the sheet, and never visits a node twice. It may walk itself into a
//! dead end early, so many are tried. The best is one that spans the sheet, and of those the longest.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use super::lattice::{Lattice, STEPS, reach_all_sides};
use crate::base::geometry::{GridPoint, Point, Vector, polyline};

const WALKS: usize = 60;

/// The ends and the corners of the way on the sheet, in the order of the race.
pub fn route(lattice: &Lattice, random: &mut Pcg32) -> Option<Vec<Point>> {
    /// In hundredths. A node that is no further from the straight line is no corner.
    const TOLERANCE: f64 = 10.0;

    let last = lattice.last_node;
    let nodes_to_span_sheet = (last.x + last.y + 2) as usize;
    let max_nodes = lattice.wanted_nodes().max(nodes_to_span_sheet);
    let walks = (0..WALKS).map(|_| walk(lattice, max_nodes, random));
    let best = walks.max_by_key(|nodes| (reach_all_sides(nodes, last), nodes.len()))?;

    let points: Vec<Point> = best.into_iter().map(|node| lattice.place(node)).collect();
    Some(polyline::corners(&points, TOLERANCE).into_iter().map(|index| points[index]).collect())
}

fn walk(lattice: &Lattice, max_nodes: usize, random: &mut Pcg32) -> Vec<GridPoint> {
    let last = lattice.last_node;
    let x = if random.random_bool(0.5) { last.x } else { 0 };
    let y = if random.random_bool(0.5) { last.y } else { 0 };
    let mut at = GridPoint::new(x, y);
    let mut nodes = vec![at];
    let mut heading: Option<Vector> = None;
    while nodes.len() < max_nodes {
        let is_open = |&step: &Vector| {
            let next = at + step;
            (0..=last.x).contains(&next.x)
                && (0..=last.y).contains(&next.y)
                && !nodes.contains(&next)
        };
        let open_steps: Vec<Vector> = STEPS.into_iter().filter(is_open).collect();
        // The second step goes straight on, so that the start has a straight.
        let goes_straight = nodes.len() == 2 || random.random_bool(0.7 - 0.55 * lattice.twistiness);
        // This is drawn, used or not: what a seed gives depends on it.
        let Some(&any_step) = open_steps.choose(random) else { break };

        let step = match heading {
            Some(ahead) if goes_straight && open_steps.contains(&ahead) => ahead,
            _ => any_step,
        };
        heading = Some(step);
        at = at + step;
        nodes.push(at);
    }
    nodes
}
