//! Checks on state that has been read from a file.

use std::fmt;

/// Why something that was read cannot be part of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invalid(pub &'static str);

impl fmt::Display for Invalid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

impl std::error::Error for Invalid {}

/// `otherwise` says what is wrong if the condition does not hold.
pub fn require(condition: bool, otherwise: &'static str) -> Result<(), Invalid> {
    if condition { Ok(()) } else { Err(Invalid(otherwise)) }
}
