//! Everything that people read. Code passes [`Message`]s around, and a [`Language`] puts them
//! into words at the last moment, from the catalogues in `assets/languages`.

mod catalogue;
mod direction;
mod message;

pub use catalogue::{Language, in_ascii_digits};
pub use direction::{RIGHT_TO_LEFT_MARK, Run, has_right_to_left, is_direction_mark, visual_runs};
pub(crate) use message::message;
pub use message::{Join, Message};
