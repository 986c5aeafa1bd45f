//! `cargo xtask dist`: the packages.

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
}

pub(crate) fn run(only: Option<Part>) -> Result<()> {
    let dist = root().join("dist");
    fs::create_dir_all(&dist)?;
    if only != Some(Part::Program) {
        install::programs(&[(&["zip"], "zip")])?;
        let site = web::build()?;
        let zip = dist.join(format!("pelihalli-{VERSION}-web.zip"));

        let _ = fs::remove_file(&zip);
        command("zip --quiet --recurse-paths -X").arg(zip).arg(".").current_dir(site).run()?;
    }
    if only != Some(Part::Site) {
        pack_program(&dist)?;
    }
    eprintln!("The packages are in {}.", dist.display());
    Ok(())
}

fn pack_program(dist: &Path) -> Result<()> {
    cargo("build --release --package pelihalli").run()?;
    let name = format!("pelihalli-{VERSION}-{OS}-{ARCH}");
    let stage = target().join("stage");
    let _ = fs::remove_dir_all(&stage);
    let program = target().join(format!("release/pelihalli{EXE_SUFFIX}"));
    let notices =
        notices::of_target(&command("rustc --print host-tuple").answer().context("rustc named no target")?)?;
    if OS == "linux" {
        lay_out(&stage.join(&name), &program, &notices)?;
        lay_out(&stage.join("deb/usr"), &program, &notices)?;
        pack_deb(&stage.join("deb"), dist)?;
    } else {
        fs::copy(&program, place(&stage.join(&name), &format!("pelihalli{EXE_SUFFIX}"))?)?;
        fs::write(stage.join(&name).join("NOTICES.txt"), notices)?;
    }
    let archive = format!("{name}.{}", if OS == "windows" { "zip" } else { "tar.gz" });
    let owner = if OS == "linux" { "--owner=0 --group=0" } else { "" };
    command(&format!("tar {owner} -caf {archive} {name}")).current_dir(&stage).run()?;
    Ok(fs::copy(stage.join(&archive), dist.join(&archive)).map(drop)?)
}

/// Joins `path` to `prefix`, and creates the folder that will hold it.
fn place(prefix: &Path, path: &str) -> Result<PathBuf> {
    let path = prefix.join(path);
    fs::create_dir_all(path.parent().unwrap_or(prefix))?;
    Ok(path)
}

/// Installs the program and its files under `prefix`, in the layout of /usr, /usr/local or ~/.local.
fn lay_out(prefix: &Path, program: &Path, notices: &str) -> Result<()> {
    fs::copy(program, place(prefix, "bin/pelihalli")?)?;
    command("strip").arg(prefix.join("bin/pelihalli")).run()?;
    fs::copy(
        root().join("packaging/pelihalli.desktop"),
        place(prefix, "share/applications/pelihalli.desktop")?,
    )?;
    for side in [48, 256] {
        web::write_icon(
            &place(prefix, &format!("share/icons/hicolor/{side}x{side}/apps/pelihalli.png"))?,
            side,
        )?;
    }
    fs::write(place(prefix, "share/doc/pelihalli/copyright")?, notices)?;
    let printed = [
        ("manual", "share/man/man6/pelihalli.6"),
        ("completions bash", "share/bash-completion/completions/pelihalli"),
        ("completions zsh", "share/zsh/vendor-completions/_pelihalli"),
        ("completions fish", "share/fish/vendor_completions.d/pelihalli.fish"),
    ];
    for (arguments, path) in printed {
        std::process::Command::new(program)
            .args(arguments.split(' '))
            .stdout(fs::File::create(place(prefix, path)?)?)
            .run()?;
    }
    command("gzip --best --no-name").arg(prefix.join(printed[0].1)).run()
}

fn pack_deb(stage: &Path, dist: &Path) -> Result<()> {
    install::programs(&[(&["dpkg-shlibdeps"], "dpkg-dev")])?;
    // dpkg-shlibdeps looks for a source package's control file, and needs nothing from it.
    let scratch = stage.with_file_name("shlibs");
    fs::write(place(&scratch, "debian/control")?, "")?;
    let linked =
        command("dpkg-shlibdeps -O").arg(stage.join("usr/bin/pelihalli")).current_dir(scratch).answer();
    let size = command("du --summarize --block-size=1K").arg(stage).answer().context("du failed")?;
    let control = fs::read_to_string(root().join("packaging/control"))?
        .replace("{{version}}", VERSION)
        .replace("{{architecture}}", &command("dpkg --print-architecture").answer().context("dpkg failed")?)
        .replace("{{size}}", size.split_whitespace().next().unwrap_or_default())
        .replace(
            "{{linked}}",
            linked.context("dpkg-shlibdeps failed")?.trim_start_matches("shlibs:Depends="),
        );
    fs::write(place(stage, "DEBIAN/control")?, control)?;
    command("dpkg-deb --root-owner-group --build").arg(stage).arg(dist).run()
}
