//! Parses XML, for GPX and SVG alike, in bounded memory.
//!
//! The parser builds a tree, which is several times as large as its text, and it writes entities
//! out, with which a small file can stand for gigabytes. So both are limited before it starts.
//! It never reads another file.

use roxmltree::{Document, ParsingOptions};

use crate::base::language::{Message, message};

/// Elements, and the texts within and between them. A sports watch writes about 25 for each point,
/// so this is enough for a recording with as many points as a track may have.
const MAX_NODES: u32 = 5_000_000;
const MAX_ATTRIBUTES: usize = 2_000_000;
/// What all uses of entities together may come to.
const MAX_ENTITY_MEGABYTES: usize = 6;

pub fn parse(text: &str) -> Result<Document<'_>, Message> {
    let too_many = message!("limit-xml", nodes = MAX_NODES, attributes = MAX_ATTRIBUTES);
    // The parser reserves room by these two counts, before it has read anything.
    if count(text, b'<') > MAX_NODES as usize || count(text, b'=') > MAX_ATTRIBUTES {
        return Err(too_many);
    }
    if entities_may_swell(text) {
        return Err(message!("limit-entities", megabytes = MAX_ENTITY_MEGABYTES));
    }
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    match Document::parse_with_options(text, options) {
        Ok(document) => Ok(document),
        Err(roxmltree::Error::NodesLimitReached) => Err(too_many),
        Err(error) => Err(message!("import-bad-xml", cause = error.to_string())),
    }
}

/// Entities cannot just be refused, as some drawing programs name their namespaces by them.
/// Those are short, and none refers to another.
fn entities_may_swell(text: &str) -> bool {
    let mut longest = 0;
    for rest in text.split("<!ENTITY").skip(1) {
        let definition = rest.split('>').next().unwrap_or(rest);
        if definition.contains('&') {
            return true;
        }
        longest = longest.max(definition.len());
    }
    longest * count(text, b'&') > MAX_ENTITY_MEGABYTES << 20
}

fn count(text: &str, wanted: u8) -> usize {
    text.bytes().filter(|&byte| byte == wanted).count()
}
