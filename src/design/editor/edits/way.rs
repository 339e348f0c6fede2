//! A shape as a way to travel along, so that it can be cut and changed anywhere, not only at its points.
//!
//! A place on it is a distance from its first point, in hundredths. A stretch is taken as close
//! *samples*, which an edit may move or put together with others. [`fitted`] then makes a shape of
//! them again. It keeps the author's points, and adds one only where the curve would stray.

use std::ops::Range;

use crate::base::geometry::{MeasuredLine, Point, Segment, polyline};
use crate::engine::track::{Node, Shape};

// Lengths are in hundredths of a square.
const SAMPLE_STEP: f64 = 75.0;
const MAX_SAMPLES_IN_A_SIDE: f64 = 256.0;
/// A point that is nearer than this to a cut gives way to it, as the two would make a kink.
const MIN_SIDE: f64 = 80.0;
/// How far a fitted curve may stray from its samples, and how often it is mended.
const TOLERANCE: f64 = 20.0;
const MAX_REFINEMENTS: usize = 5;
/// The direction at a place is taken from this far behind it to this far ahead.
const SIGHT: f64 = 60.0;

pub struct Way {
    shape: Shape,
    nodes: Vec<Node>,
    pub line: MeasuredLine,
    /// The index in the line of each node. A closed way ends with its first node once more.
    stops: Vec<usize>,
    /// How far along each stop lies.
    marks: Vec<f64>,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub node: Node,
    /// Whether it is to be a point of the shape in any case.
    pub is_kept: bool,
}

impl Sample {
    pub fn kept(node: Node) -> Self {
        Self { node, is_kept: true }
    }
}

impl Way {
    /// The shape has at least two points.
    pub fn new(shape: &Shape) -> Self {
        let line = MeasuredLine::new(shape.line(), shape.is_closed());
        let mut stops = Vec::new();
        let mut stop = 0;
        for point in &shape.points {
            stop += line.points()[stop..].iter().position(|at| at == point).unwrap_or(0);
            stops.push(stop);
        }
        if shape.is_closed() {
            stops.push(line.points().len() - 1);
        }
        let marks = stops.iter().map(|&stop| line.distances()[stop]).collect();
        Self { shape: shape.clone(), nodes: shape.nodes(), line, stops, marks }
    }

    pub fn length(&self) -> f64 {
        self.line.length()
    }

    pub fn is_closed(&self) -> bool {
        self.shape.is_closed()
    }

    pub fn side_count(&self) -> usize {
        self.shape.side_count()
    }

    /// How far along the point with this index lies.
    pub fn mark(&self, point: usize) -> f64 {
        self.marks[point]
    }

    /// The side that a place is on, and the share of it that lies behind.
    pub fn side_at(&self, along: f64) -> (usize, f64) {
        MeasuredLine::locate(&self.marks, self.line.in_range(along))
    }

    /// The place that lies this `share` of the way along a `side`.
    pub fn on_side(&self, side: usize, share: f64) -> f64 {
        self.marks[side] + share * (self.marks[side + 1] - self.marks[side])
    }

    /// The node that a place has, or would have if a point were put there.
    pub fn node_at(&self, along: f64) -> Node {
        let (side, share) = self.side_at(along);
        let at = self.line.at(along);
        let [from, to] = [side, side + 1].map(|index| self.nodes[index % self.nodes.len()]);
        if let Some(node) = [from, to].into_iter().find(|node| node.at == at) {
            return node;
        }
        let width = from.width + (share * f64::from(to.width - from.width)).round() as i32;
        Node { at, width, is_corner: false, is_straight: from.is_straight }
    }

    pub fn width_at(&self, along: f64) -> f64 {
        self.node_at(along).width.into()
    }

    pub fn heading(&self, along: f64) -> Point {
        self.line.at(along + SIGHT) - self.line.at(along - SIGHT)
    }

    /// From the middle of a road to its right edge.
    pub fn section(&self, along: f64) -> Segment {
        let middle = self.line.at(along);
        let aside = self.heading(along).with_length(self.width_at(along) / 2.0).to_the_right();
        Segment::new(middle, middle + aside)
    }

    /// The place beside `point`, if that lies on the road or within `margin` of it.
    pub fn under(&self, point: Point, margin: i32) -> Option<f64> {
        let widest = self.nodes.iter().map(|node| node.width).max()?;
        let along = self.line.nearest_within(point, widest / 2 + margin)?;
        let gap = self.line.at(along).distance(point);
        (gap <= self.width_at(along) / 2.0 + f64::from(margin)).then_some(along)
    }

    /// What share of a `stretch` lies behind a place, if the place is on it.
    pub fn share_of(&self, stretch: &Range<f64>, along: f64) -> Option<f64> {
        let mut passed = along - stretch.start;
        if self.is_closed() {
            passed = self.line.in_range(passed);
        }
        let share = passed / (stretch.end - stretch.start);
        (0.0..=1.0).contains(&share).then_some(share)
    }

    /// An open shape that follows a stretch, at most once round.
    pub fn stretch(&self, stretch: Range<f64>) -> Shape {
        fitted(&self.shape, self.samples(stretch), false)
    }

    /// From one end of a stretch to the other, with those two and the points between them kept.
    pub fn samples(&self, stretch: Range<f64>) -> Vec<Sample> {
        let mut samples = Vec::new();
        let mut from = stretch.start;
        for to in self.marks_within(&stretch).into_iter().chain([stretch.end]) {
            let is_straight = self.node_at(from.midpoint(to)).is_straight;
            let steps = ((to - from) / SAMPLE_STEP).ceil().min(MAX_SAMPLES_IN_A_SIDE) as u32;
            for step in 0..steps {
                let node = self.node_at(from + (to - from) * f64::from(step) / f64::from(steps));
                samples.push(Sample { node: Node { is_straight, ..node }, is_kept: step == 0 });
            }
            from = to;
        }
        samples.push(Sample::kept(self.node_at(stretch.end)));
        samples
    }

    /// The places of the points inside a stretch, counted as the stretch is.
    fn marks_within(&self, stretch: &Range<f64>) -> Vec<f64> {
        let margin = |end: f64| {
            let at = self.line.at(end);
            if self.shape.points.contains(&at) { 1.0 } else { MIN_SIDE }
        };
        let inside = stretch.start + margin(stretch.start)..stretch.end - margin(stretch.end);
        let first_lap = stretch.start - self.line.in_range(stretch.start);
        let laps =
            if self.is_closed() { vec![first_lap, first_lap + self.length()] } else { vec![0.0] };
        let marks = &self.marks[..self.nodes.len()];
        let all = laps.into_iter().flat_map(|lap| marks.iter().map(move |mark| lap + mark));
        all.filter(|mark| inside.contains(mark)).collect()
    }

    fn side(&self, side: usize) -> &[Point] {
        &self.line.points()[self.stops[side]..=self.stops[side + 1]]
    }
}

/// A shape `like` another that follows at least two `samples`. If it is to be closed, the last
/// sample is the first once more.
pub fn fitted(like: &Shape, mut samples: Vec<Sample>, is_closed: bool) -> Shape {
    let mut refinements = 0;
    loop {
        let kept: Vec<usize> = (0..samples.len()).filter(|&index| samples[index].is_kept).collect();
        let mut nodes: Vec<Node> = kept.iter().map(|&index| samples[index].node).collect();
        if is_closed && let Some(last) = nodes.pop() {
            nodes[0].is_corner |= last.is_corner;
        }
        let shape = like.with_nodes(&nodes, is_closed);
        if refinements == MAX_REFINEMENTS {
            return shape;
        }
        refinements += 1;
        let way = Way::new(&shape);
        let sides = kept.array_windows().enumerate();
        let missing: Vec<usize> = sides
            .filter_map(|(side, &[from, to])| {
                Some(from + stray(&samples[from..=to], way.side(side))?)
            })
            .collect();
        if missing.is_empty() {
            return shape;
        }
        for index in missing {
            samples[index].is_kept = true;
        }
    }
}

/// Which of the `samples` of one side it needs as a point, if its `line` strays from them.
fn stray(samples: &[Sample], line: &[Point]) -> Option<usize> {
    let last = samples.len() - 1;
    let gaps = (1..last).map(|index| (index, polyline::distance(line, samples[index].node.at)));
    let (worst, gap) = gaps.max_by(|a, b| a.1.total_cmp(&b.1))?;
    // Near either end, a new point would put a kink in the curve.
    let margin = last.div_ceil(4).max(2);
    (gap > TOLERANCE && 2 * margin <= last).then(|| worst.clamp(margin, last - margin))
}
