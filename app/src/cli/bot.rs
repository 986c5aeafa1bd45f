//! The bot protocol: one line of JSON in, one line out.

use std::path::PathBuf;

use arcade::bot::{MinesTable, RekoTable, SpaceTable, Table};
use mines_rules::Setup;
use serde_json::json;
use store::{FolderStore, Store};

use super::output::{print_json, tell};
use super::{Failure, Game, files};

const LONGEST_LINE_BYTES: u64 = 65_536;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    game: Game,
    /// Write a replay (of Kaiku, a save) when the game or the input ends
    #[arg(long, global = true, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Enter the game in the history, marked as a bot's and never ranked
    #[arg(long, global = true)]
    keep: bool,
}

pub(super) fn run(
    arguments: &Arguments,
    store: impl FnOnce() -> Result<FolderStore, Failure>,
) -> Result<(), Failure> {
    let mut table: Box<dyn Table> = match &arguments.game {
        Game::Mines(options) => {
            let launch = options.resolve(|path| files::read(path))?;
            if matches!(launch.setup, Setup::Random { first_click, .. } if first_click != launch.setup.first_click())
            {
                tell("note: the board is too dense for an opening, so the first click is only safe");
            }
            Box::new(MinesTable::new(launch).map_err(Failure::Failed)?)
        }
        Game::Reko(options) => Box::new(RekoTable::new(options.resolve()?.setup())),
        Game::Space(arguments) => Box::new(SpaceTable::new(arguments.start()?)),
    };
    let store = arguments.keep.then(store).transpose()?;
    let keep = |table: &dyn Table| {
        let recorded = arguments.record.as_ref().map_or(Ok(()), |path| files::write(path, &table.replay()));
        if let (Some(store), Some(mut record)) = (&store, table.record()) {
            record.bot = true;
            let replay = store::replay_name(&record.id).filter(|_| record.game != space_rules::ID);
            let written =
                replay.map_or(Ok(()), |name| pollster::block_on(store.write(&name, &table.replay())));
            let appended = pollster::block_on(store.append_history(&[record])).and(written);
            appended.map_err(|fault| Failure::Failed(format!("could not write the history: {fault}")))?;
        }
        recorded
    };

    let mut answer = table.observation();
    let mut kept = None;
    let ending = loop {
        // The files are written before the last answer, so a bot that has read it can rely on them.
        if table.is_over() && kept.is_none() {
            kept = Some(keep(&*table));
        }
        match print_json(&answer).and_then(|()| Ok(files::next_line(LONGEST_LINE_BYTES)?)) {
            Ok(Some(line)) => {
                answer =
                    line.and_then(|line| table.command(&line)).unwrap_or_else(|why| json!({ "error": why }));
            }
            Ok(None) => break Ok(()),
            Err(failure) => break Err(failure),
        }
    };
    kept.unwrap_or_else(|| keep(&*table)).and(ending)
}
