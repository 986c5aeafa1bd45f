//! `pelihalli replay`: plays a recording again, to check what it claims or to be watched.

use std::path::PathBuf;

use arcade::options::{Launch, read_board};
use mines_rules::Opened;
use store::FolderStore;

use super::output::{in_english, print_report};
use super::{Failure, files};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play a replay again, and check that its claims follow from its input
    Verify {
        file: PathBuf,
        #[arg(long)]
        json: bool,
    },
    /// Watch a run of Reko, or a minesweeper replay of Pelihalli or of another program
    Watch { file: String },
}

pub(super) fn run(
    command: &Command,
    store: impl Fn() -> Result<FolderStore, Failure>,
) -> Result<(), Failure> {
    match command {
        Command::Verify { file, json } => {
            let report = files::read_as(file, arcade::verify_replay);
            print_report(
                &report.map_err(|cause| Failure::Failed(format!("{}: {cause}", file.display())))?,
                *json,
            )
        }
        Command::Watch { file }
            if let Some(bytes) = files::read(file).ok().filter(|bytes| reko_ui::is_replay(bytes)) =>
        {
            let reel = reko_ui::read_replay(&bytes)
                .map_err(|cause| Failure::Failed(format!("{file}: {}", in_english(&cause))))?;
            crate::desktop::open(store()?, Some(Launch::RekoReplay(Box::new(reel))))
        }
        Command::Watch { file } => match read_board(file, Default::default(), |path| files::read(path))? {
            opened @ Opened::Recording(_) => crate::desktop::open(store()?, Some(Launch::MinesFile(opened))),
            _ => Err(Failure::Failed(format!(
                "{file} has no moves to watch; open it with `pelihalli play mines --board`"
            ))),
        },
    }
}
