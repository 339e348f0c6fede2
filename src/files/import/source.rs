//! A file of another program, read but not yet made into a track.

use super::{Bitmap, circuit, outline, picture};
use crate::base::geometry::Point;
use crate::base::language::Message;
use crate::engine::track::{Course, Gate, SheetSize, Track, layout, limits};
use crate::files::formats::WithWarnings;

#[derive(Debug)]
pub struct ForeignFile {
    name: String,
    material: WithWarnings<Material>,
}

#[derive(Debug)]
pub(super) enum Material {
    Track(Track),
    /// At any scale. A closed one repeats its first point.
    Centre(Vec<Point>),
    Outline(outline::Sketch),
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
    pub(super) fn new(name: &str, material: WithWarnings<Material>) -> Self {
        Self { name: name.to_owned(), material }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn picture(&self) -> Option<&Bitmap> {
        if let Material::Picture(picture) = &self.material.content { Some(picture) } else { None }
    }

    /// A text grid is taken square for square, so no wish changes it.
    pub fn takes_options(&self) -> bool {
        !matches!(self.material.content, Material::Track(_))
    }

    /// `keep_going` is told the progress in percent. Its "no" cuts the work short.
    pub fn track(
        &self,
        options: &ImportOptions,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Result<WithWarnings<Track>, Message> {
        let WithWarnings { content: mut track, warnings } = match &self.material.content {
            Material::Track(track) => WithWarnings::clean(track.clone()),
            Material::Centre(line) => circuit::lay(line, options, keep_going)?,
            Material::Outline(sketch) => outline::lay(sketch, options)?,
            Material::Picture(bitmap) => picture::lay(bitmap, options, keep_going)?,
        };
        if options.reversed
            && matches!(self.material.content, Material::Outline(_) | Material::Picture(_))
        {
            turn_round(&mut track);
        }
        limits::check(&track)?;
        Ok(WithWarnings {
            content: Track { name: self.name.clone(), ..track },
            warnings: [self.material.warnings.clone(), warnings].concat(),
        })
    }
}

fn turn_round(track: &mut Track) {
    let Some(start) = track.start.line else { return };
    let new_start = track.finish.as_ref().and_then(Gate::line).unwrap_or(start).reversed();
    track.finish = track.finish.as_ref().map(|_| Gate::Line(start.reversed()));
    track.checkpoints.reverse();
    track.start = layout::start_at(&Course::new(track.clone()), new_start, layout::DEFAULT_PLACES);
}
