//! Long recordings are read. Scribbles and noise are refused, before any road is built of them.

use image::{Rgb, RgbImage};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

fn random_points(count: usize) -> Vec<[f64; 2]> {
    let mut random = Pcg32::seed_from_u64(1);
    (0..count).map(|_| [(); 2].map(|()| random.random_range(0.0..1000.0))).collect()
}

fn as_polygon(points: &[[f64; 2]], style: &str) -> String {
    let pairs: Vec<String> = points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect();
    svg(&format!(r#"<polygon {style} points="{}"/>"#, pairs.join(" ")))
}

#[test]
fn a_scribble_is_refused_in_every_format() {
    let points = random_points(3000);
    let stroked = as_polygon(&points, r#"fill="none" stroke="red""#);
    for file in [as_csv(&points), as_gpx(&points), as_geojson(&points), stroked] {
        assert_is_refused(file, "too long or too tangled");
    }
    assert_is_refused(as_polygon(&points, r#"fill="red""#), "too tangled or too jagged");
}

#[test]
fn a_picture_of_noise_is_refused() {
    let mut random = Pcg32::seed_from_u64(1);
    let noise = RgbImage::from_fn(400, 400, |_, _| Rgb(random.random()));
    assert_is_refused(pictures::png(&noise), "no road");
}

#[test]
fn a_recording_of_120_000_points_with_a_watch_s_extras_is_read() {
    let extras = ">\n<ele>12</ele>\n<time>2024-05-01T10:00:00Z</time>\n<hr>99</hr>\n</trkpt>\n";
    assert_is_the_bean(as_gpx(&bean().repeat(2000)).replace("/>", extras), "one lap");
}

#[test]
fn what_is_past_a_limit_names_it() {
    assert_is_refused(format!("x,y\n{}", "5,6\n7,8\n".repeat(100_001)), "limit of 200");
    assert_is_refused(format!("<gpx>{}</gpx>", "=".repeat(2_000_001)), "XML tags and texts");
    let styles = format!("<style>{}</style>", "a{}".repeat(5000));
    assert_is_refused(svg(&(styles + &"<g/>".repeat(5000))), "style rules");
    let values = "0,".repeat(1_600_000);
    assert_is_refused(format!(r#"{{"type": "Feature", "bbox": [{values}0]}}"#), "values for a Geo");
}
