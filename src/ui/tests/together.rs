//! Two windows that play each other: over loopback, and by message.

use egui::{Event, OutputCommand};

use super::*;
use crate::engine::track::Gate;
use crate::testing::{across, strip};

/// Two moves from the start is the finish.
fn dash() -> Track {
    Track { finish: Some(Gate::Line(across(4.0))), ..strip() }
}

impl Window {
    /// Begins a game whose second player sits as the menu's `row` says.
    fn inviting(row: &str) -> Self {
        let mut window = Self::racing_on(&dash());
        window.click("Who drives for player 2").click(row).click("Invite the others");
        window
    }

    /// What the button puts on the clipboard.
    fn copied_by(&mut self, label: &str) -> String {
        self.harness.get_by_role_and_label(egui::Role::Button, label).click();
        let began = Instant::now();
        loop {
            assert!(began.elapsed() < PATIENCE, "nothing is copied");
            self.harness.step();
            if let [OutputCommand::CopyText(text)] =
                &self.harness.output().platform_output.commands[..]
            {
                return text.clone();
            }
        }
    }

    fn paste_message(&mut self, text: &str) -> &mut Self {
        self.harness.event(Event::Paste(format!("Sara, 21:04\n{text}\nSee you!")));
        self.settle()
    }

    fn speed_up(&mut self) -> &mut Self {
        self.press(Key::ArrowRight).press(Key::Enter)
    }
}

#[test]
fn two_windows_finish_a_game_by_message_through_a_restart() {
    let mut sara = Window::inviting("Far away, by message");
    let invitation = sara.speed_up().copied_by("Copy my move");
    let mut omid = Window::new();
    let answer = omid.paste_message(&invitation).speed_up().copied_by("Copy my move");

    let mut sara = sara.restart();
    sara.expect("Their turn").paste_message(&answer).expect("Red’s turn");
    sara.paste_message(&answer).expect("played already");
    let second = sara.speed_up().copied_by("Copy my move");
    sara.paste_message(&second).expect("your own move");
    let last = omid.paste_message(&second).speed_up().expect("Results").copied_by("Copy my move");
    sara.paste_message(&last).expect("Results");
}

#[test]
fn one_window_hosts_and_another_joins_and_is_told_when_it_closes() {
    let mut host = Window::inviting("On a phone or another computer");
    let link = host.expect("Not here yet").copied_by("Copy the link");
    let mut guest = Window::new();
    guest.click("Play together").type_in("The link on the host’s screen", &link);
    guest.wait_for("Waiting for their move");
    for _ in 0..2 {
        host.wait_for("Red’s turn").settle().speed_up();
        guest.wait_for("Blue’s turn").settle().speed_up();
    }
    host.wait_for("Results").settle().press(Key::R);
    guest.wait_for("Waiting for their move");

    host.click("Close the game").click("Yes, close it");
    // Only a guest who is waiting for news just then learns that it was closed, and has not gone.
    guest.wait_for("The host has");
    host.expect("Host again");
}

#[test]
fn a_track_travels_as_a_code() {
    let code = Window::racing_on(&dash()).click("File").copied_by("Copy as a code");
    assert_eq!(Window::new().paste_message(&code).track(), &dash());
}
