//! What tells one car from another.
//!
//! A car has its player's colour, and an emblem of its own. The emblem is on its roof and on
//! every point of its trail, so that nobody has to rely on colour.
//!
//! In black and white the emblem must do it all, and twelve small shapes are too much alike for
//! that. So the six plainest are used twice: on black cars with solid trails, and on grey cars
//! with hollow ones.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use super::{Medium, palette};
use crate::engine::rules::{Lineup, Pencil};
use crate::render::scene::{Colour, Path, Scene, Spot, Squares, figures};

const EMBLEMS: usize = 12;
const BLACK_AND_WHITE_EMBLEMS: usize = 6;
/// The body of a car whose emblem is hollow.
const HOLLOW_BODY: Colour = palette::grey(176);
/// The width of the line around a hollow emblem.
const HOLLOW_EDGE: f32 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Livery {
    /// That of the car's lines and marks.
    pub colour: Colour,
    emblem: usize,
    paint: Paintwork,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Paintwork {
    Coloured,
    Solid,
    Hollow,
}

impl Livery {
    /// For a car that takes no part in the race.
    pub(super) const GHOST: Self =
        Self { colour: Colour::rgb(196, 202, 216), emblem: 0, paint: Paintwork::Coloured };

    pub fn new(pencil: Pencil, car: usize) -> Self {
        Self { colour: palette::pencil(pencil), emblem: car % EMBLEMS, paint: Paintwork::Coloured }
    }

    /// The emblem goes by the car's number. Fair play rotates the seats, so there it goes by the
    /// order of the colours, and a car keeps its own.
    pub fn of(lineup: &Lineup, car: usize) -> Self {
        let order = |car| (lineup.is_fair_play.then(|| lineup.player_of(car).pencil), car);
        let earlier = (0..lineup.car_count()).filter(|&other| order(other) < order(car)).count();
        Self::new(lineup.player_of(car).pencil, earlier)
    }

    /// The same car as it looks on `medium`.
    pub fn on(self, medium: Medium) -> Self {
        if medium != Medium::BlackAndWhite || !self.is_coloured() {
            return self;
        }
        Self {
            colour: palette::BLACK,
            emblem: self.emblem % BLACK_AND_WHITE_EMBLEMS,
            paint: if self.emblem < BLACK_AND_WHITE_EMBLEMS {
                Paintwork::Solid
            } else {
                Paintwork::Hollow
            },
        }
    }

    pub(super) fn is_coloured(self) -> bool {
        self.paint == Paintwork::Coloured
    }

    /// Paler, by `share` of the way to the paper.
    pub fn faded(self, share: f32) -> Self {
        // Black must fade to a pure grey, as any pale colour would be left out of the page.
        let paper = if self.is_coloured() { palette::PAPER } else { Colour::WHITE };
        Self { colour: self.colour.towards(paper, share), ..self }
    }

    pub(super) fn body_colour(self) -> Colour {
        if self.paint == Paintwork::Hollow { HOLLOW_BODY } else { self.colour }
    }

    pub(super) fn trail_width(self) -> f32 {
        if self.paint == Paintwork::Hollow { 0.06 } else { 0.11 }
    }

    pub(super) fn draw_roof_emblem(self, scene: &mut Scene, at: Spot) {
        match self.paint {
            Paintwork::Coloured => scene.fill([self.emblem(at, 0.21)], Colour::WHITE),
            Paintwork::Solid => scene.fill([self.emblem(at, 0.24)], Colour::WHITE),
            Paintwork::Hollow => self.draw_hollow_emblem(scene, at),
        }
    }

    pub(super) fn draw_trail_emblem(self, scene: &mut Scene, at: Spot) {
        match self.paint {
            Paintwork::Coloured => scene.fill([self.emblem(at, 0.17)], self.colour),
            Paintwork::Solid => scene.fill([self.emblem(at, 0.28)], self.colour),
            Paintwork::Hollow => self.draw_hollow_emblem(scene, at),
        }
    }

    fn draw_hollow_emblem(self, scene: &mut Scene, at: Spot) {
        scene.outlined(self.emblem(at, 0.23), Colour::WHITE, (HOLLOW_EDGE, self.colour));
    }

    /// Each shape is sized to look as large as a circle of `radius`.
    fn emblem(self, at: Spot, radius: f32) -> Path<Squares> {
        let polygon =
            |corners, scale: f32, turn| figures::regular(at, radius * scale, corners, turn);
        let star = |points, waist, turn| figures::star(at, radius * 1.35, points, waist, turn);
        match self.emblem {
            0 => figures::circle(at, radius),
            1 => polygon(4, 1.2, FRAC_PI_4),
            2 => polygon(3, 1.35, 0.0),
            3 => polygon(4, 1.25, 0.0),
            4 => star(5, 0.48, 0.0),
            5 => star(4, 0.4, FRAC_PI_4),
            6 => polygon(3, 1.35, PI),
            7 => star(4, 0.4, 0.0),
            8 => polygon(5, 1.12, 0.0),
            9 => star(3, 0.3, 0.0),
            10 => polygon(3, 1.35, FRAC_PI_2),
            _ => star(7, 0.55, 0.0),
        }
    }
}
