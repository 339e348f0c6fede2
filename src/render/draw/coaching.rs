//! What the coach draws.

use super::{Icon, Livery, cars, marks, palette};
use crate::base::geometry::{GridPoint, Point};
use crate::render::scene::{Colour, Face, Frame, Label, Scene, Spot, figures};

use super::Style;

/// Where a car would come to rest, or meet the wall, if it braked along `path`.
pub fn braking_line(path: &[Point], crashes: bool) -> Scene {
    let mut scene = Scene::default();
    let path = figures::path(path);
    let Some(&[before, end]) = path.last_chunk() else { return scene };
    let colour = if crashes { palette::DANGER } else { palette::FAINT_INK };
    let across = (end - before).normalised().to_the_right() * 0.5;
    scene.stroke(figures::dashes(&path, 0.12), 0.06, colour);
    scene.stroke([vec![end - across, end + across]], 0.16, colour);
    scene
}

/// Over a target from which a crash cannot be avoided.
pub fn doom_mark(at: GridPoint, style: Style) -> Scene {
    let mut scene = Scene::default();
    let at = Spot::from(at);
    scene.outlined(
        figures::regular(at + Spot::new(0.0, 0.08), 0.52, 3, 0.0),
        palette::FLAME,
        (0.06, palette::INK),
    );
    scene.text(Label::centred(
        style.language.say(&"!".into()),
        at + Spot::new(0.0, 0.06),
        0.55,
        Face::Bold,
        palette::INK,
    ));
    scene
}

pub fn hint_mark(at: GridPoint) -> Scene {
    let mut scene = Scene::default();
    scene.stroke(
        [figures::closed(figures::star(at.into(), 0.85, 8, 0.7, 0.0))],
        0.11,
        palette::SUCCESS,
    );
    scene
}

/// A pale car that has made `moves` moves along `line`.
pub fn ghost(line: &[GridPoint], moves: usize, is_boat: bool) -> Scene {
    let mut scene = Scene::default();
    let driven: Vec<Spot> = line.iter().take(moves + 1).map(|&point| point.into()).collect();
    let Some(&at) = driven.last() else { return scene };
    let heading = line
        .windows(2)
        .take(moves.max(1))
        .map(|pair| pair[1] - pair[0])
        .rfind(|step| step.speed() > 0);
    scene.stroke(figures::dashes(&driven, 0.2), 0.07, Livery::GHOST.colour);
    cars::vehicle(&mut scene, Livery::GHOST, at, heading.unwrap_or_default().into(), is_boat);
    scene
}

/// The quickest way.
pub fn ideal_line(line: &[GridPoint]) -> Scene {
    let mut scene = Scene::default();
    let spots: Vec<Spot> = line.iter().map(|&point| point.into()).collect();
    scene.stroke([spots.clone()], 0.08, palette::INK);
    for spot in spots {
        scene.outlined(figures::circle(spot, 0.16), Colour::WHITE, (0.07, palette::INK));
    }
    scene
}

/// A move that was played, and the line that would have been better.
pub fn mistake(played: GridPoint, better: &[GridPoint]) -> Scene {
    let mut scene = ideal_line(better);
    let [from, instead, ..] = *better else { return scene };
    for (to, colour) in [(played, palette::DANGER), (instead, palette::SUCCESS)] {
        let (from, to) = (Spot::from(from), Spot::from(to));
        scene.stroke([vec![from, to], figures::arrowhead(to, to - from, 0.45)], 0.17, colour);
    }
    marks::cross(&mut scene, Spot::from(played), 0.2, palette::DANGER);
    scene.text(Icon::Done.solid(Spot::from(instead) - Spot::new(0.0, 0.8), 0.9, palette::SUCCESS));
    scene
}

/// Speed against moves, for a car and for the ideal line, and the frame that it fills.
pub fn speed_chart(
    own: &[u32],
    ideal: &[u32],
    livery: Livery,
    marked: Option<u32>,
    style: Style,
) -> (Scene, Frame) {
    let plot = Frame::new(Spot::default(), Spot::new(24.0, 8.0));
    let (moves, top) = (
        own.len().max(ideal.len()).max(1) as u32,
        own.iter().chain(ideal).copied().max().unwrap_or(0).max(1),
    );
    let at = |number: u32, speed: u32| {
        Spot::new(
            plot.max.x * number as f32 / moves as f32,
            plot.max.y * (1.0 - speed as f32 / top as f32),
        )
    };
    let curve = |speeds: &[u32]| {
        [0].iter()
            .chain(speeds)
            .zip(0..)
            .map(|(&speed, number)| at(number, speed))
            .collect::<Vec<_>>()
    };
    let mut scene = Scene::default();
    let levels = (0..=top)
        .step_by(top.div_ceil(8) as usize)
        .map(|speed| vec![at(0, speed), at(moves, speed)]);
    scene.stroke(levels, 0.05, palette::FAINT_INK.towards(Colour::WHITE, 0.6));
    scene.stroke(marked.map(|number| vec![at(number, 0), at(number, top)]), 0.2, palette::FLAME);
    scene.stroke([curve(ideal)], 0.12, palette::INK);
    scene.stroke([curve(own)], 0.22, livery.colour);
    for (number, spot) in [
        (top, at(0, top) - Spot::new(1.0, 0.0)),
        (0, at(0, 0) - Spot::new(1.0, 0.0)),
        (moves, at(moves, 0) + Spot::new(0.0, 1.0)),
    ] {
        scene.text(Label::centred(
            style.language.say(&number.into()),
            spot,
            1.1,
            Face::Regular,
            palette::FAINT_INK,
        ));
    }
    (scene, Frame { min: Spot::new(-2.0, -0.8), max: plot.max + Spot::new(1.2, 1.8) })
}
