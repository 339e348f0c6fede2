//! Class sets, with each answer worked out again from what the page gives.

use super::*;
use crate::classroom::referee::{self, Log, Quantity};
use crate::engine::track::Pair;
use crate::testing::english;

fn set_of(order: SetOrder) -> Vec<Worksheet> {
    order.make(Language::default(), &|_| true).unwrap()
}

fn small_sets() -> impl Iterator<Item = (SetOrder, Vec<Worksheet>)> {
    let steerings = [Steering::Four, Steering::Eight];
    let orders = Level::ALL.into_iter().flat_map(move |level| {
        steerings.map(|steering| SetOrder {
            count: 3,
            seed: level.number().into(),
            steering,
            level,
        })
    });
    orders.map(|order| (order, set_of(order)))
}

fn value(term: Term) -> Pair {
    match term {
        Term::Point(pair) | Term::Vector(pair) => pair,
        Term::Sign(_) => Pair::default(),
    }
}

#[test]
fn each_sheet_has_the_par_of_its_set_and_its_id_gives_its_track_again() {
    for (order, sheets) in small_sets() {
        assert_eq!(sheets.len(), 3);
        for sheet in sheets {
            let id: SheetId = sheet.id.to_string().parse().unwrap();
            let course = id.course(Language::default()).unwrap();
            assert_eq!(course.track(), sheet.course.track());

            let entries = sheet.quickest.changes.iter().map(|&change| change.into()).collect();
            let log = Log { quantity: Quantity::Changes, entries };
            let verdict = referee::judge(&course, id.rules(), &log, None).unwrap();
            assert!(verdict.has_finished() && verdict.mistakes.is_empty());
            assert_eq!(verdict.moves.len(), order.par());
        }
    }
}

#[test]
fn every_sum_and_every_table_of_the_key_adds_up() {
    let mut checked = 0;
    for exercise in small_sets().flat_map(|(_, sheets)| sheets).flat_map(|sheet| sheet.exercises) {
        match exercise.working {
            Working::Lines(lines) => {
                for line in lines {
                    let (result, parts) = line.split_last().unwrap();
                    let sum = parts.iter().fold(Pair::default(), |sum, it| sum + value(it.term));
                    assert_eq!(sum, value(result.term));
                    checked += 1;
                }
            }
            Working::Table(rows) => {
                for [before, after] in rows.array_windows() {
                    let [_, old_velocity, old_position] = before.map(|slot| value(slot.term));
                    let [change, velocity, position] = after.map(|slot| value(slot.term));
                    assert_eq!(
                        (old_velocity + change, old_position + velocity),
                        (velocity, position)
                    );
                    assert_eq!(after.iter().filter(|slot| !slot.is_asked).count(), 1);
                    checked += 1;
                }
            }
            Working::Moves(..) => {}
        }
    }
    assert_eq!(checked, 18 * 7);
}

#[test]
fn the_referee_finds_just_the_illegal_move_that_the_key_names() {
    for sheet in small_sets().flat_map(|(_, sheets)| sheets) {
        let exercise = &sheet.exercises[2];
        let Working::Moves(first, terms) = &exercise.working else { panic!("it lists moves") };
        let quantity = if *first == 0 { Quantity::Positions } else { Quantity::Velocities };
        let log = Log { quantity, entries: terms.iter().copied().map(value).collect() };
        let verdict = referee::judge(&sheet.course, sheet.id.rules(), &log, None).unwrap();
        let [mistake] = &verdict.mistakes[..] else { panic!("{:?}", verdict.mistakes) };
        let answer = english(exercise.answer.as_ref().unwrap());
        assert!(answer.starts_with(&format!("Move {}:", mistake.number)), "{answer}");
        assert!(verdict.crashes().is_empty());
    }
}

#[test]
fn an_id_with_one_wrong_digit_is_refused() {
    let id = SheetId { seed: 31_415, steering: Steering::Eight };
    let digits = id.to_string();
    assert_eq!(Language::from_code("fa").unwrap().say(&id.number().into()).parse(), Ok(id));
    for place in 0..digits.len() {
        for digit in ('0'..='9').filter(|&digit| digits.chars().nth(place) != Some(digit)) {
            let mistyped = format!("{}{digit}{}", &digits[..place], &digits[place + 1..]);
            assert!(mistyped.parse::<SheetId>().is_err(), "{mistyped}");
        }
    }
}

/// Sheets that were printed long ago must still be marked right.
#[test]
fn a_set_keeps_its_ids_and_their_tracks() {
    let sheets = set_of(SetOrder { count: 2, ..SetOrder::default() });
    let describe = |sheet: &Worksheet| {
        let line = sheet.quickest.points();
        let road = &sheet.course.track().shapes[0];
        let sum: i32 = road.points.iter().map(|point| point.x + point.y).sum();
        (sheet.id.number(), line[0].x, line[0].y, sum)
    };
    assert_eq!(
        sheets.iter().map(describe).collect::<Vec<_>>(),
        [(281_584, 21, 3, 25_673), (281_600, 3, 3, 27_178)]
    );
}
