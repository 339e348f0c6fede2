//! `racetrack solve`

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;

use super::terminal::{self, Failure, Outcome, english, within};
use crate::base::language::{Message, message};
use crate::engine::check;
use crate::engine::rules::{MAX_LAPS, Rules, SetupError, Steering, narration};
use crate::engine::solver::{self, Budget, Par, RacingLine, Terrain};
use crate::engine::track::{Course, Track};
use crate::files::formats::Number;

const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Arguments {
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

pub fn run(arguments: &Arguments) -> Outcome {
    let course = Arc::new(terminal::open(&arguments.track)?.course());
    let rules = Rules {
        steering: arguments.steering,
        laps: arguments.laps.on(&course)?,
        ..Rules::default()
    };
    let reported = Cell::new(Instant::now());
    let report = |spent: u64| {
        if reported.get().elapsed() > PROGRESS_INTERVAL {
            reported.set(Instant::now());
            terminal::tell(&message!(
                "solve-progress",
                percent = (100 * spent / arguments.budget.max(1)) as u32
            ));
        }
        true
    };
    let par =
        solver::par(&Terrain::new(&course), &rules, &mut Budget::new(arguments.budget, &report));

    let line = par.line();
    if arguments.json {
        let stuck = if let Par::Impossible(stuck) = &par { stuck.at } else { None };
        let changes = line.iter().flat_map(|line| &line.changes);
        let drives: Vec<_> = changes.copied().map(Number::vector).collect();
        terminal::answer_json(&json!({
            "par": line.map(|line| line.changes.len()),
            "proven": !matches!(par, Par::Unproven(_)),
            "start": line.map(|line| Number::grid_point(line.start)),
            "drives": drives,
            "stuck": stuck.map(Number::grid_point),
        }))?;
    } else if let Some(line) = line {
        let moves = line.changes.len();
        let headline = if let Par::Proven(_) = par {
            message!("solve-par", moves = moves)
        } else {
            message!("solve-unproven", moves = moves)
        };
        terminal::answer([headline].into_iter().chain(directions(line, course.track())))?;
    }
    match par {
        Par::Proven(_) | Par::Unproven(Some(_)) => Ok(()),
        Par::Unproven(None) => Err(message!("solve-nothing-found").into()),
        Par::Impossible(stuck) => {
            Err(super::check::located(&check::why_impossible(&course, stuck), course.track())
                .into())
        }
    }
}

fn directions(line: &RacingLine, track: &Track) -> Vec<Message> {
    let start = message!("solve-start", at = track.as_read(line.start));
    let points = line.points();
    let moves = points.array_windows().zip(1_u32..).map(|(&[from, to], number)| {
        message!(
            "solve-move",
            number = number,
            way = narration::way(to - from),
            at = track.as_read(to)
        )
    });
    [start].into_iter().chain(moves).collect()
}
