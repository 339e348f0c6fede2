//! Eases apart the parts of a line that would merge once they are as wide as a road.

use crate::base::geometry::{Bounds, Point, Segment, Transform, polyline};

/// From one point of a line to the next, in hundredths.
pub const STEP: f64 = 75.0;
const MAX_ROUNDS: usize = 150;
/// How much of the gap may still be missing at the end, in hundredths.
const SLACK: f64 = 25.0;
/// How far the line may move on average and at most, as shares of the gap.
const FAITHFUL: [f64; 2] = [0.14, 0.62];

pub struct Spaced {
    pub line: Vec<Point>,
    pub has_moved: bool,
    /// Whether there is room everywhere, and the line still looks like itself.
    pub is_faithful: bool,
}

/// Keeps `gap` hundredths between any two parts of `line` but where they cross, and stays within `room`.
pub fn spaced(line: &[Point], gap: f64, room: Bounds) -> Spaced {
    let (last, is_closed) = (line.len() - 1, line.first() == line.last());
    let apart = |one: usize, other: usize| {
        STEP * if is_closed {
            one.abs_diff(other).min(last - one.abs_diff(other))
        } else {
            one.abs_diff(other)
        } as f64
    };
    let piece = |index: usize| Segment::new(line[index], line[(index + 1).min(last)]);
    let mut crossings = polyline::close_pairs(line, 2.0 * STEP + 2.0);
    // A loop that is smaller than the road is wide vanishes in it.
    crossings
        .retain(|&(one, other)| apart(one, other) > 1.5 * gap && piece(one).touches(piece(other)));
    if crossings.len() > 64 {
        return Spaced { line: line.to_vec(), has_moved: false, is_faithful: false };
    }
    let at_crossing = |one: usize, other: usize| {
        let near = |a: usize, b: usize| apart(one, a).max(apart(other, b)) < 1.7 * gap;
        crossings.iter().any(|&(a, b)| near(a, b) || near(b, a))
    };

    let (mut home, mut points) = (line.to_vec(), line.to_vec());
    let (mut rounds, mut is_spaced) = (0, false);
    while rounds < MAX_ROUNDS {
        let (mut pushes, mut worst) = (vec![Point::default(); line.len()], 0.0_f64);
        for (one, other) in polyline::close_pairs(&points, gap) {
            if apart(one, other) > 1.6 * gap && !at_crossing(one, other) {
                let lack = gap - points[one].distance(points[other]);
                let push = (points[one] - points[other]).with_length(lack.min(60.0) / 5.0);
                (pushes[one], pushes[other], worst) =
                    (pushes[one] + push, pushes[other] - push, worst.max(lack));
            }
        }
        is_spaced = worst < SLACK;
        if is_spaced {
            break;
        }
        rounds += 1;
        // Shared with the neighbours, so that the line bends and does not dent.
        for (point, push) in points.iter_mut().zip(spread(&spread(&pushes, is_closed), is_closed)) {
            *point = *point + push.with_length(Point::default().distance(push).min(20.0));
        }
        let bounds = Bounds::around(points.iter().copied()).unwrap_or(room);
        let fit =
            Transform::pinning(bounds.centre(), room.centre(), bounds.scale_to_fit(room).min(1.0));
        points.iter_mut().chain(&mut home).for_each(|point| *point = fit.point(*point));
    }
    let moves = || points.iter().zip(&home).map(|(point, home)| point.distance(*home) / gap);
    let is_faithful = is_spaced
        && moves().sum::<f64>() / (line.len() as f64) < FAITHFUL[0]
        && moves().all(|share| share < FAITHFUL[1]);
    Spaced { line: points, has_moved: rounds > 0, is_faithful }
}

/// Each push averaged with its neighbours. The last point of a closed line is its first.
fn spread(pushes: &[Point], is_closed: bool) -> Vec<Point> {
    let (reach, last) = (3, pushes.len() as isize - 1);
    let at = |index: isize| {
        pushes
            [if is_closed { index.rem_euclid(last.max(1)) } else { index.clamp(0, last) } as usize]
    };
    let mean = |index: isize| {
        let sum =
            (index - reach..=index + reach).map(at).fold(Point::default(), |sum, push| sum + push);
        Point::rounded(f64::from(sum.x) / 7.0, f64::from(sum.y) / 7.0)
    };
    (0..=last).map(mean).collect()
}
