//! What the command line and the desktop's window share: files, the standard streams, and how a run fails.

pub(crate) mod files;
pub(crate) mod output;

use std::io::{self, ErrorKind};

use arcade::options::Refusal;

use output::in_english;

pub(crate) enum Failure {
    /// A bad command line.
    Usage(String),
    /// A bad file, a failed check, or something missing from the machine.
    Failed(String),
    /// Whoever read our output has stopped, as `head` does. That is not an error.
    OutputClosed,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Usage(message) => Self::Usage(in_english(&message)),
            Refusal::File(message) => Self::Failed(in_english(&message)),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == ErrorKind::BrokenPipe {
            Self::OutputClosed
        } else {
            Self::Failed(error.to_string())
        }
    }
}
