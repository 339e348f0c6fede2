use std::sync::Arc;

use super::*;
use crate::base::geometry::GridPoint;
use crate::base::language::Language;
use crate::engine::rules::tests::{drive, lineup, players};
use crate::engine::rules::{Preset, Race, Rules};
use crate::engine::track::{Course, Shape, SheetSize, Track};
use crate::files::builtin::Builtin;
use crate::render::scene::{Frame, Mark, Scene, Spot, Unit};
use crate::testing::{english, ring, road, strip, track_of};

fn print(subject: Printable, options: &PrintOptions) -> Result<Printout, String> {
    let par = Some(vec![GridPoint::new(6, 4), GridPoint::new(7, 4)]);
    Printout::of(&[PrintItem { subject, par }], options, &[]).map_err(|cause| english(&cause))
}

fn sheets(track: Track, options: &PrintOptions) -> Result<Printout, String> {
    print(Printable::Track(Arc::new(Course::new(track))), options)
}

fn blank(width: u32, height: u32) -> Track {
    Track { size: SheetSize { width, height }, ..Track::default() }
}

fn words(page: &Page) -> String {
    let lines: Vec<&str> = page.scene.labels().iter().map(|label| label.text.as_str()).collect();
    lines.join(" ").replace(crate::base::language::is_direction_mark, "")
}

fn everything() -> PrintOptions {
    let rules = Rules { riverboat: true, laps: 3, photo_finish: true, ..Preset::Agent.rules() };
    PrintOptions {
        handouts: Handout::ALL.into(),
        cover: true,
        coordinates: true,
        cars: 12,
        rules,
        ..PrintOptions::default()
    }
}

#[test]
fn a_new_sheet_and_the_built_in_tracks_fit_one_page_but_for_the_poster() {
    for track in Builtin::ALL.iter().map(|builtin| builtin.track()).chain([Track::default()]) {
        for (paper, coordinates) in [(Paper::A4, false), (Paper::Letter, true)] {
            let pages = sheets(
                track.clone(),
                &PrintOptions { paper, coordinates, ..PrintOptions::default() },
            )
            .unwrap()
            .pages;
            assert_eq!(
                pages.len(),
                if track.name == "Grand Tour" { 4 } else { 1 },
                "{}",
                track.name
            );
        }
    }
}

#[test]
fn a_poster_has_no_empty_pages_and_each_names_its_neighbours() {
    let frame =
        Shape { closed: true, ..road(&[(4.0, 4.0), (106.0, 4.0), (106.0, 146.0), (4.0, 146.0)]) };
    let pages =
        sheets(Track { size: blank(110, 150).size, ..track_of([frame]) }, &PrintOptions::default())
            .unwrap()
            .pages;
    assert_eq!(pages.len(), 8, "the middle of three by three is left out");
    let left = words(&pages[3]);
    assert!(
        ["Sheet 4 of 8", "sheet 1", "sheet 6"].iter().all(|label| left.contains(label)),
        "{left}"
    );
}

#[test]
fn the_pages_of_a_poster_overlap_by_one_square() {
    let borders = page_borders(&Course::new(blank(70, 100)), Paper::A4);
    assert_eq!((borders.len(), borders[0].max), (4, borders[3].min));
}

#[test]
fn only_fit_shrinks_a_track() {
    for side in [1, 7, 121, 1024] {
        let options =
            PrintOptions { paper: Paper::A5, square: SquareSize::Fit, ..PrintOptions::default() };
        assert_eq!(
            sheets(blank(side, side.max(4) - 3), &options).unwrap().pages.len(),
            1,
            "{side}"
        );
    }
}

#[test]
fn two_copies_share_a_page_only_where_they_fit() {
    let options = PrintOptions { two_copies: true, ..PrintOptions::default() };
    let small = sheets(ring(), &options).unwrap();
    assert_eq!(
        (words(&small.pages[0]).matches("Ring").count(), small.pages[0].size),
        (2, Paper::A4.size())
    );
    assert_eq!(sheets(Track::default(), &options).unwrap().warnings.len(), 1);
}

#[test]
fn lengths_are_read_as_people_write_them() {
    for (text, millimetres) in
        [("5mm", 5.0), ("0,7 cm", 7.0), ("1/4in", 6.35), ("0.25IN", 6.35), ("۸", 8.0)]
    {
        assert_eq!(text.parse(), Ok(SquareSize::Millimetres(millimetres)));
    }
}

#[test]
fn impossible_requests_are_refused() {
    let unreadable = |text: &str| english(&text.parse::<SquareSize>().unwrap_err());
    assert!(
        unreadable("0mm").contains("at least 0.5 mm")
            && unreadable("NaNmm").contains("such as 6mm")
    );
    let refusal = |side, square, margin| {
        sheets(
            blank(side, side),
            &PrintOptions {
                square: SquareSize::Millimetres(square),
                margin: Length(margin),
                ..PrintOptions::default()
            },
        )
        .unwrap_err()
    };
    assert!(refusal(36, 150.0, 10.0).contains("too large"));
    assert!(refusal(1024, 10.0, 10.0).contains("the limit is 500"));
    assert!(refusal(36, 5.0, 90.0).contains("at most 60 mm"));
}

#[test]
fn the_same_pages_give_the_same_bytes() {
    let pdf = || {
        sheets(Track { name: "مسیر Monza Ωж".to_owned(), ..ring() }, &everything())
            .unwrap()
            .to_pdf()
            .unwrap()
    };
    assert_eq!(pdf(), pdf());
}

#[test]
fn all_text_stays_within_the_margins_and_the_rules_take_one_page() {
    let track = Track {
        name: "Very ".repeat(200),
        author: "Someone ".repeat(50),
        ..Builtin::find("builtin:treasure-hunt").unwrap().track()
    };
    for (language, paper) in
        Language::all().flat_map(|language| [(language, Paper::A5), (language, Paper::Letter)])
    {
        let options = PrintOptions { paper, language, ..everything() };
        for page in sheets(track.clone(), &options).unwrap().pages {
            // The marks of a poster stand just outside its squares.
            let room = Frame::new(Spot::default(), page.size).grown(-6.5);
            for label in
                page.scene.marks().iter().filter_map(|mark| {
                    if let Mark::Text(label) = mark { Some(label) } else { None }
                })
            {
                let corners = label.frame().corners();
                assert!(
                    corners
                        .iter()
                        .all(|&corner| room.overlaps(Frame::new(corner, Spot::default()))),
                    "{}",
                    label.text
                );
            }
        }
        let count = |handouts: &[Handout]| {
            sheets(
                ring(),
                &PrintOptions { handouts: handouts.iter().copied().collect(), ..options.clone() },
            )
            .unwrap()
            .pages
            .len()
        };
        assert_eq!(count(&[Handout::Rules]), count(&[]) + 1);
    }
}

#[test]
fn the_rules_page_tells_only_of_the_rules_that_were_chosen() {
    let page = |rules| {
        words(
            &sheets(
                ring(),
                &PrintOptions {
                    handouts: [Handout::Rules].into(),
                    rules,
                    ..PrintOptions::default()
                },
            )
            .unwrap()
            .pages[1],
        )
    };
    let (beginner, own) = (
        page(Rules::default()),
        page(Rules { armour: Some(9), brakes: 3, ..Preset::Classic.rules() }),
    );
    assert!(
        beginner.contains("more than 5")
            && !beginner.contains("turbo")
            && !beginner.contains("nine"),
        "{beginner}"
    );
    assert!(own.contains("more than 9") && own.contains("turbo") && own.contains("nine"), "{own}");
}

#[test]
fn a_race_prints_its_state_and_a_log_with_north_up() {
    let mut race = Race::new(lineup(strip(), Rules::default(), players(1)));
    for action in [drive(1, 0), drive(0, -1)] {
        race.play(action).unwrap();
    }
    let pages = print(
        Printable::Race(race),
        &PrintOptions { handouts: [Handout::Log].into(), ..PrintOptions::default() },
    )
    .unwrap()
    .pages;
    assert!(
        words(&pages[0]).contains("1 east, 1 north · Speed 2 · Damage 0 of 5"),
        "{}",
        words(&pages[0])
    );
    assert!(words(&pages[1]).contains("2 (0, 1) (1, 1) (4, 6) 2"), "{}", words(&pages[1]));
}

#[test]
fn a_blank_log_has_room_for_the_race_and_brings_coordinates() {
    let entry = PrintItem {
        subject: Printable::Track(Arc::new(Course::new(ring()))),
        par: Some(vec![GridPoint::new(6, 4); 61]),
    };
    let rules = Rules { laps: 3, ..Rules::default() };
    let plain = PrintOptions { cars: 1, rules, ..PrintOptions::default() };
    let [logged, numbered] = [
        PrintOptions { handouts: [Handout::Log].into(), ..plain.clone() },
        PrintOptions { coordinates: true, ..plain },
    ]
    .map(|options| Printout::of(std::slice::from_ref(&entry), &options, &[]).unwrap().pages);
    assert!(words(&logged[1]).contains(" 75 "));
    assert_eq!(words(&logged[0]), words(&numbered[0]));
    assert!(words(&logged[0]).contains("Par 60 for 3 laps"));
}

fn is_grey<U: Unit>(scene: &Scene<U>) -> bool {
    scene.marks().iter().all(|mark| match mark {
        Mark::Fill { colour, .. }
        | Mark::Stroke { colour, .. }
        | Mark::Text(crate::render::scene::Label { colour, .. }) => {
            colour.red == colour.green && colour.green == colour.blue
        }
        Mark::Cropped { scene, .. } => is_grey(scene),
    })
}

#[test]
fn black_and_white_has_no_colour() {
    let greys = |black_and_white| {
        sheets(ring(), &PrintOptions { black_and_white, ..everything() })
            .unwrap()
            .pages
            .iter()
            .all(|page| is_grey(&page.scene))
    };
    assert_eq!([true, false].map(greys), [true, false]);
}

#[test]
fn only_letters_that_no_font_has_are_warned_of() {
    let warnings = |name: &str| {
        sheets(Track { name: name.to_owned(), ..ring() }, &PrintOptions::default())
            .unwrap()
            .warnings
    };
    assert_eq!(warnings("Nürburgring Łódź Hà Nội Москва Αθήνα پیست"), []);
    assert!(english(&warnings("Suzuka 鈴鹿")[0]).contains("鈴 鹿"));
}

#[test]
fn a_title_is_only_text_in_svg() {
    let subject =
        Printable::Track(Arc::new(Course::new(Track { name: "<script>&".to_owned(), ..ring() })));
    assert!(to_svg(&subject, Language::default()).contains("<title>&lt;script&gt;&amp;</title>"));
}
