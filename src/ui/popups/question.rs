//! The questions that keep work from being lost.
//!
//! In each, Enter gives the answer that loses nothing, and Escape leaves things as they are.

use std::path::PathBuf;

use egui::Ui;

use crate::base::language::{Join, Message, message};
use crate::ui::command::{AppCommand, FilePurpose, Outbox, Transition, Work};
use crate::ui::widgets::{self, Answer};
use crate::ui::workspace::{PreparedWork, WorkAtStake};

pub enum Question {
    /// A transition waits for the user to say what becomes of unsaved work.
    SaveFirst(WorkAtStake, Transition),
    /// A save would replace what something else has written to the file.
    Overwrite(Work, PathBuf),
    /// Something else has written a `newer` version to the file of open work.
    Reload { work: Work, newer: Box<PreparedWork>, loses_changes: bool },
    /// A window that crashed has left work behind.
    Recover(Box<PreparedWork>),
}

impl Question {
    /// There is no answer until one is given.
    pub(super) fn show(&self, ui: &Ui) -> Option<Answer> {
        match self {
            Self::SaveFirst(at_stake, _) => ask_to_save(ui, at_stake),
            Self::Overwrite(_, file) => widgets::question(
                ui,
                message!("changed-title"),
                message!("changed-detail", file = file.as_path()),
                message!("changed-save-as"),
                Some(message!("files-replace")),
            ),
            Self::Reload { newer, loses_changes, .. } => ask_to_reload(ui, newer, *loses_changes),
            Self::Recover(work) => widgets::question(
                ui,
                message!("recovery-title"),
                message!("recovery-detail", track = work.editor.track().title()),
                message!("recovery-yes"),
                Some(message!("recovery-no")),
            ),
        }
    }

    pub(super) fn act_on(self, answer: Answer, outbox: &mut Outbox) {
        match (self, answer) {
            (Self::SaveFirst(_, transition), Answer::Yes) => {
                outbox.post(AppCommand::SaveFirst(transition));
            }
            (Self::SaveFirst(_, transition), Answer::No) => {
                outbox.post(AppCommand::Proceed(transition));
            }
            // Whoever is not done with that track must be able to get at it.
            (Self::SaveFirst(_, Transition::DesignCurrentTrack), Answer::Cancel) => {
                outbox.post(AppCommand::ShowHeldTrack);
            }
            (Self::Overwrite(work, _), Answer::Yes) => {
                outbox.post(AppCommand::Choose(FilePurpose::Save(work.into())));
            }
            (Self::Overwrite(work, file), Answer::No) => {
                outbox.post(AppCommand::Use(FilePurpose::Save(work.into()), file));
            }
            (Self::Reload { work, newer, .. }, Answer::Yes) => {
                outbox.post(AppCommand::Reload(work, newer));
            }
            (Self::Recover(work), Answer::Yes) => outbox.post(Transition::Open(work)),
            (Self::Recover(work), Answer::No) => {
                if let Some(recovery) = work.recovery {
                    recovery.discard();
                }
            }
            (Self::Reload { .. }, Answer::No) | (_, Answer::Cancel) => {}
        }
    }
}

fn ask_to_save(ui: &Ui, at_stake: &WorkAtStake) -> Option<Answer> {
    let title = match at_stake.unsaved[..] {
        [Work::Track] => message!("unsaved-track"),
        [Work::Game] if at_stake.is_championship => message!("unsaved-championship"),
        [Work::Game] => message!("unsaved-race"),
        _ => message!("unsaved-both"),
    };
    let mut detail = if at_stake.unsaved == [Work::Track] {
        message!("unsaved-track-detail", track = at_stake.track_name.clone())
    } else {
        message!("unsaved-detail")
    };
    if at_stake.has_changed_file {
        detail = Join::Sentences.of(detail, message!("unsaved-file-changed"));
    }
    let discard = message!("unsaved-discard");
    widgets::question(ui, title, detail, message!("unsaved-save"), Some(discard))
}

fn ask_to_reload(ui: &Ui, newer: &PreparedWork, loses_changes: bool) -> Option<Answer> {
    let file = newer.track_file.as_ref().or(newer.game_file.as_ref());
    let file = file.map_or(Message::from(""), |file| file.path.as_path().into());
    let title = message!("changed-title");
    let mut detail = message!("changed-detail", file = file);
    if loses_changes {
        detail = Join::Sentences.of(detail, message!("reload-loses-changes"));
    }
    let reload = message!("reload-yes");
    let keep = message!("reload-no");
    // The question comes by itself, and in a race Enter was meant for a move.
    let default = if loses_changes || newer.game.is_some() { Answer::No } else { Answer::Yes };
    widgets::yes_or_no(ui, title, detail, [reload, keep], default)
}
