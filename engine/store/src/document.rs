//! The envelope of every stored thing: a JSON object with a `version`.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

/// The most characters that are kept of a parser's error message.
const LONGEST_CAUSE: usize = 300;

/// Rewrites a file's text in the next version of its format, or says why it cannot. The version is read only before the
/// first migration, so a migration may keep the old `version` field or leave it out.
pub type Migration = fn(&str) -> serde_json::Result<String>;

/// A stored type. It serialises as an object, to which [`encode`] adds `version`.
pub trait Document: Serialize + DeserializeOwned {
    /// The version that this program writes, and the newest that it reads.
    const VERSION: u32;

    /// One step for each earlier version, starting with the one that reads version 1.
    const MIGRATIONS: &'static [Migration] = &[];

    /// The largest size in bytes, which bounds the time and the memory that reading a file can take.
    const LARGEST: usize = 1 << 20;

    /// Merges into this document what must not be lost from another copy of it, which another window may have written
    /// meanwhile or an import may bring. `None` for a document that simply replaces the stored one.
    const ABSORB: Option<fn(&mut Self, Self)> = None;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is in format version {0}, from a newer Pelihalli; update the program to open it")]
    Newer(u64),
    #[error("it is damaged: {0}")]
    Damaged(Damage),
}

/// What is wrong with a file. A screen names the kind of damage in the player's language, and the command line adds
/// `said`, the parser's own message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("it ends too soon, on line {line}")]
    CutShort { line: usize },
    #[error("{said}")]
    NotJson { line: usize, column: usize, said: String },
    #[error("{said}")]
    WrongField { said: String },
    #[error("it is larger than the {most_kibibytes} KiB that its kind can be")]
    TooLarge { most_kibibytes: usize },
    #[error("the game in it makes no sense: {said}")]
    Senseless { said: &'static str },
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        let line = error.line();
        let column = error.column();
        // The parser's message quotes unexpected text in full, however long, so the message is cut short.
        let mut said = error.to_string();
        if let Some((end, _)) = said.char_indices().nth(LONGEST_CAUSE) {
            said = format!("{}… at line {line} column {column}", &said[..end]);
        }
        Self::Damaged(match error.classify() {
            Category::Eof => Damage::CutShort { line },
            Category::Syntax => Damage::NotJson { line, column, said },
            Category::Data | Category::Io => Damage::WrongField { said },
        })
    }
}

/// Decodes text as UTF-8, or as its byte order mark says. An invalid byte spoils only its own character.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub fn encode<T: Document>(document: &T) -> Vec<u8> {
    #[derive(Serialize)]
    struct Envelope<'a, T> {
        version: u32,
        #[serde(flatten)]
        document: &'a T,
    }
    let mut bytes = serde_json::to_vec(&Envelope { version: T::VERSION, document })
        .expect("documents are objects with text keys");
    bytes.push(b'\n');
    bytes
}

/// Unlike `serde_json::to_value`, it keeps an `f32` short: 0.1, not 0.10000000149011612.
pub fn to_json(value: &impl Serialize) -> serde_json::Value {
    serde_json::to_vec(value).and_then(|bytes| serde_json::from_slice(&bytes)).expect("maps have text keys")
}

pub fn decode<T: Document>(bytes: &[u8]) -> Result<T, Unreadable> {
    parse(&decode_text(bytes))
}

pub(crate) fn parse<T: Document>(text: &str) -> Result<T, Unreadable> {
    const { assert!(T::MIGRATIONS.len() + 1 == T::VERSION as usize, "each earlier version needs its migration") };
    let version = check_version(text, T::VERSION)?;
    if text.len() > T::LARGEST {
        return Err(Unreadable::Damaged(Damage::TooLarge { most_kibibytes: T::LARGEST >> 10 }));
    }
    let mut text = Cow::Borrowed(text);
    for migrate in &T::MIGRATIONS[version as usize - 1..] {
        text = migrate(&text)?.into();
    }
    Ok(serde_json::from_str(&text)?)
}

/// Returns a document's version if it is from 1 to `newest`. No other field is read, since nothing else about a newer
/// format can be assumed.
pub(crate) fn check_version(text: &str, newest: u32) -> Result<u32, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    match serde_json::from_str::<Header>(text)?.version {
        0 => Err(Unreadable::Damaged(Damage::WrongField { said: "there is no version 0".to_owned() })),
        version if version > u64::from(newest) => Err(Unreadable::Newer(version)),
        version => Ok(version as u32),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Version 1 had `n`, and version 2 `count`.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Tally {
        counts: [u32; 1],
    }

    impl Document for Tally {
        const VERSION: u32 = 3;
        const MIGRATIONS: &'static [Migration] = &[
            |text| Ok(text.replace("\"n\"", "\"count\"")),
            |text| {
                let old: serde_json::Value = serde_json::from_str(text)?;
                Ok(serde_json::json!({ "counts": [old["count"]] }).to_string())
            },
        ];
    }

    #[test]
    fn a_file_takes_each_step_from_its_own_version_and_no_other() {
        for text in [r#"{"version":1,"n":7}"#, r#"{"version":2,"count":7}"#, r#"{"version":3,"counts":[7]}"#]
        {
            assert_eq!(parse(text), Ok(Tally { counts: [7] }));
        }
        for text in [r#"{"version":1,"counts":[7]}"#, r#"{"version":2,"n":7}"#, r#"{"version":3,"count":7}"#]
        {
            assert!(matches!(parse::<Tally>(text), Err(Unreadable::Damaged(Damage::WrongField { .. }))));
        }
        assert_eq!(parse::<Tally>(r#"{"version":4}"#), Err(Unreadable::Newer(4)));
    }
}
