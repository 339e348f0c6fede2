//! The app: which screen is shown, and the carrying out of commands.

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::{Align, Context, Key, Ui, UiBuilder, ViewportCommand};

use super::autosave::Autosave;
use super::command::{
    AppCommand, Delivery, Departure, Destination, FilePurpose, Outbox, SettingsChange, View, Work,
};
use super::files::{Dialogs, reading};
use super::home::Home;
use super::job::{self, Job};
use super::lessons::Lessons;
use super::memory::Memory;
use super::notices::Notices;
use super::popups::Popup;
use super::widgets::{self, Text};
use super::workspace::Workspace;
use super::{keys, preferences, theme};
use crate::base::language::{Message, message};
use crate::engine::track::Track;
use crate::files::storage::SettingsStore;

pub struct App {
    screen: Screen,
    /// The open track, once there is one. It lasts while other screens are shown.
    workspace: Option<Workspace>,
    /// The last is in front.
    popups: Vec<Popup>,
    memory: Memory,
    autosave: Autosave,
    dialogs: Dialogs,
    notices: Notices,
    /// Each ends in the command that delivers its result.
    jobs: Vec<Job<AppCommand>>,
    title: String,
    quitting: bool,
}

enum Screen {
    Home(Box<Home>),
    Workspace,
    Lessons(Box<Lessons>),
}

impl App {
    pub fn new(context: &Context, store: SettingsStore, dialogs: Dialogs) -> Self {
        theme::install(context);
        let (mut notices, recovery_folder) = (Notices::default(), store.recovery_folder());
        let memory = Memory::load(store, &mut notices);
        preferences::apply(context, memory.settings.preferences);
        Self {
            screen: Screen::Home(Box::default()),
            workspace: None,
            popups: recovery_folder.iter().filter_map(|folder| Popup::recovery(folder)).collect(),
            memory,
            autosave: Autosave::new(recovery_folder),
            dialogs,
            notices,
            jobs: Vec::new(),
            title: String::new(),
            quitting: false,
        }
    }

    pub fn open(&mut self, context: &Context, file: PathBuf) {
        self.run(context, AppCommand::Use(FilePurpose::Open, file));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let mut outbox = Outbox::default();
        self.listen(ui, &mut outbox);
        let status_line = egui::Panel::bottom("status")
            .frame(theme::panel(ui, 12, 0))
            .exact_size(28.0)
            .resizable(false);
        let status_line = status_line.show(ui, Ui::take_available_space).response.rect;
        match (&mut self.screen, &mut self.workspace) {
            (Screen::Home(home), open) => home.show(
                ui,
                open.as_ref().map(|open| (open.title(), open.view)),
                &self.memory.settings,
                &mut outbox,
            ),
            (Screen::Lessons(lessons), _) => lessons.show(ui, &mut outbox),
            (Screen::Workspace, Some(workspace)) => {
                workspace.show(ui, &self.memory.records, &mut outbox);
            }
            (Screen::Workspace, None) => outbox.post(AppCommand::ShowHome),
        }
        let hint =
            if self.jobs.is_empty() { outbox.hint.take() } else { Some(message!("hint-working")) };
        let line = UiBuilder::new()
            .max_rect(status_line.shrink2(egui::vec2(12.0, 0.0)))
            .layout(widgets::onwards(ui, Align::Center));
        Text::new(hint.unwrap_or("".into()))
            .size(theme::SMALL)
            .lines(1)
            .show(&mut ui.new_child(line));

        let popup = self.popups.pop().and_then(|popup| popup.show(ui, &mut outbox));
        self.popups.extend(popup);
        self.dialogs.show(ui, &mut outbox);
        self.notices.show(ui);
        for command in outbox.commands {
            self.run(ui.ctx(), command);
            ui.ctx().request_repaint();
        }
        if let Some(workspace) = self.workspace.as_ref().filter(|_| !self.quitting) {
            self.notices.report(self.autosave.follow(ui.ctx(), workspace));
        }
        self.update_title(ui.ctx());
    }

    /// Hears from jobs, from the desktop, and of the shortcuts that work on every screen.
    fn listen(&mut self, ui: &Ui, outbox: &mut Outbox) {
        self.jobs.retain(|job| {
            let Poll::Ready(result) = job.poll() else { return true };
            outbox.commands.extend(result);
            false
        });
        if job::take_panic(ui.ctx()) {
            outbox.post(AppCommand::Warn(message!("job-failed")));
        }
        let closing = ui.input(|input| input.viewport().close_requested()) && !self.quitting;
        if closing {
            ui.ctx().send_viewport_cmd(ViewportCommand::CancelClose);
        }
        if closing || keys::pressed(ui, keys::command(Key::Q)) {
            outbox.post(Destination::Quit);
        }
        if !matches!(self.screen, Screen::Home(_)) && keys::pressed(ui, keys::command(Key::N)) {
            outbox.post(Destination::track(Track::default(), View::Design));
        }
        for (shortcut, command) in [
            (keys::plain(Key::F1), AppCommand::ShowRules),
            (keys::plain(Key::F2), AppCommand::ShowKeys),
            (keys::command(Key::O), AppCommand::Choose(FilePurpose::Open)),
        ] {
            if keys::pressed(ui, shortcut) {
                outbox.post(command);
            }
        }
        if let Some(file) =
            ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))
        {
            outbox.post(AppCommand::Use(FilePurpose::Open, file));
        }
    }

    fn run(&mut self, context: &Context, command: AppCommand) {
        let is_at_home = matches!(self.screen, Screen::Home(_));
        match (command, &mut self.workspace) {
            (AppCommand::ShowHome, _) => self.screen = Screen::Home(Box::default()),
            (AppCommand::ShowLessons, _) => {
                self.screen = Screen::Lessons(Box::default());
                self.notices.report(self.memory.note(context, &SettingsChange::Welcomed));
            }
            (AppCommand::ShowRules, _) => {
                self.popups.push(Popup::Rules(super::popups::Rulebook::default()));
            }
            (AppCommand::ShowKeys, _) => self.popups.push(Popup::Keys),
            (AppCommand::Surprise(kind), _) => self.popups.push(Popup::surprise(kind)),
            (AppCommand::Import(source), _) => self.popups.push(Popup::import(*source)),
            (AppCommand::Tell(news), _) => self.notices.tell(news),
            (AppCommand::Warn(cause), _) => self.notices.warn(cause),
            (AppCommand::Fail(cause), _) => self.notices.fail(cause),
            (AppCommand::Depart(departure), _) => self.depart(context, departure),
            (AppCommand::Remember(memo), _) => {
                self.notices.report(self.memory.note(context, &memo))
            }
            (AppCommand::OfferRecord(race), _) => {
                self.notices.report(self.memory.offer_record(&race))
            }
            (AppCommand::Paste(text), _) => {
                self.jobs.push(reading::paste(context, text, is_at_home))
            }
            (AppCommand::Choose(purpose), workspace) => {
                let output =
                    workspace.as_ref().and_then(|workspace| workspace.output(context, &purpose));
                self.dialogs.ask(context, purpose, output);
            }
            (AppCommand::Use(FilePurpose::Export(kind), file), Some(workspace)) => {
                self.jobs.extend(workspace.export(context, kind, file));
            }
            (AppCommand::Use(FilePurpose::Save { work, then }, file), _) => {
                self.save(context, work, &file, then);
            }
            (AppCommand::Use(purpose, file), _) => {
                self.dialogs.start_beside(&file);
                self.jobs.push(reading::read(context, purpose, file));
            }
            (AppCommand::Save { work, then }, Some(workspace)) => {
                match workspace.home(work).cloned() {
                    Some(home) if home.has_changed() => {
                        self.popups.push(Popup::Changed { work, then, file: home.path });
                    }
                    Some(home) => self.save(context, work, &home.path, then),
                    None => self.run(context, AppCommand::Choose(FilePurpose::Save { work, then })),
                }
            }
            (AppCommand::Show(view), Some(workspace)) => {
                workspace.switch_to(view);
                self.screen = Screen::Workspace;
            }
            (AppCommand::Hand(delivery), Some(workspace)) => {
                self.notices.report(workspace.receive(delivery));
            }
            (AppCommand::Exported(news, file), Some(workspace)) => {
                workspace.print.exported = Some(file);
                self.notices.tell(news);
            }
            (
                AppCommand::Save { .. }
                | AppCommand::Show(_)
                | AppCommand::Hand(_)
                | AppCommand::Exported(..),
                None,
            ) => {}
        }
    }

    fn save(&mut self, context: &Context, work: Work, file: &Path, then: Option<Departure>) {
        let Some(workspace) = &mut self.workspace else { return };
        if let Err(cause) = workspace.save(work, file) {
            return self.notices.fail(cause);
        }
        self.notices.tell(message!("saved", file = file));
        if let Some(home) = workspace.home(work) {
            self.notices
                .report(self.memory.note(context, &SettingsChange::Recent(home.path.clone())));
        }
        if let Some(departure) = then {
            self.depart(context, departure);
        }
    }

    fn depart(&mut self, context: &Context, departure: Departure) {
        let is_unsaved = |&work: &Work| {
            self.workspace.as_ref().is_some_and(|workspace| workspace.is_unsaved(work))
        };
        if let Some(work) = departure.at_stake.iter().copied().find(is_unsaved) {
            self.popups.retain(|popup| !matches!(popup, Popup::Unsaved(..)));
            return self.popups.push(Popup::Unsaved(work, departure));
        }
        let (setup, mut adopted) = (self.memory.settings.setup.clone(), None);
        let workspace = match departure.destination {
            Destination::Open(mut opened, view) => {
                opened.warnings.drain(..).for_each(|warning| self.notices.warn(warning));
                if let Some(home) = &opened.file {
                    self.notices.report(
                        self.memory.note(context, &SettingsChange::Recent(home.path.clone())),
                    );
                }
                Workspace::new(*opened, view, setup)
            }
            Destination::Trace(picture) => {
                let size = crate::engine::track::SheetSize::PAGES
                    [usize::from(picture.width > picture.height)];
                let mut workspace =
                    Workspace::new(Track { size, ..Track::default() }.into(), View::Design, setup);
                let tracing = picture.to_jpeg().map(crate::engine::track::Tracing::new);
                self.notices.report(
                    tracing.and_then(|tracing| workspace.receive(Delivery::Tracing(tracing))),
                );
                workspace
            }
            Destination::Recover(recovery, unsaved) => {
                adopted = Some(recovery);
                Workspace::recovered(*unsaved, setup)
            }
            Destination::NewRace => {
                return self
                    .workspace
                    .iter_mut()
                    .for_each(|workspace| workspace.race.clear_table());
            }
            Destination::Quit => return self.quit(context),
        };
        self.autosave.start_afresh(adopted);
        (self.workspace, self.screen) = (Some(workspace), Screen::Workspace);
    }

    fn quit(&mut self, context: &Context) {
        let size = context.content_rect().size() * context.zoom_factor();
        // There is no window left to tell of a failure.
        _ = self.memory.note(
            context,
            &SettingsChange::Window([size.x, size.y].map(|side| side.round() as u32)),
        );
        self.autosave.start_afresh(None);
        self.quitting = true;
        context.send_viewport_cmd(ViewportCommand::Close);
    }

    fn update_title(&mut self, context: &Context) {
        let title: Message = match &self.workspace {
            Some(open) if open.is_unsaved(Work::Track) || open.is_unsaved(Work::Game) => {
                message!("window-title-unsaved", track = open.title())
            }
            Some(open) => message!("window-title", track = open.title()),
            None => message!("app-name"),
        };
        let title: String = widgets::say(context, &title)
            .replace(char::is_control, " ")
            .chars()
            .take(200)
            .collect();
        // Sending it asks for another frame, so an idle window would never rest.
        if title != self.title {
            self.title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}

#[cfg(test)]
impl App {
    pub fn workspace(&self) -> &Workspace {
        self.workspace.as_ref().expect("a track is open")
    }

    pub fn lessons(&self) -> &Lessons {
        let Screen::Lessons(lessons) = &self.screen else { panic!("no lesson is open") };
        lessons
    }

    pub fn is_working(&self) -> bool {
        let on_screen = match &self.screen {
            Screen::Home(home) => home.is_working(),
            Screen::Workspace => self.workspace.as_ref().is_some_and(Workspace::is_working),
            Screen::Lessons(_) => false,
        };
        on_screen
            || !self.jobs.is_empty()
            || self.autosave.is_working()
            || self.popups.last().is_some_and(Popup::is_working)
    }
}
