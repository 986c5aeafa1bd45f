//! The name by which content is referred to in packs, saves and commands.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize, Serializer};
use tinystr::TinyAsciiStr;

const LONGEST: usize = 32;

/// A short name, stored inline so that it is as cheap to copy and compare as a number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Id(TinyAsciiStr<LONGEST>);

impl Id {
    /// For names that are written in the program itself.
    pub const fn of(name: &str) -> Self {
        match TinyAsciiStr::try_from_str(name) {
            Ok(name) => Self(name),
            Err(_) => panic!("the program's own names are short and plain"),
        }
    }
}

impl TryFrom<String> for Id {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let is_plain = name.starts_with(|first: char| first.is_ascii_lowercase())
            && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        match TinyAsciiStr::try_from_str(&name) {
            Ok(name) if is_plain => Ok(Self(name)),
            _ => Err(format!(
                "{name:.40?} is not a name: a name has up to {LONGEST} of a to z, 0 to 9 and -, and begins with a letter"
            )),
        }
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        self.0.as_str()
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&**self, formatter)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}
