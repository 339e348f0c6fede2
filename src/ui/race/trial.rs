//! The score of a car that races alone: par, the medals, the personal best and the gap to it.

use egui::{Key, Ui};

use crate::base::language::{Join, Message, message};
use crate::engine::rules::Race;
use crate::files::formats::Record;
use crate::play::progress::{Aid, Aids, Medal, MedalTargets, gap_to_ghost, started_with_boosts};
use crate::render::draw::Icon;
use crate::ui::medals::Prize;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, medals, theme};

pub struct Trial<'a> {
    pub race: &'a Race,
    /// Once it is known.
    pub par: Option<usize>,
    /// As it was before this race.
    pub best: Option<&'a Record>,
    pub aids: Aids,
}

impl Trial<'_> {
    /// Returns whether the player wants to start again.
    pub fn show(&self, ui: &mut Ui) -> bool {
        let mut facts = Vec::new();
        facts.extend(self.par.map(|par| message!("trial-par", moves = par)));
        facts.extend(self.best.map(best_words));
        if let Some(facts) = Message::joined(facts, Join::Facts) {
            Text::new(facts).colour(theme::ACCENT).bold().show(ui);
        }
        let has_finished = self.race.state().place(self.race.lineup(), 0).is_some();
        let restarts = ui.horizontal(|ui| self.medal_row(ui, has_finished)).inner;
        if has_finished {
            self.verdict(ui);
        } else if let Some(best) = self.best.filter(|_| !self.race.is_over()) {
            self.gap(ui, best);
        }
        if !self.aids.is_unaided() {
            let remark = if self.aids.0.contains(&Aid::Unknown) {
                message!("trial-from-file")
            } else {
                message!("trial-aided", aids = self.aids.words())
            };
            widgets::note(ui, Icon::Bulb, theme::FAINT_INK, remark);
        }
        restarts
    }

    fn moves(&self) -> u32 {
        self.race.state().cars[0].moves
    }

    fn targets(&self) -> Option<MedalTargets> {
        let par = self.par.filter(|_| !started_with_boosts(self.race.lineup(), 0))?;
        Some(MedalTargets { par: par as u32 })
    }

    /// For the moves so far.
    fn medal(&self) -> Option<Medal> {
        self.targets()?.medal_for(self.moves()).filter(|_| self.aids.is_unaided())
    }

    fn medal_row(&self, ui: &mut Ui, has_finished: bool) -> bool {
        if let Some(targets) = self.targets() {
            medals::targets(ui, targets, self.medal().filter(|_| has_finished));
        }
        // Once the race is over, the same key is the rematch's.
        if self.race.is_over() {
            return false;
        }
        let again = Button::icon_only(Icon::Again, message!("practice-again"));
        let again = again.enabled(!self.race.steps().is_empty()).shortcut(keys::plain(Key::R));
        widgets::from_end(ui, |ui| again.pressed(ui))
    }

    fn gap(&self, ui: &mut Ui, best: &Record) {
        let gap = gap_to_ghost(&self.race.line_of(0), &best.line);
        let moves = gap.unsigned_abs();
        let (colour, words) = match gap {
            ..0 => (theme::SUCCESS, message!("trial-ahead", moves = moves)),
            0 => (theme::FAINT_INK, message!("trial-level")),
            1.. => (theme::CAUTION, message!("trial-behind", moves = moves)),
        };
        widgets::note(ui, Icon::Ghost, colour, words);
    }

    fn verdict(&self, ui: &mut Ui) {
        let moves = self.moves() as usize;
        let is_person = self.race.lineup().player_of(0).driver.skill().is_none();
        if let Some(medal) = self.medal().filter(|_| is_person) {
            Prize { icon: Icon::Medal, colour: medals::colour(medal), words: medal.name() }
                .show(ui);
        }
        if let Some(par) = self.par {
            let verdict = if moves < par {
                message!("trial-under", moves = par - moves)
            } else {
                message!("trial-over", moves = moves - par)
            };
            widgets::note(ui, Icon::ChequeredFlag, theme::INK, verdict);
        }
        if is_person && self.best.is_none_or(|best| moves < best.moves()) {
            widgets::note(ui, Icon::Trophy, theme::CAUTION, message!("trial-record"));
        }
    }
}

fn best_words(best: &Record) -> Message {
    if best.aids.is_unaided() {
        message!("trial-best", moves = best.moves())
    } else {
        message!("trial-best-aided", moves = best.moves(), aids = best.aids.words())
    }
}
