//! Asks the user for a file: through the desktop's dialog, or with our own browser where there is
//! none.
//!
//! The answer is posted as [`AppCommand::Use`]. No file is replaced without a question, even if
//! its name came about by our adding an ending. `reading` then does the work of opening one.

mod browser;
mod copied_file;
mod desktop;
mod document;
pub mod reading;

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::{Context, Ui};

pub use self::document::Document;

use self::browser::Browser;
use super::command::{AppCommand, FilePurpose, Outbox};
use super::job::Job;
use super::widgets::{self, Button, Text};
use crate::base::language::{Message, message};
use crate::files::storage::FileKind;

/// A file that is to be written.
#[derive(Clone)]
pub struct OutputFile {
    pub kind: FileKind,
    /// The name to offer.
    pub name: String,
}

/// What a dialog lets the user pick.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    File,
    Picture,
    Folder,
}

/// How a dialog ended.
enum DialogReply {
    File(PathBuf),
    Cancelled,
    /// The desktop has no dialog.
    Unavailable,
}

pub struct Dialogs {
    /// False once the desktop has shown that it has none.
    use_desktop: bool,
    /// Where a user who has chosen nothing else keeps their files.
    usual_folder: PathBuf,
    /// Where the next dialog starts.
    folder: PathBuf,
    request: Option<FileRequest>,
}

struct FileRequest {
    purpose: FilePurpose,
    output: Option<OutputFile>,
    stage: DialogStage,
}

enum DialogStage {
    Desktop(Job<DialogReply>),
    Browser(Browser),
    ConfirmReplace(PathBuf),
}

impl Dialogs {
    pub fn of_desktop(folder: PathBuf) -> Self {
        Self { use_desktop: true, usual_folder: folder.clone(), folder, request: None }
    }

    #[cfg(test)]
    pub fn built_in(folder: &Path) -> Self {
        Self { use_desktop: false, ..Self::of_desktop(folder.to_owned()) }
    }

    pub fn usual_folder(&self) -> &Path {
        &self.usual_folder
    }

    /// Makes the next dialog start in `folder`, if that is there.
    pub fn start_in(&mut self, folder: &Path) {
        if folder.is_dir() {
            folder.clone_into(&mut self.folder);
        }
    }

    /// Makes the next dialog start in the folder of `file`.
    pub fn start_beside(&mut self, file: &Path) {
        if let Ok(file) = std::path::absolute(file)
            && let Some(folder) = file.parent()
        {
            self.start_in(folder);
        }
    }

    /// Asks for a file to write if there is an `output`, and for one to read if not.
    pub fn ask(&mut self, context: &Context, purpose: FilePurpose, output: Option<OutputFile>) {
        let wanted = match purpose {
            FilePurpose::Tracing => Wanted::Picture,
            FilePurpose::CollectionFolder => Wanted::Folder,
            _ => Wanted::File,
        };
        let stage = if self.use_desktop {
            let title = title(&purpose, output.as_ref());
            DialogStage::Desktop(desktop::ask(
                context,
                &title,
                &self.folder,
                output.as_ref(),
                wanted,
            ))
        } else {
            DialogStage::Browser(Browser::new(&self.folder, output.as_ref(), wanted))
        };
        self.request = Some(FileRequest { purpose, output, stage });
    }

    /// Gives up waiting for an answer.
    pub fn close(&mut self) {
        self.request = None;
    }

    pub fn show(&mut self, ui: &Ui, outbox: &mut Outbox) {
        let Some(mut request) = self.request.take() else { return };
        let title = title(&request.purpose, request.output.as_ref());
        let reply = match &mut request.stage {
            DialogStage::Desktop(job) => wait_for_desktop(ui, title, job),
            DialogStage::Browser(browser) => browser.show(ui, title),
            DialogStage::ConfirmReplace(file) => confirm_replace(ui, file),
        };
        let Some(reply) = reply else {
            self.request = Some(request);
            return;
        };
        ui.ctx().request_repaint();
        match reply {
            DialogReply::File(named) => self.accept(request, &named, outbox),
            DialogReply::Cancelled => {
                // Whoever will not replace that file still wants to save.
                if matches!(request.stage, DialogStage::ConfirmReplace(_)) {
                    self.ask(ui.ctx(), request.purpose, request.output);
                }
            }
            DialogReply::Unavailable => {
                self.use_desktop = false;
                self.ask(ui.ctx(), request.purpose, request.output);
            }
        }
    }

    fn accept(&mut self, request: FileRequest, named: &Path, outbox: &mut Outbox) {
        self.start_beside(named);
        let Some(output) = &request.output else {
            return outbox.post(AppCommand::Use(request.purpose, named.to_owned()));
        };
        let file = output.kind.complete(named);
        // The desktop warns only about the name that it saw, not one with an ending added.
        let was_warned = !matches!(request.stage, DialogStage::Browser(_)) && file == named;
        if file.exists() && !was_warned {
            self.request =
                Some(FileRequest { stage: DialogStage::ConfirmReplace(file), ..request });
        } else {
            outbox.post(AppCommand::Use(request.purpose, file));
        }
    }
}

fn title(purpose: &FilePurpose, output: Option<&OutputFile>) -> Message {
    match output.map(|output| output.kind) {
        None if matches!(purpose, FilePurpose::Tracing) => message!("tracing"),
        None if matches!(purpose, FilePurpose::CollectionFolder) => message!("files-choose-folder"),
        None => message!("files-open"),
        Some(FileKind::Track) => message!("files-save-track"),
        Some(FileKind::Race) => message!("files-save-race"),
        Some(FileKind::Championship) => message!("files-save-championship"),
        Some(FileKind::Tournament) => message!("tournament-save"),
        Some(FileKind::Csv | FileKind::Pdf | FileKind::Svg | FileKind::Png) => {
            message!("files-export")
        }
    }
}

fn wait_for_desktop(ui: &Ui, title: Message, job: &Job<DialogReply>) -> Option<DialogReply> {
    if let Poll::Ready(reply) = job.poll() {
        return Some(reply.unwrap_or(DialogReply::Unavailable));
    }
    // Some desktops promise a dialog and never show one.
    widgets::dialog(ui, title, 380.0, |ui| {
        Text::new(message!("files-waiting")).show(ui);
        ui.add_space(6.0);
        Button::new(message!("files-use-own")).pressed(ui).then_some(DialogReply::Unavailable)
    })
}

fn confirm_replace(ui: &Ui, file: &Path) -> Option<DialogReply> {
    let title = message!("files-replace-title");
    let detail = message!("files-replace-detail", file = file);
    if widgets::confirm(ui, title, detail, message!("files-replace"))? {
        Some(DialogReply::File(file.to_owned()))
    } else {
        Some(DialogReply::Cancelled)
    }
}
