//! Plays a sound through a program that comes with the system.
//!
//! One thread plays one sound at a time. One more may wait for it, and any further are dropped, so the
//! window never waits, and a quick race does not leave its sounds far behind.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use super::Sound;
use crate::files::storage;

/// In the order in which they are tried.
const PLAYERS: &[&str] = if cfg!(windows) {
    &["powershell.exe"]
} else if cfg!(target_os = "macos") {
    &["afplay"]
} else {
    &["paplay", "pw-play", "aplay"]
};

static WAITING: LazyLock<SyncSender<Sound>> = LazyLock::new(|| {
    let (sender, receiver) = sync_channel(1);
    // Without a thread there is only no sound.
    _ = thread::Builder::new().spawn(move || play_all(&receiver));
    sender
});

pub fn play(sound: Sound) {
    _ = WAITING.try_send(sound);
}

/// Every player is tried anew for each sound, since a device may be plugged in at any time.
fn play_all(sounds: &Receiver<Sound>) {
    for sound in sounds {
        storage::with_temporary(".wav", &sound.wav(), |file| {
            _ = PLAYERS.iter().any(|player| has_played(player, file));
        });
    }
}

fn has_played(player: &str, file: &Path) -> bool {
    let mut command = Command::new(player);
    name_file(&mut command, file);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command.status().is_ok_and(|status| status.success())
}

#[cfg(not(windows))]
fn name_file(command: &mut Command, file: &Path) {
    command.arg(file);
}

/// The path goes in a variable, so that nothing in it can be taken for a part of the script.
#[cfg(windows)]
fn name_file(command: &mut Command, file: &Path) {
    use std::os::windows::process::CommandExt;
    const NO_CONSOLE_WINDOW: u32 = 0x0800_0000;
    const SCRIPT: &str = "(New-Object Media.SoundPlayer $env:RACETRACK_SOUND).PlaySync()";
    command.args(["-NoProfile", "-NonInteractive", "-Command", SCRIPT]);
    command.env("RACETRACK_SOUND", file).creation_flags(NO_CONSOLE_WINDOW);
}
