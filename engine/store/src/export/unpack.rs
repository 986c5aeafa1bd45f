//! Checking an export, and merging it into a store.

use std::collections::HashSet;

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Export, ImportError, MOST_ENTRIES, Unpacked, has_too_many_fields, is_export, name_by_contents};
use crate::history::outcomes;
use crate::{Document, Fault, HISTORY, Kind, Record, Store, Unreadable, decode, decode_text, replay_name};

/// Counts the entries of an [`Export`] without building them, since a tiny entry takes far more room in memory than in
/// the file.
#[derive(Serialize, Deserialize)]
struct Census {
    #[serde(skip_serializing)]
    history: Vec<IgnoredAny>,
    #[serde(deserialize_with = "count_fields")]
    documents: usize,
}

impl Document for Census {
    const VERSION: u32 = Export::VERSION;
    const LARGEST: usize = Export::LARGEST;
}

fn count_fields<'de, D: Deserializer<'de>>(source: D) -> Result<usize, D::Error> {
    struct Counter;
    impl<'de> Visitor<'de> for Counter {
        type Value = usize;

        fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<usize, A::Error> {
            let mut count = 0;
            while fields.next_entry::<IgnoredAny, IgnoredAny>()?.is_some() {
                count += 1;
            }
            Ok(count)
        }
    }
    source.deserialize_map(Counter)
}

/// Adds what the store lacks, and replaces only what is damaged or superseded. The whole file is checked before
/// anything is written, and after a failure to write, the same import can be run again.
pub async fn unpack(store: &impl Store, kinds: &[Kind], bytes: &[u8]) -> Result<Unpacked, ImportError> {
    let (mut records, documents) = check(kinds, bytes)?;
    let mut known = outcomes(store).await?;
    let mut superseding_replays = HashSet::new();
    records.retain(|record| {
        let earlier = known.get(&record.id).copied();
        let is_news = earlier.is_none_or(|earlier| record.result.supersedes(earlier));
        if is_news {
            known.insert(record.id.clone(), record.result);
            superseding_replays.extend(earlier.and_then(|_| replay_name(&record.id)));
        }
        is_news
    });

    let mut unpacked = Unpacked { records: records.len(), ..Unpacked::default() };
    for document in documents {
        let arrival = if superseding_replays.contains(&document.name) {
            document.write_as(store, &document.name).await?
        } else {
            document.add_to(store).await?
        };
        match arrival {
            Arrival::Stored => unpacked.documents += 1,
            Arrival::Known => {}
            Arrival::Refused => unpacked.kept.push(document.name),
        }
    }
    if !records.is_empty() {
        store.append_history(&records).await?;
    }
    Ok(unpacked)
}

fn check<'a>(kinds: &'a [Kind], bytes: &[u8]) -> Result<(Vec<Record>, Vec<Incoming<'a>>), ImportError> {
    if !is_export(bytes) {
        return Err(ImportError::OtherFile);
    }
    let census: Census = decode(bytes)?;
    if census.history.len().max(census.documents) > MOST_ENTRIES {
        return Err(ImportError::TooLarge);
    }
    let export: Export = decode(bytes)?;
    if has_too_many_fields(export.history.iter().map(String::as_str)) {
        return Err(ImportError::TooLarge);
    }
    let mut records = Vec::new();
    for (number, line) in (1..).zip(export.history) {
        let refusal = |why| ImportError::Part { part: format!("{HISTORY}:{number}"), why };
        records.push(Record::from_line(&line).map_err(refusal)?);
    }
    let mut documents = Vec::new();
    for (name, text) in export.documents {
        let Some(kind) = kinds.iter().find(|kind| kind.has(&name)) else {
            return Err(ImportError::UnknownPart(name.chars().take(80).collect()));
        };
        let text =
            (kind.current)(text.as_bytes()).map_err(|why| ImportError::Part { part: name.clone(), why })?;
        documents.push(Incoming { kind, name, text });
    }
    Ok((records, documents))
}

/// A document of an export, which has been checked.
struct Incoming<'a> {
    kind: &'a Kind,
    name: String,
    text: String,
}

enum Arrival {
    Stored,
    /// The store already has everything that is in the document.
    Known,
    /// The store has something else by that name.
    Refused,
}

impl Incoming<'_> {
    async fn add_to(&self, store: &impl Store) -> Result<Arrival, Fault> {
        let Some(own) = store.read(&self.name).await? else { return self.write_as(store, &self.name).await };
        if (self.kind.current)(&own).is_ok_and(|own| own == self.text) {
            return Ok(Arrival::Known);
        }
        let own = match self.kind.verified(&own) {
            Ok(own) => own,
            Err(Unreadable::Newer(_)) => return Ok(Arrival::Refused),
            Err(Unreadable::Damaged(_)) => {
                store.set_aside(&self.name).await?;
                return self.write_as(store, &self.name).await;
            }
        };
        if let Some(folder) = self.kind.overflow {
            let name = name_by_contents(folder, &self.text);
            return match store.read(&name).await? {
                Some(_) => Ok(Arrival::Known),
                None => self.write_as(store, &name).await,
            };
        }
        match (self.kind.merge)(own.as_bytes(), self.text.as_bytes()) {
            Some(merged) if decode_text(&merged).trim() == own => Ok(Arrival::Known),
            Some(merged) => store.write(&self.name, &merged).await.map(|()| Arrival::Stored),
            None => Ok(Arrival::Refused),
        }
    }

    async fn write_as(&self, store: &impl Store, name: &str) -> Result<Arrival, Fault> {
        store.write(name, format!("{}\n", self.text).as_bytes()).await?;
        Ok(Arrival::Stored)
    }
}
