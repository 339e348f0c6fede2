//! Text on a page, in the page's language and direction.
//!
//! Layouts are written as if every language ran from the left. They measure from "the start" of a
//! row with [`Typesetter::column`], which is its right end in Persian, and so are mirrored for free.
//! A line never leaves the room that it is given: it is made smaller, and then cut short.

use super::PrintOptions;
use crate::base::language::{Message, RIGHT_TO_LEFT_MARK};
use crate::engine::rules::Rules;
use crate::engine::track::SheetSize;
use crate::render::draw::{self, Formula, Ink, Livery, Style, palette};
use crate::render::scene::{
    Anchor, Colour, Face, Frame, Label, Millimetres, Placement, Scene, Spot, Squares, Typeface,
    wrapped,
};

/// In ems.
const LINE_HEIGHT: f32 = 1.42;
/// A line that is too long shrinks to this share of its size before it is cut short.
pub const MIN_SHRINK: f32 = 0.65;
/// Between a symbol and its caption.
const CAPTION_GAP: f32 = 0.8;
pub const AXIS_NUMBER_SIZE: f32 = 2.3;

#[derive(Clone, Copy)]
pub struct TextStyle {
    /// The em, in millimetres.
    pub size: f32,
    face: Face,
    colour: Colour,
}

impl TextStyle {
    pub const TITLE: Self = Self { size: 6.5, face: Face::Bold, colour: palette::INK };
    pub const HEADING: Self = Self { size: 4.2, ..Self::TITLE };
    pub const BODY: Self = Self { size: 3.4, face: Face::Regular, colour: palette::INK };
    pub const SMALL: Self = Self { size: 2.7, colour: palette::FAINT_INK, ..Self::BODY };

    pub fn ink(self) -> Ink {
        Ink { colour: self.colour, face: self.face }
    }

    pub const fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }
}

/// A small drawing around the origin, such as a car or a token.
pub struct Symbol {
    pub drawing: Scene,
    /// The side of the square that it fills, in squares.
    pub size: f32,
}

impl Symbol {
    /// A car, or a boat if the rules are for boats.
    pub fn car(livery: Livery, rules: &Rules) -> Self {
        Self { drawing: draw::car_badge(livery, rules.riverboat), size: 1.5 }
    }
}

#[derive(Clone, Copy)]
pub struct Typesetter<'a> {
    pub options: &'a PrintOptions,
    /// For characters that the built-in fonts lack.
    pub fallback_fonts: &'a [Typeface],
}

impl Typesetter<'_> {
    /// The part of `row` that begins `from` its start, and is this wide.
    pub fn column(self, row: Frame<Millimetres>, from: f32, width: f32) -> Frame<Millimetres> {
        let left = if self.is_mirrored() { row.max.x - from - width } else { row.min.x + from };
        Frame::new(Spot::new(left, row.min.y), Spot::new(width, row.size().y))
    }

    /// What is left of `row` once this much of it is `used`.
    pub fn rest(self, row: Frame<Millimetres>, used: f32) -> Frame<Millimetres> {
        self.column(row, used, row.size().x - used)
    }

    /// A label of any width, for text that is known to be short.
    pub fn centred(
        self,
        text: &Message,
        at: Spot<Millimetres>,
        style: TextStyle,
    ) -> Label<Millimetres> {
        let text = match text {
            // A name keeps its own direction.
            Message::Verbatim(name) => name.clone(),
            _ => self.in_page_direction(&self.options.language.say(text)),
        };
        let label = Label::centred(text, at, style.size, style.face, style.colour);
        Label { spares: self.fallback_fonts.to_vec(), ..label }
    }

    pub fn width(self, text: &Message, style: TextStyle) -> f32 {
        self.centred(text, Spot::default(), style).width()
    }

    /// One line that fits `room`, halfway down it. [`Anchor::Left`] stands for the start.
    pub fn line(
        self,
        text: &Message,
        room: Frame<Millimetres>,
        anchor: Anchor,
        style: TextStyle,
    ) -> Label<Millimetres> {
        let anchor = match anchor {
            Anchor::Left if self.is_mirrored() => Anchor::Right,
            Anchor::Right if self.is_mirrored() => Anchor::Left,
            anchor => anchor,
        };
        let width = room.size().x;
        let at = Spot::new(room.min.x + width * anchor.share(), room.centre().y);
        let label = Label { anchor, ..self.centred(text, at, style) };
        label.squeezed(width, style.size * MIN_SHRINK)
    }

    /// Lines from the top of `room` down, however many it takes. Returns their height.
    pub fn paragraph(
        self,
        scene: &mut Scene<Millimetres>,
        text: &Message,
        room: Frame<Millimetres>,
        style: TextStyle,
    ) -> f32 {
        let width_of = |word: &str| self.width(&word.into(), style);
        let lines = wrapped(&self.options.language.say(text), room.size().x, &width_of);
        let line_height = style.size * LINE_HEIGHT;
        for (index, line) in lines.iter().enumerate() {
            let row = room.band(index as f32 * line_height, line_height);
            scene.text(self.line(&self.in_page_direction(line).into(), row, Anchor::Left, style));
        }
        lines.len() as f32 * line_height
    }

    /// A symbol as high as `row` at its start, and its caption after it.
    pub fn captioned(
        self,
        scene: &mut Scene<Millimetres>,
        symbol: &Symbol,
        caption: &Message,
        row: Frame<Millimetres>,
        style: TextStyle,
    ) {
        let side = row.size().y;
        let centre = self.column(row, 0.0, side).centre();
        let placement = Placement::pinning(Spot::default(), centre, side / symbol.size);
        scene.append(symbol.drawing.placed(placement));
        scene.text(self.line(caption, self.caption_room(row), Anchor::Left, style));
    }

    /// The numbered axes for the part of a sheet within `window`, which lies on the page by `placement`.
    pub fn axes(
        self,
        sheet: SheetSize,
        window: Frame,
        placement: Placement<Squares, Millimetres>,
    ) -> Scene<Millimetres> {
        let style = Style { note_size: AXIS_NUMBER_SIZE / placement.scale, ..self.options.style() };
        draw::axes(sheet, window, style).placed(placement)
    }

    /// An empty formula, in the page's notation.
    pub fn formula(self) -> Formula {
        Formula::new(self.options.notation, self.options.language)
    }

    /// Sets a formula halfway down `room`, smaller than `size` if it must be. [`Anchor::Left`] stands
    /// for the start.
    pub fn set_formula(
        self,
        scene: &mut Scene<Millimetres>,
        formula: &Formula,
        room: Frame<Millimetres>,
        anchor: Anchor,
        size: f32,
    ) {
        let scale = Placement::fitting(formula.frame(), room).scale.min(size);
        let share = if self.is_mirrored() { 1.0 - anchor.share() } else { anchor.share() };
        let left = room.min.x + (room.size().x - formula.size.x * scale) * share;
        let placement =
            Placement::pinning(Spot::default(), Spot::new(left, room.centre().y), scale);
        scene.append(formula.scene.placed(placement));
    }

    /// What a symbol leaves of its `row`.
    pub fn caption_room(self, row: Frame<Millimetres>) -> Frame<Millimetres> {
        self.rest(row, row.size().y + CAPTION_GAP)
    }

    /// Without a mark, a line would run the way of its first letter.
    fn in_page_direction(self, line: &str) -> String {
        if self.is_mirrored() { format!("{RIGHT_TO_LEFT_MARK}{line}") } else { line.to_owned() }
    }

    fn is_mirrored(self) -> bool {
        self.options.language.is_right_to_left()
    }
}
