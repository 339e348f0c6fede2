//! Embeds only the glyphs that the pages use. printpdf's own subsetting does nothing without
//! features that we leave out.

use std::collections::BTreeSet;

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use enum_map::EnumMap;
use printpdf::{Codepoint, FontId, ParsedFont, PdfDocument, PdfFont};

use super::Page;
use crate::scene::lettering::Glyph;
use crate::scene::{Face, Mark, Millimetres, Scene};

/// For each face, the glyphs that were kept. A glyph's new number is its place in the list.
pub struct Fonts(EnumMap<Face, Vec<u16>>);

impl Fonts {
    pub fn embed(pages: &[Page], document: &mut PdfDocument) -> Option<Self> {
        let mut used = EnumMap::default();
        for page in pages {
            gather(&page.scene, &mut used);
        }
        let kept: EnumMap<Face, Vec<u16>> = used.map(|_, glyphs| glyphs.into_iter().collect());
        for (face, glyphs) in kept.iter().filter(|(_, glyphs)| !glyphs.is_empty()) {
            let whole = ReadScope::new(face.file()).read::<FontData>().ok()?;
            let part = subset(
                &whole.table_provider(0).ok()?,
                glyphs,
                &SubsetProfile::Pdf,
                CmapTarget::Unicode,
            )
            .ok()?;
            let font = ParsedFont::from_bytes(&part, 0, &mut Vec::new())?;
            document.resources.fonts.map.insert(Self::id(face), PdfFont::new(font));
        }
        Some(Self(kept))
    }

    /// Fixed, where printpdf would count on from the last document.
    pub fn id(face: Face) -> FontId {
        FontId(format!("Vazirmatn-{face:?}"))
    }

    pub fn code(&self, face: Face, glyph: Glyph<Millimetres>) -> Codepoint {
        let gid = self.0[face].binary_search(&glyph.id).unwrap_or(0) as u16;
        Codepoint { gid, offset: 0.0, cid: Some(glyph.text) }
    }
}

fn gather(scene: &Scene<Millimetres>, used: &mut EnumMap<Face, BTreeSet<u16>>) {
    for mark in scene.marks() {
        match mark {
            // Every font must begin with glyph 0, which stands for a missing one.
            Mark::Text(label) if !label.face.is_icons() => {
                used[label.face].extend(label.glyphs().iter().map(|glyph| glyph.id).chain([0]));
            }
            Mark::Cropped { scene, .. } => gather(scene, used),
            _ => {}
        }
    }
}
