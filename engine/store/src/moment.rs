//! When something happened: for the player to read, and for putting things in order.

use std::fmt;

use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

use crate::Day;

/// An instant, with the offset that the player's clock had. Stored as RFC 3339.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moment {
    instant: Timestamp,
    offset: Offset,
}

impl Moment {
    pub fn now() -> Self {
        Self { instant: Timestamp::now(), offset: local_offset() }
    }

    /// The moment so many seconds after 1970 began.
    pub fn at_second(second: i64) -> Option<Self> {
        Some(Self { instant: Timestamp::from_second(second).ok()?, offset: local_offset() })
    }

    /// The moment at which this machine's clock shows a year, month, day, hour, minute and second.
    pub fn on_the_clock([year, month, day, hour, minute, second]: [u32; 6]) -> Option<Self> {
        let utc = Self::try_from(format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}Z"))
            .ok()?;
        Self::at_second(utc.second() - i64::from(local_offset().seconds()))
    }

    /// Whole seconds since 1970, which is the precision of a stored moment.
    pub fn second(&self) -> i64 {
        self.instant.as_second()
    }

    pub fn utc_day(&self) -> Day {
        Day::of(self.instant)
    }

    /// The time on the player's own clock, in `strftime` notation.
    pub fn format(&self, pattern: &str) -> String {
        self.offset.to_datetime(self.instant).strftime(pattern).to_string()
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:.0}", self.instant.display_with_offset(self.offset))
    }
}

impl From<Moment> for String {
    fn from(moment: Moment) -> Self {
        moment.to_string()
    }
}

impl TryFrom<String> for Moment {
    type Error = jiff::Error;

    fn try_from(text: String) -> Result<Self, jiff::Error> {
        let offset = Pieces::parse(&text)?.to_numeric_offset().unwrap_or(Offset::UTC);
        Ok(Self { instant: text.parse()?, offset })
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn local_offset() -> Offset {
    jiff::ZonedDateTime::now().offset()
}

/// The wasm carries no database of time zones, so the browser is asked. It counts minutes behind UTC.
#[cfg(target_arch = "wasm32")]
fn local_offset() -> Offset {
    let minutes_behind = js_sys::Date::new_0().get_timezone_offset();
    Offset::from_seconds((-60.0 * minutes_behind) as i32).unwrap_or(Offset::UTC)
}

/// Milliseconds since 1970. A stamp is always later than the one it is made after, even if the clock is behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp(i64);

impl Stamp {
    pub fn after(earlier: Self) -> Self {
        Self(Timestamp::now().as_millisecond().max(earlier.0.saturating_add(1)))
    }
}

impl From<Moment> for Stamp {
    fn from(moment: Moment) -> Self {
        Self(moment.instant.as_millisecond())
    }
}
