//! Rounds the corners of a route with arcs.
//!
//! An arc leaves the straight some way before its corner, and rejoins it as far after. That *reach*
//! is the radius times the tangent of half the turn. Where a side is too short for the arcs at both
//! its ends, both shrink by the same factor.
//!
//! No sines are used, as their last digit differs between machines. Lengths are in hundredths.

use crate::base::geometry::{Point, Segment};

const STEPS_PER_ARC: u8 = 10;
/// The cosine of 143 degrees. A sharper turn must be made of two corners.
const SHARPEST_TURN: f64 = -0.8;
/// Of the wall on the inside of a bend.
const MIN_INNER_RADIUS: f64 = 15.0;
/// What an open route keeps straight at each end, for its start and finish, in widths of the road.
const END_STRAIGHT: f64 = 0.7;

#[derive(Clone, Copy)]
pub struct RouteCorner {
    pub at: Point,
    /// That of its arc, if there is room.
    pub radius: f64,
    /// Whether it must stay where it is.
    pub is_fixed: bool,
}

/// Side `index` runs from corner `index` to the next.
pub struct RoundedRoute<'a> {
    pub corners: &'a [RouteCorner],
    pub is_closed: bool,
    pub road_width: f64,
}

impl RoundedRoute<'_> {
    /// A closed one repeats its first point. There is none if a bend is too tight for the road.
    pub fn line(&self) -> Option<Vec<Point>> {
        let mut line = Vec::new();
        for (index, corner) in self.corners.iter().enumerate() {
            let cosine = self.cosine_of_turn(index);
            if cosine >= 1.0 {
                line.push(corner.at);
                continue;
            }
            let factor = self.shrink_factor(self.previous(index)).min(self.shrink_factor(index));
            let is_too_tight = corner.radius * factor < self.road_width / 2.0 + MIN_INNER_RADIUS;
            if is_too_tight || cosine < SHARPEST_TURN {
                return None;
            }
            let reach = self.wanted_reach(index) * factor;
            let from = self.side(self.previous(index)).offset().with_length(-reach);
            let to = self.side(index).offset().with_length(reach);
            for step in 0..=STEPS_PER_ARC {
                let share = f64::from(step) / f64::from(STEPS_PER_ARC);
                line.push(corner.at + on_arc(from, to, cosine, share));
            }
        }
        if self.is_closed {
            line.push(*line.first()?);
        }
        Some(line)
    }

    fn previous(&self, index: usize) -> usize {
        (index + self.corners.len() - 1) % self.corners.len()
    }

    fn next(&self, index: usize) -> usize {
        (index + 1) % self.corners.len()
    }

    fn side(&self, index: usize) -> Segment {
        Segment::new(self.corners[index].at, self.corners[self.next(index)].at)
    }

    fn is_end(&self, index: usize) -> bool {
        !self.is_closed && (index == 0 || index == self.corners.len() - 1)
    }

    /// It is 1 where the route goes straight on, or ends.
    fn cosine_of_turn(&self, index: usize) -> f64 {
        if self.is_end(index) {
            return 1.0;
        }
        let into = self.side(self.previous(index));
        let out = self.side(index);
        let lengths = (into.length() * out.length()).max(1.0);
        // A full turn about would have an endless reach.
        (into.offset().dot(out.offset()) as f64 / lengths).clamp(-0.99, 1.0)
    }

    fn wanted_reach(&self, index: usize) -> f64 {
        let cosine = self.cosine_of_turn(index);
        let tangent_of_half = ((1.0 - cosine) / (1.0 + cosine)).sqrt();
        self.corners[index].radius * tangent_of_half
    }

    /// By what the arcs at both ends of a side must be multiplied to fit on it. It is at most 1.
    fn shrink_factor(&self, side: usize) -> f64 {
        let mut room = self.side(side).length();
        if self.is_end(side) || self.is_end(self.next(side)) {
            room -= END_STRAIGHT * self.road_width;
        }
        let wanted = self.wanted_reach(side) + self.wanted_reach(self.next(side));
        (room / wanted.max(1.0)).min(1.0)
    }
}

/// The point that is `share` of the way along an arc whose corner is at the origin.
///
/// A quadratic Bézier curve is an exact arc if its middle control, the corner, is weighted by the
/// cosine of half the turn.
fn on_arc(from: Point, to: Point, cosine: f64, share: f64) -> Point {
    let cosine_of_half = f64::midpoint(1.0, cosine).sqrt();
    let from_weight = (1.0 - share) * (1.0 - share);
    let corner_weight = 2.0 * share * (1.0 - share) * cosine_of_half;
    let to_weight = share * share;
    let total = from_weight + corner_weight + to_weight;
    let mixed =
        |from: i32, to: i32| (from_weight * f64::from(from) + to_weight * f64::from(to)) / total;
    Point::rounded(mixed(from.x, to.x), mixed(from.y, to.y))
}
