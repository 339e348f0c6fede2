//! Refuses a file that is past a limit in one quick pass, before any of it is held in memory.
//!
//! The pass counts the commas in each list, and knows a list by the key that it stands under:
//! `tokens` may have 2,000 items, wherever in the file it is. It does not say whether the text is
//! JSON at all.
//!
//! What stands under any other key is free of those limits, since an unknown field may use `points`
//! or `cars` in a sense of its own. Unknown fields are kept, though, and take far more memory than
//! text, so all such values share one generous limit.

use super::scanner::{Symbol, scan};
use crate::base::language::{Message, message};
use crate::engine::rules::{MAX_ACTIONS, MAX_CARS, MAX_RACES};
use crate::engine::track::limits;
use crate::files::formats::ReadError;

const MAX_DEPTH: usize = 64;
const MAX_OTHER_VALUES: usize = 1_000_000;
/// One on every grid point of the largest sheet.
const MAX_PLACES: usize = (limits::SHEET_SIDE as usize + 1).pow(2);
/// A shape has at least two points.
const MAX_SHAPES: usize = limits::POINTS / 2;

/// What a list or an object holds, as far as the limits care.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ContainerKind {
    Shapes,
    Points,
    Widths,
    Areas,
    Places,
    Checkpoints,
    Tokens,
    Actions,
    Cars,
    Races,
    /// It leads to one of the above, or may be as long as the file allows.
    Unlimited,
    /// An unknown field, or a known one that is always small.
    Other,
}

impl ContainerKind {
    fn under(key: &str) -> Self {
        match key {
            "shapes" => Self::Shapes,
            "points" => Self::Points,
            "widths" => Self::Widths,
            "areas" => Self::Areas,
            "places" => Self::Places,
            "checkpoints" => Self::Checkpoints,
            "tokens" => Self::Tokens,
            "actions" => Self::Actions,
            "players" | "cars" => Self::Cars,
            "earlier" | "upcoming" => Self::Races,
            "race" | "track" | "start" | "finish" | "setup" | "course" | "walls" | "slicks"
            | "drive" | "missile" | "launch" | "records" | "line" => Self::Unlimited,
            _ => Self::Other,
        }
    }

    /// The limit that a list of so many items is past, if any.
    fn limit_passed_by(self, items: usize) -> Option<Message> {
        Some(match self {
            Self::Points | Self::Widths if items > limits::POINTS => too_many_points(),
            Self::Shapes | Self::Areas if items > MAX_SHAPES => too_many_points(),
            Self::Places if items > MAX_PLACES => {
                message!("limit-sheet", limit = limits::SHEET_SIDE)
            }
            Self::Checkpoints if items > limits::CHECKPOINTS => {
                message!("limit-checkpoints", limit = limits::CHECKPOINTS)
            }
            Self::Tokens if items > limits::TOKENS => {
                message!("limit-tokens", limit = limits::TOKENS)
            }
            Self::Actions if items > MAX_ACTIONS => message!("limit-actions", limit = MAX_ACTIONS),
            Self::Cars if items > MAX_CARS => message!("limit-cars", limit = MAX_CARS),
            Self::Races if items > MAX_RACES => message!("limit-races", limit = MAX_RACES),
            _ => return None,
        })
    }
}

fn too_many_points() -> Message {
    message!("limit-points", limit = limits::POINTS)
}

/// A list or an object that has been opened and not yet closed.
struct Container {
    kind: ContainerKind,
    is_list: bool,
    items: usize,
}

#[derive(Default)]
struct SizeCounter {
    /// The innermost last.
    open: Vec<Container>,
    /// In the shapes of the current track.
    points: usize,
    other_values: usize,
}

pub fn check_size(text: &str) -> Result<(), ReadError> {
    let mut counter = SizeCounter::default();
    // In an object, the last string before a bracket is its key.
    let mut last_string = "";
    for (symbol, piece) in scan(text) {
        match symbol {
            Symbol::String => last_string = piece.trim_matches('"'),
            Symbol::OpenList | Symbol::OpenObject => {
                let is_list = symbol == Symbol::OpenList;
                counter.open_container(last_string, is_list).map_err(ReadError::Damaged)?;
            }
            Symbol::Comma => counter.count_item().map_err(ReadError::Damaged)?,
            Symbol::Close => _ = counter.open.pop(),
            Symbol::Colon | Symbol::Other => {}
        }
    }
    Ok(())
}

impl SizeCounter {
    fn open_container(&mut self, key: &str, is_list: bool) -> Result<(), Message> {
        if self.open.len() == MAX_DEPTH {
            return Err(message!("limit-depth", limit = MAX_DEPTH));
        }
        let kind = match self.open.last() {
            Some(outer) if outer.kind == ContainerKind::Other => ContainerKind::Other,
            Some(outer) if !outer.is_list => ContainerKind::under(key),
            // The file itself and the items of a list have no key.
            _ => ContainerKind::Unlimited,
        };
        if kind == ContainerKind::Shapes {
            self.points = 0;
        }
        self.open.push(Container { kind, is_list, items: 0 });
        // The first item has no comma in front of it.
        self.count_item()
    }

    fn count_item(&mut self) -> Result<(), Message> {
        let Some(container) = self.open.last_mut() else { return Ok(()) };
        container.items += 1;
        match container.kind {
            ContainerKind::Points => self.points += 1,
            ContainerKind::Other => self.other_values += 1,
            _ => {}
        }
        if self.points > limits::POINTS {
            return Err(too_many_points());
        }
        if self.other_values > MAX_OTHER_VALUES {
            return Err(message!("limit-unknown-values", limit = MAX_OTHER_VALUES));
        }
        match container.kind.limit_passed_by(container.items) {
            Some(limit) if container.is_list => Err(limit),
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    fn list(key: &str, item: &str, count: usize) -> String {
        format!(r#"{{"{key}": [{}]}}"#, vec![item; count].join(","))
    }

    fn refusal(text: &str) -> String {
        check_size(text).err().map(|error| english(&error.into())).unwrap_or_default()
    }

    #[test]
    fn a_list_may_be_as_long_as_its_limit_and_text_is_not_counted() {
        assert_eq!(refusal(&list("checkpoints", r#"{"a": "[,,\",[", "b": [1, 2]}"#, 16)), "");
        assert!(refusal(&list("checkpoints", "{}", 17)).contains("16 checkpoints"));
        assert_eq!(refusal(&"[".repeat(64)), "");
        assert!(refusal(&"[".repeat(65)).contains("deeper than"));
    }

    #[test]
    fn the_points_of_each_track_are_counted_apart() {
        let shapes = |count| list("shapes", &list("points", "[1,2]", 1000), count);
        assert_eq!(refusal(&list("upcoming", &shapes(200), 2)), "");
        assert!(refusal(&shapes(201)).contains("200000 points"));
    }

    #[test]
    fn unknown_fields_have_a_limit_of_their_own() {
        assert_eq!(refusal(&list("parked", &list("cars", "1", 13), 1)), "");
        assert_eq!(refusal(&list("samples", "0", MAX_OTHER_VALUES)), "");
        assert!(refusal(&list("samples", "0", MAX_OTHER_VALUES + 1)).contains("unknown fields"));
    }
}
