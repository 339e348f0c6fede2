//! Newer files are refused as such, and older ones are migrated.
//!
//! Our later versions only add things, so migrations are tried on a format made for the purpose.

use serde::Deserialize;

use super::*;
use crate::files::formats::json::FilePart;
use crate::files::formats::version::{self, Format, Version};

/// Version 2 counts its `length` in tenths, and version 3 adds a `colour`.
#[derive(Deserialize)]
struct RulerFile {
    format: String,
    version: Number,
    length: u32,
    colour: Option<String>,
}

impl Format for RulerFile {
    const NAME: &str = "ruler";
    const PART: FilePart = FilePart::Other;
    const LATER_VERSIONS: &[Version<Self>] = &[
        Version { is_needed_by: |file| file.length > 0, migrate: |file| file.length *= 10 },
        Version { is_needed_by: |file| file.colour.is_some(), migrate: |_| {} },
    ];

    fn header(&self) -> Header {
        Header::new(&self.format, self.version)
    }
}

fn read_ruler(version: u32, length: u32, colour: Option<&str>) -> Result<RulerFile, ReadError> {
    let file = json!({"format": "ruler", "version": version, "length": length, "colour": colour});
    let text = file.to_string();
    let mut file = Header::read(&text)?.parse_file(&text)?;
    version::migrate(&mut file, JsonPath::Root)?;
    Ok(file)
}

#[test]
fn a_file_goes_through_the_migrations_of_all_later_versions_and_no_others() {
    let length = |version| read_ruler(version, 7, None).map(|file| file.length);
    assert_eq!([1, 2, 3].map(length), [Ok(70), Ok(7), Ok(7)]);
    assert!(matches!(length(4), Err(ReadError::Newer(_))));
    assert!(matches!(length(0), Err(ReadError::Damaged(_))));
}

#[test]
fn a_file_is_written_with_the_lowest_version_that_holds_it() {
    let lowest = |length, colour| version::lowest_for(&read_ruler(3, length, colour).unwrap());
    assert_eq!(lowest(0, None), Number(1.0));
    assert_eq!(lowest(7, None), Number(2.0));
    assert_eq!(lowest(0, Some("red")), Number(3.0));
}

#[test]
fn a_newer_file_is_refused_for_being_newer_also_inside_another() {
    let newer_track = json!({"format": "racetrack-track", "version": 99, "size": "A4"});
    assert_refused(&newer_track.to_string(), "newer Racetrack");
    assert_refused(&with(race_json(), "/track", newer_track.clone()), "newer Racetrack");
    let series = stored("series.championship.json");
    for place in ["/earlier/0/track", "/race/track", "/upcoming/0"] {
        assert_refused(&with(series.clone(), place, newer_track.clone()), "newer Racetrack");
    }
    assert_refused(&with(series, "/earlier/0/version", json!(99)), "newer Racetrack");
}
