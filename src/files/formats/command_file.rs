//! A player's commands as JSON, for guests' requests and for moves that are sent by message.
//!
//! Each is an object with one field. The actions of a race file are among them, in the same form.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::json::{JsonPath, Number};
use super::race_file::ActionFile;
use super::{Keyword, ReadError};
use crate::base::language::{Message, message};
use crate::engine::rules::Purchases;
use crate::play::Command;
use crate::play::room::Wish;

pub fn read_wish(value: &Value) -> Result<Wish, Message> {
    if *value == write_wish(&Wish::RaceAgain) {
        Ok(Wish::RaceAgain)
    } else if *value == write_wish(&Wish::ComeBack) {
        Ok(Wish::ComeBack)
    } else {
        read_command(value).map(Wish::Give)
    }
}

pub fn write_wish(wish: &Wish) -> Value {
    match wish {
        Wish::Give(command) => write_command(command),
        Wish::RaceAgain => json!({"ready": true}),
        Wish::ComeBack => json!({"back": true}),
    }
}

pub(super) fn read_command(value: &Value) -> Result<Command, Message> {
    let fields = value.as_object().filter(|fields| fields.len() == 1);
    let (name, content) = fields.and_then(|fields| fields.iter().next()).ok_or_else(malformed)?;
    Ok(match (name.as_str(), content) {
        ("place", _) => Command::PickPlace(JsonPath::Root.grid_point(parse(content)?)?),
        ("buy", Value::Array(cars)) => {
            Command::Buy(JsonPath::Root.key("buy").each(cars, read_purchases)?)
        }
        ("done", Value::Bool(true)) => Command::LeaveGarage,
        ("next", Value::Bool(true)) => Command::NextRace,
        _ => Command::Play(parse::<ActionFile>(value)?.action()?),
    })
}

/// Those that only a host at its own screen gives are never sent, and are written as `null`.
pub fn write_command(command: &Command) -> Value {
    match command {
        Command::PickPlace(place) => json!({"place": Number::grid_point(*place)}),
        Command::Buy(cars) => json!({"buy": cars.iter().map(write_purchases).collect::<Value>()}),
        Command::LeaveGarage => json!({"done": true}),
        Command::NextRace => json!({"next": true}),
        Command::Play(action) => json!(ActionFile::from(*action)),
        _ => Value::Null,
    }
}

pub(super) fn read_commands(list: &Value) -> Result<Vec<Command>, Message> {
    list.as_array().ok_or_else(malformed)?.iter().map(read_command).collect()
}

pub(super) fn write_commands(commands: &[Command]) -> Value {
    commands.iter().map(write_command).collect()
}

fn read_purchases(at: JsonPath, value: &Value) -> Result<Purchases, ReadError> {
    let mut purchases = Purchases::default();
    for (word, count) in value.as_object().ok_or_else(|| at.error(malformed()))? {
        let count = parse(count).map_err(|cause| at.error(cause))?;
        purchases.0[at.keyword(word)?] = at.count(count)?;
    }
    Ok(purchases)
}

fn write_purchases(purchases: &Purchases) -> Value {
    let bought = purchases.0.iter().filter(|&(_, &count)| count > 0);
    let fields = bought.map(|(item, &count)| (item.keyword().to_owned(), Value::from(count)));
    Value::Object(fields.collect::<Map<_, _>>())
}

fn parse<T: DeserializeOwned>(value: &Value) -> Result<T, Message> {
    T::deserialize(value).map_err(|_| malformed())
}

fn malformed() -> Message {
    message!("file-command-form")
}
