//! The start, the finish and the checkpoints.
//!
//! A gate is a line or a set of areas. The finish is chequered, or a landing stage on a river.
//! A checkpoint is dashed and numbered. Start places are drawn last, since they often lie on a line.

use super::themes::SheetColours;
use super::{Icon, Style, marks, palette, sheet};
use crate::base::geometry::{Bounds, Point, Polygon, Region, SQUARE, Segment};
use crate::engine::track::{Gate, Start, Track};
use crate::render::scene::{Colour, Face, Label, Scene, Spot, figures};

/// The side of one square of a chequered line.
const CHEQUER: f32 = 0.3;
/// A vast finish area gets larger chequers, so that it has no more than this in a row.
const MAX_CHEQUERS_ACROSS: i32 = 120;
/// How often the number of a checkpoint in several parts is written, at most.
const MAX_LABELS: usize = 12;
/// The parts of a checkpoint that are nearer to each other than this share one number.
const MIN_LABEL_DISTANCE: f32 = 4.0;

pub(super) fn gates(scene: &mut Scene, track: &Track, colours: SheetColours, style: Style) {
    for (gate, number) in track.checkpoints.iter().zip(1_u32..) {
        checkpoint(scene, gate, &style.language.say(&number.into()));
    }
    match &track.finish {
        Some(Gate::Line(line)) => chequered_line(scene, *line),
        Some(Gate::Areas(areas)) if colours.is_river => landing_stage(scene, &union_of(areas)),
        Some(Gate::Areas(areas)) => chequered_area(scene, &union_of(areas)),
        None => {}
    }
    scene.append(start(&track.start, track.is_circuit()));
}

/// The start line, which on a circuit is the finish too, and the start places.
pub fn start(start: &Start, is_circuit: bool) -> Scene {
    let mut scene = Scene::default();
    match start.line {
        Some(line) if is_circuit => chequered_line(&mut scene, line),
        Some(line) => {
            scene.stroke([figures::path(&[line.from, line.to])], 0.16, palette::SUCCESS);
            direction_arrow(&mut scene, line, palette::SUCCESS);
        }
        None => {}
    }
    for &place in &start.places {
        start_place(&mut scene, place.into());
    }
    scene
}

/// A ring on a white disc. The disc is wider than a chequered line, and so cuts a gap in it.
pub(super) fn start_place(scene: &mut Scene, at: Spot) {
    scene.fill([figures::circle(at, 0.38)], Colour::WHITE);
    scene.stroke([marks::ring(at, 0.22)], 0.11, palette::SUCCESS);
}

/// Two rows of chequers, with the line between them.
pub(super) fn chequered_line(scene: &mut Scene, line: Segment) {
    let from = Spot::from(line.from);
    let to = Spot::from(line.to);
    let count = ((to - from).length() / CHEQUER).round().max(1.0);
    let along = (to - from) * (1.0 / count);
    let across = along.normalised().to_the_right() * CHEQUER;
    let band = vec![from - across, to - across, to + across, from + across];
    let dark_squares = (0..count as u32).map(|index| {
        let corner = from + along * index as f32 - across * (index % 2) as f32;
        vec![corner, corner + along, corner + along + across, corner + across]
    });
    scene.outlined(band, Colour::WHITE, (0.04, palette::INK));
    scene.fill(dark_squares, palette::INK);
    direction_arrow(scene, line, palette::FAINT_INK);
}

/// Shows which way a line is to be crossed.
fn direction_arrow(scene: &mut Scene, line: Segment, colour: Colour) {
    let forwards = Spot::from(line.reversed().offset()).normalised().to_the_right();
    let middle = Spot::from(line.middle());
    let tail = middle + forwards * 0.9;
    let tip = middle + forwards * 2.5;
    scene.stroke([vec![tail, tip], figures::arrowhead(tip, forwards, 0.55)], 0.14, colour);
}

fn chequered_area(scene: &mut Scene, region: &Region) {
    let corners = region.rings().iter().flat_map(Polygon::corners).copied();
    let Some(Bounds { min, max }) = Bounds::around(corners) else { return };
    let longer_side = (max.x - min.x).max(max.y - min.y);
    let side = (SQUARE / 2).max(longer_side / MAX_CHEQUERS_ACROSS);
    let mut dark_squares: Vec<Polygon> = Vec::new();
    for row in min.y.div_euclid(side)..=max.y.div_euclid(side) {
        for column in min.x.div_euclid(side)..=max.x.div_euclid(side) {
            if (column + row) % 2 == 0 {
                let corner = Point::new(column * side, row * side);
                dark_squares.push(Bounds::between(corner, corner + Point::new(side, side)).into());
            }
        }
    }
    scene.fill(figures::rings(region), Colour::WHITE);
    scene.fill(figures::rings(&Region::inside(&dark_squares).within(region)), palette::FAINT_INK);
    scene.stroke(figures::rings(region).map(figures::closed), 0.05, palette::INK);
}

/// The finish of a river: planks, with a flag on them.
fn landing_stage(scene: &mut Scene, region: &Region) {
    sheet::hatched_patch(scene, region, palette::PLANK, palette::PLANK_INK);
    for ring in region.rings() {
        let middle = ring.bounds().centre().into();
        scene.outlined(figures::circle(middle, 0.8), palette::PAPER, (0.08, palette::PLANK_INK));
        scene.text(Icon::ChequeredFlag.solid(middle, 1.1, palette::INK));
    }
}

pub(super) fn checkpoint(scene: &mut Scene, gate: &Gate, number: &str) {
    let edges;
    let label_places;
    match gate {
        Gate::Line(line) => {
            edges = vec![figures::path(&[line.from, line.to])];
            label_places = vec![beyond_left_end(*line)];
        }
        Gate::Areas(areas) => {
            let region = union_of(areas);
            edges = figures::rings(&region).map(figures::closed).collect();
            label_places = middles_of_parts(&region);
        }
    }
    let dashes = edges.iter().flat_map(|edge| figures::dashes(edge, 0.3));
    scene.stroke(dashes, 0.11, palette::CHECKPOINT);
    for at in label_places {
        scene.fill([figures::circle(at, 0.52)], palette::CHECKPOINT);
        scene.text(Label::centred(number, at, 0.72, Face::Bold, Colour::WHITE));
    }
}

/// The middle of each part of `region` that lies well away from the others.
fn middles_of_parts(region: &Region) -> Vec<Spot> {
    let outer_rings = region.rings().iter().filter(|ring| ring.signed_double_area() > 0);
    let mut middles: Vec<Spot> = Vec::new();
    for ring in outer_rings {
        let middle = Spot::from(ring.bounds().centre());
        let is_apart = middles.iter().all(|&other| (other - middle).length() > MIN_LABEL_DISTANCE);
        if is_apart && middles.len() < MAX_LABELS {
            middles.push(middle);
        }
    }
    middles
}

/// A gate's line reaches from wall to wall, so this place is off the road.
fn beyond_left_end(line: Segment) -> Spot {
    Spot::from(line.from) - Spot::from(line.offset()).normalised() * 0.65
}

fn union_of(areas: &[Polygon]) -> Region {
    let regions: Vec<Region> = areas.iter().cloned().map(Region::from).collect();
    Region::union(&regions)
}
