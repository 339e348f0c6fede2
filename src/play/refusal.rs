//! Why a game says no to a command. A refused command changes nothing.

use super::Phase;
use crate::base::language::{Message, message};
use crate::engine::rules::{IllegalAction, SetupError};

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The command is for the player whose turn it is, and came from another seat.
    NotYourTurn,
    /// A player gave a command that is for the host.
    HostOnly,
    /// The command has no place in this phase, which is the one that the game is in.
    WrongPhase(Phase),
    /// The rules of the race forbid the action.
    Illegal(IllegalAction),
    /// The place or the purchases are not allowed, or the next race cannot be set up.
    Setup(SetupError),
    /// The purchases are not one list for each of the player's cars, or a count is past the limit.
    MalformedPurchases,
    NothingToTakeBack,
    /// The next race has to wait for the end of this one, and a rematch for the end of the last.
    NotOverYet,
    NoNextRace,
    /// It would change what the other side of a game by message may have seen.
    NotByMessage,
}

impl From<IllegalAction> for Refusal {
    fn from(illegal: IllegalAction) -> Self {
        Self::Illegal(illegal)
    }
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotYourTurn => message!("refusal-not-your-turn"),
            Refusal::HostOnly => message!("refusal-host-only"),
            Refusal::WrongPhase(Phase::Placing { .. }) => message!("refusal-placing"),
            Refusal::WrongPhase(Phase::Shopping { .. }) => message!("refusal-shopping"),
            Refusal::WrongPhase(Phase::Racing) => message!("refusal-racing"),
            Refusal::Illegal(illegal) => message!("refusal-illegal", cause = illegal),
            Refusal::Setup(error) => error.into(),
            Refusal::MalformedPurchases => message!("refusal-purchases"),
            Refusal::NothingToTakeBack => message!("refusal-nothing-to-take-back"),
            Refusal::NotOverYet => message!("refusal-not-over"),
            Refusal::NotByMessage => message!("refusal-not-by-message"),
            Refusal::NoNextRace => message!("refusal-no-next-race"),
        }
    }
}
