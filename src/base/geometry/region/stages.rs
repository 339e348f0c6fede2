//! Joins very many parts that overlap heavily.
//!
//! Laying them all over each other at once works out every crossing of their edges, though nearly
//! all of those are buried inside the result. So near neighbours are joined first, in small
//! groups, which drops the edges that they bury. Then the groups are joined in the same way. Each
//! stage rounds its crossings, so an edge may lie a hundredth or two from where one stage puts it.

use super::Region;
use crate::base::geometry::{Bounds, Point};

const GROUP: usize = 4;
/// A stage that keeps more of the corners than this shows that little overlap is left.
const MAX_PERCENT_KEPT: usize = 85;

pub fn union(parts: Vec<Region>) -> Region {
    let with_centre = |part: Region| Some((part.bounds()?.centre(), part));
    let mut placed: Vec<(Point, Region)> = parts.into_iter().filter_map(with_centre).collect();
    put_neighbours_together(&mut placed);
    let mut parts: Vec<Region> = placed.into_iter().map(|(_, part)| part).collect();
    while parts.len() > GROUP {
        let before = corner_count(&parts);
        parts = parts.chunks(GROUP).map(Region::union).collect();
        if 100 * corner_count(&parts) > MAX_PERCENT_KEPT * before {
            break;
        }
    }
    Region::union(&parts)
}

fn corner_count(parts: &[Region]) -> usize {
    parts.iter().map(Region::corner_count).sum()
}

/// Sorts the parts into two halves along the longer side of their bounds, and each half likewise.
fn put_neighbours_together(parts: &mut [(Point, Region)]) {
    if parts.len() <= GROUP {
        return;
    }
    let Some(bounds) = Bounds::around(parts.iter().map(|&(centre, _)| centre)) else { return };
    if bounds.size().x >= bounds.size().y {
        parts.sort_by_key(|(centre, _)| centre.x);
    } else {
        parts.sort_by_key(|(centre, _)| centre.y);
    }
    // Cut at a power of two, no group has members in both halves.
    let (first, second) = parts.split_at_mut(parts.len().next_power_of_two() / 2);
    put_neighbours_together(first);
    put_neighbours_together(second);
}
