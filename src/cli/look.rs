//! The flags of `convert` and `generate` that choose how a track looks.

use std::sync::Arc;

use super::terminal::{self, english};
use crate::base::language::{Language, message};
use crate::design::decorate;
use crate::engine::track::{Course, TrackTheme};
use crate::render::draw::{Medium, Style};
use crate::render::print::Printable;

#[derive(clap::Args)]
pub struct LookArguments {
    #[arg(long, value_parser = terminal::word::<TrackTheme>)]
    #[arg(help = english(&message!("help-look-theme")))]
    theme: Option<TrackTheme>,
    #[arg(long, value_name = "SEED", help = english(&message!("help-look-decorate")))]
    decorate: Option<u64>,
    #[arg(long, help = english(&message!("help-look-dark")))]
    dark: bool,
}

impl LookArguments {
    /// Of a race that is to look different, only the track is left.
    pub fn applied_to(&self, subject: Printable) -> Printable {
        if self.theme.is_none() && self.decorate.is_none() {
            return subject;
        }
        let mut track = subject.track().clone();
        if let Some(theme) = self.theme {
            decorate::change_theme(&mut track, theme, 0);
        }
        if let Some(seed) = self.decorate {
            track.decor = decorate::decorate(&Course::new(track.clone()), seed);
        }
        Printable::Track(Arc::new(Course::new(track)))
    }

    pub fn style(&self) -> Style {
        Style { is_dark: self.dark, ..Style::new(Medium::Screen, Language::default()) }
    }
}
