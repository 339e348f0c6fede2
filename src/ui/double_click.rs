//! Keeps the second half of a double click from acting on what the first half brought up.
//!
//! Children double-click everything. If the first click plays a move, the second lands on a target
//! of the next player, who never chose it. So whatever changes the screen under the pointer calls
//! [`ignore_second_click`], and a click that follows at once in the same place is then taken out
//! of the input before any control sees it. Plus and minus buttons and the like do not call it,
//! and can be clicked as fast as one likes.

use egui::{Context, Event, PointerButton, Pos2, RawInput};

/// What desktops usually allow between the two clicks.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
/// How far a hand or a finger may slip between them, in points of the screen.
const DOUBLE_CLICK_DISTANCE: f32 = 10.0;

pub fn install(context: &Context) {
    context.add_plugin(DoubleClickFilter::default());
}

/// It does no harm if it was a key or a job that has acted, as no click will follow as a second.
pub fn ignore_second_click(context: &Context) {
    context.with_plugin(|filter: &mut DoubleClickFilter| filter.is_armed = true);
}

#[derive(Default)]
struct DoubleClickFilter {
    /// Where and when the button last went up.
    last_click: Option<(Pos2, f64)>,
    /// Whether a second click after that one is to be ignored.
    is_armed: bool,
    /// Whether the button is down for a click that is being ignored.
    is_ignoring: bool,
    /// Input that waits for the next frame.
    held_back: Vec<Event>,
}

impl egui::Plugin for DoubleClickFilter {
    fn debug_name(&self) -> &'static str {
        "double-click filter"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        self.hold_back_second_click(&mut input.events);
        if !self.held_back.is_empty() {
            context.request_repaint();
        }
        let last_frame = context.input(|input| input.time);
        let now = input.time.unwrap_or(last_frame + f64::from(input.predicted_dt));
        input.events.retain(|event| self.lets_through(event, now));
    }
}

impl DoubleClickFilter {
    /// On a slow machine both clicks may come in one frame, before the first has had its effect.
    fn hold_back_second_click(&mut self, events: &mut Vec<Event>) {
        events.splice(..0, self.held_back.drain(..));
        let mut has_click = false;
        for (index, event) in events.iter().enumerate() {
            match main_button(event) {
                Some((_, ButtonMove::Up)) => has_click = true,
                Some((_, ButtonMove::Down)) if has_click => {
                    self.held_back = events.split_off(index);
                    return;
                }
                _ => {}
            }
        }
    }

    fn lets_through(&mut self, event: &Event, now: f64) -> bool {
        match main_button(event) {
            Some((at, ButtonMove::Down)) => {
                self.is_ignoring = self.is_armed && self.is_second_click(at, now);
                self.is_armed = self.is_ignoring;
            }
            Some((at, ButtonMove::Up)) => self.last_click = Some((at, now)),
            None => return true,
        }
        !self.is_ignoring
    }

    fn is_second_click(&self, at: Pos2, now: f64) -> bool {
        self.last_click.is_some_and(|(first_at, first_time)| {
            now - first_time < DOUBLE_CLICK_SECONDS && at.distance(first_at) < DOUBLE_CLICK_DISTANCE
        })
    }
}

enum ButtonMove {
    Down,
    Up,
}

/// A finger counts as the main button too.
fn main_button(event: &Event) -> Option<(Pos2, ButtonMove)> {
    match *event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
            Some((pos, if pressed { ButtonMove::Down } else { ButtonMove::Up }))
        }
        _ => None,
    }
}
