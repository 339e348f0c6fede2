//! Players and their bests: what is kept, and that it all comes back from the file.

use super::*;
use crate::engine::rules::tests::{drive, lineup, players};
use crate::engine::rules::{Pencil, Rules, ShopItem};
use crate::play::Command;
use crate::play::daily::{DailyResult, Day};
use crate::play::lessons::Lesson;
use crate::play::progress::{Aid, AidLog, FinishedRace, Medal, ProfileChange};
use crate::play::tests::{give, play_out};
use crate::testing::strip;

/// A time trial on the strip, which stands still for `waits` moves first.
fn trial(name: &str, waits: usize, aid: Option<Aid>) -> FinishedRace {
    let mut players = players(1);
    players[0].name = name.to_owned();
    let mut game = Game::begin(lineup(strip(), Rules::default(), players), false, None);
    let mut aids = AidLog::default();
    if let Some(aid) = aid {
        aids.note(&game, aid);
    }
    for _ in 0..waits {
        give(&mut game, Command::Play(drive(0, 0)));
    }
    play_out(&mut game);
    FinishedRace { game, aids }
}

fn enter(records: &mut Records, finished: &FinishedRace) {
    let mut changes = records.changes_after(finished);
    changes.extend(RecordChange::judged(finished, &|_| true));
    for change in &changes {
        records.apply(change);
    }
}

fn bests(records: &Records, name: &str) -> Vec<(usize, Vec<Aid>)> {
    let aids = |record: &Record| record.aids.0.iter().copied().collect();
    records.bests_of(name).map(|record| (record.moves(), aids(record))).collect()
}

#[test]
fn a_record_of_the_first_release_is_kept_for_everyone_with_its_help_unknown() {
    let mut records = read_records(&stored("records.json").to_string()).unwrap();
    assert_eq!(bests(&records, "Anyone"), [(7, vec![Aid::Unknown])]);
    assert!(records.roster.current().medals.is_empty());

    enter(&mut records, &trial("Sara", 0, None));
    let file = parsed(&write_records(&records));
    assert_eq!(file["version"], 2);
    assert_eq!(file["records"][0]["aids"], json!(["unknown"]));
    assert_eq!(file["records"][0]["line"], stored("records.json")["records"][0]["line"]);
    let records = read_records(&file.to_string()).unwrap();
    assert_eq!(bests(&records, "Sara"), [(7, vec![Aid::Unknown]), (7, vec![])]);
}

#[test]
fn a_run_with_help_earns_no_medal_and_does_not_push_out_one_without() {
    let mut records = Records::default();
    enter(&mut records, &trial("Sara", 1, None));
    enter(&mut records, &trial("sara", 0, Some(Aid::Hint)));
    enter(&mut records, &trial("Sara", 2, None));
    assert_eq!(bests(&records, "Sara"), [(8, vec![]), (7, vec![Aid::Hint])]);
    assert_eq!(bests(&records, "Ali"), []);
    assert_eq!(records.roster.current().medals.values().collect::<Vec<_>>(), [&Medal::Silver]);

    enter(&mut records, &trial("Sara", 0, None));
    assert_eq!(bests(&records, "Sara"), [(7, vec![])]);
    assert_eq!(records.roster.current().medal_count(Medal::Gold), 1);
}

#[test]
fn bests_and_mistakes_follow_a_new_name_and_go_with_their_player() {
    let mut records = Records::default();
    enter(&mut records, &trial("", 1, None));
    records.apply(&RecordChange::RenamePlayer { from: String::new(), to: "Sara".to_owned() });
    assert_eq!((bests(&records, "Sara").len(), records.mistakes().count()), (1, 1));
    records.apply(&RecordChange::RemovePlayer("Sara".to_owned()));
    assert_eq!(records, Records::default());
}

#[test]
fn all_that_a_player_has_done_comes_back_from_the_file() {
    let mut records = Records::default();
    let finished = trial("سارا", 1, None);
    enter(&mut records, &finished);
    let mut car = crate::engine::rules::Purchases::default();
    car.0[ShopItem::Turbo] = 2;
    for change in [
        ProfileChange::Colour(Pencil::Teal),
        ProfileChange::PassedLesson(Lesson::Braking),
        ProfileChange::CareerPlace { race: "rookie-1".to_owned(), place: 2 },
        ProfileChange::CareerCar(car),
        ProfileChange::DidPuzzle { number: 3, at_first_try: true },
        ProfileChange::Daily(DailyResult::of(Day(9), &finished, &|_| true).unwrap()),
    ] {
        records.apply(&RecordChange::Profile("سارا".to_owned(), change));
    }
    let read_back = read_records(&write_records(&records)).unwrap();
    assert_eq!(read_back, records);
    assert!(read_back.mistakes().next().unwrap().race().is_some());
}

#[test]
fn a_damaged_player_is_named_by_their_place_in_the_file() {
    let file = json!({
        "format": "racetrack-records", "version": 2, "records": [],
        "players": [{"name": "Sara", "career": {"rookie-1": 0}}]
    });
    let cause = Message::from(read_records(&file.to_string()).unwrap_err());
    assert!(english(&cause).contains("players[0].career"), "{}", english(&cause));
}
