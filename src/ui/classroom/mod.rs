//! The teacher's screen: worksheets, the referee, and a tournament.
//!
//! It lasts while other screens are shown, so a teacher can review a race and come back to the next
//! sheet. Nothing here touches the open track, until a judged race is opened in its place.

mod referee;
mod tournament;
mod track_menu;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Key, Ui};

use self::referee::RefereeView;
use self::tournament::TournamentView;
use super::command::{AppCommand, Outbox, SettingsChange};
use super::print::ClassSet;
use super::together::Venue;
use super::widgets::{self, Button, Text};
use super::{keys, preferences, theme};
use crate::base::language::{Message, message};
use crate::classroom::referee::Log;
use crate::engine::track::Course;
use crate::files::formats::{Records, Settings};
use crate::files::storage::{FileOnDisk, OpenedTournament};
use crate::render::draw::Icon;
use crate::render::print::PrintOptions;

pub struct Classroom {
    tab: Tab,
    class_set: ClassSet,
    referee: RefereeView,
    pub tournament: TournamentView,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Worksheets,
    Referee,
    Tournament,
}

pub enum ClassroomCommand {
    Show,
    /// For the tab that is open.
    UseTrack(Arc<Course>),
    Judge(Log),
    OpenTournament(Box<OpenedTournament>),
    /// The tournament has been saved, as it was at this revision.
    Saved(FileOnDisk, u64),
}

impl ClassroomCommand {
    pub fn shows_classroom(&self) -> bool {
        matches!(self, Self::Show | Self::OpenTournament(_))
    }
}

impl From<ClassroomCommand> for AppCommand {
    fn from(command: ClassroomCommand) -> Self {
        Self::Classroom(command)
    }
}

impl Classroom {
    /// The tournament is kept in `kept_file`, if there is one.
    pub fn new(kept_file: Option<PathBuf>) -> Self {
        Self {
            tab: Tab::Worksheets,
            class_set: ClassSet::default(),
            referee: RefereeView::default(),
            tournament: TournamentView::new(kept_file),
        }
    }

    /// Returns the commands that follow.
    pub fn obey(&mut self, command: ClassroomCommand) -> Vec<AppCommand> {
        match command {
            ClassroomCommand::Show => {}
            ClassroomCommand::UseTrack(course) if self.tab == Tab::Referee => {
                self.referee.use_track(course);
            }
            ClassroomCommand::UseTrack(course) => self.tournament.use_track(course),
            ClassroomCommand::Judge(log) => self.referee.use_log(log),
            ClassroomCommand::OpenTournament(mut opened) => {
                let warnings = opened.warnings.drain(..).map(AppCommand::Warn).collect();
                self.tab = Tab::Tournament;
                self.tournament.offer(*opened);
                return warnings;
            }
            ClassroomCommand::Saved(file, revision) => {
                let news = message!("saved", file = file.path.as_path());
                self.tournament.mark_saved(file, revision);
                return vec![AppCommand::Tell(news)];
            }
        }
        Vec::new()
    }

    /// Keeps the tournament's own copy up to date, whichever screen is shown.
    pub fn update(&mut self, context: &Context) -> Result<(), Message> {
        self.tournament.keeper.update(context)
    }

    /// To be called when another screen takes its place. No race goes on, and no room listens, behind it.
    pub fn leave(&mut self) {
        self.tournament.leave_race();
    }

    pub fn end(&mut self) {
        self.tournament.keeper.write_now();
    }

    /// `open` is the course of the open track, if there is one.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        open: Option<&Arc<Course>>,
        settings: &Settings,
        records: &Records,
        venue: &Venue,
        outbox: &mut Outbox,
    ) {
        if self.tab == Tab::Tournament && self.tournament.show_race(ui, records, venue, outbox) {
            return;
        }
        widgets::strip(ui, "classroom", |ui| self.top_bar(ui, outbox));
        match self.tab {
            Tab::Worksheets => {
                let usual = PrintOptions::from_words(&settings.print);
                let mut paper = usual.paper;
                self.class_set.show(ui, &mut paper, outbox, |_| {});
                if paper != usual.paper {
                    let words = PrintOptions { paper, ..usual }.to_words();
                    outbox.post(AppCommand::Remember(SettingsChange::PrintOptions(words)));
                }
            }
            Tab::Referee => self.referee.show(ui, open, outbox),
            Tab::Tournament => self.tournament.show(ui, open, venue, outbox),
        }
    }

    fn top_bar(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        if Button::icon_only(Icon::Home, message!("home")).shortcut(keys::HOME).pressed(ui) {
            outbox.post(AppCommand::ShowHome);
        }
        Text::new(message!("classroom")).bold().size(theme::HEADING).lines(1).show(ui);
        ui.add_space(24.0);
        for (tab, icon, label, key) in [
            (Tab::Worksheets, Icon::Clipboard, message!("worksheets"), Key::Num1),
            (Tab::Referee, Icon::Exam, message!("referee"), Key::Num2),
            (Tab::Tournament, Icon::Trophy, message!("tournament"), Key::Num3),
        ] {
            let button = Button::new(label).icon(icon).quiet().chosen(tab == self.tab);
            if button.shortcut(keys::command(key)).pressed(ui) {
                self.tab = tab;
                ui.ctx().request_repaint();
            }
        }
        widgets::from_end(ui, |ui| preferences::button(ui, outbox));
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        match self.tab {
            Tab::Worksheets => self.class_set.is_working(),
            Tab::Referee => self.referee.is_working(),
            Tab::Tournament => self.tournament.is_working(),
        }
    }
}
