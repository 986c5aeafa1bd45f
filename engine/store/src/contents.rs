//! All that is read from a store at the start.

use std::collections::HashMap;

use crate::{HISTORY, History, Kind, Problem, Store};

pub(crate) struct Contents {
    pub(crate) documents: HashMap<String, Vec<u8>>,
    pub(crate) history: History,
    pub(crate) problems: Vec<Problem>,
}

impl Contents {
    pub(crate) async fn read(store: &impl Store, kinds: &[Kind]) -> Self {
        let mut documents = HashMap::new();
        let mut failures = Vec::new();
        let history = History::read(store).await.map_err(|cause| failures.push((HISTORY.to_owned(), cause)));
        for kind in kinds.iter().filter(|kind| !kind.is_fetched) {
            let names = kind.names(store).await.map_err(|cause| failures.push((kind.name.to_owned(), cause)));
            for name in names.unwrap_or_default() {
                match store.read(&name).await {
                    Ok(bytes) => documents.extend(bytes.map(|bytes| (name, bytes))),
                    Err(cause) => failures.push((name, cause)),
                }
            }
        }
        // Consecutive failures with one cause are merged, so that wholly blocked storage is reported once.
        failures.dedup_by(|(_, cause), (_, earlier)| cause == earlier);
        let problems = failures.into_iter().map(|(name, cause)| Problem::NotRead { name, cause }).collect();
        Self { documents, history: history.unwrap_or_default(), problems }
    }
}
