//! `cargo xtask`: plays, serves, tests and measures Pelihalli, and installs what each of those needs.

mod checks;
mod cycles;
mod dist;
mod extras;
mod function_order;
mod fuzz;
mod http;
#[path = "../../app/src/desktop/icon.rs"]
mod icon;
mod install;
mod likeness;
mod notices;
mod process;
mod serve;
mod services;
mod walls;
mod web;

use anyhow::Result;
use clap::Parser;

use process::{Run, cargo};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Open the arcade in a window or, with no display, serve it to a browser
    Play,
    /// Build the browser version and serve it on this machine only
    Serve {
        /// A browser keeps its saves by port. 0 takes any free one
        #[arg(long, default_value_t = 8482)]
        port: u16,
    },
    /// Build the server and the browser version, and run both on this machine only
    Server {
        /// More options for the server, such as --listen
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        options: Vec<String>,
        #[arg(long, default_value = "server-data")]
        data_dir: std::path::PathBuf,
    },
    /// Run every check, or those of one stage
    Test {
        stage: Option<checks::Stage>,
        /// Only the tests with this in their names
        filter: Option<String>,
    },
    /// Write the packages to dist/: the site as a zip, the program for this system and, on Linux, the server
    Dist {
        /// Only this one
        part: Option<dist::Part>,
    },
    /// Measure speed against baselines
    Bench {
        /// Only the benchmarks with this in their names. `rooms` is the server's, which runs only when it is named
        filter: Option<String>,
    },
    /// Run the long statistical measurements
    Measure {
        /// Only the measurements with this in their names
        filter: Option<String>,
    },
    /// Time the first frame and the heaviest frames in Chromium
    Profile,
    /// Give every screen random input at length, and spoil every part of a Kaiku save
    Soak,
    /// Fuzz the parsers with cargo-fuzz
    Fuzz {
        /// Only the targets with this in their names
        filter: Option<String>,
        /// For each
        #[arg(long, default_value_t = 300)]
        seconds: u32,
    },
    /// Take the README's pictures anew
    Pictures,
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Play if has_display() => {
            install::window_libraries();
            cargo("run --release --package pelihalli").run()
        }
        Task::Play => {
            eprintln!("There is no display, so the arcade is built for a browser instead.");
            serve::forever(web::build()?, 8482)
        }
        Task::Serve { port } => serve::forever(web::build()?, port),
        Task::Server { options, data_dir } => {
            let site = web::build()?;
            let mut server = cargo("run --release --package pelihalli-server -- --site");
            server.arg(site).arg("--data-dir").arg(std::path::absolute(data_dir)?).args(options).run()
        }
        Task::Test { stage, filter } => checks::run(stage, filter.as_deref()),
        Task::Dist { part } => dist::run(part),
        Task::Profile => checks::profile(),
        Task::Pictures => checks::end_to_end(&["--ignored", "pictures::"]),
        // One at a time, since the process's memory is measured.
        Task::Soak => {
            cargo("test --workspace --test screens -- --ignored --nocapture --test-threads 1").run()
        }
        Task::Fuzz { filter, seconds } => fuzz::run(filter.as_deref().unwrap_or_default(), seconds),
        Task::Bench { filter } if filter.as_deref() == Some("rooms") => {
            cargo("bench --package pelihalli-server --bench rooms").run()
        }
        Task::Bench { filter } => cargo("run --release --package benches --bin bench --").args(filter).run(),
        Task::Measure { filter } => {
            cargo("run --release --package benches --bin measure --").args(filter).run()
        }
    }
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}
