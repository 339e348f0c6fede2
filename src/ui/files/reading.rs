//! Reads files and the clipboard in the background, so that a bad one leaves the open track as it is.

use std::path::PathBuf;

use egui::Context;

use crate::base::language::message;
use crate::files::formats::{Content, WithWarnings};
use crate::files::import::{self, FileContent, ImportOptions};
use crate::files::storage::{self, Loaded, Opened};
use crate::ui::command::{AppCommand, Delivery, Destination, FilePurpose, View};
use crate::ui::job::Job;
use crate::ui::widgets;

pub fn read(context: &Context, purpose: FilePurpose, file: PathBuf) -> Job<AppCommand> {
    let language = widgets::language(context);
    Job::start(context, move || {
        let further = || storage::open(&file, &ImportOptions::default(), language).map(Box::new);
        let command = match purpose {
            FilePurpose::ChampionshipTrack => {
                further().map(Delivery::ChampionshipTrack).map(AppCommand::Hand)
            }
            FilePurpose::BookletTrack => {
                further().map(Delivery::BookletTrack).map(AppCommand::Hand)
            }
            FilePurpose::Tracing => storage::open_picture(&file)
                .and_then(|picture| picture.to_jpeg())
                .map(crate::engine::track::Tracing::new)
                .map(Delivery::Tracing)
                .map(AppCommand::Hand),
            _ => storage::load(&file, language).map(|arrival| match arrival {
                Loaded::Ready(opened) => arrive(opened),
                Loaded::Foreign(source) => AppCommand::Import(Box::new(source)),
            }),
        };
        command.unwrap_or_else(AppCommand::Fail)
    })
}

/// A track of ours goes into the open one, unless it `opens` by itself.
pub fn paste(context: &Context, text: String, opens: bool) -> Job<AppCommand> {
    let name = widgets::say(context, &message!("pasted-name"));
    Job::start(context, move || match import::read(text.as_bytes(), &name) {
        Ok(FileContent::Native(WithWarnings { content: Content::Track(parts), .. })) if !opens => {
            AppCommand::Hand(Delivery::Pasted(Box::new(parts)))
        }
        Ok(FileContent::Native(WithWarnings { content, warnings })) => {
            arrive(Opened { content, warnings, file: None })
        }
        Ok(FileContent::Foreign(source)) => AppCommand::Import(Box::new(source)),
        Err(cause) => AppCommand::Warn(message!("paste-failed", cause = cause)),
    })
}

/// The user's own tracks and unfinished ones are opened to be worked on, and the rest to be raced.
pub fn arrive(opened: Opened) -> AppCommand {
    let is_draft = match &opened.content {
        Content::Track(track) => opened.file.is_some() || track.start.places.is_empty(),
        Content::Game(_) => false,
    };
    Destination::Open(Box::new(opened), if is_draft { View::Design } else { View::Race }).into()
}
