//! Makes a track from a seed.
//!
//! A random curve would run into itself. So the generator begins with a route that cannot, and then
//! makes only changes that keep it so:
//! 1. [`lattice`] rules the sheet with a few lines, far enough apart for a road on each.
//! 2. [`circuit`] or [`sprint`] finds a random route along those lines, all of right angles.
//! 3. [`shaping`] moves, drops and adds corners at random, and [`bends`] rounds them.
//! 4. The line becomes a road with a start and a finish, which [`river`] and [`features`] add to.
//! 5. The track is checked as any other is. If anything is amiss, all begins again.
//! 6. It gets a theme, and is decorated.
//!
//! People share seeds, so a recipe must give the same track in every version and on every machine.
//! Even to draw one random number more, or in another order, breaks that. Tests pin some seeds.

mod bends;
mod circuit;
mod features;
mod lattice;
mod river;
mod shaping;
mod sprint;

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;

use self::lattice::Lattice;
use crate::base::geometry::{Point, SQUARE, polyline};
use crate::base::language::{Language, Message, message};
use crate::design::decorate::decorate;
use crate::engine::check;
use crate::engine::solver::Terrain;
use crate::engine::track::layout::{self, CentreLine, StartAt, fitting};
use crate::engine::track::{Course, Shape, ShapeKind, SheetSize, Track, TrackTheme, Width};

const MAX_ATTEMPTS: usize = 40;
/// Of the road, in squares.
pub const WIDTHS: RangeInclusive<u32> = 3..=20;
pub const MAX_TWISTS: u32 = 10;
pub const MAX_SLICKS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrackKind {
    Circuit,
    Sprint,
    River,
}

/// The same recipe always gives the same track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub kind: TrackKind,
    pub seed: u64,
    pub size: SheetSize,
    /// Of the road, in squares.
    pub width: u32,
    /// From 0 to [`MAX_TWISTS`].
    pub twistiness: u32,
    pub slicks: u32,
    pub tokens: bool,
}

impl TrackKind {
    pub const ALL: [Self; 3] = [Self::Circuit, Self::Sprint, Self::River];

    pub fn name(self) -> Message {
        match self {
            Self::Circuit => message!("kind-circuit"),
            Self::Sprint => message!("kind-sprint"),
            Self::River => message!("kind-river"),
        }
    }
}

impl FromStr for TrackKind {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        match text.to_ascii_lowercase().as_str() {
            "circuit" => Ok(Self::Circuit),
            "sprint" => Ok(Self::Sprint),
            "river" => Ok(Self::River),
            _ => Err(message!("generator-unknown-kind")),
        }
    }
}

impl Recipe {
    pub fn standard(kind: TrackKind, seed: u64) -> Self {
        let width = if kind == TrackKind::River { 8 } else { 5 };
        Self {
            kind,
            seed,
            size: SheetSize::default(),
            width,
            twistiness: 6,
            slicks: 0,
            tokens: false,
        }
    }

    /// A track that six cars can race, with nothing for `check` to warn of. It is named in `language`.
    pub fn track(&self, language: Language) -> Result<Track, Message> {
        self.track_with_progress(language, &|_| true)
    }

    /// Like [`Self::track`], which on the largest sheets takes a while. `keep_going` is often told
    /// what percentage of the attempts is used up. If it says no, the result is an error.
    pub fn track_with_progress(
        &self,
        language: Language,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Result<Track, Message> {
        Ok(self.dressed(self.plain_track(keep_going)?, language))
    }

    /// The same with no name, no theme and no scenery.
    pub fn plain_track(&self, keep_going: &dyn Fn(u64) -> bool) -> Result<Track, Message> {
        let too_small = message!("generator-too-small", width = self.width);
        let Some(lattice) = Lattice::new(self) else { return Err(too_small) };
        let mut random = Pcg32::seed_from_u64(self.seed);
        for attempt in 0..MAX_ATTEMPTS {
            let is_cancelled = Cell::new(false);
            let is_wanted = || {
                if !is_cancelled.get() && !keep_going((100 * attempt / MAX_ATTEMPTS) as u64) {
                    is_cancelled.set(true);
                }
                !is_cancelled.get()
            };
            let track = self.attempt(&lattice, &mut random);
            let track = track.filter(|track| is_flawless(track, &is_wanted));
            // A check that was cut short proves nothing, so this comes first.
            if !is_wanted() {
                return Err(message!("generator-cancelled"));
            }
            if let Some(track) = track {
                return Ok(track);
            }
        }
        Err(too_small)
    }

    /// With its name, its theme and its scenery. None of them draws on the numbers that shape it.
    fn dressed(&self, track: Track, language: Language) -> Track {
        use TrackTheme::{Circuit, City, Coast, Desert, Forest, River, Snow};
        const ON_LAND: [TrackTheme; 6] = [Circuit, Forest, Desert, Snow, Coast, City];
        let theme = match self.kind {
            TrackKind::River => River,
            _ => ON_LAND[(self.seed % ON_LAND.len() as u64) as usize],
        };
        let track = Track { name: language.say(&self.track_name()), theme: Some(theme), ..track };
        Track { decor: decorate(&Course::new(track.clone()), self.seed), ..track }
    }

    fn track_name(&self) -> Message {
        let last_digits = (self.seed % 1_000_000) as u32;
        message!("generator-name", kind = self.kind.name(), seed = last_digits)
    }

    /// There is none if a step runs out of room.
    fn attempt(&self, lattice: &Lattice, random: &mut Pcg32) -> Option<Track> {
        let is_closed = self.kind == TrackKind::Circuit;
        let route = if is_closed {
            circuit::route(lattice, random)?
        } else {
            sprint::route(lattice, random)?
        };
        let line = shaping::centre_line(&route, is_closed, lattice, random)?;
        let road = self.road_along(&line);
        let centre = CentreLine::of_road(&road)?;

        let mut track = Track { size: self.size, shapes: vec![road], ..Track::default() };
        layout::lay_route(&mut track, &centre, StartAt::BestStraight);
        if self.kind == TrackKind::River {
            river::make_river(&mut track, &centre, random)?;
        }
        features::add_slicks(&mut track, &centre, self.slicks, random);
        if self.tokens {
            features::add_tokens(&mut track, &centre, random);
        }
        Some(track)
    }

    /// A curve with few points, so that the track can be edited like one drawn by hand.
    fn road_along(&self, line: &[Point]) -> Shape {
        /// Between the points that the curve is fitted to, in hundredths.
        const STEP: f64 = 40.0;
        /// How far the curve may stray from them, in hundredths.
        const TOLERANCE: f64 = 10.0;

        let kind = ShapeKind::Road(Width::Even(self.width as i32 * SQUARE));
        fitting::curved(kind, &polyline::resampled(line, STEP), TOLERANCE)
    }
}

fn is_flawless(track: &Track, keep_going: &dyn Fn() -> bool) -> bool {
    // A road gets checkpoints only where it has come to meet itself.
    if track.start.places.len() != layout::DEFAULT_PLACES || !track.checkpoints.is_empty() {
        return false;
    }
    let terrain = Terrain::new(&Arc::new(Course::new(track.clone())));
    check::problems(&terrain, &|_| keep_going()).is_empty()
}

#[cfg(test)]
mod tests;
