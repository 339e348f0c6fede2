//! Warnings, which travel with what was read.
//!
//! A reader that can go on does so, and says what it had to skip or guess. Our own formats gather
//! their warnings in [`Warnings`]. They and the importers hand them to the caller in a
//! [`WithWarnings`].

use super::json::JsonPath;
use crate::base::language::{Message, message};
use crate::base::unknown_fields::{JsonFields, UnknownFields};

/// A file that is all strange fields should not bury its reader in warnings.
const MAX_WARNINGS: usize = 20;

/// Something that was read, and what its reader had to skip or guess.
#[derive(Clone, Debug)]
pub struct WithWarnings<T> {
    pub content: T,
    pub warnings: Vec<Message>,
}

impl<T> WithWarnings<T> {
    pub fn clean(content: T) -> Self {
        Self { content, warnings: Vec::new() }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> WithWarnings<U> {
        WithWarnings { content: convert(self.content), warnings: self.warnings }
    }

    /// With the warnings of an earlier step in front of its own.
    pub fn after(self, earlier: impl IntoIterator<Item = Message>) -> Self {
        Self { warnings: earlier.into_iter().chain(self.warnings).collect(), ..self }
    }
}

/// The warnings so far about the file that is being read.
#[derive(Default)]
pub struct Warnings(Vec<Message>);

impl Warnings {
    pub fn push(&mut self, warning: Message) {
        if self.0.len() < MAX_WARNINGS {
            self.0.push(warning);
        }
    }

    /// Warns of the unknown fields of the object at `at`, and packs them for the model to carry.
    pub fn keep_unknown(&mut self, at: JsonPath, fields: JsonFields) -> UnknownFields {
        let room = MAX_WARNINGS - self.0.len();
        for key in fields.keys().take(room) {
            let field = Message::name(&at.key(key).to_string());
            self.push(message!("file-unknown-field", field = field));
        }
        UnknownFields::new(fields)
    }

    pub fn attach_to<T>(self, content: T) -> WithWarnings<T> {
        WithWarnings { content, warnings: self.0 }
    }
}
