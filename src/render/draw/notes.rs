//! What a step did, or what a choice would do: bursts, gunfire and short notes.
//!
//! Both are read from the engine's events, so a preview shows just what will happen. A note is a
//! few words in a rounded box. It is set near the place that it tells of, where it hides no car,
//! no target and no other note.

use super::{Livery, Style, marks, palette, trails};
use crate::base::language::{Message, message};
use crate::engine::rules::{DriveEnd, Event, FlightEnd, Lineup, Race, narration};
use crate::render::scene::{Colour, Face, Frame, Label, Scene, Spot, figures};

/// The room that notes leave around a car.
const CAR_ROOM: Spot = Spot::new(1.3, 1.1);
/// The size of notes, in squares, up to which signs have their own size.
const USUAL_NOTE_SIZE: f32 = 0.6;
/// How many places are tried for a note, above its subject and again below.
const ROWS_TRIED: u8 = 23;

/// What has happened is drawn solid. What only would happen is drawn hollow, and says "would".
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tense {
    Happened,
    Would,
}

impl Tense {
    fn pick<T>(self, happened: T, would: T) -> T {
        match self {
            Self::Happened => happened,
            Self::Would => would,
        }
    }
}

/// Lays out notes, and remembers which parts of the sheet are taken.
pub struct Notes {
    pub(super) style: Style,
    taken: Vec<Frame>,
    sheet: Frame,
}

struct Note {
    /// The place that it tells of.
    about: Spot,
    text: Message,
    colour: Colour,
}

impl Notes {
    /// For notes that keep clear of the cars of `race`, and of the frame of the `targets`.
    pub fn around(race: &Race, targets: Option<Frame>, style: Style) -> Self {
        let cars = race.state().cars.iter().map(|car| Frame::centred(car.at.into(), CAR_ROOM));
        Self {
            style,
            taken: cars.chain(targets).collect(),
            sheet: race.lineup().course().track().size.bounds().into(),
        }
    }

    /// The signs and the notes for the events of one action.
    pub(super) fn describe(&mut self, lineup: &Lineup, events: &[Event], tense: Tense) -> Scene {
        let mut scene = Scene::default();
        for event in events {
            draw_sign(&mut scene, event, tense, self.sign_scale());
        }
        let (_, end_of_move) = events.iter().find_map(trails::drawn_ends).unwrap_or_default();
        for event in events {
            if let Some(note) = Note::of(event, lineup, end_of_move, tense) {
                self.draw(&mut scene, &note, tense);
            }
        }
        scene
    }

    /// A note with the place and the name of a car that is home, so that it is not lost among the
    /// others at the line.
    pub(super) fn name_finisher(
        &mut self,
        lineup: &Lineup,
        car: usize,
        place: usize,
        at: Spot,
    ) -> Scene {
        let mut scene = Scene::default();
        let text =
            message!("note-place", place = narration::place(place), car = lineup.car_name(car));
        let colour = Livery::of(lineup, car).colour.towards(palette::INK, 0.25);
        self.draw(&mut scene, &Note { about: at, text, colour }, Tense::Happened);
        scene
    }

    /// Signs grow with the notes, so that they can be seen however far the view is zoomed out.
    fn sign_scale(&self) -> f32 {
        (self.style.note_size / USUAL_NOTE_SIZE).max(1.0)
    }

    fn draw(&mut self, scene: &mut Scene, note: &Note, tense: Tense) {
        let em = self.style.note_size;
        let fill = tense.pick(note.colour, Colour::WHITE);
        let ink = tense.pick(Colour::WHITE, note.colour);
        let text = self.style.language.say(&note.text);
        let label = Label::centred(text, note.about, em, Face::Bold, ink);
        let frame = self.find_room(note.about, Spot::new(label.width() + 1.2 * em, 1.6 * em));
        self.taken.push(frame);
        scene.outlined(figures::pill(frame), fill, (em * 0.09, note.colour));
        scene.text(Label { at: frame.centre(), ..label });
    }

    /// Just above `about` if there is room, or else just below, or else further and further out.
    fn find_room(&self, about: Spot, size: Spot) -> Frame {
        let x = about.x.min(self.sheet.max.x - size.x / 2.0).max(size.x / 2.0);
        let frame_in_row = |row: f32| {
            let y = about.y + row.signum() * 0.7 + row * size.y * 0.55;
            Frame::centred(Spot::new(x, y), size)
        };
        for distance in (1..=ROWS_TRIED).map(f32::from) {
            for frame in [frame_in_row(-distance), frame_in_row(distance)] {
                if self.is_free(frame) {
                    return frame;
                }
            }
        }
        frame_in_row(-1.0)
    }

    fn is_free(&self, frame: Frame) -> bool {
        let is_on_sheet = frame.min.y > 0.0 && frame.max.y < self.sheet.max.y;
        is_on_sheet && !self.taken.iter().any(|taken| taken.overlaps(frame))
    }
}

impl Note {
    /// An event that has no place of its own is told at `end_of_move`.
    fn of(event: &Event, lineup: &Lineup, end_of_move: Spot, tense: Tense) -> Option<Self> {
        let at_end = |text, colour| Self { about: end_of_move, text, colour };
        let note = match *event {
            Event::Drove { end: DriveEnd::Crashed { at, damage }, .. } => {
                Self::of_damage(at.into(), damage, tense)
            }
            Event::Drove { to: at, end: DriveEnd::Collided { damage, .. }, .. }
            | Event::MissileHit { at, damage, .. }
            | Event::Fired { to: at, damage, .. } => Self::of_damage(at.into(), damage, tense),
            Event::Took { token, .. } => {
                let text = tense.pick(
                    message!("note-gain", gain = token.kind.name()),
                    message!("note-would-gain", gain = token.kind.name()),
                );
                Self { about: token.at.into(), text, colour: palette::SUCCESS }
            }
            Event::Drove { end: DriveEnd::Skidded, .. } => {
                let text = tense.pick(message!("note-slides"), message!("note-would-slide"));
                at_end(text, palette::ACCENT)
            }
            Event::Drove { end: DriveEnd::Finished { .. }, .. } => {
                let text = tense.pick(message!("note-finish"), message!("note-would-finish"));
                at_end(text, palette::SUCCESS)
            }
            Event::PassedCheckpoint { checkpoint, .. } => {
                at_end(message!("note-checkpoint", number = checkpoint + 1), palette::CHECKPOINT)
            }
            Event::CompletedLap { lap, .. } => {
                at_end(message!("note-lap", lap = lap), palette::SUCCESS)
            }
            Event::Wrecked { car } => {
                let text = tense.pick(
                    message!("note-out", car = lineup.car_name(car)),
                    message!("note-would-out", car = lineup.car_name(car)),
                );
                at_end(text, palette::INK)
            }
            Event::BrokeDown { car, .. } => {
                let text = tense.pick(
                    message!("note-repairs", car = lineup.car_name(car)),
                    message!("note-would-repairs", car = lineup.car_name(car)),
                );
                at_end(text, palette::CAUTION)
            }
            _ => return None,
        };
        Some(note)
    }

    fn of_damage(about: Spot, damage: u32, tense: Tense) -> Self {
        let text = tense.pick(
            message!("note-damage", damage = damage),
            message!("note-would-damage", damage = damage),
        );
        Self { about, text, colour: palette::DANGER }
    }
}

/// A burst where something hits, and a ring around a token that is taken.
fn draw_sign(scene: &mut Scene, event: &Event, tense: Tense, scale: f32) {
    let fill = tense.pick(palette::FLAME, Colour::WHITE);
    // What only would happen must not hide the targets around it.
    let scale = tense.pick(1.3 * scale, 1.0);
    match *event {
        Event::Drove { end: DriveEnd::Crashed { at, .. }, .. } => {
            marks::burst(scene, at.into(), 0.55 * scale, fill);
        }
        Event::Drove { to: at, end: DriveEnd::Collided { .. }, .. }
        | Event::MissileHit { at, .. } => marks::burst(scene, at.into(), 0.5 * scale, fill),
        Event::Flew { end: FlightEnd::Wall { at }, .. } => {
            marks::burst(scene, at.into(), 0.35 * scale, fill);
        }
        Event::Flew { to, end: FlightEnd::Missile, .. } => {
            marks::burst(scene, to.into(), 0.45 * scale, fill);
        }
        Event::Fired { from, to, .. } => {
            draw_bullets(scene, from.into(), to.into());
            marks::burst(scene, to.into(), 0.32 * scale, fill);
        }
        Event::Took { token, .. } => {
            scene.stroke([marks::ring(token.at.into(), 0.8)], 0.1, palette::SUCCESS);
        }
        _ => {}
    }
}

/// Three dashed lines that fan out.
fn draw_bullets(scene: &mut Scene, from: Spot, to: Spot) {
    let spread = (to - from).normalised().to_the_right() * 0.3;
    let lines = [-1.0, 0.0, 1.0].map(|side| figures::dashes(&[from, to + spread * side], 0.14));
    scene.stroke(lines.concat(), 0.08, palette::CAUTION);
}
