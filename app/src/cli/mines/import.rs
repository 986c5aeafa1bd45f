//! `import`: enters replays in the history.

use std::path::PathBuf;

use indicatif::ProgressBar;
use mines_ui::{Entry, Import};
use pollster::block_on;
use serde_json::json;
use store::{Fault, FolderStore, History, Store};

use crate::cli::output::{in_english, print_report, tell};
use crate::cli::{Failure, files};

pub(super) fn run(paths: &[PathBuf], json: bool, store: &FolderStore) -> Result<(), Failure> {
    let unstored = |fault: Fault| Failure::Failed(format!("could not use the history: {fault}"));
    let mut imported = 0;
    let mut repeats = 0;
    let mut refused = Vec::new();
    let mut refuse = |name: &str, cause: String| {
        tell(&format!("warning: {name}: {cause}"));
        refused.push(json!({ "name": name, "cause": cause }));
    };
    let mut history = block_on(History::read(store)).map_err(unstored)?;
    for path in paths {
        let mut import = match Import::new(&files::bring(path), &history) {
            Ok(import) => import,
            Err(cause) => {
                refuse(&path.display().to_string(), in_english(&cause));
                continue;
            }
        };
        let bar = ProgressBar::new(import.left() as u64);
        // Each game is stored whole before the next is read, so an import may be stopped at any time.
        while let Some(entry) = import.next() {
            match entry {
                Entry::New(game) => {
                    let (record, replay) = *game;
                    if let Some(name) = store::replay_name(&record.id) {
                        block_on(store.write(&name, &store::encode(&replay))).map_err(unstored)?;
                    }
                    block_on(store.append_history(std::slice::from_ref(&record))).map_err(unstored)?;
                    history.records.push(record);
                    imported += 1;
                }
                Entry::Repeat => repeats += 1,
                Entry::Refused { name, cause } => bar.suspend(|| refuse(&name, in_english(&cause))),
            }
            bar.inc(1);
            bar.set_length(bar.position() + import.left() as u64);
        }
        bar.finish_and_clear();
    }
    if imported + repeats == 0 {
        return Err(Failure::Failed("there was no replay to import".to_owned()));
    }
    let refused = if json { json!(refused) } else { json!(refused.len()) };
    print_report(&json!({ "imported": imported, "repeats": repeats, "refused": refused }), json)
}
