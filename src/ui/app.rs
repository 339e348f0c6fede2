//! The app: which screen is shown, and the carrying out of commands.

use std::path::PathBuf;
use std::task::Poll;

use egui::{Context, Key, Ui, UiBuilder, ViewportCommand};

use super::command::{Command, Departure, Destination, Outbox, Purpose, View, Work};
use super::files::Dialogs;
use super::home::Home;
use super::job::Job;
use super::notices::Notices;
use super::rulebook::Rulebook;
use super::widgets::{self, Answer, Text};
use super::workspace::Workspace;
use super::{keys, theme};
use crate::formats::{Content, Records, Settings};
use crate::language::{Message, message};
use crate::storage::{self, Opened, SettingsStore};
use crate::track::Track;

pub struct App {
    home: Home,
    /// The open track, once there is one.
    workspace: Option<Workspace>,
    at_home: bool,
    rulebook: Rulebook,
    settings: Settings,
    records: Records,
    store: SettingsStore,
    dialogs: Dialogs,
    notices: Notices,
    /// Each ends in the command that delivers its result.
    jobs: Vec<Job<Command>>,
    /// A departure that waits for the user to say what becomes of some work.
    held_up: Option<(Work, Departure)>,
    title: String,
    quitting: bool,
}

impl App {
    pub fn new(context: &Context, store: SettingsStore, dialogs: Dialogs) -> Self {
        theme::install(context);
        let mut notices = Notices::default();
        let settings = store.load().map_err(|cause| notices.warn(cause)).unwrap_or_default();
        let records = store.load_records().map_err(|cause| notices.warn(cause)).unwrap_or_default();
        Self {
            home: Home::new(),
            records,
            workspace: None,
            at_home: true,
            rulebook: Rulebook::default(),
            settings,
            store,
            dialogs,
            notices,
            jobs: Vec::new(),
            held_up: None,
            title: String::new(),
            quitting: false,
        }
    }

    /// Reads the file first, so that a bad one leaves the open track as it is.
    pub fn open(&mut self, context: &Context, file: PathBuf) {
        self.read(context, file, |opened| {
            let is_draft = matches!(&opened.content, Content::Track(track) if opened.home.is_some() || track.start.places.is_empty());
            Destination::Open(opened, if is_draft { View::Design } else { View::Race }).into()
        });
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let mut outbox = Outbox::default();
        self.listen(ui, &mut outbox);
        let status_line = egui::Panel::bottom("status")
            .frame(theme::panel(12, 0))
            .exact_size(28.0)
            .resizable(false);
        let status_line = status_line.show(ui, Ui::take_available_space).response.rect;
        match &mut self.workspace {
            Some(workspace) if !self.at_home => workspace.show(ui, &self.records, &mut outbox),
            workspace => self.home.show(
                ui,
                workspace.as_ref().map(|open| (open.title(), open.view)),
                &mut outbox,
            ),
        }
        let hint =
            if self.jobs.is_empty() { outbox.hint.take() } else { Some(message!("hint-working")) };
        let line = UiBuilder::new().max_rect(status_line.shrink2(egui::vec2(12.0, 0.0)));
        let mut line = ui.new_child(line.layout(egui::Layout::left_to_right(egui::Align::Center)));
        Text::new(hint.unwrap_or("".into())).size(theme::SMALL).lines(1).show(&mut line);

        self.rulebook.show(ui);
        self.ask_about_unsaved_work(ui, &mut outbox);
        self.dialogs.show(ui, &mut outbox);
        self.notices.show(ui);
        for command in outbox.commands {
            self.run(ui.ctx(), command);
            ui.ctx().request_repaint();
        }
        self.update_title(ui.ctx());
    }

    /// Hears from jobs, from the desktop, and of the shortcuts that have no button.
    fn listen(&mut self, ui: &Ui, outbox: &mut Outbox) {
        self.jobs.retain(|job| match job.poll() {
            Poll::Pending => true,
            Poll::Ready(result) => {
                outbox.post(result.unwrap_or_else(Command::Fail));
                false
            }
        });
        let closing = ui.input(|input| input.viewport().close_requested()) && !self.quitting;
        if closing {
            ui.ctx().send_viewport_cmd(ViewportCommand::CancelClose);
        }
        if closing || keys::pressed(ui, keys::command(Key::Q)) {
            outbox.post(Destination::Quit);
        }
        if !self.at_home && keys::pressed(ui, keys::command(Key::N)) {
            outbox.post(Destination::track(Track::default(), View::Design));
        }
        if let Some(file) =
            ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))
        {
            outbox.post(Command::Use(Purpose::Open, file));
        }
    }

    fn run(&mut self, context: &Context, command: Command) {
        match (command, &mut self.workspace) {
            (Command::ShowHome, _) => self.at_home = true,
            (Command::ShowRules, _) => self.rulebook.open(),
            (Command::Tell(news), _) => self.notices.tell(news),
            (Command::Warn(cause), _) => self.notices.warn(cause),
            (Command::Fail(cause), _) => self.notices.fail(cause),
            (Command::Depart(departure), _) => self.depart(context, departure),
            (Command::Remember(setup), _) => {
                self.settings.setup = setup;
                self.store.save(&self.settings).unwrap_or_else(|cause| self.notices.warn(cause));
            }
            (Command::OfferRecord(race), _) => match self.store.submit(&race) {
                Ok(records) => self.records = records,
                Err(cause) => self.notices.warn(cause),
            },
            (Command::Choose(purpose), workspace) => {
                let output =
                    workspace.as_ref().and_then(|workspace| workspace.output(context, &purpose));
                self.dialogs.ask(context, purpose, output);
            }
            (Command::Use(Purpose::Open, file), _) => self.open(context, file),
            (Command::Use(Purpose::ChampionshipTrack, file), _) => {
                self.read(context, file, Command::AddToChampionship);
            }
            (Command::Use(Purpose::ExportPdf, file), Some(workspace)) => {
                self.jobs
                    .extend(workspace.print.export(file).map(|export| Job::start(context, export)));
            }
            (Command::Use(Purpose::Save { work, then }, file), Some(workspace)) => {
                match workspace.save(work, &file) {
                    Ok(()) => {
                        self.notices.tell(message!("saved", file = file.as_path()));
                        if let Some(departure) = then {
                            self.depart(context, departure);
                        }
                    }
                    Err(cause) => self.notices.fail(cause),
                }
            }
            (Command::Save { work, then }, Some(workspace)) => {
                let (purpose, home) = (Purpose::Save { work, then }, workspace.home(work).cloned());
                self.run(
                    context,
                    if let Some(file) = home {
                        Command::Use(purpose, file)
                    } else {
                        Command::Choose(purpose)
                    },
                );
            }
            (Command::Show(view), Some(workspace)) => {
                workspace.switch_to(view);
                self.at_home = false;
            }
            (Command::AddToChampionship(opened), Some(workspace)) => {
                workspace.race.add_to_championship(opened.course());
            }
            (
                Command::Use(..)
                | Command::Save { .. }
                | Command::Show(_)
                | Command::AddToChampionship(_),
                None,
            ) => {}
        }
    }

    fn read(&mut self, context: &Context, file: PathBuf, deliver: fn(Box<Opened>) -> Command) {
        self.dialogs.start_beside(&file);
        let read = move || storage::open(&file).map(Box::new).map_or_else(Command::Fail, deliver);
        self.jobs.push(Job::start(context, read));
    }

    fn depart(&mut self, context: &Context, departure: Departure) {
        let is_unsaved = |&work: &Work| {
            self.workspace.as_ref().is_some_and(|workspace| workspace.is_unsaved(work))
        };
        if let Some(work) = departure.at_stake.iter().copied().find(is_unsaved) {
            self.held_up = Some((work, departure));
            return;
        }
        match departure.destination {
            Destination::Open(mut opened, view) => {
                opened.warnings.drain(..).for_each(|warning| self.notices.warn(warning));
                self.workspace = Some(Workspace::new(*opened, view, self.settings.setup.clone()));
                self.at_home = false;
            }
            Destination::NewRace => {
                self.workspace.iter_mut().for_each(|workspace| workspace.race.clear_table());
            }
            Destination::Quit => {
                self.quitting = true;
                context.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn ask_about_unsaved_work(&mut self, ui: &Ui, outbox: &mut Outbox) {
        let Some((work, mut departure)) = self.held_up.take() else { return };
        let title = match work {
            Work::Track => message!("unsaved-track"),
            Work::Game => message!("unsaved-race"),
        };
        match widgets::question(
            ui,
            title,
            message!("unsaved-detail"),
            message!("unsaved-save"),
            Some(message!("unsaved-discard")),
        ) {
            None => self.held_up = Some((work, departure)),
            Some(Answer::Yes) => outbox.post(Command::Save { work, then: Some(departure) }),
            Some(Answer::No) => {
                departure.at_stake.retain(|&other| other != work);
                outbox.post(Command::Depart(departure));
            }
            Some(Answer::Cancel) => {}
        }
    }

    fn update_title(&mut self, context: &Context) {
        let title: Message = match &self.workspace {
            Some(open) if open.is_unsaved(Work::Track) || open.is_unsaved(Work::Game) => {
                message!("window-title-unsaved", track = open.title())
            }
            Some(open) => message!("window-title", track = open.title()),
            None => message!("app-name"),
        };
        let title = widgets::say(context, &title).replace(char::is_control, " ");
        // Sending it asks for another frame, so an idle window would never rest.
        if title != self.title {
            self.title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }

    #[cfg(test)]
    pub fn workspace(&self) -> &Workspace {
        self.workspace.as_ref().expect("a track is open")
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        !self.jobs.is_empty() || self.workspace.as_ref().is_some_and(Workspace::is_working)
    }
}
