//! Makes a centre line of a circuit that was drawn very narrow.
//!
//! Scaled until it is wide enough to race on, such a road would need a poster. Its middle can be
//! widened like any other centre line, and then fits a page or two.

use crate::base::geometry::{Point, Polygon};
use crate::engine::track::layout::CentreLine;
use crate::files::import::outline::RoadOutline;

/// A road is thin if its bounds are longer than this many times its width.
const MAX_SIZE_IN_WIDTHS: f64 = 32.0;

/// A closed line that runs clockwise from the start. There is none if the road is broad enough,
/// has islands, or has its scale from graph paper.
pub fn middle(outline: &RoadOutline) -> Option<Vec<Point>> {
    let road = &outline.road;
    let size = road.bounds()?.size();
    let is_thin = f64::from(size.x.max(size.y)) > MAX_SIZE_IN_WIDTHS * road.usual_width();
    if !is_thin || road.rings().len() != 2 || outline.paper_square.is_some() {
        return None;
    }

    let (outer, infield) = road.banks()?;
    // A hole's edge runs anticlockwise.
    let clockwise = Polygon::new(infield?.corners().iter().rev().copied().collect());
    let mut line = CentreLine::between(&clockwise, outer)?.points().to_vec();
    if let Some(start) = outline.start {
        let distance = |&index: &usize| line[index].distance(start.middle());
        let nearest = (0..line.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        line.rotate_left(nearest);
    }
    Some(Polygon::new(line).closed_line())
}
