//! Words on the sheet: labels on ribbons, the title block, and the card with the notes.
//!
//! Each is laid out around the origin at its usual size, and its text is made to fit. They share
//! a cream plate and the accent of the theme, and look like nothing that a race draws.

use super::{Light, Pose, art};
use crate::base::language::{Language, Message, message};
use crate::engine::track::{Decor, DecorKind, Track};
use crate::render::draw::palette;
use crate::render::draw::themes::SheetColours;
use crate::render::scene::{Colour, Face, Frame, Label, Scene, Spot, Squares, figures, wrapped};

const CREAM: Colour = Colour::hex(0xff_fb_ee);
const NIGHT_PLATE: Colour = Colour::hex(0x1a_21_38);
/// What a plate leaves free at each side of its text.
const PADDING: f32 = 0.7;
/// The sizes that notes are tried in, until they fit.
const NOTE_SIZES: [f32; 4] = [0.72, 0.62, 0.52, 0.42];
/// In ems.
const LINE_HEIGHT: f32 = 1.3;
/// More of the notes than this would fit no card.
const MAX_NOTES_LENGTH: usize = 300;

pub(super) fn label(decor: &Decor, pose: Pose, colours: SheetColours) -> Scene {
    let mut sign = Sign::new(pose, colours);
    let Spot { x, y, .. } = Spot::from(decor.usual_extent()) * 0.5 - Spot::new(0.05, 0.1);
    let notch = 0.3;
    let ribbon = [(-x, -y), (x, -y), (x - notch, 0.0), (x, y), (-x, y), (notch - x, 0.0)];
    sign.plate(&ribbon.map(|(x, y)| Spot::new(x, y)));
    let words = Label::centred(decor.text.trim(), Spot::default(), 0.76, Face::Bold, sign.accent);
    sign.write(words, 2.0 * (x - notch - 0.1));
    sign.scene
}

pub(super) fn title(track: &Track, pose: Pose, colours: SheetColours, language: Language) -> Scene {
    let mut sign = Sign::new(pose, colours);
    let frame = frame_of(DecorKind::Title);
    sign.plate(&with_hollow_corners(frame, 0.42));
    sign.line(&figures::closed(with_hollow_corners(frame.grown(-0.2), 0.36)), 0.03);

    let width = frame.size().x - 2.0 * PADDING;
    let name = language.say(&track.title());
    sign.write(Label::centred(name, Spot::new(0.0, -0.34), 1.6, Face::Bold, sign.accent), width);
    let below = Spot::new(0.0, 0.94);
    match track.author.trim() {
        "" => sign.flourish(below),
        author => {
            let author = language.say(&message!("page-author", author = Message::name(author)));
            sign.write(Label::centred(author, below, 0.6, Face::Regular, sign.ink), width);
        }
    }
    sign.scene
}

pub(super) fn notes(notes: &str, pose: Pose, colours: SheetColours) -> Scene {
    let mut sign = Sign::new(pose, colours);
    let notes: String = notes.trim().chars().take(MAX_NOTES_LENGTH).collect();
    if notes.is_empty() {
        return sign.scene;
    }
    let frame = frame_of(DecorKind::Notes).grown(-0.1);
    sign.plate(&with_hollow_corners(frame, 0.26));
    let room = frame.size() - Spot::new(2.0 * PADDING, 0.3);
    let (size, lines) = lines_to_fit(&notes, room);
    let top = -((lines.len() - 1) as f32) / 2.0;
    for (index, line) in lines.into_iter().enumerate() {
        let at = Spot::new(0.0, (top + index as f32) * size * LINE_HEIGHT);
        sign.write(Label::centred(line, at, size, Face::Regular, sign.ink), room.x);
    }
    sign.scene
}

/// The largest size at which `text` fits `room`, and its lines. If none does, the last line has all
/// that is left, and is cut short when it is written.
fn lines_to_fit(text: &str, room: Spot) -> (f32, Vec<String>) {
    let mut best = (0.0, Vec::new());
    for size in NOTE_SIZES {
        let width_of = |word: &str| {
            Label::<Squares>::centred(word, Spot::default(), size, Face::Regular, CREAM).width()
        };
        let mut lines = wrapped(text, room.x, &width_of);
        let max_lines = (room.y / (size * LINE_HEIGHT)) as usize;
        if lines.len() <= max_lines {
            return (size, lines);
        }
        let rest = lines.split_off(max_lines - 1).join(" ");
        lines.push(rest);
        best = (size, lines);
    }
    best
}

fn frame_of(kind: DecorKind) -> Frame {
    Frame::centred(Spot::default(), kind.size().into()).grown(-0.05)
}

/// A rectangle with a quarter of a circle bitten out of each corner.
fn with_hollow_corners(frame: Frame, radius: f32) -> Vec<Spot> {
    const STEPS: u8 = 5;
    let mut ring = Vec::new();
    for (corner, quarter) in frame.corners().into_iter().zip(1_u8..) {
        for step in 0..=STEPS {
            let quarters = f32::from(quarter) - f32::from(step) / f32::from(STEPS);
            ring.push(corner + Spot::direction(quarters * std::f32::consts::FRAC_PI_2) * radius);
        }
    }
    ring
}

/// A plate with words on it, as far as it is drawn.
struct Sign {
    scene: Scene,
    pose: Pose,
    paper: Colour,
    ink: Colour,
    accent: Colour,
    edge: (f32, Colour),
}

impl Sign {
    fn new(pose: Pose, colours: SheetColours) -> Self {
        let (paper, ink, accent) = match colours.light {
            Light::Day | Light::Paper => (CREAM, palette::INK, colours.accent),
            Light::Night => (NIGHT_PLATE, CREAM, colours.accent.towards(CREAM, 0.62)),
            Light::BlackAndWhite => (Colour::WHITE, palette::BLACK, palette::grey(40)),
        };
        let edge = if colours.light == Light::BlackAndWhite {
            art::OUTLINE
        } else {
            (0.05 * pose.scale, accent.towards(paper, 0.3))
        };
        Self { scene: Scene::default(), pose, paper, ink, accent, edge }
    }

    fn plate(&mut self, ring: &[Spot]) {
        self.scene.outlined(self.pose.path(ring), self.paper, self.edge);
    }

    fn line(&mut self, path: &[Spot], width: f32) {
        self.scene.stroke([self.pose.path(path)], width * self.pose.scale, self.edge.1);
    }

    /// A diamond between two rules.
    fn flourish(&mut self, at: Spot) {
        for side in [Spot::new(-1.0, 0.0), Spot::new(1.0, 0.0)] {
            self.line(&[at + side * 0.4, at + side * 2.8], 0.04);
        }
        self.scene.fill([self.pose.path(&figures::regular(at, 0.17, 4, 0.0))], self.edge.1);
    }

    fn write(&mut self, label: Label<Squares>, max_width: f32) {
        let min_size = label.size * 0.5;
        let label = label.squeezed(max_width, min_size);
        self.scene.text(Label {
            at: self.pose.spot(label.at),
            size: label.size * self.pose.scale,
            turn: self.pose.turn,
            ..label
        });
    }
}
