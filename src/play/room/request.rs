//! What can be asked of a room, and why it may say no.

use super::Guest;
use crate::base::language::{Message, message};
use crate::play::{Command, Refusal};

#[derive(Clone, Debug)]
pub enum Request {
    /// Takes the first free seat.
    Join(Guest),
    /// From the guest who has this token.
    Act {
        token: String,
        act: Act,
    },
    Host(Order),
    /// What the computer has worked out for a table as it was at `revision`, if it found anything.
    Computer {
        table: usize,
        revision: u64,
        command: Option<Command>,
    },
    /// Plays the turns whose time has run out.
    CheckClocks,
}

/// A guest's decision, and the revision that they saw when they made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Act {
    pub revision: u64,
    pub wish: Wish,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wish {
    Give(Command),
    /// Asks for the next race, or for a rematch.
    RaceAgain,
    /// Takes the seat back from the computer.
    ComeBack,
}

/// What the host may do.
#[derive(Clone, Debug)]
pub enum Order {
    /// Begins without waiting. The computer drives for each free seat until someone takes it.
    Begin,
    /// A command that concerns everyone, or one of a player at the host's screen.
    Give {
        revision: u64,
        command: Command,
    },
    ForSeat(usize, SeatOrder),
    SetTurnTime(Option<std::time::Duration>),
}

/// What the host may do about a person who has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatOrder {
    /// Plays their turn as if their time had run out.
    Skip,
    HandToComputer,
    HandBack,
    /// Lets another device take the seat. The old one loses it.
    Free,
    Remove,
}

/// Why a request was not carried out. Nothing has changed.
#[derive(Clone, Debug, PartialEq)]
pub enum Denial {
    NoFreeSeat,
    UnknownToken,
    /// The game has changed since the revision that the request names.
    OutOfDate,
    NotBegun,
    Refused(Refusal),
    /// The change could not be stored, so it was not made.
    NotKept(Message),
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Denial> for Message {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::NoFreeSeat => message!("room-full"),
            Denial::UnknownToken => message!("room-seat-lost"),
            Denial::OutOfDate => message!("room-out-of-date"),
            Denial::NotBegun => message!("room-not-begun"),
            Denial::Refused(refusal) => refusal.into(),
            Denial::NotKept(cause) => cause,
        }
    }
}
