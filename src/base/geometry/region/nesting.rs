//! Overlays rings that touch neither themselves nor each other.
//!
//! Such rings need no cutting: each is a ring of the answer or it is not, and that depends only on
//! which rings lie around it. One sweep shows both that nothing touches and what lies around what,
//! because the side just north of a ring's first corner belongs either to the ring around it, or to
//! a ring beside it that has the same one around it.

use std::ops::ControlFlow;

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;

use super::overlay::OverlayInput;
use crate::base::geometry::sweep::{self, SweepEvent};
use crate::base::geometry::{Point, Polygon, Segment};

/// A ring, and the smallest one around it, by their indices.
#[derive(Clone, Copy)]
struct Nested {
    ring: usize,
    parent: Option<usize>,
}

/// What is known of the ground just inside a ring.
#[derive(Clone, Copy, Default)]
struct Inside {
    /// How often the subject and the clip run round it clockwise, less how often the other way.
    windings: [i32; 2],
    /// If it is part of the answer, the index of that piece.
    piece: Option<usize>,
}

/// The rings that `i_overlay` would give, in its order. None if any two sides touch.
pub fn rings_if_apart(input: &OverlayInput) -> Option<Vec<Polygon>> {
    let rings: Vec<&Polygon> = input.polygons().collect();
    let mut insides = vec![Inside::default(); rings.len()];
    // Each is an outer ring and its holes.
    let mut pieces: Vec<Vec<Polygon>> = Vec::new();
    for Nested { ring, parent } in nesting(&rings)? {
        let outside = parent.map_or(Inside::default(), |parent| insides[parent]);
        let mut inside = outside;
        let layer = usize::from(ring >= input.subject.len());
        inside.windings[layer] += rings[ring].signed_double_area().signum() as i32;
        match (outside.piece, is_kept(input, inside.windings)) {
            (None, true) => {
                inside.piece = Some(pieces.len());
                pieces.push(vec![normalised(rings[ring], true)]);
            }
            (Some(piece), false) => {
                inside.piece = None;
                pieces[piece].push(normalised(rings[ring], false));
            }
            (None, false) | (Some(_), true) => {}
        }
        insides[ring] = inside;
    }
    Some(pieces.into_iter().flatten().collect())
}

/// The rings from west to east, so each after its parent. None if any two sides touch.
fn nesting(rings: &[&Polygon]) -> Option<Vec<Nested>> {
    if rings.iter().any(|ring| ring.corners().len() < 3) || repeats_a_corner(rings) {
        return None;
    }
    let mut sides = Vec::new();
    let mut ring_of_side = Vec::new();
    for (index, ring) in rings.iter().enumerate() {
        sides.extend(ring.sides());
        ring_of_side.resize(sides.len(), index);
    }
    let is_clockwise: Vec<bool> = rings.iter().map(|ring| ring.signed_double_area() > 0).collect();
    let mut is_reached = vec![false; rings.len()];
    let mut parents = vec![None; rings.len()];
    let mut nested = Vec::new();
    let outcome = sweep::sweep(&sides, |event| {
        match event {
            SweepEvent::Neighbours(one, other) if collide(sides[one], sides[other]) => {
                return ControlFlow::Break(());
            }
            SweepEvent::Reached { segment, north } if !is_reached[ring_of_side[segment]] => {
                let parent = north.and_then(|north| {
                    let neighbour = ring_of_side[north];
                    // A clockwise ring has its inside to the south of a side that runs east.
                    let runs_east = sweep::eastwards(sides[north]) == sides[north];
                    let is_around = runs_east == is_clockwise[neighbour];
                    if is_around { Some(neighbour) } else { parents[neighbour] }
                });
                let ring = ring_of_side[segment];
                is_reached[ring] = true;
                parents[ring] = parent;
                nested.push(Nested { ring, parent });
            }
            _ => {}
        }
        ControlFlow::Continue(())
    });
    outcome.is_continue().then_some(nested)
}

fn repeats_a_corner(rings: &[&Polygon]) -> bool {
    let corners = rings.iter().flat_map(|ring| ring.corners());
    let mut times: Vec<i64> = corners.map(|&corner| sweep::time_at(corner)).collect();
    times.sort_unstable();
    times.array_windows().any(|[one, next]| one == next)
}

/// Whether two sides share more than the corner at which one follows the other.
fn collide(one: Segment, other: Segment) -> bool {
    if one.to == other.from || other.to == one.from {
        one.offset().cross(other.offset()) == 0 && one.offset().dot(other.offset()) < 0
    } else {
        one.touches(other)
    }
}

fn is_kept(input: &OverlayInput, windings: [i32; 2]) -> bool {
    let [in_subject, in_clip] = windings.map(|winding| match input.fill {
        FillRule::EvenOdd => winding % 2 != 0,
        _ => winding != 0,
    });
    match input.rule {
        OverlayRule::Difference => in_subject && !in_clip,
        OverlayRule::Intersect => in_subject && in_clip,
        _ => in_subject,
    }
}

/// `ring` as `i_overlay` writes it: with no corner on a straight line, and from its westmost
/// corner if it is a hole, or else from the one before that.
fn normalised(ring: &Polygon, is_outer: bool) -> Polygon {
    let mut corners: Vec<Point> = Vec::new();
    for (side, next) in ring.sides().zip(ring.sides().skip(1).chain(ring.sides())) {
        if side.offset().cross(next.offset()) != 0 {
            corners.push(side.to);
        }
    }
    if (ring.signed_double_area() > 0) != is_outer {
        corners.reverse();
    }
    let westmost = (0..corners.len()).min_by_key(|&index| sweep::time_at(corners[index]));
    corners.rotate_left(westmost.unwrap_or(0));
    if is_outer {
        corners.rotate_right(1);
    }
    Polygon::new(corners)
}

#[cfg(test)]
mod tests {
    use i_overlay::core::solver::Solver;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    /// Small figures anywhere, and frames around the middle, so that many lie apart or are nested.
    fn ring() -> impl Strategy<Value = Polygon> {
        let offsets = prop::collection::vec((0..4_i32, 0..4_i32), 3..6);
        let small = (-12..12_i32, -12..12_i32, offsets).prop_map(|(x, y, offsets)| {
            offsets.iter().map(|(across, down)| Point::new(x + across, y + down)).collect()
        });
        let frame = (1..24_i32, any::<bool>()).prop_map(|(side, is_mirrored)| {
            let x = if is_mirrored { -side } else { side };
            let corners = [(-x, -side), (0, -side), (x, -side), (x, side), (-x, side)];
            corners.map(|(x, y)| Point::new(x, y)).to_vec()
        });
        prop_oneof![small, frame].prop_map(Polygon::new)
    }

    fn any_touch(rings: &[Polygon]) -> bool {
        let sides: Vec<Segment> = rings.iter().flat_map(Polygon::sides).collect();
        let mut pairs = (0..sides.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        pairs.any(|(one, other)| {
            sides[one].from == sides[other].from || collide(sides[one], sides[other])
        })
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn rings_that_lie_apart_come_out_as_the_general_way_gives_them(
            rings in prop::collection::vec(ring(), 1..6),
            subjects in 1..6_usize,
            rule in select(vec![OverlayRule::Subject, OverlayRule::Difference, OverlayRule::Intersect]),
            fill in select(vec![FillRule::EvenOdd, FillRule::NonZero]),
        ) {
            let (subject, clip) = rings.split_at(subjects.min(rings.len()));
            let input =
                OverlayInput { subject: subject.iter().collect(), clip: clip.iter().collect(), rule, fill };
            let expected = if any_touch(&rings) { None } else { Some(input.rings_by(Solver::AUTO)) };
            prop_assert_eq!(rings_if_apart(&input), expected);
        }
    }
}
