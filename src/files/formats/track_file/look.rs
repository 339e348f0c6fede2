//! The `theme` and the `decor` of a track file.
//!
//! They change no race, so they need no new version, and what we cannot make sense of in them never
//! keeps a track from opening. Such a theme or piece of scenery gives a warning, is not drawn, and
//! is carried among the track's unknown fields, so that saving puts it back where it stood.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::base::language::{Message, message};
use crate::base::unknown_fields::{JsonFields, UnknownFields};
use crate::engine::track::{Decor, DecorKind, Track, TrackTheme};
use crate::files::formats::json::{JsonPath, Number, Pair};
use crate::files::formats::warnings::Warnings;
use crate::files::formats::{Keyword, ReadError};

const THEME: &str = "theme";
const DECOR: &str = "decor";
/// The part of a track's unknown fields with the pieces that were not read, each under its index.
const UNREAD_PIECES: &str = "unread decor";

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DecorFile {
    kind: String,
    at: Pair,
    /// In percent.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<Number>,
    /// In degrees clockwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<Number>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    text: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pinned: bool,
    #[serde(flatten)]
    unknown: JsonFields,
}

impl Keyword for TrackTheme {
    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }

    fn keyword(&self) -> &'static str {
        self.id()
    }
}

impl Keyword for DecorKind {
    fn all() -> impl Iterator<Item = Self> {
        Self::all()
    }

    fn keyword(&self) -> &'static str {
        self.id()
    }
}

pub fn read_theme(
    track_at: JsonPath,
    value: Option<Value>,
    unknown: &mut UnknownFields,
    warnings: &mut Warnings,
) -> Option<TrackTheme> {
    let value = value?;
    let theme = value.as_str().and_then(TrackTheme::from_keyword);
    if theme.is_none() {
        warnings.push(not_shown(track_at.key(THEME)));
        keep_whole(THEME, value, unknown);
    }
    theme
}

pub fn write_theme(track: &Track) -> Option<Value> {
    match track.theme {
        Some(theme) => Some(theme.keyword().into()),
        None => kept_whole(THEME, &track.unknown),
    }
}

pub fn read_decor(
    track_at: JsonPath,
    value: Option<Value>,
    unknown: &mut UnknownFields,
    warnings: &mut Warnings,
) -> Vec<Decor> {
    let at = track_at.key(DECOR);
    let pieces = match value {
        None => Vec::new(),
        Some(Value::Array(pieces)) => pieces,
        Some(other) => {
            warnings.push(not_shown(at));
            keep_whole(DECOR, other, unknown);
            Vec::new()
        }
    };
    let mut decor = Vec::new();
    let mut unread = JsonFields::new();
    for (index, piece) in pieces.into_iter().enumerate() {
        let at = JsonPath::Index(&at, index);
        let file = DecorFile::deserialize(&piece).ok();
        if let Some(Ok(read)) = file.map(|file| file.into_decor(at, warnings)) {
            decor.push(read);
        } else {
            warnings.push(not_shown(at));
            unread.insert(index.to_string(), piece);
        }
    }
    unknown.set_part(UNREAD_PIECES, UnknownFields::new(unread));
    decor
}

pub fn write_decor(track: &Track) -> Option<Value> {
    let written = |decor| serde_json::to_value(DecorFile::from(decor)).ok();
    let mut pieces: Vec<Value> = track.decor.iter().filter_map(written).collect();
    for (index, piece) in track.unknown.part(UNREAD_PIECES).own() {
        let index = index.parse().unwrap_or(usize::MAX);
        pieces.insert(index.min(pieces.len()), piece);
    }
    if pieces.is_empty() { kept_whole(DECOR, &track.unknown) } else { Some(pieces.into()) }
}

fn not_shown(at: JsonPath) -> Message {
    message!("file-unknown-look", field = Message::name(&at.to_string()))
}

fn keep_whole(field: &'static str, value: Value, unknown: &mut UnknownFields) {
    unknown.set_part(field, UnknownFields::new(JsonFields::from_iter([(field.to_owned(), value)])));
}

fn kept_whole(field: &str, unknown: &UnknownFields) -> Option<Value> {
    unknown.part(field).own().remove(field)
}

impl DecorFile {
    fn into_decor(self, at: JsonPath, warnings: &mut Warnings) -> Result<Decor, ReadError> {
        Ok(Decor {
            kind: at.keyword(&self.kind)?,
            at: at.point(self.at)?,
            size: at.whole_number_or(self.size, Decor::SIZES, Decor::USUAL_SIZE)?,
            turn: at.whole_number_or(self.turn, Decor::TURNS, 0)?,
            variant: at.count_or(self.variant, 0)?,
            text: self.text,
            is_pinned: self.pinned,
            unknown: warnings.keep_unknown(at, self.unknown),
        })
    }
}

impl From<&Decor> for DecorFile {
    fn from(decor: &Decor) -> Self {
        let unless = |usual: u32, number: u32| (number != usual).then(|| number.into());
        Self {
            kind: decor.kind.keyword().to_owned(),
            at: Number::point(decor.at),
            size: unless(Decor::USUAL_SIZE, decor.size),
            turn: unless(0, decor.turn),
            variant: unless(0, decor.variant),
            text: decor.text.clone(),
            pinned: decor.is_pinned,
            unknown: decor.unknown.own(),
        }
    }
}
