//! The daily track: one for everybody, made from the date alone.
//!
//! The day is that of Greenwich, so friends in two countries have the same track at the same
//! moment. Its number seeds the generator, and the weekday sets how hard it is: Monday is gentle,
//! and the weekend has ice. Friends compare results, so a day's track must never change.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use super::progress::{Aids, FinishedRace, Medal, MedalTargets, Profile};
use super::{Game, GameSetup};
use crate::base::language::{Language, Message, message};
use crate::base::unknown_fields::UnknownFields;
use crate::design::generator::{Recipe, TrackKind};
use crate::engine::rules::{Event, Rules, SetupError, State};
use crate::engine::solver::Outlook;
use crate::engine::track::{Course, SheetSize, Track};

const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;
/// 31 December 2025, counted from 1 January 1970. It was a Wednesday.
const DAY_ZERO: u64 = 20_453;
/// A result shows the race in this many parts.
const STRETCHES: usize = 10;
/// How many days' results are kept.
const MAX_RESULTS: usize = 400;

/// Day 1 is 1 January 2026.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    pub fn at(time: SystemTime) -> Self {
        let seconds = time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs());
        Self((seconds / SECONDS_IN_A_DAY).saturating_sub(DAY_ZERO) as u32)
    }

    pub fn title(self) -> Message {
        message!("daily-name", number = self.0)
    }

    pub fn track(self, language: Language) -> Result<Track, Message> {
        let days_since_monday = (self.0 + 2) % 7;
        let kind = if days_since_monday == 2 { TrackKind::Sprint } else { TrackKind::Circuit };
        let recipe = Recipe {
            size: SheetSize { width: 50, height: 32 },
            twistiness: 4 + days_since_monday,
            slicks: days_since_monday.saturating_sub(4),
            ..Recipe::standard(kind, self.0.into())
        };
        let name = language.say(&self.title());
        Ok(Track { name, ..recipe.track(language)? })
    }
}

/// A time trial under the beginner rules.
pub fn begin(course: &Arc<Course>, driver: &Profile) -> Result<Game, SetupError> {
    let mut setup = GameSetup { rules: Rules::default(), time_trial: true, ..GameSetup::default() };
    driver.take_seat(&mut setup, 0);
    setup.begin(course, &[], 0)
}

/// How a part of a race went. The greater is the worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stretch {
    Flawless,
    LostTime,
    Crashed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub day: Day,
    pub moves: u32,
    pub targets: MedalTargets,
    pub aids: Aids,
    pub stretches: Vec<Stretch>,
    /// What its file had that this release does not know.
    pub unknown: UnknownFields,
}

impl DailyResult {
    /// There is none unless the car reached the finish.
    pub fn of(day: Day, finished: &FinishedRace, keep_going: &dyn Fn(u64) -> bool) -> Option<Self> {
        let run = finished.runs().pop().filter(|run| run.result.place.is_some())?;
        let lineup = finished.game.lineup();
        let targets = MedalTargets::on(lineup.course(), lineup.rules(), keep_going)?;
        let each_move = judge_moves(&finished.game, targets.par, keep_going)?;
        let count = each_move.len().min(STRETCHES);
        let mut stretches = vec![Stretch::Flawless; count];
        for (index, &verdict) in each_move.iter().enumerate() {
            let stretch = &mut stretches[index * count / each_move.len()];
            *stretch = verdict.max(*stretch);
        }
        Some(Self {
            day,
            moves: run.result.moves,
            targets,
            aids: run.aids,
            stretches,
            unknown: UnknownFields::default(),
        })
    }

    pub fn medal(&self) -> Option<Medal> {
        self.targets.medal_for(self.moves).filter(|_| self.aids.is_unaided())
    }

    /// The moves against par, with the medal or the help that was taken.
    pub fn summary(&self) -> Message {
        let remark = self.medal().map_or_else(|| self.aids.words(), Medal::name);
        message!("daily-summary", moves = self.moves, par = self.targets.par, remark = remark)
    }

    /// Three lines to paste to friends. They give nothing of the line away.
    pub fn to_share(&self, language: Language) -> String {
        let square = |stretch: &Stretch| match stretch {
            Stretch::Flawless => '🟩',
            Stretch::LostTime => '🟨',
            Stretch::Crashed => '🟥',
        };
        let title = language.say(&message!("daily-share-title", track = self.day.title()));
        let squares: String = self.stretches.iter().map(square).collect();
        format!("{title}\n{}\n{squares}🏁", language.say(&self.summary()))
    }

    /// The lower is the better. A run without help beats any with.
    fn rank(&self) -> (bool, u32) {
        (!self.aids.is_unaided(), self.moves)
    }
}

/// A start place from which `par` cannot be made counts against the first move.
fn judge_moves(game: &Game, par: u32, keep_going: &dyn Fn(u64) -> bool) -> Option<Vec<Stretch>> {
    let outlook = Outlook::new(game.terrain(), game.lineup(), keep_going);
    let mut state = State::at_start(game.lineup());
    let mut verdicts = Vec::new();
    for step in game.race().steps() {
        let before = if verdicts.is_empty() { Some(par) } else { outlook.moves_to_go(&state) };
        let events = state.apply(game.lineup(), step.action).ok()?;
        let after = outlook.moves_to_go(&state);
        verdicts.push(match (before, after) {
            _ if events.iter().any(Event::is_accident) => Stretch::Crashed,
            (Some(before), Some(after)) if after < before => Stretch::Flawless,
            _ => Stretch::LostTime,
        });
    }
    Some(verdicts)
}

/// One player's best result of each day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyResults(BTreeMap<Day, DailyResult>);

impl DailyResults {
    pub fn add(&mut self, result: &DailyResult) {
        if self.on(result.day).is_none_or(|best| result.rank() < best.rank()) {
            self.0.insert(result.day, result.clone());
        }
        if self.0.len() > MAX_RESULTS {
            self.0.pop_first();
        }
    }

    pub fn on(&self, day: Day) -> Option<&DailyResult> {
        self.0.get(&day)
    }

    /// The oldest first.
    pub fn all(&self) -> impl Iterator<Item = &DailyResult> {
        self.0.values()
    }

    /// How many days in a row have a result. A run that ended yesterday is still alive.
    pub fn streak(&self, today: Day) -> usize {
        let has_result = |day: &u32| self.0.contains_key(&Day(*day));
        let last = if has_result(&today.0) { today.0 } else { today.0.saturating_sub(1) };
        (0..=last).rev().take_while(has_result).count()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::base::geometry::Vector;
    use crate::engine::rules::{Action, Pencil};
    use crate::engine::solver;
    use crate::play::Command;
    use crate::play::progress::{Aid, AidLog};

    fn result(day: u32, moves: u32, aids: &[Aid]) -> DailyResult {
        DailyResult {
            day: Day(day),
            moves,
            targets: MedalTargets { par: 30 },
            aids: Aids(aids.iter().copied().collect()),
            stretches: Vec::new(),
            unknown: UnknownFields::default(),
        }
    }

    #[test]
    fn the_day_changes_at_midnight_in_greenwich() {
        let new_year_2026 = UNIX_EPOCH + Duration::from_hours(490_896);
        assert_eq!(Day::at(new_year_2026), Day(1));
        assert_eq!(Day::at(new_year_2026 - Duration::from_secs(1)), Day(0));
        assert_eq!(Day::at(UNIX_EPOCH), Day(0));
    }

    #[test]
    fn a_days_track_is_fixed_and_its_result_shows_where_time_was_lost() {
        let course = Arc::new(Course::new(Day(363).track(Language::default()).unwrap()));
        let mut game = begin(&course, &Profile::new("Sara", Pencil::Teal)).unwrap();
        let par = solver::par_by_table(game.terrain(), game.lineup().rules(), &|_| true);
        let line = par.proven().unwrap();
        game.apply_at_shared_screen(Command::PickPlace(line.start)).unwrap();
        for &change in [Vector::ZERO].iter().chain(&line.changes) {
            game.apply_at_shared_screen(Command::Play(Action::Drive(change))).unwrap();
        }
        let finished = FinishedRace { game, aids: AidLog::default() };
        let result = DailyResult::of(Day(363), &finished, &|_| true).unwrap();
        assert_eq!(
            result.to_share(Language::default()),
            "Racetrack: Daily track 363\n46 moves, par 45: Gold medal\n🟨🟩🟩🟩🟩🟩🟩🟩🟩🟩🏁"
        );
    }

    #[test]
    fn a_day_keeps_its_best_run_and_one_without_help_comes_first() {
        let mut results = DailyResults::default();
        for run in [result(5, 30, &[Aid::Hint]), result(5, 40, &[]), result(5, 41, &[])] {
            results.add(&run);
        }
        assert_eq!(results.on(Day(5)), Some(&result(5, 40, &[])));
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let mut results = DailyResults::default();
        for day in [2, 4, 5] {
            results.add(&result(day, 30, &[]));
        }
        assert_eq!([5, 6, 7].map(|today| results.streak(Day(today))), [2, 2, 0]);
    }
}
