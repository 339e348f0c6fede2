//! The places by which a selection can be held, and what dragging each does.
//!
//! A single part has a handle on each of its points, and a shape has a plus on each side, which adds
//! a point. Shapes and groups also have a frame, whose corners scale them, and a knob that turns them.
//! When several points are selected, the frame is around those.

use super::edits::following;
use super::edits::way::Way;
use super::{Editor, Part, Selection};
use crate::base::geometry::{Bounds, Point, Polygon, Segment, Transform};
use crate::engine::track::{Shape, Track};

/// More handles than this would hide the shape that they belong to.
const MAX_HANDLES: usize = 2000;
const MAX_PLUSES: usize = 150;
/// In degrees.
const TURN_STEP: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grip {
    Whole,
    Handle(usize),
    /// A selected point among others. It drags them all.
    OneOfSeveral(usize),
    /// The side of a selected shape between these points. It drags all that is selected.
    Side([usize; 2]),
    /// Becomes the handle with this number.
    Plus(usize, Point),
    /// A corner of what is selected, and the opposite one, which stays.
    Corner {
        own: Point,
        anchor: Point,
    },
    Knob {
        centre: Point,
    },
}

/// Where the grips of a selection are shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grips {
    pub handles: Vec<Point>,
    /// The numbers of the handles at which the line has a corner, in order.
    pub corners: Vec<usize>,
    /// Where a handle can be added, and the number that it would have.
    pub pluses: Vec<(usize, Point)>,
    /// Its corners scale, and its knob turns.
    pub frame: Option<Bounds>,
    pub knob: Option<Point>,
    /// The bounds of what the frame is around.
    content: Option<Bounds>,
}

impl Grips {
    pub(super) fn new(selection: &Selection, track: &Track, reach: f64) -> Self {
        let mut grips = Self::default();
        if let Some(part) = selection.only() {
            grips.handles = part.handles(track);
            if grips.handles.len() > MAX_HANDLES {
                grips.handles.clear();
            }
            if let Part::Shape(index) = part {
                grips.pluses = pluses(&track.shapes[index], reach);
                let nodes = track.shapes[index].nodes();
                grips.corners = (0..nodes.len()).filter(|&point| nodes[point].is_corner).collect();
            }
        }
        let has_frame = selection.has_shapes() || selection.parts().len() > 1;
        if has_frame && let Some(extent) = selection.extent(track) {
            let (frame, knob) = frame_and_knob(extent, track.size.bounds(), reach);
            grips.frame = Some(frame);
            grips.knob = Some(knob);
            grips.content = selection.bounds(track);
        }
        grips
    }

    pub(super) fn at(&self, point: Point, reach: f64) -> Option<Grip> {
        let handles =
            self.handles.iter().enumerate().map(|(number, &at)| (at, Grip::Handle(number)));
        let pluses = self.pluses.iter().map(|&(number, at)| (at, Grip::Plus(number, at)));
        let mut grips: Vec<(Point, Grip)> = handles.chain(pluses).collect();
        if let (Some(frame), Some(content), Some(knob)) = (self.frame, self.content, self.knob) {
            let shown = Polygon::from(frame);
            let own = Polygon::from(content);
            let corner = |index: usize| Grip::Corner {
                own: own.corners()[index],
                anchor: own.corners()[(index + 2) % 4],
            };
            grips.extend((0..4).map(|index| (shown.corners()[index], corner(index))));
            grips.push((knob, Grip::Knob { centre: content.centre().nearest_grid_point().into() }));
        }
        let near = grips.into_iter().filter(|(at, _)| at.distance(point) <= reach);
        near.min_by_key(|(at, _)| at.distance(point) as i64).map(|(_, grip)| grip)
    }
}

/// A point of the shape's line near the middle of each side that has room for one.
fn pluses(shape: &Shape, reach: f64) -> Vec<(usize, Point)> {
    if shape.points.len() > MAX_PLUSES {
        return Vec::new();
    }
    let way = Way::new(shape);
    let has_room = |&side: &usize| way.on_side(side, 1.0) - way.on_side(side, 0.0) > 4.0 * reach;
    let sides = (0..shape.side_count()).filter(has_room);
    sides.map(|side| (side + 1, way.line.at(way.on_side(side, 0.5)))).collect()
}

/// They leave the sheet no further than the selection does, so as to be in view when it is.
fn frame_and_knob(extent: Bounds, sheet: Bounds, reach: f64) -> (Bounds, Point) {
    let room = Bounds::around([sheet.min, sheet.max, extent.min, extent.max]).unwrap_or(sheet);
    let wanted = extent.grown((1.5 * reach) as i32);
    let frame = Bounds::between(room.clamp(wanted.min), room.clamp(wanted.max));
    (frame, room.clamp(Point::new(frame.max.x + (2.0 * reach) as i32, frame.centre().y)))
}

impl Grip {
    /// The change that comes of dragging it along `drag`. What lies on a road follows.
    pub(super) fn change(self, editor: &Editor, drag: Segment) -> impl FnOnce(&mut Track) + use<> {
        following::side_for_side(self.own_change(editor, drag))
    }

    fn own_change(self, editor: &Editor, drag: Segment) -> Box<dyn FnOnce(&mut Track)> {
        let selection = editor.selection.clone();
        let to = editor.snapped(drag.to);
        let transform = match (self, selection.only()) {
            (Self::Handle(handle), Some(part)) => {
                return Box::new(move |track| part.move_handle(track, handle, to));
            }
            (Self::Plus(handle, at), Some(Part::Shape(index))) => {
                let to = if drag.from == drag.to { at } else { to };
                return Box::new(move |track| track.shapes[index].insert_point(handle, to));
            }
            (Self::Corner { own, anchor }, _) => {
                let old = own - anchor;
                let new = old + editor.snapped(drag.offset());
                let factor = |old: i32, new: i32| {
                    if old == 0 { 1.0 } else { (f64::from(new) / f64::from(old)).max(0.05) }
                };
                let across = factor(old.x, new.x);
                let down = factor(old.y, new.y);
                let both = across.max(down);
                if editor.held.shift {
                    Transform::scale(anchor, both, both)
                } else {
                    Transform::scale(anchor, across, down)
                }
            }
            (Self::Knob { centre }, _) => {
                let from = drag.from - centre;
                let to = drag.to - centre;
                let mut degrees = (from.cross(to) as f64).atan2(from.dot(to) as f64).to_degrees();
                if !editor.held.free {
                    degrees = (degrees / TURN_STEP).round() * TURN_STEP;
                }
                Transform::turn(centre, degrees)
            }
            _ if selection.parts().iter().any(|part| part.is_on_grid()) => {
                Transform::shift(drag.offset().nearest_grid_point().into())
            }
            _ => Transform::shift(editor.snapped(drag.offset())),
        };
        Box::new(move |track| selection.transform(track, transform))
    }
}
