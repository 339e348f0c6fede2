//! What is known about each track of the collection, filled in by a job.
//!
//! The job lists the folder, then reads every name, and then rates every track, which is the slow
//! part. What it has found is kept for as long as a file stays the same, so a second look is quick.
//! The tracks themselves are not kept.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

use egui::Context;

use crate::base::language::{Message, in_ascii_digits, is_blank};
use crate::design::analysis::Rating;
use crate::engine::track::{Course, Track};
use crate::files::storage::bare_name;
use crate::files::storage::collection::{self, TrackFile};
use crate::ui::job::Job;

/// Nobody has asked for these tracks, so an intricate one gets no picture and no rating.
const MAX_POINTS: usize = 5000;
/// News comes hundreds of times a second, and the window need not be drawn for each.
const REPAINT_INTERVAL: Duration = Duration::from_millis(150);

#[derive(Clone)]
pub struct Entry {
    pub file: TrackFile,
    /// The track's own, or else that of its file.
    pub name: String,
    /// The author and the notes, or why the file cannot be read.
    pub remark: Result<String, Message>,
    /// All that a search looks at, made [`plain`].
    pub searched: String,
    pub rating: Rated,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rated {
    NotYet,
    As(Rating),
    Unfinished,
    /// It cannot be read, or is too intricate.
    Never,
}

enum News {
    Listed(Result<Vec<Entry>, Message>),
    Rated(usize, Rated),
}

#[derive(Default)]
pub struct Catalogue {
    folder: PathBuf,
    /// It is `None` until the folder has been read.
    entries: Option<Result<Vec<Entry>, Message>>,
    scan: Option<(Receiver<News>, Job<()>)>,
}

impl Catalogue {
    /// Reads the folder again. Until that is done, what was known of it stands.
    pub fn look_in(&mut self, context: &Context, folder: &Path) {
        if folder != self.folder {
            *self = Self { folder: folder.to_owned(), ..Self::default() };
        }
        let known =
            self.entries().iter().map(|entry| (entry.file.clone(), entry.clone())).collect();
        let (sender, news) = channel();
        let folder = self.folder.clone();
        let window = context.clone();
        let job = Job::cancellable(context, move |keep_going| {
            let tell = |news| {
                _ = sender.send(news);
                window.request_repaint_after(REPAINT_INTERVAL);
            };
            scan(&folder, known, &tell, keep_going);
        });
        self.scan = Some((news, job));
    }

    /// Takes in what the job has found. Returns whether there was anything.
    pub fn update(&mut self) -> bool {
        let mut has_changed = false;
        while let Some((news, _)) = &self.scan {
            match news.try_recv() {
                Ok(News::Listed(entries)) => self.entries = Some(entries),
                Ok(News::Rated(index, rating)) => {
                    if let Some(Ok(entries)) = &mut self.entries {
                        entries[index].rating = rating;
                    }
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.scan = None,
            }
            has_changed = true;
        }
        has_changed
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn entries(&self) -> &[Entry] {
        if let Some(Ok(entries)) = &self.entries { entries } else { &[] }
    }

    /// Why the folder cannot be read.
    pub fn failure(&self) -> Option<&Message> {
        self.entries.as_ref()?.as_ref().err()
    }

    pub fn is_working(&self) -> bool {
        self.scan.is_some()
    }
}

fn scan(
    folder: &Path,
    mut known: HashMap<TrackFile, Entry>,
    tell: &dyn Fn(News),
    keep_going: &dyn Fn(u64) -> bool,
) {
    let mut files = match collection::list(folder) {
        Ok(files) => files,
        Err(cause) => return tell(News::Listed(Err(cause))),
    };
    // The newest are shown first, so they are rated first.
    files.sort_by_key(|file| std::cmp::Reverse(file.modified));
    let mut entries = Vec::new();
    for file in files {
        if !keep_going(0) {
            return;
        }
        entries.push(known.remove(&file).unwrap_or_else(|| Entry::read(file)));
    }
    tell(News::Listed(Ok(entries.clone())));
    for (index, entry) in entries.iter().enumerate() {
        if entry.rating == Rated::NotYet {
            let rating = rate(&entry.file.path, keep_going);
            // A search that is cancelled finds no line, which would read as an unfinished track.
            if !keep_going(0) {
                return;
            }
            tell(News::Rated(index, rating));
        }
    }
}

impl Entry {
    fn read(file: TrackFile) -> Self {
        let file_name = bare_name(&file.path);
        let track = collection::read(&file.path);
        let own_name = track.as_ref().map_or("", |track| track.name.trim());
        let name = if own_name.is_empty() { file_name.clone() } else { own_name.to_owned() };
        let remark = track.map(|track| author_and_notes(&track));
        let searched =
            plain(&[&name, &file_name, remark.as_deref().unwrap_or_default()].join("\n"));
        Self { file, name, remark, searched, rating: Rated::NotYet }
    }
}

fn author_and_notes(track: &Track) -> String {
    const MAX_LENGTH: usize = 500;
    let parts = [track.author.trim(), track.notes.trim()];
    let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    let text = parts.join(" · ").replace(char::is_control, " ");
    text.chars().take(MAX_LENGTH).collect()
}

fn rate(path: &Path, keep_going: &dyn Fn(u64) -> bool) -> Rated {
    match simple_course(path) {
        Some(course) => Rating::of(&course, keep_going).map_or(Rated::Unfinished, Rated::As),
        None => Rated::Never,
    }
}

/// The course of a file, unless that would take long to make.
pub fn simple_course(path: &Path) -> Option<Arc<Course>> {
    let track = collection::read(path).ok()?;
    (track.points().count() <= MAX_POINTS).then(|| Arc::new(Course::new(track)))
}

/// Text without the differences that people do not mean when they search: capitals, spaces, the kind
/// of digits, and the Arabic or the Persian form of a letter.
pub fn plain(text: &str) -> String {
    let persian_form = |letter| match letter {
        'ي' | 'ى' => 'ی',
        'ك' => 'ک',
        'آ' | 'أ' | 'إ' => 'ا',
        other => other,
    };
    let lowered = in_ascii_digits(text).to_lowercase();
    lowered
        .chars()
        .filter(|&letter| letter == '\n' || !is_blank(letter))
        .map(persian_form)
        .collect()
}
