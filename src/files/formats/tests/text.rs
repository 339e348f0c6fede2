//! Bytes are read as the text that they are, or refused.

use super::*;

const TEXT: &str = "{é مسیر}";

fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn text_is_utf_8_unless_its_mark_says_utf_16() {
    let marked = format!("\u{feff}{TEXT}");
    for bytes in [
        TEXT.as_bytes(),
        marked.as_bytes(),
        &utf_16(&marked, u16::to_le_bytes),
        &utf_16(&marked, u16::to_be_bytes),
    ] {
        assert_eq!(decode(bytes).as_deref(), Ok(TEXT));
    }
}

#[test]
fn any_other_encoding_is_refused_and_not_guessed() {
    let windows_1252 = b"{\xe9}";
    let half_a_character = b"\xff\xfe{\0}";
    let utf_32 = b"\xff\xfe\0\0{\0\0\0";
    let unmarked_utf_16 = utf_16("{}", u16::to_le_bytes);
    for bytes in [windows_1252.as_slice(), half_a_character, utf_32, &unmarked_utf_16] {
        assert!(english(&decode(bytes).unwrap_err()).contains("save it again as UTF-8"));
    }
}
