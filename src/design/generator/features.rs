//! Puts slicks and tokens on a generated road.
//!
//! A place on the road is given by a *station*, which counts small even steps along the centre
//! line, and by how far it is to the right of that line. So whatever is placed follows the bends.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::base::geometry::Point;
use crate::engine::track::layout::{self, CentreLine};
use crate::engine::track::{Course, Shape, ShapeKind, TokenKind, Track};

/// An oval that follows the road. Its measures are in hundredths.
pub struct RoadOval {
    pub station: isize,
    /// From the centre line to its middle. To the left is negative.
    pub to_the_right: f64,
    pub half_length: f64,
    pub half_width: f64,
}

impl RoadOval {
    pub fn shape(&self, kind: ShapeKind, centre: &CentreLine) -> Shape {
        let hexagon = [(1.0, 0.0), (0.5, 0.9), (-0.5, 0.9), (-1.0, 0.0), (-0.5, -0.9), (0.5, -0.9)];
        let points = hexagon.map(|(ahead, right)| {
            let station = self.station + CentreLine::stations_in(ahead * self.half_length);
            beside(centre, station, self.to_the_right + right * self.half_width)
        });
        Shape { smooth: true, ..Shape::straight(kind, points.to_vec()) }
    }
}

/// The point that lies so many hundredths to the right of a station.
pub fn beside(centre: &CentreLine, station: isize, to_the_right: f64) -> Point {
    centre.at(station) + centre.heading(station).to_the_right().with_length(to_the_right)
}

/// Each lies in a stretch of its own, and on one side, so that there is a dry way past it.
/// The first and the last tenth of the road stay dry.
pub fn add_slicks(track: &mut Track, centre: &CentreLine, count: u32, random: &mut Pcg32) {
    let start = start_station(track, centre);
    for stretch in 0..count {
        let stretches_before = f64::from(stretch) + random.random_range(0.2..0.8);
        let share_of_road = 0.1 + 0.8 * stretches_before / f64::from(count);
        let side = if random.random_bool(0.5) { 1.0 } else { -1.0 };
        let slick = RoadOval {
            station: start + (share_of_road * centre.stations().end as f64) as isize,
            to_the_right: centre.width * 0.24 * side,
            half_length: centre.width * random.random_range(0.4..0.65),
            half_width: centre.width * 0.22,
        };
        track.shapes.push(slick.shape(ShapeKind::Slick, centre));
    }
}

pub fn add_tokens(track: &mut Track, centre: &CentreLine, random: &mut Pcg32) {
    let start = start_station(track, centre);
    let station_count = centre.stations().end;
    let finish = if centre.closed { start + station_count } else { station_count };
    let route: Vec<Point> = (start..finish).map(|station| centre.at(station)).collect();
    // The kinds that follow are for boats.
    let kinds_for_cars = &TokenKind::ALL[..4];
    let course = Course::new(track.clone());
    track.tokens.extend(layout::scatter(&course, &route, kinds_for_cars, random.random()));
}

fn start_station(track: &Track, centre: &CentreLine) -> isize {
    track.start.line.map_or(0, |line| centre.station_near(line.middle()))
}
