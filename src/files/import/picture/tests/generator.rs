//! Makes hard photos of drawn circuits, whose true lines are known.
//!
//! A seed decides everything: one loop or two, pen or pencil, plain, lined or graph paper, and
//! where the line fades, breaks off or overshoots. The page has doodles, lies askew on a table, and
//! is photographed from an angle, with a shadow, glare and noise, into a JPEG.
//!
//! Places on the page are in lengths of the photo, from its middle.

use std::f64::consts::TAU;
use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::super::Bitmap;
use super::super::raster::{Raster, distance};
use crate::base::geometry::Point;

/// Of a loop.
const STEPS: usize = 1500;
/// Half of the page's width and height.
const PAGE: [f64; 2] = [0.47, 0.345];

type Place = [f64; 2];

pub struct HardPhoto {
    pub jpeg: Vec<u8>,
    /// The one or two loops as they were meant, the outer first, with a square for each pixel.
    pub loops: Vec<Vec<Point>>,
}

pub fn hard_photo(seed: u64, side: usize) -> HardPhoto {
    let mut random = Pcg32::seed_from_u64(seed);
    let camera = Camera {
        side: side as f64,
        turn: random.random_range(-0.12..0.12),
        zoom: random.random_range(0.85..1.1),
        lean: [(); 2].map(|()| random.random_range(-0.2..0.2)),
    };
    let is_pencil = random.random_bool(0.6);
    let mut hand = Hand {
        ink: Raster { width: side, height: side * 3 / 4, cells: vec![0.0; side * (side * 3 / 4)] },
        camera,
        darkness: random.random_range(if is_pencil { 0.25..0.5 } else { 0.55..0.85 }),
        faintest: random.random_range(if is_pencil { 0.25..0.6 } else { 0.6..1.0 }),
        grain: if is_pencil { 0.5 } else { 0.1 },
        radius: (random.random_range(0.0008..0.0018) * side as f64).max(0.8),
        random,
    };
    let loops = hand.draw_circuit();
    hand.draw_doodles(&loops);

    let in_photo = |&place: &Place| {
        let [x, y] = camera.in_photo(place);
        Point::from_squares(x, y)
    };
    let jpeg = photograph(&hand.ink, camera, &mut hand.random).to_jpeg().unwrap();
    HardPhoto {
        jpeg,
        loops: loops.iter().map(|line| line.iter().map(in_photo).collect()).collect(),
    }
}

#[derive(Clone, Copy)]
struct Camera {
    side: f64,
    turn: f64,
    zoom: f64,
    lean: [f64; 2],
}

impl Camera {
    fn in_photo(self, place: Place) -> [f64; 2] {
        let [x, y] = turned(place, self.turn);
        let scale = self.side * self.zoom / (1.0 + x * self.lean[0] + y * self.lean[1]);
        [self.side * 0.5 + x * scale, self.side * 0.375 + y * scale]
    }

    fn on_page(self, [x, y]: [f64; 2]) -> Place {
        let x = (x / self.side - 0.5) / self.zoom;
        let y = (y / self.side - 0.375) / self.zoom;
        let scale = 1.0 - x * self.lean[0] - y * self.lean[1];
        turned([x / scale, y / scale], -self.turn)
    }
}

fn turned([x, y]: Place, angle: f64) -> Place {
    let (sine, cosine) = angle.sin_cos();
    [x * cosine - y * sine, x * sine + y * cosine]
}

/// Of a loop, at a step and so far to the outside.
fn beside(line: &[Place], step: usize, offset: f64) -> Place {
    let here = line[step % STEPS];
    let next = line[(step + 1) % STEPS];
    let scale = offset / distance(here, next);
    [here[0] + (next[1] - here[1]) * scale, here[1] - (next[0] - here[0]) * scale]
}

struct Hand {
    /// How much of the light each pixel takes away.
    ink: Raster<f64>,
    camera: Camera,
    darkness: f64,
    /// The share of that which is left where the line fades.
    faintest: f64,
    grain: f64,
    /// In pixels.
    radius: f64,
    random: Pcg32,
}

impl Hand {
    fn draw_circuit(&mut self) -> Vec<Vec<Place>> {
        let width = self.random.random_range(0.03..0.07);
        let middle = self.winding_loop(width);
        let offsets = if self.random.random_bool(0.25) { vec![0.0] } else { vec![0.5, -0.5] };
        let mut loops = Vec::new();
        for offset in offsets {
            let phase = self.random.random_range(0.0..TAU);
            let place = |step: usize| {
                let wobble = 0.07 * (7.0 * TAU * step as f64 / STEPS as f64 + phase).sin();
                beside(&middle, step, width * (offset + wobble))
            };
            let line: Vec<Place> = (0..=STEPS).map(place).collect();
            self.draw_loop(&line);
            loops.push(line);
        }
        for _ in 0..self.random.random_range(0..2 * loops.len()) {
            let step = self.random.random_range(0..STEPS);
            let reach = width * self.random.random_range(0.45..0.75);
            let across = (-40..=40).map(|it| beside(&middle, step, reach * f64::from(it) / 40.0));
            self.draw(across, 1.0);
        }
        loops
    }

    /// One with no bend too tight for a road of this `width`.
    fn winding_loop(&mut self, width: f64) -> Vec<Place> {
        loop {
            let waves = [2.0, 3.0, 4.0, 5.0].map(|count: f64| {
                (
                    count,
                    self.random.random_range(0.0..0.55) / count,
                    self.random.random_range(0.0..TAU),
                )
            });
            let radius = |angle: f64| {
                1.0 + waves
                    .iter()
                    .map(|(count, size, phase)| size * (count * angle + phase).sin())
                    .sum::<f64>()
            };
            let angles = (0..STEPS).map(|step| TAU * step as f64 / STEPS as f64);
            let largest = angles.clone().map(radius).fold(0.0, f64::max);
            let place = |angle: f64| {
                let [x, y] = turned([radius(angle) / largest, 0.0], angle);
                [x * (0.41 - width / 2.0), y * (0.3 - width / 2.0)]
            };
            let line: Vec<Place> = angles.map(place).collect();
            let has_room = |step: usize| {
                [0.8 * width, -0.8 * width].into_iter().all(|offset| {
                    let place = beside(&line, step, offset);
                    line.iter().step_by(10).all(|&other| distance(place, other) > 0.75 * width)
                })
            };
            if (0..STEPS).step_by(10).all(has_room) {
                return line;
            }
        }
    }

    /// It has up to three gaps, and its end runs on beside its beginning.
    fn draw_loop(&mut self, line: &[Place]) {
        let first = self.random.random_range(0..STEPS);
        let overshoot = self.random.random_range(0..40);
        let drift = self.random.random_range(-0.008..0.008);
        let phase = self.random.random_range(0.0..TAU);
        let mut gaps: Vec<Range<usize>> = Vec::new();
        for _ in 0..self.random.random_range(0..4) {
            let from = self.random.random_range(60..STEPS - 90);
            gaps.push(from..from + self.random.random_range(5..30));
        }
        for step in (0..STEPS + overshoot).filter(|step| !gaps.iter().any(|gap| gap.contains(step)))
        {
            let offset = drift * (step.saturating_sub(STEPS - 60) as f64 / 60.0);
            let wave = 0.5 + 0.5 * (3.0 * TAU * step as f64 / STEPS as f64 + phase).sin();
            let [from, to] = [step, step + 1].map(|step| beside(line, first + step, offset));
            let halfway = [0, 1].map(|xy| from[xy].midpoint(to[xy]));
            self.draw([from, halfway], self.faintest + (1.0 - self.faintest) * wave);
        }
    }

    /// Rings, flowers and scrawled words, which may come close to the road but are not on it.
    fn draw_doodles(&mut self, loops: &[Vec<Place>]) {
        for _ in 0..self.random.random_range(0..9) {
            let middle = PAGE.map(|half| self.random.random_range(-0.85..0.85) * half);
            let size = self.random.random_range(0.012..0.035);
            if loops.iter().flatten().any(|&place| distance(place, middle) < size + 0.022) {
                continue;
            }
            let kind = self.random.random_range(0..3);
            let place = |step: i32| {
                let angle = TAU * f64::from(step) / 400.0;
                let [x, y] = match kind {
                    0 => turned([1.0, 0.0], angle),
                    1 => turned([0.65 + 0.35 * (5.0 * angle).sin(), 0.0], angle),
                    _ => [angle / 3.5 - 0.9 + 0.2 * (5.0 * angle).cos(), 0.3 * (5.0 * angle).sin()],
                };
                [middle[0] + size * x, middle[1] + size * y]
            };
            self.draw((0..400).map(place), 0.9);
        }
    }

    fn draw(&mut self, places: impl IntoIterator<Item = Place>, pressure: f64) {
        let reach = self.radius as usize + 1;
        for place in places {
            let [x, y] = self.camera.in_photo(place);
            let darkness =
                self.darkness * pressure * (1.0 - self.grain * self.random.random::<f64>());
            let near = |middle: f64, length: usize| {
                (middle as usize).saturating_sub(reach)..(middle as usize + reach + 1).min(length)
            };
            for row in near(y, self.ink.height) {
                for column in near(x, self.ink.width) {
                    let index = row * self.ink.width + column;
                    let cover = self.radius + 0.5 - distance(self.ink.place(index), [x, y]);
                    self.ink.cells[index] = self.ink.cells[index].max(darkness * cover.min(1.0));
                }
            }
        }
    }
}

fn photograph(ink: &Raster<f64>, camera: Camera, random: &mut Pcg32) -> Bitmap {
    let tables =
        [[150.0, 105.0, 60.0], [50.0, 48.0, 52.0], [190.0, 190.0, 185.0], [60.0, 90.0, 130.0]];
    let table: [f64; 3] = tables[random.random_range(0..tables.len())];
    // None for plain paper, one for lined paper and two for graph paper.
    let ruled_axes = random.random_range(0..3);
    let spacing = random.random_range(0.016..0.028);
    let print_colour = if random.random_bool(0.7) { [1.3, 0.95, 0.5] } else { [1.0; 3] };
    let print_darkness = random.random_range(0.1..0.28);
    let exposure = random.random_range(0.6..1.0);
    let vignette = random.random_range(0.0..1.2);
    let shadow_angle = random.random_range(0.0..TAU);
    let shadow_depth = random.random_range(0.0..0.5);
    let shadow_softness = random.random_range(0.004..0.08);
    let glare_middle = PAGE.map(|half| random.random_range(-half..half));
    let glare_strength = random.random_range(0.0..0.65);
    let noise = random.random_range(1.0..6.0);

    let colour_at = |index: usize| {
        let place = camera.on_page(ink.place(index));
        let [x, y] = place;
        let surface = if x.abs() > PAGE[0] || y.abs() > PAGE[1] {
            let wood_grain = (420.0 * y + 4.0 * (11.0 * x).sin() + 6.0 * (53.0 * y).sin()).sin();
            table.map(|channel| channel * (1.0 - 0.2 * wood_grain.max(0.0).powi(3)))
        } else {
            let cover = |at: f64| {
                let pixels = (at - (at / spacing).round() * spacing).abs() * camera.side;
                (1.1 - pixels).clamp(0.0, 1.0)
            };
            let printed = [y, x].into_iter().take(ruled_axes).map(cover).fold(0.0, f64::max);
            print_colour
                .map(|it| 242.0 * (1.0 - it * print_darkness * printed) * (1.0 - ink.cells[index]))
        };
        let [along, aside] = turned(place, shadow_angle);
        let into_shadow = (along - 0.1 + 0.05 * (9.0 * aside).sin()) / shadow_softness;
        let shadow = 1.0 - shadow_depth * into_shadow.clamp(0.0, 1.0);
        let light = exposure * shadow * (1.0 - vignette * (x * x + y * y)).max(0.3);
        let glare = glare_strength * (-(distance(place, glare_middle) / 0.09).powi(2)).exp();
        let speckle = noise * (random.random::<f64>() + random.random::<f64>() - 1.0);
        surface.map(|channel| (channel * light * (1.0 - glare) + 255.0 * glare + speckle) as u8)
    };
    ink.with_cells((0..ink.cells.len()).map(colour_at).collect())
}
