//! What lies on a road goes where that stretch of the road goes.
//!
//! Nothing is tied to a road in the file. A line, a token or a slick belongs to the road that is
//! under it when an edit begins. The edit says where each place of that road has gone, and the thing
//! is shifted and turned to lie there as it lay before. So is the end of a branch.
//!
//! This is cheap enough for every frame of a drag. Lines are fitted to the walls when the drag ends.

use std::ops::Range;

use super::way::Way;
use crate::base::geometry::{
    Bounds, GridPoint, Point, SQUARE, Segment, Transform, Vector, polyline,
};
use crate::design::editor::Part;
use crate::engine::track::{ShapeKind, Track};

// Lengths are in hundredths of a square.
/// A road that has moved by less than this leaves everything where it is.
const MIN_MOVE: f64 = 15.0;
/// How far beside the road a corner of a long slick may lie.
const SLICK_OVERHANG: i32 = 2 * SQUARE;
/// A slick that is longer than this many widths of the road bends with it.
const MAX_STIFF_SLICK: f64 = 2.5;
/// How near to a wall a token may come to lie.
const TOKEN_MARGIN: f64 = 30.0;

/// The roads of a track, each with its index among the shapes.
pub struct Roads(Vec<(usize, Way)>);

/// A place on a road.
#[derive(Clone, Copy)]
pub struct Foot<'a> {
    pub road: usize,
    pub way: &'a Way,
    pub along: f64,
}

impl Roads {
    pub fn of(track: &Track) -> Self {
        let roads = track.shapes.iter().enumerate().filter(|(_, shape)| shape.kind.is_road());
        Self(roads.map(|(index, road)| (index, Way::new(road))).collect())
    }

    /// Of the roads under `point`, the one whose middle is nearest.
    pub fn under(&self, point: Point) -> Option<Foot<'_>> {
        self.nearest(point, 0, None)
    }

    /// Like [`Self::under`], but never on this `road`.
    pub fn other_under(&self, point: Point, road: usize) -> Option<Foot<'_>> {
        self.nearest(point, 0, Some(road))
    }

    /// The place that `part` lies on.
    pub fn under_part(&self, track: &Track, part: Part) -> Option<Foot<'_>> {
        self.under(middle_of(track, part)?)
    }

    fn nearest(&self, point: Point, margin: i32, except: Option<usize>) -> Option<Foot<'_>> {
        let roads = self.0.iter().filter(|(road, _)| Some(*road) != except);
        let feet = roads.filter_map(|(road, way)| {
            Some(Foot { road: *road, way, along: way.under(point, margin)? })
        });
        feet.min_by_key(|foot| foot.way.line.at(foot.along).distance(point) as i64)
    }

    pub fn way(&self, road: usize) -> Option<&Way> {
        let found = self.0.binary_search_by_key(&road, |(index, _)| *index);
        found.ok().map(|place| &self.0[place].1)
    }
}

/// Of a part that can lie on a road.
pub fn middle_of(track: &Track, part: Part) -> Option<Point> {
    match part {
        Part::Shape(index) if track.shapes[index].kind == ShapeKind::Slick => {
            Some(polyline::mean(track.shapes[index].points.iter().copied()))
        }
        Part::Token(index) => Some(track.tokens[index].at.into()),
        _ => part.line(track).map(Segment::middle),
    }
}

/// A `change` that moves points or sets what is at them. Each side keeps what lies on it.
pub fn side_for_side(change: impl FnOnce(&mut Track)) -> impl FnOnce(&mut Track) {
    following(change, |foot, new| {
        let (side, share) = foot.way.side_at(foot.along);
        if new.side_count() == foot.way.side_count() {
            new.on_side(side, share)
        } else {
            new.line.nearest(foot.way.line.at(foot.along))
        }
    })
}

/// A `change` that gives roads other points, after taking each of their places `to` another.
pub fn place_for_place(
    change: impl FnOnce(&mut Track),
    to: impl Fn(Point) -> Point,
) -> impl FnOnce(&mut Track) {
    following(change, move |foot, new| new.line.nearest(to(foot.way.line.at(foot.along))))
}

/// `landing` says where a place of a road is on the changed road.
fn following(
    change: impl FnOnce(&mut Track),
    landing: impl Fn(Foot, &Way) -> f64,
) -> impl FnOnce(&mut Track) {
    move |track| {
        let before = track.clone();
        change(track);
        if before.shapes == track.shapes || !Part::all(&before).eq(Part::all(track)) {
            return;
        }
        let is_changed: Vec<bool> =
            before.shapes.iter().zip(&track.shapes).map(|(old, new)| old != new).collect();
        let roads = Roads::of(track);
        carry(&before, track, &|_, foot| {
            let new = roads.way(foot.road).filter(|_| is_changed[foot.road])?;
            Some(new.section(landing(foot, new)))
        });
    }
}

/// Spreads what lies on a `stretch` of a road over the `new` one that is to take its place.
pub fn spread_over(track: &mut Track, road: usize, stretch: &Range<f64>, new: &Way) {
    carry(&track.clone(), track, &|_, foot| {
        let share = foot.way.share_of(stretch, foot.along).filter(|_| foot.road == road)?;
        Some(new.section(share * new.length()))
    });
}

/// Moves the lines on a `stretch` of a road to the nearer side of it that has any road.
pub fn clear_lines(track: &mut Track, road: usize, stretch: &Range<f64>) {
    let before = track.clone();
    carry(&before, track, &|part, foot| {
        part.line(&before)?;
        let share = foot.way.share_of(stretch, foot.along).filter(|_| foot.road == road)?;
        let has_road =
            |along: f64| foot.way.is_closed() || (0.0..foot.way.length()).contains(&along);
        let goes_back = has_road(stretch.start) && (share < 0.5 || !has_road(stretch.end));
        Some(foot.way.section(if goes_back { stretch.start } else { stretch.end }))
    });
}

/// For a part and the place under it, the new section of the road there, if that has changed.
type Landing<'a> = &'a dyn Fn(Part, Foot) -> Option<Segment>;

/// Both tracks have the same parts. One that differs between them was moved on purpose, and stays.
fn carry(before: &Track, track: &mut Track, landing: Landing) {
    let roads = Roads::of(before);
    for part in Part::all(before) {
        let move_at = |foot: Foot| Move::new(foot.way.section(foot.along), landing(part, foot)?);
        let move_of_part = || move_at(roads.under_part(before, part)?);
        match part {
            Part::Shape(index) if before.shapes[index] != track.shapes[index] => {}
            Part::Shape(index) if before.shapes[index].kind.is_road() => {
                carry_branch(track, index, &roads, &move_at);
            }
            Part::Shape(index) if before.shapes[index].kind == ShapeKind::Slick => {
                if let Some(foot) = roads.under_part(before, part) {
                    carry_slick(track, index, foot, &roads, &move_at);
                }
            }
            Part::Shape(_) => {}
            Part::Token(index) => {
                if before.tokens[index] == track.tokens[index]
                    && let Some(moved) = move_of_part()
                {
                    carry_token(track, index, moved);
                }
            }
            Part::Start | Part::Finish | Part::Checkpoint(_) => {
                if part.line(before) == part.line(track)
                    && let Some(moved) = move_of_part()
                {
                    part.transform(track, moved.keeping_size());
                }
            }
        }
    }
}

/// From one section of a road to another.
#[derive(Clone, Copy)]
struct Move {
    old: Segment,
    new: Segment,
}

impl Move {
    /// There is none if it would not be noticed.
    fn new(old: Segment, new: Segment) -> Option<Self> {
        let is_noticed = old.from.distance(new.from).max(old.to.distance(new.to)) >= MIN_MOVE;
        let has_direction = old.from != old.to && new.from != new.to;
        (is_noticed && has_direction).then_some(Self { old, new })
    }

    /// What lies on the road grows with its width.
    fn transform(self) -> Transform {
        Transform::carrying(self.old, self.new)
    }

    fn keeping_size(self) -> Transform {
        let edge = self.new.from + self.new.offset().with_length(self.old.length());
        Transform::carrying(self.old, Segment::new(self.new.from, edge))
    }
}

/// To the nearest grid point that is on the road and free.
fn carry_token(track: &mut Track, index: usize, moved: Move) {
    let wanted = moved.transform().point(track.tokens[index].at.into());
    let is_free = |at: GridPoint| {
        track.tokens.iter().enumerate().all(|(other, token)| other == index || token.at != at)
    };
    let is_on_road =
        |at: GridPoint| moved.new.from.distance(at.into()) < moved.new.length() - TOKEN_MARGIN;
    let mut near: Vec<GridPoint> =
        Vector::within(1).map(|step| wanted.nearest_grid_point() + step).collect();
    near.sort_by_key(|&at| (!is_on_road(at), wanted.distance(at.into()) as i64));
    if let Some(at) = near.into_iter().find(|&at| is_free(at)) {
        track.tokens[index].at = at;
    }
}

/// A small slick moves as a whole, and a long one point by point. One that spreads far beyond the
/// road, as a lake does, stays.
fn carry_slick(
    track: &mut Track,
    index: usize,
    middle: Foot,
    roads: &Roads,
    move_at: &dyn Fn(Foot) -> Option<Move>,
) {
    let points = &mut track.shapes[index].points;
    let Some(bounds) = Bounds::around(points.iter().copied()) else { return };
    let is_stiff =
        bounds.min.distance(bounds.max) <= MAX_STIFF_SLICK * middle.way.width_at(middle.along);
    let foot = |&point: &Point| {
        if is_stiff { Some(middle) } else { roads.nearest(point, SLICK_OVERHANG, None) }
    };
    let Some(feet) = points.iter().map(foot).collect::<Option<Vec<Foot>>>() else { return };
    for (point, foot) in points.iter_mut().zip(feet) {
        if let Some(moved) = move_at(foot) {
            *point = moved.transform().point(*point);
        }
    }
}

/// An end that lies on the side of another road stays on it. Two ends that meet may be pulled apart.
fn carry_branch(
    track: &mut Track,
    index: usize,
    roads: &Roads,
    move_at: &dyn Fn(Foot) -> Option<Move>,
) {
    let branch = &mut track.shapes[index];
    if branch.closed {
        return;
    }
    for end in [0, branch.points.len() - 1] {
        let is_on_side = |foot: &Foot| {
            let margin = foot.way.width_at(foot.along) / 2.0;
            foot.way.is_closed() || (margin..foot.way.length() - margin).contains(&foot.along)
        };
        let point = &mut branch.points[end];
        if let Some(moved) = roads.other_under(*point, index).filter(is_on_side).and_then(move_at) {
            *point = moved.transform().point(*point);
        }
    }
}
