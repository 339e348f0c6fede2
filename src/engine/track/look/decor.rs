//! One piece of scenery or lettering, and the ground that it takes up.
//!
//! Its footprint is worked out without any drawing or font, so that Decorate and the editor agree
//! with the picture about what fits where.

use std::ops::RangeInclusive;

use super::DecorKind;
use crate::base::geometry::{Point, Polygon, Transform};
use crate::base::unknown_fields::UnknownFields;

/// The room that each character of a label gets, in hundredths.
const CHARACTER_WIDTH: i32 = 46;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decor {
    pub kind: DecorKind,
    /// Its middle.
    pub at: Point,
    /// In percent of the usual size of its kind.
    pub size: u32,
    /// In degrees clockwise.
    pub turn: u32,
    /// Which of the drawings of its kind it has, counting round and round.
    pub variant: u32,
    /// What a label says.
    pub text: String,
    /// Whether it was placed by hand, so that Decorate leaves it alone.
    pub is_pinned: bool,
    /// What its file had that this release does not know.
    pub unknown: UnknownFields,
}

impl Decor {
    pub const USUAL_SIZE: u32 = 100;
    pub const SIZES: RangeInclusive<u32> = 30..=400;
    /// Counting to this goes through every kind's drawings a whole number of times.
    pub const VARIANTS: u32 = 12;
    pub const TURNS: RangeInclusive<u32> = 0..=359;

    pub fn new(kind: DecorKind, at: Point) -> Self {
        Self {
            kind,
            at,
            size: Self::USUAL_SIZE,
            turn: 0,
            variant: 0,
            text: String::new(),
            is_pinned: false,
            unknown: UnknownFields::default(),
        }
    }

    /// Turned clockwise by so many more degrees.
    pub fn turned(self, degrees: i32) -> Self {
        Self { turn: (self.turn as i32 + degrees).rem_euclid(360) as u32, ..self }
    }

    /// Turned so that what pointed east points along `direction`.
    pub fn pointing(self, direction: Point) -> Self {
        let degrees = f64::from(direction.y).atan2(direction.x.into()).to_degrees();
        Self { turn: 0, ..self }.turned(degrees.round() as i32)
    }

    pub fn moved(&self, offset: Point) -> Self {
        Self { at: self.at + offset, ..self.clone() }
    }

    /// Whether somebody has put work into it, which Decorate must not undo.
    pub fn is_users_own(&self) -> bool {
        self.is_pinned || self.kind == DecorKind::Label
    }

    /// Pieces are painted in this order: what is flat, what stands from the back to the front, and
    /// then the lettering.
    pub fn depth(&self) -> impl Ord + use<> {
        (self.kind.is_lettering(), !self.kind.is_flat(), self.at.y + self.extent().y / 2)
    }

    /// Its width and height at its usual size, before it is turned.
    pub fn usual_extent(&self) -> Point {
        let mut usual = self.kind.size();
        if self.kind == DecorKind::Label {
            usual.x += CHARACTER_WIDTH * self.text.chars().count() as i32;
        }
        usual
    }

    /// Its width and height before it is turned.
    pub fn extent(&self) -> Point {
        let usual = self.usual_extent();
        let scaled = |length: i32| length * self.size as i32 / Self::USUAL_SIZE as i32;
        Point::new(scaled(usual.x), scaled(usual.y))
    }

    /// The ground that it covers, with a `margin` of so many hundredths around it: a rectangle,
    /// whose corners are cut off unless it fills them.
    pub fn footprint(&self, margin: i32) -> Polygon {
        let extent = self.extent();
        let x = (extent.x / 2 + margin).max(1);
        let y = (extent.y / 2 + margin).max(1);
        let cut = if self.kind.is_boxy() { 0 } else { x.min(y) * 2 / 5 };
        let right_half = [(x - cut, -y), (x, cut - y), (x, y - cut), (x - cut, y)];
        let left_half = right_half.map(|(x, y)| (-x, -y));
        let turn = Transform::turn(self.at, self.turn.into());
        let place = |(x, y)| turn.point(self.at + Point::new(x, y));
        let mut corners: Vec<Point> = right_half.into_iter().chain(left_half).map(place).collect();
        corners.dedup();
        Polygon::new(corners)
    }
}
