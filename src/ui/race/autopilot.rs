//! Lets the computer take its turns, off the thread that draws, and slowly enough to watch.

use std::task::Poll;
use std::time::Duration;

use egui::Context;

use crate::base::language::Message;
use crate::engine::rules::Driver;
use crate::play::Command;
use crate::play::Game;
use crate::ui::job::Job;

const PAUSE_SECONDS: f64 = 0.5;
/// Once no person is racing, nobody needs to follow each move.
const HURRIED_PAUSE_SECONDS: f64 = 0.12;

pub struct Autopilot {
    seed: u64,
    /// The thinking about this turn, and when its move may be made, on egui's clock.
    turn: Option<(Job<Option<Command>>, f64)>,
}

impl Autopilot {
    pub fn new(seed: u64) -> Self {
        Self { seed, turn: None }
    }

    /// To be called after every change to the game, so that a late answer is dropped.
    pub fn reset(&mut self) {
        self.turn = None;
    }

    pub fn poll(&mut self, context: &Context, game: &Game) -> Option<Result<Command, Message>> {
        let level = game.current_player()?.driver;
        if level == Driver::Human {
            return None;
        }
        let now = context.input(|input| input.time);
        let (job, due) = self.turn.get_or_insert_with(|| {
            let mut cars = game.race().state().cars.iter().enumerate();
            let is_watched = cars.any(|(number, car)| {
                car.is_racing() && game.lineup().player_of(number).driver == Driver::Human
            });
            let (game, seed) = (game.clone(), self.seed);
            let job = Job::cancellable(context, move |keep_going| {
                game.command_of_driver(level, seed, keep_going)
            });
            (job, now + if is_watched { PAUSE_SECONDS } else { HURRIED_PAUSE_SECONDS })
        });
        if now < *due {
            context.request_repaint_after(Duration::from_secs_f64(*due - now));
            return None;
        }
        if let Poll::Ready(decision) = job.poll() { decision.transpose() } else { None }
    }
}
