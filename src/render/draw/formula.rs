//! Points and vectors written out, as pairs or as columns, and sums of them.
//!
//! The screen and the page both set their numbers with this, so a pupil sees one notation. A formula
//! is measured in ems, begins at the origin halfway up, and runs from the left in every language.

use crate::base::language::Language;
use crate::engine::track::{Notation, Pair};
use crate::render::scene::{Colour, Face, Frame, Label, Path, Scene, Spot, Squares};

const GAP: f32 = 0.35;
/// The room for a number that is written in by hand.
const BLANK_WIDTH: f32 = 1.75;
const BRACKET_DEPTH: f32 = 0.22;
const PAIR_HEIGHT: f32 = 1.15;
const COLUMN_HEIGHT: f32 = 2.15;

pub struct Formula {
    pub scene: Scene,
    pub size: Spot,
    notation: Notation,
    language: Language,
}

/// How one part of a formula is written.
#[derive(Clone, Copy)]
pub struct Ink {
    pub colour: Colour,
    pub face: Face,
}

impl Formula {
    pub fn new(notation: Notation, language: Language) -> Self {
        Self { scene: Scene::default(), size: Spot::default(), notation, language }
    }

    pub fn frame(&self) -> Frame {
        Frame::new(Spot::new(0.0, -self.size.y / 2.0), self.size)
    }

    /// Without a `pair`, the brackets are left empty.
    pub fn vector(&mut self, pair: Option<Pair>, ink: Ink) {
        if self.notation == Notation::Pairs {
            return self.point(pair, ink);
        }
        self.leave_gap();
        self.bracket(COLUMN_HEIGHT, true, ink);
        let numbers = pair.map(|pair| [self.number(pair.x, ink), self.number(pair.y, ink)]);
        let widest = numbers.iter().flatten().map(Label::width).reduce(f32::max);
        let width = widest.map_or(BLANK_WIDTH, |widest| widest + 0.2);
        for (number, y) in numbers.into_iter().flatten().zip([-0.52, 0.52]) {
            self.scene.text(Label { at: Spot::new(self.size.x + width / 2.0, y), ..number });
        }
        self.size.x += width;
        self.bracket(COLUMN_HEIGHT, false, ink);
    }

    pub fn point(&mut self, pair: Option<Pair>, ink: Ink) {
        self.leave_gap();
        if let Some(pair) = pair {
            // As one text, it can be searched for and copied from a PDF.
            self.size.y = self.size.y.max(PAIR_HEIGHT);
            return self.write(label(self.language.say(&pair.into()), ink));
        }
        self.bracket(PAIR_HEIGHT, true, ink);
        self.size.x += BLANK_WIDTH;
        self.write(label(",".to_owned(), ink));
        self.size.x += BLANK_WIDTH;
        self.bracket(PAIR_HEIGHT, false, ink);
    }

    pub fn sign(&mut self, sign: char, ink: Ink) {
        self.leave_gap();
        self.write(label(sign.to_string(), ink));
    }

    fn leave_gap(&mut self) {
        if self.size.x > 0.0 {
            self.size.x += GAP;
        }
    }

    fn number(&self, number: i32, ink: Ink) -> Label<Squares> {
        label(self.language.say(&number.into()), ink)
    }

    fn write(&mut self, text: Label<Squares>) {
        let width = text.width();
        self.scene.text(Label { at: Spot::new(self.size.x + width / 2.0, 0.0), ..text });
        self.size.x += width;
    }

    fn bracket(&mut self, height: f32, opens: bool, ink: Ink) {
        let left = self.size.x;
        let bend = |step: i8| {
            let share = f32::from(step) / 4.0;
            let depth = if opens { share * share } else { 1.0 - share * share };
            Spot::new(left + 0.04 + depth * BRACKET_DEPTH, share * height / 2.0)
        };
        let curve: Path<Squares> = (-4..=4).map(bend).collect();
        self.scene.stroke([curve], 0.07, ink.colour);
        self.size = Spot::new(left + BRACKET_DEPTH + 0.08, self.size.y.max(height));
    }
}

fn label(text: String, ink: Ink) -> Label<Squares> {
    Label::centred(text, Spot::default(), 1.0, ink.face, ink.colour)
}
