//! A person's place in a room, and who holds it.

use super::{Act, Secret};
use crate::base::language::{Message, is_direction_mark, message};
use crate::engine::rules::Pencil;

/// In characters. A longer name is cut short.
const MAX_NAME_LENGTH: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomSeat {
    /// That of its player.
    pub pencil: Pencil,
    pub holder: Holder,
    pub absence: Option<Absence>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    /// Someone at the host's own screen.
    Host,
    Guest(Guest),
    Nobody,
}

/// What the host has done about a person who has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    /// The computer drives until they are back.
    Replaced,
    /// Their cars retire, in this race and in those to come.
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guest {
    pub name: String,
    /// What they prove their seat with.
    pub token: Secret,
    /// What they joined with. If the answer was lost, it gets them the same seat again.
    pub ticket: Secret,
    /// The last that was accepted.
    pub last_act: Option<Act>,
    /// Whether they have asked to race again.
    pub is_ready: bool,
}

impl RoomSeat {
    pub fn new(pencil: Pencil, holder: Holder) -> Self {
        Self { pencil, holder, absence: None }
    }

    pub fn guest(&self) -> Option<&Guest> {
        match &self.holder {
            Holder::Guest(guest) => Some(guest),
            Holder::Host | Holder::Nobody => None,
        }
    }

    pub(super) fn guest_mut(&mut self) -> Option<&mut Guest> {
        match &mut self.holder {
            Holder::Guest(guest) => Some(guest),
            Holder::Host | Holder::Nobody => None,
        }
    }

    pub fn status(&self) -> Message {
        match (self.absence, &self.holder) {
            (Some(Absence::Replaced), _) => message!("seat-replaced"),
            (Some(Absence::Removed), _) => message!("seat-removed"),
            (None, Holder::Host) => message!("seat-host"),
            (None, Holder::Guest(_)) => message!("seat-joined"),
            (None, Holder::Nobody) => message!("seat-free"),
        }
    }

    pub fn is_free(&self) -> bool {
        self.holder == Holder::Nobody && self.absence != Some(Absence::Removed)
    }
}

impl Guest {
    /// The name loses whatever could break a line, or turn the text around it.
    pub fn new(name: &str, token: Secret, ticket: Secret) -> Self {
        let words: Vec<&str> = name.split_whitespace().collect();
        let mut name = words.join(" ");
        name.retain(|letter| !letter.is_control() && !is_direction_mark(letter));
        let name = name.chars().take(MAX_NAME_LENGTH).collect();
        Self { name, token, ticket, last_act: None, is_ready: false }
    }
}
