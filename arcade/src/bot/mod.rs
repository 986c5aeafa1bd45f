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
    /// Carries out one command and returns the answer. An error must have changed nothing.
    fn command(&mut self, line: &str) -> Result<Value, String>;
    fn is_over(&self) -> bool;
    fn replay(&self) -> Vec<u8>;
    /// `None` if nothing worth recording was played.
    fn record(&self) -> Option<Record>;
}

/// Reads a command. serde would also take a list of values for one.
fn object<T: serde::de::DeserializeOwned>(line: &str, expected: &str) -> Result<T, String> {
    if !line.trim_start().starts_with('{') {
        return Err(format!("expected {expected}"));
    }
    serde_json::from_str(line).map_err(|error| format!("expected {expected}: {error}"))
}
