//! The user's program for PDFs, which has the print dialog that they know.

use std::io;
use std::path::Path;

use crate::base::language::{Message, message};
use crate::files::export;
use crate::render::print::{PrintError, Printout};
use crate::ui::command::AppCommand;

#[derive(Clone, Copy)]
pub struct Viewer(fn(&Path) -> io::Result<()>);

impl Viewer {
    pub const OF_DESKTOP: Self = Self(|file| open::that_detached(file));
    #[cfg(test)]
    pub const MISSING: Self = Self(|_| Err(io::ErrorKind::NotFound.into()));

    /// It waits a moment to see whether the program starts, so it belongs in a task.
    pub fn show(self, file: &Path) -> Result<(), Message> {
        (self.0)(file).map_err(|_| message!("print-no-viewer", file = file))
    }

    /// Hands it the pages to print. Returns the news of that, unless it is cancelled.
    pub fn print(
        self,
        printout: &Printout,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Option<AppCommand> {
        match export::save_pdf_for_viewer(printout, keep_going) {
            Ok(file) => Some(match self.show(&file) {
                Ok(()) => AppCommand::Tell(message!("print-sent", file = file.as_path())),
                Err(cause) => AppCommand::Fail(cause),
            }),
            Err(PrintError::Failed(cause)) => Some(AppCommand::Fail(cause)),
            Err(PrintError::Cancelled) => None,
        }
    }
}
