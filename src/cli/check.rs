//! `racetrack check`: says what is wrong with a track, and whether it can be raced.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::terminal::{self, CliResult, Failure, english};
use super::{input, progress};
use crate::base::language::{Message, message};
use crate::engine::check::{self, Problem, Severity};
use crate::engine::solver::Terrain;
use crate::engine::track::Track;
use crate::files::formats::{CourseFile, Number};

#[derive(clap::Args)]
pub struct CheckArguments {
    #[arg(help = english(&message!("help-track")))]
    track: PathBuf,
    #[arg(long, help = english(&message!("help-json")))]
    json: bool,
}

pub fn run(arguments: &CheckArguments) -> CliResult {
    let course = input::course(&arguments.track)?;
    let problems = progress::during(message!("progress-checking"), |_| {
        check::problems(&Terrain::new(&course), &|_| true)
    });
    let playable = check::is_playable(&problems);
    if arguments.json {
        terminal::answer_json(&json!({
            "playable": playable,
            "problems": problems.iter().map(as_json).collect::<Vec<_>>(),
            "course": CourseFile::from(course.outline()),
        }))?;
    } else {
        let track = course.track().title();
        let verdict = if playable {
            message!("check-playable", track = track)
        } else {
            message!("check-unplayable", track = track)
        };
        let lines = problems.iter().map(|problem| as_line(problem, course.track()));
        terminal::answer(lines.chain([verdict]))?;
    }
    if playable { Ok(()) } else { Err(Failure::No) }
}

fn as_json(problem: &Problem) -> Value {
    let severity = match problem.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
    };
    let at = problem.at.map(Number::point);
    json!({"severity": severity, "message": english(&problem.message), "at": at})
}

/// A problem, with its place if it has one.
pub fn located(problem: &Problem, track: &Track) -> Message {
    match problem.at {
        Some(at) => message!("check-at", problem = problem.message.clone(), at = track.as_read(at)),
        None => problem.message.clone(),
    }
}

fn as_line(problem: &Problem, track: &Track) -> Message {
    let cause = located(problem, track);
    match problem.severity {
        Severity::Error => message!("terminal-error", cause = cause),
        Severity::Warning => message!("terminal-warning", cause = cause),
    }
}
