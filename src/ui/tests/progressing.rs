//! Players, medals, the career, the puzzles and the daily track.

use super::racing::{COAST, EAST, short_strip};
use super::*;
use crate::base::language::Language;
use crate::engine::rules::{Action, Race, narration};
use crate::play::progress::{Medal, Profile};
use crate::play::puzzles::Puzzle;
use crate::testing::english;

impl Window {
    fn player(&self) -> &Profile {
        self.app().records().roster.current()
    }

    fn time_trial_of(name: &str) -> Self {
        let mut window = Self::racing_on(&short_strip());
        window.flip("Time trial: alone, against par").type_in("Name of player 1", name);
        window.click("Start the race").click("Start place 1");
        window
    }

    /// Clicks a target on a sheet that is not the open track's.
    fn pick(&mut self, race: &Race, action: Action) -> &mut Self {
        let choice = race.choices().into_iter().find(|choice| choice.action == action).unwrap();
        self.click(&english(&narration::forecast(race.lineup(), &choice)))
    }
}

#[test]
fn a_run_without_help_earns_a_medal_that_home_shows_after_a_restart() {
    let mut window = Window::time_trial_of("Sara");
    window.aim(EAST).aim(COAST).command(Key::Z).expect("No medal for this run: with undo.");
    window.press(Key::R).expect_no("No medal");
    assert_eq!(window.steps(), 0);
    window.race_to_the_end().expect("Gold medal for Sara!");

    let mut window = window.restart();
    window.expect("Gold medal: 1").expect("Last race: Strip in 6 moves");
    window.click("Players").expect("Strip in 6 moves · without help");
    assert_eq!(window.player().medal_count(Medal::Gold), 1);
}

#[test]
fn a_second_run_shows_its_gap_to_the_first() {
    let mut window = Window::time_trial_of("Sara");
    window.race_to_the_end().press(Key::R).click("Start place 1");
    window.aim(EAST).expect("Level with your best");
    window.press(Key::R).aim(COAST).expect("One move behind your best");
}

#[test]
fn a_mistake_comes_back_as_a_puzzle_until_it_is_put_right() {
    let mut window = Window::time_trial_of("Sara");
    let at_start = window.game().race().clone();
    window.aim(COAST).race_to_the_end().command(Key::H).expect("1 from your own races");
    window.click("Puzzles").click("From my races (1)");
    window.pick(&at_start, COAST).expect("Standing still: one move slower.");
    window.pick(&at_start, EAST).expect("That is it!").expect("From my races (1)");
    window.click("Numbered puzzles").click("From my races (1)").pick(&at_start, EAST);
    window.expect("From my races (0)").click("Next puzzle").expect("Puzzle 1");
}

#[test]
fn the_puzzles_go_on_where_they_were_left() {
    let first = Puzzle::numbered(1, Language::default(), &|_| true).unwrap();
    let mut window = Window::new();
    window.press(Key::P).pick(&first.race, Action::Drive(first.answer()));
    window.expect("Right at the first try!").press(Key::N).press(Key::H).expect("green star");
    let mut window = window.restart();
    window.press(Key::P).expect("Puzzle 3");
    assert_eq!(window.player().puzzles_at_first_try, 1);
}

#[test]
fn players_are_named_added_seated_and_removed() {
    let mut window = Window::new();
    window.click("Players").type_in("Your name", "Sara").click("Teal");
    window.type_in("A new player’s name", "Ali");
    assert_eq!(window.player().name, "Ali");
    window.command(Key::H).press(Key::Enter).click("Choose player 2 by name").click("Sara");
    window.click("Start the race");
    let players = window.game().lineup().players();
    assert_eq!([&players[0].name, &players[1].name], ["Ali", "Sara"]);
    assert_eq!(english(&players[1].pencil.name()), "Teal");

    window.command(Key::H).click("Players").click("Remove this player").click("Yes, remove");
    assert_eq!(window.restart().player().name, "Sara");
}

#[test]
fn a_race_of_the_career_asks_before_it_is_given_up_and_later_cups_wait() {
    let mut window = Window::new();
    window.click("Career").click("Ice Cup").expect("Win the cups before").expect_no("Start:");
    window.click("Rookie Cup").click("Start: Oval").expect("Rookie Cup, race 1");
    window.press(Key::H).press(Key::Enter).click("Cups").click("Yes, give it up");
    window.expect("Start: Oval");
    assert!(window.player().career.places.is_empty());
}

#[test]
fn after_a_race_of_the_career_the_main_button_leads_on() {
    let mut window = Window::new();
    window.click("Career").click("Start: Oval").click("End race").click("Yes, end it");
    window.expect("Rematch").expect_no("New race").click("Try again").expect("Round 1");
}

#[test]
fn a_saved_races_card_shows_its_round_and_who_leads() {
    let mut window = Window::racing_on(&short_strip());
    window.type_in("Name of player 2", "Ali").click("Start the race");
    window.aim_all(&[COAST, EAST, COAST, EAST]).command(Key::S).type_text("duel");
    window.command(Key::H).expect("Saved race · Round 3").expect("1. Ali · 2. Red");
}
