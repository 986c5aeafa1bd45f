//! All of a player's data in one file, and the merging of such a file into a store.

use std::collections::{BTreeMap, HashSet};

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Document, Fault, HISTORY, Kind, Moment, Record, Store, Unreadable, decode, decode_text, encode};

const FORMAT: &str = "pelihalli-export";
/// Of records, and of documents.
const MOST_ENTRIES: usize = 250_000;
/// In all of the records together. One that the games write has under 20.
const MOST_FIELDS: usize = 24 * MOST_ENTRIES;

/// What is stored is carried as its own text, so that nothing of it depends on the version that packs it.
#[derive(Serialize, Deserialize)]
struct Luggage {
    format: String,
    exported: Moment,
    history: Vec<String>,
    documents: BTreeMap<String, String>,
}

impl Document for Luggage {
    const VERSION: u32 = 1;
    const LARGEST: usize = 256 << 20;
}

/// The entries of a [`Luggage`], counted without being built, since a tiny one takes far more memory than file.
#[derive(Serialize, Deserialize)]
struct Census {
    #[serde(skip_serializing)]
    history: Vec<IgnoredAny>,
    #[serde(deserialize_with = "count_fields")]
    documents: usize,
}

impl Document for Census {
    const VERSION: u32 = Luggage::VERSION;
    const LARGEST: usize = Luggage::LARGEST;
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

fn check_limits(bytes: usize, entries: usize) -> Result<(), String> {
    if bytes > Luggage::LARGEST || entries > MOST_ENTRIES {
        let mebibytes = Luggage::LARGEST >> 20;
        return Err(format!("an export holds at most {MOST_ENTRIES} games or files, and {mebibytes} MiB"));
    }
    Ok(())
}

/// A field takes a hundred bytes of memory for as few as two of file, and a list or an object begins with room for four.
fn check_fields(history: &[String]) -> Result<(), String> {
    let room = |byte| usize::from(byte == b',') + 4 * usize::from(matches!(byte, b'[' | b'{'));
    if history.iter().map(|line| line.bytes().map(room).sum::<usize>()).sum::<usize>() > MOST_FIELDS {
        return Err(format!("the games of an export hold at most {MOST_FIELDS} fields"));
    }
    Ok(())
}

pub struct Packed {
    pub bytes: Vec<u8>,
    pub records: usize,
    pub documents: usize,
    /// What is damaged or from a newer version.
    pub left_out: Vec<String>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Unpacked {
    pub records: usize,
    pub documents: usize,
    /// The names under which the store has something else already, which stays.
    pub kept: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("it is not an export of Pelihalli")]
    OtherFile,
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error("{part} in it cannot be read, because {why}")]
    Part { part: String, why: Unreadable },
    #[error("{0}")]
    TooLarge(String),
    #[error("it could not all be stored ({0}); import it again when that is put right")]
    Unstored(Fault),
}

/// Whether the file says that it is one. It may still be damaged.
pub fn is_export(bytes: &[u8]) -> bool {
    decode_text(bytes).contains(&format!("\"{FORMAT}\""))
}

fn text(bytes: &[u8]) -> String {
    decode_text(bytes).trim().to_owned()
}

pub async fn pack(store: &impl Store, kinds: &[Kind]) -> Result<Packed, Fault> {
    let history = store.read_history().await?;
    let mut left_out: Vec<String> =
        history.skipped.iter().map(|(line, _)| format!("{HISTORY}:{line}")).collect();
    let mut documents = BTreeMap::new();
    for kind in kinds {
        for name in kind.names(store).await? {
            match store.read(&name).await? {
                Some(bytes) if (kind.check)(&bytes).is_ok() => {
                    drop(documents.insert(portable(kind, name, &bytes), text(&bytes)))
                }
                Some(_) => left_out.push(name),
                None => {}
            }
        }
    }
    let history: Vec<String> = history.records.iter().map(|record| text(&encode(record))).collect();
    let luggage = Luggage { format: FORMAT.to_owned(), exported: Moment::now(), history, documents };
    let (bytes, records, documents) = (encode(&luggage), luggage.history.len(), luggage.documents.len());
    // One that could never be imported would be a false comfort.
    check_limits(bytes.len(), records.max(documents)).and(check_fields(&luggage.history)).map_err(Fault)?;
    Ok(Packed { bytes, records, documents, left_out })
}

/// A file that the player has copied into a folder may have any name, which another system may not allow.
fn portable(kind: &Kind, name: String, bytes: &[u8]) -> String {
    let sum = bytes.iter().fold(0u64, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    if kind.has(&name) { name } else { format!("{}0-{sum:x}.json", kind.name) }
}

/// Adds what the store lacks, and replaces nothing. The whole file is checked before anything is written, and
/// after a failure to write, the same import can be run again.
pub async fn unpack(store: &impl Store, kinds: &[Kind], bytes: &[u8]) -> Result<Unpacked, ImportError> {
    if !is_export(bytes) {
        return Err(ImportError::OtherFile);
    }
    let census: Census = decode(bytes)?;
    check_limits(0, census.history.len().max(census.documents)).map_err(ImportError::TooLarge)?;
    let luggage: Luggage = decode(bytes)?;
    check_fields(&luggage.history).map_err(ImportError::TooLarge)?;
    let refusal = |part: &str, why| ImportError::Part { part: part.chars().take(80).collect(), why };
    let read = |(line, record): (usize, &String)| {
        Record::from_line(record).map_err(|why| refusal(&format!("record {line}"), why))
    };
    let mut records: Vec<Record> = (1..).zip(&luggage.history).map(read).collect::<Result<_, _>>()?;
    let mut documents = Vec::new();
    for (name, text) in &luggage.documents {
        let kind = kinds.iter().find(|kind| kind.has(name));
        let kind = kind.ok_or_else(|| {
            refusal(name, Unreadable::Damaged("this version stores nothing by that name".to_owned()))
        })?;
        (kind.check)(text.as_bytes()).map_err(|why| refusal(name, why))?;
        documents.push((kind, name, format!("{text}\n").into_bytes()));
    }

    let store_all = async {
        let mut unpacked = Unpacked::default();
        for (kind, name, bytes) in documents {
            let new = match store.read(name).await? {
                None => bytes,
                Some(own) if text(&own) == text(&bytes) => continue,
                Some(own) => match (kind.merge)(&own, &bytes) {
                    Some(merged) if text(&merged) == text(&own) => continue,
                    Some(merged) => merged,
                    None => {
                        unpacked.kept.push(name.clone());
                        continue;
                    }
                },
            };
            store.write(name, &new).await?;
            unpacked.documents += 1;
        }
        let mut known: HashSet<String> =
            store.read_history().await?.records.into_iter().map(|record| record.id).collect();
        records.retain(|record| known.insert(record.id.clone()));
        if !records.is_empty() {
            store.append_history(&records).await?;
        }
        Ok(Unpacked { records: records.len(), ..unpacked })
    };
    store_all.await.map_err(ImportError::Unstored)
}
