//! Keeps the embedded icon fonts in step with the icons that the program uses.
//!
//! Phosphor has 1,500 icons, and we use fewer than 100. So the program holds two small fonts,
//! `assets/fonts/Icons-*.ttf`, which are cut from the whole ones beside them. After adding an icon,
//! cut them again with `UPDATE_FONTS=1 cargo test --lib icon_fonts`.

use std::fs;
use std::path::Path;

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};

use super::shaping::ShapedLine;
use super::{Glyph, Typeface};
use crate::render::scene::Millimetres;

/// Read from the lines of the enum `Icon`, such as `Again = 0xe036,`.
fn icons_in_use() -> String {
    let code = |rest: &str| u32::from_str_radix(&rest[..4], 16).unwrap();
    let numbers = include_str!("../../draw/icon.rs").split(" = 0x").skip(1);
    numbers.map(|rest| char::from_u32(code(rest)).unwrap()).collect()
}

fn load(file: &Path) -> Typeface {
    Typeface::new("Icons".to_owned(), fs::read(file).unwrap(), 0).unwrap()
}

fn glyphs(typeface: &Typeface, icons: &str) -> Vec<Glyph<Millimetres>> {
    ShapedLine::new(icons, &[typeface], 1.0).glyphs
}

fn cut(whole: &Typeface, icons: &str) -> Vec<u8> {
    // Every font must begin with glyph 0, which stands for a missing one.
    let mut kept = vec![0];
    kept.extend(glyphs(whole, icons).iter().map(|glyph| glyph.id));
    let (file, _) = whole.source();
    let font = ReadScope::new(file).read::<FontData>().unwrap();
    let tables = font.table_provider(0).unwrap();
    subset(&tables, &kept, &SubsetProfile::Minimal, CmapTarget::Unicode).unwrap()
}

#[test]
fn the_small_fonts_draw_every_icon_as_the_whole_ones_do() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/fonts");
    let icons = icons_in_use();
    assert!(icons.chars().count() > 50);
    for style in ["Bold", "Fill"] {
        let whole = load(&folder.join(format!("Phosphor-{style}.ttf")));
        let small_file = folder.join(format!("Icons-{style}.ttf"));
        if std::env::var_os("UPDATE_FONTS").is_some() {
            fs::write(&small_file, cut(&whole, &icons)).unwrap();
        }
        let small = load(&small_file);
        for (own, original) in glyphs(&small, &icons).iter().zip(glyphs(&whole, &icons)) {
            let is_same = !own.is_missing() && own.outline(1.0) == original.outline(1.0);
            assert!(is_same, "{:?} is not in the font: run this with UPDATE_FONTS=1", own.text);
        }
    }
}
