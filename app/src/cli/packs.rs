//! Kaiku's packs on the command line: `--pack`, and `pelihalli space pack`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use arcade::options::SpaceOptions;
use serde_json::json;
use space_player::pack::{Fault, Pack};
use space_rules::{Content, Id, Space};
use space_ui::PackError;

use super::output::{plain, print_json, print_report};
use super::{Failure, files};

#[derive(clap::Args)]
pub(super) struct Packs {
    /// A pack's folder or zip; may be given more than once
    #[arg(long = "pack", value_name = "PATH")]
    paths: Vec<PathBuf>,
}

/// What every command that starts a game of Kaiku takes.
#[derive(clap::Args)]
pub(super) struct SpaceArguments {
    #[command(flatten)]
    options: SpaceOptions,
    #[command(flatten)]
    packs: Packs,
}

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Write a small working pack, to make your own from
    New {
        /// A folder that does not exist yet, or is empty
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Check a pack, and count what is in it
    Check {
        /// A folder or a zip; the base game if left out
        path: Option<PathBuf>,
        #[command(flatten)]
        builds_on: Packs,
        #[arg(long)]
        json: bool,
    },
}

/// A fault in a pack. `file` and `line` are `None` if the fault concerns the whole pack.
struct Finding {
    path: PathBuf,
    file: Option<String>,
    line: Option<usize>,
    cause: String,
}

impl Finding {
    fn whole(path: &Path, cause: impl ToString) -> Vec<Self> {
        vec![Self { path: path.to_owned(), file: None, line: None, cause: cause.to_string() }]
    }

    fn of(path: &Path, fault: Fault) -> Self {
        Self { path: path.to_owned(), file: Some(fault.file), line: Some(fault.line), cause: fault.cause }
    }
}

fn failure(findings: &[Finding]) -> Failure {
    let lines = findings.iter().map(|Finding { path, file, line, cause }| match file.as_ref().zip(*line) {
        Some((file, line)) => format!("{}, line {line}: {cause}", path.join(file).display()),
        None => format!("{}: {cause}", path.display()),
    });
    Failure::Failed(lines.map(|line| plain(&line.into())).collect::<Vec<_>>().join("\n"))
}

fn read(path: &Path) -> Result<Pack, Vec<Finding>> {
    let pack = if path.is_dir() {
        files::read_folder(path).map(|files| space_ui::pack_of_files(&files))
    } else {
        files::read(path).map(|bytes| space_ui::pack_of_zip(&bytes))
    };
    pack.map_err(|fault| Finding::whole(path, fault))?.map_err(|error| match error {
        PackError::Faults(faults) => faults.0.into_iter().map(|fault| Finding::of(path, fault)).collect(),
        error => Finding::whole(path, error),
    })
}

fn load(paths: &[&PathBuf]) -> Result<(Vec<Pack>, Arc<Content>), Vec<Finding>> {
    let packs = paths.iter().map(|path| read(path)).collect::<Result<Vec<_>, _>>()?;
    let content = Content::with_packs(&packs).map_err(|faults| {
        let findings = faults.0.into_iter().map(|fault| {
            // A pack can also break something of the base game's, such as a hull whose outfit it has made too heavy.
            let place = packs.iter().rposition(|pack| Some(pack.name()) == fault.pack);
            Finding::of(place.map_or(Path::new("(the base game)"), |at| paths[at]), fault)
        });
        findings.collect::<Vec<_>>()
    })?;
    Ok((packs, content))
}

impl Packs {
    fn load(&self) -> Result<(Vec<Pack>, Arc<Content>), Failure> {
        load(&self.paths.iter().collect::<Vec<_>>()).map_err(|findings| failure(&findings))
    }

    pub(super) fn content(&self) -> Result<Arc<Content>, Failure> {
        Ok(self.load()?.1)
    }
}

impl SpaceArguments {
    pub(super) fn launch(&self) -> Result<space_ui::Launch, Failure> {
        let (packs, content) = self.packs.load()?;
        Ok(self.options.launch(packs, &content, |path| files::read(path))?)
    }

    pub(super) fn start(&self) -> Result<Space, Failure> {
        Ok(self.options.start(&self.packs.content()?, |path| files::read(path))?)
    }
}

fn check(path: Option<&PathBuf>, builds_on: &Packs, json: bool) -> Result<(), Failure> {
    match load(&builds_on.paths.iter().chain(path).collect::<Vec<_>>()) {
        Ok((_, content)) => {
            let mut report = json!(content.tallies().last());
            if json {
                report["faults"] = json!([]);
            }
            print_report(&report, json)
        }
        Err(findings) => {
            if json {
                let faults = findings
                    .iter()
                    .map(|found| json!({ "file": found.file, "line": found.line, "cause": found.cause }));
                print_json(&json!({ "faults": faults.collect::<Vec<_>>() }))?;
            }
            Err(failure(&findings))
        }
    }
}

fn write_example(folder: &Path) -> Result<(), Failure> {
    let fail = |cause: &dyn std::fmt::Display| Failure::Failed(format!("{}: {cause}", folder.display()));
    fs::create_dir_all(folder).map_err(|error| fail(&error))?;
    if fs::read_dir(folder).map_err(|error| fail(&error))?.next().is_some() {
        return Err(fail(&"the folder is not empty, and nothing in it has been changed"));
    }
    let wanted =
        folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase().replace([' ', '_'], "-");
    let name = Id::try_from(wanted).ok().filter(|&name| name != Pack::base().name());
    for (path, text) in Pack::example(name.unwrap_or(Id::of("my-pack"))).files() {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(|error| fail(&error))?;
        files::write(&path, text.as_bytes())?;
    }
    let folder = folder.display();
    writeln!(
        io::stdout(),
        "Wrote {folder}. Play it with: pelihalli play space --pack {folder} --story letter"
    )?;
    Ok(())
}

pub(super) fn run(command: &Command) -> Result<(), Failure> {
    match command {
        Command::New { folder } => write_example(folder),
        Command::Check { path, builds_on, json } => check(path.as_ref(), builds_on, *json),
    }
}
