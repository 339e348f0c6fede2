//! Racing and drawing by finger alone.

use std::f32::consts::TAU;

use egui::{Event, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use super::racing::{COAST, EAST};
use super::slips::button;
use super::*;
use crate::engine::rules::Action;

const FIRST: u64 = 1;
const SECOND: u64 = 2;

/// What egui's link to the window system makes of a finger. The first one is the mouse as well.
fn events(finger: u64, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
    let touch =
        Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None };
    match (finger, phase) {
        (FIRST, TouchPhase::Start) => vec![touch, Event::PointerMoved(pos), button(pos, true)],
        (FIRST, TouchPhase::Move) => vec![touch, Event::PointerMoved(pos)],
        (FIRST, TouchPhase::End) => vec![touch, button(pos, false), Event::PointerGone],
        (FIRST, TouchPhase::Cancel) => vec![touch, Event::PointerGone],
        _ => vec![touch],
    }
}

impl Window {
    fn touch(&mut self, finger: u64, phase: TouchPhase, at: Pos2) -> &mut Self {
        self.harness.input_mut().events.extend(events(finger, phase, at));
        self.harness.step();
        self
    }

    /// No finger lifts just where it landed.
    fn tap_at(&mut self, at: Pos2) -> &mut Self {
        let slipped = at + vec2(5.0, 5.0);
        self.touch(FIRST, TouchPhase::Start, at).touch(FIRST, TouchPhase::Move, slipped);
        self.touch(FIRST, TouchPhase::End, slipped).settle()
    }

    fn tap(&mut self, label: &str) -> &mut Self {
        self.tap_at(self.place_of(label))
    }

    fn tap_target(&mut self, action: Action) -> &mut Self {
        self.tap(&self.label_of(action))
    }

    /// Leaves the finger down at the last point.
    fn slide(&mut self, points: &[Pos2]) -> &mut Self {
        self.touch(FIRST, TouchPhase::Start, points[0]);
        for &point in points {
            self.touch(FIRST, TouchPhase::Move, point);
        }
        self
    }

    /// A second finger lands beside the first, and moves to twice the distance. Both lift.
    fn pinch_out(&mut self, first: Pos2) -> &mut Self {
        let [near, far] = [60.0, 120.0].map(|distance| first + vec2(distance, 0.0));
        self.touch(SECOND, TouchPhase::Start, near);
        self.touch(SECOND, TouchPhase::Move, near).touch(SECOND, TouchPhase::Move, far);
        self.touch(SECOND, TouchPhase::End, far).touch(FIRST, TouchPhase::End, first).settle()
    }

    fn square_on_screen(&self) -> f32 {
        self.place_of(&self.label_of(EAST)).distance(self.place_of(&self.label_of(COAST)))
    }
}

#[test]
fn a_first_tap_shows_a_move_and_only_a_second_on_the_same_dot_makes_it() {
    let mut window = Window::on_the_grid();
    window.tap_target(COAST).tap_target(EAST).expect("Tap it again to go");
    assert_eq!(window.actions(), []);
    assert_eq!(window.tap_target(EAST).actions(), [EAST]);
    // The next player begins afresh.
    assert_eq!(window.expect("Tap a dot to see").tap_target(EAST).actions(), [EAST]);
}

#[test]
fn the_mouse_takes_over_from_a_finger_at_once() {
    let mut window = Window::on_the_grid();
    assert_eq!(window.tap_target(COAST).aim(EAST).actions(), [EAST]);
    window.expect("Click").expect_no("Tap");
}

#[test]
fn dots_are_kept_large_enough_for_a_finger() {
    let mut window = Window::new();
    window.click("Race on Oval").click("Start the race");
    assert!(window.square_on_screen() < 24.0);
    assert!(window.tap_target(COAST).tap_target(COAST).settle().square_on_screen() >= 24.0);
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_makes_no_move() {
    let mut window = Window::on_the_grid();
    let square = window.tap_target(COAST).square_on_screen();
    let dot = window.place_of(&window.label_of(COAST));
    window.touch(FIRST, TouchPhase::Start, dot).pinch_out(dot);
    assert_eq!(window.actions(), []);
    assert!((window.square_on_screen() / square - 2.0).abs() < 0.05);
    assert!(window.place_of(&window.label_of(COAST)).distance(dot) < 1.0);
}

#[test]
fn a_circuit_is_drawn_by_one_stroke_of_a_finger() {
    let mut window = Window::new();
    window.tap("New track").expect("Draw with one finger");
    let angles = (0..=30_u8).map(|step| TAU * f32::from(step) / 30.0);
    let points: Vec<Pos2> =
        angles.map(|angle| window.on_sheet(250.0 * angle.cos(), 360.0 * angle.sin())).collect();
    window.slide(&points).touch(FIRST, TouchPhase::End, points[0]);
    window.settle().expect("This circuit is ready to race");
}

#[test]
fn a_finger_selects_several_points_and_moves_them_together() {
    let mut window = Window::new();
    window.tap("New track");
    let [a, b, c] =
        [(-150.0, -150.0), (100.0, 0.0), (-150.0, 150.0)].map(|(x, y)| window.on_sheet(x, y));
    window.tap_at(a).tap_at(b).tap_at(c).tap_at(c).tap("Select").tap_at(b).tap_at(b);
    let before = window.track().shapes[0].points.clone();
    window.flip("Add to the selection").tap_at(c).expect("2 points");
    let lower = c + vec2(0.0, 80.0);
    window.slide(&[c, lower]).touch(FIRST, TouchPhase::End, lower).settle();
    let after = &window.track().shapes[0].points;
    assert!(after[0] == before[0] && after[1].y > before[1].y);
    assert_eq!(after[1] - before[1], after[2] - before[2]);
}

#[test]
fn a_shape_that_is_tapped_together_survives_a_pinch_and_gains_no_point_by_it() {
    let mut window = Window::new();
    window.tap("New track");
    let [a, b, c] =
        [(-150.0, -150.0), (0.0, 0.0), (-150.0, 150.0)].map(|(x, y)| window.on_sheet(x, y));
    window.tap_at(a).tap_at(b).touch(FIRST, TouchPhase::Start, c).pinch_out(c);
    // A second tap on the last point ends the line.
    window.tap_at(c).tap_at(c);
    assert_eq!(window.track().shapes[0].points.len(), 3);
}

#[test]
fn a_stroke_that_becomes_a_pinch_or_is_taken_for_a_palm_leaves_nothing() {
    let mut window = Window::new();
    window.tap("New track").tap("Brush");
    let points = [window.on_sheet(0.0, 0.0), window.on_sheet(80.0, 0.0)];
    assert_eq!(window.slide(&points).track().shapes.len(), 1);
    assert_eq!(window.pinch_out(points[1]).track().shapes.len(), 0);
    window.slide(&points).touch(FIRST, TouchPhase::Cancel, points[1]);
    assert_eq!(window.settle().track().shapes.len(), 0);
}

#[test]
fn scenery_is_placed_moved_and_removed_by_finger() {
    let mut window = Window::new();
    window.draw_a_circuit().tap("Scenery").tap("Camel");
    let [here, there] = [(0.0, 0.0), (0.0, 80.0)].map(|(x, y)| window.on_sheet(x, y));
    let placed = window.tap_at(here).track().decor[0].at;
    window.slide(&[here, there]).touch(FIRST, TouchPhase::End, there).settle();
    assert_eq!(window.track().decor.len(), 1);
    assert!(window.track().decor[0].at.y > placed.y + 100);
    assert_eq!(window.tap("Delete").track().decor, []);
}
