//! A kind of stored document, for code that handles them all alike.

use crate::{Document, Unreadable, decode, encode};

#[derive(Clone, Copy)]
pub struct Kind {
    /// A name that ends with a slash is a folder of them.
    pub name: &'static str,
    pub(crate) check: fn(&[u8]) -> Result<(), Unreadable>,
    /// The first with the second absorbed. `None` for a kind that absorbs nothing.
    pub(crate) merge: fn(&[u8], &[u8]) -> Option<Vec<u8>>,
    /// There are too many of them to be read at the start.
    pub(crate) is_fetched: bool,
}

impl Kind {
    pub const fn of<T: Document>(name: &'static str) -> Self {
        Self { name, check: |bytes| decode::<T>(bytes).map(drop), merge: merge::<T>, is_fetched: false }
    }

    pub const fn fetched(mut self) -> Self {
        self.is_fetched = true;
        self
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
    let (absorb, mut own) = (T::ABSORB?, decode::<T>(own).ok()?);
    absorb(&mut own, decode(other).ok()?);
    Some(encode(&own))
}
