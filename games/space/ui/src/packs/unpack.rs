//! From a zip, or a folder's files, to a pack. All the limits on what a pack may be made of are here.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use space_player::pack::{Faults, MANIFEST, Pack};
use zip::ZipArchive;

const LARGEST_ZIP_MIB: usize = 8;
/// The limit on all of a pack's text together.
const LARGEST_UNPACKED_MIB: usize = 4;
const MOST_FILES: usize = 500;
/// How deeply folders may nest below the one that has the manifest.
const DEEPEST: usize = 4;
/// Files with other endings are ignored. `.txt` and `.md` are kept for a licence or a note, and never read as content.
const ENDINGS: [&str; 4] = [".toml", ".ftl", ".txt", ".md"];

#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("it is larger than {LARGEST_ZIP_MIB} MiB")]
    TooLarge,
    #[error("it unpacks to more than {LARGEST_UNPACKED_MIB} MiB of text")]
    TooLargeUnpacked,
    #[error("it has more than {MOST_FILES} files")]
    TooManyFiles,
    #[error("{0:.200} is more than {DEEPEST} folders deep")]
    TooDeep(String),
    #[error("the path {0:.200} leads out of the pack")]
    LeavesThePack(String),
    #[error("it has {0:.200} twice")]
    Twice(String),
    #[error("it has no {MANIFEST}, and so is not a pack")]
    NoManifest,
    #[error("it has more than one {MANIFEST}; install one pack at a time")]
    ManyManifests,
    #[error("it is not a zip that can be read: {0}")]
    NotZip(String),
    #[error(transparent)]
    Faults(#[from] Faults),
}

/// Normalises a path to use `/`. `None` for a file that is no part of a pack, such as those that an archiver adds.
fn tidy(path: &str) -> Result<Option<String>, PackError> {
    let parts: Vec<&str> = path.split(['/', '\\']).filter(|&part| part != ".").collect();
    if parts.first() == Some(&"") || parts.iter().any(|&part| part == ".." || part.contains(':')) {
        return Err(PackError::LeavesThePack(path.to_owned()));
    }
    let is_hidden = parts.iter().any(|&part| part.starts_with('.') || part == "__MACOSX");
    let is_text = ENDINGS.iter().any(|ending| path.ends_with(ending));
    Ok((is_text && !is_hidden).then(|| parts.join("/")))
}

/// Builds a pack from files. The pack may be in a subfolder, as it is when a folder has been zipped.
pub fn pack_of_files(files: &[(String, Vec<u8>)]) -> Result<Pack, PackError> {
    let mut kept = BTreeMap::new();
    for (path, bytes) in files {
        if let Some(path) = tidy(path)?
            && kept.insert(path.clone(), bytes).is_some()
        {
            return Err(PackError::Twice(path));
        }
    }
    if kept.len() > MOST_FILES {
        return Err(PackError::TooManyFiles);
    } else if kept.values().map(|bytes| bytes.len()).sum::<usize>() > LARGEST_UNPACKED_MIB << 20 {
        return Err(PackError::TooLargeUnpacked);
    }
    let mut roots = kept
        .keys()
        .filter_map(|path| path.strip_suffix(MANIFEST))
        .filter(|root| root.is_empty() || root.ends_with('/'));
    let root = roots.next().ok_or(PackError::NoManifest)?;
    if roots.next().is_some() {
        return Err(PackError::ManyManifests);
    }
    let mut texts = BTreeMap::new();
    for (path, bytes) in &kept {
        let Some(within) = path.strip_prefix(root) else { continue };
        if within.matches('/').count() > DEEPEST {
            return Err(PackError::TooDeep(within.to_owned()));
        }
        let text = store::decode_text(bytes);
        texts.insert(
            within.to_owned(),
            text.trim_end_matches('\u{1A}').replace("\r\n", "\n").replace('\r', "\n"),
        );
    }
    Ok(Pack::new(texts)?)
}

pub fn pack_of_zip(bytes: &[u8]) -> Result<Pack, PackError> {
    if bytes.len() > LARGEST_ZIP_MIB << 20 {
        return Err(PackError::TooLarge);
    }
    let not_zip = |error: &dyn std::fmt::Display| PackError::NotZip(error.to_string());
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| not_zip(&error))?;
    let mut room = LARGEST_UNPACKED_MIB << 20;
    let mut files = Vec::new();
    for number in 0..archive.len() {
        let entry = archive.by_index(number).map_err(|error| not_zip(&error))?;
        let path = String::from_utf8_lossy(entry.name_raw()).into_owned();
        if entry.is_symlink() {
            return Err(PackError::LeavesThePack(path));
        } else if tidy(&path)?.is_none() {
            continue;
        } else if files.len() == MOST_FILES {
            return Err(PackError::TooManyFiles);
        }
        // The size that an entry claims is not trusted, so the read itself is limited.
        let mut contents = Vec::new();
        entry.take(room as u64 + 1).read_to_end(&mut contents).map_err(|error| not_zip(&error))?;
        room = room.checked_sub(contents.len()).ok_or(PackError::TooLargeUnpacked)?;
        files.push((path, contents));
    }
    pack_of_files(&files)
}
