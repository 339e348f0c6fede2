//! A course on graph paper.
//!
//! It is painted from the bottom up: the scenery, the road, slicks, the grid, the gates and the walls.
//! The walls are those of the course's outline, the very ones that cars crash into. On paper, where
//! no computer judges a move, a dot marks each point that is only just on the road.

use std::collections::BTreeSet;

use super::{Medium, Style, gates, grid, palette, scenery, tokens};
use crate::base::geometry::{GridPoint, Polygon, Region, polyline, segments};
use crate::engine::rules::{Rules, oil_slick};
use crate::engine::track::Course;
use crate::render::scene::{Colour, Frame, Path, Scene, Squares, figures};

pub(super) const WALL_WIDTH: f32 = 0.13;
/// That of the dot on a point near a wall.
pub(super) const DOT_RADIUS: f32 = 0.13;
/// How near to a wall a point must be to get a dot, in hundredths of a square.
const NEAR_WALL: f64 = 22.0;
/// In hundredths of a square. Samples this close along a wall miss no point that is near it.
const WALL_SAMPLE_SPACING: f64 = 30.0;

/// A course with all of its tokens. The paper reaches to `extent`.
pub fn track(course: &Course, extent: Frame, style: Style) -> Scene {
    let mut scene = sheet(course, None, extent, style);
    tokens::tokens(&mut scene, &course.track().tokens, style);
    scene
}

/// What does not change during a race under `rules`.
pub(super) fn sheet(course: &Course, rules: Option<&Rules>, extent: Frame, style: Style) -> Scene {
    let track = course.track();
    let colours = style.sheet_colours(track, rules);
    let road: Vec<_> = figures::rings(course.road()).collect();
    let mut scene = scenery::backdrop(course, extent, colours, style);
    scene.fill(road.clone(), colours.road);
    scenery::edge_lines(&mut scene, course.road(), colours);
    if rules.is_none_or(|rules| rules.slicks) {
        hatched_patch(&mut scene, &slicks_on_road(course), palette::SLICK, palette::SLICK_INK);
    }
    if colours.verge_grid.is_some() {
        style.grid.draw_within(&mut scene, &road, grid::origin(track), colours.grid);
    } else {
        style.grid.draw(&mut scene, extent, grid::origin(track), colours.grid);
    }
    gates::gates(&mut scene, track, colours, style);
    scene.stroke(inked_walls(course), WALL_WIDTH, colours.wall);
    if style.medium != Medium::Screen {
        let points = points_near_walls(course).into_iter();
        scene.fill(points.map(|at| figures::regular(at.into(), DOT_RADIUS, 8, 0.0)), palette::INK);
    }
    scene.cropped(extent.grown(WALL_WIDTH / 2.0))
}

/// What an oil sprayer lays, around the origin.
pub fn oil_patch() -> Scene {
    let mut scene = Scene::default();
    oil(&mut scene, &oil_slick(GridPoint::default()).into());
    scene
}

/// The points on the road that lie so near a wall that ink cannot show on which side.
pub(super) fn points_near_walls(course: &Course) -> BTreeSet<GridPoint> {
    let sheet = course.track().size.bounds();
    let mut points = BTreeSet::new();
    for wall in course.outline().walls.iter().flat_map(|wall| segments(wall)) {
        if !wall.bounds().overlaps(sheet) {
            continue;
        }
        for sample in polyline::resampled(&[wall.from, wall.to], WALL_SAMPLE_SPACING) {
            let point = sample.nearest_grid_point();
            if wall.distance_to(point.into()) < NEAR_WALL {
                points.insert(point);
            }
        }
    }
    points.retain(|&point| course.is_clear(point));
    points
}

pub(super) fn hatched_patch(scene: &mut Scene, region: &Region, tint: Colour, ink: Colour) {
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

fn slicks_on_road(course: &Course) -> Region {
    let slicks: Vec<Region> = course.outline().slicks.iter().cloned().map(Region::from).collect();
    Region::union(&slicks).within(course.road())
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
