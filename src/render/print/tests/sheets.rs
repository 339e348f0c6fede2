//! Tests of the pages that are played on.
//!
//! They check how many pages a track takes, that those of a poster fit together, and what stands
//! around the squares. One whole page is pinned under `tests/scenes`.

use super::*;
use crate::base::geometry::Point;
use crate::design::decorate::decorate;
use crate::engine::rules::tests::token;
use crate::engine::track::{Decor, DecorKind, TrackTheme};
use crate::engine::track::{Shape, TokenKind};
use crate::render::scene;
use crate::testing::{assert_pinned, road};

#[test]
fn a_new_sheet_and_the_built_in_tracks_fit_one_page_but_for_the_poster() {
    for track in Builtin::ALL.iter().map(|builtin| builtin.track()).chain([Track::default()]) {
        let expected = if track.name == "Grand Tour" { 4 } else { 1 };
        for (paper, coordinates) in [(Paper::A4, false), (Paper::Letter, true)] {
            let options = PrintOptions { paper, coordinates, ..PrintOptions::default() };
            assert_eq!(
                print_track(track.clone(), &options).pages.len(),
                expected,
                "{}",
                track.name
            );
        }
    }
}

#[test]
fn a_poster_has_no_empty_pages_and_each_names_its_neighbours() {
    let corners = [(4.0, 4.0), (106.0, 4.0), (106.0, 146.0), (4.0, 146.0)];
    let shapes = vec![Shape { closed: true, ..road(&corners) }];
    let pages =
        print_track(Track { shapes, ..blank_track(110, 150) }, &PrintOptions::default()).pages;
    assert_eq!(pages.len(), 8, "the middle of three by three is left out");
    let left = words(&pages[3]);
    for label in ["Sheet 4 of 8", "sheet 1", "sheet 6"] {
        assert!(left.contains(label), "{left}");
    }
}

/// The part of a page that shows squares, and the labels in it.
fn squares_of(page: &Page) -> (Frame<Millimetres>, Vec<&Label<Millimetres>>) {
    let Mark::Cropped { frame, scene } = &page.scene.marks()[0] else { panic!("no squares") };
    let bleed = 0.07 * SquareSize::DEFAULT;
    (frame.grown(-bleed), scene.labels())
}

/// How far the `second` page must be moved for its drawing to match that of the `first`.
/// It is judged by an amount of money that both show.
fn offset_when_glued(first: &Page, second: &Page) -> Spot<Millimetres> {
    let (_, on_first) = squares_of(first);
    let (_, on_second) = squares_of(second);
    for label in on_first.into_iter().filter(|label| !label.face.is_icons()) {
        if let Some(same) = on_second.iter().find(|other| other.text == label.text) {
            return label.at - same.at;
        }
    }
    panic!("the pages have nothing in common");
}

#[test]
fn the_pages_of_a_poster_overlap_by_one_square() {
    let mut track = blank_track(70, 100);
    // A row and a column of money, each token with an amount of its own.
    track.tokens.extend((1..70).map(|x| token(TokenKind::Money(100 + x as u32), x, 10)));
    track.tokens.extend((11..100).map(|y| token(TokenKind::Money(200 + y as u32), 10, y)));
    let pages = print_track(track, &PrintOptions::default()).pages;
    assert_eq!(pages.len(), 4);

    let (area, _) = squares_of(&pages[0]);
    let to_the_right = offset_when_glued(&pages[0], &pages[1]);
    let below = offset_when_glued(&pages[0], &pages[2]);
    let overlaps = [area.size().x - to_the_right.x, area.size().y - below.y];
    assert!(overlaps.iter().all(|overlap| (overlap - 5.0).abs() < 0.01), "{overlaps:?}");
    assert!(to_the_right.y.abs() < 0.01 && below.x.abs() < 0.01, "the pages are in line");

    // The neighbour's cut edge goes on the dashed line.
    let is_glue_line = |mark: &Mark<Millimetres>| {
        let Mark::Stroke { paths, .. } = mark else { return false };
        let is_on_line = |spot: &Spot<_>| (spot.x - area.min.x - to_the_right.x).abs() < 0.01;
        paths.len() > 10 && paths.iter().flatten().all(is_on_line)
    };
    assert!(pages[0].scene.marks().iter().any(is_glue_line));
}

#[test]
fn the_borders_that_the_editor_shows_meet() {
    let borders = page_borders(&Course::new(blank_track(70, 100)), Paper::A4);
    assert_eq!(borders.len(), 4);
    assert_eq!(borders[0].max, borders[3].min);
}

#[test]
fn fit_puts_any_track_on_one_page() {
    let options =
        PrintOptions { paper: Paper::A5, square: SquareSize::Fit, ..PrintOptions::default() };
    for side in [1, 7, 121, 1024] {
        let track = blank_track(side, side.max(4) - 3);
        assert_eq!(print_track(track, &options).pages.len(), 1, "{side}");
    }
}

#[test]
fn two_copies_share_a_page_only_where_they_fit() {
    let options = PrintOptions { two_copies: true, ..PrintOptions::default() };
    let page = &print_track(ring(), &options).pages[0];
    assert_eq!(words(page).matches("Ring").count(), 2);
    assert_eq!(page.size, Paper::A4.size());
    assert_eq!(print_track(Track::default(), &options).warnings.len(), 1);
}

#[test]
fn the_notes_are_printed_once_on_their_card_or_else_under_the_title() {
    let size = SheetSize { width: 36, height: 20 };
    let noted = Track { size, notes: "Mind the gap".to_owned(), ..ring() };
    let card_at = |x| vec![Decor::new(DecorKind::Notes, Point::new(x, 600))];
    for decor in [Vec::new(), card_at(2500), card_at(600)] {
        let page =
            &print_track(Track { decor, ..noted.clone() }, &PrintOptions::default()).pages[0];
        assert_eq!(words(page).matches("Mind the gap").count(), 1);
    }
}

#[test]
fn a_decorated_page_is_a_small_file_even_with_little_road() {
    for theme in [TrackTheme::Circuit, TrackTheme::City, TrackTheme::Forest, TrackTheme::Snow] {
        let mut track = Track { size: SheetSize::default(), theme: Some(theme), ..ring() };
        track.decor = decorate(&Course::new(track.clone()), 0);
        assert!(track.decor.len() > 60);
        let bytes = print_track(track, &PrintOptions::default()).to_pdf().unwrap().len();
        assert!(bytes < 150_000, "{theme:?}: {bytes}");
    }
}

#[test]
fn a_sheet_looks_as_it_is_pinned() {
    let options = PrintOptions { paper: Paper::A5, ..PrintOptions::default() };
    let page = &print_track(ring(), &options).pages[0];
    let paper = Frame::new(Spot::default(), page.size);
    assert_pinned("sheet.svg", &scene::to_svg(&page.scene, paper, "Sheet"));
}
