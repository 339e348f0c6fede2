//! The errors of the disk, in words that a child can act on.
//!
//! The system's own text is never shown. It is in one language, has numbers that mean nothing to a
//! player, and may name a temporary file. Only the kind of an error is looked at, and the caller
//! names the file.

use std::io::{self, ErrorKind};

use crate::base::language::{Message, message};

/// Windows' codes for a file that another program has open or has locked. They have no kind.
const WINDOWS_FILE_IN_USE: [i32; 2] = [32, 33];

/// The cause, to follow "Cannot open FILE:" or "Cannot save FILE:".
pub fn explain(error: &io::Error) -> Message {
    if cfg!(windows) && error.raw_os_error().is_some_and(|code| WINDOWS_FILE_IN_USE.contains(&code))
    {
        return message!("disk-in-use");
    }
    match error.kind() {
        ErrorKind::NotFound => message!("disk-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => message!("disk-not-allowed"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => message!("disk-full"),
        ErrorKind::FileTooLarge => message!("disk-file-too-large"),
        ErrorKind::IsADirectory => message!("disk-is-folder"),
        // Making a folder fails with `AlreadyExists` where a file has its name.
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => message!("disk-not-a-folder"),
        ErrorKind::InvalidFilename | ErrorKind::InvalidInput => message!("disk-bad-name"),
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy | ErrorKind::WouldBlock => {
            message!("disk-in-use")
        }
        ErrorKind::StaleNetworkFileHandle
        | ErrorKind::NetworkDown
        | ErrorKind::NetworkUnreachable
        | ErrorKind::HostUnreachable
        | ErrorKind::NotConnected
        | ErrorKind::ConnectionAborted
        | ErrorKind::ConnectionReset
        | ErrorKind::BrokenPipe
        | ErrorKind::TimedOut => message!("disk-disconnected"),
        ErrorKind::OutOfMemory => message!("disk-out-of-memory"),
        _ => message!("disk-other-problem"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::language::Language;
    use crate::testing::english;

    #[test]
    fn every_error_of_the_system_has_words_of_ours_in_each_language() {
        let persian = Language::from_code("fa").unwrap();
        for code in 1..150 {
            let cause = explain(&io::Error::from_raw_os_error(code));
            assert!(!english(&cause).contains("error"), "{code}");
            assert!(!persian.say(&cause).contains(|c: char| c.is_ascii_alphanumeric()), "{code}");
        }
    }

    #[test]
    fn the_text_that_came_with_an_error_is_not_shown() {
        let text = r#"File too large (os error 27) at path ".racetrack-P7LEop""#;
        let cause = explain(&io::Error::new(ErrorKind::FileTooLarge, text));
        assert_eq!(english(&cause), "the file is larger than this disk allows");
    }
}
