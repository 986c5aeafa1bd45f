//! `cargo xtask test`, stage by stage.

use std::fs;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use crate::process::{Run, cargo, command, path_with, root, target};
use crate::services::{self, Postgres};
use crate::{cycles, install, walls, web};

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Stage {
    /// rustfmt, clippy, ShellCheck, actionlint, the walls between Kaiku's crates, and that the corpus is unchanged
    Lint,
    /// Unit, property, UI and command-line tests
    Unit,
    /// Clippy on wasm, ESLint, and TypeScript's check of the JavaScript
    Web,
    /// Whole games with real input, in a window, Chromium and Firefox, and the server on PostgreSQL and behind nginx
    EndToEnd,
}

pub(crate) fn run(only: Option<Stage>, filter: Option<&str>) -> Result<()> {
    for stage in only.as_ref().map_or(Stage::value_variants(), std::slice::from_ref) {
        match stage {
            Stage::Lint => lint()?,
            Stage::Unit => cargo("test --workspace --no-fail-fast").args(filter).run()?,
            Stage::Web => lint_web()?,
            Stage::EndToEnd => end_to_end(filter.as_slice())?,
        }
    }
    eprintln!("All passed.");
    Ok(())
}

fn lint() -> Result<()> {
    install::rust_linters()?;
    install::programs(&[(&["shellcheck"], "shellcheck")])?;
    command("cargo fmt --all --check").run()?;
    command("cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    command("shellcheck .ci/run").run()?;
    match install::actionlint()? {
        Some(actionlint) => std::process::Command::new(actionlint)
            .arg(".github/workflows/release.yml")
            .current_dir(root())
            .run()?,
        None => eprintln!(
            "warning: the workflow is not checked, since neither actionlint nor micromamba is installed"
        ),
    }
    check_corpus()?;
    walls::check()?;
    cycles::check()?;
    // "All targets" leaves out a test that `cargo test` does not run by default, even if it is named too.
    for targets in ["--all-targets", "--test end_to_end"] {
        cargo(&format!("clippy --workspace {targets} -- --deny warnings")).run()?;
    }

    cargo("clippy --manifest-path fuzz/Cargo.toml --no-default-features -- --deny warnings").run()?;

    // The rules' crates are linted again with the clippy configuration in `engine/sim`, which keeps their results the
    // same on every platform.
    let mut rules = cargo("clippy --no-deps --package sim");
    for (room, _) in walls::ROOMS.into_iter().filter(|(room, _)| !["rules", "ui"].contains(room)) {
        rules.arg("--package").arg(format!("space-{room}"));
    }
    for game in fs::read_dir(root().join("games"))? {
        rules.arg("--package").arg(format!("{}-rules", game?.file_name().display()));
    }
    rules.args(["--", "--deny", "warnings"]).env("CLIPPY_CONF_DIR", root().join("engine/sim")).run()
}

/// Fails if a file in the corpus of released data has been changed, renamed or deleted: files may only be added.
/// Outside a git clone there is no history to check.
fn check_corpus() -> Result<()> {
    for question in ["log --diff-filter=MDR --name-only --format=", "diff HEAD --diff-filter=MDR --name-only"]
    {
        let changed = command(&format!("git {question} -- corpus/*/*")).answer().unwrap_or_default();
        ensure!(changed.is_empty(), "these files of the corpus have been changed:\n{changed}");
    }
    Ok(())
}

fn lint_web() -> Result<()> {
    install::javascript_linters()?;
    for module in web::MODULES {
        web::cargo_for_wasm("clippy", module)?.args(["--", "--deny", "warnings"]).run()?;
    }
    web::build()?;
    command("npm run --silent check").run()
}

/// Runs the end-to-end tests, passing `arguments` to the test program.
pub(crate) fn end_to_end(arguments: &[&str]) -> Result<()> {
    // This builds the programs too, with the same features as the unit tests and so with no second build.
    cargo("test --workspace --test cli --test server --no-run").run()?;
    play("debug", arguments)
}

/// Counts the frames of the build that players get.
pub(crate) fn profile() -> Result<()> {
    cargo("build --release --package pelihalli").run()?;
    play("release", &["--ignored", "--nocapture", "profile::"])
}

fn play(build: &str, arguments: &[&str]) -> Result<()> {
    install::programs(&[
        (&["Xvfb"], "xvfb"),
        (&["xdotool"], "xdotool"),
        (&["setxkbmap"], "x11-xkb-utils"),
        (&["pulseaudio"], "pulseaudio"),
        (&["parec"], "pulseaudio-utils"),
        (&["chromium", "chromium-browser"], "chromium"),
        (&["chromedriver"], "chromium-driver"),
        (&["firefox-esr", "firefox"], "firefox-esr"),
        (&["openssl"], "openssl"),
    ])?;
    install::window_libraries();
    let postgres_programs = install::server_program("initdb", "postgresql")?;
    let path = path_with([
        install::geckodriver()?,
        install::server_program("nginx", "nginx")?,
        postgres_programs.clone(),
    ])?;
    let site = web::build()?;
    let certificate = services::certificate()?;
    let postgres = Postgres::start(&postgres_programs)?;
    if !arguments.contains(&"--ignored") {
        let mut server_tests = cargo("test --workspace --test server --");
        server_tests
            .args(arguments)
            .env("PATH", &path)
            .env("PELIHALLI_TEST_POSTGRES", &postgres.url)
            .run()?;
    }
    cargo("test --workspace --test end_to_end -- --test-threads 1")
        .args(arguments)
        .env("PATH", path)
        .env("PELIHALLI_PROGRAM", target().join(build).join("pelihalli"))
        .env("PELIHALLI_SITE", site)
        .env("PELIHALLI_SERVER", target().join(build).join("pelihalli-server"))
        .env("PELIHALLI_TEST_POSTGRES", &postgres.url)
        .env("PELIHALLI_CERTIFICATE", &certificate)
        .env("SSL_CERT_FILE", certificate.join("certificate.pem"))
        .run()
}
