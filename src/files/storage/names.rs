//! The names of files, and their endings.
//!
//! An ending says what to write. It does not say how to read: a file that is opened is known by its
//! content. Our own formats have a double ending, such as `.track.json`, which people may leave out
//! when they type a name. Letter case in an ending never matters.

use std::path::{Path, PathBuf};

/// Of a suggested name without its ending, in characters.
const MAX_STEM_LENGTH: usize = 60;
/// Windows has the longest list.
const FORBIDDEN_IN_NAMES: &str = r#"/\:*?"<>|"#;

/// The kinds of file that we write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Track,
    Race,
    Championship,
    Tournament,
    Csv,
    Pdf,
    Svg,
    Png,
}

impl FileKind {
    /// Those that commands write.
    const OUTPUTS: [Self; 6] =
        [Self::Track, Self::Race, Self::Championship, Self::Pdf, Self::Svg, Self::Png];

    pub fn of(path: &Path) -> Option<Self> {
        Self::OUTPUTS.into_iter().find(|kind| kind.names(path))
    }

    pub fn names(self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.to_ascii_lowercase().ends_with(self.ending())
    }

    pub fn ending(self) -> &'static str {
        match self {
            Self::Track => ".track.json",
            Self::Race => ".race.json",
            Self::Championship => ".championship.json",
            Self::Tournament => ".tournament.json",
            Self::Csv => ".csv",
            Self::Pdf => ".pdf",
            Self::Svg => ".svg",
            Self::Png => ".png",
        }
    }

    /// A file name from a title, with nothing in it that could lead out of its folder.
    pub fn suggest_name(self, title: &str) -> String {
        let mut cleaned = String::new();
        for character in title.chars().take(MAX_STEM_LENGTH) {
            let is_forbidden = character.is_control() || FORBIDDEN_IN_NAMES.contains(character);
            cleaned.push(if is_forbidden { ' ' } else { character });
        }
        let stem = match cleaned.trim_matches([' ', '.']) {
            "" => "racetrack",
            stem => stem,
        };
        format!("{stem}{}", self.ending())
    }

    /// `path` with this kind's ending, if it lacks it.
    pub fn complete(self, path: &Path) -> PathBuf {
        if self.names(path) {
            return path.to_owned();
        }
        let ends_in_json =
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
        let stem = if ends_in_json { path.with_extension("") } else { path.to_owned() };
        let mut name = stem.into_os_string();
        name.push(self.ending());
        name.into()
    }
}

/// `path`, or if there is no such file, one of ours that has its name and an ending.
pub fn with_omitted_ending(path: PathBuf) -> PathBuf {
    if path.exists() {
        return path;
    }
    for kind in [FileKind::Track, FileKind::Race, FileKind::Championship, FileKind::Tournament] {
        let completed = kind.complete(&path);
        if completed.exists() {
            return completed;
        }
    }
    path
}

/// Whether both paths lead to one file that exists, through whatever links.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let Ok(one) = one.canonicalize() else { return false };
    other.canonicalize().is_ok_and(|other| other == one)
}

/// A file's name without its folder and its extension.
pub fn bare_name(path: &Path) -> String {
    let has_two_endings = FileKind::of(path) == Some(FileKind::Track);
    let path = if has_two_endings { path.with_extension("") } else { path.to_owned() };
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suggested_name_stays_in_its_folder() {
        assert_eq!(FileKind::Pdf.suggest_name("../../etc/x"), "etc x.pdf");
        assert_eq!(FileKind::Track.suggest_name(".."), "racetrack.track.json");
    }

    #[test]
    fn an_ending_is_added_once() {
        let complete = |name| FileKind::Track.complete(Path::new(name));
        assert_eq!(complete("lap 1.5"), Path::new("lap 1.5.track.json"));
        assert_eq!(complete("lap.json"), Path::new("lap.track.json"));
        assert_eq!(complete("LAP.Track.JSON"), Path::new("LAP.Track.JSON"));
    }
}
