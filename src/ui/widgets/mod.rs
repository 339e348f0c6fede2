//! The controls that every screen is built from. All text goes through them, as a
//! [`Message`](crate::base::language::Message), so they alone need to know of language and direction.

mod button;
mod controls;
mod dialog;
mod field;
mod layout;
mod lines;
mod text;

pub use button::{Button, tile, with_tooltip};
pub use controls::{badge, figure, fold, heading, icon, labelled, note, one_of, switch};
pub use dialog::{Answer, dialog, question};
pub use field::{field, select, stepper};
pub use layout::{
    answers, backwards, column, foot, from_end, from_start, is_mirrored, menu, onwards, scrolled,
    side_panel, strip, tool_panel,
};
pub use lines::{galley, language, paint_text, say, speak};
pub use text::{Text, describe};
