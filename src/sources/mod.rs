//! Where tracks come from: the built-in ones, our own files, and those of other programs.

mod builtin;
mod grid;

pub use builtin::Builtin;

use crate::formats::{self, Content, Read};
use crate::language::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// One of our own formats, so saving may replace the file.
    Native,
    Imported,
}

/// Reads any file that we know, told apart by its content. An imported track is given `name`.
pub fn read(bytes: &[u8], name: &str) -> Result<(Read<Content>, Origin), Message> {
    let text = formats::decode(bytes)?;
    match text.trim_start().chars().next() {
        None => Err(message!("file-empty")),
        Some('{') => Ok((formats::read(&text)?, Origin::Native)),
        Some(_) => Ok((grid::read(&text, name)?.map(Content::Track), Origin::Imported)),
    }
}
