//! A new piece of road, and how it joins the roads that are there.
//!
//! A piece that begins or ends on the end of a road goes on from it. One that leaves a road and
//! comes back to it takes the place of the stretch between. Strokes, clicked lines and stamps all
//! become pieces, and the preview shows the same piece that is then laid.

use std::ops::Range;

use super::drawing;
use super::following::{self, Roads};
use super::joining::{self, RoadEnd};
use super::way::{self, Sample, Way};
use crate::base::geometry::{Point, polyline};
use crate::engine::track::{Node, Shape, Track};

/// At this many places, a stretch is compared with the stroke that may replace it.
const PROBES: u32 = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// Where it joins, it has a point on the middle of that road.
    pub shape: Shape,
    pub joint: Joint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Joint {
    /// A shape of its own.
    None,
    From(RoadEnd),
    Between(RoadEnd, RoadEnd),
    /// In the place of a stretch of the road with this index, and in its direction.
    Over(usize, Range<f64>),
    /// A branch that goes round a stretch of the road with this index.
    Beside(usize, Range<f64>),
}

impl Piece {
    pub fn apart(shape: Shape) -> Self {
        Self { shape, joint: Joint::None }
    }

    /// What a drawn `shape` means. Unless it `replaces`, one from road to road is a branch.
    pub fn drawn(track: &Track, shape: Shape, reach: f64, replaces: bool) -> Self {
        let &[first, .., last] = &shape.points[..] else { return Self::apart(shape) };
        if !shape.kind.is_road() || shape.closed {
            return Self::apart(shape);
        }
        let from = RoadEnd::near(track, first, reach, None);
        let to = RoadEnd::near(track, last, reach, from);
        let over = if replaces { Self::over(track, &shape) } else { None };
        let (end, nodes) = match (from, to) {
            (Some(end), _) => (end, shape.nodes()),
            (None, Some(end)) => (end, Node::reversed(&shape.nodes())),
            (None, None) => return over.unwrap_or_else(|| Self::apart(shape)),
        };
        let nodes = leaving(end.node(track), nodes);
        if let Some((from, to)) = from.zip(to) {
            let mut back = Node::reversed(&nodes);
            let width = back[0].width;
            back = leaving(Node { width, ..to.node(track) }, back);
            let shape = shape.with_nodes(&Node::reversed(&back), false);
            return Self { shape, joint: Joint::Between(from, to) };
        }
        // A stroke that turns back along the road from its end redraws that end.
        let turns_back = (nodes[1].at - nodes[0].at).dot(end.outwards(track)) < 0;
        match over {
            Some(over) if turns_back => over,
            _ => Self { shape: shape.with_nodes(&nodes, false), joint: Joint::From(end) },
        }
    }

    /// If both ends of `shape` are on one road.
    fn over(track: &Track, shape: &Shape) -> Option<Self> {
        let roads = Roads::of(track);
        let foot = roads.under(*shape.points.first()?)?;
        let way = foot.way;
        let (stretch, is_forwards) =
            meant_stretch(way, foot.along, way.under(*shape.points.last()?, 0)?, &shape.points);
        let mut nodes = shape.nodes();
        // A curve eases out of the road and into it. Straight sides meet it at corners.
        let mut easing = 0.0;
        if shape.smooth {
            let stroke = Way::new(shape);
            easing = (way.width_at(foot.along) / 2.0).min(stroke.length() / 4.0);
            let inner = stroke.stretch(easing..stroke.length() - easing).nodes();
            nodes = [&nodes[..1], &inner, &nodes[nodes.len() - 1..]].concat();
        }
        if !is_forwards {
            nodes = Node::reversed(&nodes);
        }
        let stretch = within(way, stretch.start - easing..stretch.end + easing)?;
        let [from, to] = [stretch.start, stretch.end].map(|along| way.node_at(along));
        let last = nodes.len() - 1;
        for (index, node) in nodes.iter_mut().enumerate() {
            node.width = from.width + (to.width - from.width) * index as i32 / last as i32;
        }
        for (index, joint) in [(0, from), (last, to)] {
            nodes[index].at = joint.at;
            nodes[index].is_corner = !shape.smooth;
        }
        Some(Self {
            shape: shape.with_nodes(&nodes, false),
            joint: Joint::Over(foot.road, stretch),
        })
    }

    /// The middle of the stretch that it takes the place of, if any.
    pub fn replaced(&self, track: &Track) -> Vec<Point> {
        let Joint::Over(road, stretch) = &self.joint else { return Vec::new() };
        Way::new(&track.shapes[*road]).line.between(stretch.start, stretch.end)
    }

    pub fn lay(self, track: &mut Track) {
        match self.joint {
            Joint::None | Joint::Beside(..) => drawing::add(track, self.shape),
            Joint::From(end) => joining::go_on(track, end, &self.shape.nodes()),
            Joint::Between(from, to) => {
                joining::go_on(track, from, &self.shape.nodes());
                joining::join(track, from, to);
            }
            Joint::Over(road, stretch) => replace(track, road, &stretch, &self.shape),
        }
    }
}

/// `nodes` as they go on from the `end` of a road: from its very middle, and as wide as it is.
fn leaving(end: Node, mut nodes: Vec<Node>) -> Vec<Node> {
    let is_on_cap = |node: &&Node| node.at.distance(end.at) < f64::from(end.width) / 2.0;
    let on_cap = nodes[1..nodes.len() - 1].iter().take_while(is_on_cap).count();
    nodes.drain(..on_cap);
    nodes[0].at = end.at;
    for node in &mut nodes {
        node.width = end.width;
    }
    nodes
}

/// The stretch between two places that a `stroke` from the first to the second is drawn over, and
/// whether it runs the way of the road. A closed road has two, and the nearer one is meant.
fn meant_stretch(way: &Way, from: f64, to: f64, stroke: &[Point]) -> (Range<f64>, bool) {
    if !way.is_closed() {
        return (from.min(to)..from.max(to), from <= to);
    }
    let forwards = from..from + way.line.in_range(to - from);
    let backwards = to..to + way.line.in_range(from - to);
    let remoteness = |stretch: &Range<f64>| -> f64 {
        let step = (stretch.end - stretch.start) / f64::from(PROBES);
        let places = (1..PROBES).map(|probe| way.line.at(stretch.start + step * f64::from(probe)));
        places.map(|place| polyline::distance(stroke, place)).sum()
    };
    if remoteness(&forwards) <= remoteness(&backwards) {
        (forwards, true)
    } else {
        (backwards, false)
    }
}

/// As much of a `stretch` as an open road has. Of a closed road, it must leave some over.
pub fn within(way: &Way, stretch: Range<f64>) -> Option<Range<f64>> {
    if way.is_closed() {
        let left_over = way.length() - (stretch.end - stretch.start);
        return (left_over > way.width_at(stretch.start)).then_some(stretch);
    }
    Some(stretch.start.max(0.0)..stretch.end.min(way.length()))
}

fn replace(track: &mut Track, road: usize, stretch: &Range<f64>, piece: &Shape) {
    let way = Way::new(&track.shapes[road]);
    let new: Vec<Sample> = piece.nodes().into_iter().map(Sample::kept).collect();
    let parts = if way.is_closed() {
        vec![way.samples(stretch.end..stretch.start + way.length()), new]
    } else {
        vec![way.samples(0.0..stretch.start), new, way.samples(stretch.end..way.length())]
    };
    let mut samples: Vec<Sample> = Vec::new();
    for part in parts {
        // Each part begins where the one before it ends.
        let repeated = usize::from(!samples.is_empty());
        if let Some(last) = samples.last_mut() {
            last.node.absorb(part[0].node);
        }
        samples.extend(&part[repeated..]);
    }
    following::spread_over(track, road, stretch, &Way::new(piece));
    track.shapes[road] = way::fitted(&track.shapes[road], samples, way.is_closed());
}
