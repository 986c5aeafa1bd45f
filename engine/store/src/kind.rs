//! A kind of stored document, for code that handles them all alike.

use crate::document::{check_version, parse};
use crate::{Damage, Document, Unreadable, decode, decode_text, encode};

#[derive(Clone, Copy)]
pub struct Kind {
    /// A name that ends with a slash is a folder of them.
    pub name: &'static str,
    /// The text of a document in the newest version of its format, if it can be read.
    pub(crate) current: fn(&[u8]) -> Result<String, Unreadable>,
    /// The first with the second absorbed. `None` for a kind that absorbs nothing.
    pub(crate) merge: fn(&[u8], &[u8]) -> Option<Vec<u8>>,
    /// There are too many of them to be read at the start.
    pub(crate) is_fetched: bool,
    /// The folder that takes an imported document when another has its name.
    pub(crate) overflow: Option<&'static str>,
    verify: fn(&[u8]) -> bool,
}

impl Kind {
    pub const fn of<T: Document>(name: &'static str) -> Self {
        Self {
            name,
            current: current::<T>,
            merge: merge::<T>,
            is_fetched: false,
            overflow: None,
            verify: |_| true,
        }
    }

    pub const fn fetched(mut self) -> Self {
        self.is_fetched = true;
        self
    }

    /// For a kind in which a document can parse and still be of no use. `verify` may be slow: it is asked only when
    /// an import brings another document of the same name.
    pub const fn verified_by(mut self, verify: fn(&[u8]) -> bool) -> Self {
        self.verify = verify;
        self
    }

    /// Like `current`, but thorough.
    pub(crate) fn verified(&self, bytes: &[u8]) -> Result<String, Unreadable> {
        let text = (self.current)(bytes)?;
        if (self.verify)(text.as_bytes()) {
            Ok(text)
        } else {
            Err(Unreadable::Damaged(Damage::Senseless { said: "it fails the checks of its kind" }))
        }
    }

    /// Whether a document of this kind can have that name. It never leads out of the folder.
    pub(crate) fn has(&self, name: &str) -> bool {
        let is_plain = |stem: &str| {
            (1..=80).contains(&stem.len())
                && stem.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
        };
        match name.strip_prefix(self.name) {
            Some(rest) if self.name.ends_with('/') => rest.strip_suffix(".json").is_some_and(is_plain),
            rest => rest == Some(""),
        }
    }

    pub(crate) async fn names(&self, store: &impl crate::Store) -> Result<Vec<String>, crate::Fault> {
        if self.name.ends_with('/') { store.list(self.name).await } else { Ok(vec![self.name.to_owned()]) }
    }
}

fn merge<T: Document>(own: &[u8], other: &[u8]) -> Option<Vec<u8>> {
    let absorb = T::ABSORB?;
    let mut own = decode::<T>(own).ok()?;
    absorb(&mut own, decode(other).ok()?);
    Some(encode(&own))
}

/// One that is in the newest version already keeps its own text, with any fields that `T` passes over.
fn current<T: Document>(bytes: &[u8]) -> Result<String, Unreadable> {
    let text = decode_text(bytes);
    let document: T = parse(&text)?;
    if check_version(&text, T::VERSION)? == T::VERSION {
        Ok(text.trim().to_owned())
    } else {
        Ok(decode_text(&encode(&document)).trim().to_owned())
    }
}
