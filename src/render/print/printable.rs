//! What can be printed: a track, or a race as it stands.
//!
//! A race brings its own rules and cars. A track is printed for those of the [`PrintOptions`].
//! Both are cheap to copy and to compare, so the window may ask in every frame what has changed.

use std::sync::Arc;

use super::PrintOptions;
use crate::base::geometry::GridPoint;
use crate::engine::rules::{Race, Rules};
use crate::engine::track::{Course, Track};
use crate::render::draw::{self, Style};
use crate::render::scene::{Frame, Scene, Typeface};

/// No page has room for more characters of a name.
const MAX_PRINTED_LENGTH: usize = 300;

#[derive(Clone, Debug)]
pub enum Printable {
    Track(Arc<Course>),
    /// With its trails and cars.
    Race(Race),
}

/// A track or a race, with what the solver has found out about it.
#[derive(Clone, Debug)]
pub struct PrintItem {
    pub subject: Printable,
    /// The line of par from its start place on, if that is proven.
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
        match self {
            Self::Track(_) => None,
            Self::Race(race) => Some(race),
        }
    }

    /// The rules that it is played by.
    pub fn rules(&self, options: &PrintOptions) -> Rules {
        match self {
            Self::Race(race) => *race.lineup().rules(),
            Self::Track(course) if course.track().is_circuit() => options.rules,
            Self::Track(_) => Rules { laps: 1, ..options.rules },
        }
    }

    /// Whatever users have typed that may be printed. Only this can need fonts that we lack.
    pub fn typed_text(&self) -> String {
        let mut names = vec![&self.track().name, &self.track().author, &self.track().notes];
        names.extend(self.track().decor.iter().map(|decor| &decor.text));
        if let Some(race) = self.race() {
            for player in race.lineup().players() {
                names.push(&player.name);
                names.extend(&player.team);
            }
        }
        names.into_iter().map(|name| printed_part(name.trim())).collect()
    }

    pub fn track(&self) -> &Track {
        self.course().track()
    }

    pub(super) fn draw(&self, extent: Frame, style: Style, fallback_fonts: &[Typeface]) -> Scene {
        let mut scene = match self {
            Self::Track(course) => draw::track(course, extent, style),
            Self::Race(race) => draw::race(race, extent, style),
        };
        scene.fall_back_on(fallback_fonts);
        scene
    }
}

impl PartialEq for Printable {
    /// Equal only on the very same course or lineup, which is quick to tell.
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Track(own), Self::Track(other)) => Arc::ptr_eq(own, other),
            (Self::Race(own), Self::Race(other)) => {
                // Copies of a race share their steps, which spares comparing up to 100,000.
                let shares_steps = std::ptr::eq(own.steps(), other.steps());
                Arc::ptr_eq(own.lineup(), other.lineup())
                    && (shares_steps || own.steps() == other.steps())
            }
            _ => false,
        }
    }
}

/// As much of a name as a PDF holds.
pub(super) fn printed_part(name: &str) -> String {
    name.chars().take(MAX_PRINTED_LENGTH).collect()
}
