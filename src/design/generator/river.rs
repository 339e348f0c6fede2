//! Makes a river of a generated sprint: islands, passengers, coal and a landing.
//!
//! The river is cut into sections of equal length. The four kinds of section take turns, in an
//! order that the seed decides, so no two neighbours are alike. Passengers wait near the two banks
//! in turn, which makes the boats weave, and coal lies in midstream.

use std::ops::Range;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use super::features::{RoadOval, beside};
use crate::base::geometry::{Bounds, GridPoint, Point, SQUARE, Segment};
use crate::engine::rules::Car;
use crate::engine::track::layout::CentreLine;
use crate::engine::track::{Course, Gate, ShapeKind, Token, TokenKind, Track};

// These are in widths of the river.
const SECTION_LENGTH: f64 = 1.7;
/// What stays empty at each end.
const END_MARGIN: f64 = 0.8;
const HALF_A_LANDING: f64 = 0.3;
/// From midstream to a passenger.
const PASSENGER_OFFSET: f64 = 0.33;

/// From one coal depot to the next, in hundredths.
const COAL_SPACING: f64 = 2400.0;
const MIN_COAL_DEPOTS: usize = 2;

#[derive(Clone, Copy)]
enum RiverSection {
    /// A long island, with a channel on either side.
    Split,
    /// Two islets to weave between.
    Slalom,
    /// An island off to one side, with a narrow way behind it.
    Backwater,
    Open,
}

/// It fails if a token finds no place.
pub fn make_river(track: &mut Track, centre: &CentreLine, random: &mut Pcg32) -> Option<()> {
    let margin = CentreLine::stations_in(END_MARGIN * centre.width);
    let stations = margin..centre.stations().end - margin;
    add_islands(track, centre, &stations, random);

    let end = centre.at(centre.stations().end);
    let landing = Bounds::between(end, end).grown((HALF_A_LANDING * centre.width) as i32);
    track.finish = Some(Gate::Areas(vec![landing.into()]));
    add_passengers_and_coal(track, centre, &stations)
}

fn add_islands(
    track: &mut Track,
    centre: &CentreLine,
    stations: &Range<isize>,
    random: &mut Pcg32,
) {
    use RiverSection::{Backwater, Open, Slalom, Split};

    let width = centre.width;
    let length = CentreLine::stations_in(SECTION_LENGTH * width);
    let middles =
        (stations.start + length / 2..=stations.end - length / 2).step_by(length as usize);
    let mut sections = [Split, Slalom, Backwater, Open];
    sections.shuffle(random);

    for (middle, section) in middles.zip(sections.into_iter().cycle()) {
        let side = if random.random_bool(0.5) { 1.0 } else { -1.0 };
        // Its measures are in widths of the river.
        let mut add_island = |station, to_the_side: f64, half_length: f64, half_width: f64| {
            let island = RoadOval {
                station,
                to_the_right: to_the_side * side * width,
                half_length: half_length * width,
                half_width: half_width * width,
            };
            track.shapes.push(island.shape(ShapeKind::Island, centre));
        };
        match section {
            Split => add_island(middle, 0.0, 0.42, 0.11),
            Slalom => {
                add_island(middle - length / 5, -0.17, 0.14, 0.09);
                add_island(middle + length / 5, 0.17, 0.14, 0.09);
            }
            Backwater => add_island(middle, 0.14, 0.26, 0.12),
            Open => {}
        }
    }
}

/// There are enough passengers for a boat on every start place.
fn add_passengers_and_coal(
    track: &mut Track,
    centre: &CentreLine,
    stations: &Range<isize>,
) -> Option<()> {
    let course = Course::new(track.clone());
    let passengers = track.start.places.len() * Car::PASSENGERS_NEEDED as usize;
    let length = stations.len() as f64 * CentreLine::STEP;
    let depots = ((length / COAL_SPACING) as usize).max(MIN_COAL_DEPOTS);

    for (kind, count, offset) in
        [(TokenKind::Passenger, passengers, PASSENGER_OFFSET), (TokenKind::Coal, depots, 0.0)]
    {
        for index in 0..count {
            // The middle of one of `count` equal stretches.
            let station =
                stations.start + (stations.len() * (2 * index + 1) / (2 * count)) as isize;
            let side = if index % 2 == 0 { 1.0 } else { -1.0 };
            let wanted = beside(centre, station, centre.width * offset * side);
            let at = nearest_free_point(&course, &track.tokens, wanted)?;
            track.tokens.push(Token { at, kind });
        }
    }
    Some(())
}

/// It is within three squares of `wanted`, is no start place, and has no token on it or beside it.
fn nearest_free_point(course: &Course, tokens: &[Token], wanted: Point) -> Option<GridPoint> {
    let is_free = |&at: &GridPoint| {
        tokens.iter().all(|token| (token.at - at).longer_side() > 1)
            && !course.track().start.places.contains(&at)
            && is_in_open_water(course, at)
    };
    let nearby = Bounds::between(wanted, wanted).grown(3 * SQUARE).grid_points();
    nearby.filter(is_free).min_by_key(|&at| wanted.distance(at.into()) as i64)
}

fn is_in_open_water(course: &Course, at: GridPoint) -> bool {
    /// To the nearest bank, in hundredths.
    const CLEARANCE: i32 = 80;

    let is_open_towards = |(x, y)| {
        let end = Point::from(at) + Point::new(x * CLEARANCE, y * CLEARANCE);
        course.first_wall(Segment::new(at, end)).is_none()
    };
    course.is_clear(at) && [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().all(is_open_towards)
}
