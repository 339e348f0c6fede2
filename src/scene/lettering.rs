//! The built-in fonts, and lines of text shaped in them.

use std::sync::LazyLock;

use enum_map::{Enum, EnumMap};
use harfrust::{Buffer, Direction, Font, ShapeOptions, ShaperFont};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::{Colour, Frame, Path, Placement, Spot, Unit};
use crate::language::visual_runs;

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
            Self::Regular => include_bytes!("../../assets/fonts/Vazirmatn-Regular.ttf"),
            Self::Bold => include_bytes!("../../assets/fonts/Vazirmatn-Bold.ttf"),
            Self::Icons => include_bytes!("../../assets/fonts/Phosphor-Bold.ttf"),
            Self::SolidIcons => include_bytes!("../../assets/fonts/Phosphor-Fill.ttf"),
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

static FONTS: LazyLock<EnumMap<Face, Option<Font>>> =
    LazyLock::new(|| EnumMap::from_fn(|face: Face| Font::new(face.file(), 0)));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Left,
    Centre,
    Right,
}

impl Anchor {
    /// How much of the text lies to its left.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// One line of text, or an icon.
#[derive(Clone, Debug, PartialEq)]
pub struct Label<U> {
    pub text: String,
    /// Halfway up the capitals.
    pub at: Spot<U>,
    pub anchor: Anchor,
    /// The em.
    pub size: f32,
    pub face: Face,
    pub colour: Colour,
}

#[derive(Clone, Debug)]
pub struct Glyph<U> {
    pub id: u16,
    /// On the baseline.
    pub at: Spot<U>,
    /// The characters that it stands for, so that a PDF can be searched.
    pub text: String,
}

impl<U: Unit> Label<U> {
    pub fn centred(
        text: impl Into<String>,
        at: Spot<U>,
        size: f32,
        face: Face,
        colour: Colour,
    ) -> Self {
        Self {
            text: text.into().replace(char::is_control, " "),
            at,
            anchor: Anchor::Centre,
            size,
            face,
            colour,
        }
    }

    pub fn width(&self) -> f32 {
        self.shaped().1
    }

    pub fn frame(&self) -> Frame<U> {
        let size = Spot::new(self.width(), self.size);
        Frame::new(self.at - Spot::new(size.x * self.anchor.share(), size.y / 2.0), size)
    }

    /// Made smaller, down to `least_size`, and then cut short until it is no wider than `room`.
    pub fn squeezed(mut self, room: f32, least_size: f32) -> Self {
        // No page has room for more, and a hostile title may be megabytes long.
        let mut kept: String = self.text.chars().take(300).collect();
        self.text.clone_from(&kept);
        self.size = (self.size * 0.999 * room / self.width()).clamp(least_size, self.size);
        while self.width() > room && kept.pop().is_some() {
            self.text = format!("{}…", kept.trim_end());
        }
        self
    }

    pub fn glyphs(&self) -> Vec<Glyph<U>> {
        let (mut glyphs, width) = self.shaped();
        let start =
            self.at + Spot::new(-width * self.anchor.share(), self.size * self.face.middle());
        for glyph in &mut glyphs {
            glyph.at = glyph.at + start;
        }
        glyphs
    }

    /// The text as rings to fill.
    pub fn outlines(&self) -> Vec<Path<U>> {
        let Ok(font) = FontRef::new(self.face.file()) else { return Vec::new() };
        let outlines = font.outline_glyphs();
        let mut pen = Pen { origin: Spot::default(), scale: self.scale(), rings: Vec::new() };
        for glyph in self.glyphs() {
            pen.origin = glyph.at;
            let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
            // A glyph that cannot be drawn leaves a gap.
            _ = outlines
                .get(GlyphId::from(glyph.id))
                .map(|outline| outline.draw(settings, &mut pen));
        }
        pen.rings
    }

    pub fn placed<To: Unit>(&self, placement: Placement<U, To>) -> Label<To> {
        let Self { anchor, face, colour, .. } = *self;
        let (at, size) = (placement.spot(self.at), self.size * placement.scale);
        Label { text: self.text.clone(), at, anchor, size, face, colour }
    }

    /// The length of one unit of the font.
    fn scale(&self) -> f32 {
        FONTS[self.face].as_ref().map_or(0.0, |font| self.size / f32::from(font.units_per_em()))
    }

    /// The glyphs from left to right, starting at the origin, and their width.
    fn shaped(&self) -> (Vec<Glyph<U>>, f32) {
        let (mut glyphs, mut width, scale) = (Vec::new(), 0.0, self.scale());
        let Some(font) = &FONTS[self.face] else { return (glyphs, width) };
        for run in visual_runs(&self.text, 0..self.text.len()) {
            let mut buffer = Buffer::new();
            buffer.push_str(&run.text);
            buffer.set_direction(if run.right_to_left {
                Direction::RightToLeft
            } else {
                Direction::LeftToRight
            });
            buffer.guess_segment_properties();
            if harfrust::shape(&ShaperFont::new(font), &mut buffer, ShapeOptions::new()).is_err() {
                continue;
            }
            let starts = || buffer.glyph_infos().iter().map(|info| info.cluster as usize);
            for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
                let start = info.cluster as usize;
                let end = starts().filter(|&other| other > start).min().unwrap_or(run.text.len());
                glyphs.push(Glyph {
                    id: info.glyph_id as u16,
                    at: Spot::new(
                        width + position.x_offset as f32 * scale,
                        -position.y_offset as f32 * scale,
                    ),
                    text: run.text[start..end].to_owned(),
                });
                width += position.x_advance as f32 * scale;
            }
        }
        (glyphs, width)
    }
}

/// Collects the outlines of glyphs in straight pieces.
struct Pen<U> {
    origin: Spot<U>,
    scale: f32,
    rings: Vec<Path<U>>,
}

impl<U: Unit> Pen<U> {
    const PIECES: u8 = 5;

    fn spot(&self, x: f32, y: f32) -> Spot<U> {
        self.origin + Spot::new(x, -y) * self.scale
    }

    /// Follows a Bézier curve of any degree from where the pen is.
    fn follow(&mut self, controls: &[Spot<U>]) {
        let Some(ring) = self.rings.last_mut() else { return };
        let controls: Path<U> = ring.last().into_iter().chain(controls).copied().collect();
        for piece in 1..=Self::PIECES {
            let share = f32::from(piece) / f32::from(Self::PIECES);
            let mut spots = controls.clone();
            while spots.len() > 1 {
                spots = spots.array_windows().map(|&[a, b]| a.towards(b, share)).collect();
            }
            ring.extend(spots);
        }
    }
}

impl<U: Unit> OutlinePen for Pen<U> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.rings.push(vec![self.spot(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let spot = self.spot(x, y);
        if let Some(ring) = self.rings.last_mut() {
            ring.push(spot);
        }
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.follow(&[self.spot(cx, cy), self.spot(x, y)]);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.follow(&[self.spot(cx0, cy0), self.spot(cx1, cy1), self.spot(x, y)]);
    }

    fn close(&mut self) {}
}
