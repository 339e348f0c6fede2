//! The tracks that come with the program.

use crate::base::language::{Language, Message, message};
use crate::engine::track::Track;
use crate::files::formats::{self, Content, WithWarnings};

#[derive(Clone, Copy, Debug)]
pub struct Builtin {
    pub id: &'static str,
    pub difficulty: Difficulty,
    file: &'static str,
    words: fn() -> (Message, Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

macro_rules! builtin {
    ($name:literal, $difficulty:ident, $title:expr, $notes:expr) => {
        Builtin {
            id: concat!("builtin:", $name),
            difficulty: Difficulty::$difficulty,
            file: include_str!(concat!("../../assets/tracks/", $name, ".track.json")),
            words: || ($title, $notes),
        }
    };
}

impl Builtin {
    pub const PREFIX: &str = "builtin:";
    /// The easiest first.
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
    ];

    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|builtin| builtin.id.eq_ignore_ascii_case(id))
    }

    /// Its name and its notes.
    pub fn words(self) -> (Message, Message) {
        (self.words)()
    }

    pub fn track(self) -> Track {
        match formats::read(self.file) {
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
            assert_eq!(
                formats::write_track(&builtin.track_in(Language::default())),
                builtin.file,
                "{}",
                builtin.id
            );
        }
    }
}
