//! The parts of a track that can be selected, and what can be done to each.

use super::Tool;
use crate::geometry::{GridPoint, Point, Polygon, Segment, segments};
use crate::track::{Course, Gate, ShapeKind, Track, layout};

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
        by_line.or_else(|| parts.find(|part| part.covers(track, point)))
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
            (_, _, Some(line)) => vec![vec![line.from, line.to]],
            (_, Some(Gate::Areas(areas)), _) => areas.iter().map(Polygon::closed_line).collect(),
            (Self::Shape(index), ..) => vec![track.shapes[index].line()],
            (Self::Token(index), ..) => vec![vec![track.tokens[index].at.into()]],
            _ => track.start.places.iter().map(|&place| vec![place.into()]).collect(),
        }
    }

    /// The points that can be dragged one by one.
    pub fn handles(self, track: &Track) -> Vec<Point> {
        match self {
            Self::Shape(index) => track.shapes[index].points.clone(),
            _ => self.line(track).map_or(Vec::new(), |line| vec![line.from, line.to]),
        }
    }

    /// Its line, if it is a start, a finish or a checkpoint with one.
    pub fn line(self, track: &Track) -> Option<Segment> {
        match (self, self.gate(track)) {
            (Self::Start, _) => track.start.line,
            (_, Some(Gate::Line(line))) => Some(*line),
            _ => None,
        }
    }

    /// Gives a gate another line. A start gets new places behind it, as many as it had or more.
    pub fn set_line(self, track: &mut Track, line: Segment) {
        if line.from == line.to {
            return;
        }
        if let Some(gate) = self.gate_mut(track) {
            *gate = Gate::Line(line);
        } else if self == Self::Start {
            let count = track.start.places.len().max(layout::USUAL_PLACES);
            track.start = layout::start_at(&Course::new(track.clone()), line, count);
        }
    }

    pub fn move_handle(self, track: &mut Track, handle: usize, to: Point) {
        if let Self::Shape(index) = self {
            track.shapes[index].points[handle] = to;
        } else if let Some(line) = self.line(track) {
            self.set_line(
                track,
                if handle == 0 { Segment { from: to, ..line } } else { Segment { to, ..line } },
            );
        }
    }

    /// Whether it stands on grid points, and so moves by whole squares only.
    pub fn is_on_grid(self) -> bool {
        matches!(self, Self::Start | Self::Token(_))
    }

    pub fn shift(self, track: &mut Track, offset: Point) {
        let squares = offset.nearest_grid_point() - GridPoint::default();
        let shifted = |points: &[Point]| points.iter().map(|&point| point + offset).collect();
        let shift_line =
            |line: &mut Segment| *line = Segment::new(line.from + offset, line.to + offset);
        match self {
            Self::Shape(index) => track.shapes[index].points = shifted(&track.shapes[index].points),
            Self::Token(index) => track.tokens[index].at = track.tokens[index].at + squares,
            Self::Start => {
                track.start.line.iter_mut().for_each(shift_line);
                track.start.places.iter_mut().for_each(|place| *place = *place + squares);
            }
            Self::Finish | Self::Checkpoint(_) => match self.gate_mut(track) {
                Some(Gate::Line(line)) => shift_line(line),
                Some(Gate::Areas(areas)) => {
                    for area in areas {
                        *area = Polygon::new(shifted(area.corners()));
                    }
                }
                None => {}
            },
        }
    }

    pub fn remove(self, track: &mut Track) {
        match self {
            Self::Shape(index) => _ = track.shapes.remove(index),
            Self::Start => _ = std::mem::take(&mut track.start),
            Self::Finish => track.finish = None,
            Self::Checkpoint(index) => _ = track.checkpoints.remove(index),
            Self::Token(index) => _ = track.tokens.remove(index),
        }
    }

    fn covers(self, track: &Track, point: Point) -> bool {
        match (self, self.gate(track)) {
            (Self::Shape(index), _) => track.shapes[index].region().surrounds(point),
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
