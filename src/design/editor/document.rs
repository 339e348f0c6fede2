//! A track and its history.
//!
//! Undo is a list of whole states. A change is first *tried out*, which shows it, and then
//! *committed*, which makes it a step of undo, or *abandoned*. While shapes are dragged it is only
//! *sketched*, because making their outline takes longer than a frame.
//!
//! Every change is held against the limits before anything is worked out from it, and one that is
//! refused changes nothing. Only a change to what the [`Course`] is made from gives a new course.

use std::sync::Arc;

use crate::base::language::Message;
use crate::engine::track::{Course, Tracing, Track, limits};

pub struct Document {
    past: Vec<Revision>,
    present: Revision,
    future: Vec<Revision>,
    /// The present track, or a change to it that is being tried out.
    shown: Track,
    /// Made from `shown`, without its picture to trace.
    course: Arc<Course>,
    /// A change that is being tried, and has no course yet.
    sketch: Option<Arc<Track>>,
    /// The number of the revision that is in the file, if one is.
    saved: Option<u64>,
    /// The highest number that a revision has had.
    latest: u64,
}

struct Revision {
    number: u64,
    track: Track,
    /// The setting whose adjustment made it.
    setting: Option<&'static str>,
}

impl Document {
    pub fn new(track: Track) -> Self {
        Self {
            past: Vec::new(),
            present: Revision { number: 0, track: track.clone(), setting: None },
            future: Vec::new(),
            course: Arc::new(Course::new(without_tracing(&track))),
            shown: track,
            sketch: None,
            saved: Some(0),
            latest: 0,
        }
    }

    /// The track as it is seen, with any change that is being tried out or sketched.
    pub fn track(&self) -> &Track {
        self.sketch.as_deref().unwrap_or(&self.shown)
    }

    /// The track without the change that is being tried.
    pub fn settled(&self) -> &Track {
        &self.present.track
    }

    pub fn sketched(&self) -> Option<&Arc<Track>> {
        self.sketch.as_ref()
    }

    /// A new one after each change to it, so that it can key a cache. It has no picture to trace.
    pub fn course(&self) -> &Arc<Course> {
        &self.course
    }

    /// Goes up with every change, and comes back with undo.
    pub fn revision(&self) -> u64 {
        self.present.number
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != Some(self.present.number)
    }

    pub fn mark_saved(&mut self) {
        self.saved = Some(self.present.number);
        self.present.setting = None;
    }

    /// For a track that was made or recovered, and is in no file.
    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }

    /// Makes a change that is one step of undo.
    pub fn edit(&mut self, change: impl FnOnce(&mut Track)) -> Result<(), Message> {
        self.try_out(change)?;
        self.commit();
        Ok(())
    }

    /// Like [`Self::edit`], but a run of changes to one `setting` is a single step of undo.
    pub fn adjust(
        &mut self,
        setting: &'static str,
        change: impl FnOnce(&mut Track),
    ) -> Result<(), Message> {
        let continues_run = self.present.setting == Some(setting);
        let before = self.revision();
        self.edit(change)?;
        if self.revision() != before {
            self.present.setting = Some(setting);
            if continues_run {
                self.past.pop();
            }
        }
        Ok(())
    }

    /// Lays a picture under the track, or takes it away, as one step of undo.
    pub fn set_tracing(&mut self, tracing: Option<Tracing>) -> Result<(), Message> {
        self.edit(|track| track.tracing = tracing)
    }

    /// Shows a change to the present track in place of any that was tried before.
    pub fn try_out(&mut self, change: impl FnOnce(&mut Track)) -> Result<(), Message> {
        let track = self.changed(change);
        limits::check(&track)?;
        self.show(track);
        Ok(())
    }

    /// Like [`Self::try_out`], but quick enough for each frame of a drag, as the course stays behind.
    pub fn sketch(&mut self, change: impl FnOnce(&mut Track)) -> Result<(), Message> {
        let track = self.changed(change);
        limits::check_sizes(&track)?;
        self.sketch = Some(Arc::new(track));
        Ok(())
    }

    /// Keeps what was tried out, if it changed anything.
    pub fn commit(&mut self) {
        self.present.setting = None;
        if self.shown != self.present.track {
            self.latest += 1;
            let next = Revision { number: self.latest, track: self.shown.clone(), setting: None };
            self.past.push(std::mem::replace(&mut self.present, next));
            self.future.clear();
        }
    }

    pub fn abandon(&mut self) {
        self.show(self.present.track.clone());
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.present.setting = None;
            self.future.push(std::mem::replace(&mut self.present, earlier));
            self.abandon();
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.present, later));
            self.abandon();
        }
    }

    fn changed(&self, change: impl FnOnce(&mut Track)) -> Track {
        let mut track = self.present.track.clone();
        change(&mut track);
        track
    }

    fn show(&mut self, track: Track) {
        let raced = without_tracing(&track);
        if raced != *self.course.track() {
            self.course = Arc::new(Course::new(raced));
        }
        self.shown = track;
        self.sketch = None;
    }
}

fn without_tracing(track: &Track) -> Track {
    Track { tracing: None, ..track.clone() }
}
