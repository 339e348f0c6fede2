//! Embeds only the glyphs that the pages use. printpdf's own subsetting does nothing without
//! features that we leave out.

use std::collections::{BTreeMap, BTreeSet};

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use printpdf::{Codepoint, FontId, ParsedFont, PdfDocument, PdfFont};

use crate::render::scene::{Glyph, Millimetres, Typeface};

/// For each font by its name, the glyphs that were kept. A glyph's new number is its place in the list.
pub struct Fonts(BTreeMap<String, Vec<u16>>);

impl Fonts {
    pub fn embed<'a>(
        glyphs: impl Iterator<Item = &'a Glyph<Millimetres>>,
        document: &mut PdfDocument,
    ) -> Self {
        let mut used: BTreeMap<&str, (&Typeface, BTreeSet<u16>)> = BTreeMap::new();
        for glyph in glyphs {
            // Every font must begin with glyph 0, which stands for a missing one.
            used.entry(glyph.typeface.name())
                .or_insert_with(|| (&glyph.typeface, [0].into()))
                .1
                .insert(glyph.id);
        }
        let embed = |(typeface, glyphs): (&Typeface, BTreeSet<u16>)| {
            let glyphs = Vec::from_iter(glyphs);
            document
                .resources
                .fonts
                .map
                .insert(id(typeface), PdfFont::new(part_of(typeface, &glyphs)?));
            Some((typeface.name().to_owned(), glyphs))
        };
        Self(used.into_values().filter_map(embed).collect())
    }

    /// There is none if the glyph's font could not be embedded.
    pub fn code(&self, glyph: &Glyph<Millimetres>) -> Option<(FontId, Codepoint)> {
        let gid = self.0.get(glyph.typeface.name())?.binary_search(&glyph.id).ok()? as u16;
        Some((id(&glyph.typeface), Codepoint { gid, offset: 0.0, cid: Some(glyph.text.clone()) }))
    }
}

/// Fixed, where printpdf would count on from the last document.
fn id(typeface: &Typeface) -> FontId {
    FontId(typeface.name().replace(|c: char| !c.is_ascii_alphanumeric(), "-"))
}

fn part_of(typeface: &Typeface, glyphs: &[u16]) -> Option<ParsedFont> {
    let (file, index) = typeface.source();
    let whole = ReadScope::new(file).read::<FontData>().ok()?;
    let part = subset(
        &whole.table_provider(index as usize).ok()?,
        glyphs,
        &SubsetProfile::Pdf,
        CmapTarget::Unicode,
    )
    .ok()?;
    ParsedFont::from_bytes(&part, 0, &mut Vec::new())
}
