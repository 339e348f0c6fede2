//! The note of the last room that this app has joined, so that it can have its seat there again.

use serde_json::{Value, json};

use super::json;
use crate::base::language::{Message, message};
use crate::play::room::Secret;

pub struct VisitNote {
    pub link: String,
    pub name: String,
    pub ticket: Secret,
}

pub fn write_visit(note: &VisitNote) -> String {
    json::pretty(&json!({"link": note.link, "name": note.name, "ticket": note.ticket.reveal()}))
}

pub fn read_visit(text: &str) -> Result<VisitNote, Message> {
    let file: Value = json::parse(text)?;
    let note = || {
        Some(VisitNote {
            link: file["link"].as_str()?.to_owned(),
            name: file["name"].as_str()?.to_owned(),
            ticket: Secret::read(file["ticket"].as_str()?)?,
        })
    };
    note().ok_or(message!("file-room-damaged"))
}
