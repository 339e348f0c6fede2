//! PDFs, as other programs see them.
//!
//! qpdf checks that a file is sound. Poppler renders its pages, on which the squares are measured,
//! and copies its text. These tests need those tools, so they run only with `--ignored`.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::run::racetrack;

const DOTS_PER_MILLIMETRE: f64 = 20.0;

fn tool(name: &str, arguments: &[&dyn AsRef<OsStr>]) -> Vec<u8> {
    let output = Command::new(name).args(arguments).output().unwrap();
    assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn tool_text(name: &str, arguments: &[&dyn AsRef<OsStr>]) -> String {
    String::from_utf8_lossy(&tool(name, arguments)).into_owned()
}

/// An empty track with this name, in `folder`.
fn track_named(name: &str, folder: &Path) -> PathBuf {
    let track = serde_json::json!({"format": "racetrack-track", "version": 1, "size": [20, 20], "name": name});
    let file = folder.join("in.track.json");
    std::fs::write(&file, track.to_string()).unwrap();
    file
}

/// Grand Tour without its look, so that it has the blue grid that is measured here.
fn plain_poster(folder: &Path) -> PathBuf {
    let decorated = include_str!("../../assets/tracks/grand-tour.track.json");
    let mut track: serde_json::Value = serde_json::from_str(decorated).unwrap();
    track.as_object_mut().unwrap().retain(|field, _| field != "theme" && field != "decor");
    let file = folder.join("poster.track.json");
    std::fs::write(&file, track.to_string()).unwrap();
    file
}

/// The lengths of twenty squares across and down a rendered page, in millimetres.
pub fn twenty_squares(pdf: &Path, page: usize) -> [f64; 2] {
    tool("qpdf", &[&"--check", &pdf]);
    let page = page.to_string();
    let dots_per_inch = (DOTS_PER_MILLIMETRE * 25.4).to_string();
    let picture = tool("pdftoppm", &[&"-r", &dots_per_inch, &"-f", &page, &"-l", &page, &pdf]);

    // A PPM file has three lines, the second with its size, and then three bytes for each dot.
    let parts: Vec<&[u8]> = picture.splitn(4, |&byte| byte == b'\n').collect();
    let size = String::from_utf8_lossy(parts[1]);
    let (width, height) = size.split_once(' ').unwrap();
    let width: usize = width.parse().unwrap();
    let mut blue_in_column = vec![0; width];
    let mut blue_in_row = vec![0; height.parse().unwrap()];
    for (index, dot) in parts[3].chunks(3).enumerate() {
        let red = i32::from(dot[0]);
        let blue = i32::from(dot[2]);
        let is_grid_blue = red > 150 && blue - red > 35;
        if is_grid_blue {
            blue_in_column[index % width] += 1;
            blue_in_row[index / width] += 1;
        }
    }
    [blue_in_column, blue_in_row].map(|counts| {
        let lines = grid_lines(&counts);
        // The first line may be half cropped.
        (lines[21] - lines[1]) / DOTS_PER_MILLIMETRE
    })
}

/// The middle of each run of rows, or of columns, that has much of the grid's blue.
fn grid_lines(blue_counts: &[usize]) -> Vec<f64> {
    let threshold = blue_counts.iter().max().unwrap() / 3;
    let on_a_line: Vec<usize> =
        (0..blue_counts.len()).filter(|&index| blue_counts[index] > threshold).collect();
    let middle = |run: &[usize]| (run[0] + run[run.len() - 1]) as f64 / 2.0;
    on_a_line.chunk_by(|a, b| b - a == 1).map(middle).collect()
}

#[track_caller]
pub fn assert_measures(lengths: [f64; 2], expected: f64) {
    let is_true = |length: &f64| (length - expected).abs() <= 0.002 * expected;
    assert!(lengths.iter().all(is_true), "{lengths:?} is not {expected}");
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn squares_are_true_to_scale_on_every_page() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("out.pdf");
    let poster = plain_poster(folder.path());
    for (track, paper, square, pages, twenty) in [
        ("builtin:oval", "a4", "5mm", 1, 100.0),
        ("builtin:oval", "letter", "5mm", 1, 100.0),
        ("builtin:oval", "legal", "0.25in", 2, 127.0),
        ("builtin:oval", "a3", "7mm", 1, 140.0),
        ("builtin:oval", "a5", "5mm", 2, 100.0),
        (poster.to_str().unwrap(), "a4", "5mm", 4, 100.0),
    ] {
        let run =
            racetrack(&[&"print", &track, &"-o", &pdf, &"--paper", &paper, &"--square", &square])
                .assert_done();
        assert!(run.err.contains(&format!(": {pages} page")), "{}", run.err);
        for page in 1..=pages {
            assert_measures(twenty_squares(&pdf, page), twenty);
        }
    }
    racetrack(&[&"paper", &"-o", &pdf, &"--square", &"7mm"]).assert_done();
    assert_measures(twenty_squares(&pdf, 1), 140.0);
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn the_title_is_text_and_the_viewer_is_asked_not_to_scale() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("out.pdf");
    racetrack(&[&"print", &"builtin:hill-climb", &"-o", &pdf]).assert_done();
    assert!(tool_text("pdftotext", &[&pdf, &"-"]).starts_with("Hill Climb"));
    let information = tool_text("pdfinfo", &[&pdf]);
    assert!(information.contains("Hill Climb") && !information.contains("PDF/X"), "{information}");
    assert!(tool_text("qpdf", &[&"--json", &pdf]).contains(r#""/PrintScaling": "/None""#));
}

#[test]
#[ignore = "needs poppler"]
fn persian_is_copied_as_it_was_typed() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("out.pdf");
    let title = "سلام بالای جادهٔ لاک‌پشت";
    let track = track_named(title, folder.path());
    racetrack(&[&"print", &track, &"--lang", &"fa", &"-o", &pdf]).assert_done();
    let text = tool_text("pdftotext", &[&pdf, &"-"]);
    assert!(text.contains(title), "{text}");
}

#[test]
#[ignore = "needs poppler, qpdf and the DejaVu fonts"]
fn a_booklet_with_every_handout_is_sound_and_titles_in_any_script_can_be_searched() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("out.pdf");
    // The last is in no built-in font.
    let title = "Łódź Hà Nội Москва Αθήνα Երևան";
    let track = track_named(title, folder.path());
    for language in ["en", "fa"] {
        let run = racetrack(&[
            &"print",
            &track,
            &"builtin:harbour",
            &"--with=rules,cards,tokens,log,solution",
            &"--cover",
            &"--weapons",
            &"--lang",
            &language,
            &"-o",
            &pdf,
        ])
        .assert_done();
        assert!(!run.err.contains("No font"), "{}", run.err);
        tool("qpdf", &[&"--check", &pdf]);
        let text = tool_text("pdftotext", &[&pdf, &"-"]);
        assert!(title.split(' ').all(|word| text.contains(word)), "{text}");
        assert_eq!(text.contains("Score sheet"), language == "en");
    }
}
