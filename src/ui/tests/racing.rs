//! A race under each preset, and what surrounds one.

use super::*;
use crate::base::geometry::{GridPoint, Vector};
use crate::engine::rules::tests::{drive, token};
use crate::engine::rules::{
    Action, Character, Driver, Item, Preset, ShopItem, Skill, Status, narration,
};
use crate::engine::track::{Gate, ShapeKind, TokenKind};
use crate::play::Phase;
use crate::testing::{across, english, plain_search, rectangle, ring, strip};

pub const EAST: Action = Action::Drive(Vector::new(1, 0));
pub const COAST: Action = Action::Drive(Vector::ZERO);

pub fn short_strip() -> Track {
    Track { finish: Some(Gate::Line(across(20.0))), ..strip() }
}

impl Window {
    /// Clicks the target of an action on the sheet.
    #[track_caller]
    pub fn aim(&mut self, action: Action) -> &mut Self {
        let label = self.label_of(action);
        self.click(&label)
    }

    pub fn label_of(&self, action: Action) -> String {
        let race = self.game().race();
        let choice = race.choices().into_iter().find(|choice| choice.action == action);
        english(&narration::forecast(race.lineup(), &choice.expect("a legal action")))
    }

    pub fn aim_all(&mut self, actions: &[Action]) -> &mut Self {
        for &action in actions {
            self.aim(action);
        }
        self
    }

    pub fn race_to_the_end(&mut self) -> &mut Self {
        while !self.game().race().is_over() {
            let missile_is_due = self.game().race().state().due_missile().is_some();
            let line = plain_search(self.game().race()).expect("a way to the finish");
            let before = self.steps();
            self.aim(if missile_is_due {
                Action::Missile(Vector::ZERO)
            } else {
                Action::Drive(line[0])
            });
            assert_eq!(self.steps(), before + 1);
        }
        self.expect("Results")
    }

    pub fn steps(&self) -> usize {
        self.game().race().steps().len()
    }

    fn kit(&self, car: usize, item: Item) -> u32 {
        self.game().race().state().cars[car].kit[item]
    }
}

#[test]
fn beginners_race_a_lap_and_have_a_rematch() {
    let mut window = Window::racing_on(&ring());
    window.type_in("Name of player 1", "Ada").click("Start the race").race_to_the_end();
    let winner = window.game().race().state().ranking(window.game().lineup())[0];
    window
        .expect(["Ada wins!", "Blue wins!"][winner])
        .expect("2nd")
        .click("Rematch")
        .expect("Ada’s turn");
    assert_eq!(window.steps(), 0);
}

#[test]
fn advanced_drivers_confirm_each_item() {
    let mut window = Window::racing_on(&short_strip());
    window.click("Advanced").click("Start the race").aim_all(&[EAST, EAST]);
    window.aim(drive(2, 0)).expect("Use a turbo? You have 2.").click("Choose again");
    assert_eq!(window.steps(), 2);
    window.aim(drive(2, 0)).click("Use it").aim(EAST).aim(drive(-2, 0)).press(Key::Enter);
    assert_eq!((window.kit(0, Item::Turbo), window.kit(0, Item::Brake)), (1, 1));
    window.expect("Red uses a super brake.").race_to_the_end();
}

#[test]
fn garage_players_shop_and_can_resume_in_the_shop() {
    let mut window = Window::racing_on(&short_strip());
    window.click("Garage").click("Start the race").expect("Red has no armour");
    window.click("More: Armour").click("More: Turbo").expect("85 left to spend");
    assert!(!window.shows("has no armour"));
    window.click("Done shopping").click("Suggest a build").command(Key::S).type_text("shop");

    let mut window = window.restart();
    window.open("shop.race.json").expect("Blue is in the garage");
    assert!(window.harness.query_by_label("0 left to spend").is_some());
    window.press(Key::Enter);
    assert_eq!(window.game().lineup().entry(0).purchases.0[ShopItem::Turbo], 1);
    window.race_to_the_end();
}

#[test]
fn secret_agents_launch_steer_spray_and_shoot() {
    let mut window = Window::racing_on(&short_strip());
    window
        .click("Secret agents")
        .press(Key::Enter)
        .press(Key::S)
        .press(Key::Enter)
        .press(Key::S)
        .press(Key::Enter);
    window.aim(EAST).expect("Red fires at Blue: 1 damage.").aim(EAST);
    window.click("Missile").aim(Action::Launch(Vector::new(2, 0))).aim(EAST).aim(EAST);
    window.expect("Your missile moves first").aim(Action::Missile(Vector::ZERO));
    window.press(Key::O).press(Key::Enter).expect("Red sprays oil.").expect("Red’s turn");
    assert_eq!(window.game().race().state().oil, [GridPoint::new(3, 5)]);
    assert_eq!(window.command(Key::Z).kit(0, Item::Oil), 1);
    window.race_to_the_end();
}

#[test]
fn riverboats_burn_coal_and_bring_passengers() {
    let passengers =
        [(5, 5), (10, 6), (5, 4), (10, 3)].map(|(x, y)| token(TokenKind::Passenger, x, y));
    let mut window = Window::racing_on(&Track { tokens: passengers.to_vec(), ..short_strip() });
    window
        .click("Riverboats")
        .click("Start the race")
        .expect("Pick up 2 passengers")
        .aim_all(&[EAST; 4]);
    window
        .expect("Red gets a passenger.")
        .aim(drive(0, 1))
        .expect("Red burns one coal")
        .race_to_the_end();
    assert_eq!((window.kit(0, Item::Passenger), window.kit(1, Item::Passenger)), (2, 2));
}

#[test]
fn classic_drivers_steer_diagonally_and_are_asked_before_a_fatal_move() {
    let mut window = Window::racing_on(&short_strip());
    window.click("Classic").click("Start the race").aim(drive(1, 1)).aim(drive(-1, 0));
    window
        .expect("This move puts Blue out")
        .click("Do it anyway")
        .race_to_the_end()
        .expect("Red wins!");
    assert_eq!(window.game().race().state().cars[1].status, Status::Wrecked);
}

#[test]
fn the_keyboard_alone_drives_and_a_sliding_car_is_told_why_it_cannot_steer() {
    let mut track = short_strip();
    track.shapes.push(rectangle(ShapeKind::Slick, (3.5, 1.0), (4.5, 9.0)));
    let mut window = Window::racing_on(&track);
    window.click("Remove Blue").press(Key::Enter);
    window.press(Key::ArrowRight).press(Key::Enter).press(Key::ArrowRight).press(Key::Space);
    window.expect("You are sliding").press(Key::ArrowUp).press(Key::Enter);
    let actions: Vec<Action> =
        window.game().race().steps().iter().map(|step| step.action).collect();
    assert_eq!(actions, [EAST, EAST, COAST]);
}

#[test]
fn teams_pick_places_end_early_and_the_set_up_is_remembered() {
    let mut window = Window::racing_on(&Track { finish: Some(Gate::Line(across(3.0))), ..strip() });
    window.click("Add a player").click("Green goes earlier").flip("Teams and more cars");
    window.type_in("Team of player 1", "Owls").type_in("Team of player 3", "owls ");
    window.click("All options").flip("Pick start places in turn").click("Start the race");
    window
        .expect("Red, pick your start place")
        .click("Start place 4")
        .click("Start place 1")
        .press(Key::Enter)
        .press(Key::Enter);
    assert_eq!(
        (window.game().phase(), window.game().race().state().cars[0].at),
        (Phase::Racing, GridPoint::new(2, 3))
    );
    window
        .click("Retire")
        .click("Yes, retire")
        .aim(COAST)
        .aim(EAST)
        .click("End race")
        .click("Yes, end it")
        .expect("Owls wins!");

    let mut window = window.restart();
    window
        .click("Race on Oval")
        .click("Start the race")
        .expect("Team Owls")
        .expect("pick your start place");
}

#[test]
fn a_championship_is_resumed_another_day() {
    let mut window = Window::racing_on(&short_strip());
    window.click("Make it a championship").click("From a file…").type_text("test.track.json");
    window.click("Start the championship").race_to_the_end().expect("Standings");
    window.command(Key::S).type_text("cup");

    let mut window = window.restart();
    window.open("cup.championship.json").click("Next race").expect("race 2 of 2").race_to_the_end();
    window.expect("Red wins the championship!").expect("6 points");
}

#[test]
fn a_replay_steps_and_the_race_goes_on_from_any_point() {
    let mut window = Window::racing_on(&short_strip());
    window.click("Start the race").race_to_the_end();
    let all = window.steps();
    window
        .click("Replay")
        .click("To the end")
        .click("To the start")
        .click("One step on")
        .click("One step on")
        .press(Key::ArrowRight);
    window.click("Race on from here").click("Cancel");
    assert_eq!(window.steps(), all);
    window.click("Race on from here").click("Yes, race on").expect("Blue’s turn");
    assert_eq!(window.steps(), 3);
    window
        .click("New race")
        .expect("Save the race that you are in?")
        .click("Don’t save")
        .expect("Start the race");
}

#[test]
fn every_preset_has_a_button_that_sets_its_rules() {
    for preset in Preset::ALL {
        let passengers = [5, 6].map(|x| token(TokenKind::Passenger, x, 5)).to_vec();
        let mut window = Window::racing_on(&Track { tokens: passengers, ..short_strip() });
        window.click(&english(&preset.name())).click("Start the race");
        assert_eq!(*window.game().lineup().rules(), preset.rules());
    }
}

#[test]
fn the_computer_shops_and_drives_and_undo_goes_back_past_it() {
    let mut window = Window::racing_on(&short_strip());
    window
        .click("Who drives for player 2")
        .click("Expert: the perfect line")
        .click("Garage")
        .click("Start the race");
    window
        .press(Key::S)
        .press(Key::Enter)
        .expect("Red’s turn")
        .aim(EAST)
        .expect("Blue (Expert) goes");
    assert!(window.steps() == 2 && window.game().lineup().players()[1].spending() > 0);
    assert_eq!(window.command(Key::Z).steps(), 0);
    window.click("Retire").click("Yes, retire").expect("Blue (Expert) wins!");
}

#[test]
fn any_level_and_character_can_be_chosen_and_is_named_in_the_race() {
    let mut window = Window::racing_on(&short_strip());
    window.click("Who drives for player 2").click("Levels and characters");
    window.click("3").click("Collector").press(Key::Escape).click("Start the race");
    window.expect("Blue (Level 3)").expect("Collector");
    let driver = window.game().lineup().players()[1].driver;
    assert_eq!(driver, Driver::Computer(Skill::ALL[2], Character::Collector));
}

#[test]
fn a_time_trial_has_hints_a_review_and_a_record_that_is_kept() {
    let mut window = Window::racing_on(&short_strip());
    window
        .flip("Time trial: alone, against par")
        .click("Start the race")
        .click("Start place 1")
        .expect("Par 6");
    window.aim(COAST).press(Key::H).expect("Hint: go 1 east").race_to_the_end();
    window.expect("One move over par.").expect("A new personal best!");
    window
        .click("Review my driving")
        .click("Move 1 lost 1 turn")
        .click("Settings")
        .press(Key::Escape)
        .expect("Better: 1 east.")
        .press(Key::Escape)
        .expect("Results");

    let mut window = window.restart();
    window
        .open("test.track.json")
        .click("Race")
        .click("Start the race")
        .click("Start place 2")
        .expect("Par 6 · Your best 7");
    window.aim_all(&[COAST; 2]).race_to_the_end();
    assert!(!window.shows("A new personal best!"));
}

#[test]
fn design_and_print_show_the_track_that_a_championship_has_come_to() {
    let mut window = Window::racing_on(&Track { name: "First".to_owned(), ..short_strip() });
    window.click("Make it a championship").click("Oval").click("Start the championship");
    window.race_to_the_end().click("Next race").click("Print").expect("Oval").expect_no("First");
    assert_eq!(window.click("Design").track().name, "Oval");
    window.click("Race").expect("race 2 of 2").expect_no("has changed");
}
