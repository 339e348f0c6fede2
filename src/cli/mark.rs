//! `racetrack mark`: judges a race of one car from its log on paper.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use super::terminal::{self, CliResult, Failure, english};
use super::{input, progress, switches};
use crate::base::language::{Join, Language, Message, message};
use crate::classroom::referee::{self, Mistake, Verdict};
use crate::classroom::worksheet::SheetId;
use crate::engine::rules::{Rules, SetupError};
use crate::engine::solver::{self, Terrain};
use crate::engine::track::{Course, Pair, Track};
use crate::files::formats;
use crate::files::storage::{self, FileKind};

#[derive(clap::Args)]
pub struct MarkArguments {
    #[arg(help = english(&message!("help-track-or-sheet")))]
    track: PathBuf,
    #[arg(help = english(&message!("help-log")))]
    log: PathBuf,
    #[arg(short, long, value_name = "OUT.race.json", help = english(&message!("help-mark-output")))]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: switches::Switches,
    #[arg(long, help = english(&message!("help-json")))]
    json: bool,
}

pub fn run(arguments: &MarkArguments) -> CliResult {
    if let Some(output) = &arguments.output {
        terminal::protect(&arguments.track, output)?;
        terminal::protect(&arguments.log, output)?;
        terminal::expect_ending(output, FileKind::Race)?;
    }
    let log = storage::open_log(&arguments.log)?;
    let (course, rules) = course_and_rules(arguments)?;
    if rules.laps > 1 && !course.track().is_circuit() {
        return Err(Message::from(SetupError::LapsOnSprint).into());
    }
    if rules.garage {
        terminal::warn(&[message!("referee-no-garage")]);
    }
    let verdict = referee::judge(&course, rules, &log, None).map_err(Message::from)?;
    let par = progress::during(message!("hint-working"), |_| {
        solver::proven_par(&Terrain::new(&course), &rules, &|_| true)
    });
    if let Some(output) = &arguments.output {
        save(&verdict, output)?;
    }

    let track = course.track();
    if arguments.json {
        terminal::answer_json(&report(&verdict, par, track))?;
    } else {
        let mistakes = verdict.mistakes.iter().map(|mistake| in_words(mistake, track));
        let all_is_well = verdict.mistakes.is_empty().then(|| message!("referee-no-mistake"));
        terminal::answer(mistakes.chain(all_is_well).chain(verdict.summary(par)))?;
    }
    if verdict.mistakes.is_empty() { Ok(()) } else { Err(Failure::No) }
}

/// Digits that name no file are a worksheet's id, which brings its own rules.
fn course_and_rules(arguments: &MarkArguments) -> Result<(Arc<Course>, Rules), Failure> {
    let name = arguments.track.to_string_lossy();
    if name.chars().all(char::is_numeric) && !arguments.track.exists() {
        let id: SheetId = name.parse()?;
        return Ok((id.course(Language::default())?, arguments.rules.rules_over(id.rules())));
    }
    let course = input::course(&arguments.track)?;
    let rules = arguments.rules.rules(course.track().is_river());
    Ok((course, rules))
}

fn save(verdict: &Verdict, file: &Path) -> CliResult {
    match verdict.game() {
        Some(game) => storage::save(file, formats::write_game(&game).as_bytes())?,
        None => terminal::warn(&[message!("referee-nothing-to-save")]),
    }
    Ok(())
}

fn in_words(mistake: &Mistake, track: &Track) -> Message {
    let explanation = mistake.explanation(track);
    match mistake.advice(track) {
        Some(advice) => Join::Sentences.of(explanation, advice),
        None => explanation,
    }
}

fn report(verdict: &Verdict, par: Option<u32>, track: &Track) -> Value {
    let describe = |mistake: &Mistake| {
        let allowed = mistake.allowed.iter().map(|&point| Pair::of_point(point, track));
        json!({
            "move": mistake.number,
            "message": english(&in_words(mistake, track)),
            "allowed": allowed.map(|Pair { x, y }| [x, y]).collect::<Vec<_>>(),
        })
    };
    json!({
        "mistake": verdict.mistakes.first().map(describe),
        "finished": verdict.has_finished() && verdict.mistakes.is_empty(),
        "moves": verdict.moves.len(),
        "par": par,
        "crashes": verdict.crashes(),
        "later_mistakes": verdict.mistakes.iter().skip(1).map(describe).collect::<Value>(),
    })
}
