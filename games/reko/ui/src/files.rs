//! Replays as files: those that are kept with the history, and those that players bring.

use arcade_ui::Message;
use reko_rules::{ID, Reel, Replay, ReplayError, Run};
use serde::{Deserialize, Serialize};
use store::{Archive, Document, Fetch, Record};

/// A replay as a file of its own.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct ReplayFile(pub Replay);

impl Document for ReplayFile {
    const VERSION: u32 = 1;
    const LARGEST: usize = 16 << 20;
}

/// Whether the file says that it is Reko's. It may still be damaged.
pub fn is_replay(bytes: &[u8]) -> bool {
    let head: String = store::decode_text(bytes).chars().filter(|letter| !letter.is_whitespace()).collect();
    head.starts_with('{') && head.contains(&format!(r#""game":"{ID}""#))
}

/// Verifies a replay, or gives the cause for refusing it.
pub fn read_replay(bytes: &[u8]) -> Result<Reel, Message> {
    if !is_replay(bytes) {
        return Err(Message::new("reko-cause-other-file"));
    }
    let ReplayFile(replay) = store::decode(bytes)?;
    Reel::new(replay).map_err(|error| {
        let is_newer = matches!(error, ReplayError::Ruleset(_));
        Message::new(if is_newer { "reko-cause-ruleset" } else { "reko-cause-unverified" })
            .with("detail", error)
    })
}

/// Enters `record` in the history, with its replay.
pub(crate) fn keep(archive: &mut Archive, record: Record, replay: Replay) {
    if let Some(name) = store::replay_name(&record.id) {
        archive.write(&name, &ReplayFile(replay));
    }
    archive.append(record);
}

pub(crate) fn offer(shell: &mut arcade_ui::Shell, run: &Run, replay: Replay) {
    let name = format!("reko-{}-{}.json", run.rules().mode.name(), run.score());
    shell.host.offer_file(&name, store::encode(&ReplayFile(replay)));
}

/// A kept replay on its way from storage.
#[derive(Default)]
pub(crate) struct Retrieval(Option<Fetch>);

impl Retrieval {
    pub(crate) fn of(archive: &Archive, id: &str) -> Self {
        Self(store::replay_name(id).map(|name| archive.fetch(&name)))
    }

    /// Answers once: with the replay, or with the cause of the failure.
    pub(crate) fn poll(&mut self) -> Option<Result<Reel, Message>> {
        let reel = match self.0.as_ref()?.answer()? {
            Ok(Some(bytes)) => read_replay(bytes),
            Ok(None) => Err(Message::new("reko-replay-missing")),
            Err(fault) => Err(Message::verbatim(fault)),
        };
        self.0 = None;
        Some(reel)
    }
}
