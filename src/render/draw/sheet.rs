//! The graph paper, and the course on it.

use std::collections::BTreeSet;

use super::palette::{self, Ground};
use super::{Grid, Medium, Style, gates, tokens};
use crate::base::geometry::{GridPoint, Point, Polygon, Region, Segment, polyline, segments};
use crate::engine::rules::{Rules, oil_slick};
use crate::engine::track::{Course, Shape, ShapeKind, Track};
use crate::render::scene::{Colour, Frame, Path, Scene, Spot, Squares, figures};

const WALL_WIDTH: f32 = 0.13;
pub(super) const DOT_RADIUS: f32 = 0.13;
/// In hundredths of a square.
const CLOSE_TO_WALL: f64 = 22.0;

/// A course with all of its tokens. The paper reaches to `extent`.
pub fn track(course: &Course, extent: Frame, style: Style) -> Scene {
    let mut scene = sheet(course, None, extent, style);
    tokens::tokens(&mut scene, &course.track().tokens, style);
    scene
}

/// What does not change during a race under `rules`.
pub fn sheet(course: &Course, rules: Option<&Rules>, extent: Frame, style: Style) -> Scene {
    let ground = style.ground(course.track(), rules);
    let edges = || figures::rings(course.road()).map(figures::closed);
    let mut paper = Scene::default();
    paper.fill([extent.corners()], ground.verge);
    paper.stroke(edges(), 0.9, ground.kerb);
    paper.fill(figures::rings(course.road()), ground.road);
    if rules.is_none_or(|rules| rules.slicks) {
        let slicks: Vec<Region> =
            course.outline().slicks.iter().cloned().map(Region::from).collect();
        slippery(
            &mut paper,
            &Region::union(&slicks).within(course.road()),
            palette::SLICK,
            palette::SLICK_INK,
        );
    }
    let origin = Spot::new(0.0, course.track().size.height as f32);
    grid(&mut paper, extent, origin, ground.grid, style.grid);
    gates::gates(&mut paper, course.track(), ground, style);
    paper.stroke(inked_walls(course), WALL_WIDTH, ground.wall);
    if style.medium != Medium::Screen {
        paper.fill(
            close_calls(course)
                .into_iter()
                .map(|at| figures::regular(at.into(), DOT_RADIUS, 8, 0.0)),
            palette::INK,
        );
    }
    paper.cropped(extent.grown(WALL_WIDTH / 2.0))
}

/// Nearly the same as [`track`], with no outline worked out: each shape is painted over the last.
pub fn rough_track(track: &Track, style: Style) -> Scene {
    let (ground, extent, mut scene) =
        (style.ground(track, None), Frame::from(track.size.bounds()), Scene::default());
    let cover = |scene: &mut Scene, shape: &Shape, beyond: f32, colour| {
        if shape.kind.is_polygon() {
            scene.outlined(
                figures::path(shape.polygon().corners()),
                colour,
                (2.0 * beyond.max(0.0), colour),
            );
        } else {
            for (line, width) in shape.stretches() {
                scene.stroke(
                    [figures::path(&line)],
                    (width as f32 / 100.0 + 2.0 * beyond).max(0.0),
                    colour,
                );
            }
        }
    };
    scene.fill([extent.corners()], if track.is_paved() { ground.verge } else { ground.road });
    let paving: Vec<&Shape> = track
        .shapes
        .iter()
        .filter(|shape| shape.kind.paves() || shape.kind == ShapeKind::Island)
        .collect();
    for batch in paving.chunk_by(|a, b| a.kind.paves() == b.kind.paves()) {
        let inside = if batch[0].kind.paves() { ground.road } else { ground.verge };
        for (beyond, colour) in [(WALL_WIDTH / 2.0, ground.wall), (-WALL_WIDTH / 2.0, inside)] {
            for shape in batch {
                cover(&mut scene, shape, beyond, colour);
            }
        }
    }
    for shape in &track.shapes {
        match shape.kind {
            ShapeKind::Slick => scene.outlined(
                figures::path(shape.polygon().corners()),
                palette::SLICK,
                (0.06, palette::SLICK_INK),
            ),
            ShapeKind::Wall => cover(&mut scene, shape, WALL_WIDTH / 2.0, ground.wall),
            _ => {}
        }
    }
    grid(&mut scene, extent, extent.min, ground.grid, style.grid);
    gates::gates(&mut scene, track, ground, style);
    tokens::tokens(&mut scene, &track.tokens, style);
    scene.cropped(extent)
}

pub fn graph_paper(extent: Frame, style: Style) -> Scene {
    let mut scene = Scene::default();
    grid(&mut scene, extent, extent.min, Ground::new(style.medium, false).grid, style.grid);
    scene
}

/// What an oil sprayer lays, around the origin.
pub fn oil_patch() -> Scene {
    let mut scene = Scene::default();
    oil(&mut scene, &oil_slick(GridPoint::default()).into());
    scene
}

/// The points on the road that lie so near a wall that ink cannot show on which side.
pub(super) fn close_calls(course: &Course) -> BTreeSet<GridPoint> {
    let sheet = course.track().size.bounds();
    let is_close = |wall: Segment| {
        let nearest = polyline::resampled(&[wall.from, wall.to], 30.0)
            .into_iter()
            .map(Point::nearest_grid_point);
        nearest.filter(move |&at| wall.distance_to(at.into()) < CLOSE_TO_WALL)
    };
    let walls = course
        .outline()
        .walls
        .iter()
        .flat_map(|wall| segments(wall))
        .filter(|wall| wall.bounds().overlaps(sheet));
    let mut points: BTreeSet<GridPoint> = walls.flat_map(is_close).collect();
    points.retain(|&at| course.is_clear(at));
    points
}

/// A hatched patch.
pub(super) fn slippery(scene: &mut Scene, region: &Region, tint: Colour, ink: Colour) {
    let rings: Vec<_> = figures::rings(region).collect();
    scene.fill(rings.clone(), tint);
    scene.stroke(figures::hatching(&rings, 0.5), 0.04, ink);
    scene.stroke(rings.into_iter().map(figures::closed), 0.06, ink);
}

/// In broad stripes with no fill, as it lies over walls, trails and the grid, which must still show.
pub(super) fn oil(scene: &mut Scene, region: &Region) {
    let rings: Vec<_> = figures::rings(region).collect();
    scene.stroke(figures::hatching(&rings, 0.3), 0.06, palette::OIL.towards(palette::OIL_INK, 0.4));
    scene.stroke(rings.into_iter().map(figures::closed), 0.07, palette::OIL_INK);
}

/// The sheet's edge is a wall too, but needs ink only if the road runs all along it.
fn inked_walls(course: &Course) -> impl Iterator<Item = Path<Squares>> {
    let sheet = Polygon::from(course.track().size.bounds());
    let area = sheet.signed_double_area();
    let is_bounded_by_edge =
        course.road().rings().iter().any(|ring| ring.signed_double_area().abs() == area);
    let edge = sheet.closed_line();
    let walls =
        course.outline().walls.iter().filter(move |&wall| is_bounded_by_edge || *wall != edge);
    walls.map(|wall| figures::path(wall))
}

/// The fifth lines are counted from `origin`.
fn grid(scene: &mut Scene, Frame { min, max }: Frame, origin: Spot, faint: Colour, grid: Grid) {
    let (width, colour) =
        if grid.dark { (0.04, faint.towards(Colour::rgb(0, 0, 0), 0.42)) } else { (0.032, faint) };
    let mut every = |step: i32, width: f32, colour: Colour| {
        let lines = |from: f32, to: f32, origin: f32| {
            (from.ceil() as i32..=to.floor() as i32)
                .filter(move |line| (line - origin as i32) % step == 0)
                .map(|line| line as f32)
        };
        let upright =
            lines(min.x, max.x, origin.x).map(|x| vec![Spot::new(x, min.y), Spot::new(x, max.y)]);
        let level =
            lines(min.y, max.y, origin.y).map(|y| vec![Spot::new(min.x, y), Spot::new(max.x, y)]);
        scene.stroke(upright.chain(level), width, colour);
    };
    every(1, width, colour);
    if grid.heavy_fifths {
        every(5, 2.0 * width, colour.towards(Colour::rgb(0, 0, 0), 0.12));
    }
}
