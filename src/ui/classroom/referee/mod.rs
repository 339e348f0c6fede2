//! The referee's tab: a track, a log, and the verdict on it.
//!
//! The log is the text in its box, whichever way it got there. A click on the sheet, a paste and a
//! file all rewrite that text, and it is judged again whenever it or the rules have changed.

mod verdict;

use std::sync::Arc;

use egui::{Key, Ui};

use self::verdict::VerdictView;
use super::track_menu;
use crate::base::geometry::GridPoint;
use crate::base::language::{Message, in_ascii_digits, message};
use crate::classroom::referee::{self, Log, Quantity};
use crate::classroom::worksheet::SheetId;
use crate::engine::rules::Rules;
use crate::engine::solver::{self, Terrain};
use crate::engine::track::{Course, Pair};
use crate::files::formats;
use crate::render::draw::Icon;
use crate::ui::canvas::SameArc;
use crate::ui::command::{AppCommand, FilePurpose, Outbox};
use crate::ui::job::LiveJob;
use crate::ui::race::rule_switches;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, page, theme};

const PANEL_WIDTH: f32 = 312.0;
const BOX_HEIGHT: f32 = 190.0;
const DIGITS_OF_ID: usize = 6;

#[derive(Default)]
pub struct RefereeView {
    course: Option<Arc<Course>>,
    typed_id: String,
    id_fault: Option<Message>,
    case: Case,
    /// A log from a file, which has yet to be written into the box.
    opened: Option<Log>,
    /// What `verdict` is about.
    judged: Option<Case>,
    /// Why the text is no log. The verdict on the last that was one stays on the sheet.
    text_fault: Option<Message>,
    log: Log,
    verdict: VerdictView,
    par: LiveJob<(SameArc<Course>, Rules), Option<u32>>,
    shows_rules: bool,
}

/// All that a verdict depends on, besides the track.
#[derive(Clone, Default, PartialEq)]
struct Case {
    text: String,
    quantity: Quantity,
    place: Option<GridPoint>,
    rules: Rules,
}

impl RefereeView {
    pub fn use_track(&mut self, course: Arc<Course>) {
        self.typed_id.clear();
        self.id_fault = None;
        self.begin_on(Rules::default_for(course.track()), course);
    }

    fn begin_on(&mut self, rules: Rules, course: Arc<Course>) {
        // Another track is another pupil's, but a first may be chosen after its log.
        if self.course.is_some() {
            self.case.text.clear();
        }
        self.case.rules = rules;
        self.case.place = None;
        self.course = Some(course);
        self.judged = None;
        self.verdict = VerdictView::default();
    }

    pub fn use_log(&mut self, log: Log) {
        self.opened = Some(log);
    }

    pub fn show(&mut self, ui: &mut Ui, open: Option<&Arc<Course>>, outbox: &mut Outbox) {
        outbox.hint = Some(message!("hint-referee"));
        if let Some(text) = keys::pasted(ui) {
            match formats::read_log(&text, self.case.quantity) {
                Ok(log) => self.use_log(log),
                Err(cause) => {
                    outbox.post(AppCommand::Warn(message!("paste-failed", cause = cause)));
                }
            }
        }
        if let Some(log) = self.opened.take() {
            self.write(ui, &log);
        }
        widgets::side_panel(ui, "referee", PANEL_WIDTH, |ui| {
            widgets::scrolled(ui, |ui| self.panel(ui, open, outbox));
        });

        let Some(course) = self.course.clone() else {
            return page::show(ui, |ui| Text::new(message!("referee-begin")).size(17.0).show(ui));
        };
        self.judge(ui, &course);
        let question = (SameArc::of(&course), self.case.rules);
        self.par.ask(ui.ctx(), question, |(course, rules), keep_going| {
            solver::proven_par(&Terrain::new(&course.0), &rules, keep_going)
        });
        let par = self.par.fresh_answer().copied().flatten();
        if let Some(point) = self.verdict.show(ui, &course, par, outbox) {
            self.add_point(ui, &course, point);
        }
    }

    fn panel(&mut self, ui: &mut Ui, open: Option<&Arc<Course>>, outbox: &mut Outbox) {
        ui.add_space(6.0);
        self.id_field(ui);
        track_menu::show(ui, self.course.as_deref(), open, outbox);

        widgets::heading(ui, message!("referee-log"));
        widgets::one_of(ui, &mut self.case.quantity, Quantity::ALL.map(|it| (it, it.name())));
        self.choose_place(ui);
        let text_box =
            widgets::text_box(ui, &message!("referee-log"), &mut self.case.text, BOX_HEIGHT);
        match &self.text_fault {
            // A line that is being typed is not wrong yet.
            Some(cause) if !text_box.has_focus() || self.case.text.ends_with('\n') => {
                widgets::note(
                    ui,
                    Icon::Warning,
                    theme::CAUTION,
                    message!("referee-unreadable", cause = cause.clone()),
                );
            }
            _ => Text::new(message!("referee-log-about")).faint().show(ui),
        }
        ui.horizontal_wrapped(|ui| self.log_buttons(ui, outbox));

        let is_circuit = self.course.as_ref().is_some_and(|course| course.track().is_circuit());
        let rules = &mut self.case.rules;
        widgets::fold(ui, message!("setup-rules"), &mut self.shows_rules, |ui| {
            if is_circuit {
                rule_switches::laps(ui, rules);
            }
            rule_switches::for_one_car(ui, rules);
        });
    }

    fn id_field(&mut self, ui: &mut Ui) {
        let label = message!("referee-id");
        let field = widgets::field(ui, &label, &label, &mut self.typed_id, ui.available_width());
        if field.gained_focus() {
            widgets::select(&field, 0, self.typed_id.chars().count());
        }
        let digits = in_ascii_digits(&self.typed_id).chars().filter(char::is_ascii_digit).count();
        if field.changed() {
            self.id_fault = None;
        }
        if (field.changed() && digits >= DIGITS_OF_ID)
            || (field.lost_focus() && (1..DIGITS_OF_ID).contains(&digits))
        {
            let language = widgets::language(ui.ctx());
            match self
                .typed_id
                .parse()
                .and_then(|id: SheetId| Ok((id.rules(), id.course(language)?)))
            {
                Ok((rules, course)) => self.begin_on(rules, course),
                Err(cause) => self.id_fault = Some(message!("referee-bad-id", cause = cause)),
            }
        }
        if let Some(cause) = &self.id_fault {
            widgets::note(ui, Icon::Warning, theme::CAUTION, cause.clone());
        }
    }

    /// Positions say where the car began, and vectors do not.
    fn choose_place(&mut self, ui: &mut Ui) {
        let Some(course) =
            self.course.as_ref().filter(|_| self.case.quantity != Quantity::Positions)
        else {
            return;
        };
        let places = course.usable_places();
        if let [first, _, ..] = places[..] {
            Text::new(message!("referee-start-place")).faint().show(ui);
            let options =
                places.into_iter().map(|at| (at, Pair::of_point(at, course.track()).into()));
            widgets::one_of(ui, self.case.place.get_or_insert(first), options);
        }
    }

    fn log_buttons(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        if Button::new(message!("referee-open")).icon(Icon::OpenFolder).pressed(ui) {
            outbox.post(AppCommand::Choose(FilePurpose::Log));
        }
        let has_text = !self.case.text.is_empty();
        let back = Button::icon_only(Icon::Undo, message!("referee-take-back")).enabled(has_text);
        if back.shortcut(keys::command(Key::Z)).pressed(ui) {
            let kept = self.case.text.trim_end().rfind('\n').map_or(0, |end| end + 1);
            self.case.text.truncate(kept);
        }
        if Button::icon_only(Icon::Bin, message!("referee-clear")).enabled(has_text).pressed(ui) {
            self.case.text.clear();
        }
    }

    fn judge(&mut self, ui: &Ui, course: &Arc<Course>) {
        if self.judged.as_ref() == Some(&self.case) {
            return;
        }
        match formats::read_log(&self.case.text, self.case.quantity) {
            Ok(log) => {
                self.case.quantity = log.quantity;
                self.log = log;
                self.text_fault = None;
            }
            Err(cause) => self.text_fault = Some(cause),
        }
        let verdict = referee::judge(course, self.case.rules, &self.log, self.case.place);
        self.verdict.set(verdict.map_err(Message::from), self.log.entries.is_empty());
        self.judged = Some(self.case.clone());
        ui.ctx().request_repaint();
    }

    /// Vectors are first turned into the positions that they lead to.
    fn add_point(&mut self, ui: &Ui, course: &Course, point: GridPoint) {
        if self.text_fault.is_some() {
            return;
        }
        let position = |at| Pair::of_point(at, course.track());
        let mut entries = self.log.entries.clone();
        if self.log.quantity != Quantity::Positions && !entries.is_empty() {
            entries = self.verdict.line().into_iter().map(position).collect();
        }
        entries.push(position(point));
        self.write(ui, &Log { quantity: Quantity::Positions, entries });
    }

    fn write(&mut self, ui: &Ui, log: &Log) {
        self.case.quantity = log.quantity;
        self.case.text = formats::write_log(&log.entries, widgets::language(ui.ctx()));
        ui.ctx().request_repaint();
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.par.is_pending()
    }
}
