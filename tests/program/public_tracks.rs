//! Tracks that other people made. They have licences of their own, and stay outside the project.

use std::fs;
use std::path::{Path, PathBuf};

use crate::printing::{assert_measures, twenty_squares};
use crate::run::racetrack;

fn public(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/tracks").join(path)
}

#[test]
#[ignore = "reads ../shared"]
fn every_text_grid_opens_and_those_with_a_route_are_playable() {
    let mut grids = Vec::new();
    for folder in ["grids/momba", "grids/mdp-lib", "grids/zmdp", "karopapier"] {
        grids.extend(fs::read_dir(public(folder)).unwrap().map(|entry| entry.unwrap().path()));
    }
    // The licences have no extension.
    grids.retain(|file| file.extension().is_some());
    assert_eq!(grids.len(), 13);
    for grid in grids {
        let report = racetrack(&[&"check", &grid, &"--json"]).json();
        // One has no start, and the other's finish is walled in.
        let has_route =
            !grid.ends_with("9rounds-00.txt") && !grid.ends_with("xosofox-mit-null.txt");
        assert_eq!(report["playable"], has_route, "{}: {}", grid.display(), report["problems"]);
    }
}

#[test]
#[ignore = "reads ../shared, and needs poppler and qpdf"]
fn a_grid_prints_at_true_scale() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("barto.pdf");
    racetrack(&[&"print", &public("grids/momba/barto-big.track"), &"-o", &pdf]).assert_done();
    assert_measures(twenty_squares(&pdf, 1), 100.0);
}

#[test]
#[ignore = "reads ../shared"]
fn par_is_what_other_searches_find() {
    for (file, pars) in [
        ("grids/momba/barto-small.track", [13, 10]),
        ("grids/momba/barto-big.track", [23, 21]),
        ("grids/mdp-lib/hansen-bigger.track", [47, 42]),
        ("grids/mdp-lib/ring-6.track", [27, 25]),
        ("grids/momba/maze.track", [32, 24]),
        ("grids/momba/tiny.track", [8, 6]),
        ("karopapier/teach.txt", [88, 71]),
        ("../baseline/page.track.json", [26, 20]),
        ("../baseline/poster.track.json", [98, 81]),
        ("../baseline/open.track.json", [47, 39]),
    ] {
        for (steering, par) in ["four", "eight"].into_iter().zip(pars) {
            let answer =
                racetrack(&[&"solve", &public(file), &"--steering", &steering, &"--json"]).json();
            assert_eq!(answer["par"], par, "{file}, {steering}");
            assert_eq!(answer["proven"], true, "{file}, {steering}");
        }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn every_circuit_and_picture_converts_to_a_track_without_problems() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.track.json");
    for (file, is_circuit, crosses) in [
        ("circuits/geojson/it-1922.geojson", true, false),
        ("circuits/geojson/jp-1962.geojson", true, true),
        ("circuits/geojson/mc-1929.geojson", true, false),
        ("circuits/svg/black-monza.svg", true, false),
        ("circuits/svg/black-suzuka.svg", true, true),
        ("circuits/tumftm/Norisring.csv", true, false),
        ("circuits/tumftm/Spa.csv", true, false),
        ("pictures/car-race/map2.ppm", false, false),
        ("pictures/crosby/oval.png", true, false),
        ("pictures/crosby/test1.png", true, false),
        ("pictures/harmboschloo/example_mask.png", false, false),
        ("pictures/l2race/track_1.png", true, false),
        ("pictures/pen-on-graph-paper.jpg", true, false),
    ] {
        racetrack(&[&"convert", &public(file), &"-o", &out]).assert_done();
        let track: serde_json::Value = serde_json::from_slice(&fs::read(&out).unwrap()).unwrap();
        assert_eq!(track["finish"].is_null(), is_circuit, "{file}");
        assert_eq!(track["checkpoints"].is_array(), crosses, "{file}");
        let report = racetrack(&[&"check", &out, &"--json"]).json();
        assert_eq!(report["problems"], serde_json::json!([]), "{file}");
    }
}
