//! What is printed.

use std::sync::Arc;

use super::PrintOptions;
use crate::base::geometry::GridPoint;
use crate::engine::rules::{Race, Rules};
use crate::engine::track::Course;
use crate::render::draw::{self, Style};
use crate::render::scene::{Frame, Scene};

#[derive(Clone, Debug)]
pub enum Printable {
    Track(Arc<Course>),
    /// With its trails and cars.
    Race(Race),
}

/// A subject of a printout, with what the solver has found out about it.
#[derive(Clone, Debug)]
pub struct PrintItem {
    pub subject: Printable,
    /// The line of par, if that is proven.
    pub par: Option<Vec<GridPoint>>,
}

impl Printable {
    pub fn course(&self) -> &Arc<Course> {
        match self {
            Self::Track(course) => course,
            Self::Race(race) => race.lineup().course(),
        }
    }

    pub fn race(&self) -> Option<&Race> {
        if let Self::Race(race) = self { Some(race) } else { None }
    }

    pub fn rules(&self, options: &PrintOptions) -> Rules {
        let laps = if self.course().track().is_circuit() { options.rules.laps } else { 1 };
        self.race().map_or(Rules { laps, ..options.rules }, |race| *race.lineup().rules())
    }

    /// Whatever users have typed that may be printed.
    pub fn typed_text(&self) -> String {
        let track = self.course().track();
        let players = self.race().into_iter().flat_map(|race| race.lineup().players());
        let names = players.flat_map(|player| [&player.name].into_iter().chain(&player.team));
        [&track.name, &track.author]
            .into_iter()
            .chain(names)
            .flat_map(|text| text.chars().take(300))
            .collect()
    }

    pub(super) fn draw(&self, extent: Frame, style: Style) -> Scene {
        match self {
            Self::Track(course) => draw::track(course, extent, style),
            Self::Race(race) => draw::race(race, extent, style),
        }
    }
}

impl PartialEq for Printable {
    /// Quick, as it goes by the very same course and contest.
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Track(own), Self::Track(other)) => Arc::ptr_eq(own, other),
            (Self::Race(own), Self::Race(other)) => {
                Arc::ptr_eq(own.lineup(), other.lineup()) && own.steps() == other.steps()
            }
            _ => false,
        }
    }
}
