//! The controls that every screen is built from. All text goes through them, as a
//! [`Message`](crate::language::Message), so they alone need to know of language and direction.

mod button;
mod controls;
mod dialog;
mod lines;
mod text;

pub use button::{Button, tile};
pub use controls::{badge, field, fold, heading, icon, labelled, note, one_of, stepper, switch};
pub use dialog::{Answer, dialog, question};
pub use lines::{galley, language, say};
pub use text::{Text, describe};
