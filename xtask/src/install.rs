//! Installs the tools that the machine lacks and reports each, or says what to install by hand.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use crate::process::{Run, command, find, root, tools};

/// Loaded at run time by the window. Every desktop has them; a bare container does not.
const WINDOW_LIBRARIES: [&str; 6] =
    ["libgl1", "libgl1-mesa-dri", "libegl1", "libxkbcommon-x11-0", "libxcursor1", "libxi6"];
pub(crate) const WASM: &str = "wasm32-unknown-unknown";

/// conda-forge has the wasm library only for some versions, and it must match its compiler.
const CONDA_RUST: &str = "1.96.0";

/// Installs the window's missing libraries. A failure is only a warning, since the window may open all the same.
pub(crate) fn window_libraries() {
    let is_missing = |package: &&str| {
        let status = command("dpkg-query --show --showformat=${db:Status-Status}").arg(package).answer();
        status.as_deref() != Some("installed")
    };
    if find("dpkg-query").is_some()
        && let Err(error) = debian(&WINDOW_LIBRARIES.into_iter().filter(is_missing).collect::<Vec<_>>())
    {
        eprintln!("warning: {error:#}");
    }
}

/// Installs missing programs. Each entry of `wanted` is the names that a program goes by, and its Debian package.
pub(crate) fn programs(wanted: &[(&[&str], &str)]) -> Result<()> {
    let missing = wanted.iter().filter(|(names, _)| names.iter().all(|name| find(name).is_none()));
    debian(&missing.map(|&(_, package)| package).collect::<Vec<_>>())
}

fn debian(packages: &[&str]) -> Result<()> {
    if packages.is_empty() {
        return Ok(());
    }
    let names = packages.join(" ");
    let by_hand = || format!("install these (by their Debian names) and try again: {names}");
    find("apt-get").with_context(by_hand)?;
    eprintln!("Installing with apt: {names}");
    let sudo = if command("id -u").answer().as_deref() == Some("0") { "" } else { "sudo" };
    let apt =
        |task: &str| command(&format!("{sudo} env DEBIAN_FRONTEND=noninteractive apt-get -qq {task}")).run();
    apt("update")
        .and_then(|()| apt(&format!("install -y --no-install-recommends {names}")))
        .with_context(by_hand)
}

/// Installs conda-forge packages into a folder of their own, and returns its `bin`.
fn conda(name: &str, packages: &str) -> Result<PathBuf> {
    let folder = tools().join(name);
    let finished = tools().join(name).join("installed");
    if !finished.exists() {
        find("micromamba").context("micromamba is not installed")?;
        eprintln!("Installing from conda-forge into {}: {packages}", folder.display());
        // What an interrupted attempt left would make micromamba refuse the folder.
        let _ = std::fs::remove_dir_all(&folder);
        let create =
            format!("micromamba create --yes --quiet --override-channels -c conda-forge {packages} -p");
        command(&create).arg(&folder).run()?;
        std::fs::write(finished, packages)?;
    }
    Ok(folder.join("bin"))
}

/// Makes sure that Rust can build for the browser. Returns the folder of a second toolchain, if one is needed.
pub(crate) fn wasm_toolchain() -> Result<Option<PathBuf>> {
    let library = command("rustc --print target-libdir --target").arg(WASM).answer();
    if library.is_some_and(|folder| PathBuf::from(folder).is_dir()) {
        return Ok(None);
    }
    let name = format!("rust-{CONDA_RUST}");
    if !tools().join(&name).exists() && command("rustup target add").arg(WASM).run().is_ok() {
        return Ok(None);
    }
    let folder = conda(&name, &format!("rust={CONDA_RUST} rust-std-{WASM}={CONDA_RUST}"));
    folder
        .map(Some)
        .with_context(|| format!("the browser version needs Rust's {WASM} target: add it with rustup"))
}

/// Finds or installs actionlint, which Debian does not package.
pub(crate) fn actionlint() -> Result<Option<PathBuf>> {
    match find("actionlint") {
        None if find("micromamba").is_some() => {
            Ok(Some(conda("actionlint", "actionlint")?.join("actionlint")))
        }
        found => Ok(found),
    }
}

pub(crate) fn rust_linters() -> Result<()> {
    if ["fmt", "clippy"].iter().any(|tool| command(&format!("cargo {tool} --version")).answer().is_none()) {
        command("rustup component add rustfmt clippy").run().context("install rustfmt and clippy")?;
    }
    Ok(())
}

/// Finds or installs geckodriver, which Debian does not package. Returns the folder that holds it.
pub(crate) fn geckodriver() -> Result<PathBuf> {
    if let Some(folder) = find("geckodriver").and_then(|path| Some(path.parent()?.to_owned())) {
        return Ok(folder);
    }
    if find("micromamba").is_some() {
        return conda("geckodriver", "geckodriver");
    }
    let folder = tools().join("geckodriver");
    command("cargo install --locked geckodriver --root").arg(&folder).run()?;
    Ok(folder.join("bin"))
}

/// Finds or installs a server program, and returns its folder. conda-forge's is preferred, because Debian's package
/// also starts it as a service of the machine.
pub(crate) fn server_program(program: &str, package: &str) -> Result<PathBuf> {
    let installed = || {
        let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let folders = versions.map(|version| version.path().join("bin")).chain(["/usr/sbin".into()]);
        let path =
            folders.map(|folder| folder.join(program)).find(|path| path.is_file()).or_else(|| find(program));
        Some(path?.parent()?.to_owned())
    };
    if let Some(folder) = installed() {
        return Ok(folder);
    } else if find("micromamba").is_some() {
        return conda(package, package);
    }
    debian(&[package])?;
    installed().with_context(|| format!("{program} is not where Debian puts it"))
}

/// Installs cargo-fuzz if it is missing. Returns the folder that holds it, or `None` if it is already on `PATH`.
pub(crate) fn cargo_fuzz() -> Result<Option<PathBuf>> {
    let folder = tools().join("cargo-fuzz");
    if find("cargo-fuzz").is_some() {
        return Ok(None);
    } else if !folder.join("bin").exists() {
        command("cargo install --locked --debug cargo-fuzz --root").arg(&folder).run()?;
    }
    Ok(Some(folder.join("bin")))
}

pub(crate) fn javascript_linters() -> Result<()> {
    programs(&[(&["node"], "nodejs"), (&["npm"], "npm")])?;
    let changed = |path: &str| root().join(path).metadata().and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json")
        && let Err(error) = command("npm ci --no-audit --no-fund").run()
    {
        bail!("could not install ESLint and TypeScript: {error}");
    }
    Ok(())
}
