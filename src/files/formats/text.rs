//! Bytes to text, as editors and spreadsheets save it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::base::language::{Message, message};

/// Reads UTF-8 and UTF-16, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, Message> {
    let unmarked = match bytes {
        [1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked, 0));
    encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
        .filter(|text| !text.contains('\0'))
        .map(String::from)
        .ok_or(message!("file-not-text"))
}
