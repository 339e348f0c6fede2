//! The controls that every screen is built from.
//!
//! All text goes through them, as a [`Message`](crate::base::language::Message), so they alone
//! need to know of language and direction. They also name themselves to a screen reader, and the
//! window's tests find them by those names.

mod button;
mod button_colours;
mod controls;
mod dialog;
mod field;
mod layout;
mod lines;
mod mixed_field;
mod mixed_lines;
mod stepper;
mod text;
mod turner;
mod wording;

pub use button::{Button, tile, with_tooltip};
pub use controls::{
    badge, figure, figure_of_size, figure_on_card, fold, heading, icon, labelled, note, one_of,
    switch,
};
pub use dialog::{Answer, confirm, dialog, question, yes_or_no};
pub use field::{field, is_entered, select, text_box};
pub use layout::{
    answers, backwards, bar, column, foot, from_end, from_start, is_mirrored, menu, onwards,
    scrolled, side_panel, strip, tool_panel,
};
pub use lines::{galley, paint_text};
pub use stepper::stepper;
pub use text::{Text, describe};
pub use turner::turner;
pub use wording::{language, say, speak};
