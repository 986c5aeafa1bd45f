//! `pelihalli replay`: plays a recording again and checks what it claims.

use std::path::PathBuf;

use mines_rules::Status;
use mines_ui::ReplayFile;
use serde::Deserialize;
use serde_json::{Value, json};

use super::output::print_report;
use super::{Failure, files};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play a replay again, and check that its claims follow from its input
    Verify {
        file: PathBuf,
        #[arg(long)]
        json: bool,
    },
}

pub(super) fn run(Command::Verify { file, json }: &Command) -> Result<(), Failure> {
    let report = files::read(file).and_then(|bytes| verify(&bytes));
    print_report(&report.map_err(|cause| Failure::Failed(format!("{}: {cause}", file.display())))?, *json)
}

fn verify(bytes: &[u8]) -> Result<Value, String> {
    #[derive(Deserialize)]
    struct Header {
        game: String,
    }
    let header: Header = serde_json::from_str(&store::decode_text(bytes))
        .map_err(|error| format!("it is not a Pelihalli replay, or it is damaged: {error}"))?;
    match header.game.as_str() {
        mines_rules::ID => {
            let ReplayFile(replay) = store::decode(bytes).map_err(|error| error.to_string())?;
            let game = replay.play().map_err(|error| error.to_string())?;
            let result =
                if game.status() == Status::Playing { json!("abandoned") } else { json!(game.status()) };
            Ok(
                json!({ "game": header.game, "result": result, "time_ms": game.time_ms(), "turns": game.turns() }),
            )
        }
        other => Err(format!("it is a replay of {other:?}, which this version does not know")),
    }
}
