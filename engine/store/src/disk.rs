//! The steps by which files change. Their order is all that stands between a crash and a loss.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::text::Encoding;

/// What a file that is being written is called until it is whole.
pub(crate) const DRAFT_PREFIX: &str = ".draft-";

#[derive(Clone, Copy)]
#[cfg_attr(not(test), expect(dead_code, reason = "only a disk that fails on purpose needs a file's path"))]
pub(crate) enum Step<'a> {
    Write(&'a File, &'a Path, &'a [u8]),
    Sync(&'a File, &'a Path),
    Rename(&'a Path, &'a Path),
    Remove(&'a Path),
    /// Makes the renames, removals and new names in a folder survive a power cut.
    SyncFolder(&'a Path),
}

/// Carries steps out. Tests put one here that fails.
pub(crate) trait Disk: Send + Sync {
    fn take(&self, step: Step<'_>) -> io::Result<()>;
}

pub(crate) struct RealDisk;

impl Disk for RealDisk {
    fn take(&self, step: Step<'_>) -> io::Result<()> {
        match step {
            Step::Write(mut file, _, bytes) => file.write_all(bytes),
            Step::Sync(file, _) => file.sync_all(),
            Step::Rename(from, to) => fs::rename(from, to),
            Step::Remove(path) => fs::remove_file(path),
            // Only Unix can open a folder.
            Step::SyncFolder(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
            Step::SyncFolder(_) => Ok(()),
        }
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(crate) fn make_folder(disk: &dyn Disk, folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    disk.take(Step::SyncFolder(folder_of(folder)))
}

/// Replaces the file at `path`. A crash at any point leaves the whole old file or the whole new one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(&RealDisk, path, bytes)
}

pub(crate) fn replace(disk: &dyn Disk, path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is followed, not replaced, and a device or a pipe can only be written to.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let draft = folder_of(path).join(format!("{DRAFT_PREFIX}{}", crate::fresh_id()));
    let file = File::create_new(&draft)?;
    let written =
        disk.take(Step::Write(&file, &draft, bytes)).and_then(|()| disk.take(Step::Sync(&file, &draft)));
    drop(file);
    if let Err(error) = written.and_then(|()| disk.take(Step::Rename(&draft, path))) {
        // One that cannot be removed now is swept up later.
        let _ = disk.take(Step::Remove(&draft));
        return Err(error);
    }
    disk.take(Step::SyncFolder(folder_of(path)))
}

/// Appends in the encoding that an editor may have given the file, and on a line of its own even if the
/// last one was cut short. Other programs wait their turn.
pub(crate) fn append(disk: &dyn Disk, path: &Path, lines: &str) -> io::Result<()> {
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    file.lock()?;
    let length = file.metadata()?.len();
    let mut start = Vec::new();
    (&file).take(2).read_to_end(&mut start)?;
    let encoding = Encoding::of(&start);
    let newline = encoding.encode("\n");

    let mut end = Vec::new();
    file.seek(SeekFrom::Start(length.saturating_sub(newline.len() as u64)))?;
    (&file).take(newline.len() as u64).read_to_end(&mut end)?;

    let mut bytes = vec![0; length as usize % newline.len()];
    if length > 0 && (end != newline || !bytes.is_empty()) {
        bytes.extend(newline);
    }
    bytes.extend(encoding.encode(lines));
    disk.take(Step::Write(&file, path, &bytes))?;
    disk.take(Step::Sync(&file, path))?;
    disk.take(Step::SyncFolder(folder_of(path)))
}
