//! The podium: the first three on their steps, under confetti.
//!
//! The results in the window and the printed certificate show the same one.

use super::{Livery, Style, cars, palette};
use crate::engine::rules::{Lineup, Pencil, Standing};
use crate::render::scene::{Colour, Face, Frame, Label, Scene, Spot, figures};

/// What the podium fills.
pub const PODIUM_FRAME: Frame = Frame { min: Spot::new(-4.5, -3.7), max: Spot::new(4.5, 0.2) };

const STEP_WIDTH: f32 = 2.3;
/// Where the steps stand, the winner's first.
const STEP_MIDDLES: [f32; 3] = [0.0, -STEP_WIDTH, STEP_WIDTH];
/// The height and the colour of the step of each place.
const STEPS: [(f32, Colour); 3] =
    [(2.0, palette::FLAME), (1.45, Colour::rgb(208, 214, 224)), (1.0, Colour::rgb(226, 168, 118))];
const CONFETTI: u8 = 36;
/// Its multiples, less their whole parts, are spread evenly without showing a pattern.
const GOLDEN_SHARE: f32 = 0.618_034;

/// Those of the `table` who have finished and are among its first three. The steps have risen by
/// `share` of their height.
pub fn podium(lineup: &Lineup, table: &[Standing], share: f32, style: Style) -> Scene {
    let mut scene = confetti(share);
    let finishers = table.iter().filter(|standing| !standing.places.is_empty());
    // Two steps stand on either side of the middle.
    let shift = if finishers.clone().count() == 2 { STEP_WIDTH / 2.0 } else { 0.0 };
    for (standing, x) in finishers.zip(STEP_MIDDLES.map(|x| x + shift)) {
        let place = standing.place_in(table);
        let (full_height, colour) = STEPS[place - 1];
        let height = full_height * (0.4 + 0.6 * share);
        let step = Frame::centred(Spot::new(x, -height / 2.0), Spot::new(STEP_WIDTH, height));
        scene.outlined(step.corners(), colour, (0.05, palette::INK));
        let number = style.language.say(&(place as u32).into());
        scene.text(Label::centred(number, step.centre(), 0.8, Face::Bold, palette::INK));

        let livery = Livery::of(lineup, standing.first_car(lineup)).on(style.medium);
        let at = Spot::new(x, -height - 0.68);
        cars::vehicle(&mut scene, livery, at, Spot::new(0.0, -1.0), lineup.rules().riverboat);
    }
    scene
}

/// It has fallen by `share` of its way.
fn confetti(share: f32) -> Scene {
    let mut scene = Scene::default();
    let room = PODIUM_FRAME.grown(-0.2);
    for (number, pencil) in (0..CONFETTI).zip(Pencil::ALL[..6].iter().cycle()) {
        let across = f32::from(number) / f32::from(CONFETTI - 1);
        let down = (f32::from(number) * GOLDEN_SHARE).fract() * 0.7 * share;
        let at = room.min + Spot::new(room.size().x * across, room.size().y * down);
        let scrap = figures::regular(at, 0.1, 3 + u32::from(number % 2), f32::from(number));
        scene.fill([scrap], palette::pencil(*pencil).towards(Colour::WHITE, 0.3));
    }
    scene
}
