//! All that the players have done: their profiles, their personal bests and their mistakes.
//!
//! A record is the line that one person drove alone, so that it can be raced against as a ghost. It
//! is filed under the fingerprint of its track and rules, and says what help was taken. A player
//! keeps their shortest line, and besides it their shortest without help, if that is another.
//!
//! [`Records`] change only by a [`RecordChange`], which can be made again to the stored file.

use super::fingerprint::{fingerprint, track_fingerprint};
use super::mistake::Mistake;
use crate::base::geometry::GridPoint;
use crate::base::unknown_fields::UnknownFields;
use crate::engine::rules::Lineup;
use crate::engine::track::Course;
use crate::play::progress::{
    Aids, FinishedRace, MedalTargets, ProfileChange, Roster, is_same_name,
};
use crate::play::puzzles::mistakes_of;

/// For each player. The oldest gives way.
const MAX_MISTAKES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub roster: Roster,
    pub(super) bests: Vec<Record>,
    /// The oldest first.
    pub(super) mistakes: Vec<Mistake>,
    pub(super) unknown: UnknownFields,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) fingerprint: String,
    /// A record of the first release has none, and stands for anyone.
    pub(super) player: Option<String>,
    pub track_name: String,
    /// Where the car stood at first, and after each move.
    pub line: Vec<GridPoint>,
    pub aids: Aids,
    pub(super) unknown: UnknownFields,
}

/// Players are named in it, and are added if they are new.
#[derive(Clone, Debug)]
pub enum RecordChange {
    ChoosePlayer(String),
    RenamePlayer {
        from: String,
        to: String,
    },
    RemovePlayer(String),
    Profile(String, ProfileChange),
    /// A run that may be a personal best.
    Run(Record),
    AddMistake(Mistake),
    ForgetMistake(Mistake),
}

impl Record {
    pub fn moves(&self) -> usize {
        self.line.len() - 1
    }

    fn is_of(&self, name: &str) -> bool {
        self.player.as_ref().is_some_and(|player| is_same_name(player, name))
    }

    /// Whether `other` is not worth keeping beside this one.
    fn outdoes(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
            && other.player.as_ref().is_some_and(|player| self.is_of(player))
            && self.moves() <= other.moves()
            && (self.aids.is_unaided() || !other.aids.is_unaided())
    }
}

impl Records {
    /// The shortest line of a lineup's first player, on its track and under its rules.
    pub fn best(&self, lineup: &Lineup) -> Option<&Record> {
        let fingerprint = fingerprint(lineup);
        let own = self.bests_of(&lineup.player_of(0).name);
        let here = own.filter(|record| record.fingerprint == fingerprint);
        here.min_by_key(|record| (record.moves(), !record.aids.is_unaided()))
    }

    /// With those of the first release.
    pub fn bests_of<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a Record> + use<'a> {
        let name = name.to_owned();
        self.bests.iter().filter(move |record| record.player.is_none() || record.is_of(&name))
    }

    /// The current player's, the oldest first.
    pub fn mistakes(&self) -> impl Iterator<Item = &Mistake> {
        let name = &self.roster.current().name;
        self.mistakes.iter().filter(move |mistake| is_same_name(&mistake.player, name))
    }

    /// What a track's medal is filed under, whatever the rules.
    pub fn medal_key(course: &Course) -> String {
        track_fingerprint(course)
    }

    pub fn apply(&mut self, change: &RecordChange) {
        match change {
            RecordChange::ChoosePlayer(name) => self.roster.choose(name),
            RecordChange::RenamePlayer { from, to } => self.rename(from, to),
            RecordChange::RemovePlayer(name) => {
                self.roster.remove(name);
                self.bests.retain(|record| !record.is_of(name));
                self.mistakes.retain(|mistake| !is_same_name(&mistake.player, name));
            }
            RecordChange::Profile(name, change) => self.roster.find_or_add(name).apply(change),
            RecordChange::Run(run) => {
                if !self.bests.iter().any(|record| record.outdoes(run)) {
                    self.bests.retain(|record| !run.outdoes(record));
                    self.bests.push(run.clone());
                }
            }
            RecordChange::AddMistake(mistake) => self.add_mistake(mistake),
            RecordChange::ForgetMistake(mistake) => self.mistakes.retain(|other| other != mistake),
        }
    }

    /// What a race changes at once: the results of the people in it, and a lone car's best. One of
    /// them becomes the current player, so that Home shows what they have earned.
    pub fn changes_after(&self, finished: &FinishedRace) -> Vec<RecordChange> {
        let race = finished.game.race();
        let runs = finished.runs();
        let mut changes = Vec::new();
        let mut names: Vec<&str> = Vec::new();
        for run in &runs {
            // Several people may play without a name. The best of them stands for the guest.
            if names.iter().any(|name| is_same_name(name, &run.name)) {
                continue;
            }
            names.push(&run.name);
            let of_player = |change| RecordChange::Profile(run.name.clone(), change);
            if self.roster.find(&run.name).is_none() {
                changes.push(of_player(ProfileChange::Colour(run.pencil)));
            }
            if !finished.is_second_ending() {
                changes.push(of_player(ProfileChange::Raced(run.result.clone())));
            }
            if run.result.cars == 1 && run.result.place.is_some() {
                changes.push(RecordChange::Run(Record {
                    fingerprint: fingerprint(race.lineup()),
                    player: Some(run.name.clone()),
                    track_name: run.result.track.clone(),
                    line: race.line_of(0),
                    aids: run.aids.clone(),
                    unknown: UnknownFields::default(),
                }));
            }
        }
        let current = self.roster.current();
        // A guest would not know where to look for a career that had gone from Home.
        let must_stay = current.is_guest() && !current.career.places.is_empty();
        if let Some(&best_placed) = names.first()
            && !names.iter().any(|name| is_same_name(name, &current.name))
            && !must_stay
        {
            changes.push(RecordChange::ChoosePlayer(best_placed.to_owned()));
        }
        changes
    }

    fn rename(&mut self, from: &str, to: &str) {
        if !self.roster.rename(from, to) {
            return;
        }
        let of_bests = self.bests.iter_mut().filter_map(|record| record.player.as_mut());
        let of_mistakes = self.mistakes.iter_mut().map(|mistake| &mut mistake.player);
        for name in of_bests.chain(of_mistakes).filter(|name| is_same_name(name, from)) {
            to.trim().clone_into(name);
        }
    }

    fn add_mistake(&mut self, mistake: &Mistake) {
        self.mistakes.retain(|other| other != mistake);
        self.mistakes.push(mistake.clone());
        let is_own = |other: &Mistake| is_same_name(&other.player, &mistake.player);
        if self.mistakes.iter().filter(|other| is_own(other)).count() > MAX_MISTAKES
            && let Some(oldest) = self.mistakes.iter().position(is_own)
        {
            self.mistakes.remove(oldest);
        }
    }
}

impl RecordChange {
    /// What a race changes once the solver has looked at it: medals, and mistakes to practise.
    pub fn judged(finished: &FinishedRace, keep_going: &dyn Fn(u64) -> bool) -> Vec<Self> {
        let lineup = finished.game.lineup();
        let runs = finished.runs();
        let mut targets = None;
        if runs.iter().any(|run| run.counts_for_medal) {
            targets = MedalTargets::on(lineup.course(), lineup.rules(), keep_going);
        }
        let mut changes = Vec::new();
        for run in runs {
            let medal = targets.and_then(|targets| targets.medal_for(run.result.moves));
            if let Some(medal) = medal.filter(|_| run.counts_for_medal) {
                let track = Records::medal_key(lineup.course());
                let change = ProfileChange::Medal { track, medal };
                changes.push(Self::Profile(run.name.clone(), change));
            }
            for race in mistakes_of(&finished.game, run.car, keep_going) {
                changes.extend(Mistake::new(&run.name, &race).map(Self::AddMistake));
            }
        }
        changes
    }
}
