//! A file of another program, read but not yet made into a track.
//!
//! The window keeps it while the user tries options, and asks it for a track after each change.
//! Every track that it gives is within [`limits`], so it can be saved and opened again. Whatever
//! had to be guessed or left out, in reading or in building, comes with the track as a warning.

use super::outline::RoadOutline;
use super::progress::ProgressListener;
use super::{Bitmap, centre_line, outline, picture};
use crate::base::geometry::Point;
use crate::base::language::Message;
use crate::engine::track::{Course, Gate, SheetSize, Track, layout, limits};
use crate::files::formats::WithWarnings;

#[derive(Debug)]
pub struct ForeignFile {
    name: String,
    source: WithWarnings<TrackSource>,
}

/// What a reader found in a file, and a track can be built from.
#[derive(Debug)]
pub(super) enum TrackSource {
    /// A text grid, which is a whole track already.
    Grid(Track),
    /// The middle of the road, at any scale. A closed one repeats its first point.
    CentreLine(Vec<Point>),
    Outline(RoadOutline),
    Picture(Bitmap),
}

/// What the user wants other than the importer would guess.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ImportOptions {
    pub sheet: Option<SheetSize>,
    /// Of the road, in squares.
    pub width: Option<u32>,
    pub reversed: bool,
    /// A place on a picture's road, as shares of its width and its height.
    pub road_at: Option<[f32; 2]>,
}

impl ForeignFile {
    pub(super) fn new(name: &str, source: WithWarnings<TrackSource>) -> Self {
        Self { name: name.to_owned(), source }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn picture(&self) -> Option<&Bitmap> {
        match &self.source.content {
            TrackSource::Picture(picture) => Some(picture),
            _ => None,
        }
    }

    /// A text grid is taken square for square, so no option changes it.
    pub fn takes_options(&self) -> bool {
        !matches!(self.source.content, TrackSource::Grid(_))
    }

    /// Builds the track.
    ///
    /// `keep_going` is often told the progress in percent, which never falls and ends at 100.
    /// Once it says no it is not called again, and the result is an error, never half a track.
    pub fn track(
        &self,
        options: &ImportOptions,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Result<WithWarnings<Track>, Message> {
        let listener = ProgressListener::new(keep_going);
        let progress = listener.whole_span();
        progress.report(0.0)?;

        let source = &self.source.content;
        let building = progress.part(0.0, 0.95);
        let mut built = match source {
            TrackSource::Grid(track) => WithWarnings::clean(track.clone()),
            TrackSource::CentreLine(line) => centre_line::to_track(line, options, building)?,
            TrackSource::Outline(road) => outline::to_track(road, options, building)?,
            TrackSource::Picture(bitmap) => picture::to_track(bitmap, options, building)?,
        };
        building.report(1.0)?;

        // A centre line has a direction of its own, and was reversed before its road was built.
        if options.reversed && matches!(source, TrackSource::Outline(_) | TrackSource::Picture(_)) {
            reverse(&mut built.content);
        }
        limits::check(&built.content)?;
        built.content.name.clone_from(&self.name);
        progress.report(1.0)?;
        Ok(built.after(self.source.warnings.clone()))
    }
}

/// Makes the race run the other way. A sprint's start and finish change places.
fn reverse(track: &mut Track) {
    let Some(old_start) = track.start.line else { return };
    let old_finish = track.finish.as_ref().and_then(Gate::line).unwrap_or(old_start);
    if track.finish.is_some() {
        track.finish = Some(Gate::Line(old_start.reversed()));
    }
    track.checkpoints.reverse();
    let course = Course::new(track.clone());
    track.start = layout::start_at(&course, old_finish.reversed(), layout::DEFAULT_PLACES);
}
