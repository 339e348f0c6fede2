//! Runs the real program, with no display.

use std::ffi::OsStr;
use std::process::Command;

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn racetrack(arguments: &[&dyn AsRef<OsStr>]) -> Run {
    let output = Command::new(env!("CARGO_BIN_EXE_racetrack"))
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    // Whether there are lines of progress depends on the speed of the machine.
    let err = text(output.stderr);
    let err = err.split_inclusive('\n').filter(|line| !line.contains("Ctrl+C cancels")).collect();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err }
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("no JSON: {}", self.err))
    }

    #[track_caller]
    pub fn assert_done(self) -> Self {
        assert_eq!(self.code, 0, "{}", self.err);
        self
    }
}
