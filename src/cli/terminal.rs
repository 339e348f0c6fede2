//! What the commands share: input, output, and how they fail.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::ExitCode;
use std::str::FromStr;

use serde::Serialize;

use crate::base::language::{Language, Message, is_direction_mark, message};
use crate::engine::track::{SheetSize, limits};
use crate::files::formats::{self, Keyword};
use crate::files::import::ImportOptions;
use crate::files::storage::{self, FileKind, Opened};

pub type Outcome = Result<(), Failure>;

pub enum Failure {
    /// The answer is no, and has been given.
    No,
    Refused(Message),
    WrongCall(Message),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        if let Self::Refused(cause) | Self::WrongCall(cause) = &self {
            tell(&message!("terminal-error", cause = cause.clone()));
        }
        ExitCode::from(if matches!(self, Self::WrongCall(_)) { 2 } else { 1 })
    }
}

impl From<Message> for Failure {
    fn from(cause: Message) -> Self {
        Self::Refused(cause)
    }
}

/// With nothing in it that a terminal would take for a command.
pub fn english(message: &Message) -> String {
    Language::default().say(message).replace(is_direction_mark, "").replace(char::is_control, " ")
}

/// Reads an argument that is one of a few words.
pub fn word<Word: Keyword>(text: &str) -> Result<Word, String> {
    formats::read_word(text).map_err(|cause| english(&cause))
}

pub fn parse<T: FromStr<Err = Message>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|cause| english(&cause))
}

/// Reads a whole number in a range.
pub fn within(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<u32, String> + Clone {
    move |text| {
        let (least, most) = (*range.start(), *range.end());
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| english(&message!("file-whole-number", least = least, most = most)))
    }
}

/// Reads a size such as `36x46`.
pub fn sheet_size(text: &str) -> Result<SheetSize, String> {
    let side = |text: &str| {
        text.trim().parse().ok().filter(|side| (1..=limits::SHEET_SIDE).contains(side))
    };
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(SheetSize { width: side(width)?, height: side(height)? }));
    size.ok_or_else(|| english(&message!("terminal-bad-size", limit = limits::SHEET_SIDE)))
}

/// Opens a command's input, and passes on its warnings.
pub fn open(input: &Path) -> Result<Opened, Failure> {
    open_with(input, &ImportOptions::default(), Language::default())
}

pub fn open_with(
    input: &Path,
    options: &ImportOptions,
    language: Language,
) -> Result<Opened, Failure> {
    let opened = storage::open(input, options, language)?;
    warn(&opened.warnings);
    Ok(opened)
}

pub fn warn(warnings: &[Message]) {
    for warning in warnings {
        tell(&message!("terminal-warning", cause = warning.clone()));
    }
}

pub fn protect(input: &Path, output: &Path) -> Outcome {
    if storage::is_same_file(input, output) {
        return Err(Failure::WrongCall(message!("terminal-own-input", file = output)));
    }
    Ok(())
}

/// A name that ends as another kind of file does is a slip, and may be that of someone's work.
pub fn expect_ending(output: &Path, kind: FileKind) -> Outcome {
    if FileKind::of(output).is_some_and(|named| named != kind) {
        let cause = message!("terminal-other-ending", file = output, ending = kind.ending());
        return Err(Failure::WrongCall(cause));
    }
    Ok(())
}

/// Writes lines to standard output.
pub fn answer(lines: impl IntoIterator<Item = Message>) -> Outcome {
    write(&lines.into_iter().map(|line| english(&line) + "\n").collect::<String>())
}

pub fn answer_json(value: &impl Serialize) -> Outcome {
    write(&formats::pretty(value))
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(message: &Message) {
    _ = writeln!(io::stderr(), "{}", english(message));
}

fn write(text: &str) -> Outcome {
    match io::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` may have had enough.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Refused(error.to_string().into()))
        }
        _ => Ok(()),
    }
}
