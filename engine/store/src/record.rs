//! One finished game, as the history keeps it.

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Document, Moment};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub game: String,
    pub started: Moment,
    pub minutes: f64,
    pub result: Outcome,
    /// The game's own fields, and any that this version does not know.
    #[serde(flatten)]
    details: Map<String, Value>,
    pub ranked: bool,
    #[serde(default)]
    pub bot: bool,
    /// Somebody else played it, and its replay was imported.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
    pub id: String,
}

impl Document for Record {
    const VERSION: u32 = 1;
    const LARGEST: usize = 256 << 10;
}

impl Record {
    /// An unranked record. `details` must serialise as an object.
    pub fn new(game: &str, started: Moment, time_ms: u64, result: Outcome, details: &impl Serialize) -> Self {
        let Ok(Value::Object(details)) = serde_json::to_value(details) else {
            unreachable!("details are a struct")
        };
        // Five decimals keep every millisecond apart and stay readable.
        let minutes = (time_ms as f64 / 0.6).round() / 100_000.0;
        let game = game.to_owned();
        Self {
            game,
            started,
            minutes,
            result,
            details,
            ranked: false,
            bot: false,
            guest: false,
            id: fresh_id(),
        }
    }

    pub(crate) fn from_line(line: &str) -> Result<Self, crate::Unreadable> {
        let mut record: Self = crate::document::parse(line)?;
        record.details.shift_remove("version");
        Ok(record)
    }

    pub fn details<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.details).ok()
    }

    /// Every field, `version` included.
    pub fn to_json(&self) -> Map<String, Value> {
        let Ok(Value::Object(mut fields)) = serde_json::to_value(self) else {
            unreachable!("a record is a struct")
        };
        fields.insert("version".to_owned(), Self::VERSION.into());
        fields
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Abandoned,
}

impl Outcome {
    /// Whether a record with this outcome replaces an earlier record of the same game, from another window or machine.
    /// It does only if the earlier was abandoned and this one was played to its end.
    pub(crate) fn supersedes(self, earlier: Self) -> bool {
        earlier == Self::Abandoned && self != Self::Abandoned
    }
}

fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64)
}

pub fn fresh_id() -> String {
    format!("{:016x}{:016x}", entropy(), entropy())
}

/// A seed of 53 bits, which JavaScript and spreadsheets can hold exactly.
pub fn fresh_seed() -> u64 {
    entropy() >> 11
}
