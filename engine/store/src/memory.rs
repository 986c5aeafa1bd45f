//! A store in memory. Where no other storage is available, it still lets games be played and exported.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::{Fault, Record, Store, damaged_name, decode_text, encode};

#[derive(Default)]
pub struct MemoryStore {
    pub documents: RefCell<BTreeMap<String, Vec<u8>>>,
    pub history: RefCell<Vec<u8>>,
}

impl Store for MemoryStore {
    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Fault> {
        Ok(self.documents.borrow().get(name).cloned())
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, Fault> {
        let is_listed = |name: &&String| name.starts_with(folder) && name.ends_with(".json");
        Ok(self.documents.borrow().keys().filter(is_listed).cloned().collect())
    }

    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        self.documents.borrow_mut().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    async fn remove(&self, name: &str) -> Result<(), Fault> {
        self.documents.borrow_mut().remove(name);
        Ok(())
    }

    async fn set_aside(&self, name: &str) -> Result<String, Fault> {
        let mut documents = self.documents.borrow_mut();
        let mut attempt = 1;
        while documents.contains_key(&damaged_name(name, attempt)) {
            attempt += 1;
        }
        let bytes = documents.remove(name).unwrap_or_default();
        documents.insert(damaged_name(name, attempt), bytes);
        Ok(damaged_name(name, attempt))
    }

    async fn append_history(&self, records: &[Record]) -> Result<(), Fault> {
        self.history.borrow_mut().extend(records.iter().flat_map(encode));
        Ok(())
    }

    async fn scan_history(&self, take: impl FnMut(&str)) -> Result<(), Fault> {
        decode_text(&self.history.borrow()).lines().for_each(take);
        Ok(())
    }
}
