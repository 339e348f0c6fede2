//! `racetrack analyse`: says whether a track is good and fair, and what would make it better.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::terminal::{self, CliResult, english, within};
use super::{input, progress, solve};
use crate::base::language::{Message, message};
use crate::design::analysis::{self, Analysis, Counts, NoLine, TestField, TestRaces, Tone};
use crate::engine::rules::{Rules, Steering};
use crate::engine::solver::Terrain;
use crate::engine::track::{Course, Track};
use crate::files::formats::Number;

const MAX_RACES: u32 = 1000;
/// Unless their number is given, races end after this much work. A move on a page is one unit.
const USUAL_WORK: u32 = 30_000;
/// A move takes about one unit more for each so many squares of the sheet.
const SQUARES_FOR_A_UNIT: u32 = 4000;

#[derive(clap::Args)]
pub struct AnalyseArguments {
    #[arg(help = english(&message!("help-track")))]
    track: PathBuf,
    #[arg(long, default_value = "four", value_parser = terminal::word::<Steering>)]
    #[arg(help = english(&message!("help-steering")))]
    steering: Steering,
    #[command(flatten)]
    laps: solve::Laps,
    #[arg(long, value_name = "N", value_parser = within(0..=MAX_RACES))]
    #[arg(help = english(&message!("help-analyse-races")))]
    races: Option<u32>,
    #[arg(long, help = english(&message!("help-json")))]
    json: bool,
}

pub fn run(arguments: &AnalyseArguments) -> CliResult {
    let course = input::course(&arguments.track)?;
    let laps = arguments.laps.on(&course)?;
    let rules = Rules { steering: arguments.steering, laps, ..Rules::default() };
    let answer = progress::during(message!("analysis-working"), |_| {
        Analysis::of(&Terrain::new(&course), &rules, &|_| true)
    });
    let analysis = match answer {
        Ok(analysis) => analysis,
        Err(why) => {
            if arguments.json {
                terminal::answer_json(&json!({"par": null, "places": [], "difficulty": null}))?;
            }
            return Err(match why {
                NoLine::Impossible(problem) => super::check::located(&problem, course.track()),
                NoLine::NotFound => message!("analysis-no-line"),
            }
            .into());
        }
    };
    let races = run_races(&course, &rules, arguments.races);
    if arguments.json {
        terminal::answer_json(&as_json(&analysis, &races))
    } else {
        terminal::answer(in_words(&analysis, &races, course.track()))
    }
}

fn run_races(course: &Arc<Course>, rules: &Rules, asked_for: Option<u32>) -> TestRaces {
    let size = course.track().size;
    let work_of_a_move = 1 + size.width * size.height / SQUARES_FOR_A_UNIT;
    let total = asked_for.unwrap_or(TestRaces::USUAL_COUNT);
    let wants_more = |races: &TestRaces| {
        races.count < total && (asked_for.is_some() || races.moves * work_of_a_move < USUAL_WORK)
    };
    let status = |done: u32| message!("analysis-racing", done = done, total = total);
    progress::during(status(0), |progress| {
        let mut field = TestField::new(course, rules);
        let mut races = TestRaces::default();
        while wants_more(&races) && field.race(&mut races, &|_| true) {
            progress.set(status(races.count));
        }
        races
    })
}

fn in_words(analysis: &Analysis, races: &TestRaces, track: &Track) -> Vec<Message> {
    let mut lines = analysis.headlines();
    let at = |what: Message, place| message!("check-at", problem = what, at = track.as_read(place));
    for place in &analysis.places {
        lines.push(at(place.describe(), place.at.into()));
    }
    for (place, finding) in analysis.findings() {
        lines.push(at(finding, place));
    }
    if races.count > 0 {
        lines.push(races.describe());
    }
    lines.push("".into());
    for advice in analysis::advice(analysis, races) {
        lines.push(at(advice.message, advice.at));
    }
    lines
}

fn as_json(analysis: &Analysis, races: &TestRaces) -> Value {
    let places = list(
        &analysis.places,
        |place| json!({"at": Number::grid_point(place.at), "par": place.par}),
    );
    let fairer_places = analysis.fairer_places.as_deref();
    let forks = list(&analysis.forks, |fork| {
        list(
            &fork.branches,
            |branch| json!({"at": Number::point(branch.at), "extra_moves": branch.moves_lost}),
        )
    });
    let bottlenecks = list(
        &analysis.bottlenecks,
        |station| json!({"at": Number::point(station.middle()), "width": station.width_in_squares()}),
    );
    let tokens = list(
        &analysis.tokens,
        |cost| json!({"at": Number::grid_point(cost.token.at), "extra_moves": cost.moves_lost}),
    );
    let slicks = list(&analysis.slicks, |slick| {
        let at = Number::point(slick.at);
        json!({"at": at, "extra_moves": slick.moves_lost, "matters": slick.matters()})
    });
    let advice = list(&analysis::advice(analysis, races), |advice| {
        let kind = if advice.tone == Tone::Fault { "fault" } else { "praise" };
        json!({"kind": kind, "message": english(&advice.message), "at": Number::point(advice.at)})
    });
    json!({
        "par": analysis.par,
        "proven": analysis.is_proven,
        "places": places,
        "even_places": fairer_places.map(|places| list(places, |&at| json!(Number::grid_point(at)))),
        "difficulty": analysis.difficulty.level(),
        "minutes": {"two_players": analysis.minutes_for(2), "four_players": analysis.minutes_for(4)},
        "top_speed": analysis.top_speed(),
        "speeds": list(&analysis.speeds, |&(at, speed)| json!([at.x, at.y, speed])),
        "forks": forks,
        "bottlenecks": bottlenecks,
        "tokens": tokens,
        "slicks": slicks,
        "races": races.count,
        "crashes": counts(&races.crashes),
        "passes": counts(&races.passes),
        "advice": advice,
    })
}

fn list<T>(items: &[T], as_json: impl Fn(&T) -> Value) -> Value {
    items.iter().map(as_json).collect()
}

fn counts(counts: &Counts) -> Value {
    counts.iter().map(|(at, count)| json!([at.x, at.y, count])).collect()
}
