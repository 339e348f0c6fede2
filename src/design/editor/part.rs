//! The parts of a track that can be selected, and what can be done to each.
//!
//! A part is only a name for a shape, a line or a token, by its place in the track's lists. Each
//! method is therefore given the track, which must have that part.

use std::collections::HashSet;

use super::Tool;
use crate::base::geometry::{Point, Polygon, Segment, Transform, polyline, segments};
use crate::engine::track::{Course, Gate, Shape, ShapeKind, Start, Track, layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Shape(usize),
    Start,
    Finish,
    Checkpoint(usize),
    Token(usize),
}

impl Part {
    /// From the bottom of the drawing to its top.
    pub fn all(track: &Track) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let has_start = track.start.line.is_some() || !track.start.places.is_empty();
        (0..track.shapes.len())
            .map(Self::Shape)
            .chain(has_start.then_some(Self::Start))
            .chain(track.finish.is_some().then_some(Self::Finish))
            .chain((0..track.checkpoints.len()).map(Self::Checkpoint))
            .chain((0..track.tokens.len()).map(Self::Token))
    }

    /// The topmost part whose line is within `reach` of `point`, or else the topmost that covers it.
    pub fn at(track: &Track, point: Point, reach: f64) -> Option<Self> {
        let is_near = |line: &Vec<Point>| match line[..] {
            [only] => only.distance(point) <= reach.max(60.0),
            _ => segments(line).any(|piece| piece.distance_to(point) <= reach),
        };
        let is_road = |part: &Self| matches!(part.tool(track), Tool::Road);
        let mut parts = Self::all(track).rev();
        // A road's centre line is not drawn, so it must not win over what lies on the road.
        let by_line = parts
            .clone()
            .filter(|part| !is_road(part))
            .find(|part| part.lines(track).iter().any(is_near));
        if by_line.is_some() { by_line } else { parts.find(|part| part.covers(track, point)) }
    }

    /// The tool that makes such a part.
    pub fn tool(self, track: &Track) -> Tool {
        match self {
            Self::Shape(index) => match track.shapes[index].kind {
                ShapeKind::Road(_) => Tool::Road,
                ShapeKind::Area => Tool::Area,
                ShapeKind::Island => Tool::Island,
                ShapeKind::Wall => Tool::Wall,
                ShapeKind::Slick => Tool::Slick,
            },
            Self::Start => Tool::Start,
            Self::Finish => Tool::Finish,
            Self::Checkpoint(_) => Tool::Checkpoint,
            Self::Token(_) => Tool::Token,
        }
    }

    /// The lines that show it. One of a single point is a token or a start place.
    pub fn lines(self, track: &Track) -> Vec<Vec<Point>> {
        match (self, self.gate(track), self.line(track)) {
            (Self::Start, _, line) => {
                let places = track.start.places.iter().map(|&place| vec![place.into()]);
                line.map(|line| vec![line.from, line.to]).into_iter().chain(places).collect()
            }
            (_, _, Some(line)) => vec![vec![line.from, line.to]],
            (_, Some(Gate::Areas(areas)), _) => areas.iter().map(Polygon::closed_line).collect(),
            (Self::Shape(index), ..) => vec![track.shapes[index].line()],
            (Self::Token(index), ..) => vec![vec![track.tokens[index].at.into()]],
            _ => Vec::new(),
        }
    }

    /// The points that can be dragged one by one. Those of a start begin with its places.
    pub fn handles(self, track: &Track) -> Vec<Point> {
        if let Self::Shape(index) = self {
            return track.shapes[index].points.clone();
        }
        let places = track.start.places.iter().filter(|_| self == Self::Start);
        let ends = self.line(track).into_iter().flat_map(|line| [line.from, line.to]);
        places.map(|&place| place.into()).chain(ends).collect()
    }

    /// Its line, if it is a start, a finish or a checkpoint with one.
    pub fn line(self, track: &Track) -> Option<Segment> {
        match (self, self.gate(track)) {
            (Self::Start, _) => track.start.line,
            (_, Some(Gate::Line(line))) => Some(*line),
            _ => None,
        }
    }

    /// Gives a gate another line. A start gets new places behind it.
    pub fn set_line(self, track: &mut Track, line: Segment) {
        if line.from == line.to {
            return;
        }
        if let Some(gate) = self.gate_mut(track) {
            *gate = Gate::Line(line);
        } else if self == Self::Start {
            let count = track.start.places.len().max(layout::DEFAULT_PLACES);
            track.start = layout::start_at(&Course::new(track.clone()), line, count);
        }
    }

    pub fn move_handle(self, track: &mut Track, handle: usize, to: Point) {
        let places = if self == Self::Start { track.start.places.len() } else { 0 };
        if let Self::Shape(index) = self {
            track.shapes[index].points[handle] = to;
        } else if handle < places {
            if !track.start.places.contains(&to.nearest_grid_point()) {
                track.start.places[handle] = to.nearest_grid_point();
            }
        } else if let Some(line) = self.line(track) {
            let moved = if handle == places {
                Segment { from: to, ..line }
            } else {
                Segment { to, ..line }
            };
            self.set_line(track, moved);
        }
    }

    /// Returns whether the part can do without that point.
    pub fn remove_handle(self, track: &mut Track, handle: usize) -> bool {
        match self {
            Self::Shape(index)
                if track.shapes[index].points.len() > track.shapes[index].kind.fewest_points() =>
            {
                track.shapes[index].remove_point(handle);
            }
            Self::Start if handle < track.start.places.len() => {
                _ = track.start.places.remove(handle);
            }
            _ => return false,
        }
        true
    }

    /// Whether it stands on grid points, and so moves by whole squares only.
    pub fn is_on_grid(self) -> bool {
        matches!(self, Self::Start | Self::Token(_))
    }

    pub fn transform(self, track: &mut Track, transform: Transform) {
        match self {
            Self::Shape(index) => {
                for point in &mut track.shapes[index].points {
                    *point = transform.point(*point);
                }
            }
            Self::Token(index) => {
                track.tokens[index].at = transform.grid_point(track.tokens[index].at);
            }
            Self::Start => {
                let start = &mut track.start;
                start.line = start.line.map(|line| transform.line(line));
                for place in &mut start.places {
                    *place = transform.grid_point(*place);
                }
                // Shrinking may bring two places together.
                let mut seen = HashSet::new();
                start.places.retain(|&place| seen.insert(place));
            }
            Self::Finish | Self::Checkpoint(_) => {
                if let Some(gate) = self.gate_mut(track) {
                    *gate = gate.transformed(transform);
                }
            }
        }
    }

    pub fn remove(self, track: &mut Track) {
        match self {
            Self::Shape(index) => _ = track.shapes.remove(index),
            Self::Start => track.start = Start::default(),
            Self::Finish => track.finish = None,
            Self::Checkpoint(index) => _ = track.checkpoints.remove(index),
            Self::Token(index) => _ = track.tokens.remove(index),
        }
    }

    fn covers(self, track: &Track, point: Point) -> bool {
        match (self, self.gate(track)) {
            (Self::Shape(index), _) => match &track.shapes[index] {
                // Near enough, and far less work than its outline.
                road @ Shape { kind: ShapeKind::Road(width), points, .. } => {
                    let nearest =
                        (0..points.len()).min_by_key(|&index| points[index].distance(point) as i64);
                    polyline::distance(&road.line(), point)
                        <= f64::from(width.at(nearest.unwrap_or(0))) / 2.0
                }
                shape => shape.kind.is_polygon() && shape.polygon().surrounds(point),
            },
            (_, Some(Gate::Areas(areas))) => areas.iter().any(|area| area.surrounds(point)),
            _ => false,
        }
    }

    fn gate(self, track: &Track) -> Option<&Gate> {
        match self {
            Self::Finish => track.finish.as_ref(),
            Self::Checkpoint(index) => track.checkpoints.get(index),
            _ => None,
        }
    }

    fn gate_mut(self, track: &mut Track) -> Option<&mut Gate> {
        match self {
            Self::Finish => track.finish.as_mut(),
            Self::Checkpoint(index) => track.checkpoints.get_mut(index),
            _ => None,
        }
    }
}
