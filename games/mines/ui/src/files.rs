//! Replay files, and the reading of any file that a player opens.

use arcade_ui::Message;
use mines_rules::{Asked, ID, Opened, Replay};
use serde::{Deserialize, Serialize};
use store::{Document, Migration};

use crate::causes;

/// The size limit of a position in JSON, in bytes. It is twice what the largest board takes.
const LARGEST_POSITION: usize = 32 << 20;

/// A replay as a file of its own.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct ReplayFile(pub Replay);

impl Document for ReplayFile {
    const VERSION: u32 = 2;
    /// Version 1 lacks only what may be left out.
    const MIGRATIONS: &'static [Migration] = &[|text| Ok(text.to_owned())];
    const LARGEST: usize = 64 << 20;
}

/// Reads a board, a position or a replay in any format, or gives the cause of the failure.
pub fn open_file(bytes: &[u8], name: &str) -> Result<Opened, Message> {
    open_file_as(bytes, name, Asked::default())
}

/// Like [`open_file`], in the shape and under the rule that are asked for.
pub fn open_file_as(bytes: &[u8], name: &str, asked: Asked) -> Result<Opened, Message> {
    let as_asked = |opened| asked.apply(opened).map_err(|error| causes::of_format(error.into()));
    #[derive(Deserialize)]
    struct Header {
        game: String,
    }
    let text = store::decode_text(bytes);
    if !text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
        return mines_rules::open_as(bytes, &text, name, asked).map_err(causes::of_format);
    } else if text.len() <= LARGEST_POSITION
        && let Ok(position) = serde_json::from_str(&text)
    {
        return as_asked(Opened::Position { position, has_mines: true });
    } else if serde_json::from_str::<Header>(&text).is_ok_and(|header| header.game != ID) {
        return Err(Message::new("mines-cause-other-game"));
    }
    let ReplayFile(replay) = store::decode(bytes)?;
    as_asked(Opened::Recording(Box::new(replay.recording().map_err(causes::of_replay)?)))
}
