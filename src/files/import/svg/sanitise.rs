//! Keeps a drawing from reading other files, and from growing far beyond its own size.
//!
//! An `<image>` can name any file, and a pattern or a marker is repeated without limit. So all
//! elements but shapes and their groups are cut out of the text before `usvg` sees it. A shape
//! whose gradient, pattern or filter is missing would vanish, so each leaves a plain stand-in.
//!
//! A `<use>` copies an element, which may hold more copies, so thirty lines can stand for a billion
//! paths. The drawing's size with every copy written out is therefore added up first.

use std::collections::HashMap;

use roxmltree::{Document, Node, NodeId};

use crate::base::language::{Message, message};
use crate::files::formats::WithWarnings;

/// Of a drawing, with every copy written out.
const MAX_BYTES: usize = 6 << 20;
const MAX_DEPTH: usize = 100;
/// `usvg` parses the text once more, comments and all, so a drawing may have fewer than other XML.
const MAX_NODES: usize = 1_000_000;
/// What an element counts as besides its text, so that many small ones are as bad as a few large.
const BYTES_PER_ELEMENT: usize = 150;
/// Every selector of a style sheet is tried on every element.
const MAX_STYLE_MATCHES: usize = 20_000_000;
const KEPT_ELEMENTS: [&str; 15] = [
    "svg", "g", "a", "switch", "defs", "symbol", "use", "style", "path", "rect", "circle",
    "ellipse", "line", "polyline", "polygon",
];

/// The drawing's text with nothing but shapes and their groups.
pub fn shapes_only(document: &Document) -> Result<WithWarnings<String>, Message> {
    check_size(document)?;

    let text = document.input_text();
    let mut kept = String::new();
    let mut done_until = 0;
    let mut loses_content = false;
    for node in document.descendants().filter(|&node| node.is_element() && !is_kept(node)) {
        loses_content |= ["image", "text"].contains(&node.tag_name().name());
        // What begins earlier lies within an element that is cut out already.
        if node.range().start >= done_until {
            kept.push_str(&text[done_until..node.range().start]);
            done_until = node.range().end;
        }
        kept.extend(stand_in(node));
    }
    kept.push_str(&text[done_until..]);

    let mut warnings = Vec::new();
    if loses_content {
        warnings.push(message!("import-svg-dropped"));
    }
    Ok(WithWarnings { content: kept, warnings })
}

/// The simplest element that a shape can refer to in place of this one.
fn stand_in(element: Node) -> Option<String> {
    const NAMESPACE: &str = r#"xmlns="http://www.w3.org/2000/svg""#;
    let id = element.attribute("id").filter(|id| !id.contains(['"', '<', '&']))?;
    match element.tag_name().name() {
        "linearGradient" | "radialGradient" | "pattern" => {
            Some(format!(r#"<linearGradient {NAMESPACE} id="{id}"><stop/></linearGradient>"#))
        }
        "filter" => Some(format!(r#"<filter {NAMESPACE} id="{id}"><feOffset/></filter>"#)),
        _ => None,
    }
}

fn check_size(document: &Document) -> Result<(), Message> {
    let too_large = message!("limit-drawing", megabytes = MAX_BYTES >> 20, depth = MAX_DEPTH);
    if document.descendants().count() > MAX_NODES {
        return Err(too_large);
    }
    let Some(size) = ExpandedSizes::new(document).of(document.root_element(), 0) else {
        return Err(too_large);
    };
    // Each is an element within another.
    let stand_in_elements = 2 * document.descendants().filter_map(stand_in).count();
    if stand_in_elements * BYTES_PER_ELEMENT > MAX_BYTES {
        return Err(too_large);
    }

    let max_selectors = MAX_STYLE_MATCHES / (size.elements + stand_in_elements);
    let style_sheets = document.descendants().filter(|node| node.tag_name().name() == "style");
    let texts = style_sheets.filter_map(|sheet| sheet.text());
    // A selector ends at a comma, or where its rules begin.
    let selectors: usize = texts.map(|text| text.matches(['{', ',']).count()).sum();
    if selectors > max_selectors {
        return Err(message!("limit-styles", limit = max_selectors));
    }
    Ok(())
}

fn is_kept(node: Node) -> bool {
    KEPT_ELEMENTS.contains(&node.tag_name().name())
}

/// What an element comes to, with all that it holds and copies.
#[derive(Clone, Copy)]
struct ExpandedSize {
    bytes: usize,
    elements: usize,
}

struct ExpandedSizes<'a, 'input> {
    by_id: HashMap<&'a str, Node<'a, 'input>>,
    /// By element and depth. Without it, adding up would take as long as writing out.
    known: HashMap<(NodeId, usize), ExpandedSize>,
}

impl<'a, 'input> ExpandedSizes<'a, 'input> {
    fn new(document: &'a Document<'input>) -> Self {
        let mut by_id = HashMap::new();
        for node in document.descendants() {
            let Some(id) = node.attribute("id") else { continue };
            // Readers differ on which of two with the same id is meant, so neither may be copied.
            // The id then stands for the whole drawing, and a copy of that within itself is refused.
            let meant = if by_id.contains_key(id) { document.root_element() } else { node };
            by_id.insert(id, meant);
        }
        Self { by_id, known: HashMap::new() }
    }

    /// There is none if the element is too large, or reaches too deep.
    fn of(&mut self, element: Node<'a, 'input>, depth: usize) -> Option<ExpandedSize> {
        if let Some(&size) = self.known.get(&(element.id(), depth)) {
            return Some(size);
        }
        let mut size = ExpandedSize { bytes: own_bytes(element), elements: 1 };
        if depth > MAX_DEPTH || size.bytes > MAX_BYTES {
            return None;
        }
        let children = element.children().filter(|&child| is_kept(child));
        for inner in children.chain(self.copied_by(element)) {
            let inner = self.of(inner, depth + 1)?;
            size.bytes += inner.bytes;
            size.elements += inner.elements;
            if size.bytes > MAX_BYTES {
                return None;
            }
        }
        self.known.insert((element.id(), depth), size);
        Some(size)
    }

    /// A `<use>` may have both `href` and `xlink:href`.
    fn copied_by(&self, element: Node) -> Vec<Node<'a, 'input>> {
        if element.tag_name().name() != "use" {
            return Vec::new();
        }
        let links = element.attributes().filter(|attribute| attribute.name() == "href");
        let ids = links.filter_map(|link| link.value().trim().strip_prefix('#'));
        ids.filter_map(|id| self.by_id.get(id).copied()).collect()
    }
}

fn own_bytes(element: Node) -> usize {
    let attributes: usize = element.attributes().map(|attribute| attribute.value().len()).sum();
    let text = element.text().map_or(0, |text| text.trim().len());
    BYTES_PER_ELEMENT + attributes + text
}
