//! The server under 200 rooms that play Reko, against a bare relay that carries the same clients' messages.
//! It reads `/proc`, and so runs only on Linux.

mod clients;
mod relay;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};

use clients::Tally;

const ROOMS: usize = 200;
const WARM_UP: Duration = Duration::from_secs(8);
const MEASURED: Duration = Duration::from_secs(30);
/// The unit of `/proc/PID/stat`, which is the same on every Linux.
const TICKS_PER_SECOND: f64 = 100.0;

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

impl Process {
    fn processor_seconds(&self) -> Result<f64> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.0.id()))?;
        let fields = stat.rsplit_once(')').context("no name")?.1.split_whitespace();
        Ok(fields.skip(11).take(2).map(str::parse::<f64>).sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
    }

    fn peak_megabytes(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no peak")?;
        Ok(line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
    }
}

/// Prints a row, and returns the share of a core that the program took.
fn measure(name: &str, mut command: Command, players: usize, is_relay: bool) -> Result<f64> {
    let mut process = Process(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
    let mut line = String::new();
    BufReader::new(process.0.stdout.take().context("no output")?).read_line(&mut line)?;
    let address = line.split('/').nth(2).context("it did not start")?.to_owned();
    let tally = Tally::default();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (cores, mut delays) = runtime.block_on(async {
        for room in 0..ROOMS {
            clients::fill_room(&address, room, players, is_relay, &tally).await?;
        }
        tokio::time::sleep(WARM_UP).await;
        tally.take();
        let before = process.processor_seconds()?;
        tokio::time::sleep(MEASURED).await;
        anyhow::Ok(((process.processor_seconds()? - before) / MEASURED.as_secs_f64(), tally.take()))
    })?;
    delays.sort();
    let percentile = |percent: usize| delays[delays.len() * percent / 100].as_secs_f64() * 1000.0;
    println!(
        "| {name} | {players} | {:.0} | {:.1} ms | {:.1} ms | {:.0} MB | {cores:.2} |",
        delays.len() as f64 / MEASURED.as_secs_f64(),
        percentile(50),
        percentile(99),
        process.peak_megabytes()?,
    );
    Ok(cores)
}

fn main() -> Result<()> {
    if let [_, word, players] = &std::env::args().collect::<Vec<_>>()[..]
        && word == "relay"
    {
        return relay::run(players.parse()?);
    }
    println!(
        "| Program | Players in a room | Messages out a second | Median | 99th percentile | Memory | Cores |\n|---|---|---|---|---|---|---|"
    );
    for players in [2, 4] {
        let mut relay = Command::new(std::env::current_exe()?);
        relay.args(["relay", &players.to_string()]);
        let baseline = measure("A bare relay", relay, players, true)?;
        let data = tempfile::tempdir()?;
        let mut server = Command::new(env!("CARGO_BIN_EXE_pelihalli-server"));
        server.args(["--listen", "127.0.0.1:0", "--proxy", "127.0.0.1", "--data-dir"]).arg(data.path());
        let cores = measure("The server", server, players, false)?;
        println!("| Against the relay | {players} | | | | | {:.2} |", cores / baseline);
    }
    Ok(())
}
