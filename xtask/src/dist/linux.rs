//! The packages for Linux.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use super::{VERSION, place, template};
use crate::process::{Run, command, root};
use crate::{install, web};

fn install_program(program: &Path, to: &Path) -> Result<()> {
    command("strip --remove-section=.comment -o").arg(to).arg(program).run()
}

fn gzip(file: &Path) -> Result<()> {
    command("gzip --best --no-name").arg(file).run()
}

/// Lays the program out in the folder `name` of `stage`, and writes its .deb.
pub(super) fn pack_program(
    stage: &Path,
    name: &str,
    program: &Path,
    notices: &str,
    dist: &Path,
) -> Result<()> {
    lay_out(&stage.join(name), program, notices)?;
    let usr = stage.join("deb/usr");
    lay_out(&usr, program, notices)?;
    // Debian keeps games in /usr/games, which is not on everybody's path.
    fs::rename(usr.join("bin/pelihalli"), place(&usr, "games/pelihalli")?)?;
    command("ln -s ../games/pelihalli").arg(usr.join("bin/pelihalli")).run()?;
    pack_deb("pelihalli", &stage.join("deb"), dist)
}

/// Installs the program and its files under `prefix`, in the layout of /usr, /usr/local or ~/.local.
fn lay_out(prefix: &Path, program: &Path, notices: &str) -> Result<()> {
    install_program(program, &place(prefix, "bin/pelihalli")?)?;
    fs::write(place(prefix, "share/applications/pelihalli.desktop")?, template("pelihalli.desktop")?)?;
    for side in [48, 256] {
        web::write_icon(
            &place(prefix, &format!("share/icons/hicolor/{side}x{side}/apps/pelihalli.png"))?,
            side,
        )?;
    }
    fs::write(place(prefix, "share/doc/pelihalli/NOTICES")?, notices)?;
    let printed = [
        ("manual", "share/man/man6/pelihalli.6"),
        ("completions bash", "share/bash-completion/completions/pelihalli"),
        ("completions zsh", "share/zsh/vendor-completions/_pelihalli"),
        ("completions fish", "share/fish/vendor_completions.d/pelihalli.fish"),
    ];
    for (arguments, path) in printed {
        Command::new(program)
            .args(arguments.split(' '))
            .stdout(fs::File::create(place(prefix, path)?)?)
            .run()?;
    }
    gzip(&prefix.join(printed[0].1))
}

/// Installing it starts nothing, since only its operator knows where it is to listen.
pub(super) fn pack_server(stage: &Path, dist: &Path) -> Result<()> {
    let (program, notices) = super::build("pelihalli-server")?;
    let deb = stage.join("deb");
    install_program(&program, &place(&deb, "usr/bin/pelihalli-server")?)?;
    command("cp --recursive").arg(web::build()?).arg(place(&deb, "usr/share/pelihalli/site")?).run()?;
    fs::write(place(&deb, "usr/share/doc/pelihalli-server/NOTICES")?, notices)?;
    for (from, to) in [
        ("server/deploy/pelihalli-server@.service", "lib/systemd/system/pelihalli-server@.service"),
        ("server/deploy/nginx.conf", "usr/share/doc/pelihalli-server/examples/nginx.conf"),
        ("docs/hosting.md", "usr/share/doc/pelihalli-server/hosting.md"),
    ] {
        fs::copy(root().join(from), place(&deb, to)?)?;
    }
    pack_deb("pelihalli-server", &deb, dist)
}

/// The files that Debian wants of every package.
fn write_papers(package: &str, folder: &Path, maintainer: &str) -> Result<()> {
    let licence = fs::read_to_string(root().join("LICENSE"))?;
    fs::write(
        folder.join("copyright"),
        format!("{licence}\nThe notices of the libraries, fonts and data are in NOTICES.\n"),
    )?;
    let date = command("git log -1 --format=%cD")
        .answer()
        .or_else(|| command("date -R").answer())
        .context("date failed")?;
    let entry = format!(
        "{package} ({VERSION}) unstable; urgency=medium\n\n  * NEWS.gz tells what is new.\n\n -- {maintainer}  {date}\n"
    );
    fs::write(folder.join("changelog"), entry)?;
    fs::copy(root().join("CHANGELOG.md"), folder.join("NEWS"))?;
    gzip(&folder.join("changelog"))?;
    gzip(&folder.join("NEWS"))
}

/// Writes the .deb, and fails if lintian finds an error in it.
fn pack_deb(package: &str, stage: &Path, dist: &Path) -> Result<()> {
    install::programs(&[(&["dpkg-shlibdeps"], "dpkg-dev"), (&["lintian"], "lintian")])?;
    let control = template(&format!("{package}.control"))?;
    let maintainer =
        control.lines().find_map(|line| line.strip_prefix("Maintainer: ")).context("no maintainer")?;
    write_papers(package, &stage.join("usr/share/doc").join(package), maintainer)?;
    // dpkg-shlibdeps looks for a source package's control file, and needs nothing from it.
    let scratch = stage.with_file_name("shlibs");
    fs::write(place(&scratch, "debian/control")?, "")?;
    let program = fs::canonicalize(stage.join("usr/bin").join(package))?;
    let linked = command("dpkg-shlibdeps -O")
        .arg(program)
        .current_dir(scratch)
        .answer()
        .context("dpkg-shlibdeps failed")?;
    let size = command("du --summarize --block-size=1K").arg(stage).answer().context("du failed")?;
    let architecture = command("dpkg --print-architecture").answer().context("dpkg failed")?;
    let control = control
        .replace("{{architecture}}", &architecture)
        .replace("{{size}}", size.split_whitespace().next().unwrap_or_default())
        .replace("{{linked}}", linked.trim_start_matches("shlibs:Depends="));
    fs::write(place(stage, "DEBIAN/control")?, control)?;
    // The builder's umask must not reach the package.
    command("chmod --recursive u=rwX,go=rX").arg(stage).run()?;
    let deb = dist.join(format!("{package}_{VERSION}_{architecture}.deb"));
    command("dpkg-deb --root-owner-group -Zxz --build").arg(stage).arg(&deb).run()?;
    command("lintian --fail-on error").arg(deb).run()
}
