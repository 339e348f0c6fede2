//! Asks the user for a file: through the desktop's dialog, or with our own browser where there is none.

mod browser;
mod desktop;
pub mod reading;

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::{Context, Ui};

use self::browser::Browser;
use super::command::{AppCommand, FilePurpose, Outbox};
use super::job::Job;
use super::widgets::{self, Answer, Button, Text};
use crate::base::language::{Message, message};
use crate::files::storage::FileKind;

/// A file that is to be written.
#[derive(Clone)]
pub struct Output {
    pub kind: FileKind,
    /// The name to offer.
    pub name: String,
}

/// How a dialog ended.
enum Reply {
    File(PathBuf),
    Cancelled,
    /// The desktop has no dialog.
    Unavailable,
}

pub struct Dialogs {
    /// False once the desktop has shown that it has none.
    use_desktop: bool,
    /// Where the next dialog starts.
    folder: PathBuf,
    request: Option<Request>,
}

struct Request {
    purpose: FilePurpose,
    output: Option<Output>,
    stage: Stage,
}

enum Stage {
    Desktop(Job<Reply>),
    Browser(Browser),
    ConfirmReplace(PathBuf),
}

impl Dialogs {
    pub fn of_desktop(folder: PathBuf) -> Self {
        Self { use_desktop: true, folder, request: None }
    }

    #[cfg(test)]
    pub fn built_in(folder: &Path) -> Self {
        Self { use_desktop: false, ..Self::of_desktop(folder.to_owned()) }
    }

    /// Makes the next dialog start in the folder of `file`.
    pub fn start_beside(&mut self, file: &Path) {
        if let Some(folder) = std::path::absolute(file)
            .ok()
            .as_deref()
            .and_then(Path::parent)
            .filter(|folder| folder.is_dir())
        {
            folder.clone_into(&mut self.folder);
        }
    }

    /// Asks for a file to write if there is an `output`, and for one to read if not.
    pub fn ask(&mut self, context: &Context, purpose: FilePurpose, output: Option<Output>) {
        let stage = if self.use_desktop {
            Stage::Desktop(desktop::ask(
                context,
                &title(output.as_ref()),
                &self.folder,
                output.as_ref(),
            ))
        } else {
            Stage::Browser(Browser::new(&self.folder, output.as_ref()))
        };
        self.request = Some(Request { purpose, output, stage });
    }

    pub fn show(&mut self, ui: &Ui, outbox: &mut Outbox) {
        let Some(mut request) = self.request.take() else { return };
        let title = title(request.output.as_ref());
        let reply = match &mut request.stage {
            Stage::Desktop(job) => wait_for_desktop(ui, title, job),
            Stage::Browser(browser) => browser.show(ui, title),
            Stage::ConfirmReplace(file) => confirm_replace(ui, file),
        };
        if reply.is_some() {
            ui.ctx().request_repaint();
        }
        match reply {
            None => self.request = Some(request),
            Some(Reply::Cancelled) if !matches!(request.stage, Stage::ConfirmReplace(_)) => {}
            Some(Reply::Cancelled) => self.ask(ui.ctx(), request.purpose, request.output),
            Some(Reply::Unavailable) => {
                self.use_desktop = false;
                self.ask(ui.ctx(), request.purpose, request.output);
            }
            Some(Reply::File(named)) => {
                self.start_beside(&named);
                let file = request
                    .output
                    .as_ref()
                    .map_or(named.clone(), |output| output.kind.complete(&named));
                // The desktop warns only about the name that it saw, not one with an ending added.
                let was_warned = !matches!(request.stage, Stage::Browser(_)) && file == named;
                if request.output.is_some() && file.exists() && !was_warned {
                    self.request = Some(Request { stage: Stage::ConfirmReplace(file), ..request });
                } else {
                    outbox.post(AppCommand::Use(request.purpose, file));
                }
            }
        }
    }
}

fn title(output: Option<&Output>) -> Message {
    match output.map(|output| output.kind) {
        None => message!("files-open"),
        Some(FileKind::Track) => message!("files-save-track"),
        Some(FileKind::Race) => message!("files-save-race"),
        Some(FileKind::Championship) => message!("files-save-championship"),
        Some(FileKind::Pdf | FileKind::Svg | FileKind::Png) => message!("files-export"),
    }
}

fn wait_for_desktop(ui: &Ui, title: Message, job: &Job<Reply>) -> Option<Reply> {
    if let Poll::Ready(reply) = job.poll() {
        return Some(reply.unwrap_or(Reply::Unavailable));
    }
    // Some desktops promise a dialog and never show one.
    widgets::dialog(ui, title, 380.0, |ui| {
        Text::new(message!("files-waiting")).show(ui);
        ui.add_space(6.0);
        Button::new(message!("files-use-own")).pressed(ui).then_some(Reply::Unavailable)
    })
}

fn confirm_replace(ui: &Ui, file: &Path) -> Option<Reply> {
    let detail = message!("files-replace-detail", file = file);
    let answer = widgets::question(
        ui,
        message!("files-replace-title"),
        detail,
        message!("files-replace"),
        None,
    )?;
    Some(if answer == Answer::Yes { Reply::File(file.to_owned()) } else { Reply::Cancelled })
}
