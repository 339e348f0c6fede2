//! What the coach draws over a race: warnings, hints, the ghost, and better lines.
//!
//! The solver works these out. Here they arrive as plain points, and each becomes a scene of its
//! own, so that the window can show any mix of them.

use super::{Icon, Livery, Style, cars, marks, palette};
use crate::base::geometry::{GridPoint, Point};
use crate::render::scene::{Colour, Face, Label, Scene, Spot, figures};

/// The ghost's trail is drawn in every frame, so it shows no more moves than this.
const MAX_GHOST_MOVES: usize = 500;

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

/// A warning triangle, for a target from which a crash cannot be avoided.
pub fn doom_mark(at: GridPoint, style: Style) -> Scene {
    let mut scene = Scene::default();
    let at = Spot::from(at);
    let triangle = figures::regular(at + Spot::new(0.0, 0.08), 0.52, 3, 0.0);
    scene.outlined(triangle, palette::FLAME, (0.06, palette::INK));
    let sign = style.language.say(&"!".into());
    scene.text(Label::centred(sign, at + Spot::new(0.0, 0.06), 0.55, Face::Bold, palette::INK));
    scene
}

/// A star around the target that the coach would choose.
pub fn hint_mark(at: GridPoint) -> Scene {
    let mut scene = Scene::default();
    let star = figures::star(at.into(), 0.85, 8, 0.7, 0.0);
    scene.stroke([figures::closed(star)], 0.11, palette::SUCCESS);
    scene
}

/// A pale car that has made `moves` moves along `line`.
pub fn ghost(line: &[GridPoint], moves: usize, is_boat: bool) -> Scene {
    let mut scene = Scene::default();
    let driven = &line[..line.len().min(moves + 1)];
    let Some(&at) = driven.last() else { return scene };
    let trail = spots(&driven[driven.len().saturating_sub(MAX_GHOST_MOVES + 1)..]);
    // Before its first move, it points the way that it is about to go.
    let velocities = line.windows(2).take(moves.max(1)).map(|pair| pair[1] - pair[0]);
    let heading = velocities.rev().find(|velocity| velocity.speed() > 0).unwrap_or_default();
    scene.stroke(figures::dashes(&trail, 0.2), 0.07, Livery::GHOST.colour);
    cars::vehicle(&mut scene, Livery::GHOST, at.into(), heading.into(), is_boat);
    scene
}

/// The quickest way, with a ring on each point.
pub fn ideal_line(line: &[GridPoint]) -> Scene {
    let mut scene = Scene::default();
    scene.stroke([spots(line)], 0.08, palette::INK);
    for &point in line {
        scene.outlined(figures::circle(point.into(), 0.16), Colour::WHITE, (0.07, palette::INK));
    }
    scene
}

/// A move that was played, and the line that would have been better.
pub fn mistake(played: GridPoint, better: &[GridPoint]) -> Scene {
    let mut scene = ideal_line(better);
    let [from, instead, ..] = *better else { return scene };
    draw_arrow(&mut scene, from.into(), played.into(), palette::DANGER);
    draw_arrow(&mut scene, from.into(), instead.into(), palette::SUCCESS);
    marks::cross(&mut scene, played.into(), 0.2, palette::DANGER);
    scene.text(Icon::Done.solid(Spot::from(instead) - Spot::new(0.0, 0.8), 0.9, palette::SUCCESS));
    scene
}

fn draw_arrow(scene: &mut Scene, from: Spot, to: Spot, colour: Colour) {
    scene.stroke([vec![from, to], figures::arrowhead(to, to - from, 0.45)], 0.17, colour);
}

fn spots(line: &[GridPoint]) -> Vec<Spot> {
    line.iter().map(|&point| point.into()).collect()
}
