//! Codes: a track, a race or a move as one word to paste into any messenger.
//!
//! A code is [`PREFIX`], a letter for its kind, its text compressed and in base64, and [`END`].
//! Messengers take marks for styles or links, so the two marks of base64 are spelled with a `Z`,
//! and only letters and digits remain. A reader skips everything else, and so finds a code among
//! other words, broken over lines, or quoted. The compression has a checksum, so a damaged code is
//! never taken for another.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde_json::Value;

use super::track_file::TrackFile;
use super::{Content, WithWarnings, letter_file};
use crate::base::language::{Message, in_ascii_digits, message};
use crate::engine::rules::Race;
use crate::engine::track::Course;
use crate::play::{Correspondence, Game};

const PREFIX: &str = "RTx7Q";
const END: &str = "ZZ";
/// Each character of base64 that a code spells out.
const SPELLINGS: [(char, char); 3] = [('Z', 'a'), ('+', 'b'), ('/', 'c')];
/// Of a text with more beginnings of codes than this, the rest is not looked at.
const MAX_TRIES: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CodeKind {
    /// A track, a race or a championship.
    File,
    /// A turn of a game by message.
    Letter,
}

impl CodeKind {
    fn beginning(self) -> String {
        format!("{PREFIX}{}", if self == Self::File { 'F' } else { 'L' })
    }

    fn max_megabytes(self) -> u32 {
        if self == Self::File { 32 } else { 4 }
    }
}

/// A track goes without its picture to trace.
pub fn write_code(content: &Content) -> String {
    let text = match content {
        Content::Track(track) => {
            serde_json::to_string(&TrackFile::without_tracing(track)).unwrap_or_default()
        }
        Content::Game(game) => short_game_file(game),
    };
    pack(CodeKind::File, &text)
}

/// What the code in `text` holds, if there is one. The first letter of a game by message gives that
/// game as it stands.
pub fn read_code(text: &str) -> Option<Result<WithWarnings<Content>, Message>> {
    if let Some(file) = unpack(CodeKind::File, text) {
        return Some(file.and_then(|file| super::read(&file)));
    }
    Some(letter_file::read_letter(text)?.and_then(|letter| {
        if letter.opening.is_none() {
            return Err(message!("code-is-a-move"));
        }
        let game = Correspondence::accept(&letter)?.game().clone();
        Ok(WithWarnings::clean(Content::Game(game)))
    }))
}

/// The game's file without spaces, and without each outline that its track gives anyway.
pub(super) fn short_game_file(game: &Game) -> String {
    let mut file: Value = serde_json::from_str(&super::write_game(game)).unwrap_or_default();
    match game.championship() {
        Some(series) => {
            drop_derived_outline(&mut file["race"], game.race());
            let earlier = file["earlier"].as_array_mut().into_iter().flatten();
            for (file, race) in earlier.zip(&series.earlier) {
                drop_derived_outline(file, race);
            }
        }
        None => drop_derived_outline(&mut file, game.race()),
    }
    file.to_string()
}

fn drop_derived_outline(file: &mut Value, race: &Race) {
    let course = race.lineup().course();
    if let Some(fields) = file.as_object_mut()
        && course.outline() == Course::new(course.track().clone()).outline()
    {
        fields.shift_remove("course");
    }
}

pub(super) fn pack(kind: CodeKind, text: &str) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    // Writing to memory cannot fail.
    _ = encoder.write_all(text.as_bytes());
    let mut code = kind.beginning();
    for letter in STANDARD_NO_PAD.encode(encoder.finish().unwrap_or_default()).chars() {
        match SPELLINGS.iter().find(|&&(spelled, _)| spelled == letter) {
            Some(&(_, second)) => code.extend(['Z', second]),
            None => code.push(letter),
        }
    }
    code + END
}

/// The text of the first whole code of this `kind`. There is none if no such code even begins.
pub(super) fn unpack(kind: CodeKind, text: &str) -> Option<Result<String, Message>> {
    let mut letters = if text.is_ascii() { text.to_owned() } else { in_ascii_digits(text) };
    letters.retain(|letter| letter.is_ascii_alphanumeric());
    let max_bytes = u64::from(kind.max_megabytes()) << 20;
    let mut outcome = None;
    for rest in letters.split(&kind.beginning()).skip(1).take(MAX_TRIES) {
        match inflate(rest, max_bytes + 1) {
            Some(bytes) if bytes.len() as u64 > max_bytes => {
                return Some(Err(message!("limit-file", limit = kind.max_megabytes())));
            }
            Some(bytes) => return Some(String::from_utf8(bytes).map_err(|_| damaged())),
            None => outcome = Some(Err(damaged())),
        }
    }
    outcome
}

/// What the code that `rest` is the rest of holds, or as much of it as `max_bytes`.
fn inflate(rest: &str, max_bytes: u64) -> Option<Vec<u8>> {
    let (spelled_out, _) = rest.split_once(END)?;
    let mut letters = spelled_out.chars();
    let mut base64 = String::new();
    while let Some(letter) = letters.next() {
        if letter == 'Z' {
            let second = letters.next()?;
            base64.push(SPELLINGS.iter().find(|&&(_, known)| known == second)?.0);
        } else {
            base64.push(letter);
        }
    }
    let compressed = STANDARD_NO_PAD.decode(base64).ok()?;
    let mut bytes = Vec::new();
    ZlibDecoder::new(compressed.as_slice()).take(max_bytes).read_to_end(&mut bytes).ok()?;
    Some(bytes).filter(|bytes| !bytes.is_empty())
}

pub(super) fn damaged() -> Message {
    message!("code-damaged")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rules::Rules;
    use crate::engine::rules::tests::{lineup, players};
    use crate::files::formats::write_game;
    use crate::files::import::{self, FileContent};
    use crate::play::tests::play_out;
    use crate::testing::{english, ring, strip};

    fn opened(text: &str) -> Result<Content, String> {
        match import::read(text.as_bytes(), "Pasted").map_err(|cause| english(&cause))? {
            FileContent::Native(read) => Ok(read.content),
            FileContent::Foreign(_) => Err("foreign".to_owned()),
        }
    }

    #[test]
    fn a_code_opens_however_a_messenger_has_wrapped_it() {
        let code = write_code(&Content::Track(ring()));
        assert!(code.chars().all(|letter| letter.is_ascii_alphanumeric()));
        let broken = |width, between: &str| {
            let lines = code.as_bytes().chunks(width).map(String::from_utf8_lossy);
            lines.collect::<Vec<_>>().join(between)
        };
        for text in [
            format!("[21:04] Sara: try this {code}, ok?"),
            format!("<Sara> سلام! {} ببین", broken(3, "\r\n> ")),
            format!("{{smile}} {}\nthanks", broken(40, "\u{200b}")),
            format!("{} was cut off. Again: {code}", &code[..60]),
        ] {
            assert!(
                matches!(opened(&text), Ok(Content::Track(track)) if track == ring()),
                "{text}"
            );
        }
    }

    #[test]
    fn a_code_with_a_letter_changed_or_cut_short_is_refused_as_damaged() {
        let code = write_code(&Content::Track(ring()));
        for index in PREFIX.len() + 1..code.len() {
            let other = if &code[index..=index] == "A" { "B" } else { "A" };
            let changed = [&code[..index], other, &code[index + 1..]].concat();
            for text in [&changed, &code[..index]] {
                match opened(text) {
                    Ok(content) => assert!(matches!(content, Content::Track(it) if it == ring())),
                    Err(cause) => assert!(cause.contains("damaged"), "{cause}"),
                }
            }
        }
    }

    #[test]
    fn a_race_comes_back_whole_and_a_track_that_quotes_a_code_stays_itself() {
        let mut game = Game::begin(lineup(strip(), Rules::default(), players(1)), false, None);
        play_out(&mut game);
        let code = write_code(&Content::Game(game.clone()));
        let Ok(Content::Game(copy)) = opened(&code) else { panic!("it is no race") };
        assert_eq!(write_game(&copy), write_game(&game));

        let quoting = crate::engine::track::Track { notes: code, ..ring() };
        let file = crate::files::formats::write_track(&quoting);
        assert!(matches!(opened(&file), Ok(Content::Track(track)) if track == quoting));
    }

    #[test]
    fn a_code_that_unpacks_to_too_much_is_refused() {
        let code = pack(CodeKind::Letter, &" ".repeat(5 << 20));
        assert!(opened(&code).unwrap_err().contains("4 MB"));
    }
}
