//! Rewrites the colours of newer CSS, which `usvg` does not know.
//!
//! It takes a stroke of an unknown colour for no stroke at all, and an unknown fill for black.
//! A road needs only to be seen, so any colour will do, but "none" has to stay "none".

/// Each is followed by its arguments in brackets.
const FUNCTIONS: [&str; 9] =
    ["light-dark", "var", "color-mix", "color", "oklch", "oklab", "lch", "lab", "hwb"];
const ANY_COLOUR: &str = "gray";
/// An argument may be a function in its turn, as in `light-dark(var(--ink, red), white)`.
const MAX_DEPTH: usize = 3;
/// In bytes. What is longer is no colour.
const MAX_ARGUMENTS_LENGTH: usize = 300;

pub fn made_plain(mut svg: String) -> String {
    for _ in 0..MAX_DEPTH {
        svg = without_outer_functions(&svg);
    }
    svg
}

fn without_outer_functions(mut rest: &str) -> String {
    let mut plain = String::with_capacity(rest.len());
    while let Some((before, after)) = rest.split_once('(') {
        let before_name = before.trim_end_matches(|it: char| it.is_ascii_alphabetic() || it == '-');
        let name = &before[before_name.len()..];
        if !FUNCTIONS.contains(&name) {
            plain.extend([before, "("]);
            rest = after;
            continue;
        }
        let (window, beyond) = after.split_at(after.floor_char_boundary(MAX_ARGUMENTS_LENGTH));
        let Some(end) = find_outside_brackets(window, ')') else {
            plain.extend([before, "(", window]);
            rest = beyond;
            continue;
        };
        plain.extend([before_name, value(name, &after[..end])]);
        rest = &after[end + 1..];
    }
    plain + rest
}

/// The colour for a light page, a variable's fallback, or else any colour.
fn value<'a>(function: &str, arguments: &'a str) -> &'a str {
    match (function, find_outside_brackets(arguments, ',')) {
        ("light-dark", Some(comma)) => arguments[..comma].trim(),
        ("var", Some(comma)) => arguments[comma + 1..].trim(),
        _ => ANY_COLOUR,
    }
}

fn find_outside_brackets(text: &str, wanted: char) -> Option<usize> {
    let mut depth = 0;
    for (index, character) in text.char_indices() {
        match character {
            _ if character == wanted && depth == 0 => return Some(index),
            '(' => depth += 1,
            ')' => depth -= 1,
            // No value reaches into another tag.
            '<' | '>' => return None,
            _ => {}
        }
    }
    None
}
