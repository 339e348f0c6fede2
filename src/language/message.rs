//! Something to say, not yet in any language.

use std::path::Path;

/// Names a message of the catalogue and its arguments: `message!("note-damage", damage = 3)`.
macro_rules! message {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Message::Listed {
            key: $key,
            arguments: vec![$((stringify!($name), $crate::language::Message::from($value))),*],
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
