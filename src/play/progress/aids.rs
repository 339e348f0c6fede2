//! The help that a player took in a race: undo, hints, or the ghost of par.
//!
//! A record says which of them were used, and only a run without any earns a medal. The coach's
//! warnings and one's own ghost show nothing that a player could not work out, so they are free.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::language::{Join, Message, message};
use crate::play::{Coaching, Game, Ghost};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aid {
    Undo,
    Hint,
    ParGhost,
    /// Nobody was watching: the race came from a file, or the record from the first release.
    Unknown,
}

/// Empty for a run without help.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aids(pub BTreeSet<Aid>);

impl Aid {
    pub const ALL: [Self; 4] = [Self::Undo, Self::Hint, Self::ParGhost, Self::Unknown];

    fn name(self) -> Message {
        match self {
            Self::Undo => message!("aid-undo"),
            Self::Hint => message!("aid-hint"),
            Self::ParGhost => message!("aid-par-ghost"),
            Self::Unknown => message!("aid-unknown"),
        }
    }
}

impl Aids {
    pub fn is_unaided(&self) -> bool {
        self.0.is_empty()
    }

    /// Such as "with undo, with hints".
    pub fn words(&self) -> Message {
        let names = self.0.iter().map(|aid| aid.name());
        Message::joined(names, Join::Items).unwrap_or(message!("aid-none"))
    }
}

/// It follows one race.
#[derive(Clone, Debug, Default)]
pub struct AidLog {
    by_player: BTreeMap<usize, Aids>,
    /// How many actions the race had when it was last seen, and whether it was over.
    last_seen: Option<(usize, bool)>,
    /// Whether the race was taken back from its end.
    has_ended_before: bool,
}

impl AidLog {
    /// To be called before the first command, and after each.
    pub fn watch(&mut self, game: &Game, coaching: Coaching) {
        let actions = game.race().steps().len();
        match self.last_seen {
            None if actions > 0 => self.note_for_all(game, Aid::Unknown),
            // Going back to the start is a new try.
            Some((before, _)) if actions == 0 && before > 0 => *self = Self::default(),
            Some((before, was_over)) if actions < before => {
                self.note(game, Aid::Undo);
                self.has_ended_before |= was_over;
            }
            _ => {}
        }
        let is_over = game.race().is_over();
        if coaching.ghost == Ghost::Par && actions > 0 && !is_over {
            self.note_for_all(game, Aid::ParGhost);
        }
        self.last_seen = Some((actions, is_over));
    }

    /// The player whose turn it is has taken this help.
    pub fn note(&mut self, game: &Game, aid: Aid) {
        if let Some(car) = game.current_car() {
            self.by_player.entry(game.lineup().owner(car)).or_default().0.insert(aid);
        }
    }

    pub fn of(&self, player: usize) -> Aids {
        self.by_player.get(&player).cloned().unwrap_or_default()
    }

    pub(super) fn has_ended_before(&self) -> bool {
        self.has_ended_before
    }

    fn note_for_all(&mut self, game: &Game, aid: Aid) {
        for player in 0..game.lineup().players().len() {
            self.by_player.entry(player).or_default().0.insert(aid);
        }
    }
}
