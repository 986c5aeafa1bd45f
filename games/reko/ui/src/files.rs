//! Replay files, both those stored with the history and those that players open.

use arcade_ui::Message;
use reko_rules::{ID, Reel, Replay, ReplayError, Run};
use serde::{Deserialize, Serialize};
use store::{Archive, Document, Fetch};

/// A replay as a file of its own.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct ReplayFile(pub Replay);

impl Document for ReplayFile {
    const VERSION: u32 = 1;
    const LARGEST: usize = 32 << 20;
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
    Reel::new(replay).map_err(|error| match error {
        ReplayError::Ruleset(name) => Message::new("reko-cause-ruleset").with("name", format!("{name:?}")),
        ReplayError::Setup(field) => Message::new("reko-cause-setup").with("field", field),
        ReplayError::Seats(seats) => Message::new("reko-cause-seats").with("seats", seats),
        ReplayError::Input => Message::new("reko-cause-input"),
        ReplayError::TooLong => Message::new("reko-cause-too-long"),
        ReplayError::PastTheEnd => Message::new("reko-cause-past-the-end"),
        ReplayError::Claim(field) => Message::new("reko-cause-claim").with("field", field),
    })
}

pub(crate) fn offer(shell: &mut arcade_ui::Shell, run: &Run, replay: Replay) {
    let name = format!("reko-{}-{}.json", run.rules().mode.name(), run.score());
    shell.host.offer_file(&name, store::encode(&ReplayFile(replay)));
}

/// A pending read of a stored replay.
#[derive(Default)]
pub(crate) struct ReplayFetch(Option<Fetch>);

impl ReplayFetch {
    pub(crate) fn of(archive: &Archive, id: &str) -> Self {
        Self(store::replay_name(id).map(|name| archive.fetch(&name)))
    }

    /// Returns the replay or the cause of the failure once, when the read has finished, and otherwise `None`.
    pub(crate) fn poll(&mut self) -> Option<Result<Reel, Message>> {
        let reel = match self.0.as_ref()?.answer()? {
            Ok(Some(bytes)) => read_replay(bytes),
            Ok(None) => Err(Message::new("reko-replay-missing")),
            Err(fault) => Err(fault.clone().into()),
        };
        self.0 = None;
        Some(reel)
    }
}
