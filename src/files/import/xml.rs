//! Parses XML, for maps, recordings and drawings alike, in bounded memory.
//!
//! The parser builds a tree, which is several times as large as its text, and it writes entities
//! out, with which a small file can stand for gigabytes. So both are limited before it starts.
//! It never reads another file.

use roxmltree::{Document, Node, ParsingOptions};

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

/// Whatever its namespace and its case, which many programs get wrong.
pub fn is_named(node: Node, name: &str) -> bool {
    node.tag_name().name().eq_ignore_ascii_case(name)
}

pub fn child<'a, 'input>(parent: Node<'a, 'input>, name: &str) -> Option<Node<'a, 'input>> {
    parent.children().find(|&node| is_named(node, name))
}

/// The elements of this name within `root`, but for those within another of them.
pub fn outermost<'a, 'input>(root: Node<'a, 'input>, name: &str) -> Vec<Node<'a, 'input>> {
    let mut found = Vec::new();
    let mut unseen = vec![root];
    while let Some(node) = unseen.pop() {
        if is_named(node, name) {
            found.push(node);
        } else {
            unseen.extend(node.children().rev().filter(Node::is_element));
        }
    }
    found
}

/// A longitude and a latitude, which `element` gives as these two texts.
pub fn position(element: Node, texts: [Option<&str>; 2]) -> Result<[f64; 2], Message> {
    // Some programs write the decimal comma of their own language.
    let degrees = |text: Option<&str>| text?.trim().replace(',', ".").parse().ok();
    if let [Some(longitude), Some(latitude)] = texts.map(degrees) {
        return Ok([longitude, latitude]);
    }
    let line = element.document().text_pos_at(element.range().start).row;
    Err(message!("file-at-line", line = line, cause = message!("import-bad-coordinates")))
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
