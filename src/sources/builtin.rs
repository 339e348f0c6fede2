//! The tracks that come with the program.

use crate::formats::{self, Content, Read};
use crate::track::Track;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Builtin {
    pub id: &'static str,
    file: &'static str,
}

macro_rules! builtins {
    ($($name:literal),*) => {
        &[$(Builtin {
            id: concat!("builtin:", $name),
            file: include_str!(concat!("../../assets/tracks/", $name, ".track.json")),
        }),*]
    };
}

impl Builtin {
    pub const PREFIX: &str = "builtin:";
    /// The easiest first.
    pub const ALL: &[Self] =
        builtins!("oval", "harbour", "hill-climb", "figure-eight", "frozen-lake", "river");

    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|builtin| builtin.id.eq_ignore_ascii_case(id))
    }

    pub fn track(self) -> Track {
        match formats::read(self.file) {
            Ok(Read { content: Content::Track(track), .. }) => track,
            // A test reads every one, so this is never reached.
            _ => Track::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_stored_as_the_app_would_save_it() {
        for builtin in Builtin::ALL {
            assert_eq!(formats::write_track(&builtin.track()), builtin.file, "{}", builtin.id);
        }
    }
}
