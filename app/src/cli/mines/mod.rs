//! `pelihalli mines`: boards, the solver and the generator.

mod analyze;
mod batch;
mod boards;
mod import;

use std::path::PathBuf;

use arcade::options::{MinesOptions, Refusal, parse_variant};
use mines_rules::Asked;

use store::FolderStore;

use super::Failure;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Describe a board or a replay
    Info {
        /// A file in any format that Pelihalli reads, or a game ID
        board: String,
        #[command(flatten)]
        variant: VariantOptions,
        #[arg(long)]
        json: bool,
    },
    /// Write a board or a replay in another format
    Export {
        /// A file in any format that Pelihalli reads, or a game ID
        board: String,
        #[command(flatten)]
        variant: VariantOptions,
        #[arg(long, value_enum)]
        format: boards::Format,
        /// Standard output if left out
        #[arg(long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Enter replays in the history, as imported games
    Import {
        /// Replays, .evfs sets, and folders and zips of them
        #[arg(required = true)]
        paths: Vec<PathBuf>,
        #[arg(long)]
        json: bool,
    },
    /// Grade each move of a replay, and give its figures
    Review {
        replay: String,
        #[command(flatten)]
        variant: VariantOptions,
        #[arg(long)]
        json: bool,
    },
    /// Give a position's chances of a mine, its safe cells and its best move
    Analyze {
        /// A text position. With none, each line of input is one, as {"mines": N, "rows": [...]}
        file: Option<String>,
        /// All the mines of the board, flagged or not
        #[arg(long, requires = "file", allow_negative_numbers = true)]
        mines: Option<String>,
        #[command(flatten)]
        variant: VariantOptions,
        #[arg(long)]
        json: bool,
    },
    /// Make boards, from the seed upward
    Generate {
        #[command(flatten)]
        batch: Batch,
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
        count: u64,
    },
    /// Let the solver play, from the seed upward
    Autoplay {
        #[command(flatten)]
        batch: Batch,
        #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
        games: u64,
    },
}

/// For a file that does not state them.
#[derive(clap::Args)]
pub(super) struct VariantOptions {
    /// square (the default), hex, triangle, wrap or knight
    #[arg(long)]
    shape: Option<String>,
    /// classic (the default), fair, liar or fog
    #[arg(long)]
    rule: Option<String>,
}

impl VariantOptions {
    fn asked(&self) -> Result<Asked, Failure> {
        Ok(parse_variant(self.shape.as_deref(), self.rule.as_deref()).map_err(Refusal::from)?)
    }
}

#[derive(clap::Args)]
pub(super) struct Batch {
    #[command(flatten)]
    options: MinesOptions,
    /// One for each core if left out. The results do not depend on it
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[arg(long)]
    json: bool,
}

pub(super) fn run(
    command: &Command,
    store: impl Fn() -> Result<FolderStore, Failure>,
) -> Result<(), Failure> {
    match command {
        Command::Info { board, variant, json } => boards::info(board, variant.asked()?, *json),
        Command::Export { board, variant, format, output } => {
            boards::export(board, variant.asked()?, *format, output.as_deref())
        }
        Command::Import { paths, json } => import::run(paths, *json, &store()?),
        Command::Review { replay, variant, json } => boards::review(replay, variant.asked()?, *json),
        Command::Analyze { file: Some(file), mines, variant, json } => {
            analyze::file(file, variant.asked()?, mines.as_deref(), *json)
        }
        Command::Analyze { file: None, variant, json, .. } => analyze::lines(variant.asked()?, *json),
        Command::Generate { batch, count } => batch::generate(batch, *count),
        Command::Autoplay { batch, games } => batch::autoplay(batch, *games),
    }
}
