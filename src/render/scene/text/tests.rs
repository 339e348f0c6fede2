//! Text in scripts that the built-in fonts lack.

use proptest::prelude::*;

use super::test_fonts::{ADVANCE, damaged, outline_font, picture_font};
use super::*;
use crate::render::print::{Page, Printout};
use crate::render::scene::{Millimetres, Scene, to_png, to_svg};
use crate::testing::seeded;

const SIZE: f32 = 10.0;

fn label(text: &str, fonts: Vec<Vec<u8>>) -> Label<Millimetres> {
    let load = |file| Typeface::new("Test".to_owned(), file, 0);
    let spares = fonts.into_iter().filter_map(load).collect();
    let label = Label::centred(text, Spot::new(20.0, 20.0), SIZE, Face::Bold, Colour::rgb(0, 0, 0));
    Label { spares, ..label }
}

fn page(label: Label<Millimetres>) -> Page {
    let mut scene = Scene::default();
    scene.text(label);
    Page { size: Spot::new(40.0, 40.0), scene }
}

fn pdf(page: Page) -> Vec<u8> {
    Printout { pages: vec![page], ..Printout::default() }.to_pdf().unwrap()
}

#[test]
fn a_missing_letter_is_a_box_in_every_kind_of_file() {
    let page = page(label("赛", Vec::new()));
    let frame = Frame::new(Spot::default(), page.size);
    assert!(to_svg(&page.scene, frame, "").contains("M16.5,16.55 23.5,16.55 23.5,23.55"));

    let png = tiny_skia::Pixmap::decode_png(&to_png(&page.scene, frame, 10.0).unwrap()).unwrap();
    let ink = |x, y| png.pixel(x, y).unwrap().alpha();
    assert_eq!([ink(160, 200), ink(168, 200), ink(200, 200)], [0, 255, 0]);

    let document = lopdf::Document::load_mem(&pdf(page)).unwrap();
    let content = document.get_and_decode_page_content(document.get_pages()[&1]).unwrap();
    let rings = content.operations.iter().filter(|operation| operation.operator == "m");
    assert_eq!(rings.count(), 2);
}

#[test]
fn one_box_stands_for_a_whole_cluster() {
    for text in ["हि", "👩🏽\u{200d}🚀", "❤\u{fe0f}", "\u{ffff}"] {
        let label = label(text, Vec::new());
        assert_eq!((label.outlines().len(), label.width()), (2, SIZE), "{text}");
    }
}

#[test]
fn invisible_characters_stay_invisible_and_need_no_font() {
    let blank = "\u{ad}\u{200b}\u{200c}\u{200d}\u{2028}\u{2060}\u{3000}\u{3164}\u{fe0f}\u{e0100}";
    assert_eq!(Typeface::lacking(blank), "");
    for character in blank.chars() {
        let rings = label(&format!("l{character}l"), Vec::new()).outlines();
        assert_eq!(rings.len(), 2, "{character:?}");
    }
}

#[test]
fn hebrew_from_a_fallback_runs_from_the_right() {
    let label = label("A אבג", vec![outline_font("Test", "אבג")]);
    let glyphs = label.glyphs();
    assert_eq!(glyphs.iter().map(|glyph| glyph.text.as_str()).collect::<String>(), "A גבא");
    assert!(!glyphs.iter().any(Glyph::is_missing));
    assert!((glyphs[3].at.x - glyphs[2].at.x - ADVANCE * SIZE).abs() < 0.001);
}

#[test]
fn a_font_of_pictures_does_not_hide_the_box() {
    assert!(label("🚗", vec![picture_font("Test", "🚗")]).glyphs()[0].is_missing());
}

#[test]
fn the_catalogues_need_none_of_the_systems_fonts() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/languages");
    for entry in std::fs::read_dir(folder).unwrap() {
        let catalogue = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        let letters: std::collections::BTreeSet<char> = catalogue.chars().collect();
        assert_eq!(Typeface::lacking(&String::from_iter(letters)), "");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_font_still_gives_a_pdf(font in damaged(outline_font("Test", "赛א"))) {
        prop_assert!(pdf(page(label("赛 א", vec![font]))).starts_with(b"%PDF"));
    }
}
