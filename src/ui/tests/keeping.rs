//! Nothing is lost.

use super::*;
use crate::testing::ring;

impl Window {
    /// The harness counts a quarter of a second for each frame, so this is under two seconds.
    fn killed_soon(mut self) -> Self {
        self.settle();
        let Self { harness, folder } = self;
        drop(harness);
        Self::in_folder(folder)
    }
}

#[test]
fn an_unsaved_track_and_race_come_back_after_a_kill_until_they_are_let_go() {
    let mut window = Window::new();
    let drawn = window.draw_a_circuit().track().clone();
    window.click("Race").press(Key::Enter).press(Key::ArrowUp).press(Key::Enter);
    let mut window = window.killed_soon();
    window.click("Bring it back").expect("•");
    assert_eq!((window.track(), window.game().race().steps().len()), (&drawn, 1));

    let mut window = window.killed_soon();
    window.click("Throw it away");
    assert!(!window.killed_soon().shows("Bring it back"));
}

#[test]
fn recovered_work_is_saved_to_the_file_that_it_came_from() {
    let mut window = Window::new();
    window.draw_a_circuit().command(Key::S).type_text("mine");
    let changed = window
        .command(Key::H)
        .command(Key::Num1)
        .command(Key::A)
        .press(Key::ArrowUp)
        .track()
        .clone();
    let (file, text) = (window.file("mine.track.json"), formats::write_track(&changed));
    assert_ne!(fs::read_to_string(&file).unwrap(), text);
    let mut window = window.killed_soon();
    window.click("Bring it back").command(Key::S);
    assert_eq!(fs::read_to_string(&file).unwrap(), text);
}

#[test]
fn saved_work_is_not_offered_back_but_is_among_the_recent_tracks() {
    let mut window = Window::new();
    window.draw_a_circuit().command(Key::S).type_text("mine");
    let mut window = window.killed_soon();
    assert!(!window.shows("Bring it back"));
    assert_eq!(window.click("Change mine").track().name, "mine");
}

#[test]
fn a_file_that_changed_on_disk_is_not_replaced_unasked() {
    let mut window = Window::racing_on(&ring());
    let file = window.file("test.track.json");
    fs::write(&file, "someone else’s").unwrap();
    window.command(Key::S).expect("This file has changed").click("Cancel");
    assert_eq!(fs::read_to_string(&file).unwrap(), "someone else’s");
    window.command(Key::S).click("Replace").command(Key::S);
    assert_eq!(
        (fs::read_to_string(&file).unwrap(), window.shows("has changed")),
        (formats::write_track(&ring()), false)
    );
}

#[test]
fn a_panic_in_the_background_is_a_notice() {
    let mut window = Window::new();
    let job = crate::ui::job::Job::<()>::start(&window.harness.ctx, || panic!("on purpose"));
    assert_eq!(job.wait(), None);
    while !window.settle().shows("Something went wrong in the background") {
        assert!(window.harness.ctx.cumulative_frame_nr() < 5000);
    }
}
