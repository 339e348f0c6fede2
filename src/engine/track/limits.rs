//! How large a track may be.
//!
//! Within these limits no arithmetic overflows, and the outline can be made. Files, imports and
//! edits all pass through [`check`] before anything is worked out from them.

use std::ops::ControlFlow;

use super::{Gate, ShapeKind, Track, outline};
use crate::base::geometry::sweep::{self, SweepEvent};
use crate::base::geometry::{Point, Polygon, SQUARE, Segment, segments};
use crate::base::language::{Message, message};

/// Squares along a side of the sheet.
pub const SHEET_SIDE: u32 = 1024;
/// How far from zero a coordinate may lie, in squares.
pub const COORDINATE: i32 = 4096;
/// Points in all shapes and gates together.
pub const POINTS: usize = 200_000;
/// Places where the edges of roads, areas, islands, slicks and gate areas cross. A road has two
/// edges, so two roads that cross make four.
pub const CROSSINGS: usize = 1_500_000;
/// Places where walls cross each other. They are not cut there, so they cost less, but a scribble
/// with more would take too long to draw.
pub const WALL_CROSSINGS: usize = 3_000_000;
pub const CHECKPOINTS: usize = 16;
pub const TOKENS: usize = 2000;
/// Pieces of scenery and lettering.
pub const DECOR: usize = 2000;
/// Characters in a label.
pub const LABEL_LENGTH: usize = 80;
/// Any count, and any sum of money.
pub const COUNT: u32 = 1_000_000;

/// Names the first limit that `track` exceeds. One that passes can be saved and opened again.
pub fn check(track: &Track) -> Result<(), Message> {
    check_sizes(track)?;
    if has_more_crossings(edge_steps(track), CROSSINGS) {
        Err(message!("limit-crossings", limit = CROSSINGS))
    } else if has_more_crossings(wall_steps(track), WALL_CROSSINGS) {
        Err(message!("limit-wall-crossings", limit = WALL_CROSSINGS))
    } else {
        Ok(())
    }
}

/// All but the crossings, which take longer to count. It is enough where no outline is made.
pub fn check_sizes(track: &Track) -> Result<(), Message> {
    if track.points().count() > POINTS {
        Err(message!("limit-points", limit = POINTS))
    } else if !has_small_coordinates(track) {
        Err(message!("limit-coordinate", limit = COORDINATE))
    } else if track.checkpoints.len() > CHECKPOINTS {
        Err(message!("limit-checkpoints", limit = CHECKPOINTS))
    } else if track.tokens.len() > TOKENS {
        Err(message!("limit-tokens", limit = TOKENS))
    } else if track.decor.len() > DECOR {
        Err(message!("limit-decor", limit = DECOR))
    } else if track.decor.iter().any(|decor| decor.text.chars().count() > LABEL_LENGTH) {
        Err(message!("limit-label", limit = LABEL_LENGTH))
    } else {
        Ok(())
    }
}

fn has_small_coordinates(track: &Track) -> bool {
    let allowed = Segment::standing(Point::default()).bounds().grown(COORDINATE * SQUARE);
    let start_line = track.start.line.iter().flat_map(|line| [line.from, line.to]);
    let places = track.start.places.iter().map(|&place| Point::from(place));
    let tokens = track.tokens.iter().map(|token| Point::from(token.at));
    track.points().chain(start_line).chain(places).chain(tokens).all(|at| allowed.contains(at))
}

/// A straight step of a shape, and how many edges run along it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ShapeStep {
    line: Segment,
    edges: usize,
}

/// Stops counting at `limit`, so it is quick however many there are.
fn has_more_crossings(mut steps: Vec<ShapeStep>, limit: usize) -> bool {
    let edges: usize = steps.iter().map(|step| step.edges).sum();
    if edges.saturating_mul(edges) / 2 <= limit {
        return false;
    }
    // A lap that is drawn again on the very same points adds no crossing.
    steps.sort_unstable_by_key(|ShapeStep { line, edges }| {
        (sweep::time_at(line.from), sweep::time_at(line.to), *edges)
    });
    steps.dedup();
    let lines: Vec<Segment> = steps.iter().map(|step| step.line).collect();
    let mut crossings = 0;
    let outcome = sweep::sweep(&lines, |event| {
        if let SweepEvent::Crossing(one, other) = event {
            crossings += steps[one].edges * steps[other].edges;
        }
        if crossings > limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    outcome.is_break()
}

fn step(line: Segment, edges: usize) -> ShapeStep {
    ShapeStep { line: sweep::eastwards(line), edges }
}

fn wall_steps(track: &Track) -> Vec<ShapeStep> {
    let mut steps = Vec::new();
    for (_, line) in outline::lines(track, |kind| *kind == ShapeKind::Wall) {
        steps.extend(segments(&line).map(|line| step(line, 1)));
    }
    steps
}

fn edge_steps(track: &Track) -> Vec<ShapeStep> {
    let mut steps = Vec::new();
    for (kind, line) in outline::lines(track, |kind| *kind != ShapeKind::Wall) {
        let edges = if kind.is_road() { 2 } else { 1 };
        steps.extend(segments(&line).map(|line| step(line, edges)));
    }
    let areas = track.finish.iter().chain(&track.checkpoints).flat_map(Gate::areas);
    steps.extend(areas.flat_map(Polygon::sides).map(|side| step(side, 1)));
    steps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{english, road, shape, track_of};

    /// `count` upright lines and as many level ones, each of which crosses all of the others.
    fn lattice(count: u32, line: impl Fn(&[(f64, f64)]) -> crate::engine::track::Shape) -> Track {
        let offsets = (1..=count).map(f64::from);
        let end = f64::from(count + 1);
        track_of(
            offsets.flat_map(|at| [line(&[(at, 0.0), (at, end)]), line(&[(0.0, at), (end, at)])]),
        )
    }

    #[test]
    fn two_roads_cross_in_four_places_and_walls_are_counted_apart() {
        let roads = lattice(10, road);
        assert!(has_more_crossings(edge_steps(&roads), 399));
        assert!(!has_more_crossings(edge_steps(&roads), 400));
        let walls = lattice(10, |ends| shape(ShapeKind::Wall, ends));
        assert!(!has_more_crossings(edge_steps(&walls), 0));
        assert!(has_more_crossings(wall_steps(&walls), 99));
        assert!(!has_more_crossings(wall_steps(&walls), 100));
    }

    #[test]
    fn a_scribble_of_walls_is_refused_too() {
        let walls = lattice(1733, |ends| shape(ShapeKind::Wall, ends));
        assert!(english(&check(&walls).unwrap_err()).contains("walls"));
    }

    #[test]
    fn a_line_that_is_drawn_twice_counts_once() {
        let mut track = lattice(10, road);
        track.shapes.extend(track.shapes.clone());
        assert!(!has_more_crossings(edge_steps(&track), 400));
    }

    #[test]
    fn the_refusal_names_the_limit() {
        let refusal = english(&check(&lattice(613, road)).unwrap_err());
        assert!(
            refusal.contains("cross") && refusal.replace(',', "").contains("1500000"),
            "{refusal}"
        );
    }
}
