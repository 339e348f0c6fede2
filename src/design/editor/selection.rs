//! What is selected, and what is done to all of it at once.
//!
//! A selection names its parts by their places in the track's lists. It is therefore good only for
//! the track that it was made for, and the editor clears it when parts come or go. Of a single
//! part, it may single out some points.

use super::Part;
use crate::base::geometry::{Bounds, Point, Transform};
use crate::engine::track::{ShapeKind, Start, Track};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// In order, and each once.
    parts: Vec<Part>,
    /// Handles of a single part, in order and each once. Only a shape may have several selected.
    points: Vec<usize>,
}

impl Selection {
    pub fn of(parts: impl IntoIterator<Item = Part>) -> Self {
        let mut parts: Vec<Part> = parts.into_iter().collect();
        parts.sort_unstable();
        parts.dedup();
        Self { parts, points: Vec::new() }
    }

    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// The part, if there is exactly one.
    pub fn only(&self) -> Option<Part> {
        if let [part] = self.parts[..] { Some(part) } else { None }
    }

    /// The index of the shape, if that is the only part.
    pub fn only_shape(&self) -> Option<usize> {
        if let Some(Part::Shape(index)) = self.only() { Some(index) } else { None }
    }

    pub fn points(&self) -> &[usize] {
        &self.points
    }

    /// The point, if there is exactly one.
    pub fn point(&self) -> Option<usize> {
        if let [point] = self.points[..] { Some(point) } else { None }
    }

    pub fn has_several_points(&self) -> bool {
        self.points.len() > 1
    }

    pub(super) fn set_points(&mut self, points: impl IntoIterator<Item = usize>) {
        self.points.clear();
        self.add_points(points);
    }

    pub(super) fn add_points(&mut self, points: impl IntoIterator<Item = usize>) {
        self.points.extend(points);
        self.points.sort_unstable();
        self.points.dedup();
    }

    pub(super) fn remove_point(&mut self, point: usize) {
        self.points.retain(|&own| own != point);
    }

    /// Where the selected points are.
    pub fn places(&self, track: &Track) -> Vec<Point> {
        let handles = self.only().map(|part| part.handles(track)).unwrap_or_default();
        self.points.iter().filter_map(|&point| handles.get(point).copied()).collect()
    }

    pub fn has_shapes(&self) -> bool {
        self.shapes().next().is_some()
    }

    /// The indices of the shapes.
    pub fn shapes(&self) -> impl Iterator<Item = usize> {
        self.parts
            .iter()
            .filter_map(|part| if let Part::Shape(index) = *part { Some(index) } else { None })
    }

    pub fn with(&self, more: impl IntoIterator<Item = Part>) -> Self {
        Self::of(self.parts.iter().copied().chain(more))
    }

    pub fn without(&self, part: Part) -> Self {
        Self::of(self.parts.iter().copied().filter(|&own| own != part))
    }

    /// Around its lines, which for a road is its middle, or around its points if it has several.
    pub fn bounds(&self, track: &Track) -> Option<Bounds> {
        if self.has_several_points() {
            return Bounds::around(self.places(track));
        }
        Bounds::around(self.parts.iter().flat_map(|part| part.lines(track)).flatten())
    }

    /// Like [`Self::bounds`], but with the width of its roads.
    pub fn extent(&self, track: &Track) -> Option<Bounds> {
        if self.has_several_points() {
            return self.bounds(track);
        }
        let half_width = |part: Part| match part {
            Part::Shape(index) if let ShapeKind::Road(width) = &track.shapes[index].kind => {
                width.at(0) / 2
            }
            _ => 0,
        };
        let extents = self.parts.iter().filter_map(|&part| {
            Some(Bounds::around(part.lines(track).concat())?.grown(half_width(part)))
        });
        Bounds::around_all(extents)
    }

    /// Its points if it has several, or else its parts. Where the whole road goes, all else goes too.
    pub fn transform(&self, track: &mut Track, transform: Transform) {
        if let Some(index) = self.only_shape().filter(|_| self.has_several_points()) {
            let points = &mut track.shapes[index].points;
            for &point in &self.points {
                points[point] = transform.point(points[point]);
            }
            return;
        }
        let is_ground = |&index: &usize| track.shapes[index].kind != ShapeKind::Slick;
        let is_whole_road = track.is_paved()
            && self.shapes().filter(is_ground).eq((0..track.shapes.len()).filter(is_ground));
        let parts = if is_whole_road { Part::all(track).collect() } else { self.parts.clone() };
        for part in parts {
            part.transform(track, transform);
        }
    }

    pub fn remove(&self, track: &mut Track) {
        // From the back, so that the numbers of the others hold.
        for part in self.parts.iter().rev() {
            part.remove(track);
        }
    }

    /// A track with nothing but what is selected.
    pub fn copied(&self, track: &Track) -> Track {
        let mut copy = Track {
            name: String::new(),
            author: String::new(),
            notes: String::new(),
            decor: Vec::new(),
            tracing: None,
            ..track.clone()
        };
        self.all_but_these(track).remove(&mut copy);
        copy
    }

    /// Adds the parts of `copy`, and selects them. A track keeps the start and the finish that it has.
    pub fn pasted(track: &mut Track, copy: Track) -> Self {
        let before = Self::of(Part::all(track));
        track.shapes.extend(copy.shapes);
        track.checkpoints.extend(copy.checkpoints);
        track.tokens.extend(copy.tokens);
        track.finish = track.finish.take().or(copy.finish);
        if track.start == Start::default() {
            track.start = copy.start;
        }
        before.all_but_these(track)
    }

    fn all_but_these(&self, track: &Track) -> Self {
        Self::of(Part::all(track).filter(|part| self.parts.binary_search(part).is_err()))
    }
}
