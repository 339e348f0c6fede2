//! `racetrack tracks`: lists the built-in tracks.

use serde_json::json;

use super::terminal::{self, CliResult, english};
use crate::base::language::message;
use crate::files::builtin::Builtin;

#[derive(clap::Args)]
pub struct TracksArguments {
    #[arg(long, help = english(&message!("help-json")))]
    json: bool,
}

pub fn run(arguments: &TracksArguments) -> CliResult {
    let tracks = Builtin::ALL.iter().map(|builtin| (builtin.id, builtin.track().name));
    if arguments.json {
        let tracks: Vec<_> = tracks.map(|(id, name)| json!({"id": id, "name": name})).collect();
        return terminal::answer_json(&json!({"tracks": tracks}));
    }
    let width = Builtin::ALL.iter().map(|builtin| builtin.id.len()).max().unwrap_or(0);
    terminal::answer(tracks.map(|(id, name)| format!("{id:width$}  {name}").into()))
}
