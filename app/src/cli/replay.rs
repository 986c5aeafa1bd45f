//! `pelihalli replay`: plays a recording again and checks what it claims.

use std::path::PathBuf;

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
    let report = files::read(file).and_then(|bytes| pelihalli::verify_replay(&bytes));
    print_report(&report.map_err(|cause| Failure::Failed(format!("{}: {cause}", file.display())))?, *json)
}
