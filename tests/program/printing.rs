//! PDFs, rendered by poppler and measured.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use crate::run::racetrack;

const DOTS_PER_MILLIMETRE: f64 = 20.0;

fn tool(name: &str, arguments: &[&dyn AsRef<OsStr>]) -> Vec<u8> {
    let output = Command::new(name).args(arguments).output().unwrap();
    assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// The lengths of twenty squares across and down a rendered page, in millimetres.
pub fn twenty_squares(pdf: &Path, page: usize) -> [f64; 2] {
    tool("qpdf", &[&"--check", &pdf]);
    let (page, resolution) = (page.to_string(), (DOTS_PER_MILLIMETRE * 25.4).to_string());
    let picture = tool("pdftoppm", &[&"-r", &resolution, &"-f", &page, &"-l", &page, &pdf]);
    let mut parts = picture.splitn(4, |&byte| byte == b'\n');
    let size: Vec<usize> = String::from_utf8_lossy(parts.nth(1).unwrap())
        .split(' ')
        .map(|side| side.parse().unwrap())
        .collect();
    // How much of each column and of each row is the grid's blue.
    let mut blue = [vec![0; size[0]], vec![0; size[1]]];
    for (index, dot) in parts.nth(1).unwrap().chunks(3).enumerate() {
        if i32::from(dot[2]) - i32::from(dot[0]) > 35 && dot[0] > 150 {
            blue[0][index % size[0]] += 1;
            blue[1][index / size[0]] += 1;
        }
    }
    blue.map(|counts| {
        let most = *counts.iter().max().unwrap();
        let on_line: Vec<usize> =
            (0..counts.len()).filter(|&index| counts[index] > most / 3).collect();
        let lines: Vec<f64> = on_line
            .chunk_by(|a, b| b - a == 1)
            .map(|line| (line[0] + line[line.len() - 1]) as f64 / 2.0)
            .collect();
        (lines[21] - lines[1]) / DOTS_PER_MILLIMETRE
    })
}

#[track_caller]
pub fn assert_measures(lengths: [f64; 2], expected: f64) {
    assert!(
        lengths.iter().all(|length| (length - expected).abs() <= 0.002 * expected),
        "{lengths:?} is not {expected}"
    );
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn squares_are_true_to_scale_on_every_page() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("out.pdf");
    for (track, paper, square, pages, twenty) in [
        ("builtin:oval", "a4", "5mm", 1, 100.0),
        ("builtin:oval", "letter", "5mm", 1, 100.0),
        ("builtin:oval", "legal", "0.25in", 2, 127.0),
        ("builtin:oval", "a3", "7mm", 1, 140.0),
        ("builtin:oval", "a5", "5mm", 2, 100.0),
        ("builtin:grand-tour", "a4", "5mm", 4, 100.0),
    ] {
        let run =
            racetrack(&[&"print", &track, &"-o", &pdf, &"--paper", &paper, &"--square", &square])
                .assert_done();
        assert!(run.err.contains(&format!(": {pages} page")), "{}", run.err);
        (1..=pages).for_each(|page| assert_measures(twenty_squares(&pdf, page), twenty));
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
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    assert!(text(tool("pdftotext", &[&pdf, &"-"])).starts_with("Hill Climb"));
    assert!(text(tool("pdfinfo", &[&pdf])).contains("Hill Climb"));
    assert!(text(tool("qpdf", &[&"--json", &pdf])).contains(r#""/PrintScaling": "/None""#));
}

#[test]
#[ignore = "needs poppler, qpdf and the DejaVu fonts"]
fn a_booklet_with_every_handout_is_sound_and_titles_in_any_script_can_be_searched() {
    let folder = tempfile::tempdir().unwrap();
    let (pdf, track) = (folder.path().join("out.pdf"), folder.path().join("in.track.json"));
    // The last is in no built-in font.
    let title = "Łódź Hà Nội Москва Αθήνα Երևան";
    std::fs::write(&track, serde_json::json!({"format": "racetrack-track", "version": 1, "size": [20, 20], "name": title}).to_string()).unwrap();
    for language in ["en", "fa"] {
        let run = racetrack(&[
            &"print",
            &track,
            &"builtin:harbour",
            &"--with",
            &"rules,cards,tokens,log,solution",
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
        let text = String::from_utf8(tool("pdftotext", &[&pdf, &"-"])).unwrap();
        assert!(title.split(' ').all(|word| text.contains(word)), "{text}");
        assert_eq!(text.contains("Score sheet"), language == "en");
    }
}
