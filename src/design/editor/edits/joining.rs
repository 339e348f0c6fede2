//! The ends of open roads: going on from one, and joining two.
//!
//! Roads that are joined become one shape, which runs the way that the longer of them did. A road
//! that is joined to itself is closed.

use super::following::Roads;
use super::way::Way;
use crate::base::geometry::{Point, Segment};
use crate::base::unknown_fields::UnknownFields;
use crate::engine::track::{Node, Shape, Track};

/// Ends that overlap are looked for over this many widths of road, in this many steps.
const MAX_OVERLAP: f64 = 2.0;
const OVERLAP_STEPS: u32 = 20;
/// The pieces of a ring may be this many widths of road apart.
const MAX_GAP_IN_RING: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoadEnd {
    /// Its index among the shapes.
    pub road: usize,
    pub is_last: bool,
}

impl RoadEnd {
    pub fn all(track: &Track) -> impl Iterator<Item = Self> {
        let is_open =
            |&index: &usize| track.shapes[index].kind.is_road() && !track.shapes[index].closed;
        (0..track.shapes.len()).filter(is_open).flat_map(Self::both)
    }

    /// Those that lead nowhere yet. The ends of a branch lie on the side of another road.
    pub fn loose(track: &Track) -> Vec<Self> {
        Self::only_loose(track, Self::all(track).collect())
    }

    fn only_loose(track: &Track, mut ends: Vec<Self>) -> Vec<Self> {
        if !ends.is_empty() {
            let roads = Roads::of(track);
            ends.retain(|end| {
                let foot = roads.other_under(end.at(track), end.road);
                !foot.is_some_and(|foot| foot.is_clear_of_ends(MAX_OVERLAP))
            });
        }
        ends
    }

    pub fn both(road: usize) -> [Self; 2] {
        [false, true].map(|is_last| Self { road, is_last })
    }

    /// The end that a point of a shape is, if it is one.
    pub fn of_point(track: &Track, road: usize, point: usize) -> Option<Self> {
        Self::all(track).find(|end| end.road == road && end.point(track) == point)
    }

    /// The nearest loose end that has `at` on its round cap, or within `reach`.
    pub fn near(track: &Track, at: Point, reach: f64, except: Option<Self>) -> Option<Self> {
        let gap = |end: &Self| end.at(track).distance(at);
        let ends = Self::all(track).filter(|&end| Some(end) != except);
        let near = ends.filter(|end| gap(end) <= reach.max(end.width(track) / 2.0));
        Self::only_loose(track, near.collect()).into_iter().min_by_key(|end| gap(end) as i64)
    }

    fn point(self, track: &Track) -> usize {
        if self.is_last { track.shapes[self.road].points.len() - 1 } else { 0 }
    }

    pub fn at(self, track: &Track) -> Point {
        track.shapes[self.road].points[self.point(track)]
    }

    pub fn node(self, track: &Track) -> Node {
        track.shapes[self.road].nodes()[self.point(track)]
    }

    fn width(self, track: &Track) -> f64 {
        track.shapes[self.road].width_at(self.point(track)).into()
    }

    /// The direction in which the road would go on.
    pub fn outwards(self, track: &Track) -> Point {
        let way = Way::new(&self.road_towards(track));
        way.heading(way.length())
    }

    pub fn other(self) -> Self {
        Self { is_last: !self.is_last, ..self }
    }

    /// Its road, turned so as to end here.
    fn road_towards(self, track: &Track) -> Shape {
        let road = &track.shapes[self.road];
        if self.is_last { road.clone() } else { reversed(road) }
    }

    /// Puts a `road` that ends here in the place of its own, and keeps the direction.
    fn set_road(self, track: &mut Track, road: Shape) {
        track.shapes[self.road] = if self.is_last { road } else { reversed(&road) };
    }
}

fn reversed(shape: &Shape) -> Shape {
    shape.with_nodes(&Node::reversed(&shape.nodes()), shape.closed)
}

/// Makes a road longer by `nodes`, of which the first lies on its `end`.
pub fn go_on(track: &mut Track, end: RoadEnd, nodes: &[Node]) {
    let Some((&first, rest)) = nodes.split_first() else { return };
    let mut road = end.road_towards(track);
    let anchor = anchor_near_end(&road);
    road.change_nodes(|own| {
        let last = own.len() - 1;
        own[last].absorb(first);
        own.splice(last..last, anchor);
        own.extend(rest);
    });
    end.set_road(track, road);
}

/// A point that keeps a long last side of a curve in its place, when the road goes on in another
/// direction. Without it, all of that side would bow.
fn anchor_near_end(road: &Shape) -> Option<Node> {
    let [.., before, last] = road.nodes()[..] else { return None };
    let width = f64::from(last.width);
    let is_long_curve =
        road.smooth && !before.is_straight && before.at.distance(last.at) > 2.5 * width;
    let way = Way::new(road);
    is_long_curve.then(|| way.node_at(way.length() - width))
}

/// Returns the index of the road that the two ends are then part of.
pub fn join(track: &mut Track, one: RoadEnd, other: RoadEnd) -> usize {
    if one.road == other.road {
        close(&mut track.shapes[one.road]);
        return one.road;
    }
    let length = |end: RoadEnd| Way::new(&track.shapes[end.road]).length();
    let (kept, added) = if length(one) >= length(other) { (one, other) } else { (other, one) };
    let first = Way::new(&kept.road_towards(track));
    let second = Way::new(&added.other().road_towards(track));
    let meeting = Meeting::of(&first, &second);
    let mut nodes = first.stretch(0.0..meeting.end).nodes();
    let mut more = second.stretch(meeting.start..second.length()).nodes();
    meeting.merge(&mut nodes, &mut more[0]);
    nodes.extend(more);

    let mut road = track.shapes[kept.road].with_nodes(&nodes, false);
    road.round |= track.shapes[added.road].round;
    if road.unknown == UnknownFields::default() {
        road.unknown = track.shapes[added.road].unknown.clone();
    }
    kept.set_road(track, road);
    track.shapes.remove(added.road);
    kept.road - usize::from(added.road < kept.road)
}

/// A road with too few points for a loop stays as it is.
pub fn close(shape: &mut Shape) {
    let way = Way::new(shape);
    let meeting = Meeting::of(&way, &way);
    let mut nodes = way.stretch(meeting.start..meeting.end).nodes();
    let mut first = nodes[0];
    meeting.merge(&mut nodes, &mut first);
    if nodes.len() > 2 {
        nodes[0] = first;
        *shape = shape.with_nodes(&nodes, true);
    }
}

/// Makes one road of the open `roads`, each time at the two nearest ends, and returns its index.
pub fn join_all(track: &mut Track, roads: &[usize]) -> Option<usize> {
    // The other shapes are set aside, so that indices need no mending as roads become fewer.
    let mut pieces = Track::default();
    for &road in roads.iter().rev() {
        pieces.shapes.push(track.shapes.remove(road));
    }
    let mut joined = 0;
    while let Some((own, other)) = nearest_ends(&pieces, joined, RoadEnd::all(&pieces).collect()) {
        joined = join(&mut pieces, own, other);
    }
    let &first = roads.first()?;
    track.shapes.splice(first..first, pieces.shapes);
    Some(first)
}

/// Joins on to a `road` the pieces that go on from its ends, and returns its index.
pub fn gather(track: &mut Track, mut road: usize) -> usize {
    loop {
        let Some((own, other)) = nearest_ends(track, road, RoadEnd::loose(track)) else {
            return road;
        };
        let gap = own.at(track).distance(other.at(track));
        let own_gap = own.at(track).distance(own.other().at(track));
        if gap >= own_gap || gap > MAX_GAP_IN_RING * own.width(track) {
            return road;
        }
        road = join(track, own, other);
    }
}

/// An end of an open `road`, and the nearest to it of those `ends` that are of other roads.
fn nearest_ends(track: &Track, road: usize, ends: Vec<RoadEnd>) -> Option<(RoadEnd, RoadEnd)> {
    let others = ends.into_iter().filter(|end| end.road != road);
    let pairs = others.flat_map(|other| RoadEnd::both(road).map(|own| (own, other)));
    pairs.min_by_key(|(one, other)| one.at(track).distance(other.at(track)) as i64)
}

/// Where the end of one way comes to the start of another.
struct Meeting {
    /// How far along the first way it is left, and how far along the second it is entered.
    end: f64,
    start: f64,
    /// Whether those are one place. If not, a new side bridges the gap.
    is_touching: bool,
    is_corner: bool,
}

impl Meeting {
    /// Ends that overlap or cross are cut back to where they come nearest.
    fn of(first: &Way, second: &Way) -> Self {
        let width = first.width_at(first.length());
        let places = |way: &Way| {
            let overlap = (MAX_OVERLAP * width).min(way.length() / 3.0);
            (0..=OVERLAP_STEPS)
                .map(move |step| overlap * f64::from(step) / f64::from(OVERLAP_STEPS))
        };
        let gap = |(end, start): (f64, f64)| first.line.at(end).distance(second.line.at(start));
        let ends = (first.length(), 0.0);
        let pairs = places(first)
            .flat_map(|back| places(second).map(move |start| (first.length() - back, start)));
        // Of pairs that are about as near, the one that cuts off least.
        let cost =
            |&(end, start): &(f64, f64)| (gap((end, start)) + (ends.0 - end + start) / 10.0) as i64;
        let nearest = pairs.min_by_key(cost).unwrap_or(ends);
        let is_touching = gap(nearest) <= width / 2.0;
        let (end, start) = if is_touching { nearest } else { ends };
        // The cosine of the angle between the two is under a half.
        let [arriving, leaving] =
            [first.heading(end), second.heading(start)].map(|way| way.with_length(100.0));
        Self { end, start, is_touching, is_corner: arriving.dot(leaving) < 5000 }
    }

    /// Makes one of the last of `nodes` and the `next`, if they touch.
    fn merge(&self, nodes: &mut Vec<Node>, next: &mut Node) {
        if self.is_touching
            && let Some(last) = nodes.pop()
        {
            next.at = Segment::new(last.at, next.at).middle();
            next.is_corner = self.is_corner;
        }
    }
}
