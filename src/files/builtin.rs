//! The tracks that come with the program.
//!
//! Each is an ordinary track file in `assets/tracks`, compiled into the program. Its name and its
//! notes come from the language catalogues, so they are shown in the user's language. A new one
//! needs its file, those two messages, and a line in [`Builtin::ALL`].

use crate::base::language::{Language, Message, message};
use crate::engine::track::Track;
use crate::files::formats::{self, Content, WithWarnings};

#[derive(Clone, Copy, Debug)]
pub struct Builtin {
    /// What the user types in place of a path, such as `builtin:oval`.
    pub id: &'static str,
    pub difficulty: Difficulty,
    json: &'static str,
    name: fn() -> Message,
    notes: fn() -> Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

macro_rules! builtin {
    ($file:literal, $difficulty:ident, $name:expr, $notes:expr) => {
        Builtin {
            id: concat!("builtin:", $file),
            difficulty: Difficulty::$difficulty,
            json: include_str!(concat!("../../assets/tracks/", $file, ".track.json")),
            name: || $name,
            notes: || $notes,
        }
    };
}

impl Builtin {
    pub const PREFIX: &str = "builtin:";
    /// The easiest first, and then likewise those that were drawn for the career.
    pub const ALL: &[Self] = &[
        builtin!("oval", Easy, message!("builtin-oval"), message!("builtin-oval-notes")),
        builtin!("chicane", Easy, message!("builtin-chicane"), message!("builtin-chicane-notes")),
        builtin!("harbour", Easy, message!("builtin-harbour"), message!("builtin-harbour-notes")),
        builtin!(
            "treasure-hunt",
            Medium,
            message!("builtin-treasure-hunt"),
            message!("builtin-treasure-hunt-notes")
        ),
        builtin!(
            "figure-eight",
            Medium,
            message!("builtin-figure-eight"),
            message!("builtin-figure-eight-notes")
        ),
        builtin!("fork", Medium, message!("builtin-fork"), message!("builtin-fork-notes")),
        builtin!(
            "hill-climb",
            Medium,
            message!("builtin-hill-climb"),
            message!("builtin-hill-climb-notes")
        ),
        builtin!(
            "frozen-lake",
            Medium,
            message!("builtin-frozen-lake"),
            message!("builtin-frozen-lake-notes")
        ),
        builtin!("river", Medium, message!("builtin-river"), message!("builtin-river-notes")),
        builtin!(
            "ice-rink",
            Hard,
            message!("builtin-ice-rink"),
            message!("builtin-ice-rink-notes")
        ),
        builtin!("serpent", Hard, message!("builtin-serpent"), message!("builtin-serpent-notes")),
        builtin!(
            "old-town",
            Hard,
            message!("builtin-old-town"),
            message!("builtin-old-town-notes")
        ),
        builtin!(
            "grand-tour",
            Hard,
            message!("builtin-grand-tour"),
            message!("builtin-grand-tour-notes")
        ),
        builtin!("bean", Easy, message!("builtin-bean"), message!("builtin-bean-notes")),
        builtin!(
            "horseshoe",
            Easy,
            message!("builtin-horseshoe"),
            message!("builtin-horseshoe-notes")
        ),
        builtin!(
            "airfield",
            Medium,
            message!("builtin-airfield"),
            message!("builtin-airfield-notes")
        ),
        builtin!("boot", Medium, message!("builtin-boot"), message!("builtin-boot-notes")),
        builtin!("snail", Medium, message!("builtin-snail"), message!("builtin-snail-notes")),
        builtin!(
            "gold-mine",
            Medium,
            message!("builtin-gold-mine"),
            message!("builtin-gold-mine-notes")
        ),
        builtin!("lagoon", Medium, message!("builtin-lagoon"), message!("builtin-lagoon-notes")),
        builtin!("delta", Medium, message!("builtin-delta"), message!("builtin-delta-notes")),
        builtin!("glacier", Hard, message!("builtin-glacier"), message!("builtin-glacier-notes")),
        builtin!("clover", Hard, message!("builtin-clover"), message!("builtin-clover-notes")),
        builtin!(
            "fortress",
            Medium,
            message!("builtin-fortress"),
            message!("builtin-fortress-notes")
        ),
    ];

    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|builtin| builtin.id.eq_ignore_ascii_case(id))
    }

    /// Its name and its notes.
    pub fn words(self) -> (Message, Message) {
        ((self.name)(), (self.notes)())
    }

    /// With its name and its notes in English.
    pub fn track(self) -> Track {
        match formats::read(self.json) {
            Ok(WithWarnings { content: Content::Track(track), .. }) => track,
            // A test reads every one, so this is never reached.
            _ => Track::default(),
        }
    }

    pub fn track_in(self, language: Language) -> Track {
        let (name, notes) = self.words();
        Track { name: language.say(&name), notes: language.say(&notes), ..self.track() }
    }
}

impl Difficulty {
    pub fn name(self) -> Message {
        match self {
            Self::Easy => message!("difficulty-easy"),
            Self::Medium => message!("difficulty-medium"),
            Self::Hard => message!("difficulty-hard"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_stored_as_the_app_would_save_it() {
        for builtin in Builtin::ALL {
            let saved = formats::write_track(&builtin.track_in(Language::default()));
            assert_eq!(saved, builtin.json, "{}", builtin.id);
        }
    }
}
