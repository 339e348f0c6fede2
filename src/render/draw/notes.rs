//! What a step did, or a choice would do: bursts, gunfire, and short notes that hide nothing.

use super::{Style, marks, palette, trails};
use crate::base::language::{Message, message};
use crate::engine::rules::{DriveEnd, Event, FlightEnd, Lineup, Race};
use crate::render::scene::{Colour, Face, Frame, Label, Scene, Spot, figures};

/// What has happened is drawn solid. What only would is drawn hollow, and says "would".
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    Happened,
    Would,
}

/// Knows which parts of the sheet are taken, so that no note covers a car, a target or another note.
pub struct Notes {
    pub(super) style: Style,
    taken: Vec<Frame>,
    sheet: Frame,
}

impl Notes {
    pub fn around(race: &Race, targets: Option<Frame>, style: Style) -> Self {
        let cars =
            race.state().cars.iter().map(|car| Frame::centred(car.at.into(), Spot::new(1.3, 1.1)));
        Self {
            style,
            taken: cars.chain(targets).collect(),
            sheet: race.lineup().course().track().size.bounds().into(),
        }
    }

    pub(super) fn effects(&mut self, lineup: &Lineup, events: &[Event], mood: Mood) -> Scene {
        let mut scene = Scene::default();
        for event in events {
            sign(&mut scene, event, mood);
        }
        let end_of_move =
            events.iter().find_map(trails::stretch).map(|(_, to)| to).unwrap_or_default();
        for (at, text, colour) in events.iter().filter_map(|event| note(lineup, event, mood)) {
            self.place(&mut scene, at.unwrap_or(end_of_move), &text, colour, mood);
        }
        scene
    }

    fn place(
        &mut self,
        scene: &mut Scene,
        about: Spot,
        text: &Message,
        colour: Colour,
        mood: Mood,
    ) {
        let em = self.style.note_size;
        let (fill, ink) =
            if mood == Mood::Would { (Colour::WHITE, colour) } else { (colour, Colour::WHITE) };
        let label = Label::centred(self.style.language.say(text), about, em, Face::Bold, ink);
        let size = Spot::new(label.width() + 1.2 * em, 1.6 * em);
        let x = about.x.min(self.sheet.max.x - size.x / 2.0).max(size.x / 2.0);
        // Above the place if there is room, or else below, or else further out.
        let frame_at = |row: f32| {
            Frame::centred(Spot::new(x, about.y + row.signum() * 0.7 + row * size.y * 0.55), size)
        };
        let rows = (1..24_u8).flat_map(|row| [-f32::from(row), f32::from(row)]);
        let is_free = |frame: &Frame| {
            frame.min.y > 0.0
                && frame.max.y < self.sheet.max.y
                && !self.taken.iter().any(|taken| taken.overlaps(*frame))
        };
        let frame = rows.map(frame_at).find(is_free).unwrap_or(frame_at(-1.0));
        self.taken.push(frame);
        scene.outlined(figures::pill(frame), fill, (em * 0.09, colour));
        scene.text(Label { at: frame.centre(), ..label });
    }
}

fn sign(scene: &mut Scene, event: &Event, mood: Mood) {
    let (at, radius): (Spot, f32) = match *event {
        Event::Drove { end: DriveEnd::Crashed { at, .. }, .. } => (at.into(), 0.55),
        Event::Drove { to: at, end: DriveEnd::Collided { .. }, .. }
        | Event::MissileHit { at, .. } => (at.into(), 0.5),
        Event::Flew { end: FlightEnd::Wall { at }, .. } => (at.into(), 0.35),
        Event::Flew { to, end: FlightEnd::Missile, .. } => (to.into(), 0.45),
        Event::Fired { from, to, .. } => {
            let (from, to) = (Spot::from(from), Spot::from(to));
            let spread = (to - from).normalised().to_the_right() * 0.3;
            let bullets =
                [-1.0, 0.0, 1.0].map(|side| figures::dashes(&[from, to + spread * side], 0.14));
            scene.stroke(bullets.concat(), 0.08, palette::CAUTION);
            (to, 0.32)
        }
        Event::Took { token, .. } => {
            return scene.stroke(
                [figures::closed(figures::circle(token.at.into(), 0.8))],
                0.1,
                palette::SUCCESS,
            );
        }
        _ => return,
    };
    marks::burst(
        scene,
        at,
        radius,
        if mood == Mood::Would { Colour::WHITE } else { palette::FLAME },
    );
}

/// Where a note belongs, if not at the end of the move; its words; and its colour.
fn note(lineup: &Lineup, event: &Event, mood: Mood) -> Option<(Option<Spot>, Message, Colour)> {
    let say = |happened, would| if mood == Mood::Would { would } else { happened };
    let hit = |at: Spot, damage: u32| {
        (
            Some(at),
            say(
                message!("note-damage", damage = damage),
                message!("note-would-damage", damage = damage),
            ),
            palette::DANGER,
        )
    };
    Some(match *event {
        Event::Drove { end: DriveEnd::Crashed { at, damage }, .. } => hit(at.into(), damage),
        Event::Drove { to: at, end: DriveEnd::Collided { damage, .. }, .. }
        | Event::MissileHit { at, damage, .. }
        | Event::Fired { to: at, damage, .. } => hit(at.into(), damage),
        Event::Took { token, .. } => {
            let gain = token.kind.name();
            (
                Some(token.at.into()),
                say(
                    message!("note-gain", gain = gain.clone()),
                    message!("note-would-gain", gain = gain),
                ),
                palette::SUCCESS,
            )
        }
        Event::Drove { end: DriveEnd::Skidded, .. } => {
            (None, say(message!("note-slides"), message!("note-would-slide")), palette::ACCENT)
        }
        Event::Drove { end: DriveEnd::Finished { .. }, .. } => {
            (None, say(message!("note-finish"), message!("note-would-finish")), palette::SUCCESS)
        }
        Event::PassedCheckpoint { checkpoint, .. } => {
            (None, message!("note-checkpoint", number = checkpoint + 1), palette::CHECKPOINT)
        }
        Event::CompletedLap { lap, .. } => {
            (None, message!("note-lap", lap = lap), palette::SUCCESS)
        }
        Event::Wrecked { car } => {
            let car = lineup.car_name(car);
            (
                None,
                say(message!("note-out", car = car.clone()), message!("note-would-out", car = car)),
                palette::INK,
            )
        }
        _ => return None,
    })
}
