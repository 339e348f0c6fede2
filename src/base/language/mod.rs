//! Everything that people read.
//!
//! Code passes [`Message`]s around, and a [`Language`] puts them into words at the last moment,
//! from the catalogues in `assets/languages`. So no other module holds a sentence, or needs to
//! know which language is in use. What the window and the printer must both know of Unicode is
//! here too: the order in which mixed scripts are read, and which characters belong together.

mod catalogue;
mod characters;
mod digits;
mod direction;
mod message;
#[cfg(test)]
mod tests;

pub use catalogue::{Language, Reader};
pub use characters::{clusters, is_blank};
pub use digits::{in_ascii_digits, is_arithmetic};
pub use direction::{
    BidiParagraph, RIGHT_TO_LEFT_MARK, Run, has_right_to_left, is_direction_mark, visual_runs,
};
pub(crate) use message::message;
pub use message::{Join, Message};
