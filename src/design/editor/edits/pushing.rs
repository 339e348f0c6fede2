//! The soft brush that pushes roads, walls and shores aside.
//!
//! As the brush moves, what lies under its middle moves with it, and what lies further out moves
//! less. A shape gets the few new points that it needs to take the dent, and is otherwise as it was.

use super::following::{self, Roads};
use super::way::{self, Sample, Way};
use crate::base::geometry::{Bounds, Point, Segment, Transform, polyline, segments};
use crate::design::editor::Part;
use crate::engine::track::{Shape, ShapeKind, Track};

/// The brush moves in steps of this share of its radius, so that it passes over nothing.
const STEP: f64 = 0.1;
/// Of two points that are pushed nearer together than this, in hundredths, one is dropped.
const MIN_SIDE: f64 = 120.0;

pub struct Push {
    steps: Vec<Segment>,
    /// In hundredths.
    radius: f64,
    /// Nothing outside is moved.
    reach: Bounds,
}

impl Push {
    /// There is none without a stroke.
    pub fn new(stroke: &[Point], radius: i32) -> Option<Self> {
        let reach = Bounds::around(stroke.iter().copied())?.grown(radius);
        let radius = f64::from(radius);
        let steps = segments(&polyline::resampled(stroke, STEP * radius)).collect();
        Some(Self { steps, radius, reach })
    }

    pub fn apply(&self, track: &mut Track) {
        let push_ground = |track: &mut Track| {
            self.push_loose_things(track);
            for shape in track.shapes.iter_mut().filter(|shape| shape.kind != ShapeKind::Slick) {
                self.push_shape(shape);
            }
        };
        following::place_for_place(push_ground, |point| self.moved(point))(track);
    }

    fn moved(&self, point: Point) -> Point {
        if !self.reach.contains(point) {
            return point;
        }
        let [mut x, mut y] = [point.x, point.y].map(f64::from);
        for step in &self.steps {
            let across = x - f64::from(step.from.x);
            let down = y - f64::from(step.from.y);
            let nearness = 1.0 - (across * across + down * down) / (self.radius * self.radius);
            if nearness > 0.0 {
                x += nearness * nearness * f64::from(step.offset().x);
                y += nearness * nearness * f64::from(step.offset().y);
            }
        }
        Point::rounded(x, y)
    }

    /// Tokens and slicks that have no road to follow, as on a paved area, go with the ground.
    fn push_loose_things(&self, track: &mut Track) {
        let roads = Roads::of(track);
        let parts: Vec<Part> = Part::all(track).filter(|part| part.line(track).is_none()).collect();
        for part in parts {
            if let Some(middle) = following::middle_of(track, part)
                && self.moved(middle) != middle
                && roads.under(middle).is_none()
            {
                part.transform(track, Transform::shift(self.moved(middle) - middle));
            }
        }
    }

    fn push_shape(&self, shape: &mut Shape) {
        if !Bounds::around(shape.line()).is_some_and(|bounds| bounds.overlaps(self.reach)) {
            return;
        }
        let way = Way::new(shape);
        let mut samples = way.samples(0.0..way.length());
        let mut is_moved = Vec::new();
        for sample in &mut samples {
            let to = self.moved(sample.node.at);
            is_moved.push(to != sample.node.at);
            sample.node.at = to;
        }
        if !is_moved.contains(&true) {
            return;
        }
        bend_straights(&mut samples, &is_moved);
        drop_crowded(&mut samples, &is_moved);
        let kept = samples.iter().filter(|sample| sample.is_kept).count();
        if kept >= shape.kind.fewest_points() + usize::from(way.is_closed()) {
            *shape = way::fitted(shape, samples, way.is_closed());
        }
    }
}

/// The part of a straight that is pushed becomes a curve, and the rest stays straight.
fn bend_straights(samples: &mut [Sample], is_moved: &[bool]) {
    let was_kept: Vec<bool> = samples.iter().map(|sample| sample.is_kept).collect();
    let is_bent = |step: usize| is_moved[step] || is_moved[step + 1];
    for step in 0..samples.len() - 1 {
        // A side of one step, as on the edge of painted squares, is too short to bend.
        let is_whole_side = was_kept[step] && was_kept[step + 1];
        if samples[step].node.is_straight && !is_whole_side {
            samples[step].node.is_straight = !is_bent(step);
            samples[step].is_kept |= step > 0 && is_bent(step - 1) != is_bent(step);
        }
    }
}

/// Or a bend would gain points with every push.
fn drop_crowded(samples: &mut [Sample], is_moved: &[bool]) {
    let mut before = samples[0].node;
    for index in 1..samples.len() - 1 {
        let Sample { node, is_kept } = &mut samples[index];
        let is_in_curve = !(node.is_corner || node.is_straight || before.is_straight);
        if is_moved[index] && is_in_curve && node.at.distance(before.at) < MIN_SIDE {
            *is_kept = false;
        }
        if *is_kept {
            before = *node;
        }
    }
}
