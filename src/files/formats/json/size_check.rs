//! Refuses a file that is past a limit in one quick pass, before any of it is held in memory.
//!
//! The pass counts the commas in each list, and knows which [`FilePart`] the list is by the keys
//! that lead to it. It does not say whether the text is JSON at all.
//!
//! An unknown field is free of those limits, since it may use `points` or `cars` in a sense of its
//! own. Unknown fields are kept, though, and take far more memory than their text, so all their
//! values share one limit.

use super::FilePart;
use super::scanner::{JsonSymbol, scan};
use crate::base::language::{Message, message};
use crate::engine::track::limits;
use crate::files::formats::ReadError;

const MAX_DEPTH: usize = 64;
const MAX_UNKNOWN_VALUES: usize = 250_000;
/// The objects that a file may have thousands of have no more known fields than this.
const USUAL_FIELD_COUNT: usize = 6;

/// A list or an object that has been opened and not yet closed.
struct OpenBracket {
    part: FilePart,
    is_list: bool,
    items: usize,
}

struct SizeCounter {
    whole_file: FilePart,
    /// The innermost last.
    open: Vec<OpenBracket>,
    /// In the shapes of the current track.
    points: usize,
    /// An estimate: the few values of small known fields count too.
    unknown_values: usize,
}

pub fn check_size(text: &str, whole_file: FilePart) -> Result<(), ReadError> {
    let mut counter = SizeCounter { whole_file, open: Vec::new(), points: 0, unknown_values: 0 };
    // In an object, the last string before a bracket is its key.
    let mut last_string = "";
    for (symbol, piece) in scan(text) {
        match symbol {
            JsonSymbol::String => last_string = piece.trim_matches('"'),
            JsonSymbol::OpenList | JsonSymbol::OpenObject => {
                let is_list = symbol == JsonSymbol::OpenList;
                counter.open_bracket(last_string, is_list).map_err(ReadError::Damaged)?;
            }
            JsonSymbol::Comma => counter.count_item().map_err(ReadError::Damaged)?,
            JsonSymbol::Close => _ = counter.open.pop(),
            JsonSymbol::Colon | JsonSymbol::Other => {}
        }
    }
    Ok(())
}

impl SizeCounter {
    fn open_bracket(&mut self, key: &str, is_list: bool) -> Result<(), Message> {
        if self.open.len() == MAX_DEPTH {
            return Err(message!("limit-depth", limit = MAX_DEPTH));
        }
        let part = match self.open.last() {
            None => self.whole_file,
            Some(outer) if outer.is_list => outer.part.item(),
            Some(outer) => outer.part.field(key),
        };
        if part == FilePart::Track {
            self.points = 0;
        }
        self.open.push(OpenBracket { part, is_list, items: 0 });
        // The first item has no comma in front of it.
        self.count_item()
    }

    fn count_item(&mut self) -> Result<(), Message> {
        let Some(inner) = self.open.last_mut() else { return Ok(()) };
        inner.items += 1;

        let is_extra_field = !inner.is_list && inner.items > USUAL_FIELD_COUNT;
        if inner.part == FilePart::Other || is_extra_field {
            self.unknown_values += 1;
            if self.unknown_values > MAX_UNKNOWN_VALUES {
                return Err(message!("limit-unknown-values", limit = MAX_UNKNOWN_VALUES));
            }
        }
        if inner.part == FilePart::Points {
            self.points += 1;
            if self.points > limits::POINTS {
                return Err(message!("limit-points", limit = limits::POINTS));
            }
        }
        inner.part.check_length(inner.items)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    fn list(key: &str, item: &str, count: usize) -> String {
        format!(r#"{{"{key}": [{}]}}"#, vec![item; count].join(","))
    }

    /// Empty if there is none.
    fn refusal(whole_file: FilePart, text: &str) -> String {
        match check_size(text, whole_file) {
            Ok(()) => String::new(),
            Err(error) => english(&error.into()),
        }
    }

    #[test]
    fn a_list_may_be_as_long_as_its_limit_and_text_is_not_counted() {
        let track = |text: String| refusal(FilePart::Track, &text);
        assert_eq!(track(list("checkpoints", r#"{"a": "[,,\",[", "b": [1, 2]}"#, 16)), "");
        assert!(track(list("checkpoints", "{}", 17)).contains("16 checkpoints"));
        assert_eq!(track("[".repeat(64)), "");
        assert!(track("[".repeat(65)).contains("deeper than"));
    }

    #[test]
    fn the_points_of_each_track_are_counted_apart() {
        let track = |shapes| list("shapes", &list("points", "[1,2]", 1000), shapes);
        assert_eq!(refusal(FilePart::Championship, &list("upcoming", &track(200), 2)), "");
        assert!(refusal(FilePart::Track, &track(201)).contains("200000 points"));
    }

    #[test]
    fn unknown_fields_have_a_limit_of_their_own_whatever_they_are_called() {
        let track = |text: String| refusal(FilePart::Track, &text);
        assert_eq!(track(list("cars", "0", MAX_UNKNOWN_VALUES)), "");
        assert!(track(list("walls", "0", MAX_UNKNOWN_VALUES + 1)).contains("unknown fields"));
        let many_fields = format!("{{{}}}", r#""a":0,"#.repeat(2 * MAX_UNKNOWN_VALUES));
        assert!(track(many_fields).contains("unknown fields"));
    }

    #[test]
    fn long_known_lists_do_not_count_as_unknown() {
        let pairs = |key| list(key, "[1,2]", MAX_UNKNOWN_VALUES);
        let polygon = format!("[{}]", ["[1,2]"; 1000].join(","));
        for (whole_file, text) in [
            (FilePart::Track, format!(r#"{{"start": {}}}"#, pairs("places"))),
            (FilePart::Track, list("checkpoints", &list("areas", &polygon, 199), 1)),
            (FilePart::Race, format!(r#"{{"course": {}}}"#, list("walls", &polygon, 199))),
            (FilePart::Race, format!(r#"{{"course": {}}}"#, list("slicks", &polygon, 199))),
            (FilePart::RecordsFile, list("records", &pairs("line"), 1)),
        ] {
            assert_eq!(refusal(whole_file, &text), "");
        }
    }
}
