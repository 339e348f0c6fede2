//! The desktop's own file dialog.

use std::path::Path;
use std::time::{Duration, Instant};

use egui::Context;
use rfd::{AsyncFileDialog, FileHandle};

use super::{DialogReply, OutputFile, Wanted};
use crate::base::language::{Message, message};
use crate::files::import::Bitmap;
use crate::ui::job::Job;
use crate::ui::widgets;

/// Where there is no dialog, rfd answers just as if the user had cancelled, only faster than
/// anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub fn ask(
    context: &Context,
    title: &Message,
    folder: &Path,
    output: Option<&OutputFile>,
    wanted: Wanted,
) -> Job<DialogReply> {
    let mut dialog =
        AsyncFileDialog::new().set_title(widgets::say(context, title)).set_directory(folder);
    if wanted == Wanted::Picture {
        // Cameras write capitals, and some desktops tell them from small letters.
        let capitals = Bitmap::ENDINGS.map(str::to_uppercase);
        let endings = [Bitmap::ENDINGS.map(str::to_owned), capitals].concat();
        dialog = dialog.add_filter(widgets::say(context, &message!("files-pictures")), &endings);
    }
    // macOS wants the dialog made on this thread. It is waited for on another.
    match output {
        Some(output) => wait(context, dialog.set_file_name(&output.name).save_file()),
        None if wanted == Wanted::Folder => wait(context, dialog.pick_folder()),
        None => wait(context, dialog.pick_file()),
    }
}

fn wait(
    context: &Context,
    dialog: impl Future<Output = Option<FileHandle>> + Send + 'static,
) -> Job<DialogReply> {
    let began = Instant::now();
    Job::start(context, move || match pollster::block_on(dialog) {
        Some(file) => DialogReply::File(file.into()),
        None if began.elapsed() < QUICKEST_CANCEL => DialogReply::Unavailable,
        None => DialogReply::Cancelled,
    })
}
