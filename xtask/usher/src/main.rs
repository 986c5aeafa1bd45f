//! The first thing that `cargo xtask` runs. The tasks' own libraries take minutes to build, and this has none, so that a
//! newcomer is told at once what is happening and how long it may take.

use std::env;
use std::io;
use std::process::{Command, ExitCode};

/// What a task does, and its minutes on a new machine.
fn forecast(task: &str) -> Option<(&'static str, u32)> {
    match task {
        "play" => Some(("Building the game, and then opening it", 10)),
        "serve" => Some(("Building the browser version, and then serving it", 5)),
        "server" => Some(("Building the browser version and the server, and then running both", 10)),
        "test" => Some(("Installing what the checks need, and then running them", 45)),
        _ => None,
    }
}

fn main() -> io::Result<ExitCode> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    if let Some((work, minutes)) = arguments.first().and_then(|task| forecast(task.to_str()?)) {
        eprintln!("{work}. The first time takes about {minutes} minutes on two cores.");
    }
    let status = Command::new("cargo")
        .args(["run", "--locked", "--package", "xtask", "--"])
        .args(arguments)
        .status()?;
    Ok(ExitCode::from(status.code().and_then(|code| code.try_into().ok()).unwrap_or(1)))
}
