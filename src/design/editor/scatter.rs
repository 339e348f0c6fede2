//! Scatters tokens along the way to the finish.
//!
//! That needs a search, which may take seconds. So it comes in two steps: [`ScatteredTokens::find`]
//! needs no editor and can run on any thread, and [`Editor::place_tokens`] puts the result in.

use std::sync::Arc;

use super::{Editor, Selection};
use crate::base::geometry::Point;
use crate::base::language::{Message, message};
use crate::engine::rules::Rules;
use crate::engine::solver::{self, Budget, Terrain};
use crate::engine::track::{Course, Token, TokenKind, layout};

/// All the tokens that a track is to have.
#[derive(Clone)]
pub struct ScatteredTokens {
    made_for: Arc<Course>,
    tokens: Vec<Token>,
}

impl ScatteredTokens {
    /// New tokens of the `kinds` in place of the old ones. Tokens of other kinds stay.
    pub fn find(
        course: &Arc<Course>,
        kinds: &[TokenKind],
        seed: u64,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Result<Self, Message> {
        let mut budget = Budget::new(Budget::QUICK, keep_going);
        let Some(line) = solver::crawl(&Terrain::new(course), &Rules::default(), &mut budget)
        else {
            return Err(message!("edit-no-route"));
        };
        let route: Vec<Point> = line.points().into_iter().map(Point::from).collect();
        let mut track = course.track().clone();
        track.tokens.retain(|token| !kinds.iter().any(|kind| kind.is_like(token.kind)));
        let mut tokens = track.tokens.clone();
        tokens.extend(layout::scatter(&Course::new(track), &route, kinds, seed));
        Ok(Self { made_for: Arc::clone(course), tokens })
    }
}

impl Editor {
    /// One step of undo. Tokens that were found for the track as it was before an edit are dropped.
    pub fn place_tokens(&mut self, scattered: ScatteredTokens) -> Result<(), Message> {
        if !Arc::ptr_eq(&scattered.made_for, self.document.course()) {
            return Ok(());
        }
        self.cancel_gesture();
        self.selection = Selection::default();
        self.document.edit(|track| track.tokens = scattered.tokens)
    }
}
