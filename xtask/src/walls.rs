//! Checks that Kaiku's crates depend only on those allowed, and that no type has methods in too many files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::process::root;

/// Each crate, with those of Kaiku's that it may depend on.
pub(crate) const ROOMS: [(&str, &[&str]); 10] = [
    ("physics", &[]),
    ("news", &[]),
    ("content", &["news", "physics"]),
    ("objects", &["content", "news"]),
    ("world", &["content", "news", "objects", "physics"]),
    ("flight", &["content", "news", "objects", "physics"]),
    ("rules", &["content", "flight", "news", "objects", "physics", "world"]),
    ("lab", &["content", "flight", "news", "objects", "physics", "rules", "world"]),
    ("player", &["content", "lab", "rules"]),
    ("ui", &["player"]),
];
const MOST_FILES_FOR_A_TYPE: usize = 4;

pub(crate) fn check() -> Result<()> {
    for (room, allowed) in ROOMS {
        let folder = root().join("games/space").join(room);
        for line in fs::read_to_string(folder.join("Cargo.toml"))?.lines() {
            let Some(name) = line.strip_prefix("space-").and_then(|rest| rest.split(['.', ' ']).next())
            else {
                continue;
            };
            ensure!(allowed.contains(&name), "space-{room} may not depend on space-{name}");
        }
        let mut types = BTreeMap::new();
        find_methods(&folder.join("src"), &mut types)?;
        for (name, files) in types {
            ensure!(files.len() <= MOST_FILES_FOR_A_TYPE, "{name} has methods in too many files: {files:#?}");
        }
    }
    Ok(())
}

/// Collects, for each type, the files with an inherent `impl` of it. It relies on rustfmt putting `impl` at the start
/// of a line.
fn find_methods(folder: &Path, types: &mut BTreeMap<String, BTreeSet<PathBuf>>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            find_methods(&path, types)?;
            continue;
        }
        for line in fs::read_to_string(&path)?.lines() {
            if line.starts_with("impl")
                && !line.contains(" for ")
                && let Some(written) = line.split(' ').nth_back(1)
            {
                let name =
                    written.split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or(written);
                types.entry(name.to_owned()).or_default().insert(path.clone());
            }
        }
    }
    Ok(())
}
