//! Something to say, not yet in any language.

use std::path::Path;

/// Of a name where it is shown, in characters.
const MAX_NAME_LENGTH: usize = 60;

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
    /// Text that is never translated: a name, a path, a piece of a file.
    Verbatim(String),
    Number(f64),
}

impl Message {
    /// A name that someone has typed. It is cut short, so that it cannot fill a log or a terminal.
    pub fn name(name: &str) -> Self {
        match name.char_indices().nth(MAX_NAME_LENGTH) {
            Some((end, _)) => Self::Verbatim(format!("{}…", name[..end].trim_end())),
            None => name.into(),
        }
    }

    /// One message of several, with `join` put between each and the next.
    pub fn joined(parts: impl IntoIterator<Item = Self>, join: Join) -> Option<Self> {
        parts.into_iter().reduce(|first, then| match join {
            Join::Facts => message!("list-facts", first = first, then = then),
            Join::Items => message!("list-items", first = first, then = then),
            Join::Sentences => message!("list-sentences", first = first, then = then),
            Join::Sum => message!("list-sum", first = first, then = then),
        })
    }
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
