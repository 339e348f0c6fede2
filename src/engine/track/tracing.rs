//! A picture that lies under a track in the editor, to be traced.
//!
//! It is saved with the track, so that the tracing can go on another day. It is no part of the
//! outline, and is neither printed nor stored in a race.

use std::ops::RangeInclusive;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracing {
    /// The bytes of a JPEG or PNG file.
    pub picture: Arc<[u8]>,
    /// How strongly it shows, in percent.
    pub opacity: u32,
    /// In percent of the size at which it just fits the sheet.
    pub size: u32,
}

impl Tracing {
    pub const OPACITIES: RangeInclusive<u32> = 0..=90;
    pub const SIZES: RangeInclusive<u32> = 20..=400;

    /// Pale enough to draw over, and as large as the sheet.
    pub fn new(picture: Vec<u8>) -> Self {
        Self { picture: picture.into(), opacity: 40, size: 100 }
    }
}
