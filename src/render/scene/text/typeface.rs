//! The built-in fonts, and the system's fonts that stand in for letters that they lack.
//!
//! A [`Face`] is what a drawing asks for, such as bold text. A [`Typeface`] is one font file.
//! Each face has its own typeface, then Roboto for Greek and Cyrillic, and then whichever
//! fallbacks the caller has found. A typeface is cheap to clone, and its file is never copied.

use std::fmt;
use std::sync::{Arc, LazyLock};

use enum_map::{Enum, EnumMap};
use harfrust::Font;
use harfrust::font::Blob;
use skrifa::bitmap::{BitmapData, BitmapFormat};
use skrifa::instance::Size;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::shaping;
use crate::base::language::is_blank;

static VAZIRMATN: &[u8] = include_bytes!("../../../../assets/fonts/Vazirmatn-Regular.ttf");
static VAZIRMATN_BOLD: &[u8] = include_bytes!("../../../../assets/fonts/Vazirmatn-Bold.ttf");
static ROBOTO: &[u8] = include_bytes!("../../../../assets/fonts/Roboto-Regular.ttf");
static ROBOTO_BOLD: &[u8] = include_bytes!("../../../../assets/fonts/Roboto-Bold.ttf");
// Only the icons that we use. `tests_of_icon_fonts.rs` cuts them from the whole fonts.
static PHOSPHOR_BOLD: &[u8] = include_bytes!("../../../../assets/fonts/Icons-Bold.ttf");
static PHOSPHOR_FILL: &[u8] = include_bytes!("../../../../assets/fonts/Icons-Fill.ttf");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Face {
    Regular,
    Bold,
    Icons,
    SolidIcons,
}

impl Face {
    pub fn is_icons(self) -> bool {
        matches!(self, Self::Icons | Self::SolidIcons)
    }

    /// How far the middle of a capital or an icon is above the baseline, in ems.
    pub fn middle(self) -> f32 {
        if self.is_icons() { 0.4375 } else { 0.355 }
    }
}

static BUILT_IN: LazyLock<EnumMap<Face, Vec<Typeface>>> = LazyLock::new(|| {
    let load = |name: &str, file: &'static [u8]| Typeface::new(name.to_owned(), file, 0);
    // Vazirmatn's Latin letters are Roboto's, so the two go well together.
    let roboto = load("Roboto", ROBOTO);
    EnumMap::from_fn(|face| {
        let typefaces = match face {
            Face::Regular => [load("Regular", VAZIRMATN), roboto.clone()],
            Face::Bold => [load("Bold", VAZIRMATN_BOLD), load("RobotoBold", ROBOTO_BOLD)],
            Face::Icons => [load("Icons", PHOSPHOR_BOLD), roboto.clone()],
            Face::SolidIcons => [load("SolidIcons", PHOSPHOR_FILL), roboto.clone()],
        };
        typefaces.into_iter().flatten().collect()
    })
});

/// The bytes of a font file, for all who read it.
type SharedFile = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// A font file, ready for shaping. Two of one name are the same.
#[derive(Clone)]
pub struct Typeface {
    name: Arc<str>,
    file: SharedFile,
    /// Which font of a collection it is.
    index: u32,
    /// Only [`Typeface::for_missing_glyphs`] has none.
    shaper: Option<Font>,
    is_pictures: bool,
}

impl Typeface {
    /// There is none if `file` is not a font.
    pub fn new(
        name: String,
        file: impl AsRef<[u8]> + Send + Sync + 'static,
        index: u32,
    ) -> Option<Self> {
        let bitmaps = FontRef::from_index(file.as_ref(), index).ok()?.bitmap_strikes().format();
        let is_pictures = matches!(bitmaps, Some(BitmapFormat::Cbdt | BitmapFormat::Sbix));
        let file: SharedFile = Arc::new(file);
        let shaper = Font::new(Blob::from(Arc::clone(&file)), index)?;
        Some(Self { name: name.into(), file, index, shaper: Some(shaper), is_pictures })
    }

    /// The typeface of the box that shows where no font has a glyph. Its file is empty, so a PDF
    /// cannot embed it, and draws the box's outline.
    pub(super) fn for_missing_glyphs() -> Self {
        let file = Arc::new([0_u8; 0]);
        Self { name: "Missing".into(), file, index: 0, shaper: None, is_pictures: false }
    }

    /// The built-in ones for `face`, in the order in which they are tried.
    pub fn built_in(face: Face) -> impl Iterator<Item = &'static Self> {
        BUILT_IN[face].iter()
    }

    /// The characters of `text` that need a glyph, and that no built-in font has.
    pub fn lacking(text: &str) -> String {
        let is_lacking = |&character: &char| {
            !character.is_ascii()
                && !is_blank(character)
                && !Self::built_in(Face::Regular).any(|typeface| typeface.has(character))
        };
        text.chars().filter(is_lacking).collect()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file, and the font's number in it.
    pub fn source(&self) -> (&[u8], u32) {
        ((*self.file).as_ref(), self.index)
    }

    pub fn shared_file(&self) -> SharedFile {
        Arc::clone(&self.file)
    }

    /// Whether it has an outline for `character`.
    pub fn has(&self, character: char) -> bool {
        let Some(tables) = self.tables() else { return false };
        !self.is_pictures && tables.charmap().map(character).is_some()
    }

    /// Whether it holds coloured pictures, as a font of emoji may, where others hold outlines.
    pub fn is_pictures(&self) -> bool {
        self.is_pictures
    }

    /// One `emoji`, which may be several characters, as a PNG file that suits an em of `pixels`.
    pub fn picture(&self, emoji: &str, pixels: f32) -> Option<&[u8]> {
        let shaped = shaping::shape_in(self, emoji, false)?;
        let glyph = GlyphId::new(shaped.glyph_infos().first()?.glyph_id);
        if glyph == GlyphId::NOTDEF {
            return None;
        }
        match self.tables()?.bitmap_strikes().glyph_for_size(Size::new(pixels), glyph)?.data {
            BitmapData::Png(file) => Some(file),
            BitmapData::Bgra(_) | BitmapData::Mask(_) => None,
        }
    }

    pub(super) fn shaper(&self) -> Option<&Font> {
        self.shaper.as_ref()
    }

    pub(super) fn tables(&self) -> Option<FontRef<'_>> {
        let (file, index) = self.source();
        FontRef::from_index(file, index).ok()
    }

    /// The length of one unit of the font, where the em is `size`.
    pub(super) fn scale(&self, size: f32) -> f32 {
        let units_per_em = self.shaper().map_or(1, Font::units_per_em);
        size / f32::from(units_per_em.max(1))
    }
}

impl PartialEq for Typeface {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Typeface {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}
