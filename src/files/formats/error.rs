//! Why one of our files cannot be read.
//!
//! A person who opens a track needs only the message. The store of settings and records has to
//! know more: it may replace a damaged file, but must leave alone one that a later release can
//! still read.

use crate::base::language::Message;

/// The message names the place in the file and the cause.
#[derive(Clone, Debug, PartialEq)]
pub enum ReadError {
    /// It has a version, a rule or a keyword that a later release may know.
    Newer(Message),
    /// No release would write it so.
    Damaged(Message),
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Newer(message) | ReadError::Damaged(message) => message,
        }
    }
}
