//! A game by message: the Race view, under a bar to copy one's own move and paste the answer.
//!
//! Every change is saved before it is shown, so no move can be sent that this side could forget.

use std::path::PathBuf;
use std::task::Poll;

use egui::{Context, Event, Ui, ViewportCommand};

use super::bar;
use crate::base::language::{Message, message};
use crate::engine::rules::Driver;
use crate::files::formats::{self, Records};
use crate::files::storage;
use crate::play::{Coaching, Correspondence, Game};
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::job::Job;
use crate::ui::race::{CopyEvent, CopyRole, GameCopy};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

pub struct LetterScreen {
    kept: Correspondence,
    file: Option<PathBuf>,
    shown: GameCopy,
    /// The change that is being made and saved. No other is begun meanwhile.
    change: Option<Job<Result<Correspondence, Message>>>,
    /// Whether the latest move has been copied.
    is_copied: bool,
}

impl LetterScreen {
    pub fn new(kept: Correspondence, file: Option<PathBuf>, coaching: Coaching) -> Self {
        let shown = GameCopy::new(own_view(&kept), CopyRole::Correspondent, coaching);
        Self { kept, file, shown, change: None, is_copied: false }
    }

    pub fn show(&mut self, ui: &mut Ui, records: &Records, outbox: &mut Outbox) {
        self.catch_up(ui.ctx(), outbox);
        let title = self.kept.game().lineup().course().track().title();
        let mut copies = false;
        if bar::show(ui, message!("home"), title, outbox, |ui| copies = self.buttons(ui)) {
            outbox.post(AppCommand::ShowHome);
        }
        if let Some(letter) = copies.then(|| self.kept.letter()).flatten() {
            self.is_copied = true;
            let words = match letter.opening {
                Some(_) => message!("letter-invitation"),
                None => message!("letter-move"),
            };
            let code = formats::write_letter(&letter);
            ui.ctx().copy_text(format!("{}\n{code}", widgets::say(ui.ctx(), &words)));
            outbox.post(AppCommand::Tell(message!("letter-copied")));
        }
        match self.shown.show(ui, records, outbox) {
            Some(CopyEvent::Give(command)) => self.begin(ui.ctx(), |copy| Ok(copy.give(command)?)),
            Some(CopyEvent::Leave) => outbox.post(AppCommand::ShowHome),
            None => {}
        }
        if let Some(text) = keys::pasted(ui) {
            self.begin(ui.ctx(), move |copy| {
                let letter = formats::read_letter(&text).ok_or(message!("letter-none"))?;
                let letter = letter.map_err(|cause| message!("paste-failed", cause = cause))?;
                Ok(copy.receive(&letter)?)
            });
        }
        if self.kept.is_waiting() {
            outbox.hint = Some(message!("hint-letters"));
        }
    }

    /// Returns whether the move is to be copied.
    fn buttons(&self, ui: &mut Ui) -> bool {
        let has_letter = self.kept.letter().is_some();
        let emphasised = |button: Button, is_next| if is_next { button.primary() } else { button };
        let paste = Button::new(message!("letter-paste")).icon(Icon::Clipboard);
        let is_waiting = self.kept.is_waiting();
        if emphasised(paste, is_waiting && self.is_copied).enabled(is_waiting).pressed(ui) {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        let copy = Button::new(message!("letter-copy")).icon(Icon::Copy).enabled(has_letter);
        let is_pressed = emphasised(copy, has_letter && !self.is_copied).pressed(ui);
        if has_letter {
            let task =
                if is_waiting { message!("letter-send") } else { message!("letter-send-last") };
            Text::new(task).colour(theme::ACCENT).lines(1).show(ui);
        }
        let by_key = keys::are_ours(ui) && ui.input(|input| input.events.contains(&Event::Copy));
        is_pressed || by_key
    }

    fn begin(
        &mut self,
        context: &Context,
        change: impl FnOnce(&mut Correspondence) -> Result<(), Message> + Send + 'static,
    ) {
        if self.change.is_some() {
            return;
        }
        let mut copy = self.kept.clone();
        let file = self.file.clone();
        self.change = Some(Job::start(context, move || {
            change(&mut copy)?;
            if let Some(file) = file {
                storage::keep(&file, &formats::write_correspondence(&copy))?;
            }
            Ok(copy)
        }));
    }

    fn catch_up(&mut self, context: &Context, outbox: &mut Outbox) {
        let Some(Poll::Ready(outcome)) = self.change.as_ref().map(Job::poll) else { return };
        self.change = None;
        match outcome.flatten() {
            Ok(copy) => {
                self.shown.follow(context, own_view(&copy));
                self.kept = copy;
                self.is_copied = false;
            }
            Err(cause) => outbox.post(AppCommand::Warn(cause)),
        }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.change.is_some() || self.kept.game().awaits_computer()
    }
}

fn own_view(copy: &Correspondence) -> Game {
    let others = copy.others();
    let people = copy.game().lineup().players().iter().filter(|it| it.driver == Driver::Human);
    let here: Vec<_> = people.map(|it| it.pencil).filter(|it| !others.contains(it)).collect();
    copy.game().clone().played_by(&here)
}
