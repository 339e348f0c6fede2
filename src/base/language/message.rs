//! Something to say, not yet in any language.
//!
//! A message names an entry of the catalogues, and holds the values for its gaps. Those are
//! messages themselves, so sentences nest. Messages are plain data: they can be compared, kept,
//! and worded again when the language changes.

use std::path::Path;

/// How many characters of a name are shown.
const MAX_NAME_LENGTH: usize = 60;
/// How many characters of any other text are shown whole within a sentence.
const MAX_QUOTED_LENGTH: usize = 240;

/// Names a message of the catalogue and its arguments: `message!("note-damage", damage = 3)`.
macro_rules! message {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::language::Message::Listed {
            key: $key,
            arguments: vec![$((stringify!($name), $crate::base::language::Message::from($value))),*],
        }
    };
}
pub(crate) use message;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// An entry of the catalogue. Made with [`message!`], so that a test can find every key.
    Listed {
        key: &'static str,
        arguments: Vec<(&'static str, Message)>,
    },
    /// Text that is never translated: a name, a path, a piece of a file. Within another
    /// message, a very long one loses its middle.
    Verbatim(String),
    Number(f64),
}

impl Message {
    /// A name that someone has typed. It is cut short, so that it cannot fill a log or a terminal.
    pub fn name(name: &str) -> Self {
        Self::Verbatim(shortened(name, MAX_NAME_LENGTH))
    }

    /// One message of several, with `join` put between each and the next.
    pub fn joined(parts: impl IntoIterator<Item = Self>, join: Join) -> Option<Self> {
        parts.into_iter().reduce(|first, then| join.of(first, then))
    }
}

/// `text`, or if it has more than `max_length` characters, that many and an ellipsis.
fn shortened(text: &str, max_length: usize) -> String {
    match text.char_indices().nth(max_length) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}

/// `text`, or if it is too long for a sentence, its two ends. The end of a path names the file,
/// and the end of a parser's complaint says what was expected.
pub(super) fn without_long_middle(text: &str) -> String {
    let length = text.chars().count();
    if length <= MAX_QUOTED_LENGTH {
        return text.to_owned();
    }
    let kept = MAX_QUOTED_LENGTH / 3;
    let beginning: String = text.chars().take(kept).collect();
    let end: String = text.chars().skip(length - kept).collect();
    format!("{beginning}…{end}")
}

/// What stands between the parts of a list.
#[derive(Clone, Copy)]
pub enum Join {
    /// Par 6 · Your best 7
    Facts,
    /// 3 east, 1 north
    Items,
    /// Red crashes. Red is out.
    Sentences,
    /// 3 + 2
    Sum,
}

impl Join {
    pub fn of(self, first: Message, then: Message) -> Message {
        match self {
            Self::Facts => message!("list-facts", first = first, then = then),
            Self::Items => message!("list-items", first = first, then = then),
            Self::Sentences => message!("list-sentences", first = first, then = then),
            Self::Sum => message!("list-sum", first = first, then = then),
        }
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.to_owned())
    }
}

impl From<&Path> for Message {
    fn from(path: &Path) -> Self {
        Self::Verbatim(path.display().to_string())
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Message {
            fn from(number: $number) -> Self {
                Self::Number(number.into())
            }
        }
    )*};
}
from_numbers!(u8, u32, i32, f64);

impl From<usize> for Message {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}
