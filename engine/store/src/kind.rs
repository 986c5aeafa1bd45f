//! A kind of stored document, for code that handles them all alike.

use crate::document::{check_version, parse};
use crate::{Damage, Document, Unreadable, decode, decode_text, encode};

#[derive(Clone, Copy)]
pub struct Kind {
    /// The document's name or, if it ends with a slash, a folder of such documents.
    pub name: &'static str,
    /// The text of a document in the newest version of its format, if it can be read.
    pub(crate) current: fn(&[u8]) -> Result<String, Unreadable>,
    /// Merges the second document into the first. Gives `None` if the kind has no [`Document::ABSORB`], or either is
    /// unreadable.
    pub(crate) merge: fn(&[u8], &[u8]) -> Option<Vec<u8>>,
    /// Whether documents of this kind are read on demand, being too many to read at the start.
    pub(crate) is_fetched: bool,
    /// The folder that an imported document goes to when a different document already has its name.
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

    /// For a kind whose documents have more in them than `T` reads, so that writing one anew would lose the rest.
    pub const fn as_written<T: Document>(name: &'static str) -> Self {
        let current = |bytes: &[u8]| decode::<T>(bytes).map(|_| decode_text(bytes).trim().to_owned());
        Self { current, ..Self::of::<T>(name) }
    }

    /// Adds a check for documents that can parse and still be unusable. `verify` may be slow: it is called only when an
    /// import brings another document of the same name.
    pub const fn verified_by(mut self, verify: fn(&[u8]) -> bool) -> Self {
        self.verify = verify;
        self
    }

    /// Like `current`, but the document must also pass `verify`.
    pub(crate) fn verified(&self, bytes: &[u8]) -> Result<String, Unreadable> {
        let text = (self.current)(bytes)?;
        if (self.verify)(text.as_bytes()) {
            Ok(text)
        } else {
            Err(Unreadable::Damaged(Damage::Senseless { said: "it fails the checks of its kind" }))
        }
    }

    /// Whether a document of this kind can have that name. A name that leads out of the kind's folder is refused.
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

/// A document's text in the newest version of its format. A document that is already in that version keeps its own
/// text, including any fields that `T` ignores.
fn current<T: Document>(bytes: &[u8]) -> Result<String, Unreadable> {
    let text = decode_text(bytes);
    let document: T = parse(&text)?;
    if check_version(&text, T::VERSION)? == T::VERSION {
        Ok(text.trim().to_owned())
    } else {
        Ok(decode_text(&encode(&document)).trim().to_owned())
    }
}
