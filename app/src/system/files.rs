//! Files named on the command line, and standard input.

use std::io::{self, BufRead, Read};
use std::path::Path;

use arcade_ui::OpenedFile;
use store::{Fault, Trouble};
use walkdir::{DirEntry, WalkDir};

use super::Failure;

/// Several times the largest board with a separator after each cell, in UTF-16.
const LARGEST_FILE_MIB: u64 = 256;
const LARGEST_FOLDER_MIB: u64 = 256;
const MOST_IN_A_FOLDER: usize = 50_000;

pub(crate) fn read(path: impl AsRef<Path>) -> Result<Vec<u8>, Fault> {
    let limit = LARGEST_FILE_MIB << 20;
    let mut bytes = Vec::new();
    if std::fs::File::open(path)?.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(Fault::too_large(LARGEST_FILE_MIB));
    }
    Ok(bytes)
}

/// Every file under a folder but the hidden ones, by its path within the folder.
pub(crate) fn read_folder(folder: &Path) -> Result<Vec<(String, Vec<u8>)>, Fault> {
    let root = folder.canonicalize()?;
    let is_shown =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut room = LARGEST_FOLDER_MIB << 20;
    let mut files = Vec::new();
    for (count, entry) in
        WalkDir::new(&root).sort_by_file_name().into_iter().filter_entry(is_shown).enumerate()
    {
        let entry = entry.map_err(io::Error::from)?;
        let within = entry.path().strip_prefix(&root).unwrap_or(entry.path()).to_string_lossy();
        if count > MOST_IN_A_FOLDER {
            return Err(Fault::new(Trouble::Other, format!("it has more than {MOST_IN_A_FOLDER} files")));
        } else if !entry.path().canonicalize()?.starts_with(&root) {
            return Err(Fault::new(Trouble::Other, format!("the link {within} leads out of the folder")));
        } else if entry.path().is_file() {
            room = room
                .checked_sub(entry.path().metadata()?.len())
                .ok_or(Fault::too_large(LARGEST_FOLDER_MIB))?;
            files.push((within.into_owned(), read(entry.path())?));
        }
    }
    Ok(files)
}

/// Reads a file or a folder.
pub(crate) fn bring(path: &Path) -> OpenedFile {
    let name = path.file_name().unwrap_or_default().display().to_string();
    if !path.is_dir() {
        return OpenedFile::file(name, read(path));
    }
    match read_folder(path) {
        Ok(files) => OpenedFile::folder(name, files),
        Err(fault) => OpenedFile::file(name, Err(fault)),
    }
}

/// Reads a file and passes its contents to `parse`. A failure of either step is returned as text.
pub(crate) fn read_as<T, E: ToString>(
    path: impl AsRef<Path>,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, String> {
    parse(&read(path).map_err(|fault| fault.to_string())?).map_err(|error| error.to_string())
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    store::write_atomically(path, bytes)
        .map_err(|error| Failure::Failed(format!("could not write {}: {error}", path.display())))
}

/// The next line of standard input, or why it is refused. `None` at the end.
pub(crate) fn next_line(most_bytes: u64) -> io::Result<Option<Result<String, String>>> {
    let mut input = io::stdin().lock();
    let mut bytes = Vec::new();
    let length = input.by_ref().take(most_bytes).read_until(b'\n', &mut bytes)?;
    if length as u64 == most_bytes && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(format!("a line may be at most {most_bytes} bytes long"))));
    }
    Ok((length > 0).then(|| Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').to_owned())))
}
