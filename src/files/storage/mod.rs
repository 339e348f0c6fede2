//! All disk access. Every error is a message that names the file.

pub mod collection;
mod disk_error;
mod file_on_disk;
mod folder;
mod fonts;
mod kept_games;
mod names;
mod opening;
mod recovery;
mod saving;
mod settings;

pub use file_on_disk::{FileOnDisk, FileWatcher};
pub use folder::{FolderEntry, default_folder, list_folder, make_folder};
pub use fonts::fonts_for;
pub use kept_games::{forget_kept, keep, list_kept, read_kept};
pub use names::{FileKind, bare_name, is_same_file, with_omitted_ending};
pub use opening::{
    Loaded, Opened, OpenedTournament, load, open, open_log, open_native, open_picture,
    open_tournament, open_with_progress,
};
pub use recovery::{Recovery, UnsavedWork};
pub use saving::{save, save_temporary, with_temporary};
pub use settings::SettingsStore;

use self::disk_error::explain;
