//! Paints and erases by the squares of the grid.
//!
//! A stroke is the list of places where the square brush has been. What it covers becomes ordinary
//! areas, islands or slicks, and is merged with earlier brushwork so that shapes do not pile up.

use crate::base::geometry::{Bounds, GridPoint, Point, Polygon, Region, SQUARE, Vector};
use crate::base::unknown_fields::UnknownFields;
use crate::design::editor::Paint;
use crate::engine::track::{Shape, ShapeKind, Track};

/// The top left corner of a brush of this `side` that is held over `at`.
pub fn corner(at: Point, side: u32) -> GridPoint {
    let half = side as i32 * SQUARE / 2;
    (at - Point::new(half, half)).nearest_grid_point()
}

pub fn dab(corner: GridPoint, side: u32) -> Bounds {
    Bounds::between(corner.into(), (corner + Vector::new(1, 1) * side as i32).into())
}

/// Adds every corner on the way to `to`, each beside the one before, so that a fast drag leaves no gap.
pub fn extend(stroke: &mut Vec<GridPoint>, to: GridPoint) {
    let Some(&from) = stroke.last() else { return stroke.push(to) };
    let way = to - from;
    let mut done = Vector::ZERO;
    while done != way {
        // Along the axis on which the next step's middle comes sooner.
        if (2 * done.x.abs() + 1) * way.y.abs() < (2 * done.y.abs() + 1) * way.x.abs() {
            done.x += way.x.signum();
        } else {
            done.y += way.y.signum();
        }
        stroke.push(from + done);
    }
}

pub fn apply(track: &mut Track, stroke: &[GridPoint], side: u32, paint: Paint) {
    let dabs: Vec<Polygon> = stroke.iter().map(|&corner| dab(corner, side).into()).collect();
    let stroke = Region::covered_by(&dabs);
    match paint {
        Paint::Road | Paint::NoRoad => pave(track, stroke, paint == Paint::Road),
        Paint::Slick => {
            let earlier = track
                .shapes
                .extract_if(.., |shape| shape.kind == ShapeKind::Slick && is_brushwork(shape));
            let parts: Vec<Region> = earlier.map(|shape| shape.region()).chain([stroke]).collect();
            track.shapes.extend(pieces(&ShapeKind::Slick, &Region::union(&parts)));
        }
        Paint::NoSlick => {
            let is_touched = |shape: &mut Shape| {
                shape.kind == ShapeKind::Slick && !shape.region().within(&stroke).is_empty()
            };
            let touched: Vec<Shape> = track.shapes.extract_if(.., is_touched).collect();
            for slick in touched {
                for piece in pieces(&ShapeKind::Slick, &slick.region().without(&stroke)) {
                    track.shapes.push(Shape { unknown: slick.unknown.clone(), ..piece });
                }
            }
        }
    }
}

/// A road that is all brushwork stays one outline. Any other is left editable, and painted over.
fn pave(track: &mut Track, stroke: Region, adds: bool) {
    let mut ground = track.shapes.iter().filter(|shape| shape.kind.changes_paving());
    let can_merge = ground.all(is_brushwork) && (adds || track.is_paved());
    if !can_merge {
        let kind = if adds { ShapeKind::Area } else { ShapeKind::Island };
        track.shapes.extend(pieces(&kind, &stroke));
        return;
    }
    let road = if track.is_paved() { track.paving() } else { Region::default() };
    let road = if adds { Region::union(&[road, stroke]) } else { road.without(&stroke) };
    track.shapes.retain(|shape| !shape.kind.changes_paving());
    track.shapes.splice(..0, Shape::paving(&road, Shape::of_polygon));
}

/// Whether the brush could have made it, so that nothing is lost if it is merged with more.
fn is_brushwork(shape: &Shape) -> bool {
    shape.kind.is_polygon()
        && !shape.smooth
        && shape.unknown == UnknownFields::default()
        && shape.polygon().follows_grid()
}

fn pieces(kind: &ShapeKind, region: &Region) -> Vec<Shape> {
    region.pieces().iter().map(|piece| Shape::of_polygon(kind.clone(), piece)).collect()
}
