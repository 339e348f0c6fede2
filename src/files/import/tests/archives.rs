//! Maps and drawings that come compressed.

use std::io::Write;

use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder};

use super::*;

pub fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

/// An archive of one file, with only the fields that say where things are.
pub fn zip(name: &str, text: &str) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    let packed = encoder.finish().unwrap();
    let name_length = (name.len() as u16).to_le_bytes();
    let packed_length = (packed.len() as u32).to_le_bytes();
    let name = name.as_bytes();

    let file = [b"PK\x03\x04", &[0; 22][..], &name_length, &[0; 2], name, &packed].concat();
    let deflated = [&[0; 6][..], &[8, 0], &[0; 8]].concat();
    let entry =
        [b"PK\x01\x02", &deflated[..], &packed_length, &[0; 4], &name_length, &[0; 16], name];
    let end = [b"PK\x05\x06", &[0; 12][..], &(file.len() as u32).to_le_bytes(), &[0; 2]];
    [file, entry.concat(), end.concat()].concat()
}

#[test]
fn svgz_and_kmz_are_unpacked() {
    assert_is_the_bean(gzip(&svg(&drawings::bean_path(drawings::PEN))), "");
    assert_is_the_bean(zip("doc.kml", &as_kml(&bean())), "");
}

#[test]
fn an_archive_that_is_cut_short_swells_or_holds_no_map_is_refused() {
    let kml = as_kml(&bean());
    assert_is_refused(&gzip(&kml)[..200], "too damaged");
    assert_is_refused(&zip("doc.kml", &kml)[..200], "too damaged");
    assert_is_refused(gzip(&" ".repeat(1 << 20)).repeat(33), "limit of 32 MB");
    assert_is_refused(zip("letter.txt", "Dear diary"), "not a track");
}
