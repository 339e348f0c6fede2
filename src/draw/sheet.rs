//! The graph paper, and the course on it.

use super::palette::{self, Ground};
use super::{Medium, Style, gates, tokens};
use crate::geometry::{Polygon, Region};
use crate::rules::Rules;
use crate::scene::{Colour, Frame, Path, Scene, Spot, Squares, figures};
use crate::track::Course;

const WALL_WIDTH: f32 = 0.13;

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
    grid(&mut paper, extent, ground.grid);
    gates::gates(&mut paper, course, ground, style);
    paper.stroke(inked_walls(course), WALL_WIDTH, ground.wall);
    paper.cropped(extent.grown(WALL_WIDTH / 2.0))
}

pub fn graph_paper(extent: Frame) -> Scene {
    let mut scene = Scene::default();
    grid(&mut scene, extent, Ground::new(Medium::Paper, false).grid);
    scene
}

/// A hatched patch.
pub(super) fn slippery(scene: &mut Scene, region: &Region, tint: Colour, ink: Colour) {
    let rings: Vec<_> = figures::rings(region).collect();
    scene.fill(rings.clone(), tint);
    scene.stroke(figures::hatching(&rings, 0.5), 0.04, ink);
    scene.stroke(rings.into_iter().map(figures::closed), 0.06, ink);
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

fn grid(scene: &mut Scene, Frame { min, max }: Frame, colour: Colour) {
    let lines =
        |from: f32, to: f32| (from.ceil() as i32..=to.floor() as i32).map(|line| line as f32);
    let upright = lines(min.x, max.x).map(|x| vec![Spot::new(x, min.y), Spot::new(x, max.y)]);
    let level = lines(min.y, max.y).map(|y| vec![Spot::new(min.x, y), Spot::new(max.x, y)]);
    scene.stroke(upright.chain(level), 0.032, colour);
}
