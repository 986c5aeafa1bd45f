//! The games as the bot protocol drives them: a line of JSON in, and a value out.

mod mines;
mod reko;
mod space;

use serde_json::Value;
use store::Record;

pub use mines::MinesTable;
pub use reko::RekoTable;
pub use space::SpaceTable;

pub trait Table {
    fn observation(&self) -> Value;
    /// Carries out one command and returns the answer. A command that fails must change nothing.
    fn command(&mut self, line: &str) -> Result<Value, String>;
    fn is_over(&self) -> bool;
    fn replay(&self) -> Vec<u8>;
    /// The game's record for the history, or `None` if nothing worth recording was played.
    fn record(&self) -> Option<Record>;
}

/// Parses a command, which must be a JSON object. serde alone would also accept an array of the fields' values.
fn object<T: serde::de::DeserializeOwned>(line: &str, expected: &str) -> Result<T, String> {
    if !line.trim_start().starts_with('{') {
        return Err(format!("expected {expected}"));
    }
    serde_json::from_str(line).map_err(|error| format!("expected {expected}: {error}"))
}
