//! The commands that shape a line: its corners, straights, cuts and joins.
//!
//! Each acts on the selected points of a shape, or with none selected, on whole shapes. A view asks
//! [`Editor::can_shape`] which of them suit the selection, and offers only those.

use super::edits::joining::{self, RoadEnd};
use super::edits::{cutting, following, tidying};
use super::{Editor, Part, Selection, Tool};
use crate::base::language::Message;
use crate::engine::track::{Shape, Track};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shaping {
    Smooth,
    Straighten,
    /// Makes corners of the selected points.
    Corner,
    /// Lets the line curve through the selected points.
    Curve,
    /// At the selected points.
    Cut,
    /// The selected roads to each other, or a single one to the nearest end, which may be its own.
    Join,
}

impl Editor {
    pub fn can_shape(&self, shaping: Shaping) -> bool {
        let points = self.selection.points();
        let shape = self.selection.only_shape().map(|index| &self.track().shapes[index]);
        match shaping {
            Shaping::Smooth => self.selection.has_shapes(),
            Shaping::Straighten => self.selection.has_shapes() && points.len() != 1,
            Shaping::Corner | Shaping::Curve => shape.is_some() && !points.is_empty(),
            Shaping::Cut => shape
                .is_some_and(|shape| points.iter().any(|&point| cutting::can_cut(shape, point))),
            Shaping::Join => self.open_roads().len() > 1 || self.ends_to_join_alone().is_some(),
        }
    }

    pub(super) fn shape(&mut self, shaping: Shaping) -> Result<(), Message> {
        if !self.can_shape(shaping) {
            return Ok(());
        }
        let points = self.selection.points().to_vec();
        match shaping {
            Shaping::Smooth if points.is_empty() => self.tidy(tidying::smoothed),
            Shaping::Straighten if points.is_empty() => self.tidy(tidying::straightened),
            Shaping::Smooth => self.change_shape(|shape| tidying::smooth_points(shape, &points)),
            Shaping::Straighten => {
                let mut left = Vec::new();
                self.change_shape(|shape| left = tidying::straighten_points(shape, &points))?;
                self.selection.set_points(left);
                Ok(())
            }
            Shaping::Corner => {
                self.change_shape(|shape| tidying::set_corners(shape, &points, true))
            }
            Shaping::Curve => {
                self.change_shape(|shape| tidying::set_corners(shape, &points, false))
            }
            Shaping::Cut => self.cut(&points),
            Shaping::Join => self.join(),
        }
    }

    /// Changes the one selected shape. What lies on it follows.
    pub(super) fn change_shape(&mut self, change: impl FnOnce(&mut Shape)) -> Result<(), Message> {
        let Some(index) = self.selection.only_shape() else { return Ok(()) };
        self.reshape(following::side_for_side(|track| change(&mut track.shapes[index])))
    }

    fn tidy(&mut self, tidied: fn(&Shape) -> Shape) -> Result<(), Message> {
        let selection = self.selection.clone();
        let tidy = |track: &mut Track| {
            for index in selection.shapes() {
                track.shapes[index] = tidied(&track.shapes[index]);
            }
        };
        self.reshape(following::place_for_place(tidy, |place| place))
    }

    /// The new end is left selected, ready to be pulled away.
    fn cut(&mut self, points: &[usize]) -> Result<(), Message> {
        let Some(index) = self.selection.only_shape() else { return Ok(()) };
        self.reshape(|track| cutting::cut(track, index, points))?;
        self.selection = Selection::default();
        if let Some(piece) = self.track().shapes.get(index) {
            let end = piece.points.len() - 1;
            self.selection = Selection::of([Part::Shape(index)]);
            self.selection.set_points([end]);
        }
        Ok(())
    }

    pub(super) fn set_closed(&mut self, closed: bool) -> Result<(), Message> {
        let Some(index) = self.selection.only_shape() else { return Ok(()) };
        self.selection.set_points([]);
        self.reshape(|track| match &mut track.shapes[index] {
            shape if shape.closed == closed => {}
            shape if closed => joining::close(shape),
            shape => *shape = shape.with_nodes(&shape.nodes(), false),
        })
    }

    fn join(&mut self) -> Result<(), Message> {
        let roads = self.open_roads();
        let ends = self.ends_to_join_alone();
        let mut joined = None;
        self.reshape(|track| {
            joined = match ends {
                Some((own, other)) => Some(joining::join(track, own, other)),
                None => joining::join_all(track, &roads),
            };
        })?;
        self.selection = Selection::of(joined.map(Part::Shape));
        Ok(())
    }

    /// Of those that are selected.
    fn open_roads(&self) -> Vec<usize> {
        let roads = RoadEnd::all(self.track()).filter(|end| end.is_last).map(|end| end.road);
        roads.filter(|&road| self.selection.parts().contains(&Part::Shape(road))).collect()
    }

    /// For a single road: an end of it, the selected one if any, and the end nearest to that.
    fn ends_to_join_alone(&self) -> Option<(RoadEnd, RoadEnd)> {
        let track = self.track();
        let &[road] = &self.open_roads()[..] else { return None };
        let chosen = self.selection.point().and_then(|point| RoadEnd::of_point(track, road, point));
        let own = RoadEnd::both(road)
            .into_iter()
            .filter(|&end| chosen.is_none_or(|chosen| chosen == end));
        let can_close = track.shapes[road].points.len() > 2;
        let pairs = own.flat_map(|own| RoadEnd::all(track).map(move |other| (own, other)));
        let possible =
            pairs.filter(|(own, other)| own != other && (other.road != road || can_close));
        possible.min_by_key(|(own, other)| own.at(track).distance(other.at(track)) as i64)
    }

    /// Selects the point after the selected ones, or if it `adds`, selects it too. With no shape
    /// selected it begins on the longest road.
    pub(super) fn select_next_point(&mut self, adds: bool) {
        let Some(index) = self.selection.only_shape().or(self.track().main_road()) else { return };
        if self.selection.only_shape().is_none() {
            self.tool = Tool::Select;
            self.selection = Selection::of([Part::Shape(index)]);
        }
        let count = self.track().shapes[index].points.len();
        let points = self.selection.points();
        let after =
            points.iter().map(|point| (point + 1) % count).rfind(|next| !points.contains(next));
        let next = [after.unwrap_or(0)];
        if adds { self.selection.add_points(next) } else { self.selection.set_points(next) }
    }
}
