//! A file of another program, read but not yet made into a track.
//!
//! The window keeps it while the user tries options, and asks it for a track after each change.
//! Every track that it gives is within [`limits`], so it can be saved and opened again. Whatever
//! had to be guessed or left out, in reading or in building, comes with the track as a warning.

use super::progress::{ProgressListener, ProgressSpan};
use super::reading::{Ranking, Reading, TrackSource};
use super::{Bitmap, centre_line, outline, picture};
use crate::base::language::{Message, message};
use crate::engine::track::{Course, Gate, SheetSize, Track, layout, limits};
use crate::files::formats::{WithWarnings, embedded};

#[derive(Debug)]
pub struct ForeignFile {
    name: String,
    content: ForeignContent,
}

#[derive(Debug)]
pub(super) enum ForeignContent {
    Readings(Vec<Reading>),
    /// How a picture is read depends on the options.
    Picture(Bitmap),
    /// The tracks inside one of our own exports. A booklet has several.
    Exported(Vec<WithWarnings<Track>>),
}

impl ForeignContent {
    /// There is none unless `bytes` are an SVG, a PNG or a PDF that has tracks inside.
    pub fn of_export(bytes: &[u8]) -> Result<Option<Self>, Message> {
        let is_pdf = bytes.starts_with(b"%PDF");
        let without_mark = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        if !is_pdf
            && !bytes.starts_with(b"\x89PNG")
            && !without_mark.trim_ascii_start().starts_with(b"<")
        {
            return Ok(None);
        }
        let tracks = embedded::find(bytes)?;
        match tracks[..] {
            [] if is_pdf => Err(message!("import-pdf-without-track")),
            [] => Ok(None),
            _ => Ok(Some(Self::Exported(tracks))),
        }
    }
}

/// A track from a file of another program.
#[derive(Clone, Debug)]
pub struct Import {
    pub track: Track,
    /// What was guessed or left out.
    pub notes: Vec<Message>,
    /// Why a person should look at the track, if they should.
    pub doubt: Option<Message>,
    /// In how many ways the file can be read.
    pub choices: usize,
}

impl From<Import> for WithWarnings<Track> {
    fn from(import: Import) -> Self {
        Self {
            content: import.track,
            warnings: import.doubt.into_iter().chain(import.notes).collect(),
        }
    }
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
    /// Which reading to take. The best is 0.
    pub choice: usize,
}

impl ForeignFile {
    pub(super) fn new(name: &str, content: ForeignContent) -> Self {
        Self { name: name.to_owned(), content }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn picture(&self) -> Option<&Bitmap> {
        match &self.content {
            ForeignContent::Picture(picture) => Some(picture),
            ForeignContent::Readings(_) | ForeignContent::Exported(_) => None,
        }
    }

    /// A text grid or an export of ours is taken square for square, so no size, width or direction changes it.
    pub fn takes_options(&self) -> bool {
        let is_grid = |reading: &Reading| matches!(reading.source, TrackSource::Grid(_));
        match &self.content {
            ForeignContent::Picture(_) => true,
            ForeignContent::Exported(_) => false,
            ForeignContent::Readings(readings) => !readings.iter().all(is_grid),
        }
    }

    #[cfg(test)]
    pub fn track(
        &self,
        options: &ImportOptions,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Result<WithWarnings<Track>, Message> {
        self.import(options, keep_going).map(Into::into)
    }

    /// Builds the track of the reading that `options` asks for.
    ///
    /// `keep_going` is often told the progress in percent, which never falls and ends at 100.
    /// Once it says no it is not called again, and the result is an error, never half a track.
    pub fn import(
        &self,
        options: &ImportOptions,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Result<Import, Message> {
        let listener = ProgressListener::new(keep_going);
        let progress = listener.whole_span();
        progress.report(0.0)?;
        let import = match &self.content {
            ForeignContent::Exported(tracks) => exported(tracks, options.choice)?,
            ForeignContent::Readings(readings) => {
                self.choose(readings, options, progress.part(0.0, 0.95))?
            }
            ForeignContent::Picture(bitmap) => {
                let readings = picture::readings(bitmap, options, progress.part(0.0, 0.65))?;
                self.choose(&readings, options, progress.part(0.65, 0.95))?
            }
        };
        progress.report(1.0)?;
        Ok(import)
    }

    fn choose(
        &self,
        readings: &[Reading],
        options: &ImportOptions,
        progress: ProgressSpan,
    ) -> Result<Import, Message> {
        let ranking = Ranking::of(readings)?;
        let choices = ranking.readings().len();
        let Some(reading) = ranking.readings().get(options.choice) else {
            return Err(message!("import-no-such-choice", count = choices));
        };
        let built = build(&reading.source, options, progress)?.after(reading.notes.clone());
        let mut doubt = ranking.doubt(options.choice);
        if doubt.is_none() && built.warnings.contains(&message!("import-crowded")) {
            doubt = Some(message!("import-doubt-unlikely"));
        }
        let track = Track { name: self.name.clone(), ..built.content };
        Ok(Import { track, notes: built.warnings, doubt, choices })
    }
}

/// It is exact, so there is nothing to doubt.
fn exported(tracks: &[WithWarnings<Track>], choice: usize) -> Result<Import, Message> {
    let choices = tracks.len();
    let chosen = tracks.get(choice).ok_or(message!("import-no-such-choice", count = choices))?;
    let mut notes = vec![message!("import-embedded")];
    if choices > 1 {
        notes.push(message!("import-one-of-booklet", number = choice + 1, count = choices));
    }
    notes.extend(chosen.warnings.clone());
    Ok(Import { track: chosen.content.clone(), notes, doubt: None, choices })
}

fn build(
    source: &TrackSource,
    options: &ImportOptions,
    progress: ProgressSpan,
) -> Result<WithWarnings<Track>, Message> {
    let mut built = match source {
        TrackSource::Grid(track) => WithWarnings::clean(track.clone()),
        TrackSource::CentreLine(line) => centre_line::to_track(line, options, progress)?,
        TrackSource::Outline(road) => outline::to_track(road, options, progress)?,
    };
    progress.report(1.0)?;
    // A centre line has a direction of its own, and was reversed before its road was built.
    if options.reversed && matches!(source, TrackSource::Outline(_)) {
        reverse(&mut built.content);
    }
    limits::check(&built.content)?;
    Ok(built)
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
