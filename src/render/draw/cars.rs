//! Cars, boats and missiles.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use super::palette::{self, INK};
use crate::engine::rules::{Lineup, Pencil};
use crate::render::scene::{Colour, Path, Scene, Spot, Squares, figures};

/// The right half of each figure, from the nose back: how far ahead, and how far aside.
const CAR: &[(f32, f32)] = &[(0.72, 0.12), (0.6, 0.26), (0.2, 0.35), (-0.42, 0.35), (-0.58, 0.24)];
const AXLE: &[(f32, f32)] = &[(0.14, 0.45), (-0.14, 0.45)];
const BOAT: &[(f32, f32)] = &[(0.85, 0.0), (0.58, 0.25), (0.22, 0.39), (-0.42, 0.39), (-0.5, 0.3)];
const PADDLE_WHEEL: &[(f32, f32)] = &[(-0.45, 0.3), (-0.74, 0.3)];
const MISSILE: &[(f32, f32)] =
    &[(0.55, 0.0), (0.3, 0.15), (-0.15, 0.15), (-0.42, 0.32), (-0.34, 0.08)];

/// What tells one car from another: its colour, and an emblem that needs none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Livery {
    pub colour: Colour,
    car: usize,
}

impl Livery {
    pub(super) const GHOST: Self = Self { colour: Colour::rgb(196, 202, 216), car: 0 };

    pub fn new(pencil: Pencil, car: usize) -> Self {
        Self { colour: palette::pencil(pencil), car }
    }

    pub fn of(lineup: &Lineup, car: usize) -> Self {
        Self::new(lineup.player_of(car).pencil, car)
    }

    pub(super) fn faded(self, share: f32) -> Self {
        Self { colour: self.colour.towards(palette::PAPER, share), ..self }
    }

    /// Each is sized to look as large as a circle of `radius`.
    pub(super) fn emblem(self, at: Spot, radius: f32) -> Path<Squares> {
        let polygon =
            |scale: f32, corners, turn| figures::regular(at, radius * scale, corners, turn);
        let star = |points, waist, turn| figures::star(at, radius * 1.35, points, waist, turn);
        match self.car % 12 {
            0 => figures::circle(at, radius),
            1 => polygon(1.2, 4, FRAC_PI_4),
            2 => polygon(1.35, 3, 0.0),
            3 => polygon(1.25, 4, 0.0),
            4 => star(5, 0.48, 0.0),
            5 => star(4, 0.4, FRAC_PI_4),
            6 => polygon(1.35, 3, PI),
            7 => star(4, 0.4, 0.0),
            8 => polygon(1.12, 5, 0.0),
            9 => star(3, 0.3, 0.0),
            10 => polygon(1.35, 3, FRAC_PI_2),
            _ => star(7, 0.55, 0.0),
        }
    }
}

/// A car or a boat that stands on `at` and points along `heading`.
pub(super) fn vehicle(scene: &mut Scene, livery: Livery, at: Spot, heading: Spot, is_boat: bool) {
    let ahead = heading.normalised();
    let edge = livery.colour.towards(INK, 0.55);
    if is_boat {
        scene.outlined(
            mirrored(PADDLE_WHEEL, at, ahead),
            palette::PLANK,
            (0.05, palette::PLANK_INK),
        );
    } else {
        scene.fill(
            [0.36, -0.3].map(|axle| mirrored(AXLE, at + ahead * axle, ahead)),
            edge.towards(INK, 0.6),
        );
    }
    scene.outlined(
        mirrored(if is_boat { BOAT } else { CAR }, at, ahead),
        livery.colour,
        (0.05, edge),
    );
    scene.fill([livery.emblem(at, 0.21)], Colour::WHITE);
}

pub(super) fn missile(scene: &mut Scene, livery: Livery, at: Spot, heading: Spot) {
    scene.outlined(
        mirrored(MISSILE, at, heading.normalised()),
        livery.faded(0.55).colour,
        (0.07, livery.colour),
    );
}

/// A car by itself at the origin, for cards and lists. It fits a square of side 1.8.
pub fn car_badge(livery: Livery, is_boat: bool) -> Scene {
    let mut scene = Scene::default();
    vehicle(&mut scene, livery, Spot::default(), Spot::new(1.0, 0.0), is_boat);
    scene
}

fn mirrored(half: &[(f32, f32)], at: Spot, ahead: Spot) -> Path<Squares> {
    let left = half.iter().rev().map(|&(forwards, aside)| (forwards, -aside));
    let mut figure: Path<Squares> = half
        .iter()
        .copied()
        .chain(left)
        .map(|(forwards, aside)| at + ahead * forwards + ahead.to_the_right() * aside)
        .collect();
    figure.dedup();
    figure
}
