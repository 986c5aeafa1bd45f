//! The steps by which files are changed. Only their order keeps a crash from losing data.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use crate::decode_text;

/// The name prefix of a draft: a temporary file that is renamed into place once it is complete.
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

/// Carries steps out. Tests substitute a disk that fails on purpose.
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
    replace(&RealDisk, path, Readers::Usual, |file| file.write_all(bytes))
}

/// Like [`write_atomically`], for a file that only its owner may read. If `fill` fails, the old file stays.
pub fn fill_privately<T, E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    replace(&RealDisk, path, Readers::Owner, fill)
}

/// A temporary file whose writes and syncs go through a [`Disk`].
struct Draft<'a> {
    disk: &'a dyn Disk,
    file: File,
    path: &'a Path,
}

impl Write for Draft<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.disk.take(Step::Write(&self.file, self.path, bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.disk.take(Step::Sync(&self.file, self.path))
    }
}

fn fill_and_flush<T, E: From<io::Error>>(
    file: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    let mut file = BufWriter::new(file);
    let answer = fill(&mut file)?;
    file.flush()?;
    Ok(answer)
}

/// Who may read a new file. The player's documents hold their keys to servers, and so are the owner's alone.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Readers {
    Owner,
    Usual,
}

fn create_new(path: &Path, readers: Readers) -> io::Result<File> {
    let mut options = File::options();
    // Elsewhere a file takes its rights from its folder, and a user's own folders are private.
    if readers == Readers::Owner {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    options.read(true).write(true).create_new(true).open(path)
}

pub(crate) fn replace<T, E: From<io::Error>>(
    disk: &dyn Disk,
    path: &Path,
    readers: Readers,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    // A link is followed, not replaced, and a device or a pipe can only be written to.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fill_and_flush(File::create(path)?, fill);
    }
    let draft = folder_of(path).join(format!("{DRAFT_PREFIX}{}", crate::fresh_id()));
    let file = create_new(&draft, readers)?;
    let placed = fill_and_flush(Draft { disk, file, path: &draft }, fill).and_then(|answer| {
        disk.take(Step::Rename(&draft, path))?;
        Ok(answer)
    });
    if placed.is_err() {
        // A draft that cannot be removed now is removed later by `FolderStore::sweep`.
        let _ = disk.take(Step::Remove(&draft));
        return placed;
    }
    disk.take(Step::SyncFolder(folder_of(path)))?;
    placed
}

/// Appends `lines`, starting a new line even if the file's last was cut short. A lock makes other programs wait.
pub(crate) fn append(disk: &dyn Disk, path: &Path, lines: &[u8]) -> io::Result<()> {
    let mut file = open_as_utf8(disk, path)?;
    let mut last = [b'\n'];
    if file.metadata()?.len() > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let start: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    disk.take(Step::Write(&file, path, &[start, lines].concat()))?;
    disk.take(Step::Sync(&file, path))?;
    disk.take(Step::SyncFolder(folder_of(path)))
}

/// Opens and locks a file for appending. One that an editor has saved as UTF-16 is first rewritten as UTF-8.
fn open_as_utf8(disk: &dyn Disk, path: &Path) -> io::Result<File> {
    loop {
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        file.lock()?;
        let mut bytes = Vec::new();
        (&file).take(3).read_to_end(&mut bytes)?;
        if Encoding::for_bom(&bytes).is_none_or(|(encoding, _)| encoding == UTF_8) {
            return Ok(file);
        }
        // While this waited for the lock, another program may have rewritten the file and added to it.
        if same_file::Handle::from_file(file.try_clone()?)? == same_file::Handle::from_path(path)? {
            file.read_to_end(&mut bytes)?;
            replace(disk, path, Readers::Usual, |draft| draft.write_all(decode_text(&bytes).as_bytes()))?;
        }
    }
}
