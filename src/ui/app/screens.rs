//! Which screen fills the window, and what screens keep while another is shown.

use egui::{Context, Ui};

use super::user_data::UserData;
use crate::files::storage::SettingsStore;
use crate::ui::activities::ActivityScreen;
use crate::ui::classroom::{Classroom, ClassroomCommand};
use crate::ui::collection::Collection;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::home::Home;
use crate::ui::lessons::Lessons;
use crate::ui::together::{TogetherScreen, Venue};
use crate::ui::workspace::Workspace;
use crate::ui::{double_click, presenting};

pub struct Screens {
    pub current: Screen,
    /// It lasts, so that its tracks are rated only once.
    pub collection: Collection,
    pub classroom: Classroom,
    pub venue: Venue,
}

pub enum Screen {
    Home(Box<Home>),
    Workspace,
    Collection,
    Classroom,
    Lessons(Box<Lessons>),
    Activity(ActivityScreen),
    Together(TogetherScreen),
}

impl Screens {
    pub fn new(store: &SettingsStore) -> Self {
        Self {
            current: Screen::Home(Box::default()),
            collection: Collection::new(store.bin_folder()),
            classroom: Classroom::new(store.tournament_file()),
            venue: Venue::new(store.games_folder()),
        }
    }

    pub fn switch(&mut self, context: &Context, screen: Screen) {
        double_click::ignore_second_click(context);
        presenting::switch(context, false);
        self.classroom.leave();
        self.current = screen;
    }

    /// Returns the commands that follow.
    pub fn obey_classroom(
        &mut self,
        context: &Context,
        command: ClassroomCommand,
    ) -> Vec<AppCommand> {
        if command.shows_classroom() {
            self.switch(context, Screen::Classroom);
        }
        self.classroom.obey(command)
    }

    /// Elsewhere, a track that is pasted goes into the open one.
    pub fn opens_what_is_pasted(&self) -> bool {
        matches!(self.current, Screen::Home(_) | Screen::Together(_))
    }

    /// `open` is the track that is open, if one is.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        open: Option<&mut Workspace>,
        user_data: &UserData,
        outbox: &mut Outbox,
    ) {
        let UserData { settings, records, .. } = user_data;
        match (&mut self.current, open) {
            (Screen::Home(home), open) => {
                home.show(ui, open.as_deref(), settings, records, &self.venue, outbox);
            }
            (Screen::Lessons(lessons), _) => lessons.show(ui, user_data.lessons(), outbox),
            (Screen::Activity(activity), _) => activity.show(ui, records, outbox),
            (Screen::Together(screen), _) => screen.show(ui, &self.venue, records, outbox),
            (Screen::Workspace, Some(workspace)) => workspace.show(ui, records, outbox),
            (Screen::Workspace, None) => outbox.post(AppCommand::ShowHome),
            (Screen::Collection, open) => {
                self.collection.show(ui, open.as_deref(), records.roster.current(), outbox);
            }
            (Screen::Classroom, open) => {
                let course = open.as_deref().map(|open| open.editor.document().course());
                self.classroom.show(ui, course, settings, records, &self.venue, outbox);
            }
        }
    }

    #[cfg(test)]
    pub fn is_working(&self, open: Option<&Workspace>) -> bool {
        match &self.current {
            Screen::Home(home) => home.is_working(),
            Screen::Workspace => open.is_some_and(Workspace::is_working),
            Screen::Collection => self.collection.is_working(),
            Screen::Classroom => self.classroom.is_working(),
            Screen::Lessons(lessons) => lessons.is_working(),
            Screen::Activity(activity) => activity.is_working(),
            Screen::Together(screen) => screen.is_working(),
        }
    }
}
