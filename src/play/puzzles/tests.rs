//! Puzzles are checked against the plain search, which shares no code with the solver.

use super::*;
use crate::base::language::Language;
use crate::engine::rules::Rules;
use crate::engine::rules::tests::{drive, lineup, players};
use crate::play::Command;
use crate::play::tests::{give, play_out};
use crate::testing::{plain_search, strip};

fn numbered(number: u64) -> Puzzle {
    Puzzle::numbered(number, Language::default(), &|_| true).unwrap()
}

#[test]
fn a_numbered_puzzle_has_one_answer_and_true_verdicts() {
    for number in [1, 7] {
        let puzzle = numbered(number);
        assert!(puzzle.moves() <= 8);
        assert_eq!(*puzzle.race.lineup().rules(), Rules::default());
        for drive in &puzzle.drives {
            let mut race = puzzle.race.clone();
            race.play(Action::Drive(drive.change)).unwrap();
            let verdict = match plain_search(&race).map(|rest| rest.len() + 1 - puzzle.moves()) {
                _ if race.events().any(Event::is_accident) => Verdict::Crashes,
                None => Verdict::Doomed,
                Some(0) => Verdict::Right,
                Some(extra) => Verdict::Slower(extra as u32),
            };
            assert_eq!(drive.verdict, verdict, "puzzle {number}");
            assert_eq!(verdict == Verdict::Right, drive.change == puzzle.answer());
        }
    }
}

#[test]
fn puzzles_begin_easy_and_grow_harder() {
    assert_eq!(
        [1, 4, 7].map(|number| numbered(number).grade()),
        [Grade::Easy, Grade::Medium, Grade::Hard]
    );
}

#[test]
fn a_mistake_in_a_race_comes_back_with_the_car_alone() {
    let mut game = Game::begin(lineup(strip(), Rules::default(), players(2)), false, None);
    for action in [drive(1, 0), drive(1, 0), drive(1, 0), drive(-1, 0)] {
        give(&mut game, Command::Play(action));
    }
    play_out(&mut game);
    assert!(mistakes_of(&game, 0, &|_| true).is_empty());

    let [race] = &mistakes_of(&game, 1, &|_| true)[..] else { panic!("one mistake was made") };
    assert_eq!(race.line_of(0), game.race().line_of(1)[..2]);
    let puzzle = Puzzle::at(race.clone(), game.terrain(), &|_| true).unwrap();
    assert_eq!(puzzle.answer(), Vector::new(1, 0));
    assert_eq!(puzzle.judge(drive(-1, 0)).unwrap().verdict, Verdict::Slower(2));
}
