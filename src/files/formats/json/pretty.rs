//! Writes JSON for people to read.
//!
//! The usual pretty printers give each number a line, which makes a track thousands of lines long.
//! Here a list of objects has a line for each object, and so does every object around it for each
//! of its fields. All else stays on one line: a shape, a token, an action.
//!
//! The value is first written compactly, and that text is then laid out.

use serde::Serialize;

use super::scanner::{JsonSymbol, scan};

const INDENT: &str = "  ";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    OneLine,
    LinePerItem,
}

pub fn pretty(value: &impl Serialize) -> String {
    // Only a map whose keys are not strings can fail, and our formats have none.
    let compact = serde_json::to_string(value).unwrap_or_default();
    let mut spacings = choose_spacings(&compact).into_iter();
    // The spacing of each list or object that has been opened and not yet closed.
    let mut open = Vec::new();
    let mut text = String::new();
    for (symbol, piece) in scan(&compact) {
        if symbol == JsonSymbol::Close && open.pop() == Some(Spacing::LinePerItem) {
            break_line(&mut text, open.len());
        }
        text.push_str(piece);
        if matches!(symbol, JsonSymbol::OpenList | JsonSymbol::OpenObject) {
            open.extend(spacings.next());
        }
        match (symbol, open.last()) {
            (
                JsonSymbol::OpenList | JsonSymbol::OpenObject | JsonSymbol::Comma,
                Some(Spacing::LinePerItem),
            ) => {
                break_line(&mut text, open.len());
            }
            (JsonSymbol::Comma | JsonSymbol::Colon, _) => text.push(' '),
            _ => {}
        }
    }
    text.push('\n');
    text
}

fn break_line(text: &mut String, depth: usize) {
    text.push('\n');
    text.extend(std::iter::repeat_n(INDENT, depth));
}

/// The spacing of every list and object, in the order in which they open. It takes a pass of its
/// own, since it depends on what comes after the opening bracket.
fn choose_spacings(compact: &str) -> Vec<Spacing> {
    let mut spacings = Vec::new();
    // The bracket of each list or object that is open, and its index in `spacings`.
    let mut open: Vec<(JsonSymbol, usize)> = Vec::new();
    for (symbol, _) in scan(compact) {
        match symbol {
            JsonSymbol::OpenList | JsonSymbol::OpenObject => {
                let is_whole_file = open.is_empty();
                open.push((symbol, spacings.len()));
                spacings.push(if is_whole_file { Spacing::LinePerItem } else { Spacing::OneLine });
            }
            JsonSymbol::Close => {
                let Some((inner, inner_index)) = open.pop() else { break };
                let Some(&(outer, outer_index)) = open.last() else { break };
                let spreads_outer = match outer {
                    JsonSymbol::OpenList => inner == JsonSymbol::OpenObject,
                    _ => spacings[inner_index] == Spacing::LinePerItem,
                };
                if spreads_outer {
                    spacings[outer_index] = Spacing::LinePerItem;
                }
            }
            _ => {}
        }
    }
    spacings
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_lists_of_objects_and_what_is_around_them_take_several_lines() {
        let value = json!({
            "text": "a,b:[{\"}\\",
            "flat": {"pairs": [[1, 2], [3, 4.5]], "none": []},
            "outer": {"list": [{"a": 1, "b": null}, {}]}
        });
        let expected = r#"{
  "text": "a,b:[{\"}\\",
  "flat": {"pairs": [[1, 2], [3, 4.5]], "none": []},
  "outer": {
    "list": [
      {"a": 1, "b": null},
      {}
    ]
  }
}
"#;
        assert_eq!(pretty(&value), expected);
    }
}
