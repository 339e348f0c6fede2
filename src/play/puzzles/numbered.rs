//! The numbered puzzles, in which only one move keeps par.
//!
//! The number seeds a small track, and a car is driven over it at par, by a random choice wherever
//! several moves are equally good. Each moment near the finish with just one such move is a
//! puzzle. The first numbers ask for easy ones, and later the three grades take turns.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{Grade, JudgedDrive, Puzzle, Verdict, judge_drives};
use crate::base::language::{Language, Message, message};
use crate::design::generator::{Recipe, TrackKind};
use crate::engine::rules::{Action, Lineup, Pencil, Player, Race, Rules};
use crate::engine::solver::{self, Outlook, Terrain};
use crate::engine::track::{Course, SheetSize, Track};

/// How far from the finish a puzzle may be. Any nearer, and the answer is plain to see.
const MOVES_TO_GO: std::ops::RangeInclusive<u32> = 4..=8;
/// After this many tracks, a puzzle of any grade will do.
const TRACKS_FOR_GRADE: usize = 6;
const MAX_TRACKS: usize = 40;
const LINES_ON_A_TRACK: usize = 6;

impl Puzzle {
    /// The same number gives the same puzzle on every machine. There is none if it is cancelled.
    pub fn numbered(
        number: u64,
        language: Language,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Option<Self> {
        let mut random = Pcg32::seed_from_u64(number);
        let shown = u32::try_from(number).map_or_else(|_| number.to_string().into(), Message::from);
        let name = language.say(&message!("puzzle-name", number = shown));
        let wanted = wanted_grade(number);
        let mut found = Vec::new();
        for tried in 1..=MAX_TRACKS {
            if let Ok(track) = recipe(&mut random).track_with_progress(language, keep_going) {
                let course = Arc::new(Course::new(Track { name: name.clone(), ..track }));
                found.extend(puzzles_on(&course, &mut random, keep_going).unwrap_or_default());
            }
            if !keep_going(0) {
                return None;
            }
            let has_wanted = found.iter().any(|puzzle| puzzle.grade() == wanted);
            if has_wanted || (tried >= TRACKS_FOR_GRADE && !found.is_empty()) {
                break;
            }
        }
        found.into_iter().min_by_key(|puzzle| (puzzle.grade() as u8).abs_diff(wanted as u8))
    }
}

fn wanted_grade(number: u64) -> Grade {
    match (number, number % 3) {
        (0..=3, _) | (7.., 2) => Grade::Easy,
        (4..=6, _) | (7.., 0) => Grade::Medium,
        _ => Grade::Hard,
    }
}

fn recipe(random: &mut Pcg32) -> Recipe {
    let kind = if random.random_ratio(1, 2) { TrackKind::Sprint } else { TrackKind::Circuit };
    Recipe {
        size: SheetSize { width: 32, height: 24 },
        width: random.random_range(4..=5),
        twistiness: 8,
        ..Recipe::standard(kind, random.random())
    }
}

fn puzzles_on(
    course: &Arc<Course>,
    random: &mut Pcg32,
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<Vec<Puzzle>> {
    let terrain = Terrain::new(course);
    let rules = Rules::default();
    let start = solver::par_by_table(&terrain, &rules, keep_going).proven()?.start;
    let mut player = Player::new(Pencil::Red);
    player.cars[0].start = start;
    let lineup = Arc::new(Lineup::new(Arc::clone(course), rules, vec![player]).ok()?);
    let outlook = Outlook::new(&terrain, &lineup, keep_going);

    let mut puzzles = Vec::new();
    for _ in 0..LINES_ON_A_TRACK {
        let mut race = Race::new(Arc::clone(&lineup));
        while !race.is_over() {
            let to_go = outlook.moves_to_go(race.state())?;
            let mut right: Vec<JudgedDrive> = judge_drives(&race, outlook, to_go);
            right.retain(|drive| drive.verdict == Verdict::Right);
            if right.len() == 1 && MOVES_TO_GO.contains(&to_go) {
                puzzles.extend(Puzzle::at(race.clone(), &terrain, keep_going));
            }
            race.play(Action::Drive(right.choose(random)?.change)).ok()?;
        }
    }
    Some(puzzles)
}
