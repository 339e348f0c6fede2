//! Cuts a road or a wall at its points, and rubs out a stretch of it.
//!
//! What is left keeps its line. A closed shape opens, and an open one falls into pieces.

use std::ops::Range;

use super::following::{self, Roads};
use super::way::Way;
use crate::base::geometry::{MeasuredLine, Point, SQUARE};
use crate::design::editor::{Part, Selection};
use crate::engine::track::{Shape, Track};

/// What is left of a shape is dropped if it is shorter than this, in hundredths.
const MIN_PIECE: f64 = 50.0;

/// Whether it would make a difference to cut `shape` at that point.
pub fn can_cut(shape: &Shape, point: usize) -> bool {
    let is_end = point == 0 || point + 1 == shape.points.len();
    !shape.kind.is_polygon() && (shape.closed || !is_end)
}

/// Cuts the shape with this `index` at some of its `points`, which are in order.
pub fn cut(track: &mut Track, index: usize, points: &[usize]) {
    let way = Way::new(&track.shapes[index]);
    let mut cuts: Vec<f64> = points.iter().map(|&point| way.mark(point)).collect();
    if !way.is_closed() {
        cuts.insert(0, 0.0);
        cuts.push(way.length());
    } else if let Some(&first) = cuts.first() {
        cuts.push(first + way.length());
    }
    keep_only(track, index, &way, cuts.array_windows().map(|&[from, to]| from..to).collect());
}

fn keep_only(track: &mut Track, index: usize, way: &Way, stretches: Vec<Range<f64>>) {
    let long_enough =
        stretches.into_iter().filter(|stretch| stretch.end - stretch.start >= MIN_PIECE);
    track.shapes.splice(index..=index, long_enough.map(|stretch| way.stretch(stretch)));
}

/// The stretch of one road or wall that the eraser has gone along.
#[derive(Clone, Debug, PartialEq)]
pub struct Rub {
    shape: usize,
    /// Where the eraser is. On a closed shape it counts on past the end, or back below zero.
    along: f64,
    rubbed: Range<f64>,
}

impl Rub {
    pub fn new(track: &Track, shape: usize, at: Point) -> Self {
        let along = Way::new(&track.shapes[shape]).line.nearest(at);
        Self { shape, along, rubbed: along..along }
    }

    /// It looks only near where it was, so as not to jump to another part of the road at a crossing.
    pub fn go_to(&mut self, track: &Track, to: Point) {
        let way = Way::new(&track.shapes[self.shape]);
        let reach = (1.5 * way.line.at(self.along).distance(to)).min(way.length() / 2.0);
        let mut from = self.along - reach;
        if !way.is_closed() {
            from = from.max(0.0);
        }
        let near = MeasuredLine::new(way.line.between(from, self.along + reach), false);
        self.along = from + near.nearest(to);
        self.rubbed = self.rubbed.start.min(self.along)..self.rubbed.end.max(self.along);
    }

    /// Tokens, slicks and checkpoints go with the stretch. The start and the finish move off it.
    pub fn erase(&self, track: &mut Track) {
        let way = Way::new(&track.shapes[self.shape]);
        let grown = |margin: f64| self.rubbed.start - margin..self.rubbed.end + margin;
        // The round ends of what is left reach back into the gap.
        let margin = way.width_at(self.along) / 2.0 + f64::from(SQUARE) / 2.0;
        let gap = grown(margin);
        let lost = self.parts_on(track, &gap);
        following::clear_lines(track, self.shape, &grown(margin + f64::from(SQUARE)));
        lost.remove(track);
        let index = self.shape - lost.shapes().filter(|&index| index < self.shape).count();
        let mut left = vec![gap.end..gap.start + way.length()];
        if !way.is_closed() {
            left = vec![0.0..gap.start, gap.end..way.length()];
        }
        keep_only(track, index, &way, left);
    }

    fn parts_on(&self, track: &Track, gap: &Range<f64>) -> Selection {
        let roads = Roads::of(track);
        let is_lost = |&part: &Part| {
            let foot = roads.under_part(track, part).filter(|foot| foot.road == self.shape);
            foot.is_some_and(|foot| foot.way.share_of(gap, foot.along).is_some())
        };
        let parts = Part::all(track).filter(|part| !matches!(part, Part::Start | Part::Finish));
        Selection::of(parts.filter(is_lost))
    }
}
