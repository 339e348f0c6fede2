//! Something that a screen has ready to be written, once the user has named a file for it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::OutputFile;
use crate::base::language::{Message, message};
use crate::files::export;
use crate::files::storage::{self, FileKind};
use crate::render::print::{PrintError, Printout};
use crate::ui::app::TaskWork;
use crate::ui::command::{AppCommand, FilePurpose};

/// It is told the file, and tells `keep_going` its progress.
type Writing = Box<dyn FnOnce(&Path, &dyn Fn(u64) -> bool) -> Option<AppCommand> + Send>;

pub struct Document {
    pub output: OutputFile,
    writing: Writing,
}

impl Document {
    /// `title` is offered as its name. `write` gives the command that follows its success.
    pub fn new(
        kind: FileKind,
        title: &str,
        write: impl FnOnce(&Path) -> Result<AppCommand, Message> + Send + 'static,
    ) -> Self {
        let writing: Writing =
            Box::new(|file, _| Some(write(file).unwrap_or_else(AppCommand::Fail)));
        Self { output: OutputFile { kind, name: kind.suggest_name(title) }, writing }
    }

    pub fn of_bytes(kind: FileKind, title: &str, bytes: Vec<u8>) -> Self {
        Self::new(kind, title, move |file| {
            storage::save(file, &bytes)?;
            Ok(AppCommand::Tell(message!("saved", file = file)))
        })
    }

    pub fn of_pages(printout: Arc<Printout>) -> Self {
        let output =
            OutputFile { kind: FileKind::Pdf, name: FileKind::Pdf.suggest_name(&printout.title) };
        let writing: Writing =
            Box::new(move |file, keep_going| match export::save_pdf(&printout, file, keep_going) {
                Ok(()) => Some(AppCommand::Exported(printout.report(file), file.to_owned())),
                Err(PrintError::Failed(cause)) => Some(AppCommand::Fail(cause)),
                Err(PrintError::Cancelled) => None,
            });
        Self { output, writing }
    }

    pub fn write_to(self, file: PathBuf) -> TaskWork {
        Box::new(move |keep_going| (self.writing)(&file, keep_going))
    }
}

impl From<Document> for AppCommand {
    fn from(document: Document) -> Self {
        Self::Choose(FilePurpose::Write(document))
    }
}
