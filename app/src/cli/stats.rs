//! `pelihalli stats`: the history as a table, CSV or JSON.

use std::io::{self, Write};

use store::{FolderStore, HISTORY, Record, Sheet, Store};

use super::Failure;
use super::output::{plain, print_json, tell};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Only this game's records
    #[arg(long, value_parser = ["mines", "reko", "space"])]
    game: Option<String>,
    #[arg(long, value_enum, default_value_t = Format::Table)]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Json,
}

pub(super) fn run(arguments: &Arguments, store: &FolderStore) -> Result<(), Failure> {
    let history = pollster::block_on(store.read_history())
        .map_err(|fault| Failure::Failed(format!("could not read the history: {fault}")))?;
    for (line, why) in &history.skipped {
        tell(&format!("warning: {HISTORY}, line {line}, is skipped and left as it is, because {why}"));
    }
    let wanted = |record: &&Record| arguments.game.as_ref().is_none_or(|game| record.game == *game);
    let records = history.records.iter().filter(wanted);
    match if arguments.json { Format::Json } else { arguments.format } {
        Format::Json => print_json(&records.map(Record::to_json).collect::<Vec<_>>()),
        Format::Csv => Ok(io::stdout().write_all(&store::to_csv(&Sheet::new(records)))?),
        Format::Table => Ok(print_table(&Sheet::new(records))?),
    }
}

fn print_table(sheet: &Sheet) -> io::Result<()> {
    if sheet.rows.is_empty() {
        return writeln!(io::stdout(), "No games yet.");
    }
    let header: Vec<String> = sheet.columns.iter().map(|column| plain(&column.as_str().into())).collect();
    let shown: Vec<usize> =
        (0..header.len()).filter(|&at| !matches!(header[at].as_str(), "id" | "version")).collect();
    let mut lines = vec![header];
    lines.extend(sheet.rows.iter().map(|row| row.iter().map(plain).collect()));
    let widths: Vec<usize> = (0..sheet.columns.len())
        .map(|at| lines.iter().map(|line| line[at].chars().count()).max().unwrap_or(0))
        .collect();

    let mut output = io::BufWriter::new(io::stdout().lock());
    for line in &lines {
        // A width past `u16::MAX` is a panic in `format!`, and no terminal is that wide.
        let cells: Vec<String> =
            shown.iter().map(|&at| format!("{:1$}", line[at], widths[at].min(200))).collect();
        writeln!(output, "{}", cells.join("  ").trim_end())?;
    }
    output.flush()
}
