//! The puzzles' screen: the sheet with the car's targets, and a panel that judges each try.
//!
//! A wrong move is not played. The panel says what it would cost, and the player picks again. After
//! the right one, the sheet shows the line to the finish, and the panel the verdict on every move.

use egui::{Key, Ui};

use crate::base::language::{Join, Message, message};
use crate::engine::solver::Terrain;
use crate::files::formats::{Mistake, RecordChange, Records};
use crate::play::progress::{Profile, ProfileChange};
use crate::play::puzzles::{JudgedDrive, Puzzle, Verdict};
use crate::play::{Coaching, Command};
use crate::render::draw::{self, Icon};
use crate::render::scene::Scene;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::job::OnceJob;
use crate::ui::race::Practice;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{double_click, keys, page, theme};

const PANEL_WIDTH: f32 = 340.0;

pub struct PuzzleScreen {
    source: Source,
    puzzle: OnceJob<Option<Puzzle>>,
    /// The sheet, once there is a puzzle.
    practice: Option<Practice>,
    /// The wrong moves that were tried, the latest last.
    tries: Vec<JudgedDrive>,
    /// The right move, once it has been found or asked for.
    solution: Option<JudgedDrive>,
    was_shown: bool,
}

#[derive(Clone)]
enum Source {
    Numbered(u32),
    Own(Mistake),
}

impl PuzzleScreen {
    pub fn new(player: &Profile) -> Self {
        Self::of(next_numbered(player))
    }

    fn of(source: Source) -> Self {
        Self {
            source,
            puzzle: OnceJob::default(),
            practice: None,
            tries: Vec::new(),
            solution: None,
            was_shown: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, records: &Records, outbox: &mut Outbox) {
        self.prepare(ui.ctx());
        outbox.hint = Some(message!("hint-puzzle"));
        let mut other_kind = None;
        super::top_bar(ui, message!("puzzles"), outbox, |ui| other_kind = self.tabs(ui, records));
        let next = widgets::side_panel(ui, "puzzle", PANEL_WIDTH, |ui| {
            let next = widgets::foot(ui, "puzzle exits", |ui| self.exits(ui, records, outbox));
            widgets::scrolled(ui, |ui| self.panel(ui));
            next
        });
        self.sheet(ui, records.roster.current(), outbox);
        if let Some(source) = other_kind.or(next) {
            *self = Self::of(source);
            keys::release_focus(ui);
            double_click::ignore_second_click(ui.ctx());
            ui.ctx().request_repaint();
        }
    }

    fn prepare(&mut self, context: &egui::Context) {
        if self.puzzle.is_unasked() {
            let source = self.source.clone();
            let language = widgets::language(context);
            self.puzzle.start(context, move |keep_going| match source {
                Source::Numbered(number) => Puzzle::numbered(number.into(), language, keep_going),
                Source::Own(mistake) => {
                    let race = mistake.race()?;
                    let terrain = Terrain::new(race.lineup().course());
                    Puzzle::at(race, &terrain, keep_going)
                }
            });
        }
        self.puzzle.collect();
        if self.practice.is_none() {
            let game = self.ready().map(Puzzle::game);
            self.practice = game.map(|game| Practice::new(game, Coaching::default()));
        }
    }

    fn ready(&self) -> Option<&Puzzle> {
        self.puzzle.get()?.as_ref()
    }

    fn has_failed(&self) -> bool {
        matches!(self.puzzle, OnceJob::Done(None) | OnceJob::Failed)
    }

    /// Fills the top bar from its end. Returns the puzzle to change to.
    fn tabs(&self, ui: &mut Ui, records: &Records) -> Option<Source> {
        let is_own = matches!(self.source, Source::Own(_));
        let count = records.mistakes().count();
        let own = Button::new(message!("puzzle-own-tab", count = count)).chosen(is_own);
        if own.enabled(count > 0).pressed(ui) && !is_own {
            return records.mistakes().next().cloned().map(Source::Own);
        }
        let numbered = Button::new(message!("puzzle-numbered-tab")).chosen(!is_own);
        (numbered.pressed(ui) && is_own).then(|| next_numbered(records.roster.current()))
    }

    fn panel(&self, ui: &mut Ui) {
        ui.add_space(6.0);
        let Some(puzzle) = self.ready() else { return };
        let (title, task) = match self.source {
            Source::Numbered(number) => {
                (message!("puzzle-name", number = number), message!("puzzle-task"))
            }
            Source::Own(_) => {
                (puzzle.race.lineup().course().track().title(), message!("puzzle-own-task"))
            }
        };
        Text::new(title).bold().size(theme::HEADING).lines(1).show(ui);
        let to_go = message!("puzzle-to-go", moves = puzzle.moves());
        let facts = Join::Facts.of(puzzle.grade().name(), to_go);
        Text::new(facts).colour(theme::ACCENT).bold().show(ui);
        Text::new(task).show(ui);

        let Some(right) = &self.solution else {
            if let Some(latest) = self.tries.last() {
                let remark = message!("puzzle-wrong", verdict = latest.words());
                remark_card(ui, Icon::Warning, theme::CAUTION, remark);
            }
            return;
        };
        let praise = match (self.was_shown, self.tries.is_empty()) {
            (true, _) => message!("puzzle-shown"),
            (false, true) => message!("puzzle-right-at-once"),
            (false, false) => message!("puzzle-right"),
        };
        let remark = Join::Sentences.of(praise, puzzle.reason(right));
        remark_card(ui, Icon::Star, theme::SUCCESS, remark);
        for drive in &puzzle.drives {
            let (icon, colour) = match drive.verdict {
                Verdict::Right => (Icon::Done, theme::SUCCESS),
                Verdict::Slower(_) => (Icon::Warning, theme::CAUTION),
                Verdict::Doomed | Verdict::Crashes => (Icon::Alert, theme::DANGER),
            };
            widgets::note(ui, icon, colour, drive.words());
        }
    }

    /// Returns the puzzle to go on with.
    fn exits(&mut self, ui: &mut Ui, records: &Records, outbox: &mut Outbox) -> Option<Source> {
        let player = records.roster.current();
        let width = ui.available_width();
        let mut wanted = None;
        if self.solution.is_some() || self.has_failed() {
            let next = Button::new(message!("puzzle-next")).icon(Icon::Play).primary().wide(width);
            // Not on Enter, which the answer may still be pressing.
            if next.shortcut(keys::plain(Key::N)).pressed(ui) {
                wanted = Some(self.following(records));
            }
            if let (Some(_), Source::Own(unreadable)) = (&wanted, &self.source)
                && self.has_failed()
            {
                outbox.post(AppCommand::Record(RecordChange::ForgetMistake(unreadable.clone())));
            }
        } else if let Some(&right) = self.ready().and_then(|puzzle| puzzle.drives.first()) {
            let give_up = Button::new(message!("puzzle-show")).icon(Icon::Bulb).wide(width);
            if give_up.shortcut(keys::plain(Key::H)).pressed(ui) {
                self.was_shown = true;
                self.solve(ui, right, player, outbox);
            }
        }
        if let Source::Numbered(number @ 2..) = self.source
            && Button::new(message!("puzzle-previous")).quiet().wide(width).pressed(ui)
        {
            wanted = Some(Source::Numbered(number - 1));
        }
        wanted
    }

    /// After the last of a player's own mistakes, the numbered puzzles go on.
    fn following(&self, records: &Records) -> Source {
        let own = match &self.source {
            Source::Numbered(number) => return Source::Numbered(number + 1),
            Source::Own(own) => own,
        };
        match records.mistakes().find(|&other| other != own) {
            Some(other) => Source::Own(other.clone()),
            None => next_numbered(records.roster.current()),
        }
    }

    fn sheet(&mut self, ui: &mut Ui, player: &Profile, outbox: &mut Outbox) {
        let marks = self.marks();
        let Some(practice) = &mut self.practice else {
            let status =
                if self.has_failed() { message!("puzzle-none") } else { message!("puzzle-making") };
            return page::show(ui, |ui| Text::new(status).show(ui));
        };
        if let Some(marks) = marks {
            return practice.show_marked(ui, &marks);
        }
        let Some(Command::Play(action)) = practice.ask_for_move(ui, outbox) else { return };
        match self.ready().and_then(|puzzle| puzzle.judge(action)) {
            Some(drive) if drive.verdict == Verdict::Right => self.solve(ui, drive, player, outbox),
            Some(drive) => self.tries.push(drive),
            None => outbox.post(AppCommand::Tell(message!("puzzle-no-equipment"))),
        }
    }

    /// The line to the finish, beside the last wrong try. There are none until it is solved.
    fn marks(&self) -> Option<Scene> {
        let right = self.solution?;
        let line = self.ready()?.line.points();
        let mut marks = match self.tries.last() {
            Some(wrong) => draw::mistake(wrong.target, &line),
            None => draw::ideal_line(&line),
        };
        marks.append(draw::hint_mark(right.target));
        Some(marks)
    }

    /// A mistake of one's own comes back until it is put right at the first try.
    fn solve(&mut self, ui: &Ui, right: JudgedDrive, player: &Profile, outbox: &mut Outbox) {
        self.solution = Some(right);
        let at_first_try = self.tries.is_empty() && !self.was_shown;
        match self.source.clone() {
            Source::Numbered(number) => {
                let change = ProfileChange::DidPuzzle { number, at_first_try };
                super::change_profile(player, change, outbox);
            }
            Source::Own(mistake) if at_first_try => {
                outbox.post(AppCommand::Record(RecordChange::ForgetMistake(mistake)));
            }
            // It goes to the back of the queue.
            Source::Own(mistake) => {
                outbox.post(AppCommand::Record(RecordChange::AddMistake(mistake)));
            }
        }
        double_click::ignore_second_click(ui.ctx());
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.practice.is_none() && !self.has_failed()
    }
}

fn next_numbered(player: &Profile) -> Source {
    Source::Numbered(player.puzzles_done + 1)
}

fn remark_card(ui: &mut Ui, icon: Icon, colour: theme::ThemeColour, remark: Message) {
    theme::card(ui).stroke((2.0, colour.of(ui))).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            widgets::icon(ui, icon, 24.0, colour);
            Text::new(remark).show(ui);
        });
    });
}
