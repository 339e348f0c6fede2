//! `NAME.track.json`: a track as its author drew it.
//!
//! An unfinished track can be saved, so almost every field is optional. Reading checks that each
//! part is well formed and within the limits, but not that the track can be raced.
//!
//! A shape carries its own unknown fields. Those of the start, the gates and the tokens are carried
//! by the track.

mod gate;
mod look;
mod shape;
mod token;
mod tracing;

pub use token::TokenFile;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::gate::{GateFile, StartFile};
use self::shape::ShapeFile;
use self::tracing::TracingFile;
use super::json::{FilePart, JsonPath, Number, Pair};
use super::version::{self, Format, Header, Version};
use super::warnings::Warnings;
use super::{Keyword, ReadError};
use crate::base::unknown_fields::{JsonFields, UnknownFields};
use crate::engine::track::{CheckpointOrder, SheetSize, Track, limits};

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(expecting = "a track")]
pub struct TrackFile {
    #[cfg_attr(test, schemars(extend("const" = Self::NAME)))]
    format: String,
    #[cfg_attr(test, schemars(extend("enum" = super::schema::versions::<Self>())))]
    version: Number,
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    notes: String,
    size: Pair,
    #[serde(default)]
    shapes: Vec<ShapeFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<StartFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finish: Option<GateFile>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub checkpoints: Vec<GateFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<super::schema::KeywordSchema<CheckpointOrder>>"))]
    pub checkpoint_order: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tokens: Vec<TokenFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<String>"))]
    theme: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, schemars(with = "Option<Vec<look::DecorFile>>"))]
    decor: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tracing: Option<TracingFile>,
    #[serde(flatten)]
    unknown: JsonFields,
}

impl Format for TrackFile {
    const NAME: &str = "racetrack-track";
    const PART: FilePart = FilePart::Track;
    const LATER_VERSIONS: &[Version<Self>] = &[Version {
        is_needed_by: Self::needs_version_2,
        migrate: |file| file.shapes.iter_mut().for_each(ShapeFile::migrate_to_version_2),
    }];

    fn header(&self) -> Header {
        Header::new(&self.format, self.version)
    }
}

/// Reading.
impl TrackFile {
    pub fn into_track(mut self, at: JsonPath, warnings: &mut Warnings) -> Result<Track, ReadError> {
        version::migrate(&mut self, at)?;
        let mut unknown = warnings.keep_unknown(at, self.unknown);
        let order = self.checkpoint_order.as_deref();
        let track = Track {
            name: self.name,
            author: self.author,
            notes: self.notes,
            size: read_size(at.key("size"), self.size)?,
            shapes: at.key("shapes").each(self.shapes, |at, file| file.into_shape(at, warnings))?,
            start: gate::read_start(at, self.start, &mut unknown, warnings)?,
            finish: gate::read_finish(at, self.finish, &mut unknown, warnings)?,
            checkpoints: gate::read_checkpoints(at, self.checkpoints, &mut unknown, warnings)?,
            checkpoint_order: at.key("checkpoint_order").keyword_or_default(order)?,
            tokens: token::read_tokens(at, self.tokens, &mut unknown, warnings)?,
            theme: look::read_theme(at, self.theme, &mut unknown, warnings),
            decor: look::read_decor(at, self.decor, &mut unknown, warnings),
            tracing: tracing::read_tracing(at, self.tracing, &mut unknown, warnings)?,
            unknown,
        };
        limits::check(&track).map_err(|cause| at.error(cause))?;
        Ok(track)
    }
}

fn read_size(at: JsonPath, [width, height]: Pair) -> Result<SheetSize, ReadError> {
    Ok(SheetSize {
        width: at.whole_number(width, 1..=limits::SHEET_SIDE)?,
        height: at.whole_number(height, 1..=limits::SHEET_SIDE)?,
    })
}

/// Writing.
impl TrackFile {
    /// For a track file of its own.
    pub fn with_tracing(track: &Track) -> Self {
        Self::new(track, &track.unknown, tracing::write_tracing(track))
    }

    /// For a track inside a race or a championship, where the picture would only take up room.
    pub fn without_tracing(track: &Track) -> Self {
        Self::new(track, &track.unknown, None)
    }

    /// With nothing unknown in its start, its gates and its tokens, and no picture.
    pub fn for_fingerprint(track: &Track) -> Self {
        Self::new(track, &UnknownFields::default(), None)
    }

    pub fn needs_version_2(&self) -> bool {
        self.shapes.iter().any(ShapeFile::needs_version_2)
    }

    fn new(track: &Track, unknown: &UnknownFields, tracing: Option<TracingFile>) -> Self {
        let checkpoint_order = match track.checkpoint_order {
            CheckpointOrder::Listed => None,
            order @ CheckpointOrder::Any => Some(order.keyword().to_owned()),
        };
        let mut file = Self {
            format: Self::NAME.to_owned(),
            version: version::latest::<Self>().into(),
            name: track.name.clone(),
            author: track.author.clone(),
            notes: track.notes.clone(),
            size: [track.size.width.into(), track.size.height.into()],
            shapes: track.shapes.iter().map(ShapeFile::from).collect(),
            start: gate::write_start(&track.start, unknown),
            finish: gate::write_finish(track.finish.as_ref(), unknown),
            checkpoints: gate::write_checkpoints(&track.checkpoints, unknown),
            checkpoint_order,
            tokens: token::write_tokens(&track.tokens, unknown),
            theme: look::write_theme(track),
            decor: look::write_decor(track),
            tracing,
            unknown: unknown.own(),
        };
        file.version = version::lowest_for(&file);
        file
    }
}
