//! Cars, boats and missiles, as seen from above.
//!
//! Each is symmetrical, so only its right half is listed here. That half is mirrored, and turned
//! to point the way that the thing is heading. The emblem on a roof is never turned.

use super::Livery;
use super::palette::{self, INK};
use crate::render::scene::{Path, Scene, Spot, Squares};

/// The corners of a right half from the nose back: how far ahead each is, and how far aside.
type RightHalf = &'static [(f32, f32)];

const CAR: RightHalf = &[(0.72, 0.12), (0.6, 0.26), (0.2, 0.35), (-0.42, 0.35), (-0.58, 0.24)];
const AXLE: RightHalf = &[(0.14, 0.45), (-0.14, 0.45)];
const BOAT: RightHalf = &[(0.85, 0.0), (0.58, 0.25), (0.22, 0.39), (-0.42, 0.39), (-0.5, 0.3)];
const PADDLE_WHEEL: RightHalf = &[(-0.45, 0.3), (-0.74, 0.3)];
const MISSILE: RightHalf = &[(0.55, 0.0), (0.3, 0.15), (-0.15, 0.15), (-0.42, 0.32), (-0.34, 0.08)];

/// How far ahead of a car's middle its axles are.
const AXLE_OFFSETS: [f32; 2] = [0.36, -0.3];
const EDGE_WIDTH: f32 = 0.05;

/// A car or a boat that stands on `at` and points along `heading`.
pub(super) fn vehicle(scene: &mut Scene, livery: Livery, at: Spot, heading: Spot, is_boat: bool) {
    let ahead = heading.normalised();
    let edge = livery.colour.towards(INK, 0.55);
    if is_boat {
        let wheel = mirrored(PADDLE_WHEEL, at, ahead);
        scene.outlined(wheel, palette::PLANK, (EDGE_WIDTH, palette::PLANK_INK));
    } else {
        let axles = AXLE_OFFSETS.map(|offset| mirrored(AXLE, at + ahead * offset, ahead));
        scene.fill(axles, edge.towards(INK, 0.6));
    }
    let body = mirrored(if is_boat { BOAT } else { CAR }, at, ahead);
    scene.outlined(body, livery.body_colour(), (EDGE_WIDTH, edge));
    livery.draw_roof_emblem(scene, at);
}

pub(super) fn missile(scene: &mut Scene, livery: Livery, at: Spot, heading: Spot) {
    let body = mirrored(MISSILE, at, heading.normalised());
    scene.outlined(body, livery.faded(0.55).colour, (0.07, livery.colour));
}

/// A car by itself at the origin, for cards and lists. It fits a square of side 1.8.
pub fn car_badge(livery: Livery, is_boat: bool) -> Scene {
    let mut scene = Scene::default();
    vehicle(&mut scene, livery, Spot::default(), Spot::new(1.0, 0.0), is_boat);
    scene
}

/// The whole figure, with its middle on `at`. `ahead` is one square long.
fn mirrored(right: RightHalf, at: Spot, ahead: Spot) -> Path<Squares> {
    let left = right.iter().rev().map(|&(forwards, aside)| (forwards, -aside));
    let corners = right.iter().copied().chain(left);
    let mut figure: Path<Squares> = corners
        .map(|(forwards, aside)| at + ahead * forwards + ahead.to_the_right() * aside)
        .collect();
    figure.dedup();
    figure
}
