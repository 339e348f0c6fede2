//! Small signs that several drawings share.

use super::{Style, palette};
use crate::language::Message;
use crate::scene::{Colour, Face, Frame, Label, Scene, Spot, figures};

/// Where something hit.
pub fn burst(scene: &mut Scene, at: Spot, radius: f32) {
    scene.outlined(
        figures::star(at, radius, 8, 0.55, 0.2),
        palette::FLAME,
        (radius * 0.12, palette::DANGER),
    );
}

pub fn cross(scene: &mut Scene, at: Spot, radius: f32, colour: Colour) {
    let arms =
        [Spot::new(radius, radius), Spot::new(radius, -radius)].map(|arm| vec![at - arm, at + arm]);
    scene.stroke(arms, radius * 0.6, colour);
}

pub fn dashed(scene: &mut Scene, from: Spot, to: Spot, width: f32, colour: Colour) {
    scene.stroke(figures::dashes(&[from, to], 0.22), width, colour);
}

/// Short notes beside places on the sheet. They are gathered first, so that none hides another.
pub struct Notes {
    style: Style,
    taken: Vec<Frame>,
    scene: Scene,
}

impl Notes {
    /// No note will cover a frame that is `taken`.
    pub fn avoiding(taken: impl IntoIterator<Item = Frame>, style: Style) -> Self {
        Self { style, taken: taken.into_iter().collect(), scene: Scene::default() }
    }

    pub fn add(&mut self, about: Spot, text: &Message, colour: Colour) {
        let em = self.style.note_size;
        let label =
            Label::centred(self.style.language.say(text), about, em, Face::Bold, Colour::WHITE);
        let size = Spot::new(label.width() + 1.2 * em, 1.6 * em);
        // Above the place if there is room, or else below, or else further out.
        let frame_at = |row: f32| {
            Frame::centred(about + Spot::new(0.0, row.signum() * 0.7 + row * size.y * 0.55), size)
        };
        let rows = (1..12_u8).flat_map(|row| [-f32::from(row), f32::from(row)]);
        let is_free = |frame: &Frame| {
            frame.min.y > 0.0 && !self.taken.iter().any(|taken| taken.overlaps(*frame))
        };
        let frame = rows.map(frame_at).find(is_free).unwrap_or(frame_at(-1.0));
        self.taken.push(frame);
        self.scene.fill([figures::pill(frame)], colour);
        self.scene.text(Label { at: frame.centre(), ..label });
    }
}

impl From<Notes> for Scene {
    fn from(notes: Notes) -> Self {
        notes.scene
    }
}
