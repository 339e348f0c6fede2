//! The keys of rooms and the tokens of seats.
//!
//! They come from the system's randomness, never from a seed. A key is typed by children, so it is
//! short and has no two characters that look alike.

use std::fmt;

use crate::base::language::{Message, message};

/// Five bits each.
const ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
const KEY_LENGTH: usize = 10;
const TOKEN_LENGTH: usize = 26;

#[derive(Clone, PartialEq, Eq)]
pub struct Secret(String);

impl Secret {
    pub fn new_key() -> Result<Self, Message> {
        Self::draw(KEY_LENGTH)
    }

    pub fn new_token() -> Result<Self, Message> {
        Self::draw(TOKEN_LENGTH)
    }

    fn draw(length: usize) -> Result<Self, Message> {
        let mut bytes = vec![0; length];
        getrandom::fill(&mut bytes).map_err(|_| message!("room-no-randomness"))?;
        let letter = |byte: u8| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
        Ok(Self(bytes.into_iter().map(letter).collect()))
    }

    /// One that was drawn earlier, or by someone else. It must be too long to guess, and fit in a
    /// link and in the name of a file.
    pub fn read(text: &str) -> Option<Self> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        (is_plain && (KEY_LENGTH..=64).contains(&text.len())).then(|| Self(text.to_owned()))
    }

    /// How long it takes does not tell how much of the `guess` is right.
    pub fn is(&self, guess: &str) -> bool {
        let pairs = self.0.bytes().zip(guess.bytes());
        let difference = pairs.fold(0, |difference, (own, other)| difference | (own ^ other));
        self.0.len() == guess.len() && difference == 0
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Secret")
    }
}
