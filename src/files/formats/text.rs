//! Bytes to text.
//!
//! Text is UTF-8, unless a byte-order mark says that it is UTF-16. Nothing is guessed: other bytes
//! are refused, with a message that says how to mend the file.

use encoding_rs::UTF_8;

use crate::base::language::{Message, message};

pub fn decode(bytes: &[u8]) -> Result<String, Message> {
    let (text, _encoding, is_malformed) = UTF_8.decode(bytes);
    // A zero byte is well-formed UTF-8, but no text file has one.
    if is_malformed || text.contains('\0') {
        return Err(message!("file-not-text"));
    }
    Ok(text.into_owned())
}
