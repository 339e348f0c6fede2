//! What a designer should hear first, in a few plain sentences.
//!
//! Each rule looks at one thing, and gives at most one sentence, about the place where that thing is
//! at its worst. The rules are in the order of their weight. Faults come before praise, and only the
//! first few are kept.

use super::{Analysis, TestRaces, places};
use crate::base::geometry::Point;
use crate::base::language::{Message, message};

const MAX_ADVICE: usize = 5;

/// A lap of fewer moves is over before anyone can catch up, and one of more outlasts a child.
const FEWEST_MOVES: usize = 14;
const MOST_MOVES: usize = 80;
/// A lap that never gets faster than this has no straight.
const CRAWLING_SPEED: u32 = 4;
const FAMILY_OF: usize = 4;
/// Between branches that differ by no more, traffic decides.
const CLOSE_CHOICE: u32 = 1;
/// Nobody takes a branch that costs this many moves.
const NO_CHOICE: u32 = 3;
/// Fewer races say too little.
const ENOUGH_RACES: u32 = 10;
/// A place is a trap if it has this share of all crashes, and one in every other race.
const TRAP_PERCENT: u32 = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub tone: Tone,
    pub topic: Topic,
    pub message: Message,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Fault,
    Praise,
}

/// Which figures a piece of advice comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Speed,
    Start,
    /// Forks, bottlenecks, tokens and slicks.
    Choices,
    Races,
}

pub fn advice(analysis: &Analysis, races: &TestRaces) -> Vec<Advice> {
    let races = (races.count >= ENOUGH_RACES).then_some(races);
    let all = [
        on_start(analysis),
        on_length(analysis),
        on_forks(analysis),
        on_bottlenecks(analysis),
        races.and_then(on_crashes),
        on_speed(analysis),
        on_tokens(analysis),
        on_slicks(analysis),
        races.and_then(on_passing),
    ];
    let mut advice: Vec<Advice> = all.into_iter().flatten().collect();
    advice.sort_by_key(|advice| advice.tone);
    advice.truncate(MAX_ADVICE);
    advice
}

fn fault(topic: Topic, at: impl Into<Point>, message: Message) -> Advice {
    Advice { tone: Tone::Fault, topic, message, at: at.into() }
}

fn praise(topic: Topic, at: impl Into<Point>, message: Message) -> Advice {
    Advice { tone: Tone::Praise, topic, message, at: at.into() }
}

fn on_start(analysis: &Analysis) -> Option<Advice> {
    let worst = analysis.places.iter().max_by_key(|place| place.par)?;
    let moves = places::spread(&analysis.places);
    let count = analysis.places.len();
    Some(if moves > 0 {
        fault(Topic::Start, worst.at, message!("advice-uneven-start", moves = moves))
    } else if count < FAMILY_OF {
        fault(Topic::Start, worst.at, message!("advice-few-places", cars = count))
    } else {
        praise(Topic::Start, worst.at, message!("advice-even-start"))
    })
}

fn on_length(analysis: &Analysis) -> Option<Advice> {
    let moves = analysis.line.len() - 1;
    let half_way = analysis.line[moves / 2];
    if moves < FEWEST_MOVES {
        Some(fault(Topic::Speed, half_way, message!("advice-short")))
    } else if moves > MOST_MOVES {
        let minutes = analysis.minutes_for(2);
        Some(fault(Topic::Speed, half_way, message!("advice-long", minutes = minutes)))
    } else {
        None
    }
}

fn on_forks(analysis: &Analysis) -> Option<Advice> {
    let others = || analysis.forks.iter().flat_map(|fork| &fork.branches[1..]);
    let dearest = others().max_by_key(|branch| branch.moves_lost)?;
    if dearest.moves_lost >= NO_CHOICE {
        let message = message!("advice-dear-branch", moves = dearest.moves_lost);
        return Some(fault(Topic::Choices, dearest.at, message));
    }
    let close = others().find(|branch| branch.moves_lost <= CLOSE_CHOICE)?;
    Some(praise(Topic::Choices, close.at, message!("advice-close-branch")))
}

fn on_bottlenecks(analysis: &Analysis) -> Option<Advice> {
    let narrowest = analysis.bottlenecks.first().filter(|station| station.is_narrow())?;
    let message = message!("advice-bottleneck", width = narrowest.width_in_squares());
    Some(fault(Topic::Choices, narrowest.middle(), message))
}

fn on_crashes(races: &TestRaces) -> Option<Advice> {
    let spot = races.most_crashes()?;
    let is_a_trap = spot.percent >= TRAP_PERCENT && 2 * spot.count >= races.count;
    is_a_trap.then(|| fault(Topic::Races, spot.at, message!("advice-trap", percent = spot.percent)))
}

fn on_speed(analysis: &Analysis) -> Option<Advice> {
    let speed = analysis.top_speed();
    let moves = analysis.line.array_windows();
    let &[fastest_from, _] = moves.max_by_key(|&&[from, to]| (to - from).speed())?;
    let message = message!("advice-no-straight", speed = speed);
    (speed <= CRAWLING_SPEED).then(|| fault(Topic::Speed, fastest_from, message))
}

fn on_tokens(analysis: &Analysis) -> Option<Advice> {
    let tokens = &analysis.tokens;
    if let Some(far) = tokens.iter().find(|cost| cost.is_too_far()) {
        return Some(fault(Topic::Choices, far.token.at, message!("advice-far-token")));
    }
    Some(match tokens.iter().find(|cost| !cost.is_free()) {
        Some(choice) => praise(Topic::Choices, choice.token.at, message!("advice-good-token")),
        None => fault(Topic::Choices, tokens.first()?.token.at, message!("advice-free-tokens")),
    })
}

fn on_slicks(analysis: &Analysis) -> Option<Advice> {
    let idle = analysis.slicks.iter().find(|slick| !slick.matters())?;
    Some(fault(Topic::Choices, idle.at, message!("advice-idle-slick")))
}

fn on_passing(races: &TestRaces) -> Option<Advice> {
    Some(praise(Topic::Races, races.most_passes()?.at, message!("advice-passing")))
}
