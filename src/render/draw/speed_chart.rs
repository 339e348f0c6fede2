//! The chart in the review of a race, and in the vector view: speed against moves.
//!
//! It has one curve for the car and one for the ideal line, both from a standing start. The plot
//! always has the same size, and its axes stretch to the longer run and the higher speed.

use super::{Livery, Style, palette};
use crate::base::language::{Message, message};
use crate::render::scene::{Colour, Face, Frame, Label, Scene, Spot};

const PLOT_SIZE: Spot = Spot::new(24.0, 8.0);
const MIN_LABEL_SIZE: f32 = 1.1;
const MAX_GRID_LINES: u32 = 8;
/// The plot is too narrow to show more moves, so of a longer run only some are plotted.
const MAX_PLOTTED_MOVES: usize = 1000;

/// The chart, and the frame that it fills. `own` and `ideal` hold the speed after each move.
/// The move with the `marked` number is highlighted.
pub fn speed_chart(
    own: &[u32],
    ideal: &[u32],
    livery: Livery,
    marked: Option<u32>,
    style: Style,
) -> (Scene, Frame) {
    let moves = own.len().max(ideal.len()).max(1) as u32;
    let top_speed = own.iter().chain(ideal).copied().max().unwrap_or(0).max(1);
    let axes = Axes { moves, top_speed };
    let mut scene = Scene::default();

    let speeds = (0..=top_speed).step_by(top_speed.div_ceil(MAX_GRID_LINES) as usize);
    let grid_lines = speeds.map(|speed| vec![axes.spot(0, speed), axes.spot(moves, speed)]);
    scene.stroke(grid_lines, 0.05, palette::FAINT_INK.towards(Colour::WHITE, 0.6));
    if let Some(number) = marked {
        let marker = vec![axes.spot(number, 0), axes.spot(number, top_speed)];
        scene.stroke([marker], 0.2, palette::FLAME);
    }
    scene.stroke([axes.curve(ideal)], 0.12, palette::INK);
    scene.stroke([axes.curve(own)], 0.22, livery.colour);

    let em = style.note_size.max(MIN_LABEL_SIZE);
    let label = |text: Message, at| {
        Label::centred(style.language.say(&text), at, em, Face::Regular, palette::FAINT_INK)
    };
    let beside = Spot::new(0.9 * em, 0.0);
    let below = Spot::new(0.0, 0.9 * em);
    scene.text(label(top_speed.into(), axes.spot(0, top_speed) - beside));
    scene.text(label(0.into(), axes.spot(0, 0) - beside));
    scene.text(label(moves.into(), axes.spot(moves, 0) + below));
    scene.text(label(message!("chart-axes"), Spot::new(PLOT_SIZE.x / 2.0, PLOT_SIZE.y) + below));

    let with_labels =
        Frame { min: Spot::new(-1.8, -0.7) * em, max: PLOT_SIZE + Spot::new(1.1, 1.6) * em };
    (scene, with_labels)
}

/// What the right and the top edge of the plot stand for.
struct Axes {
    moves: u32,
    top_speed: u32,
}

impl Axes {
    fn spot(&self, move_number: u32, speed: u32) -> Spot {
        Spot::new(
            PLOT_SIZE.x * move_number as f32 / self.moves as f32,
            PLOT_SIZE.y * (1.0 - speed as f32 / self.top_speed as f32),
        )
    }

    fn curve(&self, speeds: &[u32]) -> Vec<Spot> {
        let stride = speeds.len().div_ceil(MAX_PLOTTED_MOVES).max(1);
        let mut curve = vec![self.spot(0, 0)];
        for (number, &speed) in (1..).zip(speeds).step_by(stride) {
            curve.push(self.spot(number, speed));
        }
        curve
    }
}
