//! Tests of the printed pages, made from their scenes.
//!
//! Here are the helpers, and what holds for every page. The PDF itself is rendered and measured
//! in `tests/program/printing.rs`.

mod handouts;
mod sheets;

use std::sync::Arc;

use super::*;
use crate::base::geometry::GridPoint;
use crate::base::language::{Language, is_direction_mark};
use crate::engine::rules::tests::{drive, lineup, players};
use crate::engine::rules::{Preset, Race, Rules};
use crate::engine::track::{Course, SheetSize, Track};
use crate::files::builtin::Builtin;
use crate::render::scene::{Colour, Frame, Label, Mark, Millimetres, Scene, Spot};
use crate::testing::{english, ring, strip};

/// With a par of so many moves. A refusal is given in English.
fn try_print(subject: Printable, par: usize, options: &PrintOptions) -> Result<Printout, String> {
    let item = PrintItem { subject, par: Some(vec![GridPoint::new(6, 4); par + 1]) };
    let printout = Printout::of(&[item], options, &[], PrintProgress::new(&|_| true));
    printout.map_err(|error| english(&error.into()))
}

fn printable(track: Track) -> Printable {
    Printable::Track(Arc::new(Course::new(track)))
}

fn print_track(track: Track, options: &PrintOptions) -> Printout {
    try_print(printable(track), 1, options).unwrap()
}

fn print_race(race: Race, options: &PrintOptions) -> Printout {
    try_print(Printable::Race(race), 1, options).unwrap()
}

fn blank_track(width: u32, height: u32) -> Track {
    Track { size: SheetSize { width, height }, ..Track::default() }
}

fn words(page: &Page) -> String {
    let lines: Vec<&str> = page.scene.labels().iter().map(|label| label.text.as_str()).collect();
    lines.join(" ").replace(is_direction_mark, "")
}

fn with_handout(handout: Handout) -> PrintOptions {
    PrintOptions { handouts: [handout].into(), ..PrintOptions::default() }
}

fn everything() -> PrintOptions {
    PrintOptions {
        handouts: Handout::ALL.into(),
        cover: true,
        coordinates: true,
        cars: 12,
        rules: Rules { riverboat: true, laps: 3, photo_finish: true, ..Preset::Agent.rules() },
        ..PrintOptions::default()
    }
}

#[test]
fn lengths_are_read_as_people_write_them() {
    let lengths = [("5mm", 5.0), ("0,7 cm", 7.0), ("1/4in", 6.35), ("0.25IN", 6.35), ("۸", 8.0)];
    for (text, millimetres) in lengths {
        assert_eq!(text.parse(), Ok(SquareSize::Millimetres(millimetres)));
    }
}

#[test]
fn impossible_requests_are_refused() {
    let unreadable = |text: &str| english(&text.parse::<SquareSize>().unwrap_err());
    assert!(unreadable("0mm").contains("at least 0.5 mm"));
    assert!(unreadable("NaNmm").contains("such as 6mm"));

    let refusal = |side, square, margin| {
        let square = SquareSize::Millimetres(square);
        let options = PrintOptions { square, margin: Length(margin), ..PrintOptions::default() };
        try_print(printable(blank_track(side, side)), 1, &options).unwrap_err()
    };
    assert!(refusal(36, 150.0, 10.0).contains("too large"));
    assert!(refusal(1024, 10.0, 10.0).contains("the limit is 500"));
    assert!(refusal(36, 5.0, 90.0).contains("at most 60 mm"));
}

#[test]
fn the_same_pages_give_the_same_bytes() {
    let track = Track { name: "مسیر Monza Ωж".to_owned(), ..ring() };
    let pdf = || print_track(track.clone(), &everything()).to_pdf().unwrap();
    assert_eq!(pdf(), pdf());
}

#[test]
fn a_pdf_does_not_claim_to_be_pdf_x() {
    let pdf = print_track(ring(), &PrintOptions::default()).to_pdf().unwrap();
    let pdf = String::from_utf8_lossy(&pdf);
    assert!(pdf.contains("/Creator"), "the entries about the document can be read");
    assert!(!pdf.contains("GTS_PDFX"));
}

/// A race in which everything that can be named has a name of 10,000 wide letters.
fn race_of_long_names() -> Race {
    let name = "W".repeat(10_000);
    let mut track = Builtin::find("builtin:treasure-hunt").unwrap().track();
    track.name.clone_from(&name);
    track.author.clone_from(&name);
    let mut players = players(2);
    for player in &mut players {
        player.name.clone_from(&name);
        player.team = Some(name.clone());
    }
    Race::new(lineup(track, Preset::Advanced.rules(), players))
}

#[track_caller]
fn assert_text_is_clear(page: &Page) {
    // The marks of a poster stand just outside its squares.
    let room = Frame::new(Spot::default(), page.size).grown(-6.5);
    let mut frames = Vec::new();
    for mark in page.scene.marks() {
        let Mark::Text(label) = mark else { continue };
        let frame = label.frame();
        let is_inside = |corner| room.overlaps(Frame::new(corner, Spot::default()));
        assert!(is_inside(frame.min) && is_inside(frame.max), "{}", label.text);
        frames.push((label, frame));
    }
    for (index, (label, frame)) in frames.iter().enumerate() {
        if label.text.contains("WWW") {
            let overlapping = frames.iter().position(|(other, other_frame)| {
                other.at != label.at && other_frame.overlaps(*frame)
            });
            assert_eq!(overlapping, None, "label {index} runs into another");
        }
    }
}

#[test]
fn no_text_leaves_the_margins_and_no_name_runs_into_other_text() {
    let race = race_of_long_names();
    let track = race.lineup().course().track();
    for language in Language::all() {
        for paper in [Paper::A5, Paper::Letter] {
            let options = PrintOptions { paper, language, ..everything() };
            let mut pages = print_track(track.clone(), &options).pages;
            pages.extend(print_race(race.clone(), &options).pages);
            for page in &pages {
                assert_text_is_clear(page);
            }
        }
    }
}

#[test]
fn a_long_name_leaves_room_for_the_state_of_its_car() {
    let printout = print_race(race_of_long_names(), &PrintOptions::default());
    let text: String = printout.pages.iter().map(words).collect();
    assert_eq!(text.matches("Damage 0 of 5").count(), 2, "{text}");
    assert_eq!(text.to_lowercase().matches("turbo").count(), 3, "two cars and the legend: {text}");
}

/// The colour of every mark, those within cropped parts included.
fn colours(scene: &Scene<Millimetres>) -> Vec<Colour> {
    let mut found = Vec::new();
    for mark in scene.marks() {
        match mark {
            Mark::Fill { colour, .. }
            | Mark::Stroke { colour, .. }
            | Mark::Text(Label { colour, .. }) => found.push(*colour),
            Mark::Cropped { scene, .. } => found.extend(colours(scene)),
        }
    }
    found
}

#[test]
fn black_and_white_has_no_colour() {
    let is_all_grey = |black_and_white| {
        let printout = print_track(ring(), &PrintOptions { black_and_white, ..everything() });
        let mut all = printout.pages.iter().flat_map(|page| colours(&page.scene));
        all.all(|colour| colour.red == colour.green && colour.green == colour.blue)
    };
    assert!(is_all_grey(true));
    assert!(!is_all_grey(false));
}

#[test]
fn in_black_and_white_no_page_depends_on_the_colour_of_a_pencil() {
    let pages = |reversed: bool| {
        let mut players = players(6);
        if reversed {
            players.reverse();
        }
        for player in &mut players {
            player.name = "Sara".to_owned();
        }
        let mut race = Race::new(lineup(ring(), Rules::default(), players));
        for _ in 0..8 {
            race.play(drive(1, 0)).unwrap();
        }
        print_race(race, &PrintOptions { black_and_white: true, ..everything() }).pages
    };
    assert!(pages(false) == pages(true));
}

#[test]
fn only_letters_that_no_font_has_are_warned_of() {
    let warnings = |name: &str| {
        print_track(Track { name: name.to_owned(), ..ring() }, &PrintOptions::default()).warnings
    };
    assert_eq!(warnings("Nürburgring Łódź Hà Nội Москва Αθήνα پیست"), []);
    assert!(english(&warnings("Suzuka 鈴鹿")[0]).contains("鈴 鹿"));
}

#[test]
fn a_title_is_only_text_in_svg() {
    let subject = printable(Track { name: "<script>&".to_owned(), ..strip() });
    assert!(
        to_svg(&subject, PrintOptions::default().style(), &[])
            .contains("<title>&lt;script&gt;&amp;</title>")
    );
}
