//! The fields of a file that this release does not know.
//!
//! A later release, or another program, may have written them. They travel with the track, shape
//! or player that they belong to, so that saving puts them back. Only `files::formats` looks
//! inside.

use std::sync::Arc;

use serde_json::Value;

/// Empty by default, and cheap to copy.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UnknownFields(pub Option<Arc<Value>>);
