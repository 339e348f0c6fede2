//! Centre lines with the flaws and the extras that recordings and maps have.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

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
    assert_is_the_bean(as_gpx(&clean), "one lap");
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
