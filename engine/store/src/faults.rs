//! Every kind of write, with its Nth step failing, torn or cut off by a loss of power, for every N.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, io};

use pollster::block_on;
use serde::{Deserialize, Serialize};

use crate::disk::{Disk, RealDisk, Step, folder_of};
use crate::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mishap {
    /// The step does nothing, and later ones work.
    Fails,
    /// A write gets halfway, and later steps work.
    Tears,
    /// A write gets halfway, and the program is killed.
    Kills,
    /// Nothing more is done, and what was written but not synced is dropped.
    DropsData,
    /// Like `DropsData`, and the renames and removals that were not synced are undone too.
    DropsAll,
}

#[derive(Default)]
struct Ledger {
    steps: usize,
    /// Each file that has been written to since it was synced, and its length before that.
    unsynced: BTreeMap<PathBuf, u64>,
    /// Each name that has changed since its folder was synced, and what it held before.
    renamed: Vec<(PathBuf, Option<Vec<u8>>)>,
}

struct FaultyDisk {
    mishap: Mishap,
    at: usize,
    ledger: Mutex<Ledger>,
}

impl Disk for FaultyDisk {
    fn take(&self, step: Step<'_>) -> io::Result<()> {
        let mut ledger = self.ledger.lock().unwrap();
        ledger.steps += 1;
        let is_dead = ledger.steps > self.at && !matches!(self.mishap, Mishap::Fails | Mishap::Tears);
        if ledger.steps == self.at || is_dead {
            if let (Step::Write(file, path, bytes), Mishap::Tears | Mishap::Kills, false) =
                (step, self.mishap, is_dead)
            {
                RealDisk.take(Step::Write(file, path, &bytes[..bytes.len() / 2]))?;
            }
            return Err(io::Error::other("mishap"));
        }
        let held = |path: &Path| (path.to_owned(), fs::read(path).ok());
        match step {
            Step::Write(file, path, _) => {
                ledger.unsynced.entry(path.to_owned()).or_insert(file.metadata()?.len());
            }
            Step::Sync(_, path) => drop(ledger.unsynced.remove(path)),
            Step::Rename(from, to) => {
                ledger.renamed.extend([held(from), held(to)]);
                let moved = ledger.unsynced.remove(from);
                ledger.unsynced.extend(moved.map(|length| (to.to_owned(), length)));
            }
            Step::Remove(path) => ledger.renamed.push(held(path)),
            Step::SyncFolder(folder) => ledger.renamed.retain(|(path, _)| folder_of(path) != folder),
        }
        // The ledger stands in for the real syncs, which are slow.
        if matches!(step, Step::Sync(..) | Step::SyncFolder(_)) { Ok(()) } else { RealDisk.take(step) }
    }
}

impl FaultyDisk {
    /// Simulates a restart. Returns whether the mishap came before the work was over. A power cut drops what is
    /// unsynced either way.
    fn restart(&self) -> bool {
        let ledger = self.ledger.lock().unwrap();
        for (path, &length) in
            ledger.unsynced.iter().filter(|_| matches!(self.mishap, Mishap::DropsData | Mishap::DropsAll))
        {
            if let Ok(file) = fs::File::options().write(true).open(path) {
                file.set_len(length).unwrap();
            }
        }
        for (path, before) in ledger.renamed.iter().rev().filter(|_| self.mishap == Mishap::DropsAll) {
            let _ = before.as_ref().map_or_else(|| fs::remove_file(path), |bytes| fs::write(path, bytes));
        }
        ledger.steps >= self.at
    }
}

#[derive(Serialize, Deserialize)]
struct Note {
    words: String,
}

impl Document for Note {
    const VERSION: u32 = 1;
}

const SAVE: &str = "save.json";
const REPLAY: &str = "replays/a.json";
const KINDS: [Kind; 2] = [Kind::of::<Note>(SAVE), Kind::of::<Note>("replays/")];

fn note(words: &str) -> Note {
    Note { words: words.to_owned() }
}

fn record(id: &str) -> Record {
    let mut record = Record::new("mines", Moment::now(), 1, Outcome::Won, &note(""));
    record.id = id.to_owned();
    record
}

/// What a restart finds.
#[derive(Debug)]
struct Found {
    folder: PathBuf,
    ids: Vec<String>,
    /// Whether the player was told of no failure, and so may rely on all of the work.
    is_acknowledged: bool,
}

impl Found {
    /// The words of the note in a file, if the file exists. Panics if it is not a whole note.
    fn words(&self, name: &str) -> Option<String> {
        fs::read(self.folder.join(name)).ok().map(|bytes| decode::<Note>(&bytes).unwrap().words)
    }

    fn has(&self, id: &str) -> bool {
        self.ids.iter().any(|found| found == id)
    }
}

/// Runs `work` with every mishap at every step, and checks `holds` after each. Each run starts with `save` and a
/// history of one game, which must survive and must still accept new records.
fn sweep(save: &[u8], work: impl Fn(&mut Archive), holds: impl Fn(&Found) -> bool) {
    for mishap in [Mishap::Fails, Mishap::Tears, Mishap::Kills, Mishap::DropsData, Mishap::DropsAll] {
        for at in 1.. {
            let guard = tempfile::tempdir().unwrap();
            let folder = guard.path().canonicalize().unwrap();
            fs::write(folder.join(SAVE), save).unwrap();
            fs::write(folder.join(HISTORY), encode(&record("old"))).unwrap();
            let mut store = FolderStore::new(folder.clone());
            let disk = Arc::new(FaultyDisk { mishap, at, ledger: Mutex::default() });
            store.disk = disk.clone();
            let (mut archive, write_queue) = block_on(Archive::open(store.clone(), &KINDS));
            work(&mut archive);
            archive.close();
            block_on(write_queue.run(|| {}));
            let has_failed =
                archive.poll().iter().any(|problem| matches!(problem, Problem::NotWritten { .. }));
            let is_acknowledged =
                !has_failed && !matches!(archive.transfer(), Some(Transfer::Imported(Err(_))));
            let has_struck = disk.restart();
            assert_eq!(is_acknowledged, !has_struck, "{mishap:?} at {at} was not told");

            store.disk = Arc::new(FaultyDisk { mishap, at: usize::MAX, ledger: Mutex::default() });
            block_on(store.append_history(&[record("later")])).unwrap();
            let ids = block_on(History::read(&store))
                .unwrap()
                .records
                .into_iter()
                .map(|record| record.id)
                .collect();
            let found = Found { folder, ids, is_acknowledged };
            assert!(found.has("old") && found.has("later") && holds(&found), "{mishap:?} at {at}: {found:?}");
            if !has_struck {
                assert!(at > 2);
                break;
            }
        }
    }
}

#[test]
fn a_save_is_the_old_or_the_new() {
    let holds = |found: &Found| {
        matches!(
            (found.words(SAVE).as_deref(), found.is_acknowledged),
            (Some("new"), _) | (Some("old"), false)
        )
    };
    sweep(&encode(&note("old")), |archive| archive.write(SAVE, &note("new")), holds);
}

#[test]
fn a_finished_game_is_in_its_save_or_in_the_history() {
    let finish = |archive: &mut Archive| {
        archive.conclude(record("a"), &note("replay"));
        archive.remove::<Note>(SAVE);
    };
    sweep(&encode(&note("old")), finish, |found| {
        match (found.words(SAVE), found.words(REPLAY), found.has("a")) {
            (None, Some(_), true) => true,
            (save, _, is_recorded) => (save.is_some() || is_recorded) && !found.is_acknowledged,
        }
    });
}

#[test]
fn a_damaged_file_is_never_lost_to_the_one_that_takes_its_place() {
    sweep(
        b"{damaged",
        |archive| archive.write(SAVE, &note("new")),
        |found| {
            let is_kept =
                |name: &str| fs::read(found.folder.join(name)).is_ok_and(|bytes| bytes == b"{damaged");
            (is_kept(SAVE) && !found.is_acknowledged)
                || (is_kept("save.json.damaged-1") && (found.words(SAVE).is_some() || !found.is_acknowledged))
        },
    );
}

#[test]
fn an_import_that_is_cut_short_is_finished_by_the_next() {
    let elsewhere = tempfile::tempdir().unwrap();
    let source = FolderStore::new(elsewhere.path().to_owned());
    block_on(source.write(REPLAY, &encode(&note("replay")))).unwrap();
    block_on(source.append_history(&["a", "b", "c"].map(record))).unwrap();
    let mut export = Vec::new();
    block_on(pack(&source, &KINDS, &mut export)).unwrap();
    sweep(
        &encode(&note("old")),
        |archive| archive.import(export.clone()),
        |found| {
            let store = FolderStore::new(found.folder.clone());
            let again = block_on(unpack(&store, &KINDS, &export)).unwrap();
            let is_whole =
                block_on(History::read(&store)).unwrap().records.len() == 5 && found.words(REPLAY).is_some();
            is_whole && (again == Unpacked::default() || !found.is_acknowledged)
        },
    );
}
