//! How a career goes on, and that each of its races can be run.

use super::*;
use crate::engine::rules::{ShopItem, Skill};
use crate::files::builtin::Builtin;
use crate::play::progress::MedalTargets;

fn finish(profile: &mut Profile, race: CareerRace, place: usize) {
    profile.apply(&ProfileChange::CareerPlace { race: race.key(), place });
}

fn begin(race: CareerRace, profile: &Profile) -> Game {
    let course = Arc::new(Course::new(Builtin::find(race.track()).unwrap().track()));
    race.begin(&course, profile, Language::default(), 1).unwrap()
}

#[test]
fn a_podium_in_every_race_opens_the_next_cup_and_the_worst_sets_the_trophy() {
    let mut profile = Profile::new("Sara", Pencil::Blue);
    let races: Vec<CareerRace> = Cup::Rookie.races().collect();
    for (&race, place) in races.iter().zip([1, 2, 4]) {
        finish(&mut profile, race, place);
    }
    assert!(!profile.career.is_open(Cup::Rally));
    assert_eq!(profile.career.next_race(), Some(races[2]));
    assert_eq!(profile.career.trophy(Cup::Rookie), None);

    finish(&mut profile, races[2], 1);
    assert!(profile.career.is_open(Cup::Rally) && !profile.career.is_open(Cup::Garage));
    assert_eq!(profile.career.trophy(Cup::Rookie), Some(Medal::Silver));
}

#[test]
fn only_the_best_place_in_a_race_is_paid() {
    let mut profile = Profile::new("Sara", Pencil::Blue);
    let race = CareerRace { cup: Cup::Rookie, index: 0 };
    let money = [3, 1, 1, 4].map(|place| {
        finish(&mut profile, race, place);
        profile.career.money()
    });
    assert_eq!(money, [28, 35, 35, 35]);
}

#[test]
fn the_car_comes_back_to_the_garage_without_what_the_cup_does_not_sell() {
    let mut profile = Profile::new("Sara", Pencil::Blue);
    profile.career.car.0[ShopItem::Turbo] = 1;
    profile.career.car.0[ShopItem::Oil] = 1;
    let money_left = |cup| begin(CareerRace { cup, index: 0 }, &profile).money_of(0);
    assert_eq!([money_left(Cup::Garage), money_left(Cup::Agent)], [15, 5]);
}

#[test]
fn every_race_has_a_track_of_its_own_that_four_can_start_on_and_that_can_be_finished() {
    let profile = Profile::new("", Pencil::Blue);
    let mut tracks = Vec::new();
    for race in CareerRace::all() {
        let game = begin(race, &profile);
        let lineup = game.lineup();
        assert_eq!(lineup.car_count(), 4);
        assert!(!lineup.rules().riverboat || lineup.course().track().passengers() >= 8);
        let targets = MedalTargets::on(lineup.course(), lineup.rules(), &|_| true);
        assert!(targets.is_some(), "{}", race.track());
        assert!(!tracks.contains(&race.track()));
        tracks.push(race.track());
    }
    assert_eq!(tracks.len(), 24);
}

#[test]
fn each_cup_brings_the_next_level() {
    let strongest = |cup: Cup| cup.rivals().iter().filter_map(|rival| rival.driver.skill()).max();
    assert_eq!(Cup::ALL.map(strongest), Skill::ALL.map(Some));
}
