//! The start, the finish and the checkpoints.

use super::palette::{self, Ground};
use super::{Icon, Style};
use crate::base::geometry::{Bounds, Point, Polygon, Region, SQUARE, Segment};
use crate::engine::track::{Gate, Start, Track};
use crate::render::scene::{Colour, Face, Label, Scene, Spot, figures};

/// The side of one square of a chequered line.
const CHEQUER: f32 = 0.3;
/// Of one checkpoint that is in several parts.
const MAX_LABELS: usize = 12;

pub(super) fn gates(scene: &mut Scene, track: &Track, ground: Ground, style: Style) {
    for (gate, number) in track.checkpoints.iter().zip(1_u32..) {
        checkpoint(scene, gate, &style.language.say(&number.into()));
    }
    match &track.finish {
        Some(Gate::Line(line)) => chequered_line(scene, *line),
        Some(Gate::Areas(areas)) if ground.river => landing(scene, &joined(areas)),
        Some(Gate::Areas(areas)) => chequered_area(scene, &joined(areas)),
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
        scene.outlined(
            figures::circle(place.into(), 0.22),
            Colour::WHITE,
            (0.08, palette::SUCCESS),
        );
    }
    scene
}

pub(super) fn chequered_line(scene: &mut Scene, line: Segment) {
    let (from, to) = (Spot::from(line.from), Spot::from(line.to));
    let count = ((to - from).length() / CHEQUER).round().max(1.0);
    let along = (to - from) * (1.0 / count);
    let across = along.normalised().to_the_right() * CHEQUER;
    let dark_squares = (0..count as u32).map(|index| {
        let corner = from + along * index as f32 - across * (index % 2) as f32;
        vec![corner, corner + along, corner + along + across, corner + across]
    });
    scene.outlined(
        vec![from - across, to - across, to + across, from + across],
        Colour::WHITE,
        (0.04, palette::INK),
    );
    scene.fill(dark_squares, palette::INK);
    direction_arrow(scene, line, palette::FAINT_INK);
}

fn direction_arrow(scene: &mut Scene, line: Segment, colour: Colour) {
    let forwards = Spot::from(line.reversed().offset()).normalised().to_the_right();
    let [tail, tip] = [0.9, 2.5].map(|distance| Spot::from(line.middle()) + forwards * distance);
    scene.stroke([vec![tail, tip], figures::arrowhead(tip, forwards, 0.55)], 0.14, colour);
}

fn chequered_area(scene: &mut Scene, region: &Region) {
    let corners = region.rings().iter().flat_map(Polygon::corners).copied();
    let Some(Bounds { min, max }) = Bounds::around(corners) else { return };
    // A vast finish gets larger squares, so that their number stays small.
    let side = (SQUARE / 2).max((max.x - min.x).max(max.y - min.y) / 120);
    let lines = |from: i32, to: i32| from.div_euclid(side)..=to.div_euclid(side);
    let cells =
        lines(min.y, max.y).flat_map(|row| lines(min.x, max.x).map(move |column| (column, row)));
    let dark_squares: Vec<Polygon> = cells
        .filter(|(column, row)| (column + row) % 2 == 0)
        .map(|(column, row)| Point::new(column * side, row * side))
        .map(|corner| Bounds::between(corner, corner + Point::new(side, side)).into())
        .collect();
    scene.fill(figures::rings(region), Colour::WHITE);
    scene.fill(figures::rings(&Region::inside(&dark_squares).within(region)), palette::FAINT_INK);
    scene.stroke(figures::rings(region).map(figures::closed), 0.05, palette::INK);
}

fn landing(scene: &mut Scene, region: &Region) {
    super::sheet::slippery(scene, region, palette::PLANK, palette::PLANK_INK);
    for ring in region.rings() {
        let middle = ring.bounds().centre().into();
        scene.outlined(figures::circle(middle, 0.8), palette::PAPER, (0.08, palette::PLANK_INK));
        scene.text(Icon::ChequeredFlag.solid(middle, 1.1, palette::INK));
    }
}

pub(super) fn checkpoint(scene: &mut Scene, gate: &Gate, number: &str) {
    let (edges, labels) = match gate {
        Gate::Line(line) => (vec![figures::path(&[line.from, line.to])], vec![beside(*line)]),
        Gate::Areas(areas) => {
            let region = joined(areas);
            (figures::rings(&region).map(figures::closed).collect(), middles(&region))
        }
    };
    scene.stroke(
        edges.iter().flat_map(|edge| figures::dashes(edge, 0.3)),
        0.11,
        palette::CHECKPOINT,
    );
    for at in labels {
        scene.fill([figures::circle(at, 0.52)], palette::CHECKPOINT);
        scene.text(Label::centred(number, at, 0.72, Face::Bold, Colour::WHITE));
    }
}

/// That of each part that lies apart from the others. Cells that touch at corners count as one.
fn middles(region: &Region) -> Vec<Spot> {
    let outer = region.rings().iter().filter(|ring| ring.signed_double_area() > 0);
    let mut middles: Vec<Spot> = Vec::new();
    for middle in outer.map(|ring| Spot::from(ring.bounds().centre())) {
        if middles.len() < MAX_LABELS
            && middles.iter().all(|&other| (other - middle).length() > 4.0)
        {
            middles.push(middle);
        }
    }
    middles
}

/// Just beyond the left end of a line, which is off the road.
fn beside(line: Segment) -> Spot {
    Spot::from(line.from) - Spot::from(line.offset()).normalised() * 0.65
}

fn joined(areas: &[Polygon]) -> Region {
    Region::union(&areas.iter().cloned().map(Region::from).collect::<Vec<_>>())
}
