//! An area of a picture that may be the road, and the collection of all that were found.
//!
//! A picture is looked at with many settings, and most of them show the same road again.
//! [`RoadCandidates`] keeps only the best of those that are nearly alike, so that a road is never
//! its own rival. It also leaves out what cannot be a road, and what the user did not click.

use std::ops::Range;

use super::PIXEL;
use super::graph_paper::GraphPaper;
use super::mask::Mask;
use crate::base::geometry::{Point, Polygon, Region, Segment, polyline};
use crate::base::language::message;
use crate::files::import::outline::RoadOutline;
use crate::files::import::reading::{GUESS_TRUST, Reading, TrackSource};

/// In squares. A pattern on which the road would be narrower or wider is not graph paper.
const LIKELY_WIDTHS: Range<f64> = 2.0..20.0;
/// What has more edges, counting those of its islands, is gravel, leaves or noise.
const MAX_EDGES: usize = 100;
/// Two areas are the same road if each has this share of the other.
const SAME_ROAD: f64 = 0.85;
/// As shares of the picture's longer side: from a button or a letter to what may well be the track.
const SIZES: Range<f64> = 0.1..0.4;
/// A click is on a line if it is within this share of the picture's longer side.
const CLICK_TOLERANCE: f64 = 0.015;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoadPart {
    /// The area is the road.
    Area,
    /// The area is the inside of a single loop, which is the middle of the road.
    Edge,
}

/// Each pixel of the picture is a square here.
#[derive(Clone)]
pub struct RoadCandidate {
    pub area: Mask,
    pub region: Region,
    pub part: RoadPart,
    /// The lines across it, the boldest first.
    pub lines: Vec<Segment>,
    /// As in a [`Reading`].
    pub explained: f64,
    pub trust: f64,
}

impl RoadCandidate {
    pub fn has_infield(&self) -> bool {
        self.region.banks().is_some_and(|(_, infield)| infield.is_some())
    }

    /// In pixels.
    pub fn width(&self) -> f64 {
        // The steps of the pixels make the edge longer, and so the road seems narrower.
        1.25 * self.region.usual_width() / PIXEL
    }

    pub fn length_in_widths(&self) -> f64 {
        self.area.count() as f64 / self.width().powi(2)
    }

    /// How many times its usual width it has at its widest.
    pub fn swelling(&self) -> f64 {
        self.area.greatest_width() / self.width()
    }

    /// Seen from straight above, with the boldest line across it as the start.
    pub fn reading(&self, paper: Option<&GraphPaper>) -> Reading {
        let mut notes = Vec::new();
        let source = match self.part {
            RoadPart::Edge => {
                notes.push(message!("import-one-loop"));
                let line = self.outer_edge().into_iter().map(|point| from_above(point, paper));
                TrackSource::CentreLine(line.collect())
            }
            RoadPart::Area => {
                if self.lines.len() > 1 {
                    notes.push(message!("import-lines-dropped", count = self.lines.len() - 1));
                }
                TrackSource::Outline(self.outline(paper))
            }
        };
        Reading { source, explained: self.explained, trust: self.trust, notes }
    }

    fn outer_edge(&self) -> Vec<Point> {
        match self.region.banks() {
            Some((outer, _)) => polyline::resampled(&outer.closed_line(), 3.0 * PIXEL),
            None => Vec::new(),
        }
    }

    fn outline(&self, paper: Option<&GraphPaper>) -> RoadOutline {
        let width = self.region.usual_width() / PIXEL;
        let paper = paper.filter(|paper| LIKELY_WIDTHS.contains(&(width / paper.square())));
        let moved = |point| from_above(point, paper);
        RoadOutline {
            road: self.region.moved(moved),
            start: self.lines.first().map(|line| Segment::new(moved(line.from), moved(line.to))),
            paper_square: paper.map(|paper| paper.square() * PIXEL),
            pixel_size: PIXEL,
        }
    }

    fn score(&self) -> f64 {
        self.reading(None).score()
    }

    fn is_like(&self, other: &Self) -> bool {
        self.part == other.part
            && self.area.share_in(&other.area) > SAME_ROAD
            && other.area.share_in(&self.area) > SAME_ROAD
    }

    fn is_at(&self, [x, y]: [f64; 2]) -> bool {
        let tolerance = CLICK_TOLERANCE * self.area.longer_side() as f64 * PIXEL;
        let is_on_edge =
            polyline::distance(&self.outer_edge(), Point::from_squares(x, y)) < tolerance;
        match self.part {
            RoadPart::Area => self.area.at([x, y]) == Some(true),
            RoadPart::Edge => is_on_edge,
        }
    }

    /// Whether it is the paper around the track. That has a hole just as a circuit has, but its
    /// outer edge is that of a sheet. A road with such an edge has an infield of the same shape.
    fn is_background(&self) -> bool {
        let Some((outer, infield)) = self.region.banks() else { return true };
        let tolerance = outer.bounds().min.distance(outer.bounds().max) / 80.0;
        self.part == RoadPart::Area
            && is_sheet_shaped(outer, tolerance)
            && !infield.is_some_and(|infield| is_sheet_shaped(infield, tolerance))
    }
}

fn from_above(point: Point, paper: Option<&GraphPaper>) -> Point {
    match paper {
        Some(paper) => paper.seen_from_above(point),
        None => point,
    }
}

/// Whether it has no real dent, and four straight sides. A fifth is allowed, as the ring may begin
/// in the middle of one.
fn is_sheet_shaped(ring: &Polygon, tolerance: f64) -> bool {
    let hull = Polygon::convex_hull(ring.corners().to_vec());
    let sides = polyline::corners(&hull.closed_line(), tolerance).len().saturating_sub(1);
    let fills_hull = 100 * ring.signed_double_area().abs() > 95 * hull.signed_double_area().abs();
    sides <= 5 && fills_hull
}

/// From 0 at the start of `range` to 1 at its end.
pub fn ramp(value: f64, range: Range<f64>) -> f64 {
    ((value - range.start) / (range.end - range.start)).clamp(0.0, 1.0)
}

pub struct RoadCandidates {
    roads: Vec<RoadCandidate>,
    /// Where the user says that the road is.
    pub chosen_pixel: Option<[f64; 2]>,
}

impl RoadCandidates {
    pub fn new(chosen_pixel: Option<[f64; 2]>) -> Self {
        Self { roads: Vec::new(), chosen_pixel }
    }

    pub fn add(&mut self, mut road: RoadCandidate) {
        let Some(bounds) = road.region.bounds() else { return };
        if road.region.rings().len() > MAX_EDGES {
            return;
        }
        match self.chosen_pixel {
            Some(place) if !road.is_at(place) => return,
            // The user has said that the rest is not meant, and wants this however poor it is.
            Some(_) => {
                road.explained = road.explained.midpoint(1.0);
                road.trust = road.trust.max(GUESS_TRUST);
            }
            None if road.is_background() => return,
            None => {
                let size = bounds.min.distance(bounds.max) / PIXEL / road.area.longer_side() as f64;
                road.trust *= ramp(size, SIZES);
            }
        }
        if road.trust == 0.0 {
            return;
        }
        match self.roads.iter_mut().find(|known| known.is_like(&road)) {
            Some(known) if known.score() < road.score() => *known = road,
            Some(_) => {}
            None => self.roads.push(road),
        }
    }

    /// Whether one is so good that to look further would be a waste of time.
    pub fn are_convincing(&self) -> bool {
        self.roads.iter().any(|road| road.part == RoadPart::Area && road.score() > 0.55)
    }

    /// Whether one is better than a guess.
    pub fn has_plausible(&self) -> bool {
        self.roads.iter().any(|road| road.score() > GUESS_TRUST)
    }

    pub fn into_vec(self) -> Vec<RoadCandidate> {
        self.roads
    }
}
