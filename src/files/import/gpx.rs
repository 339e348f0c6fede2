//! GPX: recorded tracks and planned routes.
//!
//! Each segment of a track, and each route, is one line of longitudes and latitudes. Elevations,
//! times, extensions and single waypoints are passed over. [`lines`] makes one lap of the lines.

use roxmltree::{Document, Node};

use super::lines::{self, RawLine};
use super::reading::TrackSource;
use crate::base::language::{Message, message};
use crate::files::formats::WithWarnings;

pub fn read(document: &Document) -> Result<WithWarnings<TrackSource>, Message> {
    let mut found = Vec::new();
    for segment in document.descendants().filter(|&node| is_named(node, ["trkseg", "rte"])) {
        let points = segment.children().filter(|&node| is_named(node, ["trkpt", "rtept"]));
        let line: RawLine = points.map(position).collect::<Result<_, _>>()?;
        found.push(line);
    }
    lines::centre_line_from_degrees(&found)
}

fn is_named(node: Node, names: [&str; 2]) -> bool {
    names.iter().any(|name| node.tag_name().name().eq_ignore_ascii_case(name))
}

/// The longitude and the latitude of a point.
fn position(point: Node) -> Result<[f64; 2], Message> {
    // Some programs write the decimal comma of their own language.
    let degrees = |name| point.attribute(name)?.trim().replace(',', ".").parse().ok();
    if let Some(longitude) = degrees("lon")
        && let Some(latitude) = degrees("lat")
    {
        return Ok([longitude, latitude]);
    }
    let line = point.document().text_pos_at(point.range().start).row;
    Err(message!("file-at-line", line = line, cause = message!("import-bad-coordinates")))
}
