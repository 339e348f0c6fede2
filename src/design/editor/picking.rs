//! What the Select tool picks: parts, or the points of one shape.
//!
//! The first click selects a part. On a selected shape, a click takes a point, or the two at the
//! ends of a side, and a box takes the points inside it. While the editor is *adding*, by Shift or
//! by its switch, each of these joins what is selected already.

use super::edits::joining::{self, RoadEnd};
use super::edits::way::Way;
use super::gesture::Gesture;
use super::grip::Grip;
use super::{Editor, Part, Selection};
use crate::base::geometry::{Bounds, Point};
use crate::base::language::Message;
use crate::engine::track::Track;

/// An end of a road that is let go within this many times the reach of another is joined to it.
const JOINING_REACH: f64 = 1.5;

impl Editor {
    fn is_adding(&self) -> bool {
        self.held.shift || self.pen.adds_to_selection
    }

    pub(super) fn grab(&mut self, at: Point) -> Gesture {
        let grip = match self.grips().at(at, self.reach) {
            Some(Grip::Handle(handle)) => Some(self.grab_point(handle)),
            Some(grip) => {
                if matches!(grip, Grip::Plus(..)) || !self.selection.has_several_points() {
                    self.selection.set_points([]);
                }
                Some(grip)
            }
            None => Part::at(self.track(), at, self.reach).map(|part| self.grab_part(part, at)),
        };
        match grip {
            Some(grip) => Gesture::Holding { grip, from: at, dragged: false },
            None => Gesture::Boxing(at),
        }
    }

    fn grab_point(&mut self, point: usize) -> Grip {
        let was_selected = self.selection.points().contains(&point);
        if self.is_adding() && self.selection.has_shapes() {
            self.selection.add_points([point]);
        } else if !was_selected {
            self.selection.set_points([point]);
        }
        match (self.selection.has_several_points(), was_selected) {
            (false, _) => Grip::Handle(point),
            (true, true) => Grip::OneOfSeveral(point),
            (true, false) => Grip::Whole,
        }
    }

    fn grab_part(&mut self, part: Part, at: Point) -> Grip {
        if self.selection.only() == Some(part)
            && let Some(ends) = side_at(self.track(), part, at, self.reach)
        {
            let is_selected = ends.iter().all(|end| self.selection.points().contains(end));
            if !is_selected && !self.is_adding() {
                self.selection.set_points([]);
            }
            return Grip::Side(ends);
        }
        self.selection = match (self.selection.parts().contains(&part), self.is_adding()) {
            (true, true) => self.selection.without(part),
            (false, false) => Selection::of([part]),
            _ => self.selection.with([part]),
        };
        Grip::Whole
    }

    /// The `grip` was pressed and let go without a drag.
    pub(super) fn click_grip(&mut self, grip: Grip) {
        match (grip, self.is_adding()) {
            (Grip::OneOfSeveral(point), true) => self.selection.remove_point(point),
            (Grip::OneOfSeveral(point), false) => self.selection.set_points([point]),
            (Grip::Side(ends), true) => self.selection.add_points(ends),
            (Grip::Side(ends), false) => self.selection.set_points(ends),
            _ => {}
        }
    }

    /// Some points of the selected shape, or else whole parts, or else some points of any shape.
    pub(super) fn select_within(&mut self, bounds: Bounds) {
        let track = self.track();
        let points_of = |index: usize| -> Vec<usize> {
            let points = &track.shapes[index].points;
            (0..points.len()).filter(|&point| bounds.contains(points[point])).collect()
        };
        let is_within =
            |part: &Part| part.lines(track).iter().flatten().all(|&point| bounds.contains(point));
        let parts: Vec<Part> = Part::all(track).filter(is_within).collect();
        let is_partly_within =
            |&index: &usize| !parts.contains(&Part::Shape(index)) && !points_of(index).is_empty();
        let mut shape = self.selection.only_shape().filter(is_partly_within);
        if shape.is_none() && parts.is_empty() {
            shape = (0..track.shapes.len())
                .filter(is_partly_within)
                .max_by_key(|&index| points_of(index).len());
        }
        let mut selection =
            if self.is_adding() { self.selection.clone() } else { Selection::default() };
        if let Some(index) = shape {
            if selection.only_shape() != Some(index) {
                selection = Selection::of([Part::Shape(index)]);
            }
            selection.add_points(points_of(index));
        } else if !parts.is_empty() {
            selection = selection.with(parts);
        }
        self.selection = selection;
    }

    /// The end of a road that is being dragged, and another that it would be joined to.
    pub(super) fn ends_about_to_join(&self) -> Option<(RoadEnd, RoadEnd)> {
        let Gesture::Holding { grip, dragged: true, .. } = self.gesture else { return None };
        self.ends_to_join(grip, self.pointer?)
    }

    fn ends_to_join(&self, grip: Grip, to: Point) -> Option<(RoadEnd, RoadEnd)> {
        let Grip::Handle(point) = grip else { return None };
        let track = self.document.settled();
        let own = RoadEnd::of_point(track, self.selection.only_shape()?, point)?;
        let reach = JOINING_REACH * self.reach;
        let other = RoadEnd::near(track, to, reach, Some(own))?;
        let can_close = other.road != own.road || track.shapes[own.road].points.len() > 3;
        (can_close && other.at(track).distance(to) <= reach).then_some((own, other))
    }

    /// Keeps what has come of dragging `grip` to a place.
    pub(super) fn let_go(&mut self, grip: Grip, to: Point) -> Result<(), Message> {
        let mut tried = self.track().clone();
        let mut joined = None;
        if let Some((own, other)) = self.ends_to_join(grip, to) {
            joined = Some(joining::join(&mut tried, own, other));
        }
        self.reshape(|track| *track = tried)?;
        if let Some(road) = joined {
            self.selection = Selection::of([Part::Shape(road)]);
        }
        Ok(())
    }
}

/// The points at the ends of the side of a shape that is under `at`.
fn side_at(track: &Track, part: Part, at: Point, reach: f64) -> Option<[usize; 2]> {
    let Part::Shape(index) = part else { return None };
    let way = Way::new(&track.shapes[index]);
    let (side, _) = way.side_at(way.under(at, reach as i32)?);
    Some([side, (side + 1) % track.shapes[index].points.len()])
}
