//! A track inside a picture or a PDF, so that a handout is also a save file.
//!
//! The track's file is compressed and written as one word of ASCII: [`PREFIX`], and then base64.
//! Each kind of export has a place for such a word that viewers pass over. To find it again, the
//! bytes are searched for the prefix, so no SVG, PNG or PDF has to be parsed. The compression has a
//! checksum, so a damaged word is never taken for another track.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::{Content, WithWarnings};
use crate::base::language::{Message, message};
use crate::engine::track::Track;

const PREFIX: &str = "racetrack-track-zlib:";
/// Of all the tracks in one file together, as for a file of their own.
const MAX_MEGABYTES: u32 = 32;
/// A PNG begins with its signature and its header chunk. Other chunks may follow at once.
const PNG_HEADER_LENGTH: usize = 33;

/// The word that holds `track`, without its picture to trace. A line break ends it.
pub fn word(track: &Track) -> String {
    let file = super::write_track(&Track { tracing: None, ..track.clone() });
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    // Writing to memory cannot fail.
    _ = encoder.write_all(file.as_bytes());
    let compressed = encoder.finish().unwrap_or_default();
    format!("{PREFIX}{}\n", STANDARD_NO_PAD.encode(compressed))
}

/// One of our own SVG files, with `track` as its metadata.
pub fn into_svg(svg: &str, track: &Track) -> String {
    let drawing = svg.trim_end().trim_end_matches("</svg>");
    format!("{drawing}<metadata>{}</metadata>\n</svg>\n", word(track))
}

/// One of our own PNG files, with `track` in a chunk of text.
pub fn into_png(png: &[u8], track: &Track) -> Vec<u8> {
    let text = format!("Racetrack\0{}", word(track));
    let chunk = [b"tEXt", text.as_bytes()].concat();
    let mut checksum = flate2::Crc::new();
    checksum.update(&chunk);
    let length = (text.len() as u32).to_be_bytes();
    let (header, rest) = png.split_at(PNG_HEADER_LENGTH);
    [header, &length, &chunk, &checksum.sum().to_be_bytes(), rest].concat()
}

/// Every track in `bytes`, in order. There is none in a file that we did not write.
pub fn find(bytes: &[u8]) -> Result<Vec<WithWarnings<Track>>, Message> {
    let mut tracks = Vec::new();
    let mut bytes_left = u64::from(MAX_MEGABYTES) << 20;
    let mut has_damaged_word = false;
    for start in memchr::memmem::find_iter(bytes, PREFIX) {
        let Some(file) = unpacked(&bytes[start + PREFIX.len()..], bytes_left + 1) else {
            has_damaged_word = true;
            continue;
        };
        bytes_left = bytes_left
            .checked_sub(file.len() as u64)
            .ok_or(message!("limit-file", limit = MAX_MEGABYTES))?;
        let WithWarnings { content, warnings } = super::read(&super::decode(&file)?)?;
        if let Content::Track(content) = content {
            tracks.push(WithWarnings { content, warnings });
        }
    }
    // Beside a whole word, a damaged one may be just a track's name that has the prefix in it.
    if has_damaged_word && tracks.is_empty() {
        return Err(message!("file-embedded-damaged"));
    }
    Ok(tracks)
}

/// The file in the word that `rest` begins with, or as much of it as `max_bytes`.
fn unpacked(rest: &[u8], max_bytes: u64) -> Option<Vec<u8>> {
    let is_base64 = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/');
    let length = rest.iter().take_while(is_base64).count();
    let compressed = STANDARD_NO_PAD.decode(&rest[..length]).ok()?;
    let mut file = Vec::new();
    ZlibDecoder::new(compressed.as_slice()).take(max_bytes).read_to_end(&mut file).ok()?;
    Some(file).filter(|file| !file.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{english, ring};

    #[test]
    fn a_word_with_any_letter_changed_or_cut_short_gives_the_same_track_or_none() {
        let word = word(&ring()).into_bytes();
        for index in PREFIX.len()..word.len() - 1 {
            let mut changed = word.clone();
            changed[index] = if word[index] == b'A' { b'B' } else { b'A' };
            for damaged in [&changed[..], &word[..index]] {
                if let Ok(tracks) = find(damaged) {
                    assert!(tracks.len() == 1 && tracks[0].content == ring());
                }
            }
        }
    }

    #[test]
    fn a_word_that_unpacks_to_too_much_is_refused() {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(&vec![b' '; 33 << 20]).unwrap();
        let word = format!("{PREFIX}{}", STANDARD_NO_PAD.encode(encoder.finish().unwrap()));
        let Err(cause) = find(word.as_bytes()) else { panic!("it was read") };
        assert!(english(&cause).contains("32"));
    }
}
