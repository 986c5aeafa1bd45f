//! A cached value that is worked out from the history, and again only when the history changes.

use crate::{Archive, History};

pub struct Derived<T> {
    work_out: fn(&History) -> T,
    /// The cached value, with the revision of the history that it was made from.
    known: Option<(u64, T)>,
}

impl<T> Derived<T> {
    pub fn new(work_out: fn(&History) -> T) -> Self {
        Self { work_out, known: None }
    }

    pub fn get(&mut self, archive: &Archive) -> &T {
        self.known.take_if(|(revision, _)| *revision != archive.revision());
        &self.known.get_or_insert_with(|| (archive.revision(), (self.work_out)(archive.history()))).1
    }
}
