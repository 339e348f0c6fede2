//! JSON as all our formats read and write it.
//!
//! `serde_json` does the parsing. What is added here is for people: errors that name the place in
//! the file, a quick refusal of files past our limits, and a layout that is pleasant to read.
//! Nothing here builds a tree of the whole file, so a long race takes little memory.

mod file_part;
mod number;
mod parse;
mod path;
mod pretty;
mod scanner;
mod size_check;
mod values;

pub use file_part::FilePart;
pub use number::{Number, Pair};
pub use parse::parse;
pub use path::JsonPath;
pub use pretty::pretty;
pub use size_check::check_size;
