//! Centre lines with the flaws and the extras that real files have.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::base::geometry::polyline;

/// Asserts that `file` gives the bean, whole and the right way round, and that `remark` is said.
#[track_caller]
fn assert_is_the_bean(file: impl AsRef<[u8]>, remark: &str) {
    let ((track, said), (bean, _)) = (raceable(file), raceable(as_csv(&bean())));
    assert!(track.is_circuit() && track.size == bean.size && said.contains(remark), "{said}");
    let (road, expected) = (&track.shapes[0], bean.shapes[0].line());
    assert!(road.polygon().signed_double_area() < 0, "it runs anticlockwise");
    for point in road.line() {
        assert!(polyline::distance(&expected, point) < 150.0, "{point:?} is astray");
    }
}

fn rows(heading: &str, row: impl Fn(usize, [f64; 2]) -> String) -> String {
    let rows = bean().into_iter().enumerate().map(|(index, place)| row(index, place));
    [heading.to_owned()].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_recording_may_lead_in_and_jitter() {
    let mut random = Pcg32::seed_from_u64(1);
    let lead_in = (1..40).rev().map(|step| [500.0 + 8.0 * f64::from(step), 0.0]);
    let laps = bean().repeat(3);
    let between = |&[a, b]: &[[f64; 2]; 2]| {
        (0..12).map(move |step| {
            [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * f64::from(step) / 12.0)
        })
    };
    let clean: Vec<[f64; 2]> = lead_in.chain(laps.array_windows().flat_map(between)).collect();
    assert_is_the_bean(as_gpx(&clean), "first lap");
    let shaken: Vec<[f64; 2]> =
        clean.iter().map(|place| place.map(|at| at + random.random_range(-5.0..5.0))).collect();
    assert_is_the_bean(as_gpx(&shaken), "jitters");
}

#[test]
fn a_recording_may_have_a_pause_or_a_stray_fix() {
    assert_is_the_bean(as_gpx(&bean()[..56]), "filled in");
    for index in [0, 20] {
        let mut line = bean();
        line.insert(index, [-556_600.0, -6_679_200.0]);
        assert_is_the_bean(as_gpx(&line), "far from all others");
    }
    let (half, said) = raceable(as_gpx(&bean()[..40]));
    assert!(!half.is_circuit() && said.contains("became a sprint"), "{said}");
}

#[test]
fn a_pit_lane_is_left_out_of_a_circuit_that_comes_in_ways() {
    let closed = [bean(), vec![bean()[0]]].concat();
    let inside = |[x, y]: [f64; 2]| [0.9 * x, 0.9 * y];
    // It leaves where two ways meet, and joins either there too or in the middle of one.
    for end in [55, 53] {
        let lane = closed[36..end].iter().copied().map(inside);
        let lane = [closed[35]].into_iter().chain(lane).chain([closed[end]]).collect();
        let ways =
            (0..12).map(|way| way * 7 % 12).map(|way| closed[5 * way..=5 * way + 5].to_vec());
        let lines: Vec<Vec<[f64; 2]>> =
            ways.chain([lane]).map(|way: Vec<_>| way.into_iter().map(on_earth).collect()).collect();
        let file = serde_json::json!({"type": "MultiLineString", "coordinates": lines});
        assert_is_the_bean(file.to_string(), "left out");
    }
}

#[test]
fn the_columns_of_a_table_are_found_as_other_programs_write_them() {
    let in_degrees = |heading, [first, second]: [usize; 2]| {
        rows(heading, |_, place| format!("{},{}", on_earth(place)[first], on_earth(place)[second]))
    };
    for (table, remark) in [
        (rows("year,posX,pos_y", |row, [x, y]| format!("{},{x},{y}", 2 * row)), ""),
        (rows(r#""y" "x""#, |row, [x, y]| format!(r#""{}" {y} {x}"#, row + 1)), ""),
        (rows("# w  y  x", |_, [x, y]| format!("  5  {y}  {x}")), ""),
        (rows("y;x\nm;m", |_, [x, y]| format!("{y};{x}").replace('1', "۱")), ""),
        (rows("", |row, [x, y]| format!("{row},{x},{y}")), "columns 2 and 3"),
        (in_degrees("GPS_Lat,GPS_Lon", [1, 0]), ""),
        (in_degrees("X,Y", [0, 1]), "column 1 was taken for longitudes"),
        (in_degrees("", [1, 0]), "column 2 was taken for longitudes"),
    ] {
        assert_is_the_bean(table, remark);
    }
}

#[test]
fn an_old_code_page_does_for_numbers_but_not_for_a_track_of_ours() {
    assert_is_the_bean([b"N\xfcrburg\n", as_csv(&bean()).as_bytes()].concat(), "");
    let refusal = imported(b"{\"format\": \"racetrack-track\", \"name\": \"N\xfcrburg\"}");
    assert!(refusal.unwrap_err().contains("save it again as UTF-8"));
}
