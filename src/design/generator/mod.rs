//! Tracks from a seed. A route is found on a coarse lattice, bent into shape, and furnished.

mod furniture;
mod lattice;
mod river;
mod sculpting;

use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg32;

use self::lattice::Lattice;
use crate::base::geometry::{SQUARE, polyline};
use crate::base::language::{Language, Message, message};
use crate::engine::check;
use crate::engine::solver::Terrain;
use crate::engine::track::layout::{self, CentreLine, StartAt, fitting};
use crate::engine::track::{Course, ShapeKind, SheetSize, Track, Width};

const MAX_ATTEMPTS: usize = 40;
/// In squares.
pub const WIDTHS: std::ops::RangeInclusive<u32> = 3..=20;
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

impl std::str::FromStr for TrackKind {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let place =
            ["circuit", "sprint", "river"].iter().position(|word| word.eq_ignore_ascii_case(text));
        place.map(|place| Self::ALL[place]).ok_or(message!("generator-unknown-kind"))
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
        let too_small = message!("generator-too-small", width = self.width);
        let lattice = Lattice::new(self).ok_or(too_small.clone())?;
        let random = &mut Pcg32::seed_from_u64(self.seed);
        let track =
            (0..MAX_ATTEMPTS).find_map(|_| self.attempt(&lattice, random)).ok_or(too_small)?;
        let name = message!(
            "generator-name",
            kind = self.kind.name(),
            seed = (self.seed % 1_000_000) as u32
        );
        Ok(Track { name: language.say(&name), ..track })
    }

    fn attempt(&self, lattice: &Lattice, random: &mut Pcg32) -> Option<Track> {
        let (is_closed, width) = (self.kind == TrackKind::Circuit, self.width as i32 * SQUARE);
        let corners = if is_closed { lattice.tour(random) } else { lattice.walk(random) }?;
        let line = sculpting::sculpt(&corners, is_closed, lattice, random)?;
        let road = fitting::curved(
            ShapeKind::Road(Width::Even(width)),
            &polyline::resampled(&line, 40.0),
            10.0,
        );
        let centre = CentreLine::of_road(&road)?;
        let mut track = Track { size: self.size, shapes: vec![road], ..Track::default() };
        layout::lay_route(&mut track, &centre, StartAt::BestStraight);
        if self.kind == TrackKind::River {
            river::furnish(&mut track, &centre, random)?;
        }
        furniture::add(&mut track, &centre, self, random);
        let is_plain =
            track.start.places.len() == layout::DEFAULT_PLACES && track.checkpoints.is_empty();
        let terrain = Terrain::new(&Arc::new(Course::new(track.clone())));
        (is_plain && check::problems(&terrain, &|_| true).is_empty()).then_some(track)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::track::TokenKind;

    fn made(recipe: &Recipe) -> Track {
        recipe.track(Language::default()).unwrap_or_else(|_| panic!("{recipe:?}"))
    }

    #[test]
    fn every_kind_fills_its_sheet_and_repeats_for_its_seed() {
        for recipe in TrackKind::ALL
            .into_iter()
            .flat_map(|kind| (0..8).map(move |seed| Recipe::standard(kind, seed)))
        {
            let track = made(&recipe);
            let size = track.paving().bounds().unwrap().size();
            assert!(size.x > 2800 && size.y > 3600, "{recipe:?}: {size:?}");
            assert_eq!(
                (track.is_circuit(), track.passengers()),
                (
                    recipe.kind == TrackKind::Circuit,
                    if recipe.kind == TrackKind::River { 12 } else { 0 }
                )
            );
            assert_eq!(track, made(&recipe));
            assert_ne!(track.shapes, made(&Recipe { seed: recipe.seed + 1, ..recipe }).shapes);
        }
    }

    #[test]
    fn the_options_are_heeded() {
        let usual = Recipe::standard(TrackKind::Circuit, 3);
        let track = made(&Recipe {
            width: 4,
            slicks: 3,
            tokens: true,
            size: SheetSize { width: 70, height: 40 },
            ..usual
        });
        assert_eq!(
            (track.shapes.len(), &track.shapes[0].kind),
            (4, &ShapeKind::Road(Width::Even(400)))
        );
        assert!(track.tokens.iter().any(|token| token.kind == TokenKind::Repair));
        let length = |twistiness| {
            (0..6)
                .map(|seed| {
                    polyline::length(&made(&Recipe { seed, twistiness, ..usual }).shapes[0].line())
                })
                .sum::<f64>()
        };
        assert!(length(10) > 1.25 * length(0));
        assert!(
            Recipe { size: SheetSize { width: 9, height: 9 }, ..usual }
                .track(Language::default())
                .is_err()
        );
    }
}
