//! Cuts JSON text into its pieces, without parsing it.
//!
//! Counting the items of a list, or laying a file out, takes only its brackets and commas. The one
//! difficulty is that a string may contain those too. The scanner keeps nothing in memory, and
//! accepts any text, JSON or not.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JsonSymbol {
    OpenList,
    OpenObject,
    /// Of a list or an object.
    Close,
    Comma,
    Colon,
    /// With its quotes.
    String,
    /// All between the others: numbers, `true`, `false`, `null` and white space.
    Other,
}

/// The pieces of `text` in order. Together they are the whole text.
pub fn scan(mut text: &str) -> impl Iterator<Item = (JsonSymbol, &str)> {
    std::iter::from_fn(move || {
        let bytes = text.as_bytes();
        let symbol = symbol_starting_with(*bytes.first()?);
        let length = match symbol {
            JsonSymbol::String => string_length(bytes),
            JsonSymbol::Other => bytes
                .iter()
                .take_while(|&&byte| symbol_starting_with(byte) == JsonSymbol::Other)
                .count(),
            _ => 1,
        };
        let (piece, rest) = text.split_at(length);
        text = rest;
        Some((symbol, piece))
    })
}

fn symbol_starting_with(byte: u8) -> JsonSymbol {
    match byte {
        b'[' => JsonSymbol::OpenList,
        b'{' => JsonSymbol::OpenObject,
        b']' | b'}' => JsonSymbol::Close,
        b',' => JsonSymbol::Comma,
        b':' => JsonSymbol::Colon,
        b'"' => JsonSymbol::String,
        _ => JsonSymbol::Other,
    }
}

/// Of the string that `bytes` begin with. One that is never closed runs to the end.
fn string_length(bytes: &[u8]) -> usize {
    let mut index = 1;
    while let Some(byte) = bytes.get(index) {
        match byte {
            b'"' => return index + 1,
            b'\\' => index += 2,
            _ => index += 1,
        }
    }
    bytes.len()
}
