//! Ready-made bends, which become ordinary points of a road.
//!
//! On a road, a stamp takes the place of a stretch. On its end it goes on from there, and on bare
//! ground it is a new road. It is measured in widths of the road, so it suits any road: `x` runs
//! along the road from the stamp's middle, and `y` out to the side that the pointer is on.

use std::ops::Range;

use super::following::{self, Foot, Roads};
use super::joining::RoadEnd;
use super::piece::{self, Joint, Piece};
use crate::base::geometry::{Point, Segment};
use crate::base::language::{Message, message};
use crate::engine::track::{Node, Shape, ShapeKind, Track, Width};

/// Of a hairpin's bends, which leaves a verge between its legs.
const HAIRPIN_RADIUS: f64 = 0.75;
/// The straight before and after a stamp that does not lie in a road.
const LEAD: f64 = 0.6;
/// How far out a drag can pull a stamp, and how far it must go to count.
const MAX_DEPTH: f64 = 8.0;
const MIN_DRAG: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stamp {
    Hairpin,
    Chicane,
    SBend,
    Fork,
}

/// A point of a stamp, and what kind of side leads on from it.
#[derive(Clone, Copy)]
enum Step {
    Curve(f64, f64),
    Straight(f64, f64),
}

impl Stamp {
    pub const ALL: [Self; 4] = [Self::Hairpin, Self::Chicane, Self::SBend, Self::Fork];

    pub fn name(self) -> Message {
        match self {
            Self::Hairpin => message!("stamp-hairpin"),
            Self::Chicane => message!("stamp-chicane"),
            Self::SBend => message!("stamp-s-bend"),
            Self::Fork => message!("stamp-fork"),
        }
    }

    /// Its roads as they are on bare ground, for a picture of it.
    pub fn likeness(self) -> Vec<Shape> {
        let pieces = self.on_bare_ground(Segment::standing(Point::default()), Width::DEFAULT);
        pieces.into_iter().map(|piece| piece.shape).collect()
    }

    /// What it comes to when it is pressed on the start of a `drag`, and pulled to its end. A road
    /// of its own is `width` wide.
    pub fn pieces(
        self,
        track: &Track,
        drag: Segment,
        width: i32,
        reach: f64,
    ) -> Result<Vec<Piece>, Message> {
        if let Some(end) = RoadEnd::near(track, drag.from, reach, None) {
            return Ok(self.at_end(track, end, drag));
        }
        match Roads::of(track).under(drag.from) {
            Some(foot) => self.within(track, foot, drag).ok_or(message!("edit-no-room-for-stamp")),
            None => Ok(self.on_bare_ground(drag, width)),
        }
    }

    /// Half of the road that it takes up.
    fn half_length(self) -> f64 {
        match self {
            Self::Hairpin => 2.0 * HAIRPIN_RADIUS,
            Self::Chicane => 1.7,
            Self::SBend | Self::Fork => 2.2,
        }
    }

    /// How far out it goes at least, and unless it is pulled.
    fn depths(self) -> (f64, f64) {
        match self {
            Self::Hairpin => (2.0 * HAIRPIN_RADIUS + 0.2, 2.4),
            Self::Chicane => (0.4, 0.9),
            Self::SBend => (0.3, 0.7),
            Self::Fork => (1.3, 1.6),
        }
    }

    /// Its points between leaving the road and coming back, `lift` further out than on a straight.
    fn steps(self, depth: f64, lift: f64) -> Vec<Step> {
        let radius = HAIRPIN_RADIUS;
        let out = depth + lift;
        match self {
            Self::Hairpin => vec![
                Step::Straight(-radius, radius + lift),
                Step::Curve(-radius, out - radius),
                Step::Curve(0.0, out),
                Step::Straight(radius, out - radius),
                Step::Curve(radius, radius + lift),
            ],
            Self::Chicane => vec![Step::Straight(-0.35, out), Step::Curve(0.35, out)],
            Self::SBend => vec![Step::Curve(-0.9, out), Step::Curve(0.9, lift - depth)],
            Self::Fork => vec![Step::Straight(-0.5, out), Step::Curve(0.5, out)],
        }
    }

    /// `pulled` is how far out the pointer is, if it has been dragged.
    fn depth(self, pulled: Option<f64>) -> f64 {
        let (least, usual) = self.depths();
        pulled.map_or(usual, |pulled| pulled.clamp(least, MAX_DEPTH))
    }

    /// In the road at `foot`. There is none if the road is too short.
    fn within(self, track: &Track, foot: Foot, drag: Segment) -> Option<Vec<Piece>> {
        let way = foot.way;
        let stretch = self.stretch_at(foot)?;
        let [from, to] = [stretch.start, stretch.end].map(|along| way.node_at(along));
        let middle = way.node_at(stretch.start.midpoint(stretch.end));
        let chord = Segment::new(from.at, to.at);
        let mut axes = Axes::new(chord.middle(), chord.offset(), middle.width);
        if axes.aside(drag.to) < axes.aside(way.line.at(foot.along)) {
            axes.side = -axes.side;
        }
        // Whoever only clicks would rather have it on the other side than off the sheet.
        let is_pulled = axes.is_pulled(drag);
        let tip = axes.point(0.0, self.depth(None) + axes.aside(middle.at).max(0.0));
        if !is_pulled && !track.size.bounds().grown(-middle.width / 2).contains(tip) {
            axes.side = -axes.side;
        }
        let lift = axes.aside(middle.at).max(0.0);
        let depth = self.depth(is_pulled.then(|| axes.aside(drag.to) - lift));
        let joint = |node: Node| Node { is_corner: false, is_straight: false, ..node };
        let nodes =
            [vec![joint(from)], axes.nodes(&self.steps(depth, lift)), vec![joint(to)]].concat();
        let shape = road_through(&nodes);
        let joint = if self == Self::Fork {
            Joint::Beside(foot.road, stretch)
        } else {
            Joint::Over(foot.road, stretch)
        };
        Some(vec![Piece { shape, joint }])
    }

    /// The stretch around `foot` whose ends are as far apart as the stamp is long.
    fn stretch_at(self, foot: Foot) -> Option<Range<f64>> {
        let way = foot.way;
        let least = self.half_length() * way.width_at(foot.along);
        let around = |half: f64| {
            let mut middle = foot.along;
            if !way.is_closed() {
                middle = middle.max(half).min(way.length() - half);
            }
            middle - half..middle + half
        };
        // In a bend it takes more road.
        let mut stretches = (10..=18).map(|tenths| around(least * f64::from(tenths) / 10.0));
        let is_wide_enough = |stretch: &Range<f64>| {
            way.line.at(stretch.start).distance(way.line.at(stretch.end)) >= 1.8 * least
        };
        piece::within(way, stretches.find(is_wide_enough)?)
    }

    fn at_end(self, track: &Track, end: RoadEnd, drag: Segment) -> Vec<Piece> {
        let mut axes = Axes::new(end.at(track), end.outwards(track), end.node(track).width);
        axes.side = axes.aside(drag.to).signum();
        self.leading_on(axes, axes.is_pulled(drag).then(|| axes.aside(drag.to)), Joint::From(end))
    }

    /// It runs along the drag, or else eastwards.
    fn on_bare_ground(self, drag: Segment, width: i32) -> Vec<Piece> {
        let mut axes = Axes::new(drag.from, Point::new(1, 0), width);
        if axes.is_pulled(drag) {
            axes = Axes::new(drag.from, drag.offset(), width);
        }
        self.leading_on(axes, None, Joint::None)
    }

    /// From the origin of `axes` on, with a straight before it and after it.
    fn leading_on(self, mut axes: Axes, pulled: Option<f64>, joint: Joint) -> Vec<Piece> {
        let half = self.half_length();
        axes.origin = axes.point(LEAD + half, 0.0);
        let first = Step::Straight(-half - LEAD, 0.0);
        let last = Step::Curve(half + LEAD, 0.0);
        let depth = self.depth(pulled);
        let bend = |depth: f64| {
            let steps = self.steps(depth, 0.0);
            [vec![Step::Curve(-half, 0.0)], steps, vec![Step::Straight(half, 0.0)]].concat()
        };
        let with_leads = |depth: f64| [vec![first], bend(depth), vec![last]].concat();
        let road = |steps: &[Step]| road_through(&axes.nodes(steps));
        match self {
            // With nothing to come back to, a hairpin simply turns round.
            Self::Hairpin => {
                let across = pulled.unwrap_or(0.0).clamp(2.0 * HAIRPIN_RADIUS, MAX_DEPTH);
                let turn = [
                    first,
                    Step::Curve(-LEAD, 0.0),
                    Step::Curve(across / 2.0 - LEAD, across / 2.0),
                    Step::Straight(-LEAD, across),
                    Step::Curve(-half - LEAD, across),
                ];
                vec![Piece { shape: road(&turn), joint }]
            }
            // With no road to go round, both of its ways swerve, and neither is the shorter.
            Self::Fork => vec![
                Piece { shape: road(&with_leads(-depth / 2.0)), joint },
                Piece::apart(road(&bend(depth / 2.0))),
            ],
            Self::Chicane | Self::SBend => vec![Piece { shape: road(&with_leads(depth)), joint }],
        }
    }
}

/// Lays the `pieces` of a stamp. Lines move out of the way, as none would do well in a tight bend,
/// and cars could drive round one in a fork.
pub fn lay(track: &mut Track, pieces: Vec<Piece>) {
    for piece in pieces {
        if let Joint::Over(road, stretch) | Joint::Beside(road, stretch) = &piece.joint {
            let margin = f64::from(piece.shape.width_at(0)) / 2.0;
            following::clear_lines(track, *road, &(stretch.start - margin..stretch.end + margin));
        }
        piece.lay(track);
    }
}

fn road_through(nodes: &[Node]) -> Shape {
    let road = Shape::straight(ShapeKind::Road(Width::Even(Width::DEFAULT)), Vec::new());
    Shape { round: true, ..road.with_nodes(nodes, false) }
}

/// Where a stamp lies on the sheet.
#[derive(Clone, Copy)]
struct Axes {
    origin: Point,
    /// A step of length 1 along the road.
    ahead: [f64; 2],
    /// 1 if the stamp goes out to the right, and -1 if to the left.
    side: f64,
    width: i32,
}

impl Axes {
    fn new(origin: Point, direction: Point, width: i32) -> Self {
        let length = Point::default().distance(direction).max(1.0);
        let ahead = [direction.x, direction.y].map(|part| f64::from(part) / length);
        Self { origin, ahead, side: 1.0, width }
    }

    fn point(self, along: f64, aside: f64) -> Point {
        let [x, y] = self.ahead.map(|part| part * f64::from(self.width));
        let aside = aside * self.side;
        self.origin + Point::rounded(along * x - aside * y, along * y + aside * x)
    }

    /// How far out `point` lies.
    fn aside(self, point: Point) -> f64 {
        let [x, y] = self.ahead;
        let offset = point - self.origin;
        self.side * (x * f64::from(offset.y) - y * f64::from(offset.x)) / f64::from(self.width)
    }

    fn is_pulled(self, drag: Segment) -> bool {
        drag.length() > MIN_DRAG * f64::from(self.width)
    }

    fn nodes(self, steps: &[Step]) -> Vec<Node> {
        let node = |&step: &Step| {
            let (Step::Curve(along, aside) | Step::Straight(along, aside)) = step;
            let is_straight = matches!(step, Step::Straight(..));
            Node { at: self.point(along, aside), width: self.width, is_corner: false, is_straight }
        };
        steps.iter().map(node).collect()
    }
}
