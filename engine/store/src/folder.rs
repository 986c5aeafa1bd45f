//! The desktop's store: one folder, written so that a crash leaves either the old data or the new.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::text::Encoding;
use crate::{Fault, HISTORY, History, Record, Store, damaged_name, decode_text, encode};

#[derive(Clone)]
pub struct FolderStore {
    folder: PathBuf,
}

impl FolderStore {
    /// The folder is made when something is first written to it.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// The platform's own place for a program's data.
    pub fn standard() -> Option<Self> {
        directories::BaseDirs::new().map(|folders| Self::new(folders.data_dir().join("pelihalli")))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Runs `work` on the path of `name`, and names the folder in any fault.
    fn at<T>(&self, name: &str, work: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, Fault> {
        work(&self.folder.join(name)).map_err(|error| {
            // The temporary file's name, which `tempfile` adds, would make every repeat a new message.
            let cause = error.to_string();
            let cause = cause.split(" at path ").next().unwrap_or_default();
            Fault(format!("{}: {cause}", self.folder.display()))
        })
    }
}

impl Store for FolderStore {
    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Fault> {
        self.at(name, |path| unless_missing(fs::read(path)))
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, Fault> {
        self.at(folder, |path| {
            let files = unless_missing(fs::read_dir(path))?.into_iter().flatten();
            let names = files.map(|file| Ok(format!("{folder}{}", file?.file_name().display())));
            names.filter(|name| name.as_ref().map_or(true, |name| name.ends_with(".json"))).collect()
        })
    }

    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        self.at(name, |path| {
            fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
            write_atomically(path, bytes)
        })
    }

    async fn remove(&self, name: &str) -> Result<(), Fault> {
        self.at(name, |path| match unless_missing(fs::remove_file(path))? {
            Some(()) => sync_folder(&self.folder),
            None => Ok(()),
        })
    }

    async fn set_aside(&self, name: &str) -> Result<String, Fault> {
        self.at(name, |path| {
            let mut attempt = 1;
            while self.folder.join(damaged_name(name, attempt)).exists() {
                attempt += 1;
            }
            let kept_as = damaged_name(name, attempt);
            fs::rename(path, self.folder.join(&kept_as))?;
            sync_folder(&self.folder)?;
            Ok(kept_as)
        })
    }

    async fn append_history(&self, records: &[Record]) -> Result<(), Fault> {
        self.at(HISTORY, |path| {
            fs::create_dir_all(&self.folder)?;
            let mut file = File::options().read(true).append(true).create(true).open(path)?;
            file.lock()?;
            append_line(&mut file, &decode_text(&records.iter().flat_map(encode).collect::<Vec<u8>>()))?;
            file.sync_all()?;
            sync_folder(&self.folder)
        })
    }

    async fn read_history(&self) -> Result<History, Fault> {
        self.at(HISTORY, |path| {
            let mut bytes = Vec::new();
            if let Some(mut file) = unless_missing(File::open(path))? {
                file.lock_shared()?;
                file.read_to_end(&mut bytes)?;
            }
            let text = decode_text(&bytes);
            Ok(History::parse(text.lines().flat_map(|line| line.split('\r'))))
        })
    }
}

/// Appends in the encoding that an editor may have given the file, and on a line of its own even if the
/// last one was cut short.
fn append_line(file: &mut File, line: &str) -> io::Result<()> {
    let length = file.metadata()?.len();
    let mut start = Vec::new();
    Read::by_ref(file).take(2).read_to_end(&mut start)?;
    let encoding = Encoding::of(&start);
    let newline = encoding.encode("\n");

    let mut end = Vec::new();
    file.seek(SeekFrom::Start(length.saturating_sub(newline.len() as u64)))?;
    file.read_to_end(&mut end)?;

    let mut bytes = vec![0; length as usize % newline.len()];
    if length > 0 && (end != newline || !bytes.is_empty()) {
        bytes.extend(newline);
    }
    bytes.extend(encoding.encode(line));
    file.write_all(&bytes)
}

/// Replaces the file at `path`. A crash at any point leaves the whole old file or the whole new one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is followed, not replaced, and a device or a pipe can only be written to.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    sync_folder(folder)
}

/// Makes a rename or a new name survive a power cut. Only Unix can open a folder to do so.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
