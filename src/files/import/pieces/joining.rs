//! Finds the road among pieces that may also hold a pit lane, a short cut or a signature.

use super::SPAN;
use crate::base::geometry::{Point, polyline};
use crate::base::language::message;
use crate::files::formats::WithWarnings;

/// Ends that are nearer than this belong together.
const JOINING_GAP: f64 = SPAN / 25.0;
/// Ends that are nearly as near as the nearest make a fork with it.
const FORK: f64 = SPAN / 1000.0;
/// Joining takes the square of their number.
const MAX_PIECES: usize = 500;
/// So many of the longest pieces are each tried as the first.
const FIRSTS: usize = 8;
/// How often a search from one piece goes back to a fork.
const MAX_RETURNS: usize = 64;

#[derive(Clone, Copy)]
struct Link {
    piece: usize,
    backwards: bool,
}

struct Network {
    /// The longest first.
    pieces: Vec<Vec<Point>>,
    lengths: Vec<f64>,
}

/// The longest line that the pieces make, in the direction of its longest. A loop counts double.
pub fn longest_line(mut pieces: Vec<Vec<Point>>) -> Option<WithWarnings<Vec<Point>>> {
    pieces.retain(|piece| polyline::length(piece) > 0.0);
    pieces.sort_by_cached_key(|piece| -polyline::length(piece) as i64);
    let count = pieces.len();
    pieces.truncate(MAX_PIECES);
    let lengths = pieces.iter().map(|piece| polyline::length(piece)).collect();
    let network = Network { pieces, lengths };
    let chains = (0..count.min(FIRSTS)).rev().map(|piece| {
        let onwards = network.extended(vec![Link { piece, backwards: false }]);
        turned(&network.extended(turned(&onwards)))
    });
    let chain = chains.max_by_key(|chain| network.worth(chain))?;
    let mut line: Vec<Point> = chain.iter().flat_map(|&link| network.points(link)).collect();
    line.dedup();
    let dropped = count - chain.len();
    let warning = (dropped > 0).then(|| message!("import-pieces-dropped", count = dropped));
    Some(WithWarnings::clean(line).after(warning))
}

fn turned(chain: &[Link]) -> Vec<Link> {
    chain.iter().rev().map(|link| Link { backwards: !link.backwards, ..*link }).collect()
}

impl Network {
    fn points(&self, link: Link) -> Vec<Point> {
        let points = self.pieces[link.piece].iter().copied();
        if link.backwards { points.rev().collect() } else { points.collect() }
    }

    fn ends(&self, link: Link) -> (Point, Point) {
        let piece = &self.pieces[link.piece];
        let (first, last) = (piece[0], piece[piece.len() - 1]);
        if link.backwards { (last, first) } else { (first, last) }
    }

    /// Where `chain` ends, and how far that is from where it began.
    fn end_and_gap(&self, chain: &[Link]) -> (Point, f64) {
        let end = self.ends(chain[chain.len() - 1]).1;
        (end, end.distance(self.ends(chain[0]).0))
    }

    fn worth(&self, chain: &[Link]) -> i64 {
        let length: i64 = chain.iter().map(|link| self.lengths[link.piece] as i64).sum();
        if self.end_and_gap(chain).1 < JOINING_GAP { 2 * length } else { length }
    }

    /// The best of the ways in which `chain` can go on.
    fn extended(&self, chain: Vec<Link>) -> Vec<Link> {
        let (mut best, mut forks) = (chain.clone(), vec![chain]);
        for _ in 0..MAX_RETURNS {
            let Some(mut chain) = forks.pop() else { break };
            while let [next, others @ ..] = &self.continuations(&chain)[..] {
                let others = others.iter().take(MAX_RETURNS.saturating_sub(forks.len()));
                forks.extend(others.map(|&other| [&chain[..], &[other]].concat()));
                chain.push(*next);
            }
            if self.worth(&chain) > self.worth(&best) {
                best = chain;
            }
        }
        best
    }

    /// The open pieces that begin nearest to the end of `chain`, unless its own start is nearer.
    fn continuations(&self, chain: &[Link]) -> Vec<Link> {
        let (end, gap) = self.end_and_gap(chain);
        let mut is_used = vec![false; self.pieces.len()];
        for link in chain {
            is_used[link.piece] = true;
        }
        let distance = |&link: &Link| self.ends(link).0.distance(end);
        let mut links: Vec<Link> = (0..self.pieces.len())
            .filter(|&piece| !is_used[piece])
            .filter(|&piece| self.pieces[piece].first() != self.pieces[piece].last())
            .flat_map(|piece| [false, true].map(|backwards| Link { piece, backwards }))
            .filter(|link| distance(link) < JOINING_GAP.min(gap))
            .collect();
        let nearest = links.iter().map(distance).fold(f64::MAX, f64::min);
        links.retain(|link| distance(link) <= nearest + FORK);
        links.sort_by_key(|link| distance(link) as i64);
        links
    }
}
