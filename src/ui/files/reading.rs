//! Reads files and the clipboard in the background, so that a bad one leaves the open track as it is.

use std::path::PathBuf;

use egui::Context;

use crate::formats::{Content, Read};
use crate::language::message;
use crate::sources::{self, Found, Wishes};
use crate::storage::{self, Arrival, Opened};
use crate::ui::command::{Command, Delivery, Destination, Purpose, View};
use crate::ui::job::Job;
use crate::ui::widgets;

pub fn read(context: &Context, purpose: Purpose, file: PathBuf) -> Job<Command> {
    let language = widgets::language(context);
    Job::start(context, move || {
        let further = || storage::open(&file, &Wishes::default(), language).map(Box::new);
        let command = match purpose {
            Purpose::ChampionshipTrack => {
                further().map(Delivery::ChampionshipTrack).map(Command::Hand)
            }
            Purpose::BookletTrack => further().map(Delivery::BookletTrack).map(Command::Hand),
            Purpose::Tracing => {
                storage::open_picture(&file).map(Delivery::Tracing).map(Command::Hand)
            }
            _ => storage::fetch(&file, language).map(|arrival| match arrival {
                Arrival::Ready(opened) => arrive(opened),
                Arrival::Foreign(source) => Command::Import(Box::new(source)),
            }),
        };
        command.unwrap_or_else(Command::Fail)
    })
}

/// A track of ours goes into the open one, unless it `opens` by itself.
pub fn paste(context: &Context, text: String, opens: bool) -> Job<Command> {
    let name = widgets::say(context, &message!("pasted-name"));
    Job::start(context, move || match sources::read(text.as_bytes(), &name) {
        Ok(Found::Native(Read { content: Content::Track(parts), .. })) if !opens => {
            Command::Hand(Delivery::Pasted(Box::new(parts)))
        }
        Ok(Found::Native(Read { content, warnings })) => {
            arrive(Opened { content, warnings, home: None })
        }
        Ok(Found::Foreign(source)) => Command::Import(Box::new(source)),
        Err(cause) => Command::Warn(message!("paste-failed", cause = cause)),
    })
}

/// The user's own tracks and unfinished ones are opened to be worked on, and the rest to be raced.
pub fn arrive(opened: Opened) -> Command {
    let is_draft = match &opened.content {
        Content::Track(track) => opened.home.is_some() || track.start.places.is_empty(),
        Content::Game(_) => false,
    };
    Destination::Open(Box::new(opened), if is_draft { View::Design } else { View::Race }).into()
}
