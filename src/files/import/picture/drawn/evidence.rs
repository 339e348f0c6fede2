//! Measures how well a layer of a drawing fits the ink, if it is taken for the road.
//!
//! A road explains the ink along its edge, and the lines across it. Doodles lower that share, but
//! not the trust in it. What does are the signs of a wall that was missed or made up: an edge with
//! no ink along it, a long line that is left over, or a road that swells to several times its width.
//!
//! A layer with no infield can be read in two ways. If it is a band of even width, it is a sprint.
//! If not, it is the inside of a single loop, and that loop is the middle of the road.

use std::cmp::Reverse;
use std::ops::Range;

use super::strokes::Strokes;
use crate::base::geometry::Segment;
use crate::files::import::picture::Bitmap;
use crate::files::import::picture::candidate::{RoadCandidate, RoadPart, ramp};
use crate::files::import::picture::line_across::{boldness, line_across};
use crate::files::import::picture::mask::Mask;
use crate::files::import::reading::GUESS_TRUST;

/// The share of the edge that has ink along it, from no trust to full trust.
const INKED_SHARES: Range<f64> = 0.7..0.92;
/// A line that spans this share of the picture is more than a doodle.
const LONG_LINE: f64 = 0.11;
/// The same for one that branches off a wall, and is more than an overshoot.
const LONG_BRANCH: f64 = 0.07;
/// Beside a single loop, such lines of this share of its length may be the other wall.
const MAX_LEFT_OVER: f64 = 0.2;

// These are in widths of the road.
/// A longer line on the road is a wall.
const MAX_MARK_LENGTH: f64 = 3.0;
const MAX_SWELLING: f64 = 2.6;
const MAX_SPRINT_SWELLING: f64 = 1.9;
const MIN_SPRINT_LENGTH: f64 = 10.0;
/// An island covers at least this share of a square that is as wide as the road.
const MIN_ISLAND: f64 = 0.3;

/// `strokes` gave the `layer`. `all_ink` is the middles of all lines, fainter ones too.
pub fn candidates(
    picture: &Bitmap,
    mut layer: Mask,
    strokes: &Strokes,
    all_ink: &Mask,
) -> Vec<RoadCandidate> {
    let side = picture.longer_side();
    let or = |one: bool, other: bool| one | other;
    let rough_width = 2.5 * layer.count() as f64 / layer.edge().count().max(1) as f64;
    layer.fill_holes(MIN_ISLAND * rough_width * rough_width);
    // Where a smudge touches a wall, the layer has a thin spike.
    let half_a_spike = ((0.15 * rough_width) as usize).min(side / 150);
    let layer = layer.inverted().closed(half_a_spike).inverted();
    let edge = layer.edge();
    let near_edge = edge.spread(side / 200 + 2, or);
    let inked = ramp(edge.share_in(&strokes.ink.spread(1, or)), INKED_SHARES);
    let left_over = all_ink.zip(&near_edge, |is_ink, is_near| is_ink && !is_near);
    let lines_left = left_over.spread(1, or).patches(|is_ink| is_ink);
    let long_lines = lines_left.iter().filter(|line| edge.extent(line) > LONG_LINE * side as f64);
    // Each was widened to three pixels.
    let left_over_length = long_lines.map(Vec::len).sum::<usize>() / 3;
    let left_over_share = left_over_length as f64 / edge.count().max(1) as f64;

    let mut road = RoadCandidate {
        region: layer.region(),
        area: layer,
        part: RoadPart::Area,
        lines: Vec::new(),
        explained: 0.0,
        trust: inked,
    };
    let swelling = road.swelling();
    let marks = MarksOnRoad::find(picture, &road.area, &strokes.ink, road.width());
    road.explained = all_ink.share_in(&near_edge.zip(&marks.short, or));
    road.lines = marks.lines;
    let trust_if = |is_sound: bool| if is_sound { inked } else { inked * GUESS_TRUST };

    if road.has_infield() {
        let has_one_hole = road.region.rings().len() == 2;
        // Where a line branches off a wall, the road may have followed the wrong one.
        let is_branch = |line: &Vec<usize>| {
            let off_road = line.iter().filter(|&&index| !road.area.cells[index]).count();
            2 * off_road > line.len()
                && edge.extent(line) > LONG_BRANCH * side as f64
                && line.iter().any(|&index| near_edge.cells[index])
        };
        let has_plain_walls = marks.walls.is_empty() && !lines_left.iter().any(is_branch);
        road.trust = trust_if(has_one_hole && has_plain_walls && swelling < MAX_SWELLING);
        return vec![with_walls(road, &marks.walls)];
    }

    let is_whole = left_over_share < MAX_LEFT_OVER;
    let is_band = swelling < MAX_SPRINT_SWELLING && road.length_in_widths() > MIN_SPRINT_LENGTH;
    let single_loop = RoadCandidate {
        part: RoadPart::Edge,
        explained: all_ink.share_in(&near_edge),
        trust: trust_if(is_whole && !is_band && !is_pinched(&road.area, &strokes.ink)),
        ..road.clone()
    };
    road.trust = trust_if(is_whole && is_band && marks.walls.is_empty());
    if !is_band {
        road.trust /= 2.0;
    }
    vec![single_loop, with_walls(road, &marks.walls)]
}

/// Whether lines part an area into several large ones, as where a loop crosses itself.
fn is_pinched(area: &Mask, ink: &Mask) -> bool {
    let size = area.count();
    let parts = area.zip(ink, |is_inside, is_ink| is_inside && !is_ink).patches(|it| it);
    parts.iter().filter(|part| part.len() * 12 > size).count() > 1
}

fn with_walls(mut road: RoadCandidate, walls: &[usize]) -> RoadCandidate {
    if !walls.is_empty() {
        for &index in walls {
            road.area.cells[index] = false;
        }
        road.region = road.area.region();
    }
    road
}

/// The ink that lies within a road.
struct MarksOnRoad {
    /// Lines across, arrows and numbers.
    short: Mask,
    /// The lines across, the boldest first.
    lines: Vec<Segment>,
    /// The pixels of long lines, such as the one between the two legs of a hairpin.
    walls: Vec<usize>,
}

impl MarksOnRoad {
    fn find(picture: &Bitmap, road: &Mask, ink: &Mask, width: f64) -> Self {
        // The road reaches to the middle of its walls, so their inner halves must be left out.
        let bare = road.zip(ink, |is_road, is_ink| is_road && !is_ink);
        let near_outside = road.inverted().grown((0.15 * width) as usize + 3);
        let on_road = ink.zip(&near_outside, |is_ink, is_near| is_ink && !is_near);
        let road_colour =
            bare.pixels().nth(bare.count() / 2).map_or([255; 3], |it| picture.cells[it]);

        let mut short = road.map(|_| false);
        let mut lines = Vec::new();
        let mut walls = Vec::new();
        for mark in on_road.patches(|is_ink| is_ink) {
            if road.extent(&mark) > MAX_MARK_LENGTH * width {
                walls.extend(mark);
                continue;
            }
            short.set(&mark);
            if let Some(line) =
                line_across(&bare, &mark, width).or_else(|| line_across(road, &mark, width))
            {
                lines.push((boldness(picture, &mark, road_colour), line));
            }
        }
        lines.sort_by_key(|&(boldness, _)| Reverse(boldness));
        Self { short, lines: lines.into_iter().map(|(_, line)| line).collect(), walls }
    }
}
