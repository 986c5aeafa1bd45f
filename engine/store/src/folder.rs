//! The desktop's store: one folder, written so that a crash leaves either the old data or the new.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::disk::{self, DRAFT_PREFIX, Disk, RealDisk, Step, folder_of};
use crate::{Fault, HISTORY, Record, Store, damaged_name, encode};

/// A temporary file older than this was left by a crash, and is not another program's work in progress.
const ABANDONED: Duration = Duration::from_hours(24);

#[derive(Clone)]
pub struct FolderStore {
    folder: PathBuf,
    pub(crate) disk: Arc<dyn Disk>,
}

impl FolderStore {
    /// The folder is made when something is first written to it.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, disk: Arc::new(RealDisk) }
    }

    /// The store in the platform's standard folder for a program's data.
    pub fn standard() -> Option<Self> {
        directories::BaseDirs::new().map(|folders| Self::new(folders.data_dir().join("pelihalli")))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Removes the drafts that crashes have left here and in the folders within, as far as it can.
    pub fn sweep(&self) {
        let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
        let within = entries(&self.folder).flat_map(|entry| entries(&entry.path()));
        for draft in entries(&self.folder)
            .chain(within)
            .filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX))
        {
            if draft
                .metadata()
                .and_then(|file| file.modified())
                .is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED))
            {
                let _ = self.disk.take(Step::Remove(&draft.path()));
            }
        }
    }

    /// Runs `work` on the path of `name`, and names the folder in any fault.
    fn at<T>(&self, name: &str, work: impl FnOnce(&Path, &dyn Disk) -> io::Result<T>) -> Result<T, Fault> {
        work(&self.folder.join(name), &*self.disk)
            .map_err(|error| Fault { place: Some(self.folder.display().to_string()), ..error.into() })
    }
}

impl Store for FolderStore {
    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Fault> {
        self.at(name, |path, _| unless_missing(fs::read(path)))
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, Fault> {
        self.at(folder, |path, _| {
            let files = unless_missing(fs::read_dir(path))?.into_iter().flatten();
            let names = files.map(|file| Ok(format!("{folder}{}", file?.file_name().display())));
            names.filter(|name| name.as_ref().map_or(true, |name| name.ends_with(".json"))).collect()
        })
    }

    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        self.at(name, |path, disk| {
            disk::make_folder(disk, &self.folder)?;
            disk::make_folder(disk, folder_of(path))?;
            disk::replace(disk, path, disk::Readers::Owner, |file| file.write_all(bytes))
        })
    }

    async fn remove(&self, name: &str) -> Result<(), Fault> {
        self.at(name, |path, disk| match unless_missing(disk.take(Step::Remove(path)))? {
            Some(()) => disk.take(Step::SyncFolder(folder_of(path))),
            None => Ok(()),
        })
    }

    async fn set_aside(&self, name: &str) -> Result<String, Fault> {
        self.at(name, |path, disk| {
            let mut attempt = 1;
            while self.folder.join(damaged_name(name, attempt)).exists() {
                attempt += 1;
            }
            let kept_as = damaged_name(name, attempt);
            disk.take(Step::Rename(path, &self.folder.join(&kept_as)))?;
            disk.take(Step::SyncFolder(folder_of(path)))?;
            Ok(kept_as)
        })
    }

    async fn append_history(&self, records: &[Record]) -> Result<(), Fault> {
        self.at(HISTORY, |path, disk| {
            disk::make_folder(disk, &self.folder)?;
            disk::append(disk, path, &records.iter().flat_map(encode).collect::<Vec<u8>>())
        })
    }

    async fn scan_history(&self, mut take: impl FnMut(&str)) -> Result<(), Fault> {
        self.at(HISTORY, |path, _| {
            let Some(file) = unless_missing(File::open(path))? else { return Ok(()) };
            file.lock_shared()?;
            let text = DecodeReaderBytesBuilder::new()
                .encoding(Some(encoding_rs::UTF_8))
                .bom_override(true)
                .build(file);
            for line in BufReader::new(text).lines() {
                line?.split('\r').for_each(&mut take);
            }
            Ok(())
        })
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}
