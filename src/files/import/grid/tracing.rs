//! Outlines around cells.
//!
//! In a grid, a move meets a cell only if it passes through its inside: exactly through a corner
//! is free. Our rules count any touch, so every corner is cut by a hundredth of a square.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::cells::{Cell, Cells};
use crate::base::geometry::{GridPoint, Point, Polygon, SQUARE, Vector};
use crate::engine::track::{Shape, ShapeKind};

const HALF: i32 = SQUARE / 2;

/// A road cell and a heading along its side, with a wall cell on the left.
type Side = (GridPoint, Vector);

/// Areas and islands that pave exactly the cells that are not wall.
pub fn road(cells: &Cells) -> Vec<Shape> {
    let mut followed = HashSet::new();
    let mut rings = Vec::new();
    for cell in cells.points() {
        // Every ring has a stretch with the wall above it.
        let side = (cell, Vector::new(1, 0));
        if is_road(cells, cell) && !is_road(cells, cell + left(side.1)) && !followed.contains(&side)
        {
            rings.push(follow(cells, side, &mut followed));
        }
    }
    // Whatever lies inside another ring is smaller, and has to be applied after it.
    rings.sort_by_cached_key(|ring| Reverse(ring.signed_double_area().abs()));
    let shape = |ring: Polygon| {
        let kind = if ring.signed_double_area() > 0 { ShapeKind::Area } else { ShapeKind::Island };
        Shape::straight(kind, ring.corners().to_vec())
    };
    rings.into_iter().map(shape).collect()
}

/// Walks along the wall until it is back at `first`.
fn follow(cells: &Cells, first: Side, followed: &mut HashSet<Side>) -> Polygon {
    let mut corners = Vec::new();
    let mut side = first;
    while followed.insert(side) {
        let (cell, ahead) = side;
        let wallwards = left(ahead);
        let corner = Point::from(cell) + hundredths(ahead + wallwards, HALF);
        side = if is_road(cells, cell + ahead + wallwards) {
            // Round the wall cell, even between two that meet at this corner.
            corners.extend([corner - hundredths(ahead, 1), corner + hundredths(wallwards, 1)]);
            (cell + ahead + wallwards, wallwards)
        } else if is_road(cells, cell + ahead) {
            (cell + ahead, ahead)
        } else {
            corners.push(corner);
            (cell, -wallwards)
        };
    }
    Polygon::new(corners)
}

/// The cells of one kind, in as few rectangles as a simple sweep finds.
pub fn areas(cells: &Cells, kind: Cell) -> Vec<Polygon> {
    let mut covered = HashSet::new();
    let mut areas = Vec::new();
    for first in cells.points().filter(|&point| cells.at(point) == kind) {
        let open = |x, y| cells.at(GridPoint::new(x, y)) == kind && !covered.contains(&(x, y));
        let Some(right) = (first.x..=cells.columns()).take_while(|&x| open(x, first.y)).last()
        else {
            continue;
        };
        let whole_row = |&y: &i32| (first.x..=right).all(|x| open(x, y));
        let bottom = (first.y..=cells.rows()).take_while(whole_row).last().unwrap_or(first.y);
        covered.extend((first.y..=bottom).flat_map(|y| (first.x..=right).map(move |x| (x, y))));
        areas.push(cut_rectangle(first, GridPoint::new(right, bottom)));
    }
    areas
}

fn cut_rectangle(first: GridPoint, last: GridPoint) -> Polygon {
    let half = Point::new(HALF, HALF);
    let (Point { x: left, y: top }, Point { x: right, y: bottom }) =
        (Point::from(first) - half, Point::from(last) + half);
    let corners = [
        (left, top + 1),
        (left + 1, top),
        (right - 1, top),
        (right, top + 1),
        (right, bottom - 1),
        (right - 1, bottom),
        (left + 1, bottom),
        (left, bottom - 1),
    ];
    Polygon::new(corners.map(|(x, y)| Point::new(x, y)).to_vec())
}

fn is_road(cells: &Cells, point: GridPoint) -> bool {
    cells.at(point) != Cell::Wall
}

fn left(ahead: Vector) -> Vector {
    Vector::new(ahead.y, -ahead.x)
}

fn hundredths(direction: Vector, length: i32) -> Point {
    Point::new(direction.x * length, direction.y * length)
}
