//! `pelihalli-server`: its options, the operator's commands, and the signals that stop it.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use pelihalli_server::{Database, Settings};
use tokio::net::TcpListener;

#[derive(Parser)]
#[command(version, about)]
struct Options {
    /// Other machines can connect only if this says so, as 0.0.0.0:8483 does
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8483")]
    listen: SocketAddr,
    /// Where the SQLite database is kept
    #[arg(long, value_name = "DIR", required_unless_present = "database_url")]
    data_dir: Option<PathBuf>,
    /// A PostgreSQL database to use in its place, as postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, value_name = "URL", env = "PELIHALLI_DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,
    /// The browser version, to serve at /
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The address of a proxy, whose X-Real-IP header is then believed
    #[arg(long, value_name = "IP")]
    proxy: Option<IpAddr>,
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
    /// Copy the SQLite database to a new file
    Backup { file: PathBuf },
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {} _ = interrupt.recv() => {} }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

async fn open(options: &Options) -> Result<Database> {
    match (&options.database_url, &options.data_dir) {
        // The URL holds a password, so it is never repeated.
        (Some(url), _) => Database::at(url).await.context("could not use the PostgreSQL database"),
        (None, Some(folder)) => {
            Database::in_folder(folder).await.with_context(|| format!("could not use {}", folder.display()))
        }
        (None, None) => bail!("give --data-dir"),
    }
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
    // A chore in a mistyped folder would otherwise make an empty database, and work on that.
    if let (Some(_), None, Some(folder)) = (&options.chore, &options.database_url, &options.data_dir) {
        ensure!(Database::file_in(folder).is_file(), "{} has no database", folder.display());
    }
    let database = open(&options).await?;
    match options.chore {
        Some(Chore::RemoveRun { run }) => ensure!(database.remove_run(&run).await?, "there is no run {run}"),
        Some(Chore::RemovePlayer { player }) => {
            ensure!(database.remove_player(&player).await?, "there is no player {player}")
        }
        Some(Chore::Backup { file }) => {
            ensure!(options.database_url.is_none(), "back PostgreSQL up with pg_dump");
            database.copy_to(&file).await.with_context(|| format!("could not write {}", file.display()))?;
        }
        None => {
            let address = options.listen;
            let listener =
                TcpListener::bind(address).await.with_context(|| format!("could not listen at {address}"))?;
            let stop = stop_signal()?;
            println!("Pelihalli's server is at http://{}/", listener.local_addr()?);
            let settings = Settings { site: options.site, proxy: options.proxy };
            pelihalli_server::serve(listener, database.clone(), settings, stop).await;
        }
    }
    database.close().await;
    Ok(())
}
