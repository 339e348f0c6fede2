//! Slicks and tokens for a generated road.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::Recipe;
use crate::base::geometry::Point;
use crate::engine::track::layout::{self, CentreLine};
use crate::engine::track::{Course, Shape, ShapeKind, TokenKind, Track};

pub fn add(track: &mut Track, centre: &CentreLine, recipe: &Recipe, random: &mut Pcg32) {
    let start = track.start.line.map_or(0, |line| centre.station_near(line.middle()));
    let count = centre.stations().end;
    for slick in 0..recipe.slicks {
        // Each on its own part of the road, and with a dry way past it.
        let share = 0.1
            + 0.8 * (f64::from(slick) + random.random_range(0.2..0.8)) / f64::from(recipe.slicks);
        let aside = centre.width * if random.random_bool(0.5) { 0.24 } else { -0.24 };
        let size = [centre.width * random.random_range(0.4..0.65), centre.width * 0.22];
        track.shapes.push(patch(
            ShapeKind::Slick,
            centre,
            start + (share * count as f64) as isize,
            aside,
            size,
        ));
    }
    if recipe.tokens {
        let route: Vec<Point> = (start..if centre.closed { start + count } else { count })
            .map(|station| centre.at(station))
            .collect();
        track.tokens.extend(layout::scatter(
            &Course::new(track.clone()),
            &route,
            &TokenKind::ALL[..4],
            random.random(),
        ));
    }
}

/// The point that lies `aside` hundredths to the right of a station.
pub fn beside(centre: &CentreLine, station: isize, aside: f64) -> Point {
    centre.at(station) + centre.heading(station).to_the_right().with_length(aside)
}

/// An oval that follows the road, with half its length and half its breadth in hundredths.
pub fn patch(
    kind: ShapeKind,
    centre: &CentreLine,
    station: isize,
    aside: f64,
    [length, breadth]: [f64; 2],
) -> Shape {
    let outline = [(1.0, 0.0), (0.5, 0.9), (-0.5, 0.9), (-1.0, 0.0), (-0.5, -0.9), (0.5, -0.9)];
    let points = outline.map(|(ahead, right)| {
        beside(centre, station + CentreLine::stations_in(ahead * length), aside + right * breadth)
    });
    Shape { smooth: true, ..Shape::straight(kind, points.to_vec()) }
}
