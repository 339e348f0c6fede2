//! The `tokens` of a track file.
//!
//! Only money has an `amount`. The reader is given the path of the track, and puts the unknown
//! fields that it finds into the track's.

use serde::{Deserialize, Serialize};

use crate::base::unknown_fields::{ItemKey, JsonFields, UnknownFields};
use crate::engine::track::{Token, TokenKind};
use crate::files::formats::json::{JsonPath, Number, Pair};
use crate::files::formats::warnings::Warnings;
use crate::files::formats::{Keyword, ReadError};

const TOKENS: &str = "tokens";

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a token")]
pub struct TokenFile {
    at: Pair,
    #[cfg_attr(test, schemars(with = "crate::files::formats::schema::KeywordSchema<TokenKind>"))]
    kind: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<Number>,
    #[serde(flatten)]
    unknown: JsonFields,
}

pub fn read_tokens(
    track_at: JsonPath,
    files: Vec<TokenFile>,
    unknown: &mut UnknownFields,
    warnings: &mut Warnings,
) -> Result<Vec<Token>, ReadError> {
    let read = track_at.key(TOKENS).each(files, |at, file| file.into_token(at, warnings))?;
    let (tokens, fields): (Vec<_>, Vec<_>) = read.into_iter().unzip();
    unknown.set_list(TOKENS, item_keys(&tokens), fields);
    Ok(tokens)
}

pub fn write_tokens(tokens: &[Token], unknown: &UnknownFields) -> Vec<TokenFile> {
    let fields = unknown.list(TOKENS, &item_keys(tokens));
    let write = |(&token, unknown): (&Token, &UnknownFields)| TokenFile {
        unknown: unknown.own(),
        ..token.into()
    };
    tokens.iter().zip(&fields).map(write).collect()
}

/// A token is recognised by its kind and its place.
fn item_keys(tokens: &[Token]) -> Vec<ItemKey> {
    tokens.iter().map(|token| ItemKey::new(token.kind.keyword(), token.at)).collect()
}

impl TokenFile {
    fn into_token(
        self,
        at: JsonPath,
        warnings: &mut Warnings,
    ) -> Result<(Token, UnknownFields), ReadError> {
        let mut kind = at.key("kind").keyword(&self.kind)?;
        if let TokenKind::Money(default_amount) = kind {
            kind = TokenKind::Money(at.key("amount").count_or(self.amount, default_amount)?);
        }
        let token = Token { at: at.key("at").grid_point(self.at)?, kind };
        Ok((token, warnings.keep_unknown(at, self.unknown)))
    }
}

impl From<Token> for TokenFile {
    fn from(token: Token) -> Self {
        let amount = match token.kind {
            TokenKind::Money(amount) => Some(amount.into()),
            _ => None,
        };
        Self {
            at: Number::grid_point(token.at),
            kind: token.kind.keyword().to_owned(),
            amount,
            unknown: JsonFields::new(),
        }
    }
}
