//! A family's evening: the first set-up, a handicap, repairs, live positions and the certificate.

use super::racing::{EAST, short_strip};
use super::*;
use crate::engine::rules::tests::drive;
use crate::engine::rules::{Handicap, Item, Preset};
use crate::files::export;
use crate::render::print::PrintOptions;

/// On the set-up as a new user finds it.
fn new_family() -> Window {
    let mut window = Window::new();
    fs::write(window.file("test.track.json"), formats::write_track(&short_strip())).unwrap();
    window.open("test.track.json").click("Race");
    window
}

#[test]
fn a_broken_car_is_repaired_and_its_driver_is_offered_a_handicap_next_time() {
    let mut window = new_family();
    window.type_in("Name of player 1", "Sara").click("All options");
    for _ in 0..5 {
        window.click("Less: Armour");
    }
    window.click("All options").click("Start the race").aim(drive(-1, 0));
    window
        .wait_for("2 moves behind")
        .expect("Sara misses 1 turn for repairs.")
        .expect("Repairs: 1 turn");
    window.aim(EAST).expect("Blue’s turn").race_to_the_end().expect("Blue wins!");

    let pages = export::certificates(window.game(), &PrintOptions::default()).pages;
    let says =
        |page: usize, text: &str| pages[page].scene.labels().iter().any(|label| label.text == text);
    assert!(says(0, "Blue") && says(0, "for winning the race"));
    assert!(says(1, "Sara") && says(1, "for 2nd place in the race"));
    window.click("Certificate").expect("Certificate.pdf").press(Key::Enter);

    window.click("New race").click("Suggested: handicap 1 for Sara").click("Start the race");
    assert_eq!(window.game().race().state().cars[0].kit[Item::Turbo], 1);
}

#[test]
fn family_is_offered_first_and_a_handicap_is_set_beside_its_player() {
    let mut window = new_family();
    window.click("Handicap of player 2").click("2").click("More: Extra armour").press(Key::Escape);
    let lineup = window.click("Start the race").game().lineup();
    assert!(lineup.is_fair_play && *lineup.rules() == Preset::Family.rules());
    assert_eq!(lineup.players()[1].handicap, Handicap { armour: 7, brakes: 2, turbos: 2 });
}

#[test]
fn on_a_small_sheet_a_move_is_made_in_the_magnifier() {
    let mut window = Window::racing_on(&short_strip());
    window.click("Start the race").press(Key::Minus).press(Key::Minus).press(Key::Minus);
    let sheet = window.harness.get_by_role(egui::Role::Canvas).rect();
    // It lies in the bottom left corner, with the car in its middle.
    let east_of_the_car = sheet.left_bottom() + egui::vec2(110.0, -76.0);
    window.harness.hover_at(east_of_the_car);
    window.settle();
    for pressed in [true, false] {
        let button = egui::PointerButton::Primary;
        window.harness.event(egui::Event::PointerButton {
            pos: east_of_the_car,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    assert_eq!(window.settle().game().race().steps()[0].action, EAST);
}
