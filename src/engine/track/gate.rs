//! Finishes and checkpoints.
//!
//! A gate is a line to cross, or areas to touch, as the goal cells of an imported grid are. This
//! module tells where a path first touches one. Whether that counts is for the rules to say.

use crate::base::geometry::{Fraction, Point, Polygon, Segment, Transform};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gate {
    /// A driver who crosses it forwards has its first point on the left.
    Line(Segment),
    Areas(Vec<Polygon>),
}

impl Gate {
    pub fn first_touch(&self, path: Segment) -> Option<Fraction> {
        match self {
            Self::Line(line) => path.first_touch(*line),
            Self::Areas(areas) => areas.iter().filter_map(|area| area.first_touch(path)).min(),
        }
    }

    pub fn line(&self) -> Option<Segment> {
        if let Self::Line(line) = self { Some(*line) } else { None }
    }

    pub fn areas(&self) -> &[Polygon] {
        if let Self::Areas(areas) = self { areas } else { &[] }
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        let moved = |area: &Polygon| area.moved(|corner| transform.point(corner));
        match self {
            Self::Line(line) => Self::Line(transform.line(*line)),
            Self::Areas(areas) => Self::Areas(areas.iter().map(moved).collect()),
        }
    }

    pub fn points(&self) -> Vec<Point> {
        match self {
            Self::Line(line) => vec![line.from, line.to],
            Self::Areas(areas) => areas.iter().flat_map(Polygon::corners).copied().collect(),
        }
    }

    /// Where a label or a marker belongs.
    pub fn middle(&self) -> Point {
        match self {
            Self::Line(line) => line.middle(),
            Self::Areas(areas) => {
                let largest = areas.iter().max_by_key(|area| area.signed_double_area().abs());
                largest.map_or(Point::default(), |area| area.bounds().centre())
            }
        }
    }
}
