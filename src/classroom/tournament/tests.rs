//! Lists of names, the draw, and who goes on.

use super::*;
use crate::base::geometry::Vector;
use crate::engine::rules::Action;
use crate::play::Command;
use crate::testing::{english, strip};

fn of_size(pupils: usize, heat_size: usize) -> Tournament {
    let names = (0..pupils).map(|number| format!("P{number}")).collect();
    Tournament::draw(names, heat_size, Arc::new(Course::new(strip())), Rules::default(), 7)
}

fn enter_moves(tournament: &mut Tournament, stage: Stage, moves: &[u32]) -> Vec<usize> {
    let entrants = tournament.entrants(stage);
    for (&pupil, &moves) in entrants.iter().zip(moves) {
        let finished = Outcome::Finished { place: None, moves };
        tournament.enter(
            stage,
            pupil,
            Some(if moves == 0 { Outcome::Unfinished } else { finished }),
        );
    }
    entrants
}

#[test]
fn names_are_read_as_teachers_paste_them() {
    let names = |list| with_names(&[], list).map_err(|cause| english(&cause));
    let wanted = Ok(["Ann Lee", "سارا", "ann lee 2"].map(String::from).to_vec());
    assert_eq!(names("1.\tAnn\tLee\r\n\r\n۲- سارا\r\n3) ann  lee\r\n"), wanted);
    assert_eq!(names("Ann Lee, سارا، ann lee"), wanted);
    assert_eq!(names("Lee, Ann\n7").unwrap(), ["Lee, Ann", "7"]);
    assert!(names(&"Ann\n".repeat(41)).unwrap_err().contains("40"));
}

#[test]
fn heats_are_even_and_their_winners_fit_the_final() {
    for pupils in 2..=MAX_PUPILS {
        for heat_size in Tournament::heat_sizes(pupils) {
            let tournament = of_size(pupils, heat_size);
            let heats = 0..tournament.heat_count();
            let sizes: Vec<usize> =
                heats.map(|it| tournament.entrants(Stage::Heat(it)).len()).collect();
            let (least, most) = (sizes.iter().min().unwrap(), sizes.iter().max().unwrap());
            assert!(most - least <= 1 && *most <= heat_size, "{sizes:?}");
            assert!(tournament.largest_field() <= MAX_CARS);
        }
    }
}

#[test]
fn the_final_takes_the_winners_and_then_the_quickest_and_follows_a_correction() {
    let mut tournament = of_size(6, 3);
    let first = enter_moves(&mut tournament, Stage::Heat(0), &[10, 11, 12]);
    assert!(tournament.entrants(Stage::Final).is_empty());
    let second = enter_moves(&mut tournament, Stage::Heat(1), &[20, 0, 21]);
    assert_eq!(
        enter_moves(&mut tournament, Stage::Final, &[9, 8, 9]),
        [first[0], second[0], first[1]]
    );
    let places = |tournament: &Tournament| -> Vec<_> {
        tournament.table().iter().map(|row| row.place).collect()
    };
    assert_eq!(places(&tournament), [Some(1), Some(2), Some(2), Some(4), Some(5), None]);
    assert_eq!(tournament.table()[0].pupil, second[0]);

    enter_moves(&mut tournament, Stage::Heat(1), &[20, 11, 10]);
    assert_eq!(tournament.entrants(Stage::Final).len(), 4);
    assert!(!tournament.is_done(Stage::Final));
    assert_ne!(tournament.table()[0].pupil, second[0]);
}

#[test]
fn a_race_gives_its_results_by_name_and_a_stranger_is_reported() {
    let mut tournament = of_size(3, 3);
    let mut game = tournament.game(Stage::Heat(0), Seating::Here, 1).unwrap();
    game.rename(Pencil::Red, "Somebody", Pencil::Red);
    while !game.is_over() {
        game.apply_at_shared_screen(Command::Play(Action::Drive(Vector::new(1, 0)))).unwrap();
    }
    let strangers = tournament.take_results(Stage::Heat(0), &game);
    assert!(english(&strangers[0]).contains("Somebody") && strangers.len() == 1);
    let moves = tournament.pupils.iter().map(|pupil| pupil.in_heat.and_then(Outcome::moves));
    assert_eq!(moves.collect::<Vec<_>>(), [None, Some(7), Some(7)]);
}

#[test]
fn a_track_with_too_few_start_places_gets_more_behind_its_own() {
    let course = Course::new(strip());
    let more = Tournament::with_places_for(&course, 7).unwrap().usable_places();
    assert_eq!((more.len(), &more[..4]), (7, &course.usable_places()[..]));
    assert!(Tournament::with_places_for(&course, 8).is_none());
}
