//! A shape's points, each with all that is set at it.
//!
//! A [`Shape`] keeps its points, widths, corners and straights in lists of their own, as its file
//! does. To cut, join or turn round a line they must stay together, and that is a list of nodes.
//! A shape that is made from nodes is written in the plainest way that gives the same line.

use super::{Shape, ShapeKind, Width};
use crate::base::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub at: Point,
    /// Of a road, in hundredths. Other shapes have none.
    pub width: i32,
    /// Whether the line may change its direction here at once.
    pub is_corner: bool,
    /// Whether the side from here to the next node is straight.
    pub is_straight: bool,
}

impl Node {
    /// The same line from its other end.
    pub fn reversed(nodes: &[Self]) -> Vec<Self> {
        let count = nodes.len();
        let turned = |index: usize| Self {
            is_straight: nodes[(index + count - 1) % count].is_straight,
            ..nodes[index]
        };
        (0..count).rev().map(turned).collect()
    }

    /// Becomes one with the `next` node of the line, which is at the same place.
    pub fn absorb(&mut self, next: Self) {
        self.is_corner |= next.is_corner;
        self.is_straight = next.is_straight;
    }
}

impl Shape {
    pub fn nodes(&self) -> Vec<Node> {
        let node = |(index, &at): (usize, &Point)| Node {
            at,
            width: self.width_at(index),
            is_corner: self.corners.binary_search(&index).is_ok(),
            is_straight: !self.smooth || self.straights.binary_search(&index).is_ok(),
        };
        let mut nodes: Vec<Node> = self.points.iter().enumerate().map(node).collect();
        for index in 0..nodes.len() {
            nodes[index].is_corner |= is_between_straights(&nodes, index, self.is_closed());
        }
        nodes
    }

    /// This shape with another line.
    pub fn with_nodes(&self, nodes: &[Node], is_closed: bool) -> Self {
        let mut shape = Self {
            points: nodes.iter().map(|node| node.at).collect(),
            closed: is_closed && !self.kind.is_polygon(),
            corners: Vec::new(),
            straights: Vec::new(),
            ..self.clone()
        };
        if let ShapeKind::Road(width) = &mut shape.kind {
            *width = Width::of(nodes.iter().map(|node| node.width).collect());
        }
        let sides = 0..shape.side_count();
        shape.smooth = sides.clone().any(|side| !nodes[side].is_straight);
        if shape.smooth {
            let is_closed = shape.is_closed();
            let makes_a_difference = |index: usize| {
                !is_end(nodes, index, is_closed) && !is_between_straights(nodes, index, is_closed)
            };
            let corners = (0..nodes.len()).filter(|&index| nodes[index].is_corner);
            shape.corners = corners.filter(|&index| makes_a_difference(index)).collect();
            shape.straights = sides.filter(|&side| nodes[side].is_straight).collect();
        }
        shape
    }

    /// Changes its nodes, and leaves it open or closed.
    pub fn change_nodes(&mut self, change: impl FnOnce(&mut Vec<Node>)) {
        let mut nodes = self.nodes();
        change(&mut nodes);
        *self = self.with_nodes(&nodes, self.is_closed());
    }

    /// Of a road at one of its points, in hundredths. Other shapes have none.
    pub fn width_at(&self, point: usize) -> i32 {
        if let ShapeKind::Road(width) = &self.kind { width.at(point) } else { 0 }
    }

    /// A side goes from each point to the next, and has the number of the first.
    pub fn side_count(&self) -> usize {
        self.points.len().saturating_sub(usize::from(!self.is_closed()))
    }
}

fn is_end(nodes: &[Node], index: usize, is_closed: bool) -> bool {
    !is_closed && (index == 0 || index + 1 == nodes.len())
}

fn is_between_straights(nodes: &[Node], index: usize, is_closed: bool) -> bool {
    let before = (index + nodes.len() - 1) % nodes.len();
    !is_end(nodes, index, is_closed) && nodes[before].is_straight && nodes[index].is_straight
}
