//! GPX: recorded tracks and planned routes.

use roxmltree::{Document, Node};

use crate::base::language::{Message, message};
use crate::files::formats::WithWarnings;
use crate::files::import::pieces::{self, Piece};
use crate::files::import::source::Material;

pub fn read(document: &Document) -> Result<WithWarnings<Material>, Message> {
    let is = |node: &Node, names: [&str; 2]| {
        names.iter().any(|name| node.tag_name().name().eq_ignore_ascii_case(name))
    };
    let place = |point: Node| {
        let degrees = |name| point.attribute(name)?.trim().replace(',', ".").parse().ok();
        degrees("lon").zip(degrees("lat")).map(<[f64; 2]>::from).ok_or_else(|| {
            let line = document.text_pos_at(point.range().start).row;
            message!("file-at-line", line = line, cause = message!("import-bad-coordinates"))
        })
    };
    let piece = |part: Node| {
        part.children().filter(|node| is(node, ["trkpt", "rtept"])).map(place).collect()
    };
    let found: Result<Vec<Piece>, Message> =
        document.descendants().filter(|node| is(node, ["trkseg", "rte"])).map(piece).collect();
    pieces::centre_on_earth(&found?)
}
