//! What a teacher would draw on the sheet: a move as a sum of arrows, and the referee's marks.

use super::{Formula, Ink, Style, marks, palette};
use crate::base::geometry::{GridPoint, Point, Vector};
use crate::base::language::message;
use crate::engine::track::{Notation, Pair};
use crate::render::scene::{Colour, Face, Frame, Label, Placement, Scene, Spot, figures};

/// The colours of the three arrows, which their numbers have too.
const VELOCITY: Colour = palette::ACCENT;
const CHANGE: Colour = Colour::rgb(204, 85, 0);
const SUM: Colour = palette::INK;

/// The old velocity in dashes, the change from its tip, and their sum. `weight` is the width of a line.
pub fn vector_sum(at: GridPoint, velocity: Vector, change: Option<Vector>, weight: f32) -> Scene {
    let mut scene = Scene::default();
    let coasts_to = at + velocity;
    if let Some(change) = change {
        arrow(&mut scene, at, coasts_to + change, false, (1.5 * weight, SUM));
    }
    arrow(&mut scene, at, coasts_to, true, (weight, VELOCITY));
    arrow(&mut scene, coasts_to, coasts_to + change.unwrap_or_default(), false, (weight, CHANGE));
    scene
}

/// A move of a car at `from`, in numbers. What is `None` is not known yet.
pub struct WrittenMove {
    pub from: Pair,
    pub velocity: Pair,
    pub change: Option<Pair>,
    pub shows_result: bool,
}

/// The room that [`WrittenMove::draw`] fills, in ems.
pub const WRITTEN_MOVE_SIZE: Spot = Spot::new(23.6, 4.1);

impl WrittenMove {
    /// The new velocity, and where it takes the car.
    pub fn result(&self) -> Option<(Pair, Pair)> {
        let new_velocity = self.velocity + self.change.filter(|_| self.shows_result)?;
        Some((new_velocity, self.from + new_velocity))
    }

    /// The sum of the three arrows and then the point, each over its name.
    pub fn draw(&self, notation: Notation, style: Style) -> Scene {
        const CELL: Spot = Spot::new(5.0, 2.5);
        const STRIDE: f32 = 6.0;
        let (new_velocity, lands_on) = self.result().unzip();
        let landing = match lands_on {
            Some(_) => message!("vectors-lands-on"),
            None => message!("vectors-lands-from", from = self.from),
        };
        let parts = [
            (Some(self.velocity), message!("vectors-velocity"), VELOCITY, "+"),
            (self.change, message!("vectors-change"), CHANGE, "="),
            (new_velocity, message!("vectors-new-velocity"), SUM, ""),
            (lands_on, landing, palette::SUCCESS, ""),
        ];
        let mut scene = Scene::default();
        for (index, (pair, name, colour, sign)) in parts.into_iter().enumerate() {
            let centre = Spot::new(2.8 + index as f32 * STRIDE, 1.55);
            let ink = Ink { colour, face: Face::Bold };
            let mut formula = Formula::new(notation, style.language);
            if index == 3 {
                formula.point(pair, ink);
            } else {
                formula.vector(pair, ink);
            }
            let fitted = Placement::fitting(formula.frame(), Frame::centred(centre, CELL));
            let placement =
                Placement::pinning(formula.frame().centre(), centre, fitted.scale.min(1.2));
            scene.append(formula.scene.placed(placement));

            let name = style.language.say(&name);
            let caption =
                Label::centred(name, centre + Spot::new(0.0, 1.85), 0.78, Face::Regular, colour);
            scene.text(caption.squeezed(STRIDE, 0.5));
            scene.text(Label::centred(
                sign,
                centre + Spot::new(STRIDE / 2.0, 0.0),
                1.2,
                Face::Bold,
                SUM,
            ));
        }
        scene
    }
}

fn arrow(
    scene: &mut Scene,
    from: GridPoint,
    to: GridPoint,
    is_dashed: bool,
    (width, colour): (f32, Colour),
) {
    if from == to {
        return;
    }
    let (from, to) = (Spot::from(from), Spot::from(to));
    let head = figures::arrowhead(to, to - from, 0.18 + 1.2 * width);
    let shaft = vec![from, to];
    // A white edge sets it off from the car, the targets and the other arrows.
    scene.stroke([shaft.clone(), figures::closed(head.clone())], 2.0 * width, Colour::WHITE);
    let lines = if is_dashed { figures::dashes(&shaft, 0.26) } else { vec![shaft] };
    scene.stroke(lines, width, colour);
    scene.outlined(head, colour, (width / 2.0, colour));
}

/// A line whose points have the numbers of the moves that reach them. Where a car has stood for
/// several moves, the last shows.
pub fn numbered_line(line: &[GridPoint], radius: f32, style: Style) -> Scene {
    let mut scene = Scene::default();
    scene.stroke([line.iter().copied().map(Spot::from).collect()], radius / 4.0, palette::INK);
    for (number, &point) in (0_u32..).zip(line) {
        let size = radius * if number < 100 { 1.25 } else { 0.9 };
        let text = style.language.say(&number.into());
        scene.outlined(
            figures::circle(point.into(), radius),
            Colour::WHITE,
            (radius / 8.0, palette::INK),
        );
        scene.text(Label::centred(text, point.into(), size, Face::Bold, palette::INK));
    }
    scene
}

/// A move that hit a wall at `at`.
pub fn crash_mark(from: GridPoint, at: Point) -> Scene {
    let mut scene = Scene::default();
    marks::dashed(&mut scene, from.into(), at.into(), 0.09, palette::DANGER);
    marks::burst(&mut scene, at.into(), 0.5, palette::FLAME);
    scene
}

/// A ring around a point that is wrong, and a dot on each that was `allowed`.
pub fn wrong_point(at: GridPoint, allowed: &[GridPoint]) -> Scene {
    let mut scene = Scene::default();
    for &point in allowed {
        scene.outlined(
            figures::circle(point.into(), 0.24),
            palette::SUCCESS,
            (0.07, Colour::WHITE),
        );
    }
    scene.stroke([marks::ring(at.into(), 0.58)], 0.16, palette::DANGER);
    scene
}

/// The point that the pointer is on.
pub fn pointed_point(at: GridPoint) -> Scene {
    let mut scene = Scene::default();
    scene.stroke([marks::ring(at.into(), 0.36)], 0.1, palette::ACCENT);
    scene
}
