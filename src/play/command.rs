//! What can be asked of a game, by whom, and what comes of it.

use crate::base::geometry::GridPoint;
use crate::engine::rules::{Action, Event, Purchases};

/// Who gives a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A player, by their number in turn order. They may act only in their own turn.
    Player(usize),
    /// Whoever runs the game. The host does what concerns everyone, and has no car.
    Host,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Puts the player's next car on a start place.
    PickPlace(GridPoint),
    /// Replaces all that the player has bought. It lists the purchases for each of their cars.
    Buy(Vec<Purchases>),
    LeaveGarage,
    /// An action of the car whose turn it is.
    Play(Action),

    /// Starts the race with the places and the purchases as they stand.
    StartRace,
    /// Retires every car that is still racing. Places already won stand.
    EndRace,
    /// Goes back to a person's last decision, past those of the computer.
    Undo,
    /// Keeps only this many of the race's actions, to race on from there.
    Rewind(usize),
    /// Goes on to the championship's next race. With fair play, the first player then goes last, so
    /// every player has another seat.
    NextRace,
    /// The same players, places and cars once more, from a championship's first race. With fair
    /// play, the seats move on as for the next race.
    Rematch,
}

impl Command {
    /// Whether it is the host's to give. Every other command is for the player whose turn it is.
    pub fn is_for_host(&self) -> bool {
        match self {
            Self::PickPlace(_) | Self::Buy(_) | Self::LeaveGarage | Self::Play(_) => false,
            Self::StartRace
            | Self::EndRace
            | Self::Undo
            | Self::Rewind(_)
            | Self::NextRace
            | Self::Rematch => true,
        }
    }
}

/// Something that a command brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    PlacePicked {
        car: usize,
        at: GridPoint,
    },
    Bought {
        player: usize,
    },
    LeftGarage {
        player: usize,
    },
    /// The cars are placed and bought, and the first may move.
    RaceStarted,
    /// Something happened on the track.
    OnTrack(Event),
    /// No car is racing any more.
    RaceOver,
    /// Earlier commands were taken back.
    WentBack,
    /// Another race has taken the place of the last: the next of a championship, or a rematch.
    NewRace,
}
