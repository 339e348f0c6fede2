//! `racetrack solve`: finds par, the fewest moves in which one car can finish a track.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::json;

use super::terminal::{self, CliResult, Failure, english, within};
use super::{input, progress};
use crate::base::language::{Message, message};
use crate::engine::check;
use crate::engine::rules::{MAX_LAPS, Rules, SetupError, Steering, narration};
use crate::engine::solver::{self, Budget, Par, RacingLine, Terrain};
use crate::engine::track::{Course, Track};
use crate::files::formats::Number;

#[derive(clap::Args)]
pub struct SolveArguments {
    #[arg(help = english(&message!("help-track")))]
    track: PathBuf,
    #[arg(long, default_value = "four", value_parser = terminal::word::<Steering>)]
    #[arg(help = english(&message!("help-steering")))]
    steering: Steering,
    #[command(flatten)]
    laps: Laps,
    #[arg(long, value_name = "STATES", default_value_t = Budget::DEFAULT)]
    #[arg(help = english(&message!("help-budget")))]
    budget: u64,
    #[arg(long, help = english(&message!("help-json")))]
    json: bool,
}

#[derive(clap::Args)]
pub struct Laps {
    #[arg(long, default_value_t = 1, value_parser = within(1..=MAX_LAPS))]
    #[arg(help = english(&message!("help-laps")))]
    laps: u32,
}

impl Laps {
    pub fn on(&self, course: &Course) -> Result<u32, Failure> {
        if self.laps > 1 && !course.track().is_circuit() {
            return Err(Failure::Refused(SetupError::LapsOnSprint.into()));
        }
        Ok(self.laps)
    }
}

pub fn run(arguments: &SolveArguments) -> CliResult {
    let course = input::course(&arguments.track)?;
    let laps = arguments.laps.on(&course)?;
    let rules = Rules { steering: arguments.steering, laps, ..Rules::default() };
    let par = search(&course, &rules, arguments.budget);

    if arguments.json {
        terminal::answer_json(&as_json(&par))?;
    } else if let Some(line) = par.line() {
        let moves = line.changes.len();
        let headline = match par {
            Par::Proven(_) => message!("solve-par", moves = moves),
            _ => message!("solve-unproven", moves = moves),
        };
        terminal::answer([headline].into_iter().chain(directions(line, course.track())))?;
    }
    match par {
        Par::Proven(_) | Par::Unproven(Some(_)) => Ok(()),
        Par::Unproven(None) => Err(message!("solve-nothing-found").into()),
        Par::Impossible(stuck) => {
            let problem = check::why_impossible(&course, stuck);
            Err(super::check::located(&problem, course.track()).into())
        }
    }
}

fn search(course: &Arc<Course>, rules: &Rules, budget: u64) -> Par {
    progress::during(message!("progress-searching"), |progress| {
        let keep_going = |spent: u64| {
            let percent = (100 * spent / budget.max(1)) as u32;
            progress.set(message!("progress-budget", percent = percent));
            true
        };
        solver::par(&Terrain::new(course), rules, &mut Budget::new(budget, &keep_going))
    })
}

fn as_json(par: &Par) -> serde_json::Value {
    let line = par.line();
    let changes = line.iter().flat_map(|line| &line.changes);
    let drives: Vec<_> = changes.copied().map(Number::vector).collect();
    let stuck = if let Par::Impossible(stuck) = par { stuck.at } else { None };
    json!({
        "par": line.map(|line| line.changes.len()),
        "proven": !matches!(par, Par::Unproven(_)),
        "start": line.map(|line| Number::grid_point(line.start)),
        "drives": drives,
        "stuck": stuck.map(Number::grid_point),
    })
}

fn directions(line: &RacingLine, track: &Track) -> Vec<Message> {
    let mut lines = vec![message!("solve-start", at = track.as_read(line.start))];
    for (index, &[from, to]) in line.points().array_windows().enumerate() {
        let way = narration::way(to - from);
        lines.push(message!("solve-move", number = index + 1, way = way, at = track.as_read(to)));
    }
    lines
}
