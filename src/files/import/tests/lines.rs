//! Clean centre lines, and files that hold none.

use super::*;

#[test]
fn a_circuit_keeps_its_shape_and_direction_in_every_format() {
    let true_height = bean().iter().map(|[_, y]| y + 300.0).fold(0.0, f64::max);
    let true_ratio = 1000.0 / true_height;
    let rows: Vec<String> = bean().iter().map(|[x, y]| format!("{y:.2};{x:.2}")).collect();
    let european = format!("My circuit\n\nY;X\n{}", rows.join("\r\n").replace('.', ","));

    for text in [as_geojson(&bean()), as_gpx(&bean()), as_csv(&bean()), european] {
        let (track, _) = raceable(&text);
        assert!(track.is_circuit());
        assert!((aspect_ratio(&track) / true_ratio - 1.0).abs() < 0.02, "{text}");
        let road = &track.shapes[0];
        assert!(road.polygon().signed_double_area() < 0, "it runs anticlockwise");

        let middle = track.size.bounds().centre();
        let on_meridian = road.line().into_iter().filter(|point| (point.x - middle.x).abs() < 100);
        let northmost = on_meridian.map(|point| point.y).min().unwrap();
        assert!(northmost > middle.y - 500, "the dent is in the north");
    }
}

#[test]
fn of_a_recording_of_three_laps_one_is_kept() {
    let (track, said) = raceable(as_gpx(&bean().repeat(3)));
    assert!(track.is_circuit() && said.contains("one lap"), "{said}");
}

#[test]
fn close_straights_keep_a_wall_and_a_crossing_gets_checkpoints() {
    let hairpins = [
        [0.0, 0.0],
        [1000.0, 0.0],
        [1000.0, 30.0],
        [400.0, 30.0],
        [400.0, 400.0],
        [0.0, 400.0],
        [0.0, 0.0],
    ];
    let (track, said) = raceable(as_csv(&hairpins));
    assert!(track.checkpoints.is_empty() && said.contains("eased apart"), "{said}");
    let eight: Vec<[f64; 2]> = (0..80)
        .map(|step| TAU * f64::from(step) / 80.0 + 1.0)
        .map(|angle| [500.0 * angle.sin(), 250.0 * (2.0 * angle).sin()])
        .collect();
    assert_eq!(raceable(as_csv(&eight)).0.checkpoints.len(), 2);
}

#[test]
fn what_is_no_track_says_why() {
    for (text, cause) in [
        ("Dear diary", "not a track, a race, a text grid, a picture"),
        ("<html/>", "not a track"),
        (
            r#"{"format": "racetrack-track", "version": 1, "size": [36, 46, 1]}"#,
            "size: expected two items",
        ),
        (r#"{"type": "Point", "coordinates": [1, 2]}"#, "no line"),
        (r#"{"type": "LineString", "coordinates": [[500000, 6000000], [1, 2]]}"#, "not longitudes"),
        ("P6 9000 9000 255 ", "50 megapixels"),
    ] {
        assert_is_refused(text, cause);
    }
}

#[test]
fn a_line_that_was_turned_says_so() {
    assert!(!raceable(as_csv(&bean())).1.contains("turned"));
    let (sine, cosine) = 30_f64.to_radians().sin_cos();
    let tilt = |[x, y]: [f64; 2]| [x * cosine - y * sine, x * sine + y * cosine];
    let tilted: Vec<[f64; 2]> = bean().into_iter().map(tilt).collect();
    let (_, said) = raceable(as_csv(&tilted));
    assert!(said.contains("degrees clockwise"), "{said}");
}
