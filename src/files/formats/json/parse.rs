//! Parses JSON into the structs that mirror it, and explains why it does not fit them.
//!
//! Every error names a line. One about a value names its path too, since a file that a program
//! wrote may be all one line.

use serde::de::DeserializeOwned;
use serde_path_to_error::Path;

use crate::base::language::{Message, message};
use crate::files::formats::ReadError;

/// Of the parser's own words, in characters. They quote the file, where a text may be very long.
const MAX_DETAIL_LENGTH: usize = 300;

pub fn parse<File: DeserializeOwned>(text: &str) -> Result<File, ReadError> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let file = serde_path_to_error::deserialize(&mut parser)
        .map_err(|error| explain(error.path(), error.inner()))?;
    parser.end().map_err(|error| explain_syntax(&error))?;
    Ok(file)
}

fn explain(path: &Path, error: &serde_json::Error) -> ReadError {
    let detail = detail(error);
    if !error.is_data() {
        // The parser takes a third number in a pair for bad syntax.
        if detail == "trailing characters" {
            return ReadError::Damaged(with_place(path, error, message!("file-not-a-pair")));
        }
        return explain_syntax(error);
    }
    // Only rules, rewards and actions refuse unknown fields, and a later release may add to those.
    if detail.starts_with("unknown field") {
        ReadError::Newer(with_place(path, error, detail.into()))
    } else {
        ReadError::Damaged(with_place(path, error, detail.into()))
    }
}

fn with_place(path: &Path, error: &serde_json::Error, cause: Message) -> Message {
    let line = error.line();
    if path.iter().next().is_none() {
        return message!("file-at-line", line = line, cause = cause);
    }
    let field = Message::name(&path.to_string());
    message!("file-at-line-and-field", line = line, field = field, cause = cause)
}

fn explain_syntax(error: &serde_json::Error) -> ReadError {
    let line = error.line();
    ReadError::Damaged(if error.is_eof() {
        message!("file-cut-short", line = line)
    } else {
        message!("file-broken-json", line = line, column = error.column(), cause = detail(error))
    })
}

/// The parser's own words, without the place that it appends.
fn detail(error: &serde_json::Error) -> String {
    let text = error.to_string();
    let cause = match text.rsplit_once(" at line ") {
        Some((cause, _place)) => cause,
        None => &text,
    };
    match cause.char_indices().nth(MAX_DETAIL_LENGTH) {
        Some((end, _)) => format!("{}…", &cause[..end]),
        None => cause.to_owned(),
    }
}
