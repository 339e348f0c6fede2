//! Makes a river of a generated road: sections with islands, passengers, coal and a landing.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use super::furniture::{beside, patch};
use crate::base::geometry::{Bounds, GridPoint, Point, Segment};
use crate::engine::rules::Car;
use crate::engine::track::layout::CentreLine;
use crate::engine::track::{Course, Gate, ShapeKind, Token, TokenKind, Track};

/// From one coal depot to the next, in hundredths.
const COAL_SPACING: f64 = 2400.0;

#[derive(Clone, Copy)]
enum Section {
    /// A long island, with a channel on either side.
    Split,
    /// Two islets to weave between.
    Slalom,
    /// One off to a side, with a narrow way behind it.
    Backwater,
    Open,
}

pub fn furnish(track: &mut Track, centre: &CentreLine, random: &mut Pcg32) -> Option<()> {
    let (width, length) = (centre.width, CentreLine::stations_in(1.7 * centre.width));
    let water = CentreLine::stations_in(0.8 * width)
        ..centre.stations().end - CentreLine::stations_in(0.8 * width);
    let mut sections = [Section::Split, Section::Slalom, Section::Backwater, Section::Open];
    sections.shuffle(random);
    let middles = (water.start + length / 2..=water.end - length / 2).step_by(length as usize);
    for (middle, section) in middles.zip(sections.into_iter().cycle()) {
        let side = if random.random_bool(0.5) { width } else { -width };
        let mut island = |station, aside, size: [f64; 2]| {
            track.shapes.push(patch(
                ShapeKind::Island,
                centre,
                station,
                aside,
                size.map(|share| share * width),
            ));
        };
        match section {
            Section::Split => island(middle, 0.0, [0.42, 0.11]),
            Section::Slalom => [-1, 1].into_iter().for_each(|way| {
                island(middle + way * length / 5, 0.17 * side * way as f64, [0.14, 0.09]);
            }),
            Section::Backwater => island(middle, 0.14 * side, [0.26, 0.12]),
            Section::Open => {}
        }
    }
    let landing = centre.at(centre.stations().end);
    track.finish = Some(Gate::Areas(vec![
        Bounds::between(landing, landing).grown((0.3 * width) as i32).into(),
    ]));

    let course = Course::new(track.clone());
    let passengers = track.start.places.len() * Car::PASSENGERS_NEEDED as usize;
    let depots = ((water.len() as f64 * CentreLine::STEP / COAL_SPACING) as usize).max(2);
    for (kind, count, aside) in
        [(TokenKind::Passenger, passengers, 0.33), (TokenKind::Coal, depots, 0.0)]
    {
        for number in 0..count {
            let station = water.start + (water.len() * (2 * number + 1) / (2 * count)) as isize;
            let aside = width * if number % 2 == 0 { aside } else { -aside };
            let at = berth(&course, &track.tokens, beside(centre, station, aside))?;
            track.tokens.push(Token { at, kind });
        }
    }
    Some(())
}

/// The nearest point to `wanted` that is free, with open water all round.
fn berth(course: &Course, taken: &[Token], wanted: Point) -> Option<GridPoint> {
    let is_free = |&at: &GridPoint| {
        let is_open = |(x, y)| {
            course.first_wall(Segment::new(at, Point::from(at) + Point::new(x, y))).is_none()
        };
        taken.iter().all(|token| (token.at - at).longer_side() > 1)
            && !course.track().start.places.contains(&at)
            && course.is_clear(at)
            && [(80, 0), (-80, 0), (0, 80), (0, -80)].into_iter().all(is_open)
    };
    Bounds::between(wanted, wanted)
        .grown(300)
        .grid_points()
        .filter(is_free)
        .min_by_key(|&at| wanted.distance(at.into()) as i64)
}
