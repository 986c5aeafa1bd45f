//! A run in progress, and the save that brings it back.

use reko_rules::{CLASSIC, Replay, Run};
use serde::{Deserialize, Serialize};
use store::{Archive, Document, Moment};

use crate::records::{ReplayFile, record_of};

pub(crate) const SAVE: &str = "reko-save.json";

#[derive(Serialize, Deserialize)]
struct Save {
    /// The id that the run's record will have.
    id: String,
    started: Moment,
    chosen: bool,
    replay: Replay,
}

impl Document for Save {
    const VERSION: u32 = 1;
}

pub(crate) struct Session {
    pub run: Run,
    pub id: String,
    /// The player named the seed, and so may know what is coming.
    pub chosen: bool,
    started: Moment,
}

impl Session {
    pub(crate) fn new(seed: Option<u64>) -> Self {
        Self::of(Run::new(&CLASSIC, seed.unwrap_or_else(store::fresh_seed)), seed.is_some())
    }

    /// The tutorial's, which is never stored.
    pub(crate) fn empty() -> Self {
        Self::of(Run::empty(&CLASSIC), false)
    }

    fn of(run: Run, chosen: bool) -> Self {
        Self { run, id: store::fresh_id(), chosen, started: Moment::now() }
    }

    pub(crate) fn load(archive: &mut Archive) -> Option<Self> {
        archive.take_unfinished(SAVE, |save: Save| {
            let run = save.replay.play().ok().filter(|run| !run.is_over())?;
            Some((save.id, Self { started: save.started, ..Self::of(run, save.chosen) }))
        })
    }

    pub(crate) fn is_unfinished(&self) -> bool {
        self.run.level() > 0 && !self.run.is_over()
    }

    pub(crate) fn save(&self, archive: &Archive) {
        if self.is_unfinished() {
            let Self { started, chosen, .. } = *self;
            archive
                .write(SAVE, &Save { id: self.id.clone(), started, chosen, replay: Replay::of(&self.run) });
        }
    }

    pub(crate) fn replay_file(&self) -> ReplayFile {
        ReplayFile(Replay::of(&self.run))
    }

    /// Enters the run in the history, as abandoned if it is still going, and keeps its replay.
    pub(crate) fn close(&self, archive: &mut Archive) {
        if let Some(mut record) = record_of(&self.run, self.started) {
            (record.id, record.ranked) = (self.id.clone(), !self.chosen);
            archive.write(&format!("replays/{}.json", self.id), &self.replay_file());
            archive.append(record);
        }
        archive.remove::<Save>(SAVE);
    }
}
