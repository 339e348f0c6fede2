//! The importers, on files that the tests make.

mod damage;
mod lines;
mod pictures;
mod recordings;

use std::f64::consts::TAU;

use super::*;
use crate::engine::track::Track;
use crate::testing::{english, imported, problems_of};

/// A bean in metres, anticlockwise with `y` upwards. Its dent is in the north.
fn bean() -> Vec<[f64; 2]> {
    let place = |step: i32| {
        let (sine, cosine) = (TAU * f64::from(step) / 60.0).sin_cos();
        [
            500.0 * cosine,
            300.0 * sine - if sine > 0.0 { 260.0 * (-8.0 * cosine * cosine).exp() } else { 0.0 },
        ]
    };
    (0..60).map(place).collect()
}

/// Its longitude and latitude, at 60 degrees north.
fn on_earth([x, y]: [f64; 2]) -> [f64; 2] {
    [10.0 + x / 55_660.0, 60.0 + y / 111_320.0]
}

fn as_geojson(line: &[[f64; 2]]) -> String {
    let degrees: Vec<[f64; 2]> =
        line.iter().chain(line.first()).map(|&place| on_earth(place)).collect();
    serde_json::json!({"type": "Feature", "geometry": {"type": "LineString", "coordinates": degrees}}).to_string()
}

fn as_csv(line: &[[f64; 2]]) -> String {
    let rows: Vec<String> = line.iter().map(|[x, y]| format!("{x:.2},{y:.2},5.0")).collect();
    format!("# x_m,y_m,w_m\n{}\n", rows.join("\n"))
}

fn as_gpx(line: &[[f64; 2]]) -> String {
    let points: Vec<String> = line
        .iter()
        .map(|&place| on_earth(place))
        .map(|[east, north]| format!(r#"<trkpt lon="{east}" lat="{north}"/>"#))
        .collect();
    format!("<gpx><trk><trkseg>{}</trkseg></trk></gpx>", points.concat())
}

fn svg(content: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="400" height="300">{content}</svg>"#
    )
}

#[track_caller]
fn raceable(bytes: impl AsRef<[u8]>) -> (Track, String) {
    let WithWarnings { content: track, warnings } = imported(bytes.as_ref()).unwrap();
    assert_eq!((problems_of(track.clone()), track.start.places.len()), (vec![], 6), "{track:?}");
    (track, warnings.iter().map(english).collect::<Vec<_>>().join("; "))
}

/// Its width over its height.
fn shape_of(track: &Track) -> f64 {
    let size = crate::base::geometry::Bounds::around(track.shapes[0].line()).unwrap().size();
    f64::from(size.x) / f64::from(size.y)
}
