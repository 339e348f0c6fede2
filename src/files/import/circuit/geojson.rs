//! `GeoJSON`: lines of longitudes and latitudes.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::base::language::{Message, message};
use crate::engine::track::limits;
use crate::files::formats::WithWarnings;
use crate::files::import::pieces::{self, Piece};
use crate::files::import::source::Material;

pub fn is_one(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Top {
        r#type: Option<String>,
        format: Option<IgnoredAny>,
    }
    // Our own files say their format first, and need not be read twice.
    let head = &text[..text.floor_char_boundary(100)];
    !(head.contains("\"format\"") && head.contains("racetrack-"))
        && serde_json::from_str(text)
            .is_ok_and(|top: Top| top.r#type.is_some() && top.format.is_none())
}

pub fn read(text: &str) -> Result<WithWarnings<Material>, Message> {
    // Counted first, as a tree of values takes many times the room of its text.
    if text.bytes().filter(|byte| b",[{".contains(byte)).count() > 5 * limits::POINTS {
        return Err(message!("limit-points", limit = limits::POINTS));
    }
    let broken = |error: serde_json::Error| {
        message!("file-at-line", line = error.line(), cause = error.to_string())
    };
    let mut found = Vec::new();
    gather(&serde_json::from_str(text).map_err(broken)?, &mut found)?;
    pieces::centre_on_earth(&found)
}

fn gather(object: &Value, found: &mut Vec<Piece>) -> Result<(), Message> {
    let items = |value: &'_ Value| value.as_array().cloned().unwrap_or_default();
    let coordinates = &object["coordinates"];
    let lines = match object["type"].as_str().unwrap_or("").to_ascii_lowercase().as_str() {
        "linestring" => vec![coordinates.clone()],
        "multilinestring" | "polygon" => items(coordinates),
        "multipolygon" => items(coordinates).iter().flat_map(items).collect(),
        "feature" => return gather(&object["geometry"], found),
        _ => {
            let members =
                ["features", "geometries"].into_iter().filter_map(|key| object[key].as_array());
            return members.flatten().try_for_each(|member| gather(member, found));
        }
    };
    for line in lines {
        let place = |place: &Value| Some([place[0].as_f64()?, place[1].as_f64()?]);
        let piece = line.as_array().and_then(|places| places.iter().map(place).collect());
        found.push(piece.ok_or(message!("import-bad-coordinates"))?);
    }
    Ok(())
}
