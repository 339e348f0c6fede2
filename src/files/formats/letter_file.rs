//! Games by message: the code of one turn, and the file in which a side keeps its copy.
//!
//! A letter is a JSON list, to keep its code short: the version, the game's id, whether the inviter
//! sent it, how many commands came before, the digest, the commands, and in the first the opening.

use serde_json::{Value, json};

use super::code::{self, CodeKind};
use super::command_file::{read_commands, write_commands};
use super::{Content, Keyword, json};
use crate::base::language::{Message, message};
use crate::engine::rules::Pencil;
use crate::play::room::Secret;
use crate::play::{Correspondence, Letter, Opening};

const FORMAT: &str = "racetrack-letters";
const VERSION: u64 = 1;

pub fn write_letter(letter: &Letter) -> String {
    let mut parts = vec![
        json!(VERSION),
        json!(letter.id.reveal()),
        json!(u8::from(letter.is_from_inviter)),
        json!(letter.first),
        json!(letter.digest),
        write_commands(&letter.commands),
    ];
    parts.extend(letter.opening.as_ref().map(write_opening));
    code::pack(CodeKind::Letter, &Value::Array(parts).to_string())
}

/// The letter whose code is in `text`, if there is one.
pub fn read_letter(text: &str) -> Option<Result<Letter, Message>> {
    Some(code::unpack(CodeKind::Letter, text)?.and_then(|text| {
        let parts: Value = serde_json::from_str(&text).map_err(|_| code::damaged())?;
        check_version(&parts[0])?;
        let opening = parts.get(6).map(read_opening).transpose()?;
        let commands = read_commands(&parts[5])?;
        let letter = || {
            Some(Letter {
                id: Secret::read(parts[1].as_str()?)?,
                is_from_inviter: parts[2].as_u64()? == 1,
                first: parts[3].as_u64()?.try_into().ok()?,
                digest: parts[4].as_u64()?.try_into().ok()?,
                commands,
                opening,
            })
        };
        letter().ok_or_else(code::damaged)
    }))
}

pub fn write_correspondence(copy: &Correspondence) -> String {
    json::pretty(&json!({
        "format": FORMAT,
        "version": VERSION,
        "id": copy.id().reveal(),
        "inviter": copy.is_inviter(),
        "received": copy.received(),
        "opening": write_opening(copy.opening()),
        "commands": write_commands(copy.commands()),
    }))
}

pub fn read_correspondence(text: &str) -> Result<Correspondence, Message> {
    let file: Value = json::parse(text)?;
    if file["format"] != FORMAT {
        return Err(message!("file-wrong-format", expected = FORMAT));
    }
    check_version(&file["version"])?;
    let id = file["id"].as_str().and_then(Secret::read);
    let (Some(id), Some(is_inviter), Some(received)) =
        (id, file["inviter"].as_bool(), file["received"].as_u64())
    else {
        return Err(message!("file-room-damaged"));
    };
    let opening = read_opening(&file["opening"])?;
    let commands = read_commands(&file["commands"])?;
    Ok(Correspondence::restore(id, opening, is_inviter, commands, received as usize)?)
}

fn check_version(version: &Value) -> Result<(), Message> {
    match version.as_u64() {
        Some(version) if version > VERSION => {
            Err(message!("file-newer-version", version = version as f64))
        }
        _ => Ok(()),
    }
}

/// The game is the text of its file, so that it is read with all of a file's limits.
fn write_opening(opening: &Opening) -> Value {
    let invited = opening.invited.iter().map(Keyword::keyword);
    json!({"invited": invited.collect::<Value>(), "game": code::short_game_file(&opening.game)})
}

fn read_opening(fields: &Value) -> Result<Opening, Message> {
    let file = fields["game"].as_str().ok_or_else(code::damaged)?;
    let Content::Game(game) = super::read(file)?.content else { return Err(code::damaged()) };
    let colours = fields["invited"].as_array().into_iter().flatten();
    let invited = colours.filter_map(|colour| Pencil::from_keyword(colour.as_str()?)).collect();
    Ok(Opening { game, invited })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rules::tests::drive;
    use crate::engine::rules::{Driver, Preset};
    use crate::files::formats::write_game;
    use crate::play::room::tests::{next_command, secret, short_game};
    use crate::play::{Command, LetterFault, Refusal};

    fn invitation(preset: Preset, drivers: &[Driver], races: usize) -> Correspondence {
        let game = short_game(preset, drivers, races);
        Correspondence::invite(secret("game"), Opening { game, invited: vec![Pencil::Blue] })
    }

    /// Plays one side's turn, and gives its letter as the other side reads it.
    fn take_turn(side: &mut Correspondence) -> Letter {
        while side.letter().is_none() {
            side.give(next_command(side.game())).unwrap();
        }
        *side = read_correspondence(&write_correspondence(side)).unwrap();
        let text = format!("Your turn! {} :)", write_letter(&side.letter().unwrap()));
        read_letter(&text).unwrap().unwrap()
    }

    #[test]
    fn two_sides_finish_a_championship_with_a_garage_and_the_computer() {
        let mut one = invitation(Preset::Agent, &[Driver::Human, Driver::NOVICE, Driver::Human], 2);
        one = Correspondence::invite(
            secret("game"),
            Opening { invited: vec![Pencil::Green], ..one.opening().clone() },
        );
        let mut other = Correspondence::accept(&take_turn(&mut one)).unwrap();
        while !other.game().is_over() {
            one.receive(&take_turn(&mut other)).unwrap();
            std::mem::swap(&mut one, &mut other);
        }
        assert_eq!(other.game().race_number(), 2);
        assert_eq!(write_game(one.game()), write_game(other.game()));
        assert!(other.letter().is_none());
    }

    #[test]
    fn a_wrong_letter_is_refused_with_its_reason_and_changes_nothing() {
        let mut sara = invitation(Preset::Beginner, &[Driver::Human; 2], 1);
        let first = take_turn(&mut sara);
        let mut omid = Correspondence::accept(&first).unwrap();
        assert_eq!(omid.receive(&first), Err(LetterFault::Repeated));
        let old = take_turn(&mut omid);
        sara.receive(&old).unwrap();
        omid.receive(&take_turn(&mut sara)).unwrap();
        let repeated = take_turn(&mut omid);
        sara.receive(&repeated).unwrap();
        let own = take_turn(&mut sara);
        omid.receive(&own).unwrap();
        let right = take_turn(&mut omid);
        assert!(write_letter(&right).len() < 100);

        let with = |commands: Vec<Command>| Letter { commands, ..right.clone() };
        let too_many = [right.commands.clone(), vec![Command::Play(drive(0, 0))]].concat();
        let before = write_correspondence(&sara);
        for (letter, fault) in [
            (old, LetterFault::Old),
            (repeated, LetterFault::Repeated),
            (own.clone(), LetterFault::Own),
            (Letter { id: secret("other"), ..right.clone() }, LetterFault::OtherGame),
            (Letter { first: right.first + 2, ..right.clone() }, LetterFault::DoesNotFollow),
            (with(vec![Command::Play(drive(-1, 0))]), LetterFault::DoesNotFollow),
            (Letter { digest: own.digest, ..with(Vec::new()) }, LetterFault::Unfinished),
            (with(too_many), LetterFault::Illegal(Refusal::NotYourTurn)),
            (with(vec![Command::Undo]), LetterFault::Illegal(Refusal::NotByMessage)),
        ] {
            assert_eq!(sara.receive(&letter), Err(fault));
        }
        let absurd = sara.receive(&with(vec![Command::Play(drive(5, 0))]));
        assert!(matches!(absurd, Err(LetterFault::Illegal(Refusal::Illegal(_)))));
        assert_eq!(sara.give(Command::Play(drive(0, 0))), Err(Refusal::NotYourTurn));
        assert_eq!(write_correspondence(&sara), before);
        sara.receive(&right).unwrap();
    }
}
