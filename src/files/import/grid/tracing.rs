//! Draws shapes around cells.
//!
//! The road's edges are found as one finds the way out of a maze: by walking with a hand on the
//! wall until one is back at the start.
//!
//! In a grid, a move meets a cell only if it passes through its inside: exactly through a corner
//! is free. Our rules count any touch, so every corner is cut by a hundredth of a square.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::cells::{GridCell, GridCells};
use crate::base::geometry::{GridPoint, Point, Polygon, SQUARE, Vector};
use crate::engine::track::{Shape, ShapeKind};

const HALF_SQUARE: i32 = SQUARE / 2;

/// A road cell and a heading through it, with a wall cell on the left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct WallStep {
    cell: GridPoint,
    ahead: Vector,
}

/// Areas and islands that pave exactly the cells that are not wall.
pub fn road(cells: &GridCells) -> Vec<Shape> {
    let east = Vector::new(1, 0);
    let mut walked = HashSet::new();
    let mut rings = Vec::new();
    for cell in cells.points() {
        // Every ring has a stretch with the wall above it, so no other start need be tried.
        let step = WallStep { cell, ahead: east };
        if is_road(cells, cell) && !is_road(cells, cell + left_of(east)) && !walked.contains(&step)
        {
            rings.push(walk_along_wall(cells, step, &mut walked));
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

/// Until it is back at `first`.
fn walk_along_wall(cells: &GridCells, first: WallStep, walked: &mut HashSet<WallStep>) -> Polygon {
    let mut corners = Vec::new();
    let mut step = first;
    while walked.insert(step) {
        let WallStep { cell, ahead } = step;
        let left = left_of(ahead);
        let corner = Point::from(cell) + hundredths(ahead + left, HALF_SQUARE);
        if is_road(cells, cell + ahead + left) {
            // The wall ends. Turn left round it, even between two cells that meet at this corner.
            corners.push(corner - hundredths(ahead, 1));
            corners.push(corner + hundredths(left, 1));
            step = WallStep { cell: cell + ahead + left, ahead: left };
        } else if is_road(cells, cell + ahead) {
            step.cell = cell + ahead;
        } else {
            // There is wall in front too, so turn right.
            corners.push(corner);
            step.ahead = -left;
        }
    }
    Polygon::new(corners)
}

/// The cells of one kind, as rectangles. Each is made as wide as it can be, and then as tall.
pub fn areas(cells: &GridCells, kind: GridCell) -> Vec<Polygon> {
    let mut covered = HashSet::new();
    let mut areas = Vec::new();
    for first in cells.points_of(kind) {
        let is_open = |x, y| cells.at(GridPoint::new(x, y)) == kind && !covered.contains(&(x, y));
        if !is_open(first.x, first.y) {
            continue;
        }
        let mut last = first;
        while is_open(last.x + 1, first.y) {
            last.x += 1;
        }
        while (first.x..=last.x).all(|x| is_open(x, last.y + 1)) {
            last.y += 1;
        }
        for y in first.y..=last.y {
            covered.extend((first.x..=last.x).map(|x| (x, y)));
        }
        areas.push(rectangle_with_cut_corners(first, last));
    }
    areas
}

fn rectangle_with_cut_corners(first: GridPoint, last: GridPoint) -> Polygon {
    let half = Point::new(HALF_SQUARE, HALF_SQUARE);
    let Point { x: left, y: top } = Point::from(first) - half;
    let Point { x: right, y: bottom } = Point::from(last) + half;
    Polygon::new(vec![
        Point::new(left, top + 1),
        Point::new(left + 1, top),
        Point::new(right - 1, top),
        Point::new(right, top + 1),
        Point::new(right, bottom - 1),
        Point::new(right - 1, bottom),
        Point::new(left + 1, bottom),
        Point::new(left, bottom - 1),
    ])
}

fn is_road(cells: &GridCells, point: GridPoint) -> bool {
    cells.at(point) != GridCell::Wall
}

fn left_of(ahead: Vector) -> Vector {
    Vector::new(ahead.y, -ahead.x)
}

fn hundredths(direction: Vector, length: i32) -> Point {
    Point::new(direction.x * length, direction.y * length)
}
