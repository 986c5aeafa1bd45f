//! Plays a recording of any game again, and checks what it claims.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use store::Document;

pub(crate) const KIND: store::Kind =
    store::Kind::as_written::<Header>("replays/").fetched().verified_by(|bytes| verify_replay(bytes).is_ok());

/// What every game's replays have in common.
#[derive(Serialize, Deserialize)]
struct Header {
    game: String,
}

impl Document for Header {
    /// The newest of any game's.
    const VERSION: u32 = 2;
    const MIGRATIONS: &'static [store::Migration] = &[|text| Ok(text.to_owned())];
    const LARGEST: usize = 64 << 20;
}

/// A report on the replay, or why it is refused.
pub fn verify_replay(bytes: &[u8]) -> Result<Value, String> {
    // The limit is doubled because the file may be in UTF-16.
    if bytes.len() > 2 * Header::LARGEST {
        return Err(format!("it is larger than the {} MiB that a replay can be", Header::LARGEST >> 20));
    }
    let header: Header = serde_json::from_str(&store::decode_text(bytes))
        .map_err(|error| format!("it is not a Pelihalli replay, or it is damaged: {error}"))?;
    match header.game.as_str() {
        mines_rules::ID => verify_mines(bytes),
        reko_rules::ID => verify_reko(bytes),
        other => Err(format!(
            "it is a replay of {:?}, which this version does not know",
            other.chars().take(40).collect::<String>()
        )
        .into()),
    }
    .map_err(|error| error.to_string())
}

type Report = Result<Value, Box<dyn std::error::Error>>;

fn verify_mines(bytes: &[u8]) -> Report {
    let game = store::decode::<mines_ui::ReplayFile>(bytes)?.0.play()?;
    let result =
        if game.status() == mines_rules::Status::Playing { json!("abandoned") } else { json!(game.status()) };
    Ok(json!({ "game": mines_rules::ID, "result": result, "time_ms": game.time_ms(), "turns": game.turns() }))
}

fn verify_reko(bytes: &[u8]) -> Report {
    let run = store::decode::<reko_ui::ReplayFile>(bytes)?.0.play()?;
    Ok(json!({
        "game": reko_rules::ID,
        "result": if run.is_over() { json!(run.phase()) } else { json!("abandoned") },
        "mode": run.rules().mode,
        "ruleset": run.rules().name,
        "players": run.setup().players,
        "assisted": run.setup().is_assisted(),
        "score": run.score(),
        "level": run.level(),
        "ticks": run.tick(),
        "enemy_kinds": run.kinds_met(),
    }))
}
