//! The date of a daily game.

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

/// A date in UTC, so that the whole world changes days together. Stored as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    pub fn today() -> Self {
        Self::of(Timestamp::now())
    }

    pub(crate) fn of(instant: Timestamp) -> Self {
        Self(Offset::UTC.to_datetime(instant).date())
    }

    /// The reverse of [`Self::number`].
    pub fn of_number(number: u64) -> Option<Self> {
        let date =
            Date::new((number / 10_000).try_into().ok()?, (number / 100 % 100) as i8, (number % 100) as i8);
        date.ok().map(Self)
    }

    pub fn previous(self) -> Option<Self> {
        self.0.yesterday().ok().map(Self)
    }

    pub fn next(self) -> Option<Self> {
        self.0.tomorrow().ok().map(Self)
    }

    pub fn monday(self) -> Self {
        let days_in = self.0.weekday().to_monday_zero_offset();
        (0..days_in).fold(self, |day, _| day.previous().unwrap_or(day))
    }

    /// Counted from the week that began on Monday 1970-01-05. Earlier days are in that week too.
    pub fn week(self) -> u32 {
        (self.0.duration_since(Date::constant(1970, 1, 5)).as_hours() / (24 * 7)).max(0) as u32
    }

    /// The date as the number YYYYMMDD.
    pub fn number(self) -> u32 {
        u32::from(self.0.year().unsigned_abs()) * 10_000 + self.0.month() as u32 * 100 + self.0.day() as u32
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Day {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Self, jiff::Error> {
        text.parse().map(Self)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, jiff::Error> {
        text.parse()
    }
}
