//! Many races of one car on one sheet, as a class drives them.
//!
//! Forty full trails would hide the road, so each is a thin line. There are fewer colours than
//! guests, so those who share one have different emblems.

use super::{Livery, Style, cars, motion, race, tokens};
use crate::engine::rules::{Pencil, Race};
use crate::render::scene::{Frame, Scene, Spot};

const LINE_WIDTH: f32 = 0.07;
/// Of a longer trail, only the end is drawn.
const MAX_POINTS: usize = 300;

/// That of the guest in this seat.
pub fn ghost_livery(seat: usize, race: &Race) -> Livery {
    Livery::new(race.lineup().player_of(0).pencil, seat / Pencil::ALL.len())
}

/// The track as it is at the `start`. Its tokens stay, since each guest has their own.
pub fn ghost_sheet(start: &Race, extent: Frame, style: Style) -> Scene {
    let mut scene = race::race_sheet(start.lineup(), extent, style);
    tokens::tokens(&mut scene, &start.state().tokens, style);
    scene
}

/// The trails of all `runs`, and their cars on top. Each comes with the number of its seat.
pub fn ghost_race(runs: &[(usize, &Race)]) -> Scene {
    let mut scene = Scene::default();
    for &(seat, run) in runs {
        let line = run.line_of(0);
        let end = &line[line.len().saturating_sub(MAX_POINTS)..];
        let path = end.iter().map(|&point| Spot::from(point)).collect();
        scene.stroke([path], LINE_WIDTH, ghost_livery(seat, run).faded(0.25).colour);
    }
    for &(seat, run) in runs {
        let car = &run.state().cars[0];
        let at = Spot::from(car.at);
        let heading = match car.heading {
            Some(heading) => heading.into(),
            None => motion::starting_direction(run.lineup(), at),
        };
        let is_boat = run.lineup().rules().riverboat;
        cars::vehicle(&mut scene, ghost_livery(seat, run), at, heading, is_boat);
    }
    scene
}
