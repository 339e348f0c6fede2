//! Unpacks compressed maps and drawings: gzip, as in `.svgz`, and the KML in a `.kmz`.
//!
//! A small archive can stand for gigabytes, so no more is unpacked than a plain file may hold.
//! It is unpacked once, into memory: an archive within an archive is no file that we know.

use std::io::Read;

use flate2::read::{DeflateDecoder, MultiGzDecoder};

use crate::base::language::{Message, message};

const MAX_MEGABYTES: usize = 32;

const GZIP_MARK: &[u8] = b"\x1f\x8b";
const ZIP_FILE_MARK: &[u8] = b"PK\x03\x04";
const ZIP_ENTRY_MARK: &[u8] = b"PK\x01\x02";
const ZIP_END_MARK: &[u8] = b"PK\x05\x06";
/// The method of a file in a zip archive that is not compressed.
const STORED: usize = 0;

/// A file in a zip archive, as the directory at its end lists it.
struct ZipEntry<'a> {
    name: &'a [u8],
    method: usize,
    packed_length: usize,
    /// Where the file's own header begins.
    offset: usize,
}

/// There is nothing if `bytes` are no archive, or one that holds no map.
pub fn unpacked(bytes: &[u8]) -> Result<Option<Vec<u8>>, Message> {
    if bytes.starts_with(GZIP_MARK) {
        return read_within_limit(MultiGzDecoder::new(bytes)).map(Some);
    }
    if !bytes.starts_with(ZIP_FILE_MARK) {
        return Ok(None);
    }
    let entries = zip_entries(bytes).ok_or(message!("import-bad-archive"))?;
    // The first is the map, and any others are linked from it.
    let is_map = |entry: &&ZipEntry| entry.name.to_ascii_lowercase().ends_with(b".kml");
    let Some(map) = entries.iter().find(is_map) else { return Ok(None) };
    let packed = map.packed(bytes).ok_or(message!("import-bad-archive"))?;
    match map.method {
        STORED => read_within_limit(packed).map(Some),
        _ => read_within_limit(DeflateDecoder::new(packed)).map(Some),
    }
}

fn read_within_limit(source: impl Read) -> Result<Vec<u8>, Message> {
    let limit = MAX_MEGABYTES << 20;
    let mut bytes = Vec::new();
    if source.take(limit as u64 + 1).read_to_end(&mut bytes).is_err() {
        return Err(message!("import-bad-archive"));
    }
    if bytes.len() > limit {
        return Err(message!("limit-unpacked", megabytes = MAX_MEGABYTES));
    }
    Ok(bytes)
}

/// There are none if the archive is damaged. The offsets are those of the zip format.
fn zip_entries(archive: &[u8]) -> Option<Vec<ZipEntry<'_>>> {
    let end = archive.windows(ZIP_END_MARK.len()).rposition(|bytes| bytes == ZIP_END_MARK)?;
    let mut directory = archive.get(number::<4>(archive, end + 16)?..)?;
    let mut entries = Vec::new();
    while directory.starts_with(ZIP_ENTRY_MARK) {
        let name_end = 46 + number::<2>(directory, 28)?;
        entries.push(ZipEntry {
            name: directory.get(46..name_end)?,
            method: number::<2>(directory, 10)?,
            packed_length: number::<4>(directory, 20)?,
            offset: number::<4>(directory, 42)?,
        });
        let extras_and_comment = number::<2>(directory, 30)? + number::<2>(directory, 32)?;
        directory = directory.get(name_end + extras_and_comment..)?;
    }
    Some(entries)
}

impl ZipEntry<'_> {
    fn packed<'a>(&self, archive: &'a [u8]) -> Option<&'a [u8]> {
        let file = archive.get(self.offset..)?;
        let name_and_extras = number::<2>(file, 26)? + number::<2>(file, 28)?;
        file.get(30 + name_and_extras..)?.get(..self.packed_length)
    }
}

/// The number of `LENGTH` bytes at `offset`, the lowest byte first.
fn number<const LENGTH: usize>(bytes: &[u8], offset: usize) -> Option<usize> {
    let bytes = bytes.get(offset..)?.first_chunk::<LENGTH>()?;
    Some(bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}
