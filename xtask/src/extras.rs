//! Writes what the wasm leaves out, for the page to fetch: each language but English, and Kaiku's own pack.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use walkdir::WalkDir;

use crate::process::root;

const BASE_PACK: &str = "games/space/content/data";
const WITH_TEXT: [&str; 6] =
    ["engine/ui", "arcade", "games/mines/ui", "games/reko/ui", "games/space/ui", BASE_PACK];

/// The text of each file under `folder`, by its path within it.
fn read_all(folder: &Path) -> Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(name, fs::read_to_string(path)?);
        }
    }
    Ok(files)
}

/// The language of `fi.ftl` or `fi/jobs.ftl`, unless it is English.
fn foreign_language(name: &str) -> Option<&str> {
    name.split(['.', '/']).next().filter(|&language| language != "en")
}

/// Returns the names of the files that it has written.
pub(crate) fn write(site: &Path) -> Result<Vec<String>> {
    let mut extras = BTreeMap::<String, String>::new();
    for folder in WITH_TEXT {
        for (name, text) in read_all(&root().join(folder).join("text"))? {
            if let Some(language) = foreign_language(&name) {
                extras.entry(format!("{language}.ftl")).or_default().extend([&text, "\n"]);
            }
        }
    }
    let mut pack = read_all(&root().join(BASE_PACK))?;
    pack.retain(|name, _| name.strip_prefix("text/").and_then(foreign_language).is_none());
    // The comments are for those who write packs, and are a twentieth of the download.
    for (_, text) in pack.iter_mut().filter(|(name, _)| name.ends_with(".toml")) {
        *text = text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect();
    }
    extras.insert("kaiku.json".to_owned(), serde_json::to_string(&pack)?);
    for (name, text) in &extras {
        fs::write(site.join(name), text)?;
    }
    Ok(extras.into_keys().collect())
}
