//! That a look is only a look: it keeps off the road, and leaves the road easy to read.

use super::*;
use crate::base::geometry::Point;
use crate::base::language::Language;
use crate::engine::rules::Pencil;
use crate::engine::track::{SheetSize, TrackTheme};
use crate::render::draw::{self, Medium, palette};
use crate::render::scene::{Colour, Mark, to_pixels};
use crate::testing::{road, track_of};

fn styles() -> [Style; 4] {
    let on = |medium| Style::new(medium, Language::default());
    let night = Style { is_dark: true, ..on(Medium::Screen) };
    [on(Medium::Screen), night, on(Medium::Paper), on(Medium::BlackAndWhite)]
}

/// From 0 to 255.
fn lightness(Colour { red, green, blue }: Colour) -> i32 {
    (30 * i32::from(red) + 59 * i32::from(green) + 11 * i32::from(blue)) / 100
}

fn corners(scene: &Scene) -> Vec<Spot> {
    let of_mark = |mark: &Mark<_>| match mark {
        Mark::Fill { rings: paths, .. } | Mark::Stroke { paths, .. } => paths.concat(),
        Mark::Text(label) => label.outlines().concat(),
        Mark::Cropped { scene, .. } => corners(scene),
    };
    scene.marks().iter().flat_map(of_mark).collect()
}

#[test]
fn every_kind_is_drawn_within_its_footprint_in_every_theme() {
    let words = "Wide words ".repeat(7);
    for theme in TrackTheme::ALL {
        let track = Track {
            name: words.clone(),
            author: words.clone(),
            notes: words.repeat(9),
            theme: Some(theme),
            ..Track::default()
        };
        // Lettering is slow to shape, and has the same form everywhere.
        let kinds =
            DecorKind::all().filter(|kind| !kind.is_lettering() || theme == TrackTheme::City);
        for kind in kinds {
            for variant in 0..if kind.is_lettering() { 1 } else { 6 } {
                let usual = Decor::new(kind, Point::new(500, 700));
                let piece = Decor { variant, size: 150, turn: 40, text: "WWW".to_owned(), ..usual };
                let corners = corners(&decor(&piece, &track, styles()[0]));
                let footprint = piece.footprint(3);
                assert!(!corners.is_empty(), "{kind:?}");
                assert!(
                    corners.iter().all(|&at| footprint.surrounds(at.into())),
                    "{theme:?} {piece:?}"
                );
            }
        }
    }
}

#[test]
fn a_piece_that_the_road_touches_is_not_drawn_at_all() {
    let size = SheetSize { width: 12, height: 12 };
    let with_road_at = |y| Track { size, ..track_of([road(&[(0.0, y), (12.0, y)])]) };
    let picture = |track: Track| {
        let extent = size.bounds().into();
        to_pixels(&draw::track(&Course::new(track), extent, styles()[0]), extent, 4.0).unwrap()
    };
    for (y, shows) in [(9.0, true), (6.0, false), (3.0, false)] {
        let decor = vec![Decor::new(DecorKind::House, Point::new(600, 300))];
        let differs = picture(Track { decor, ..with_road_at(y) }) != picture(with_road_at(y));
        assert_eq!(differs, shows, "{y}");
    }
}

#[test]
fn in_every_theme_and_light_the_road_is_pale_and_all_that_is_on_it_stands_out() {
    for theme in TrackTheme::ALL {
        for style in styles() {
            let colours = SheetColours::new(theme, Light::of(style), false);
            let road = lightness(colours.road);
            let place = format!("{theme:?}, {:?}", colours.light);
            assert!(road >= if style.medium == Medium::Screen { 215 } else { 240 }, "{place}");
            assert!(road - lightness(colours.wall) > 140, "{place}");
            assert!(road - lightness(colours.grid) >= 30, "{place}");
            let palest_pencil = Pencil::ALL.map(|pencil| lightness(palette::pencil(pencil)));
            assert!(palest_pencil.iter().all(|&pencil| road - pencil > 40), "{place}");
            assert_eq!(lightness(colours.verge) < 70, style.is_dark, "{place}");
        }
    }
}

#[test]
fn in_black_and_white_scenery_is_only_thin_lines() {
    for kind in DecorKind::all().filter(|kind| !kind.is_lettering()) {
        for mark in
            decor(&Decor::new(kind, Point::default()), &Track::default(), styles()[3]).marks()
        {
            match mark {
                Mark::Fill { colour, .. } => assert_eq!(*colour, Colour::WHITE, "{kind:?}"),
                Mark::Stroke { width, .. } => assert!(*width < 0.07, "{kind:?}"),
                Mark::Text(_) | Mark::Cropped { .. } => panic!("{kind:?}"),
            }
        }
    }
}

#[test]
fn short_notes_are_written_whole_and_long_ones_are_cut_short() {
    let written = |notes: &str| {
        let track = Track { notes: notes.to_owned(), ..Track::default() };
        let card = decor(&Decor::new(DecorKind::Notes, Point::default()), &track, styles()[0]);
        card.labels().iter().map(|label| label.text.clone()).collect::<Vec<_>>().join(" ")
    };
    let notes = "Brake early for the hairpin, and keep to the left of the island after the bridge.";
    assert_eq!(written(notes), notes);
    assert!(written(&"WWWW ".repeat(100)).ends_with('…'));
}
