//! A track and its history. Undo is a list of states.

use std::sync::Arc;

use crate::base::language::Message;
use crate::engine::track::{Course, Track, limits};

pub struct Document {
    past: Vec<Revision>,
    present: Revision,
    future: Vec<Revision>,
    /// The present track, or a change to it that is being tried.
    course: Arc<Course>,
    /// A change that is being tried, and has no course yet.
    sketch: Option<Arc<Track>>,
    /// The number of the revision that was opened or last saved.
    saved: u64,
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
            course: Arc::new(Course::new(track.clone())),
            present: Revision { number: 0, track, setting: None },
            future: Vec::new(),
            sketch: None,
            saved: 0,
            latest: 0,
        }
    }

    /// A new one after each change, so that it can key a cache.
    pub fn course(&self) -> &Arc<Course> {
        &self.course
    }

    pub fn is_unsaved(&self) -> bool {
        self.present.number != self.saved
    }

    pub fn mark_saved(&mut self) {
        self.saved = self.present.number;
        self.present.setting = None;
    }

    /// Makes a change that is one step of undo. One past a limit is refused.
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
        let (goes_on, before) = (self.present.setting == Some(setting), self.latest);
        self.edit(change)?;
        if self.latest != before {
            self.present.setting = Some(setting);
            if goes_on {
                self.past.pop();
            }
        }
        Ok(())
    }

    /// Shows a change to the present track in place of any that was tried before.
    pub fn try_out(&mut self, change: impl FnOnce(&mut Track)) -> Result<(), Message> {
        let mut track = self.present.track.clone();
        change(&mut track);
        limits::check(&track)?;
        self.show(track);
        Ok(())
    }

    /// Like [`Self::try_out`], but quick enough for each frame of a drag, as the course stays behind.
    pub fn sketch(&mut self, change: impl FnOnce(&mut Track)) -> Result<(), Message> {
        let mut track = self.present.track.clone();
        change(&mut track);
        limits::check(&track)?;
        self.sketch = Some(Arc::new(track));
        Ok(())
    }

    pub fn sketched(&self) -> Option<&Arc<Track>> {
        self.sketch.as_ref()
    }

    /// The track without the change that is being tried.
    pub fn settled(&self) -> &Track {
        &self.present.track
    }

    /// Goes up with every change, and comes back with undo.
    pub fn revision(&self) -> u64 {
        self.present.number
    }

    /// For a track that was made or recovered, and is in no file.
    pub fn mark_unsaved(&mut self) {
        self.saved = u64::MAX;
    }

    /// Keeps what was tried, if it changed anything.
    pub fn commit(&mut self) {
        self.present.setting = None;
        if *self.course.track() != self.present.track {
            self.latest += 1;
            let next =
                Revision { number: self.latest, track: self.course.track().clone(), setting: None };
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

    fn show(&mut self, track: Track) {
        self.sketch = None;
        if track != *self.course.track() {
            self.course = Arc::new(Course::new(track));
        }
    }
}
