//! The files of a folder, a zip or a set of replays, taken one at a time.

use std::io::{Cursor, Read};

use arcade_ui::{Message, OpenedFile};
use mines_rules::{MOST_REPLAYS, is_named_as_replay, members_of_set};
use store::Fault;
use zip::ZipArchive;

use crate::causes;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// The most that one file of a zip may unpack to.
const LARGEST_MIB: u64 = 64;

/// A file's name, and its contents or why they cannot be had.
pub(super) type File = (String, Result<Vec<u8>, Message>);

pub(super) struct Bundle {
    zip: Option<ZipArchive<Cursor<Vec<u8>>>>,
    /// The places in the zip of the files that are still in it, the next last.
    packed: Vec<usize>,
    /// The next last.
    loose: Vec<File>,
}

/// Whether a path in a zip is a file that its maker meant to put there.
fn is_meant(path: &str) -> bool {
    !path.ends_with('/') && path.split('/').all(|part| !part.starts_with('.') && part != "__MACOSX")
}

fn not_zip(error: &dyn std::fmt::Display) -> Message {
    Message::new("mines-cause-zip").with("said", error)
}

/// Whether a file is of a kind that holds many.
pub(crate) fn is_bundle(opened: &OpenedFile) -> bool {
    let is_many =
        |bytes: &Vec<u8>| bytes.starts_with(ZIP_SIGNATURE) || members_of_set(bytes, &opened.name).is_some();
    !opened.files.is_empty() || opened.contents.as_ref().is_ok_and(is_many)
}

/// Whether a folder or a zip has a file that is named as a replay.
pub(crate) fn has_replays(opened: &OpenedFile) -> bool {
    let zip = opened.contents.as_ref().ok().filter(|bytes| bytes.starts_with(ZIP_SIGNATURE));
    let zip = zip.and_then(|bytes| ZipArchive::new(Cursor::new(bytes.clone())).ok());
    opened.files.iter().any(|(name, _)| is_named_as_replay(name))
        || zip.is_some_and(|zip| zip.file_names().flatten().any(|name| is_named_as_replay(&name)))
}

impl Bundle {
    pub(super) fn new(opened: &OpenedFile) -> Result<Self, Message> {
        let mut bundle = Self { zip: None, packed: Vec::new(), loose: Vec::new() };
        match &opened.contents {
            _ if !opened.files.is_empty() => {
                bundle
                    .loose
                    .extend(opened.files.iter().rev().map(|(name, bytes)| (name.clone(), Ok(bytes.clone()))));
            }
            Ok(bytes) if bytes.starts_with(ZIP_SIGNATURE) => {
                let zip = ZipArchive::new(Cursor::new(bytes.clone())).map_err(|error| not_zip(&error))?;
                let names = zip.file_names().enumerate();
                bundle.packed = names
                    .filter(|(_, name)| name.as_ref().is_ok_and(|name| is_meant(name)))
                    .map(|(at, _)| at)
                    .collect();
                bundle.packed.reverse();
                bundle.zip = Some(zip);
            }
            Ok(bytes) => bundle.loose.push((opened.name.clone(), Ok(bytes.clone()))),
            Err(fault) => return Err(fault.clone().into()),
        }
        if bundle.left() > MOST_REPLAYS {
            return Err(Message::new("mines-cause-too-many").with("number", MOST_REPLAYS));
        }
        Ok(bundle)
    }

    /// It grows when a set is opened.
    pub(super) fn left(&self) -> usize {
        self.packed.len() + self.loose.len()
    }

    fn unpack(&mut self) -> Option<File> {
        let place = self.packed.pop()?;
        let zip = self.zip.as_mut()?;
        let name = zip.name_for_index(place)?.unwrap_or_default().into_owned();
        let mut read = || {
            // The size that an entry claims is not trusted, so the read itself is limited.
            let mut entry =
                zip.by_index(place).map_err(|error| not_zip(&error))?.take((LARGEST_MIB << 20) + 1);
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes).map_err(|error| not_zip(&error))?;
            if entry.limit() == 0 { Err(Fault::too_large(LARGEST_MIB).into()) } else { Ok(bytes) }
        };
        Some((name, read()))
    }

    pub(super) fn next(&mut self) -> Option<File> {
        let (name, contents) = self.loose.pop().or_else(|| self.unpack())?;
        let Ok(bytes) = &contents else { return Some((name, contents)) };
        let mut members = match members_of_set(bytes, &name) {
            None => return Some((name, contents)),
            Some(Err(error)) => return Some((name, Err(causes::of_format(error)))),
            Some(Ok(members)) => {
                members.into_iter().map(|(own, place)| (format!("{name}: {own}"), Ok(bytes[place].to_vec())))
            }
        };
        let first = members.next();
        self.loose.extend(members.rev());
        first
    }
}
