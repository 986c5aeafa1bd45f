//! `pelihalli-server`: keeps tables of runs that it has played again itself, and serves the site.

mod api;
mod connections;
mod database;
mod limits;
mod metrics;
mod refusal;
mod secrets;
mod verify;

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tokio::net::TcpListener;

use database::Database;

#[derive(Parser)]
#[command(version, about)]
struct Options {
    /// Other machines can connect only if this says so, as 0.0.0.0:8483 does
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8483")]
    listen: SocketAddr,
    /// Where the database is kept
    #[arg(long, value_name = "DIR")]
    data_dir: PathBuf,
    /// The browser version, to serve at /
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    #[command(subcommand)]
    chore: Option<Chore>,
}

/// These work while the server runs.
#[derive(clap::Subcommand)]
enum Chore {
    /// Remove a row, by one of its `runs` in a table
    RemoveRun { run: String },
    /// Remove a player and all their rows, by their `player` in a table
    RemovePlayer { player: String },
}

#[tokio::main]
async fn main() -> Result<()> {
    let options = Options::parse();
    tracing_subscriber::fmt().json().flatten_event(true).with_writer(std::io::stderr).init();
    if let Some(site) = &options.site {
        ensure!(
            site.join("index.html").is_file(),
            "{} is not the site: it has no index.html",
            site.display()
        );
    }
    let folder = options.data_dir.display();
    let database =
        Database::open(&options.data_dir).await.with_context(|| format!("could not use {folder}"))?;
    match options.chore {
        Some(Chore::RemoveRun { run }) => ensure!(database.remove_run(&run).await?, "there is no run {run}"),
        Some(Chore::RemovePlayer { player }) => {
            ensure!(database.remove_player(&player).await?, "there is no player {player}")
        }
        None => {
            let address = options.listen;
            let listener =
                TcpListener::bind(address).await.with_context(|| format!("could not listen at {address}"))?;
            connections::serve(listener, api::router(database.clone(), options.site)).await?;
        }
    }
    database.close().await;
    Ok(())
}
