//! A place in a JSON file, such as `shapes[2].points[0]`.
//!
//! Each reader is given the path of the value that it reads, usually as `at`, so that an error can
//! say where it is. A path borrows its parent and lives on the stack. It costs nothing until it is
//! spelled out, which happens only when something is wrong there.

use std::fmt;

use crate::base::language::{Message, message};
use crate::files::formats::ReadError;

#[derive(Clone, Copy)]
pub enum JsonPath<'a> {
    /// The file as a whole.
    Root,
    Key(&'a JsonPath<'a>, &'a str),
    Index(&'a JsonPath<'a>, usize),
}

impl JsonPath<'_> {
    pub fn key<'a>(&'a self, key: &'a str) -> JsonPath<'a> {
        JsonPath::Key(self, key)
    }

    /// Reads each item of the list that stands here, and stops at the first error.
    pub fn each<Item, Model>(
        self,
        items: impl IntoIterator<Item = Item>,
        mut read: impl FnMut(JsonPath, Item) -> Result<Model, ReadError>,
    ) -> Result<Vec<Model>, ReadError> {
        let numbered = items.into_iter().enumerate();
        numbered.map(|(index, item)| read(JsonPath::Index(&self, index), item)).collect()
    }

    /// The error for a value here that is malformed.
    pub fn error(self, cause: impl Into<Message>) -> ReadError {
        ReadError::Damaged(self.prefix(cause.into()))
    }

    /// Puts this place in front of a message.
    pub fn prefix(self, cause: Message) -> Message {
        match self {
            Self::Root => cause,
            _ => message!("file-at-field", field = self.to_string(), cause = cause),
        }
    }
}

impl fmt::Display for JsonPath<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Root => Ok(()),
            Self::Key(Self::Root, key) => formatter.write_str(key),
            Self::Key(parent, key) => write!(formatter, "{parent}.{key}"),
            Self::Index(parent, index) => write!(formatter, "{parent}[{index}]"),
        }
    }
}
