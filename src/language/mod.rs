//! Everything that people read. Code passes [`Message`]s around, and a [`Language`] puts them
//! into words at the last moment, from the catalogues in `assets/languages`.

mod catalogue;
mod direction;
mod message;

pub use catalogue::Language;
pub use direction::{Run, has_right_to_left, is_direction_mark, visual_runs};
pub use message::Message;
pub(crate) use message::message;
