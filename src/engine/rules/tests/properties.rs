//! What holds at every moment of every race.
//!
//! Each property is tried on the seeded races of `random`. The last test makes sure that enough happens
//! in them for the properties to mean something.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use super::*;
use crate::files::formats::{self, Content};
use crate::play::{Game, Phase};
use crate::testing::seeded;

/// Far more than any rule allows.
fn conceivable_actions() -> impl Iterator<Item = Action> {
    let moves = Vector::within(5).flat_map(|change| {
        [Action::Drive(change), Action::Missile(change), Action::Launch(change)]
    });
    moves.chain([Action::Oil, Action::Retire])
}

fn moments(race: &Race) -> impl Iterator<Item = Race> {
    (0..=race.steps().len()).map(|steps| race.rewound(steps))
}

/// The car with this `number`, moved and hurt as the `events` of its own action tell.
fn car_after(mut car: Car, number: usize, events: &[Event]) -> Car {
    for event in events {
        match *event {
            Event::Drove { to, end, .. } => match end {
                DriveEnd::Crashed { damage, .. } | DriveEnd::Collided { damage, .. } => {
                    car.damage += damage;
                }
                _ => car.at = to,
            },
            Event::MissileHit { car: target, damage, .. } | Event::Fired { target, damage, .. }
                if target == number =>
            {
                car.damage += damage;
            }
            _ => {}
        }
    }
    car
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_listed_action_is_accepted_and_no_other(race in random_race()) {
        let listed: HashSet<Action> =
            race.choices().into_iter().map(|choice| choice.action).collect();
        for action in conceivable_actions() {
            let mut state = race.state().clone();
            let accepted = state.apply(race.lineup(), action).is_ok();
            prop_assert_eq!(accepted, listed.contains(&action), "{:?}", action);
            prop_assert!(accepted || state == *race.state(), "a refusal changed the race");
        }
    }

    #[test]
    fn a_preview_equals_its_result(race in random_race()) {
        for choice in race.choices() {
            let number = race.state().next.unwrap();
            let mut played = race.clone();
            played.play(choice.action).unwrap();
            prop_assert_eq!(&played.steps().last().unwrap().events, &choice.events);

            // What the events tell must also be what became of the car.
            let told = car_after(race.state().cars[number], number, &choice.events);
            let after = played.state().cars[number];
            prop_assert_eq!(after.at, told.at);
            let is_mended = after.is_racing() && choice.breaks_armour_of(number);
            prop_assert_eq!(after.damage, if is_mended { 0 } else { told.damage });
            prop_assert_eq!(after.status == Status::Wrecked, choice.wrecks(number));
        }
    }

    #[test]
    fn nothing_shares_a_point_and_all_stand_on_the_road(race in random_race()) {
        for moment in moments(&race) {
            let state = moment.state();
            let cars = state.cars.iter().filter(|car| car.is_racing()).map(|car| car.at);
            let points: Vec<GridPoint> =
                cars.chain(state.missiles.iter().map(|missile| missile.at)).collect();
            prop_assert_eq!(points.iter().collect::<HashSet<_>>().len(), points.len());
            prop_assert!(points.iter().all(|&point| race.lineup().course().is_clear(point)));
        }
    }

    #[test]
    fn a_racing_car_always_has_a_drive(race in random_race()) {
        for moment in moments(&race).filter(|moment| !moment.is_over()) {
            let mut state = moment.state().clone();
            let coast = if state.due_missile().is_some() { Action::Missile } else { Action::Drive };
            prop_assert!(state.cars[state.next.unwrap()].is_racing());
            prop_assert!(!state.cars[state.next.unwrap()].is_being_repaired());
            prop_assert!(state.apply(race.lineup(), coast(Vector::ZERO)).is_ok());
        }
    }

    #[test]
    fn save_and_load_give_the_same_state(race in random_race()) {
        let text = formats::write_game(&Game::resume(race.clone(), Phase::Racing, false, None));
        let read = formats::read(&text).unwrap();
        let Content::Game(game) = read.content else { panic!("not a race") };
        prop_assert_eq!(game.race().state(), race.state());
        prop_assert_eq!(game.race().steps(), race.steps());
        prop_assert_eq!(formats::write_game(&game), text);
        prop_assert_eq!(read.warnings, vec![]);
    }
}

/// Without this, the properties could hold only because nothing ever happens.
#[test]
fn the_random_races_bring_about_every_kind_of_event() {
    use proptest::strategy::ValueTree;
    let mut runner = proptest::test_runner::TestRunner::new(seeded(400));
    let mut kinds = BTreeSet::new();
    for _ in 0..400 {
        let race = random_race().new_tree(&mut runner).unwrap().current();
        for event in race.events() {
            let sentence = narration::sentence(race.lineup(), event);
            let words = sentence.as_ref().map(crate::testing::english);
            assert!(words.is_none_or(|words| words.ends_with(['.', '!'])));
            kinds.extend(
                format!("{event:?}").split(|c: char| !c.is_alphabetic()).map(str::to_owned),
            );
        }
    }
    let expected = "Brake Turbo Booster Coal Skidded Finished Crashed Collided Took PassedCheckpoint FliesOn Wall MissileHit Sprayed Fired Wrecked BrokeDown Retired";
    let missing: Vec<_> = expected.split(' ').filter(|kind| !kinds.contains(*kind)).collect();
    assert_eq!(missing, [""; 0]);
}
