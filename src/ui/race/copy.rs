//! The Race view's screen, on a copy of a game that someone else keeps.
//!
//! No command is played here. Each is handed to the caller, who sends it to the host or saves it,
//! and then shows what has come of it. The records are left alone, since this window cannot know
//! who drove at the other devices, or with what help.

use egui::{Context, Ui};

use super::game_screen::GameScreen;
use crate::files::formats::Records;
use crate::play::{Coaching, Command, Game};
use crate::ui::command::{AppCommand, Outbox, Transition};

pub struct GameCopy {
    screen: GameScreen,
    coaching: Coaching,
}

/// What this window is to the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CopyRole {
    Host,
    Guest,
    /// One side of a game by message. It alone has no referee to drive the computer's cars.
    Correspondent,
}

pub enum CopyEvent {
    Give(Command),
    Leave,
}

impl GameCopy {
    pub fn new(game: Game, role: CopyRole, coaching: Coaching) -> Self {
        Self { screen: GameScreen::of_copy(game, role), coaching }
    }

    /// Fills `ui`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        records: &Records,
        outbox: &mut Outbox,
    ) -> Option<CopyEvent> {
        let mut posted = Outbox::default();
        let command = self.screen.ask(ui, &mut self.coaching, records, false, &mut posted);
        let mut event = command.map(CopyEvent::Give);
        outbox.hint = posted.hint;
        for command in posted.commands {
            match command {
                AppCommand::AskFirst(Transition::Rematch) => {
                    event = Some(CopyEvent::Give(Command::Rematch));
                }
                AppCommand::AskFirst(Transition::NewRace) => event = Some(CopyEvent::Leave),
                other => outbox.post(other),
            }
        }
        event
    }

    /// Shows the game as it is now.
    pub fn follow(&mut self, context: &Context, game: Game) {
        self.screen.follow(context, game);
        context.request_repaint();
    }
}
