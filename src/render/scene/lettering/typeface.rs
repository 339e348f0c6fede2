//! The built-in fonts, and those that stand in for the letters that they lack.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, LazyLock};

use enum_map::{Enum, EnumMap};
use harfrust::Font;
use skrifa::{FontRef, MetadataProvider};

use crate::base::language::is_direction_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Face {
    Regular,
    Bold,
    Icons,
    SolidIcons,
}

impl Face {
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../../../assets/fonts/Vazirmatn-Regular.ttf"),
            Self::Bold => include_bytes!("../../../../assets/fonts/Vazirmatn-Bold.ttf"),
            Self::Icons => include_bytes!("../../../../assets/fonts/Phosphor-Bold.ttf"),
            Self::SolidIcons => include_bytes!("../../../../assets/fonts/Phosphor-Fill.ttf"),
        }
    }

    pub fn is_icons(self) -> bool {
        matches!(self, Self::Icons | Self::SolidIcons)
    }

    /// How far the middle of a capital or an icon is above the baseline, in ems.
    pub fn middle(self) -> f32 {
        if self.is_icons() { 0.4375 } else { 0.355 }
    }
}

static FACES: LazyLock<EnumMap<Face, Option<Typeface>>> = LazyLock::new(|| {
    EnumMap::from_fn(|face: Face| Typeface::new(format!("{face:?}"), face.file(), 0))
});

/// For Greek, Cyrillic and the rarer accents. Vazirmatn's own Latin letters are Roboto's too.
static EUROPEAN: LazyLock<[Option<Typeface>; 2]> = LazyLock::new(|| {
    [
        Typeface::new(
            "Roboto".to_owned(),
            &include_bytes!("../../../../assets/fonts/Roboto-Regular.ttf")[..],
            0,
        ),
        Typeface::new(
            "RobotoBold".to_owned(),
            &include_bytes!("../../../../assets/fonts/Roboto-Bold.ttf")[..],
            0,
        ),
    ]
});

/// A font file, ready for shaping. Two of one name are the same.
#[derive(Clone)]
pub struct Typeface(Arc<Parts>);

struct Parts {
    name: String,
    file: Cow<'static, [u8]>,
    /// Which font of a collection it is.
    index: u32,
    font: Font,
}

impl Typeface {
    pub fn new(name: String, file: impl Into<Cow<'static, [u8]>>, index: u32) -> Option<Self> {
        let file = file.into();
        let font = match &file {
            &Cow::Borrowed(file) => Font::new(file, index),
            Cow::Owned(file) => Font::new(file.clone(), index),
        }?;
        Some(Self(Arc::new(Parts { name, file, index, font })))
    }

    /// The built-in ones for `face`, in the order in which they are tried.
    pub fn built_in(face: Face) -> impl Iterator<Item = &'static Self> {
        FACES[face].iter().chain(&EUROPEAN[usize::from(face == Face::Bold)])
    }

    /// The characters of `text` that no built-in font has.
    pub fn lacking(text: &str) -> String {
        let is_shown = |&character: &char| {
            !(character.is_ascii() || character.is_control() || is_direction_mark(character))
        };
        text.chars()
            .filter(is_shown)
            .filter(|&character| !Self::built_in(Face::Regular).any(|own| own.has(character)))
            .collect()
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The file, and the font's number in it.
    pub fn source(&self) -> (&[u8], u32) {
        (&self.0.file, self.0.index)
    }

    pub fn has(&self, character: char) -> bool {
        self.tables().is_some_and(|tables| tables.charmap().map(character).is_some())
    }

    pub(super) fn font(&self) -> &Font {
        &self.0.font
    }

    pub(super) fn tables(&self) -> Option<FontRef<'_>> {
        FontRef::from_index(&self.0.file, self.0.index).ok()
    }

    /// The length of one unit of the font, where the em is `size`.
    pub(super) fn scale(&self, size: f32) -> f32 {
        size / f32::from(self.0.font.units_per_em().max(1))
    }
}

impl PartialEq for Typeface {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl fmt::Debug for Typeface {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
