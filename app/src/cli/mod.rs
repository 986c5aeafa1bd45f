//! The command line: what can be asked, and how each kind of failure ends the program.

mod bot;

mod manual;
mod mines;

mod packs;
mod reko;
mod replay;
mod space;
mod stats;
mod transfer;

use std::path::PathBuf;
use std::process::ExitCode;

use arcade::options::{Launch, MinesOptions, RekoOptions};
use clap::{Parser, Subcommand};
use output::tell;
use store::FolderStore;

use crate::desktop;
use crate::system::{Failure, files, output};

#[derive(Parser)]
#[command(name = "pelihalli", version, about = "An arcade. With no command, it opens the hall.")]
struct Arguments {
    /// Where the history, saves and settings are kept
    #[arg(long, global = true, env = "PELIHALLI_DATA_DIR", value_name = "DIR")]
    data_dir: Option<std::ffi::OsString>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game
    Play {
        #[command(subcommand)]
        game: Game,
    },
    /// Join a room or a group of friends on a server
    Join {
        /// Its link or, on the server that was last used, its code
        link: String,
    },
    /// Play over JSON lines on standard input and output
    Bot(bot::Arguments),
    /// Print the history
    Stats(stats::Arguments),
    /// Write all of the history, saves, replays and settings to one file
    Export(transfer::Arguments),
    /// Add what an exported file has and this machine lacks
    Import(transfer::Arguments),
    /// Work with replays
    #[command(subcommand)]
    Replay(replay::Command),
    /// Tools for Miinantallaaja
    #[command(subcommand)]
    Mines(mines::Command),
    /// Tools for Reko
    #[command(subcommand)]
    Reko(reko::Command),
    /// Tools for Kaiku
    #[command(subcommand)]
    Space(space::Command),
    /// Print a shell's completions
    Completions { shell: clap_complete::Shell },
    /// Print the manual page, for `man -l -`
    Manual,
}

#[derive(Subcommand)]
enum Game {
    /// Miinantallaaja, the minesweeper
    Mines(MinesOptions),
    /// Reko, the arena shooter
    Reko(RekoOptions),
    /// Kaiku, the space sandbox
    Space(packs::SpaceArguments),
}

pub(crate) fn run() -> ExitCode {
    let (code, message) = match carry_out(Arguments::parse()) {
        Ok(()) | Err(Failure::OutputClosed) => return ExitCode::SUCCESS,
        Err(Failure::Failed(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    tell(&format!("error: {message}"));
    ExitCode::from(code)
}

fn carry_out(arguments: Arguments) -> Result<(), Failure> {
    let given = arguments.data_dir.clone().filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let store = || {
        let store = given.clone().map(FolderStore::new).or_else(FolderStore::standard);
        store.ok_or_else(|| {
            Failure::Failed("there is no home folder to keep data in; give --data-dir".to_owned())
        })
    };
    // Commands that only read refuse a missing `--data-dir`, or a mistyped name would look like an empty history.
    let existing_store = || match &given {
        Some(folder) if matches!(folder.try_exists(), Ok(false)) => {
            Err(Failure::Failed(format!("there is no such folder as {}", folder.display())))
        }
        _ => store(),
    };
    match &arguments.command {
        None => desktop::open(store()?, None),
        Some(Command::Play { game }) => {
            let launch = match game {
                Game::Mines(options) => options.launch(|path| files::read(path))?,
                Game::Reko(options) => Launch::Reko(options.launch()?),
                Game::Space(arguments) => Launch::Space(arguments.launch()?),
            };
            desktop::open(store()?, Some(launch))
        }
        Some(Command::Join { link }) => desktop::open(store()?, Some(Launch::joining(link)?)),
        Some(Command::Mines(command)) => mines::run(command, store),
        Some(Command::Reko(command)) => reko::run(command),
        Some(Command::Space(command)) => space::run(command),
        Some(Command::Bot(bot)) => bot::run(bot, store),
        Some(Command::Stats(stats)) => stats::run(stats, &existing_store()?),
        Some(Command::Export(export)) => transfer::export(export, &existing_store()?),
        Some(Command::Import(import)) => transfer::import(import, &store()?),
        Some(Command::Completions { shell }) => manual::print_completions(*shell),
        Some(Command::Manual) => manual::print_page(),
        Some(Command::Replay(replay)) => replay::run(replay, store),
    }
}
