//! Refuses a file that is past a limit in one quick pass, before any of it is held in memory.

use crate::base::language::{Message, message};
use crate::engine::rules::{MAX_ACTIONS, MAX_CARS, MAX_RACES};
use crate::engine::track::limits;

const DEEPEST: usize = 64;
const MAX_PLACES: usize = (limits::SHEET_SIDE as usize + 1).pow(2);

/// An array or an object that has been opened, by the key that it stands under.
struct Open<'a> {
    key: &'a [u8],
    items: usize,
    most: usize,
}

/// It does not say whether `text` is JSON at all.
pub fn check(text: &str) -> Result<(), Message> {
    let (bytes, mut index) = (text.as_bytes(), 0);
    let (mut open, mut word, mut points): (Vec<Open>, &[u8], usize) = (Vec::new(), b"", 0);
    while let Some(&byte) = bytes.get(index) {
        index += 1;
        match (byte, open.last_mut()) {
            (b'"', _) => {
                let start = index;
                while bytes.get(index).is_some_and(|&byte| byte != b'"') {
                    index += if bytes[index] == b'\\' { 2 } else { 1 };
                }
                (word, index) = (&bytes[start..index.min(bytes.len())], index + 1);
            }
            (b'[' | b'{', outer) => {
                // The points of each track are counted apart.
                points = if word == b"shapes" {
                    0
                } else {
                    points + usize::from(outer.is_some_and(|outer| outer.key == b"points"))
                };
                let most =
                    limit(word).filter(|_| byte == b'[').map_or(usize::MAX, |(most, _)| most);
                open.push(Open { key: std::mem::take(&mut word), items: 1, most });
            }
            (b',', Some(list)) => (list.items, word) = (list.items + 1, b""),
            (b']' | b'}', _) => _ = open.pop(),
            _ => continue,
        }
        let too_long = open.last().filter(|list| list.items > list.most).map(|list| list.key);
        if let Some((_, refusal)) =
            too_long.or((points > limits::POINTS).then_some(b"points")).and_then(limit)
        {
            return Err(refusal());
        } else if open.len() > DEEPEST {
            return Err(message!("limit-depth", limit = DEEPEST));
        }
    }
    Ok(())
}

type Refusal = fn() -> Message;

/// How long a list with this key may be.
fn limit(key: &[u8]) -> Option<(usize, Refusal)> {
    let points = || message!("limit-points", limit = limits::POINTS);
    Some(match key {
        b"points" | b"widths" => (limits::POINTS, points),
        b"shapes" | b"areas" => (limits::POINTS / 2, points),
        b"places" => (MAX_PLACES, || message!("limit-sheet", limit = limits::SHEET_SIDE)),
        b"checkpoints" => {
            (limits::CHECKPOINTS, || message!("limit-checkpoints", limit = limits::CHECKPOINTS))
        }
        b"tokens" => (limits::TOKENS, || message!("limit-tokens", limit = limits::TOKENS)),
        b"actions" => (MAX_ACTIONS, || message!("limit-actions", limit = MAX_ACTIONS)),
        b"players" | b"cars" => (MAX_CARS, || message!("limit-cars", limit = MAX_CARS)),
        b"earlier" | b"upcoming" => (MAX_RACES, || message!("limit-races", limit = MAX_RACES)),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    #[test]
    fn a_list_may_be_as_long_as_its_limit_and_text_is_not_counted() {
        let list = |key: &str, item: &str, count: usize| {
            format!(r#"{{"{key}": [{}]}}"#, vec![item; count].join(","))
        };
        let refusal =
            |text: &str| check(text).err().map(|cause| english(&cause)).unwrap_or_default();
        assert_eq!(refusal(&list("checkpoints", r#"{"a": "[,,\",[", "b": [1, 2]}"#, 16)), "");
        assert!(refusal(&list("checkpoints", "{}", 17)).contains("16 checkpoints"));
        let shapes = |count| list("shapes", &list("points", "[1,2]", 1000), count);
        assert_eq!(refusal(&list("upcoming", &shapes(200), 2)), "");
        assert!(refusal(&shapes(201)).contains("200000 points"));
        assert!(refusal(&"[".repeat(65)).contains("deeper than"));
    }
}
