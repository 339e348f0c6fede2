//! The app: it shows a screen, and carries out the commands that come of it.
//!
//! It has two halves. [`App::show`] draws a frame. [`App::update`] does what must go on while the
//! window is minimised and no frame is drawn: it hears from jobs, answers the close button, and
//! keeps the copy of unsaved work up to date. Saving and leaving are in [`OpenWork`].

mod autosave;
mod file_watch;
mod open_work;
mod screens;
mod shortcuts;
mod tasks;
mod user_data;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align, Context, Rect, Ui, UiBuilder, ViewportCommand};

pub use self::tasks::TaskWork;

use self::open_work::OpenWork;
use self::screens::{Screen, Screens};
use self::tasks::{TaskKind, Tasks};
use self::user_data::UserData;
use super::activities::ActivityScreen;
use super::command::{AppCommand, FilePurpose, Outbox, SettingsChange, Transition, View, Work};
use super::files::{Dialogs, reading};
use super::lessons::Lessons;
use super::notices::Notices;
use super::popups::{ImportPurpose, Popup, Popups, Question};
use super::print::Viewer;
use super::together::TogetherScreen;
use super::widgets::{self, Text};
#[cfg(test)]
use super::workspace::Workspace;
use super::{double_click, job, preferences, presenting, theme, touch};
use crate::base::language::{Message, message};
use crate::files::export;
use crate::files::storage::SettingsStore;
use crate::play::lessons::Lesson;
use crate::render::print::{PrintOptions, Printout};

pub struct App {
    pub screens: Screens,
    work: OpenWork,
    popups: Popups,
    dialogs: Dialogs,
    pub viewer: Viewer,
    notices: Notices,
    /// Commands that have yet to be carried out, in order.
    queue: VecDeque<AppCommand>,
    tasks: Tasks,
    user_data: UserData,
    window_title: String,
    is_quitting: bool,
}

impl App {
    pub fn new(context: &Context, store: SettingsStore, dialogs: Dialogs) -> Self {
        theme::install(context);
        double_click::install(context);
        touch::install(context);
        let mut tasks = Tasks::default();
        let recovery_folder = store.recovery_folder();
        if let Some(folder) = recovery_folder.clone() {
            tasks.start(context, TaskKind::Opening, reading::left_behind(folder));
        }
        let screens = Screens::new(&store);
        let mut notices = Notices::default();
        let user_data = UserData::load(store, &mut notices);
        preferences::apply(context, user_data.settings.preferences);
        Self {
            screens,
            work: OpenWork::new(recovery_folder),
            popups: Popups::default(),
            dialogs,
            viewer: Viewer::OF_DESKTOP,
            notices,
            queue: VecDeque::new(),
            tasks,
            user_data,
            window_title: String::new(),
            is_quitting: false,
        }
    }

    pub fn open(&mut self, file: PathBuf) {
        self.queue.push_back(AppCommand::Use(FilePurpose::Open(None), file));
    }

    /// To be called before each frame, and whenever a hidden window is woken.
    pub fn update(&mut self, context: &Context) {
        if self.is_quitting {
            return;
        }
        if context.input(|input| input.viewport().close_requested()) {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.queue.push_back(Transition::Quit.into());
        }
        if job::take_panic(context) {
            self.notices.warn(message!("job-failed"));
        }
        // Results go first: the commands in the queue may have been waiting for a save.
        let results = self.tasks.take_results();
        self.run_next(results);
        self.catch_up(context);
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let mut outbox = Outbox::default();
        shortcuts::listen(ui, &mut outbox);
        // It takes its place first, and is filled once the screen has said what goes into it.
        let status_line = (!presenting::hides_panels(ui.ctx())).then(|| reserve_status_line(ui));
        self.screens.show(ui, self.work.workspace.as_mut(), &self.user_data, &mut outbox);
        if let Some(place) = status_line {
            self.show_status(ui, place, outbox.hint.take());
        }
        self.popups.show(ui, self.work.has_unsaved_changes(), &mut outbox);
        self.dialogs.show(ui, &mut outbox);
        self.notices.show(ui);
        presenting::end_frame(ui);

        self.queue.extend(outbox.commands);
        self.catch_up(ui.ctx());
        self.update_window_title(ui.ctx());
    }

    /// The app is ending, whether it was asked to or the system has decided so.
    pub fn end(&mut self) {
        self.user_data.write_now();
        self.screens.classroom.end();
        self.work.end(self.is_quitting);
    }

    /// Returns the folder with the last copy of unsaved work. No newer copy is made, since the
    /// panic may have left the work half changed.
    pub fn end_after_panic(mut self) -> Option<PathBuf> {
        self.work.last_copy()
    }

    fn show_status(&mut self, ui: &mut Ui, place: Rect, hint: Option<Message>) {
        let layout = widgets::onwards(ui, Align::Center);
        let mut line = ui.new_child(UiBuilder::new().max_rect(place).layout(layout));
        if !self.tasks.show_progress(&mut line)
            && let Some(hint) = hint
        {
            Text::new(hint).size(theme::SMALL).lines(1).show(&mut line);
        }
    }

    /// Carries out the commands that may be, and brings the files in step with the result.
    fn catch_up(&mut self, context: &Context) {
        while let Some(command) = self.next_command() {
            self.run(context, command);
            context.request_repaint();
        }
        if self.is_quitting {
            return;
        }
        for news in self.user_data.collect_judgements(context) {
            self.notices.tell(news);
        }
        self.notices.report(self.user_data.update(context));
        self.notices.report(self.work.copy(context));
        self.notices.report(self.screens.classroom.update(context));
        // Our own save changes the file too, before we hear that it has ended.
        if !self.tasks.is_running(TaskKind::Saving) {
            self.work.watch_files(context, &mut self.popups, &mut self.notices);
        }
    }

    /// Every command waits for a save, so that none can take the work from under it. Quitting
    /// waits for exports too.
    fn next_command(&mut self) -> Option<AppCommand> {
        let quits = matches!(self.queue.front()?, AppCommand::Proceed(Transition::Quit));
        let must_wait = self.tasks.is_running(TaskKind::Saving)
            || (quits && self.tasks.is_running(TaskKind::Exporting));
        if must_wait { None } else { self.queue.pop_front() }
    }

    /// Puts `commands` before all that are waiting.
    fn run_next(&mut self, commands: impl IntoIterator<Item = AppCommand>) {
        let waiting = std::mem::take(&mut self.queue);
        self.queue.extend(commands.into_iter().chain(waiting));
    }

    fn run(&mut self, context: &Context, command: AppCommand) {
        if command.needs_finished_track()
            && let Some(workspace) = &mut self.work.workspace
        {
            self.notices.report(workspace.editor.put_pen_down());
        }
        match command {
            AppCommand::ShowHome => self.screens.switch(context, Screen::Home(Box::default())),
            AppCommand::Classroom(command) => {
                let next = self.screens.obey_classroom(context, command);
                self.run_next(next);
            }
            AppCommand::Show(view) => self.show_view(context, view),
            AppCommand::ShowHeldTrack => self.show_held_track(context),
            AppCommand::ShowRules => self.popups.open(Popup::rules()),
            AppCommand::ShowKeys => self.popups.open(Popup::Keys),
            AppCommand::ShowLessons => self.show_lessons(context),
            AppCommand::ShowCollection(wanted_for) => {
                self.screens.collection.visit(context, &self.collection_folder(), wanted_for);
                self.screens.switch(context, Screen::Collection);
            }
            AppCommand::ShowActivity(activity) => {
                let UserData { settings, records, .. } = &self.user_data;
                let screen = ActivityScreen::new(activity, records, settings);
                self.screens.switch(context, Screen::Activity(screen));
            }
            AppCommand::Together(request) => {
                self.tasks.start(
                    context,
                    TaskKind::Opening,
                    self.screens.venue.prepare(context, request),
                );
            }
            AppCommand::ShowTogether(session) => {
                let coaching = self.user_data.settings.setup.coaching;
                let screen = TogetherScreen::new(context, *session, coaching);
                self.screens.switch(context, Screen::Together(screen));
            }
            AppCommand::CopyCode(work) => self.copy_code(context, work),
            AppCommand::Surprise(kind) => self.popups.open(Popup::surprise(kind)),

            AppCommand::Choose(purpose) => self.choose_file(context, purpose),
            AppCommand::Use(purpose, file) => self.use_file(context, purpose, file),
            AppCommand::Paste(text) => {
                let work = reading::paste(context, text, self.screens.opens_what_is_pasted());
                self.tasks.start(context, TaskKind::Opening, work);
            }
            AppCommand::Import(file) => self.popups.open(Popup::import(*file, ImportPurpose::Open)),
            AppCommand::Trace(file) => {
                let purpose = ImportPurpose::of_tracing(self.work.workspace.as_ref());
                self.popups.open(Popup::import(*file, purpose));
            }
            AppCommand::Open(request) => {
                double_click::ignore_second_click(context);
                self.tasks.start(context, TaskKind::Opening, reading::prepare(*request));
            }
            AppCommand::Insert(insertion) => {
                if let Some(workspace) = &mut self.work.workspace {
                    self.notices.report(workspace.insert(insertion));
                }
            }

            AppCommand::Save(request) => {
                let next = self.work.save(request, &mut self.popups);
                self.run_next(next);
            }
            AppCommand::Saved(saved, then) => {
                let next = self.work.finish_save(*saved, then, &mut self.popups);
                self.run_next(next);
            }
            AppCommand::AskFirst(transition) => self.ask_first(context, transition),
            AppCommand::SaveFirst(transition) => self.run_next([self.work.save_first(transition)]),
            AppCommand::Proceed(transition) => self.proceed(context, transition),
            AppCommand::CloseWork => self.work.close(),
            AppCommand::OfferRecovery(work) => self.popups.ask(Question::Recover(work)),
            AppCommand::Reload(work, prepared) => {
                if let Some(workspace) = &mut self.work.workspace {
                    workspace.reload(work, *prepared);
                }
            }

            AppCommand::Remember(change) => self.user_data.remember(context, change),
            AppCommand::RaceEnded(finished) => self.user_data.note_race(context, *finished),
            AppCommand::Record(change) => self.user_data.record(change),
            AppCommand::ChangePlayer(change) => self.user_data.change_player(context, change),
            AppCommand::PassedLesson(lesson) => self.user_data.pass_lesson(context, lesson),
            AppCommand::Print(printout) => self.print(context, |_| printout),
            AppCommand::PrintCertificates(game) => {
                self.print(context, move |options| export::certificates(&game, options).into());
            }
            AppCommand::PrintTournament(tournament) => {
                self.print(context, move |options| export::tournament(&tournament, options).into());
            }
            AppCommand::ShowPdf(file) => self.show_pdf(context, file),
            AppCommand::Exported(news, file) => {
                if let Some(workspace) = &mut self.work.workspace {
                    workspace.print.exported = Some(file);
                }
                self.notices.tell(news);
            }
            AppCommand::Tell(news) => self.notices.tell(news),
            AppCommand::Warn(cause) => self.notices.warn(cause),
            AppCommand::Fail(cause) => self.notices.fail(cause),
        }
    }

    fn show_held_track(&mut self, context: &Context) {
        if let Some(workspace) = &mut self.work.workspace {
            workspace.switch_to(View::Design);
            self.screens.switch(context, Screen::Workspace);
        }
    }

    fn copy_code(&mut self, context: &Context, work: Work) {
        if let Some(workspace) = &self.work.workspace {
            self.tasks.start(context, TaskKind::Exporting, workspace.copy_code(context, work));
        }
    }

    fn show_lessons(&mut self, context: &Context) {
        let lesson = Lesson::first_not_among(self.user_data.lessons());
        match Lessons::new(lesson) {
            Ok(lessons) => self.screens.switch(context, Screen::Lessons(Box::new(lessons))),
            Err(cause) => self.notices.fail(cause.into()),
        }
        self.user_data.remember(context, SettingsChange::Welcomed);
    }

    fn show_view(&mut self, context: &Context, view: View) {
        let Some(workspace) = &mut self.work.workspace else {
            return self.queue.push_front(AppCommand::ShowHome);
        };
        if view == View::Design && workspace.has_left_editors_track() {
            self.queue.push_front(Transition::DesignCurrentTrack.into());
        } else {
            workspace.switch_to(view);
            self.screens.switch(context, Screen::Workspace);
        }
    }

    fn collection_folder(&self) -> PathBuf {
        let chosen = self.user_data.settings.collection.as_deref();
        chosen.unwrap_or(self.dialogs.usual_folder()).to_owned()
    }

    fn choose_file(&mut self, context: &Context, purpose: FilePurpose) {
        let workspace = self.work.workspace.as_ref();
        let output = match &purpose {
            FilePurpose::Write(document) => Some(document.output.clone()),
            _ => workspace.and_then(|workspace| workspace.output(context, &purpose)),
        };
        // A track that is saved for the first time joins the collection, unless the user says no.
        let is_for_collection = match &purpose {
            FilePurpose::Save(request) if request.work == Work::Track => {
                workspace.is_some_and(|workspace| workspace.file(Work::Track).is_none())
            }
            other => matches!(other, FilePurpose::CollectionFolder),
        };
        if is_for_collection {
            self.dialogs.start_in(&self.collection_folder());
        }
        self.dialogs.ask(context, purpose, output);
    }

    fn use_file(&mut self, context: &Context, purpose: FilePurpose, file: PathBuf) {
        double_click::ignore_second_click(context);
        match (purpose, &mut self.work.workspace) {
            (FilePurpose::Save(request), Some(workspace)) => {
                self.tasks.start(context, TaskKind::Saving, workspace.save(request, file));
            }
            (FilePurpose::Export(kind), Some(workspace)) => {
                self.tasks.start(
                    context,
                    TaskKind::Exporting,
                    workspace.export(context, kind, file),
                );
            }
            (FilePurpose::Write(document), _) => {
                self.tasks.start(context, TaskKind::Exporting, document.write_to(file));
            }
            (FilePurpose::CollectionFolder, _) => {
                self.screens.collection.look_in(context, &file);
                self.user_data.remember(context, SettingsChange::CollectionFolder(file));
            }
            (purpose, _) => {
                self.dialogs.start_beside(&file);
                self.tasks.start(context, TaskKind::Opening, reading::read(context, purpose, file));
            }
        }
    }

    /// `lay_out` is given the usual paper, in the window's language.
    fn print(
        &mut self,
        context: &Context,
        lay_out: impl FnOnce(&PrintOptions) -> Arc<Printout> + Send + 'static,
    ) {
        let paper = PrintOptions::from_words(&self.user_data.settings.print).paper;
        let options =
            PrintOptions { paper, language: widgets::language(context), ..PrintOptions::default() };
        let viewer = self.viewer;
        let work: TaskWork =
            Box::new(move |keep_going| viewer.print(&lay_out(&options), keep_going));
        self.tasks.start(context, TaskKind::Exporting, work);
    }

    fn show_pdf(&mut self, context: &Context, file: PathBuf) {
        let viewer = self.viewer;
        let work: TaskWork = Box::new(move |_| viewer.show(&file).err().map(AppCommand::Fail));
        self.tasks.start(context, TaskKind::Opening, work);
    }

    fn ask_first(&mut self, context: &Context, transition: Transition) {
        match self.work.ask_first(context, transition, &mut self.popups) {
            Some(next) => self.run_next([next]),
            // The question must not wait behind a file dialog.
            None => self.dialogs.close(),
        }
    }

    fn proceed(&mut self, context: &Context, transition: Transition) {
        double_click::ignore_second_click(context);
        match (transition, &mut self.work.workspace) {
            (Transition::Open(work), _) => {
                let next = self.work.replace(*work, &self.user_data.settings, &mut self.popups);
                self.run_next(next);
                self.screens.switch(context, Screen::Workspace);
            }
            (Transition::NewRace, Some(workspace)) => workspace.race.back_to_setup(),
            (Transition::Rematch, Some(workspace)) => self.notices.report(workspace.race.rematch()),
            (Transition::DesignCurrentTrack, Some(workspace)) => {
                workspace.design_current_track();
                self.screens.switch(context, Screen::Workspace);
            }
            (Transition::Quit, _) => self.quit(context),
            (_, None) => {}
        }
    }

    fn quit(&mut self, context: &Context) {
        let size = context.content_rect().size() * context.zoom_factor();
        let size = [size.x, size.y].map(|side| side.round() as u32);
        self.user_data.remember(context, SettingsChange::WindowSize(size));
        self.is_quitting = true;
        context.send_viewport_cmd(ViewportCommand::Close);
    }

    fn update_window_title(&mut self, context: &Context) {
        let title = self.work.window_title();
        let title = widgets::say(context, &title).replace(char::is_control, " ");
        // Sending it asks for another frame, so an idle window would never rest.
        if title != self.window_title {
            self.window_title.clone_from(&title);
            context.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}

fn reserve_status_line(ui: &mut Ui) -> Rect {
    let frame = theme::panel(ui, 12, 0);
    let panel = egui::Panel::bottom("status").frame(frame).exact_size(28.0).resizable(false);
    let place = panel.show(ui, Ui::take_available_space).response.rect;
    place.shrink2(egui::vec2(12.0, 0.0))
}

#[cfg(test)]
impl App {
    pub fn workspace(&self) -> &Workspace {
        self.work.workspace.as_ref().expect("a track is open")
    }

    pub fn lessons(&self) -> &Lessons {
        let Screen::Lessons(lessons) = &self.screens.current else { panic!("no lesson is open") };
        lessons
    }

    pub fn records(&self) -> &crate::files::formats::Records {
        &self.user_data.records
    }

    pub fn is_quitting(&self) -> bool {
        self.is_quitting
    }

    pub fn is_copying(&self) -> bool {
        self.work.is_copying()
    }

    pub fn start_task(&mut self, context: &Context, work: TaskWork) {
        self.tasks.start(context, TaskKind::Opening, work);
    }

    pub fn is_working(&self) -> bool {
        let on_screen = self.screens.is_working(self.work.workspace.as_ref());
        let in_background =
            self.tasks.is_working() || self.work.is_copying() || self.user_data.is_working();
        !self.is_quitting && (on_screen || in_background || self.popups.is_working())
    }
}
