//! What is wrong with a pack, and where.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use space_news::Id;
use toml::Spanned;

/// An error about an unknown name lists at most this many valid names.
const MOST_CHOICES: usize = 60;
/// At most this many faults are kept, so that a large file full of faults is refused quickly.
const MOST_FAULTS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{file}, line {line}: {cause}")]
pub struct Fault {
    /// The pack at fault, or `None` if even its name could not be read.
    pub pack: Option<Id>,
    pub file: String,
    pub line: usize,
    pub cause: String,
}

/// The faults that stopped packs from loading. There is always at least one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Faults(pub Vec<Fault>);

impl Display for Faults {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.0.iter().map(Fault::to_string).collect();
        formatter.write_str(&lines.join("\n"))
    }
}

/// The faults that have been found so far.
#[derive(Default)]
pub(crate) struct Found(RefCell<Vec<Fault>>);

impl Found {
    pub(crate) fn stop_if_any(&self) -> Result<(), Faults> {
        let faults = self.0.take();
        if faults.is_empty() { Ok(()) } else { Err(Faults(faults)) }
    }
}

impl From<Found> for Faults {
    fn from(found: Found) -> Self {
        Self(found.0.into_inner())
    }
}

/// One file of a pack, which faults are noted against.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) pack: Option<Id>,
    pub(crate) path: &'a str,
    pub(crate) text: &'a str,
    found: &'a Found,
}

impl<'a> Source<'a> {
    pub(crate) fn new(pack: Option<Id>, path: &'a str, text: &'a str, found: &'a Found) -> Self {
        Self { pack, path, text, found }
    }

    /// Notes a fault at `offset` bytes into the file.
    pub(crate) fn fault_at(self, offset: usize, cause: impl Display) {
        let mut faults = self.found.0.borrow_mut();
        if faults.len() < MOST_FAULTS {
            let line = self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            faults.push(Fault {
                pack: self.pack,
                file: self.path.to_owned(),
                line,
                cause: cause.to_string(),
            });
        }
    }

    pub(crate) fn fault<T>(self, at: &Spanned<T>, cause: impl Display) {
        self.fault_at(at.span().start, cause);
    }

    /// Returns the value of `result`, or notes its error as a fault.
    pub(crate) fn check<T, V>(self, at: &Spanned<T>, result: Result<V, impl Display>) -> Option<V> {
        result.map_err(|cause| self.fault(at, cause)).ok()
    }

    pub(crate) fn unknown(
        self,
        name: &Spanned<impl Display>,
        noun: &'static str,
        choices: impl IntoIterator<Item = impl ToString>,
    ) {
        if self.found.0.borrow().len() < MOST_FAULTS {
            self.fault(name, Unknown::new(noun, &name.to_string(), choices));
        }
    }

    pub(crate) fn parse<T: DeserializeOwned>(self) -> Option<T> {
        let note =
            |error: toml::de::Error| self.fault_at(error.span().unwrap_or_default().start, error.message());
        toml::from_str(self.text).map_err(note).ok()
    }
}

pub(crate) fn within<T: PartialOrd + Display>(
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), String> {
    if range.contains(&value) {
        Ok(())
    } else {
        Err(format!("{what} must be from {} to {}, and is {value}", range.start(), range.end()))
    }
}

/// A name that no pack defines.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {noun} {name:.40?}; choose from {}", choices.join(", "))]
pub struct Unknown {
    noun: &'static str,
    name: String,
    choices: Vec<String>,
}

impl Unknown {
    pub fn new(noun: &'static str, name: &str, choices: impl IntoIterator<Item = impl ToString>) -> Self {
        Self {
            noun,
            name: name.to_owned(),
            choices: choices.into_iter().take(MOST_CHOICES).map(|choice| choice.to_string()).collect(),
        }
    }
}
