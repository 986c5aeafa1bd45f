//! The licences that must travel with the program: its own, its fonts', and its libraries'.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process::{Run, cargo, root};

const RULE: &str = "--------------------------------------------------------------------------------";

/// The licence notices for a build of `packages` for `target`. Each text is given once, after the list of libraries that it covers.
pub(crate) fn of(packages: &[&str], target: &str) -> Result<String> {
    let named = packages.join(" --package ");
    let tree = cargo(&format!("tree --package {named} --edges normal,no-proc-macro --prefix none --target"))
        .arg(target)
        .answer();
    let tree = tree.context("cargo could not list the libraries")?;
    let used: BTreeSet<Vec<&str>> = tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata = cargo("metadata --format-version 1 --filter-platform").arg(target).answer();
    let metadata: Value = serde_json::from_str(&metadata.context("cargo could not describe the libraries")?)?;

    let mut covered = BTreeMap::<String, Vec<String>>::new();
    for package in
        metadata["packages"].as_array().into_iter().flatten().filter(|package| !package["source"].is_null())
    {
        let [name, version, licence, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|field| package[field].as_str().unwrap_or_default());
        if used.contains(&vec![name, &format!("v{version}")]) {
            let mut texts = texts_in(Path::new(manifest).parent().unwrap_or(Path::new(".")))?;
            // Where a library offers a choice of licences that includes MIT, only the MIT text is kept.
            if licence.contains("MIT")
                && !licence.contains("AND")
                && texts.iter().any(|(file, _)| file.contains("MIT"))
            {
                texts.retain(|(file, _)| file.contains("MIT"));
            }
            let text = texts.into_iter().map(|(_, text)| text).collect::<Vec<_>>().join("\n\n");
            let authors = package["authors"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(Value::as_str)
                .collect::<Vec<_>>()
                .join(", ");
            let credit = if text.is_empty() && !authors.is_empty() {
                format!(", by {authors}")
            } else {
                String::new()
            };
            covered.entry(text).or_default().push(format!("{name} {version} ({licence}){credit}"));
        }
    }
    let mut notices = format!("Pelihalli\n\n{}", fs::read_to_string(root().join("LICENSE"))?);
    let mut files = texts_in(&root().join("engine/ui/fonts"))?;
    // Every desktop has the database of gamepads, from there or within gilrs.
    if packages.contains(&"pelihalli") && target != crate::install::WASM {
        files.extend(texts_in(&root().join("app/data"))?);
    }
    for (file, text) in files {
        write!(notices, "\n{RULE}\n{file}\n\n{text}\n")?;
    }
    for (text, packages) in covered {
        let text =
            if text.is_empty() { "These come with no text but the names of their licences." } else { &text };
        write!(notices, "\n{RULE}\n{}\n\n{text}\n", packages.join("\n"))?;
    }
    Ok(notices)
}

/// The names and the contents of a folder's licence files.
fn texts_in(folder: &Path) -> Result<Vec<(String, String)>> {
    let mut texts = Vec::new();
    for file in fs::read_dir(folder)? {
        let (path, name) = file.map(|file| (file.path(), file.file_name().display().to_string()))?;
        if path.is_file()
            && ["LICEN", "COPYING", "NOTICE", "OFL"].iter().any(|sign| name.to_uppercase().contains(sign))
        {
            texts.push((name, String::from_utf8_lossy(&fs::read(path)?).trim().to_owned()));
        }
    }
    texts.sort();
    Ok(texts)
}
