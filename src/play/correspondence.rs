//! A game between two sides that send each other their moves as messages, with no server.
//!
//! Each side has its own copy. It plays until a person of the other side is to act, and then sends
//! a [`Letter`] with the commands that it has given. The computer's turns, and the step to the next
//! race, fall to whichever side is playing when they come up. So exactly one side may act at any
//! time, and the copies cannot drift apart. Nothing is taken back, as it may have been sent.

use super::room::Secret;
use super::{Command, Game, Refusal};
use crate::base::language::{Message, message};
use crate::engine::rules::{Driver, Pencil};

#[derive(Clone, Debug)]
pub struct Correspondence {
    id: Secret,
    opening: Opening,
    is_inviter: bool,
    game: Game,
    /// Of both sides, from the opening on.
    commands: Vec<Command>,
    /// How many of them there were when the last letter had come.
    received: usize,
}

/// What a game by message begins with.
#[derive(Clone, Debug)]
pub struct Opening {
    pub game: Game,
    /// The colours of the people on the side that is invited.
    pub invited: Vec<Pencil>,
}

#[derive(Clone, Debug)]
pub struct Letter {
    /// Which game it belongs to.
    pub id: Secret,
    /// Only the first letter has it.
    pub opening: Option<Opening>,
    pub is_from_inviter: bool,
    /// How many commands came before these.
    pub first: usize,
    pub commands: Vec<Command>,
    /// Of the game after them, to notice if the two sides have not played the same.
    pub digest: u16,
}

/// Why a letter was not played. Nothing has changed.
#[derive(Clone, Debug, PartialEq)]
pub enum LetterFault {
    OtherGame,
    Own,
    Repeated,
    Old,
    /// It follows on moves that this copy does not have.
    DoesNotFollow,
    /// It stops before it is our turn.
    Unfinished,
    Illegal(Refusal),
}

impl Correspondence {
    pub fn invite(id: Secret, opening: Opening) -> Self {
        let game = opening.game.clone();
        Self { id, opening, is_inviter: true, game, commands: Vec::new(), received: 0 }
    }

    /// The invited side's copy, from the first letter.
    pub fn accept(letter: &Letter) -> Result<Self, LetterFault> {
        let opening = letter.opening.clone().ok_or(LetterFault::OtherGame)?;
        let mut copy = Self { is_inviter: false, ..Self::invite(letter.id.clone(), opening) };
        copy.play_letter(letter)?;
        Ok(copy)
    }

    /// A copy as it was stored.
    pub fn restore(
        id: Secret,
        opening: Opening,
        is_inviter: bool,
        commands: Vec<Command>,
        received: usize,
    ) -> Result<Self, Refusal> {
        let received = received.min(commands.len());
        let mut copy = Self { is_inviter, received, ..Self::invite(id, opening) };
        for command in commands {
            copy.record(command)?;
        }
        Ok(copy)
    }

    pub fn id(&self) -> &Secret {
        &self.id
    }

    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    pub fn is_inviter(&self) -> bool {
        self.is_inviter
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn received(&self) -> usize {
        self.received
    }

    /// The colours of the people on the other side.
    pub fn others(&self) -> Vec<Pencil> {
        let players = self.game.lineup().players().iter();
        let people = players.filter(|player| player.driver == Driver::Human);
        people.map(|player| player.pencil).filter(|&pencil| !self.is_ours(pencil)).collect()
    }

    /// Whether the other side has to act.
    pub fn is_waiting(&self) -> bool {
        self.person_in_turn().is_some_and(|pencil| !self.is_ours(pencil))
    }

    /// Gives a command of our side, or of the computer.
    pub fn give(&mut self, command: Command) -> Result<(), Refusal> {
        if self.is_waiting() {
            return Err(Refusal::NotYourTurn);
        }
        self.record(command)
    }

    /// What the other side has to be sent. There is none until our turn is over, nor after the
    /// other side has ended the game.
    pub fn letter(&self) -> Option<Letter> {
        let commands = self.commands[self.received..].to_vec();
        let has_ended_it = self.game.is_over() && !commands.is_empty();
        let is_first = self.is_inviter && self.received == 0;
        (self.is_waiting() || has_ended_it).then(|| Letter {
            id: self.id.clone(),
            opening: is_first.then(|| self.opening.clone()),
            is_from_inviter: self.is_inviter,
            first: self.received,
            commands,
            digest: digest(&self.game),
        })
    }

    /// Plays the other side's letter, or refuses it and changes nothing.
    pub fn receive(&mut self, letter: &Letter) -> Result<(), LetterFault> {
        if letter.id != self.id {
            return Err(LetterFault::OtherGame);
        }
        if letter.is_from_inviter == self.is_inviter {
            return Err(LetterFault::Own);
        }
        if letter.first < self.commands.len() || letter.opening.is_some() {
            let is_latest =
                self.commands.get(letter.first..self.received) == Some(&letter.commands);
            return Err(if is_latest { LetterFault::Repeated } else { LetterFault::Old });
        }
        let mut next = self.clone();
        next.play_letter(letter)?;
        *self = next;
        Ok(())
    }

    fn play_letter(&mut self, letter: &Letter) -> Result<(), LetterFault> {
        if letter.first != self.commands.len() {
            return Err(LetterFault::DoesNotFollow);
        }
        for command in &letter.commands {
            if self.awaits_us() {
                return Err(LetterFault::Illegal(Refusal::NotYourTurn));
            }
            self.record(command.clone()).map_err(LetterFault::Illegal)?;
        }
        if letter.digest != digest(&self.game) {
            return Err(LetterFault::DoesNotFollow);
        }
        if !self.awaits_us() && !self.game.is_over() {
            return Err(LetterFault::Unfinished);
        }
        self.received = self.commands.len();
        Ok(())
    }

    fn record(&mut self, command: Command) -> Result<(), Refusal> {
        if command.is_for_host() && command != Command::NextRace {
            return Err(Refusal::NotByMessage);
        }
        self.game.apply_at_shared_screen(command.clone())?;
        // Each purchase replaces the one before, so only the last need be sent.
        if matches!((&command, self.commands.last()), (Command::Buy(_), Some(Command::Buy(_)))) {
            self.commands.pop();
        }
        self.commands.push(command);
        Ok(())
    }

    fn awaits_us(&self) -> bool {
        self.person_in_turn().is_some_and(|pencil| self.is_ours(pencil))
    }

    fn person_in_turn(&self) -> Option<Pencil> {
        let player = self.game.current_player()?;
        (player.driver == Driver::Human).then_some(player.pencil)
    }

    fn is_ours(&self, pencil: Pencil) -> bool {
        self.opening.invited.contains(&pencil) != self.is_inviter
    }
}

/// A checksum of how the cars stand. It must come out the same in every release.
fn digest(game: &Game) -> u16 {
    let cars = game.race().state().cars.iter();
    let numbers = cars
        .flat_map(|car| [car.at.x, car.at.y, car.velocity.x, car.velocity.y, car.damage as i32]);
    numbers.fold(0, |sum: u16, number| sum.wrapping_mul(31).wrapping_add(number as u16))
}

impl From<LetterFault> for Message {
    fn from(fault: LetterFault) -> Self {
        match fault {
            LetterFault::OtherGame => message!("letter-other-game"),
            LetterFault::Own => message!("letter-own"),
            LetterFault::Repeated => message!("letter-repeated"),
            LetterFault::Old => message!("letter-old"),
            LetterFault::DoesNotFollow => message!("letter-does-not-follow"),
            LetterFault::Unfinished => message!("letter-unfinished"),
            LetterFault::Illegal(Refusal::NotYourTurn) => message!("letter-moves-our-car"),
            LetterFault::Illegal(refusal) => message!("letter-illegal", cause = refusal),
        }
    }
}
