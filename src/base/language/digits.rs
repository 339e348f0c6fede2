//! Numbers in a language's own digits.
//!
//! Fluent writes numbers in ASCII, and does not tell a custom formatter which language it works
//! for. Nor can the digits of a finished sentence be replaced, since those of a name or a path
//! must stay. So numbers are written in stand-ins, taken from Unicode's noncharacters, and only
//! the stand-ins are replaced once the sentence is whole.

/// The ten digits and the decimal point, in the order in which every language lists its own.
const ASCII_NUMERALS: &str = "0123456789.";
const FIRST_STAND_IN: u32 = 0xfdd0;

pub fn in_stand_ins(number: f64) -> String {
    let stand_in = |ascii: char| {
        let index = ASCII_NUMERALS.find(ascii)?;
        char::from_u32(FIRST_STAND_IN + index as u32)
    };
    // Adding zero takes the sign off a negative zero.
    let written = (number + 0.0).to_string();
    written.chars().map(|ascii| stand_in(ascii).unwrap_or(ascii)).collect()
}

/// `text` with each stand-in replaced by one of a language's `numerals`.
pub fn in_numerals(text: &str, numerals: &[char]) -> String {
    let numeral = |character: char| numerals.get(numeral_index(character)?).copied();
    text.chars().map(|character| numeral(character).unwrap_or(character)).collect()
}

/// A file may hold any character, and what it holds must not be taken for a number.
pub fn without_stand_ins(text: &str) -> String {
    text.replace(|character| numeral_index(character).is_some(), "\u{fffd}")
}

/// Which numeral `character` stands in for, if any.
fn numeral_index(character: char) -> Option<usize> {
    let index = u32::from(character).checked_sub(FIRST_STAND_IN)? as usize;
    (index < ASCII_NUMERALS.len()).then_some(index)
}

/// Whether `text` is just numbers, such as `−۲` or `(3, 1)`. Those run from the left in every language.
pub fn is_arithmetic(text: &str) -> bool {
    let is_sign = |character: char| " +-−,،.٫()".contains(character);
    text.contains(char::is_numeric) && text.chars().all(|it| it.is_numeric() || is_sign(it))
}

/// Typed text, with Persian and Arabic digits and decimal signs as a program reads them.
pub fn in_ascii_digits(text: &str) -> String {
    let ascii = |character: char| match character {
        '۰'..='۹' => char::from_digit(u32::from(character) - u32::from('۰'), 10),
        '٠'..='٩' => char::from_digit(u32::from(character) - u32::from('٠'), 10),
        '٫' => Some('.'),
        _ => None,
    };
    text.chars().map(|character| ascii(character).unwrap_or(character)).collect()
}
