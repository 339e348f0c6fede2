//! Text on a page, in the page's language and direction.

use super::PrintOptions;
use crate::base::language::{Message, RIGHT_TO_LEFT_MARK};
use crate::render::draw::palette;
use crate::render::scene::{
    Anchor, Colour, Face, Frame, Label, Millimetres, Placement, Scene, Spot, Typeface,
};

/// The height of a line, in ems.
pub const LEADING: f32 = 1.42;

#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    face: Face,
    colour: Colour,
}

impl Type {
    pub const TITLE: Self = Self { size: 6.5, face: Face::Bold, colour: palette::INK };
    pub const HEADING: Self = Self { size: 4.2, ..Self::TITLE };
    pub const BODY: Self = Self { size: 3.4, face: Face::Regular, colour: palette::INK };
    pub const SMALL: Self = Self { size: 2.7, colour: palette::FAINT_INK, ..Self::BODY };

    pub fn times(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Typesetter<'a> {
    pub options: &'a PrintOptions,
    pub spares: &'a [Typeface],
}

impl Typesetter<'_> {
    pub fn is_mirrored(self) -> bool {
        self.options.language.is_right_to_left()
    }

    /// What the margins leave of a page.
    pub fn inside(self, page: Spot<Millimetres>) -> Frame<Millimetres> {
        Frame::new(Spot::default(), page).grown(-self.options.margin.0)
    }

    /// The part of `whole` that lies this far from where reading begins, and is this wide.
    pub fn part(self, whole: Frame<Millimetres>, from: f32, width: f32) -> Frame<Millimetres> {
        let left = if self.is_mirrored() { whole.max.x - from - width } else { whole.min.x + from };
        Frame::new(Spot::new(left, whole.min.y), Spot::new(width, whole.size().y))
    }

    /// What is left of `whole` after this much of it.
    pub fn rest(self, whole: Frame<Millimetres>, used: f32) -> Frame<Millimetres> {
        self.part(whole, used, whole.size().x - used)
    }

    pub fn centred(self, text: &Message, at: Spot<Millimetres>, kind: Type) -> Label<Millimetres> {
        // A title keeps its own direction.
        let text = if let Message::Verbatim(text) = text {
            text.clone()
        } else {
            self.directed(&self.options.language.say(text))
        };
        let label = Label::centred(text, at, kind.size, kind.face, kind.colour);
        Label { spares: self.spares.to_vec(), ..label }
    }

    pub fn width(self, text: &Message, kind: Type) -> f32 {
        self.centred(text, Spot::default(), kind).width()
    }

    /// One line that fits `room`, halfway down it. `Left` stands for where reading begins.
    pub fn line(
        self,
        text: &Message,
        room: Frame<Millimetres>,
        anchor: Anchor,
        kind: Type,
    ) -> Label<Millimetres> {
        let anchor = match anchor {
            Anchor::Left if self.is_mirrored() => Anchor::Right,
            Anchor::Right if self.is_mirrored() => Anchor::Left,
            anchor => anchor,
        };
        let at = Spot::new(room.min.x + room.size().x * anchor.share(), room.centre().y);
        Label { anchor, ..self.centred(text, at, kind) }.squeezed(room.size().x, kind.size * 0.65)
    }

    /// Lines from the top of `room` down, however many it takes. Returns their height.
    pub fn paragraph(
        self,
        scene: &mut Scene<Millimetres>,
        text: &Message,
        room: Frame<Millimetres>,
        kind: Type,
    ) -> f32 {
        let (mut lines, space) = (Vec::<(String, f32)>::new(), self.width(&" ".into(), kind));
        for word in self.options.language.say(text).split([' ', '\n']) {
            let width = self.width(&word.into(), kind);
            match lines.last_mut() {
                Some((line, used)) if *used + space + width <= room.size().x => {
                    *line = format!("{line} {word}");
                    *used += space + width;
                }
                _ => lines.push((word.to_owned(), width)),
            }
        }
        let pitch = kind.size * LEADING;
        for (index, (line, _)) in lines.iter().enumerate() {
            scene.text(self.line(
                &self.directed(line).into(),
                room.band(index as f32 * pitch, pitch),
                Anchor::Left,
                kind,
            ));
        }
        lines.len() as f32 * pitch
    }

    /// A sign that is `span` squares across at the start of `row`, and its words after it.
    pub fn signed(
        self,
        scene: &mut Scene<Millimetres>,
        (sign, span): (&Scene, f32),
        words: &Message,
        row: Frame<Millimetres>,
        kind: Type,
    ) {
        let side = row.size().y;
        scene.append(sign.placed(Placement::pinning(
            Spot::default(),
            self.part(row, 0.0, side).centre(),
            side / span,
        )));
        scene.text(self.line(words, self.rest(row, side + 0.8), Anchor::Left, kind));
    }

    /// So that it runs the page's way, whatever its first letter.
    fn directed(self, line: &str) -> String {
        self.is_mirrored().then_some(RIGHT_TO_LEFT_MARK).into_iter().chain(line.chars()).collect()
    }
}
