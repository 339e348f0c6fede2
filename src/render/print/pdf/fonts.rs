//! The fonts in a PDF, cut down to the glyphs that its pages use.
//!
//! printpdf's own subsetting does nothing without features that we leave out, so allsorts makes
//! the subsets. A glyph has a new code in its subset, and one text that a viewer copies for it.
//! A font that cannot be cut down is not embedded, and its glyphs are drawn as outlines.

use std::collections::BTreeMap;

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use printpdf::font::cff_charset_gid_to_cid_map;
use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem,
};

use super::copied_text;
use crate::render::scene::{Glyph, Millimetres, Scene, Typeface};

/// The glyph that stands for a missing one. Every font must begin with it.
const MISSING_GLYPH: u16 = 0;

/// The glyphs that pages use, by the name of their font.
#[derive(Default)]
pub struct UsedGlyphs(BTreeMap<String, UsedFont>);

struct UsedFont {
    typeface: Typeface,
    /// For each glyph, the text that it stood for when it was first met.
    texts: BTreeMap<u16, String>,
}

impl UsedGlyphs {
    pub fn add(&mut self, scene: &Scene<Millimetres>) {
        let labels = scene.labels().into_iter().filter(|label| !label.face.is_icons());
        for Glyph { typeface, id, text, .. } in labels.flat_map(copied_text::glyphs) {
            let font = self.0.entry(typeface.name().to_owned()).or_insert_with(|| UsedFont {
                typeface,
                texts: BTreeMap::from([(MISSING_GLYPH, char::REPLACEMENT_CHARACTER.into())]),
            });
            let known_text = font.texts.entry(id).or_default();
            if known_text.is_empty() {
                *known_text = text;
            }
        }
    }
}

/// The fonts of a document, by their names.
pub struct EmbeddedFonts(BTreeMap<String, EmbeddedFont>);

pub struct EmbeddedFont {
    /// What pages call it.
    pub id: FontId,
    /// By their numbers in the whole font.
    pub glyphs: BTreeMap<u16, EmbeddedGlyph>,
}

pub struct EmbeddedGlyph {
    /// What pages call it.
    pub code: u16,
    /// What a viewer copies for it, unless the page says otherwise.
    pub text: String,
}

impl EmbeddedFonts {
    pub fn embed(used: UsedGlyphs, document: &mut PdfDocument) -> Self {
        let mut fonts = BTreeMap::new();
        for (name, font) in used.0 {
            if let Some(embedded) = EmbeddedFont::embed(font, document) {
                fonts.insert(name, embedded);
            }
        }
        Self(fonts)
    }

    pub fn get(&self, typeface: &Typeface) -> Option<&EmbeddedFont> {
        self.0.get(typeface.name())
    }
}

impl EmbeddedFont {
    fn embed(used: UsedFont, document: &mut PdfDocument) -> Option<Self> {
        let kept: Vec<u16> = used.texts.keys().copied().collect();
        let file = subset_file(&used.typeface, &kept)?;
        let parsed = ParsedFont::from_bytes(&file, 0, &mut Vec::new())?;
        // A glyph's code is its place in the subset, except in fonts that list their own codes,
        // as those for Chinese and Japanese often do.
        let listed_codes = cff_charset_gid_to_cid_map(&file, 0).unwrap_or_default();

        let mut glyphs = BTreeMap::new();
        let mut specimen = Vec::new();
        for ((number, text), place) in used.texts.into_iter().zip(0..) {
            specimen.push(Codepoint { gid: place, offset: 0.0, cid: Some(text.clone()) });
            let code = listed_codes.get(&place).copied().unwrap_or(place);
            glyphs.insert(number, EmbeddedGlyph { code, text });
        }

        // printpdf would make up an ID that differs from run to run.
        let id = FontId(used.typeface.name().replace(|c: char| !c.is_ascii_alphanumeric(), "-"));
        document.resources.fonts.map.insert(id.clone(), PdfFont::new(parsed));
        // printpdf lists the widths and texts only of glyphs that it sees on a page. So the first
        // page shows them all, until it gets its real content.
        document.pages.first_mut()?.ops.extend([
            Op::StartTextSection,
            Op::SetFont { font: PdfFontHandle::External(id.clone()), size: Pt(1.0) },
            Op::ShowText { items: vec![TextItem::GlyphIds(specimen)] },
            Op::EndTextSection,
        ]);
        Some(Self { id, glyphs })
    }
}

fn subset_file(typeface: &Typeface, glyphs: &[u16]) -> Option<Vec<u8>> {
    let (file, index) = typeface.source();
    let whole = ReadScope::new(file).read::<FontData>().ok()?;
    let tables = whole.table_provider(index as usize).ok()?;
    subset(&tables, glyphs, &SubsetProfile::Pdf, CmapTarget::Unicode).ok()
}
