//! `GeoJSON`: lines of longitudes and latitudes.
//!
//! Every line string and every ring of a polygon is read, however deep in features and collections
//! it lies. Points and properties are passed over. [`lines`] picks the road from what is found.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::lines::{self, RawLine};
use super::reading::TrackSource;
use crate::base::language::{Message, message};
use crate::engine::track::limits;
use crate::files::formats::WithWarnings;

/// A point is a list of up to three numbers, and recorders add its time and a measurement or two.
const MAX_VALUES: usize = 8 * limits::POINTS;

/// Whether this JSON has the `type` of `GeoJSON`, and not the `format` of our own files.
pub fn is_geojson(text: &str) -> bool {
    #[derive(Deserialize)]
    struct TopFields {
        r#type: Option<String>,
        format: Option<IgnoredAny>,
    }
    // Our own files say their format first, and need not be parsed twice.
    let head = &text[..text.floor_char_boundary(100)];
    if head.contains("\"format\"") && head.contains("racetrack-") {
        return false;
    }
    serde_json::from_str(text)
        .is_ok_and(|top: TopFields| top.r#type.is_some() && top.format.is_none())
}

pub fn read(text: &str) -> Result<WithWarnings<TrackSource>, Message> {
    // A tree of values takes many times the room of its text, so they are counted first.
    // Each but the outermost follows a comma or an opening bracket.
    if text.bytes().filter(|byte| b",[{".contains(byte)).count() > MAX_VALUES {
        return Err(message!("limit-geojson", limit = MAX_VALUES));
    }
    let top: Value = serde_json::from_str(text).map_err(|error| {
        message!("file-at-line", line = error.line(), cause = error.to_string())
    })?;
    let mut found = Vec::new();
    collect_lines(&top, &mut found)?;
    lines::centre_line_from_degrees(&found)
}

fn collect_lines(object: &Value, found: &mut Vec<RawLine>) -> Result<(), Message> {
    let coordinates = &object["coordinates"];
    match object["type"].as_str().unwrap_or("").to_ascii_lowercase().as_str() {
        "linestring" => found.push(line(coordinates)?),
        "multilinestring" | "polygon" => {
            for positions in items(coordinates) {
                found.push(line(positions)?);
            }
        }
        "multipolygon" => {
            for ring in items(coordinates).iter().flat_map(items) {
                found.push(line(ring)?);
            }
        }
        "feature" => collect_lines(&object["geometry"], found)?,
        _ => {
            for member in items(&object["features"]).iter().chain(items(&object["geometries"])) {
                collect_lines(member, found)?;
            }
        }
    }
    Ok(())
}

/// What is no list has no items.
fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn line(positions: &Value) -> Result<RawLine, Message> {
    let bad_coordinates = || message!("import-bad-coordinates");
    let degrees = |number: &Value| number.as_f64().ok_or_else(bad_coordinates);
    let mut line = RawLine::new();
    for position in positions.as_array().ok_or_else(bad_coordinates)? {
        line.push([degrees(&position[0])?, degrees(&position[1])?]);
    }
    Ok(line)
}
