//! `pelihalli space`: scenarios, packs, galaxies with no player, and built-in pilots.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use space_lab::proofreading::proofread;
use space_lab::{CareerKind, fly_career};
use space_rules::Content;

use super::output::{plain, print_json, print_report};
use super::packs::{self, Packs, SpaceArguments};
use super::{Failure, files};

const MOST_MINUTES: i64 = 1000 * 60;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Run a scenario and check its expectations
    Scenario {
        file: PathBuf,
        #[command(flatten)]
        packs: Packs,
        #[arg(long)]
        json: bool,
    },
    /// Make or check a pack of hulls, outfits, goods and stories
    #[command(subcommand)]
    Pack(packs::Command),
    /// Run a galaxy with no player
    Simulate {
        #[command(flatten)]
        options: SpaceArguments,
        /// Of game time
        #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(0..=MOST_MINUTES))]
        minutes: u32,
        #[arg(long)]
        json: bool,
    },
    /// Let the built-in reader read a thread to each of its ends, or a tale at random
    Read {
        /// A thread's or a tale's
        name: String,
        #[command(flatten)]
        packs: Packs,
        /// How many galaxies to read it in
        #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..=1000))]
        seeds: u64,
        #[arg(long)]
        json: bool,
    },
    /// Let a built-in pilot fly a career
    Autoplay {
        #[command(flatten)]
        options: SpaceArguments,
        #[arg(long, value_parser = kinds())]
        career: CareerKind,
        /// Of game time
        #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(0..=MOST_MINUTES))]
        minutes: u32,
        #[arg(long)]
        json: bool,
    },
}

fn kinds() -> impl TypedValueParser<Value = CareerKind> {
    let named =
        |name: String| CareerKind::ALL.into_iter().find(|kind| kind.name() == name).ok_or("no such career");
    PossibleValuesParser::new(CareerKind::ALL.map(CareerKind::name)).try_map(named)
}

pub(super) fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::Scenario { file, packs, json } => check_scenario(file, &packs.content()?, *json),
        Command::Pack(command) => packs::run(command),
        Command::Simulate { options, minutes, json } => {
            let mut galaxy = options.start()?.into_galaxy();
            print_report(&serde_json::json!(space_lab::simulate(&mut galaxy, *minutes)), *json)
        }
        Command::Read { name, packs, seeds, json } => {
            let proof = proofread(&packs.content()?, name, *seeds)
                .map_err(|unknown| Failure::Failed(unknown.to_string()))?;
            print_report(&serde_json::json!(proof), *json)?;
            match proof.faults.len() {
                0 => Ok(()),
                count => Err(Failure::Failed(format!("{count} of the readings went wrong"))),
            }
        }
        Command::Autoplay { options, career, minutes, json } => {
            let space = options.start()?;
            print_report(&serde_json::json!(fly_career(space, *career, *minutes, None)), *json)
        }
    }
}

fn check_scenario(file: &Path, content: &Arc<Content>, json: bool) -> Result<(), Failure> {
    let fail = |cause| Failure::Failed(format!("{}: {cause}", file.display()));
    let verdict =
        files::read_as(file, |bytes| arcade::options::read_scenario(content, bytes)).map_err(fail)?.check();
    if json {
        print_json(&verdict)?;
    } else {
        writeln!(io::stdout(), "{}", plain(&verdict.title.as_str().into()))?;
        for finding in &verdict.findings {
            let mark = if finding.holds { "ok    " } else { "FAILED" };
            let line = finding.line;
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
