//! The land of a theme, and what runs along its road.
//!
//! The land is a colour with a pattern tiled over it: dunes, waves, or the stripes of a mower.
//! Bands and kerbs are drawn to both sides of the road's edge. The road is painted later, and
//! leaves only their outer half.

use super::{Light, Pose, art};
use crate::base::geometry::{Region, SQUARE, polyline};
use crate::engine::track::TrackTheme;
use crate::render::draw::palette::grey;
use crate::render::draw::themes::SheetColours;
use crate::render::scene::{Colour, Frame, Path, Scene, Spot, Squares, figures};

const TILE_SIDE: f32 = 24.0;
/// A vast sheet gets larger tiles, so that it has about this many in a row at most.
const MAX_TILES_ACROSS: f32 = 6.0;
/// How far a tile's pattern may reach into its neighbours, as a share of its side.
const TILE_OVERHANG: f32 = 0.2;

const KERB_RED: Colour = Colour::hex(0xdd_54_46);
const KERB_WIDTH: f32 = 0.48;
const KERB_STONE_LENGTH: f32 = 0.7;
/// A bend has a kerb if its radius is less than this.
const KERB_RADIUS: f32 = 13.0;
/// A bend is judged over so many stones to either side, so that a wobble gets no kerb.
const BEND_REACH: usize = 3;
const MIN_KERB_STONES: usize = 4;

pub(super) fn land(extent: Frame, colours: SheetColours) -> Scene {
    let mut scene = Scene::default();
    scene.fill([extent.corners()], colours.verge);
    let Some(pattern) = art::drawing("ground", colours.theme, 0) else { return scene };
    let longer_side = extent.size().x.max(extent.size().y);
    let scale = (longer_side / (TILE_SIDE * MAX_TILES_ACROSS)).ceil().max(1.0);
    let side = TILE_SIDE * scale;
    let Frame { min, max } = extent.grown(TILE_OVERHANG * side);
    let tiles = |from: f32, to: f32| (from / side).round() as i32..=(to / side).round() as i32;
    for row in tiles(min.y, max.y) {
        for column in tiles(min.x, max.x) {
            let middle = Spot::new(column as f32, row as f32) * side;
            scene.append(pattern.painted(Pose::new(middle, scale, 0.0), colours));
        }
    }
    scene
}

pub(super) fn roadside(scene: &mut Scene, road: &Region, colours: SheetColours) {
    let edges = || figures::rings(road).map(figures::closed);
    for (width, colour) in colours.bands() {
        scene.stroke(edges(), 2.0 * width, colour);
    }
    if has_racing_marks(colours) {
        kerbs(scene, road, colours.light);
    }
}

/// The white lines along the edges of asphalt. They go over the road, and under its grid.
pub fn edge_lines(scene: &mut Scene, road: &Region, colours: SheetColours) {
    if has_racing_marks(colours) && colours.light != Light::BlackAndWhite {
        scene.stroke(figures::rings(road).map(figures::closed), 0.36, Colour::WHITE);
    }
}

fn has_racing_marks(colours: SheetColours) -> bool {
    colours.theme == TrackTheme::Circuit && !colours.is_river
}

fn kerbs(scene: &mut Scene, road: &Region, light: Light) {
    let mut white_stones = Vec::new();
    let mut red_stones = Vec::new();
    for ring in road.rings() {
        let step = f64::from(KERB_STONE_LENGTH) * f64::from(SQUARE);
        let mut edge = figures::path(&polyline::resampled(&ring.closed_line(), step));
        edge.pop();
        let stones: Vec<_> = (0..edge.len()).map(|index| kerb_stone(&edge, index)).collect();
        for run in stones.split(Option::is_none).filter(|run| run.len() >= MIN_KERB_STONES) {
            red_stones.extend(run.iter().flatten().step_by(2).cloned());
            white_stones.extend(run.iter().flatten().skip(1).step_by(2).cloned());
        }
    }
    scene.fill(white_stones, Colour::WHITE);
    scene.fill(red_stones, if light == Light::BlackAndWhite { grey(150) } else { KERB_RED });
}

/// The stone from the point `index` of a ring to the next, unless the ring runs straight there.
fn kerb_stone(ring: &[Spot], index: usize) -> Option<Path<Squares>> {
    let ahead = |steps: usize| ring[(index + steps) % ring.len()];
    let behind = |steps: usize| ahead(steps * (ring.len() - 1));
    let way_in = (ahead(0) - behind(BEND_REACH)).normalised();
    let way_out = (ahead(BEND_REACH + 1) - ahead(1)).normalised();
    let turn_on_widest_bend = (BEND_REACH + 1) as f32 * KERB_STONE_LENGTH / KERB_RADIUS;
    if (way_out - way_in).length() < turn_on_widest_bend {
        return None;
    }
    let across =
        |before: Spot, after: Spot| (after - before).normalised().to_the_right() * KERB_WIDTH;
    let at_start = across(behind(1), ahead(1));
    let at_end = across(ahead(0), ahead(2));
    Some(vec![ahead(0) - at_start, ahead(1) - at_end, ahead(1) + at_end, ahead(0) + at_start])
}
