//! Keeps an XML file from reading other files, and from growing far beyond its own size.

use std::collections::HashMap;

use roxmltree::{Document, Node, NodeId, ParsingOptions};

use crate::base::language::{Message, message};
use crate::files::formats::WithWarnings;

const MAX_NODES: u32 = 1_000_000;
const DEEPEST: usize = 100;
/// Of a drawing, with every copy and every entity written out.
const MAX_BYTES: usize = 6 << 20;
/// What an element counts as besides its text, so that many small ones are as bad as a few large.
const ELEMENT_BYTES: usize = 150;
/// Anything else could refer to a file, or be repeated without limit as a pattern or a marker is.
const KEPT: [&str; 15] = [
    "svg", "g", "a", "switch", "defs", "symbol", "use", "style", "path", "rect", "circle",
    "ellipse", "line", "polyline", "polygon",
];

pub fn parse_xml(text: &str) -> Result<Document<'_>, Message> {
    // Some drawing programs name their namespaces by entities. Those are short, and never nested.
    let entities =
        || text.split("<!ENTITY").skip(1).map(|rest| rest.split('>').next().unwrap_or(""));
    let longest = entities().map(str::len).max().unwrap_or(0);
    if entities().any(|entity| entity.contains('&'))
        || longest * text.matches('&').count() > MAX_BYTES
        || text.matches('=').count() > MAX_NODES as usize
    {
        return Err(too_large());
    }
    let options =
        ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..ParsingOptions::default() };
    Document::parse_with_options(text, options).map_err(|error| match error {
        roxmltree::Error::NodesLimitReached => too_large(),
        error => message!("import-bad-xml", cause = error.to_string()),
    })
}

/// The drawing's text with nothing but shapes and their groups.
pub fn shapes_only(document: &Document) -> Result<WithWarnings<String>, Message> {
    let mut by_name = HashMap::new();
    for node in document.descendants() {
        if let Some(name) = node.attribute("id")
            && by_name.insert(name, node).is_some()
        {
            // Readers differ on which of two is meant, so neither may be copied.
            by_name.insert(name, document.root_element());
        }
    }
    weight(document.root_element(), 0, &by_name, &mut HashMap::new()).ok_or_else(too_large)?;

    let (text, mut kept, mut copied, mut lost) = (document.input_text(), String::new(), 0, false);
    for node in document.descendants().filter(|node| node.is_element() && !is_kept(*node)) {
        lost |= ["image", "text"].contains(&node.tag_name().name());
        if node.range().start >= copied {
            kept.push_str(&text[copied..node.range().start]);
            copied = node.range().end;
        }
    }
    kept.push_str(&text[copied..]);
    Ok(WithWarnings {
        content: kept,
        warnings: Vec::from_iter(lost.then(|| message!("import-svg-dropped"))),
    })
}

fn is_kept(node: Node) -> bool {
    KEPT.contains(&node.tag_name().name())
}

/// The bytes of an element with all that it holds and copies, unless that is too much or too deep.
fn weight(
    node: Node,
    depth: usize,
    by_name: &HashMap<&str, Node>,
    known: &mut HashMap<(NodeId, usize), usize>,
) -> Option<usize> {
    if let Some(&weight) = known.get(&(node.id(), depth)) {
        return Some(weight);
    }
    let links = node
        .attributes()
        .filter(|attribute| attribute.name() == "href" && node.tag_name().name() == "use");
    let copies =
        links.filter_map(|link| by_name.get(link.value().trim().strip_prefix('#')?).copied());
    let mut sum = ELEMENT_BYTES
        + node.attributes().map(|attribute| attribute.value().len()).sum::<usize>()
        + node.text().map_or(0, |text| text.trim().len());
    for inner in node.children().filter(|&child| is_kept(child)).chain(copies) {
        sum += weight(inner, Some(depth + 1).filter(|&depth| depth <= DEEPEST)?, by_name, known)?;
        if sum > MAX_BYTES {
            return None;
        }
    }
    known.insert((node.id(), depth), sum);
    (sum <= MAX_BYTES).then_some(sum)
}

fn too_large() -> Message {
    message!("limit-drawing", megabytes = MAX_BYTES >> 20, depth = DEEPEST)
}
