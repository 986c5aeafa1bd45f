//! `cargo xtask dist`: the packages.

mod linux;
mod macos;
mod windows;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::process::{Run, cargo, command, root, target};
use crate::{install, notices, web};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Part {
    Site,
    Program,
    /// With the site in it. Only on Linux
    Server,
    /// The program for Windows, built on Linux. Only when it is named
    Windows,
}

pub(crate) fn run(only: Option<Part>) -> Result<()> {
    let dist = root().join("dist");
    fs::create_dir_all(&dist)?;
    let usual = [Part::Site, Part::Program, Part::Server];
    for part in only.as_ref().map_or(&usual[..if OS == "linux" { 3 } else { 2 }], std::slice::from_ref) {
        let stage = target().join("stage");
        let _ = fs::remove_dir_all(&stage);
        match part {
            Part::Site => zip(&web::build()?, ".", &dist.join(format!("pelihalli-{VERSION}-web.zip")))?,
            Part::Program => pack_program(&stage, &dist)?,
            Part::Server => linux::pack_server(&stage, &dist)?,
            Part::Windows => windows::cross_build(&stage, &dist)?,
        }
    }
    eprintln!("The packages are in {}.", dist.display());
    Ok(())
}

fn zip(folder: &Path, contents: &str, archive: &Path) -> Result<()> {
    let _ = fs::remove_file(archive);
    if OS == "windows" {
        // Another tar may come first on the path, and only the system's writes zips.
        let tar = Path::new(&std::env::var_os("SystemRoot").context("SystemRoot is not set")?)
            .join("System32/tar.exe");
        return std::process::Command::new(tar)
            .arg("-caf")
            .arg(archive)
            .arg(contents)
            .current_dir(folder)
            .run();
    }
    install::programs(&[(&["zip"], "zip")])?;
    command("zip --quiet --recurse-paths -X").arg(archive).arg(contents).current_dir(folder).run()
}

/// Builds a package's program for this system. Returns it, and its licence notices.
fn build(package: &str) -> Result<(PathBuf, String)> {
    cargo("build --release --package").arg(package).run()?;
    let system = command("rustc --print host-tuple").answer().context("rustc named no target")?;
    Ok((target().join(format!("release/{package}{EXE_SUFFIX}")), notices::of(&[package], &system)?))
}

fn pack_program(stage: &Path, dist: &Path) -> Result<()> {
    let (program, notices) = build("pelihalli")?;
    let name = format!("pelihalli-{VERSION}-{OS}-{ARCH}");
    match OS {
        "windows" => return windows::pack(&program, &notices, &stage.join(&name), dist),
        "macos" => macos::lay_out(&stage.join(&name), &program, &notices)?,
        _ => linux::pack_program(stage, &name, &program, &notices, dist)?,
    }
    let owner = if OS == "linux" { "--owner=0 --group=0" } else { "" };
    command(&format!("tar {owner} -czf"))
        .arg(dist.join(format!("{name}.tar.gz")))
        .arg(name)
        .current_dir(stage)
        .run()
}

/// Joins `path` to `prefix`, and creates the folder that will hold it.
fn place(prefix: &Path, path: &str) -> Result<PathBuf> {
    let path = prefix.join(path);
    fs::create_dir_all(path.parent().unwrap_or(prefix))?;
    Ok(path)
}

/// A file of `packaging/`, with the version filled in.
fn template(name: &str) -> Result<String> {
    Ok(fs::read_to_string(root().join("packaging").join(name))?.replace("{{version}}", VERSION))
}
