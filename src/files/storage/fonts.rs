//! The system's fonts, for letters that ours lack.

use fontdb::{Database, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

pub struct FontFile {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Which font of a collection is meant.
    pub index: u32,
}

/// Fonts that have as many of `letters` as any do. Plain ones are tried first, and in a fixed order.
pub fn fonts_for(letters: &str) -> Vec<FontFile> {
    let (mut missing, mut found): (Vec<char>, _) = (letters.chars().collect(), Vec::new());
    if missing.is_empty() {
        return found;
    }
    let mut database = Database::new();
    database.load_system_fonts();
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        (
            face.style != Style::Normal,
            face.monospaced,
            face.weight != Weight::NORMAL,
            !name.contains("Sans"),
            name,
        )
    });
    for face in faces {
        if missing.is_empty() {
            break;
        }
        let file = database.with_face_data(face.id, |bytes, index| {
            let (font, before) = (FontRef::from_index(bytes, index).ok()?, missing.len());
            // A font of bitmaps, as for emoji, has nothing that we can draw.
            missing.retain(|&letter| {
                font.charmap()
                    .map(letter)
                    .and_then(|glyph| font.outline_glyphs().get(glyph))
                    .is_none()
            });
            (missing.len() < before).then(|| FontFile {
                name: face.post_script_name.clone(),
                bytes: bytes.to_vec(),
                index,
            })
        });
        found.extend(file.flatten());
    }
    found
}
