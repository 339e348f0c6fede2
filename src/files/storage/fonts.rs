//! The system's fonts, for letters that ours lack.
//!
//! A search reads the font files one by one, plain ones first, and keeps each that draws a letter
//! that is still wanted. It may read them all, so it belongs in a job. The order is fixed, so one
//! machine always gives the same fonts. A font's list of letters is not taken on trust: a file
//! that is damaged, or that draws nothing for a letter, is passed over.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fontdb::{Database, FaceInfo, Style, Weight};
use skrifa::bitmap::{BitmapData, BitmapFormat};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::ControlBoundsPen;
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

/// What the OpenType standard allows.
const UNITS_PER_EM: RangeInclusive<u16> = 16..=16384;
/// In ems. Only a damaged glyph is larger.
const MAX_GLYPH_SIZE: f32 = 12.0;

pub struct FontFile {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Which font of a collection is meant.
    pub index: u32,
}

/// Fonts with outlines for as many of `letters` as can be found. If there are emoji among them,
/// a font of coloured pictures may come too, which only the window can show.
pub fn fonts_for(letters: &str) -> Vec<FontFile> {
    if letters.is_empty() {
        return Vec::new();
    }
    let mut database = Database::new();
    database.load_system_fonts();
    search(&database, letters)
}

fn search(database: &Database, letters: &str) -> Vec<FontFile> {
    let mut wanted = WantedLetters {
        outlines: letters.chars().collect(),
        pictures: letters.chars().filter(|&letter| may_be_emoji(letter)).collect(),
    };
    let mut found = Vec::new();
    for face in plainest_first(database) {
        if wanted.count() == 0 {
            break;
        }
        database.with_face_data(face.id, |bytes, index| {
            let Ok(font) = FontRef::from_index(bytes, index) else { return };
            let count_before = wanted.count();
            wanted.cross_off(&font);
            if wanted.count() < count_before {
                let name = face.post_script_name.clone();
                found.push(FontFile { name, bytes: bytes.to_vec(), index });
            }
        });
    }
    found
}

fn plainest_first(database: &Database) -> Vec<&FaceInfo> {
    // The Last Resort font claims every letter, and draws a placeholder for each.
    let mut faces: Vec<&FaceInfo> =
        database.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
    faces.sort_by_key(|face| {
        let is_slanted = face.style != Style::Normal;
        let is_bold_or_light = face.weight != Weight::NORMAL;
        let may_have_serifs = !face.post_script_name.contains("Sans");
        (is_slanted, face.monospaced, is_bold_or_light, may_have_serifs, &face.post_script_name)
    });
    faces
}

/// Whether `letter` is in one of the blocks of symbols that hold the emoji.
fn may_be_emoji(letter: char) -> bool {
    matches!(letter, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// The letters for which no font has been found yet.
struct WantedLetters {
    outlines: BTreeSet<char>,
    pictures: BTreeSet<char>,
}

impl WantedLetters {
    fn count(&self) -> usize {
        self.outlines.len() + self.pictures.len()
    }

    fn cross_off(&mut self, font: &FontRef) {
        if !font.head().is_ok_and(|head| UNITS_PER_EM.contains(&head.units_per_em())) {
            return;
        }
        if matches!(font.bitmap_strikes().format(), Some(BitmapFormat::Cbdt | BitmapFormat::Sbix)) {
            self.pictures.retain(|&letter| !has_picture(font, letter));
        } else {
            self.outlines.retain(|&letter| !has_outline(font, letter));
        }
    }
}

fn has_picture(font: &FontRef, letter: char) -> bool {
    let Some(glyph) = font.charmap().map(letter) else { return false };
    let picture = font.bitmap_strikes().glyph_for_size(Size::unscaled(), glyph);
    picture.is_some_and(|picture| matches!(picture.data, BitmapData::Png(_)))
}

/// Whether `font` draws something of a sensible size for `letter`.
fn has_outline(font: &FontRef, letter: char) -> bool {
    let Some(glyph) = font.charmap().map(letter) else { return false };
    let Some(outline) = font.outline_glyphs().get(glyph) else { return false };
    // At this size, a length of one is an em.
    let settings = DrawSettings::unhinted(Size::new(1.0), LocationRef::default());
    let mut pen = ControlBoundsPen::new();
    if outline.draw(settings, &mut pen).is_err() {
        return false;
    }
    pen.bounding_box().is_some_and(|bounds| {
        let longer_side = (bounds.x_max - bounds.x_min).max(bounds.y_max - bounds.y_min);
        longer_side > 0.0 && longer_side < MAX_GLYPH_SIZE
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::render::scene::test_fonts::{blank_font, damaged, outline_font, picture_font};
    use crate::testing::seeded;

    fn names_found(installed: &[Vec<u8>], letters: &str) -> Vec<String> {
        let mut database = Database::new();
        for file in installed {
            database.load_font_data(file.clone());
        }
        search(&database, letters).into_iter().map(|font| font.name).collect()
    }

    #[test]
    fn each_letter_comes_from_the_plainest_font_that_has_it() {
        let installed = [
            outline_font("Fancy", "赛אก"),
            outline_font("SansHebrew", "א"),
            outline_font("SansKorean", "한"),
        ];
        assert_eq!(names_found(&installed, "א"), ["SansHebrew"]);
        assert_eq!(names_found(&installed, "赛אह"), ["SansHebrew", "Fancy"]);
    }

    #[test]
    fn fonts_that_only_claim_a_letter_are_passed_over() {
        let installed = [
            b"not a font".to_vec(),
            blank_font("Blank", "赛"),
            outline_font("LastResort", "赛"),
            outline_font("PingFang", "赛"),
        ];
        assert_eq!(names_found(&installed, "赛"), ["PingFang"]);
    }

    #[test]
    fn an_emoji_is_looked_for_both_as_a_picture_and_in_outline() {
        let installed = [picture_font("Colour", "🚗"), outline_font("Symbols", "🚗")];
        assert_eq!(names_found(&installed, "🚗"), ["Colour", "Symbols"]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_damaged_font_does_not_end_the_search(font in damaged(outline_font("Sans", "赛"))) {
            let found = names_found(&[font, outline_font("Whole", "赛א")], "赛א");
            prop_assert_eq!(found.last().map(String::as_str), Some("Whole"));
        }
    }
}
