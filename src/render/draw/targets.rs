//! Where the player may go, and what each choice would do.
//!
//! Each legal choice has a target on the point that it aims at, which shows at a glance whether
//! it spends something or ends badly. The choice that is pointed at gets a [`preview`] too.
//! All of this is read from the events that the engine gives for the choice.

use super::notes::{Notes, Tense};
use super::{Icon, Livery, marks, palette, sheet, trails};
use crate::base::geometry::GridPoint;
use crate::engine::rules::{Action, Choice, DriveEnd, Event, FlightEnd, Race, State, oil_slick};
use crate::render::scene::{Colour, Frame, Scene, Spot, figures};

/// The radius of the ring around the target that is pointed at.
const POINTED_RADIUS: f32 = 0.46;

/// A ring around whatever is to move, and a dashed line to where it would coast.
pub fn turn_marker(livery: Livery, at: GridPoint, coasts_to: GridPoint) -> Scene {
    let mut scene = Scene::default();
    let ring = marks::ring(at.into(), 0.95);
    scene.stroke(figures::dashes(&ring, 0.25), 0.07, livery.faded(0.3).colour);
    marks::dashed(&mut scene, at.into(), coasts_to.into(), 0.06, livery.faded(0.45).colour);
    scene
}

/// A target for each choice that aims at a point.
pub fn targets(state: &State, choices: &[Choice], livery: Livery) -> Scene {
    let mut scene = Scene::default();
    for choice in choices {
        if let Some(point) = choice.target() {
            draw_target(&mut scene, state, choice, point, livery);
        }
    }
    scene
}

/// The part of the sheet that the targets of `choices` cover.
pub fn reach(choices: &[Choice]) -> Option<Frame> {
    let points: Vec<Spot> = choices.iter().filter_map(Choice::target).map(Spot::from).collect();
    Frame::around(&points).map(|frame| frame.grown(0.45))
}

/// The start places that a car may pick, one of them perhaps pointed at.
pub fn place_targets(places: &[GridPoint], pointed: Option<GridPoint>, livery: Livery) -> Scene {
    let mut scene = Scene::default();
    for &place in places {
        draw_dot(&mut scene, place.into(), livery.colour);
    }
    if let Some(place) = pointed {
        scene.stroke([marks::ring(place.into(), POINTED_RADIUS)], 0.11, palette::INK);
    }
    scene
}

/// The path of a choice and all that it would bring about.
pub fn preview(race: &Race, choice: &Choice, livery: Livery, mut notes: Notes) -> Scene {
    let mut scene = aimed_path(choice, livery);
    scene.append(notes.describe(race.lineup(), &choice.events, Tense::Would));
    scene
}

/// The path alone, with a ring around its target.
pub fn aimed_path(choice: &Choice, livery: Livery) -> Scene {
    let mut scene = Scene::default();
    for event in &choice.events {
        match *event {
            Event::Sprayed { centre, .. } => sheet::oil(&mut scene, &oil_slick(centre).into()),
            _ => draw_arrow(&mut scene, event, livery),
        }
    }
    if let Some(point) = choice.target() {
        scene.stroke([marks::ring(point.into(), POINTED_RADIUS)], 0.1, palette::INK);
    }
    scene
}

fn draw_target(
    scene: &mut Scene,
    state: &State,
    choice: &Choice,
    point: GridPoint,
    livery: Livery,
) {
    let at = Spot::from(point);
    let is_harmful = choice.events.iter().any(ends_badly);
    let colour = if is_harmful { palette::FAINT_INK } else { livery.colour };
    let icon = icon_of(choice);
    let car = state.car_at(point);
    let is_on_own_car = car.is_some() && car == state.next;
    let is_on_token = state.tokens.iter().any(|token| token.at == point);

    if is_on_own_car && !is_harmful && icon.is_none() {
        // A ring would hide the very car that the player is looking for.
        scene.outlined(figures::circle(at, 0.15), colour, (0.07, Colour::WHITE));
    } else if car.is_some() || is_on_token {
        // A ring, so that the car or the token beneath still shows.
        let ring_colour = if is_harmful { palette::DANGER } else { colour };
        scene.stroke([marks::ring(at, 0.5)], 0.17, Colour::WHITE);
        scene.stroke([marks::ring(at, 0.5)], 0.09, ring_colour);
    } else if let Some(icon) = icon {
        let tint = if is_harmful { palette::PAPER } else { livery.faded(0.85).colour };
        scene.outlined(figures::circle(at, 0.38), tint, (0.04, colour));
        scene.text(icon.solid(at, 0.56, colour));
        if is_harmful {
            marks::cross(scene, at + Spot::new(0.26, 0.26), 0.11, palette::DANGER);
        }
    } else if is_harmful {
        scene.fill([figures::circle(at, 0.33)], palette::PAPER);
        marks::cross(scene, at, 0.17, palette::DANGER);
    } else if matches!(choice.action, Action::Drive(_)) {
        draw_dot(scene, at, colour);
    } else {
        // A missile's targets are diamonds, so that nobody takes them for the car's.
        scene.outlined(figures::regular(at, 0.36, 4, 0.0), Colour::WHITE, (0.1, colour));
    }
}

/// The icon of what a drive or a spray spends.
fn icon_of(choice: &Choice) -> Option<Icon> {
    match choice.action {
        Action::Oil => Some(Icon::Drop),
        Action::Drive(_) => choice.spends().next().map(Icon::from),
        Action::Missile(_) | Action::Launch(_) | Action::Retire => None,
    }
}

/// The arrow of an event that moves a car or a missile.
fn draw_arrow(scene: &mut Scene, event: &Event, livery: Livery) {
    let Some((from, to)) = trails::drawn_ends(event) else { return };
    if from == to {
        return;
    }
    let colour = if ends_badly(event) { palette::DANGER } else { livery.colour };
    let direction = (to - from).normalised();
    let tail = from + direction * 0.3;
    let tip = to - direction * 0.3;
    scene.stroke([vec![tail, tip], figures::arrowhead(tip, direction, 0.36)], 0.13, colour);
    if let Event::Drove { end: DriveEnd::Moved | DriveEnd::Skidded, .. } = event {
        // Where momentum would carry the car in the turn after.
        let next = to + (to - from);
        marks::dashed(scene, to + direction * 0.5, next, 0.05, livery.faded(0.55).colour);
        scene.stroke([marks::ring(next, 0.18)], 0.06, livery.faded(0.45).colour);
    }
}

fn draw_dot(scene: &mut Scene, at: Spot, colour: Colour) {
    scene.outlined(figures::circle(at, 0.3), colour, (0.08, Colour::WHITE));
}

fn ends_badly(event: &Event) -> bool {
    event.is_accident() || matches!(event, Event::Flew { end: FlightEnd::Wall { .. }, .. })
}
