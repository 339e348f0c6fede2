//! Where the player may go, and what each choice would do.

use super::notes::{Mood, Notes};
use super::{Icon, Livery, marks, palette, sheet, trails};
use crate::base::geometry::GridPoint;
use crate::engine::rules::{Action, Choice, DriveEnd, Event, FlightEnd, Race, State, oil_slick};
use crate::render::scene::{Colour, Frame, Scene, Spot, figures};

/// A ring around whatever is to move, and a dashed line to where it would coast.
pub fn turn_marker(livery: Livery, at: GridPoint, coasts_to: GridPoint) -> Scene {
    let mut scene = Scene::default();
    let ring = figures::closed(figures::circle(at.into(), 0.95));
    scene.stroke(figures::dashes(&ring, 0.25), 0.07, livery.faded(0.3).colour);
    marks::dashed(&mut scene, at.into(), coasts_to.into(), 0.06, livery.faded(0.45).colour);
    scene
}

/// A dot for each choice, marked by what it spends and whether it ends badly.
pub fn targets(state: &State, choices: &[Choice], livery: Livery) -> Scene {
    let mut scene = Scene::default();
    for choice in choices {
        let Some(point) = choice.target() else { continue };
        let is_occupied =
            state.car_at(point).is_some() || state.tokens.iter().any(|token| token.at == point);
        let at = Spot::from(point);
        let harmful = choice.events.iter().any(ends_badly);
        let colour = if harmful { palette::FAINT_INK } else { livery.colour };
        let icon = match choice.action {
            Action::Oil => Some(Icon::Drop),
            _ => choice
                .spends()
                .next()
                .filter(|_| matches!(choice.action, Action::Drive(_)))
                .map(Icon::from),
        };
        if state.car_at(point).is_some_and(|car| state.next == Some(car))
            && !harmful
            && icon.is_none()
        {
            // A ring would hide the very car that the player is looking for.
            scene.outlined(figures::circle(at, 0.15), colour, (0.07, Colour::WHITE));
        } else if is_occupied {
            // A ring, so that the car or the token beneath still shows.
            let ring = || [figures::closed(figures::circle(at, 0.5))];
            scene.stroke(ring(), 0.17, Colour::WHITE);
            scene.stroke(ring(), 0.09, if harmful { palette::DANGER } else { colour });
        } else if let Some(icon) = icon {
            let tint = if harmful { palette::PAPER } else { livery.faded(0.85).colour };
            scene.outlined(figures::circle(at, 0.38), tint, (0.04, colour));
            scene.text(icon.solid(at, 0.56, colour));
            if harmful {
                marks::cross(&mut scene, at + Spot::new(0.26, 0.26), 0.11, palette::DANGER);
            }
        } else if harmful {
            scene.fill([figures::circle(at, 0.33)], palette::PAPER);
            marks::cross(&mut scene, at, 0.17, palette::DANGER);
        } else if matches!(choice.action, Action::Drive(_)) {
            dot(&mut scene, at, colour);
        } else {
            scene.outlined(figures::regular(at, 0.36, 4, 0.0), Colour::WHITE, (0.1, colour));
        }
    }
    scene
}

/// The start places that a car may pick, one of them perhaps pointed at.
pub fn place_targets(places: &[GridPoint], pointed: Option<GridPoint>, livery: Livery) -> Scene {
    let mut scene = Scene::default();
    for &place in places {
        dot(&mut scene, place.into(), livery.colour);
    }
    scene.stroke(pointed.map(|place| halo(place.into())), 0.11, palette::INK);
    scene
}

/// The path of a choice and all that it would bring about.
pub fn preview(race: &Race, choice: &Choice, livery: Livery, mut notes: Notes) -> Scene {
    let mut scene = Scene::default();
    for event in &choice.events {
        if let Event::Sprayed { centre, .. } = *event {
            sheet::oil(&mut scene, &oil_slick(centre).into());
        }
        let Some((from, to)) = trails::stretch(event).filter(|(from, to)| from != to) else {
            continue;
        };
        let colour = if ends_badly(event) { palette::DANGER } else { livery.colour };
        let direction = (to - from).normalised();
        let [tail, tip] = [from + direction * 0.3, to - direction * 0.3];
        scene.stroke([vec![tail, tip], figures::arrowhead(tip, direction, 0.36)], 0.13, colour);
        if let Event::Drove { end: DriveEnd::Moved | DriveEnd::Skidded, .. } = event {
            // Where momentum would carry the car in the turn after.
            let next = to + (to - from);
            marks::dashed(&mut scene, to + direction * 0.5, next, 0.05, livery.faded(0.55).colour);
            scene.stroke(
                [figures::closed(figures::circle(next, 0.18))],
                0.06,
                livery.faded(0.45).colour,
            );
        }
    }
    scene.stroke(choice.target().map(|at| halo(at.into())), 0.1, palette::INK);
    scene.append(notes.effects(race.lineup(), &choice.events, Mood::Would));
    scene
}

fn dot(scene: &mut Scene, at: Spot, colour: Colour) {
    scene.outlined(figures::circle(at, 0.3), colour, (0.08, Colour::WHITE));
}

fn halo(at: Spot) -> Vec<Spot> {
    figures::closed(figures::circle(at, 0.46))
}

fn ends_badly(event: &Event) -> bool {
    event.is_accident() || matches!(event, Event::Flew { end: FlightEnd::Wall { .. }, .. })
}

/// The part of the sheet that the dots of `choices` cover.
pub fn reach(choices: &[Choice]) -> Option<Frame> {
    let dots: Vec<Spot> = choices.iter().filter_map(Choice::target).map(Spot::from).collect();
    Frame::around(&dots).map(|frame| frame.grown(0.45))
}
