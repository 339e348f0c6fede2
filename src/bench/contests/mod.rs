//! Races among the computer's drivers, to measure how well they race.
//!
//! `duels` counts who beats whom, `seats` what the order of turns is worth, and `habits` what is bought
//! and used. `sheets` sends drivers over empty paper. Their figures are the same on every machine.
//! Only `decisions` looks at the clock.

mod decisions;
mod duels;
mod habits;
mod seats;
mod sheets;

use std::sync::Arc;

pub use self::decisions::time_decisions;
pub use self::seats::seat_lines;
use crate::engine::rules::{Driver, Event, Preset, Race, SetupError};
use crate::engine::track::Course;
use crate::files::builtin::Builtin;
use crate::play::{Game, GameSetup};

/// The built-in tracks, and how many races make one figure.
pub struct Contests {
    /// A game on each track for cars. All races there share its terrain.
    venues: Vec<(&'static str, Game)>,
    races: usize,
}

impl Contests {
    /// Each figure will come from so many `races`.
    #[must_use]
    pub fn new(races: usize) -> Self {
        let for_cars = builtin_courses().filter(|(_, course)| !course.track().is_river());
        let venues = for_cars.filter_map(|(id, course)| {
            Some((id, begin(&course, Preset::Beginner, &[Driver::EXPERT], 0).ok()?))
        });
        Self { venues: venues.collect(), races }
    }

    /// All the figures. Each line is worked out when it is asked for.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let decisions =
            builtin_courses().map(|(id, course)| format!("{id:22} {}", time_decisions(&course)));
        let duels = self.levels().chain(self.garage());
        duels.chain(seat_lines()).chain(self.habits()).chain(sheets::lines()).chain(decisions)
    }

    fn races_of(&self, preset: Preset, drivers: &[Driver], count: usize) -> Vec<Race> {
        (0..count).filter_map(|number| self.race(number, preset, drivers)).collect()
    }

    /// The `number` picks the track, and is the seed.
    fn race(&self, number: usize, preset: Preset, drivers: &[Driver]) -> Option<Race> {
        let (_, venue) = &self.venues[number % self.venues.len()];
        let game = begin(venue.lineup().course(), preset, drivers, number as u64).ok()?;
        run(game.with_terrain_of(venue))
    }
}

fn builtin_courses() -> impl Iterator<Item = (&'static str, Arc<Course>)> {
    Builtin::ALL.iter().map(|builtin| (builtin.id, Arc::new(Course::new(builtin.track()))))
}

/// A game in which the `drivers` pick their places.
pub(super) fn begin(
    course: &Arc<Course>,
    preset: Preset,
    drivers: &[Driver],
    seed: u64,
) -> Result<Game, SetupError> {
    let mut setup = GameSetup::for_drivers(preset.rules(), drivers)?;
    setup.picks_places = true;
    setup.begin(course, &[], seed)
}

/// Plays a game to its end. A person's seat has the fixed car.
fn run(mut game: Game) -> Option<Race> {
    while !game.race().is_over() {
        let command = game.computer_command(&|_| true).or_else(|| duels::fixed_command(&game));
        game.apply_at_shared_screen(command.unwrap_or(game.command_for_failed_driver())).ok()?;
    }
    Some(game.race().clone())
}

fn count(races: &[Race], is_counted: impl Fn(&Event) -> bool) -> usize {
    races.iter().flat_map(Race::events).filter(|event| is_counted(event)).count()
}
