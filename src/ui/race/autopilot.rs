//! Lets the computer take its turns: in a job, and slowly enough to watch.
//!
//! The players choose how quickly it moves. While no person is racing, they can also pause it, and
//! go on a move at a time, or skip to the result of a race that they have been in.

use std::task::Poll;
use std::time::Duration;

use egui::{Context, Id, Key, Ui};

use crate::base::language::message;
use crate::engine::rules::{Driver, Step};
use crate::play::{Command, Game};
use crate::render::draw::Icon;
use crate::ui::command::Outbox;
use crate::ui::job::Job;
use crate::ui::keys;
use crate::ui::widgets::{self, Button};

const PAUSE_SECONDS: f64 = 0.5;
/// A race among computers is there to be watched.
const WATCHED_PAUSE_SECONDS: f64 = 0.35;
/// Once all people have ended their race, nobody needs to follow each move.
const HURRIED_PAUSE_SECONDS: f64 = 0.12;
/// A crash or a hit is left on the sheet for so much longer.
const BLOW_PAUSE_SECONDS: f64 = 0.5;
/// How many times as fast as usual the computer can move.
const SPEEDS: [f64; 4] = [1.0, 2.0, 4.0, 0.5];

#[derive(Default)]
pub struct Autopilot {
    turn: Option<ComputerTurn>,
    running: Running,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Running {
    #[default]
    Freely,
    Paused,
    /// For one command, and then it is paused again.
    Once,
    /// Without any pause, until the race is over.
    Skipping,
}

struct ComputerTurn {
    thinking: Job<Option<Command>>,
    /// The command once it is known, while it waits for the pause to end.
    command: Option<Command>,
    /// When the thinking began, on egui's clock.
    began: f64,
}

impl Autopilot {
    /// To be called at every change to the game, so that a late answer is dropped.
    pub fn forget_turn(&mut self) {
        self.turn = None;
    }

    /// Its buttons in the strip, from the end of the row, if the computer has a car in the race.
    pub fn buttons(&mut self, ui: &mut Ui, game: &Game) {
        let mut racing = game.race().state().racing_cars();
        if racing.all(|(car, _)| game.lineup().player_of(car).driver == Driver::Human) {
            return;
        }
        let speed = Button::new(message!("watch-times", times = speed(ui.ctx()))).icon(Icon::Robot);
        if widgets::with_tooltip(speed.response(ui), message!("watch-speed")).clicked() {
            ui.data_mut(|data| *data.get_temp_mut_or_default::<usize>(speed_id()) += 1);
            keys::release_focus(ui);
        }
        if game.has_person_racing() {
            self.running = Running::Freely;
            return;
        }

        let skip = Button::new(message!("watch-skip")).icon(Icon::Last).primary();
        if game.has_people() && skip.shortcut(keys::plain(Key::S)).pressed(ui) {
            self.running = Running::Skipping;
        }
        let mut button = |icon, label, key| {
            Button::icon_only(icon, label).shortcut(keys::plain(key)).pressed(ui)
        };
        if !game.has_people() && button(Icon::Last, message!("replay-forward"), Key::ArrowRight) {
            self.running = Running::Once;
        }
        if matches!(self.running, Running::Freely | Running::Skipping) {
            if button(Icon::Pause, message!("replay-pause"), Key::Space) {
                self.running = Running::Paused;
            }
        } else if button(Icon::Play, message!("replay-play"), Key::Space) {
            self.running = Running::Freely;
        }
    }

    #[cfg(test)]
    pub fn is_working(&self, game: &Game) -> bool {
        game.awaits_computer() && self.running != Running::Paused
    }

    /// The computer's command, if it is the computer's turn and the time has come.
    pub fn poll(&mut self, context: &Context, game: &Game, outbox: &mut Outbox) -> Option<Command> {
        if !game.awaits_computer() || self.running == Running::Paused {
            return None;
        }
        let now = context.input(|input| input.time);
        let turn = self.turn.get_or_insert_with(|| {
            let game = game.clone();
            let think = move |keep_going: &dyn Fn(u64) -> bool| game.computer_command(keep_going);
            ComputerTurn { thinking: Job::cancellable(context, think), command: None, began: now }
        });
        if turn.command.is_none() {
            let Poll::Ready(answer) = turn.thinking.poll() else { return None };
            outbox.report(answer.clone().map(drop));
            turn.command = match answer {
                Ok(Some(command)) => Some(command),
                Ok(None) | Err(_) => Some(game.command_for_failed_driver()),
            };
        }

        let has_blow = game.race().steps().last().is_some_and(Step::has_blow);
        let pause = match turn.command {
            // The purchases have had their pause already.
            Some(Command::LeaveGarage) => 0.0,
            _ if matches!(self.running, Running::Once | Running::Skipping) => 0.0,
            _ if has_blow => PAUSE_SECONDS + BLOW_PAUSE_SECONDS,
            _ if game.has_person_racing() => PAUSE_SECONDS,
            _ if !game.has_people() => WATCHED_PAUSE_SECONDS,
            _ => HURRIED_PAUSE_SECONDS,
        };
        let wait = turn.began + pause / speed(context) - now;
        if wait > 0.0 {
            context.request_repaint_after(Duration::from_secs_f64(wait));
            return None;
        }
        if self.running == Running::Once {
            self.running = Running::Paused;
        }
        self.turn.take()?.command
    }
}

/// It counts the presses of the button. The window keeps it, so that it lasts from race to race.
fn speed_id() -> Id {
    Id::unique("speed of the computer")
}

fn speed(context: &Context) -> f64 {
    let presses: usize = context.data(|data| data.get_temp(speed_id())).unwrap_or_default();
    SPEEDS[presses % SPEEDS.len()]
}
