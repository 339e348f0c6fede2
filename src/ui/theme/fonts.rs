//! The built-in fonts, as egui wants them.
//!
//! Each [`Face`] is one of egui's families, with the same typefaces in the same order as in a
//! scene. So text is as wide in the window as it is on paper. egui's own fonts are not used.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};
use enum_map::Enum;

use crate::render::scene::{Face, Typeface};

/// Vazirmatn leaves room below its baseline for Persian. All text is lowered by this many ems,
/// which brings capitals to the middle of the line.
pub const BASELINE_DROP: f32 = 0.1;

pub fn font(face: Face, size: f32) -> FontId {
    FontId::new(size, family(face))
}

pub fn family(face: Face) -> FontFamily {
    match face {
        Face::Regular => FontFamily::Proportional,
        _ => FontFamily::Name(format!("{face:?}").into()),
    }
}

pub fn built_in() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for face in (0..Face::LENGTH).map(Face::from_usize) {
        let drop = if face.is_icons() { 0.0 } else { BASELINE_DROP };
        for typeface in Typeface::built_in(face) {
            let name = typeface.name().to_owned();
            fonts.families.entry(family(face)).or_default().push(name.clone());
            fonts.font_data.entry(name).or_insert_with(|| Arc::new(font_data(typeface, drop)));
        }
    }
    fonts
}

/// It shares the typeface's file. Its glyphs are lowered by `drop` ems.
pub fn font_data(typeface: &Typeface, drop: f32) -> FontData {
    let (_, index) = typeface.source();
    let tweak = FontTweak { y_offset_factor: drop, ..FontTweak::default() };
    FontData::from_blob(typeface.shared_file(), index).tweak(tweak)
}
