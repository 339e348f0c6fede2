//! The Scenery tool, by mouse and by keys.

use super::*;
use crate::engine::track::{DecorKind, TrackTheme};

#[test]
fn a_drawn_track_gets_a_theme_and_scenery_that_undo_takes_back() {
    let mut window = Window::new();
    window.draw_a_circuit().click("Scenery").click("Desert").click("Decorate");
    assert_eq!(window.track().theme, Some(TrackTheme::Desert));
    assert!(window.track().decor.iter().any(|decor| decor.kind == DecorKind::Cactus));
    assert_eq!(window.command(Key::Z).track().decor, []);
}

#[test]
fn a_label_is_added_worded_moved_turned_and_removed_by_keys() {
    let mut window = Window::new();
    window.draw_a_circuit().press(Key::Y).click("Label");
    window.press(Key::Enter).type_text("Big bend");
    let placed = window.track().decor[0].at;
    window.press(Key::ArrowDown).press(Key::CloseBracket);
    let [label] = &window.track().decor[..] else { panic!("{:?}", window.track().decor) };
    assert_eq!((label.text.as_str(), label.turn), ("Big bend", 15));
    assert!(label.at.y > placed.y);
    assert_eq!(window.press(Key::Escape).press(Key::Delete).track().decor.len(), 1);
    assert_eq!(window.press(Key::Period).press(Key::Delete).track().decor, []);
}
