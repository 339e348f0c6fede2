//! The places by which a selection can be held, and what dragging each does.

use super::{Editor, Part, Selection};
use crate::base::geometry::{Bounds, Point, Polygon, Segment, Transform, polyline};
use crate::engine::track::Track;

/// More handles than this would hide the shape that they belong to.
const MAX_HANDLES: usize = 2000;
const MAX_BETWEENS: usize = 150;
const TURN_STEP: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grip {
    Whole,
    Handle(usize),
    /// Becomes the handle with this number.
    Between(usize, Point),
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
    /// Where a handle can be added, and the number that it would have.
    pub betweens: Vec<(usize, Point)>,
    /// Its corners scale, and its knob turns.
    pub frame: Option<Bounds>,
    pub knob: Option<Point>,
    content: Option<Bounds>,
}

impl Grips {
    pub(super) fn new(selection: &Selection, track: &Track, reach: f64) -> Self {
        let handles = selection
            .only()
            .map(|part| part.handles(track))
            .filter(|handles| handles.len() <= MAX_HANDLES);
        let is_figure = selection.shapes().next().is_some() || selection.parts().len() > 1;
        let content = selection.bounds(track).filter(|_| is_figure);
        let (frame, knob) = selection
            .extent(track)
            .filter(|_| is_figure)
            .map(|extent| frame_and_knob(extent, track.size.bounds(), reach))
            .unzip();
        let mut betweens = Vec::new();
        if let Some(Part::Shape(index)) = selection.only()
            && track.shapes[index].points.len() <= MAX_BETWEENS
        {
            let (shape, line) = (&track.shapes[index], track.shapes[index].line());
            let sides = Polygon::new(shape.points.clone());
            let sides =
                (1..).zip(sides.sides()).take(shape.points.len() - usize::from(!shape.is_closed()));
            let on_line = |side: Segment| {
                Some(polyline::nearest_piece(&line, side.middle())?.nearest_to(side.middle()))
            };
            let long = sides.filter(|(_, side)| side.length() > 4.0 * reach);
            betweens.extend(long.filter_map(|(number, side)| Some((number, on_line(side)?))));
        }
        Self { handles: handles.unwrap_or_default(), betweens, frame, knob, content }
    }

    pub(super) fn at(&self, point: Point, reach: f64) -> Option<Grip> {
        let handles =
            self.handles.iter().enumerate().map(|(number, &at)| (at, Grip::Handle(number)));
        let betweens = self.betweens.iter().map(|&(number, at)| (at, Grip::Between(number, at)));
        let mut grips: Vec<(Point, Grip)> = handles.chain(betweens).collect();
        if let (Some(frame), Some(content), Some(knob)) = (self.frame, self.content, self.knob) {
            let (shown, own) = (Polygon::from(frame), Polygon::from(content));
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

/// They leave the sheet no further than the selection does, so as to be in view when it is.
fn frame_and_knob(extent: Bounds, sheet: Bounds, reach: f64) -> (Bounds, Point) {
    let room = Bounds::around([sheet.min, sheet.max, extent.min, extent.max]).unwrap_or(sheet);
    let wished = extent.grown((1.5 * reach) as i32);
    let frame = Bounds::between(room.clamp(wished.min), room.clamp(wished.max));
    (frame, room.clamp(Point::new(frame.max.x + (2.0 * reach) as i32, frame.centre().y)))
}

impl Grip {
    /// The change that comes of dragging it along `drag`.
    pub(super) fn change(self, editor: &Editor, drag: Segment) -> Box<dyn FnOnce(&mut Track)> {
        let (selection, to) = (editor.selection.clone(), editor.snapped(drag.to));
        let transform = match (self, selection.only()) {
            (Self::Handle(handle), Some(part)) => {
                return Box::new(move |track| part.move_handle(track, handle, to));
            }
            (Self::Between(handle, at), Some(Part::Shape(index))) => {
                let to = if drag.from == drag.to { at } else { to };
                return Box::new(move |track| track.shapes[index].insert_point(handle, to));
            }
            (Self::Corner { own, anchor }, _) => {
                let (old, new) = (own - anchor, own + editor.snapped(drag.offset()) - anchor);
                let factor = |old: i32, new: i32| {
                    if old == 0 { 1.0 } else { (f64::from(new) / f64::from(old)).max(0.05) }
                };
                let (across, down) = (factor(old.x, new.x), factor(old.y, new.y));
                let both = across.max(down);
                if editor.held.shift {
                    Transform::scale(anchor, both, both)
                } else {
                    Transform::scale(anchor, across, down)
                }
            }
            (Self::Knob { centre }, _) => {
                let (from, to) = (drag.from - centre, drag.to - centre);
                let degrees = (from.cross(to) as f64).atan2(from.dot(to) as f64).to_degrees();
                Transform::turn(
                    centre,
                    if editor.held.free {
                        degrees
                    } else {
                        (degrees / TURN_STEP).round() * TURN_STEP
                    },
                )
            }
            _ if selection.parts().iter().any(|part| part.is_on_grid()) => {
                Transform::shift(drag.offset().nearest_grid_point().into())
            }
            _ => Transform::shift(editor.snapped(drag.offset())),
        };
        Box::new(move |track| selection.transform(track, transform))
    }
}
