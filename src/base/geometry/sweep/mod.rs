//! Finds where many segments cross, without trying every pair (after Bentley and Ottmann).
//!
//! An upright line sweeps from west to east. The segments that it cuts are kept in their order
//! along it. Two segments must be neighbours in that order just before they cross, so only
//! neighbours are compared, and each crossing swaps two of them. The time is about proportional to
//! the number of segments plus the number of crossings, however long the segments are.
//!
//! The line leans by a hair, so that it meets the points of one column from north to south, one
//! at a time. An upright segment is then no special case. All arithmetic is exact.

mod skip_list;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use self::skip_list::SkipList;
use super::{Point, Segment};

/// What the line meets. Segments are given by their indices.
#[derive(Clone, Copy, Debug)]
pub enum SweepEvent {
    /// The line has reached a segment. `north` is its neighbour on that side.
    Reached { segment: usize, north: Option<usize> },
    /// Two segments have come to lie side by side along the line.
    Neighbours(usize, usize),
    /// Two segments cross, at a point that is an end of neither.
    Crossing(usize, usize),
}

/// Tells `listener` of each event, until there are no more or it has heard enough.
pub fn sweep(
    segments: &[Segment],
    listener: impl FnMut(SweepEvent) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let segments: Vec<Segment> = segments.iter().map(|&segment| eastwards(segment)).collect();
    let mut stops = Vec::with_capacity(2 * segments.len());
    for (index, segment) in segments.iter().enumerate() {
        if segment.from != segment.to {
            stops.push((time_at(segment.from), Stop::Beginning, index));
            stops.push((time_at(segment.to), Stop::End, index));
        }
    }
    stops.sort_unstable();

    let order = SkipList::new(segments.len());
    let mut line = SweepLine { segments, order, swaps: BinaryHeap::new(), listener };
    for (time, stop, segment) in stops {
        line.swap_until(time)?;
        match stop {
            Stop::End => line.remove(segment)?,
            Stop::Beginning => line.insert(segment)?,
        }
    }
    ControlFlow::Continue(())
}

/// `segment` or its reverse, whichever begins at the end that the line meets first.
pub fn eastwards(segment: Segment) -> Segment {
    if time_at(segment.from) <= time_at(segment.to) { segment } else { segment.reversed() }
}

/// When the line passes `point`. No two points have the same time.
pub fn time_at(point: Point) -> i64 {
    (i64::from(point.x) << 32) + i64::from(point.y)
}

/// At one point, the segments that end there go before others begin.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stop {
    End,
    Beginning,
}

struct SweepLine<Listener> {
    /// All of them, running eastwards.
    segments: Vec<Segment>,
    /// Those that the line cuts, from north to south.
    order: SkipList,
    /// The time, the northern and the southern segment of each crossing that has been foreseen.
    swaps: BinaryHeap<Reverse<(i64, usize, usize)>>,
    listener: Listener,
}

impl<Listener: FnMut(SweepEvent) -> ControlFlow<()>> SweepLine<Listener> {
    fn insert(&mut self, segment: usize) -> ControlFlow<()> {
        let new = self.segments[segment];
        self.order.insert(segment, |other| begins_south_of(new, self.segments[other]));
        let north = self.order.before(segment);
        (self.listener)(SweepEvent::Reached { segment, north })?;
        self.compare(north, Some(segment))?;
        self.compare(Some(segment), self.order.after(segment))
    }

    fn remove(&mut self, segment: usize) -> ControlFlow<()> {
        let north = self.order.before(segment);
        let south = self.order.after(segment);
        self.order.remove(segment);
        self.compare(north, south)
    }

    fn swap_until(&mut self, now: i64) -> ControlFlow<()> {
        while let Some(&Reverse((time, north, south))) = self.swaps.peek()
            && time <= now
        {
            self.swaps.pop();
            // If a third has come between them, the crossing is foreseen again when it has gone.
            if self.order.after(north) == Some(south) {
                self.order.swap(north, south);
                (self.listener)(SweepEvent::Crossing(north, south))?;
                self.compare(self.order.before(south), Some(south))?;
                self.compare(Some(north), self.order.after(north))?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Notes when two new neighbours will cross, if they will.
    fn compare(&mut self, north: Option<usize>, south: Option<usize>) -> ControlFlow<()> {
        let Some((north, south)) = north.zip(south) else { return ControlFlow::Continue(()) };
        if let Some(time) = crossing_time(self.segments[north], self.segments[south]) {
            self.swaps.push(Reverse((time, north, south)));
        }
        (self.listener)(SweepEvent::Neighbours(north, south))
    }
}

/// If `new` begins right on `other`, its direction decides.
fn begins_south_of(new: Segment, other: Segment) -> bool {
    match other.offset().cross(new.from - other.from) {
        0 => other.offset().cross(new.offset()) > 0,
        side => side > 0,
    }
}

/// The first whole time at which `north` has crossed to the south of `south`, if it ever does.
fn crossing_time(north: Segment, south: Segment) -> Option<i64> {
    // They meet `part / whole` of the way along `north`, and `other_part / whole` along `south`.
    let gap = south.from - north.from;
    let whole = south.offset().cross(north.offset());
    let part = south.offset().cross(gap);
    let other_part = north.offset().cross(gap);
    if !(1..whole).contains(&part) || !(1..whole).contains(&other_part) {
        return None;
    }
    let begins = time_at(north.from);
    let duration = u128::from(time_at(north.to).abs_diff(begins));
    Some(begins + (duration * part as u128).div_ceil(whole as u128) as i64)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn cross(one: Segment, other: Segment) -> bool {
        let parts_ends = |line: Segment, ends: Segment| {
            let side = |end: Point| line.offset().cross(end - line.from).signum();
            side(ends.from) * side(ends.to) < 0
        };
        parts_ends(one, other) && parts_ends(other, one)
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        /// So few places make upright segments, shared ends and triple crossings common.
        #[test]
        fn it_finds_the_crossings_that_trying_every_pair_finds(
            ends in prop::collection::vec(prop::array::uniform4(-3..4), 0..30),
        ) {
            let segment = |[a, b, c, d]: [i32; 4]| Segment::new(Point::new(a, b), Point::new(c, d));
            let segments: Vec<Segment> = ends.into_iter().map(segment).collect();
            let mut expected = Vec::new();
            for one in 0..segments.len() {
                for other in one + 1..segments.len() {
                    if cross(segments[one], segments[other]) {
                        expected.push((one, other));
                    }
                }
            }
            let mut found = Vec::new();
            _ = sweep(&segments, |event| {
                if let SweepEvent::Crossing(one, other) = event {
                    found.push((one.min(other), one.max(other)));
                }
                ControlFlow::Continue(())
            });
            found.sort_unstable();
            prop_assert_eq!(found, expected);
        }
    }
}
