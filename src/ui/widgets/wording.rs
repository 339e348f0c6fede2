//! The language of the window.
//!
//! It is kept in egui's context, where every widget can reach it. Screens hold messages and not
//! words, so a new language shows in the very next frame.

use egui::{Context, Id};

use crate::base::language::{Language, Message, Reader, is_direction_mark};
use crate::ui::{preferences, touch};

pub fn language(context: &Context) -> Language {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// Sets the language.
pub fn speak(context: &Context, language: Language) {
    context.data_mut(|data| data.insert_temp(Id::NULL, language));
}

/// A message in the window's language, for a finger if one is in use.
pub(super) fn worded(context: &Context, message: &Message) -> String {
    let learns_vectors = preferences::current(context).vectors.is_on;
    let reader = Reader { touches: touch::is_in_use(context), learns_vectors };
    language(context).say_for(reader, message)
}

/// A message in reading order, as a screen reader or a title bar wants it.
pub fn say(context: &Context, message: &Message) -> String {
    worded(context, message).replace(is_direction_mark, "")
}
