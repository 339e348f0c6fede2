//! A class set: a small track for each pupil, all different and all of one par, with exercises.
//!
//! Seeds are tried in turn until enough of them give a track of the right par. A sheet's id names its
//! seed, so the referee can make the track again with nothing stored. Ids are on paper, so one must
//! give the same track in every version. A test pins some.

mod exercises;
mod id;
mod practice;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub use self::exercises::{Exercise, Level, Slot, Term, Working};
pub use self::id::SheetId;

use self::practice::Practice;
use crate::base::language::{Language, Message, message};
use crate::design::generator::{Recipe, TrackKind};
use crate::engine::rules::{Lineup, Pencil, Player, Rules, Steering};
use crate::engine::solver::{self, Budget, RacingLine, Terrain};
use crate::engine::track::{Course, ShapeKind, SheetSize, Track, Width};

pub const MAX_SHEETS: u32 = 200;
/// It fits the upper third of a page in squares of 5 mm.
const SHEET: SheetSize = SheetSize { width: 24, height: 17 };
/// The generator's road has a whole width, which puts the walls of a straight on lines of the grid.
/// A pupil could not tell which side those points are on, so the road is then made narrower.
const GENERATED_WIDTH: u32 = 4;
/// In hundredths of a square.
const ROAD_WIDTH: i32 = 360;
/// Par can be made on a road this narrow too, so a ruler shows that the key's line touches no wall.
const SAFE_WIDTH: i32 = 335;

/// The same order always gives the same set, and a larger count only adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetOrder {
    pub count: u32,
    pub seed: u64,
    pub steering: Steering,
    pub level: Level,
}

pub struct Worksheet {
    pub id: SheetId,
    pub course: Arc<Course>,
    pub quickest: RacingLine,
    pub exercises: Vec<Exercise>,
}

impl Default for SetOrder {
    fn default() -> Self {
        Self { count: 28, seed: 1, steering: Steering::default(), level: Level::default() }
    }
}

impl SetOrder {
    /// A common one among tracks of this size.
    pub fn par(&self) -> usize {
        match self.steering {
            Steering::Four => 15,
            Steering::Eight => 13,
        }
    }

    /// The tracks are named in `language`. `keep_going` hears how many percent are done.
    pub fn make(
        &self,
        language: Language,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Result<Vec<Worksheet>, Message> {
        let first_seed = Pcg32::seed_from_u64(self.seed).random_range(0..SheetId::SEEDS);
        let mut sheets: Vec<Worksheet> = Vec::new();
        for seed in (first_seed..SheetId::SEEDS).chain(0..first_seed) {
            if sheets.len() == self.count as usize {
                break;
            }
            if !keep_going(100 * sheets.len() as u64 / u64::from(self.count)) {
                return Err(message!("generator-cancelled"));
            }
            let id = SheetId { seed, steering: self.steering };
            // Whoever has a neighbour's quickest line must not have their own.
            if let Some(sheet) = self.sheet(id, language)
                && sheets.iter().all(|other| other.quickest.changes != sheet.quickest.changes)
            {
                sheets.push(sheet);
            }
        }
        Ok(sheets)
    }

    /// There is none if the track has another par.
    fn sheet(&self, id: SheetId, language: Language) -> Option<Worksheet> {
        let course = id.course(language).ok()?;
        let terrain = Terrain::new(&course);
        let line_of_par = |terrain: &Terrain| {
            let par = solver::par(terrain, &id.rules(), &mut Budget::new(Budget::QUICK, &|_| true));
            par.proven().filter(|line| line.changes.len() == self.par()).cloned()
        };
        line_of_par(&terrain)?;
        let quickest = line_of_par(&Terrain::new(&with_width(course.track().clone(), SAFE_WIDTH)))?;

        let lineup = Lineup::in_order(&course, id.rules(), vec![Player::new(Pencil::Red)]).ok()?;
        let mut random = Pcg32::seed_from_u64(id.number().into());
        let practice = Practice::drive(&terrain, &lineup, &mut random)?;
        let exercises = exercises::of(&practice, self.level, &mut random)?;
        Some(Worksheet { id, course, quickest, exercises })
    }
}

impl SheetId {
    /// A crash stops the car, and there is no damage to count.
    pub fn rules(self) -> Rules {
        Rules { steering: self.steering, armour: None, ..Rules::default() }
    }

    /// A plain sprint with one start place.
    pub fn course(self, language: Language) -> Result<Arc<Course>, Message> {
        let standard = Recipe::standard(TrackKind::Sprint, self.seed.into());
        let recipe = Recipe { size: SHEET, width: GENERATED_WIDTH, ..standard };
        let mut track = recipe.plain_track(&|_| true)?;
        track.name = language.say(&self.title());
        track.start.places.truncate(1);
        Ok(with_width(track, ROAD_WIDTH))
    }
}

fn with_width(mut track: Track, width: i32) -> Arc<Course> {
    for road in &mut track.shapes {
        road.kind = ShapeKind::Road(Width::Even(width));
    }
    Arc::new(Course::new(track))
}
