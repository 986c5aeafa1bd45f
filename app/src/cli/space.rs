//! `pelihalli space`: scenarios.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::output::{plain, print_json};
use super::{Failure, files};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Run a scenario and check its expectations
    Scenario {
        file: PathBuf,
        #[arg(long)]
        json: bool,
    },
}

pub(super) fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::Scenario { file, json } => check_scenario(file, *json),
    }
}

fn check_scenario(file: &Path, json: bool) -> Result<(), Failure> {
    let fail = |cause| Failure::Failed(format!("{}: {cause}", file.display()));
    let verdict =
        files::read(file).and_then(|bytes| pelihalli::options::read_scenario(&bytes)).map_err(fail)?.check();
    if json {
        print_json(&verdict)?;
    } else {
        writeln!(io::stdout(), "{}", plain(&verdict.title.as_str().into()))?;
        for finding in &verdict.findings {
            let (mark, line) = (if finding.holds { "ok    " } else { "FAILED" }, finding.line);
            let told = format!("{} should be {}, and is {}", finding.that, finding.expected, finding.found);
            writeln!(io::stdout(), "{mark} line {line}: {}", plain(&told.into()))?;
        }
    }
    let failed = verdict.findings.iter().filter(|finding| !finding.holds).count();
    if failed == 0 {
        Ok(())
    } else {
        Err(fail(format!("{failed} of its {} expectations failed", verdict.findings.len())))
    }
}
