//! Reading files and the clipboard, as work for background tasks.
//!
//! The open track is not touched until the new one is ready, so a bad file costs nothing.

use std::path::{Path, PathBuf};

use egui::Context;

use super::copied_file;
use crate::base::language::{Language, Message, message};
use crate::files::formats::{self, Content, WithWarnings};
use crate::files::import::{self, FileContent, ForeignFile, ImportOptions};
use crate::files::storage::{self, Loaded, Opened, Recovery};
use crate::ui::app::TaskWork;
use crate::ui::classroom::ClassroomCommand;
use crate::ui::command::{AppCommand, FilePurpose, Insertion, Transition, View};
use crate::ui::together::TogetherRequest;
use crate::ui::widgets;
use crate::ui::workspace::{OpenRequest, Origin, PreparedWork};

pub fn read(context: &Context, purpose: FilePurpose, file: PathBuf) -> TaskWork {
    let language = widgets::language(context);
    Box::new(move |keep_going| {
        // A further track is imported with no questions asked.
        let course = || {
            let options = ImportOptions::default();
            let opened = storage::open_with_progress(&file, &options, language, keep_going);
            opened.map(|opened| Box::new(opened.course()))
        };
        let insertion = match purpose {
            FilePurpose::Open(view) => {
                return Some(open(&file, view, language).unwrap_or_else(AppCommand::Fail));
            }
            FilePurpose::ChampionshipTrack => course().map(Insertion::ChampionshipTrack),
            FilePurpose::BookletTrack => course().map(Insertion::BookletTrack),
            FilePurpose::Tracing => return Some(trace(&file).unwrap_or_else(AppCommand::Fail)),
            FilePurpose::ClassroomTrack => {
                let course = course().map(|course| ClassroomCommand::UseTrack(course.into()));
                return Some(course.map_or_else(AppCommand::Fail, AppCommand::Classroom));
            }
            FilePurpose::Log => {
                let log = storage::open_log(&file).map(ClassroomCommand::Judge);
                return Some(log.map_or_else(AppCommand::Fail, AppCommand::Classroom));
            }
            FilePurpose::Save(_)
            | FilePurpose::Export(_)
            | FilePurpose::Write(_)
            | FilePurpose::CollectionFolder => return None,
        };
        Some(insertion.map_or_else(AppCommand::Fail, AppCommand::Insert))
    })
}

/// A track of ours goes into the open one as parts, except on Home, where it is opened. A
/// code is opened anywhere.
pub fn paste(context: &Context, text: String, is_at_home: bool) -> TaskWork {
    let name = widgets::say(context, &message!("pasted-name"));
    Box::new(move |_| {
        if let Some(file) = copied_file::named_in(&text) {
            return Some(AppCommand::Use(FilePurpose::Open(None), file));
        }
        if let Some(Ok(letter)) = formats::read_letter(&text) {
            return Some(TogetherRequest::Receive(Box::new(letter)).into());
        }
        let is_code = !text.trim_start().starts_with('{');
        Some(match import::read(text.as_bytes(), &name) {
            Ok(FileContent::Native(WithWarnings { content, warnings })) => match content {
                Content::Track(parts) if !is_at_home && !is_code => {
                    AppCommand::Insert(Insertion::Parts(Box::new(parts)))
                }
                content => {
                    let opened = Opened::new(content, warnings);
                    ready_to_open(OpenRequest { opened, origin: Origin::Imported, view: None })
                }
            },
            Ok(FileContent::Foreign(file)) => AppCommand::Import(Box::new(file)),
            Err(cause) => AppCommand::Warn(message!("paste-failed", cause = cause)),
        })
    })
}

pub fn prepare(request: OpenRequest) -> TaskWork {
    Box::new(move |_| Some(ready_to_open(request)))
}

/// Looks in `folder` for work that a window has left behind.
pub fn left_behind(folder: PathBuf) -> TaskWork {
    Box::new(move |_| {
        let (recovery, unsaved) = Recovery::left_behind(&folder)?;
        Some(AppCommand::OfferRecovery(Box::new(PreparedWork::recovered(recovery, unsaved))))
    })
}

fn open(file: &Path, view: Option<View>, language: Language) -> Result<AppCommand, Message> {
    let loaded = match storage::load(file, language) {
        Ok(loaded) => loaded,
        Err(cause) => {
            let opened = storage::open_tournament(file).unwrap_or(Err(cause))?;
            return Ok(ClassroomCommand::OpenTournament(Box::new(opened)).into());
        }
    };
    Ok(match loaded {
        Loaded::Ready(opened) => {
            let origin = if opened.file.is_some() { Origin::File } else { Origin::BuiltIn };
            ready_to_open(OpenRequest { opened, origin, view })
        }
        Loaded::Foreign(file) => AppCommand::Import(Box::new(file)),
    })
}

fn trace(file: &Path) -> Result<AppCommand, Message> {
    let picture = storage::open_picture(file)?;
    Ok(AppCommand::Trace(Box::new(ForeignFile::of_picture(&storage::bare_name(file), picture))))
}

fn ready_to_open(request: OpenRequest) -> AppCommand {
    Transition::Open(Box::new(request.prepare())).into()
}
