//! Reads the corpus, for the tests of both hosts.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

pub(crate) fn entries(corpus: &Path) -> Vec<PathBuf> {
    let entries: Vec<PathBuf> = fs::read_dir(corpus)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir())
        .collect();
    assert!(!entries.is_empty());
    entries
}

pub(crate) fn read(entry: &Path) -> Value {
    serde_json::from_slice(&fs::read(entry.join("expected.json")).unwrap()).unwrap()
}

/// The records are listed as they were stored, and are read in the order in which they were played.
#[allow(dead_code, reason = "the browser's test counts them only")]
pub(crate) fn history(expected: &Value) -> Value {
    let mut records = expected["history"].as_array().unwrap().clone();
    records.sort_by_key(|record| record["started"].as_str().unwrap().to_owned());
    records.into()
}

/// The names of a data folder's files, in order.
pub(crate) fn files(data: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for file in fs::read_dir(data).unwrap().map(Result::unwrap) {
        let name = file.file_name().into_string().unwrap();
        match file.path().is_dir() {
            true => names.extend(files(&file.path()).into_iter().map(|inner| format!("{name}/{inner}"))),
            false => names.push(name),
        }
    }
    names.sort();
    names
}

/// `found` may have more fields, which later versions add.
#[track_caller]
pub(crate) fn holds(found: &Value, expected: &Value, place: &str) {
    match expected {
        Value::Object(fields) => {
            for (name, field) in fields.iter() {
                holds(&found[name], field, &format!("{place}.{name}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{place}");
            for (at, item) in items.iter().enumerate() {
                holds(&found[at], item, &format!("{place}[{at}]"));
            }
        }
        Value::Number(number) => assert_eq!(found.as_f64(), number.as_f64(), "{place}"),
        _ => assert_eq!(found, expected, "{place}"),
    }
}
