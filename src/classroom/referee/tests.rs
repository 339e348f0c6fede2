//! Logs on the strip, whose walls lie at y = 1 and y = 9, and whose finish is at x = 30.

use proptest::prelude::*;

use super::*;
use crate::engine::rules::Steering;
use crate::testing::{english, ring, seeded, strip};

fn judged_by(rules: Rules, quantity: Quantity, entries: &[(i32, i32)]) -> Verdict {
    let entries = entries.iter().map(|&(x, y)| Pair::new(x, y)).collect();
    judge(&Arc::new(Course::new(strip())), rules, &Log { quantity, entries }, None).unwrap()
}

fn judged(positions: &[(i32, i32)]) -> Verdict {
    judged_by(Rules::default(), Quantity::Positions, positions)
}

fn explanations(verdict: &Verdict) -> Vec<String> {
    verdict.mistakes.iter().map(|mistake| english(&mistake.explanation(&strip()))).collect()
}

const FLAT_OUT: [(i32, i32); 8] =
    [(2, 5), (3, 5), (5, 5), (8, 5), (12, 5), (17, 5), (23, 5), (30, 5)];

#[test]
fn a_right_log_finishes_and_stands_against_par() {
    let verdict = judged(&[&FLAT_OUT[..], &[(38, 5)]].concat());
    let summary = |par| verdict.summary(Some(par)).iter().map(english).collect::<Vec<_>>();
    assert!(verdict.mistakes.is_empty() && verdict.game().unwrap().is_over());
    assert_eq!(
        summary(7)[..2],
        ["The car finishes in 7 moves.", "That is par: nobody is quicker."]
    );
    assert_eq!(summary(5)[1], "That is 2 moves more than par, which is 5.");
    assert_eq!(verdict.surplus, 1);
}

#[test]
fn the_first_mistake_is_named_with_the_points_that_were_allowed() {
    let verdict = judged(&[(2, 5), (3, 5), (6, 5), (10, 5), (15, 6), (21, 7), (27, 8), (33, 8)]);
    assert_eq!(
        explanations(&verdict),
        [
            "Move 2 changes the speed by 2 to the east; only 1 is allowed. \
             The velocity goes from (1, 0) to (3, 0).",
            "Move 4 changes the speed both to the east and to the north; only one of them is allowed. \
             The velocity goes from (4, 0) to (5, 1).",
        ]
    );
    let advice = english(&verdict.mistakes[0].advice(&strip()).unwrap());
    assert_eq!(advice, "Allowed: (4, 6), (3, 5), (4, 5), (5, 5), (4, 4).");
    assert!(verdict.has_finished());
    assert_eq!(verdict.game().unwrap().race().steps().len(), 1);
}

#[test]
fn a_wrong_start_is_move_0_and_its_likely_cause_is_told() {
    let fault = |start| judged(&[start]).mistakes.first().map(|it| (it.number, it.fault));
    assert_eq!(fault((2, 7)), None);
    assert_eq!(fault((2, 3)), Some((0, Fault::UpsideDown)));
    assert_eq!(fault((5, 2)), Some((0, Fault::Swapped)));
    assert_eq!(fault((9, 5)), Some((0, Fault::NotAPlace)));
    assert!(judged(&[(9, 5), (10, 5)]).game().is_none());
}

#[test]
fn a_crash_is_no_mistake_if_the_log_owns_up_to_it() {
    let towards_wall = [(2, 5), (2, 6), (2, 8)];
    let then = |rest: &[(i32, i32)]| judged(&[&towards_wall[..], rest].concat());
    for rest in [[(2, 8), (3, 8)], [(2, 10), (3, 8)]] {
        let verdict = then(&rest);
        assert_eq!((verdict.mistakes.len(), verdict.crashes()), (0, vec![3]));
        assert_eq!(verdict.car.velocity, Vector::new(1, 0));
    }
    for rest in [&[(2, 10)][..], &[(2, 10), (2, 11), (2, 11), (2, 10), (2, 8)]] {
        assert_eq!(
            explanations(&then(rest)),
            ["Move 3 touches a wall. So the car stays at (2, 8), and starts again from rest."]
        );
    }
}

#[test]
fn a_car_cannot_stop_at_once_where_no_wall_stops_it() {
    let verdict = judged(&[(2, 5), (3, 5), (5, 5), (5, 5)]);
    assert_eq!(verdict.mistakes[0].fault, Fault::TooLarge(Vector::new(-2, 0)));
}

#[test]
fn the_rules_decide_what_is_a_mistake() {
    let faults = |rules, changes: &[_]| -> Vec<Fault> {
        judged_by(rules, Quantity::Changes, changes).mistakes.iter().map(|it| it.fault).collect()
    };
    let usual = Rules::default();
    assert_eq!(faults(Rules { steering: Steering::Eight, ..usual }, &[(1, 1)]), []);
    let one_turbo = Rules { turbos: 1, ..usual };
    let turbo = crate::engine::rules::Item::Turbo;
    assert_eq!(faults(one_turbo, &[(1, 0), (2, 0), (2, 0)]), [Fault::NoneLeft(turbo)]);
    let fragile = Rules { armour: Some(0), ..usual };
    assert_eq!(faults(fragile, &[(-1, 0), (1, 0), (1, 0)]), [Fault::CarIsOut]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_race_that_the_engine_played_is_right_in_all_three_forms(
        picks in prop::collection::vec(0..5_usize, 1..40),
    ) {
        let course = Arc::new(Course::new(ring()));
        let rules = Rules { armour: None, ..Rules::default() };
        let mut race = Race::new(Lineup::in_order(&course, rules, vec![Player::new(Pencil::Red)]).unwrap());
        let free: Vec<Vector> = rules.steering.free_changes().collect();
        let (mut changes, mut velocities) = (Vec::new(), Vec::new());
        for pick in picks {
            let velocity = race.state().cars[0].velocity + free[pick];
            if race.play(Action::Drive(free[pick])).is_ok() {
                changes.push(free[pick].into());
                velocities.push(velocity.into());
            }
        }
        let line = race.line_of(0);
        let positions = line.iter().map(|&at| Pair::of_point(at, course.track())).collect();
        for (quantity, entries) in Quantity::ALL.into_iter().zip([positions, velocities, changes]) {
            let verdict = judge(&course, rules, &Log { quantity, entries }, None).unwrap();
            prop_assert_eq!(&verdict.mistakes, &[], "{:?}", quantity);
            prop_assert_eq!(&verdict.line(), &line);
        }
    }

    #[test]
    fn any_log_is_judged_and_its_race_is_what_comes_before_the_first_mistake(
        entries in prop::collection::vec(prop_oneof![9 => (-2..=2, -2..=2), 1 => (-4096..=4096, -4096..=4096)], 0..30),
        quantity in prop::sample::select(&Quantity::ALL[..]),
    ) {
        let verdict = judged_by(Rules::default(), quantity, &entries);
        let right_moves = verdict.mistakes.first().map_or(Some(verdict.moves.len()), |it| it.number.checked_sub(1));
        prop_assert_eq!(verdict.game().map(|game| game.race().steps().len()), right_moves);
    }
}
