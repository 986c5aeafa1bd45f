//! The package for Windows.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use editpe::constants::IMAGE_SUBSYSTEM_WINDOWS_GUI;
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};

use super::{VERSION, place};
use crate::process::{Run, cargo, command, target};
use crate::{install, notices};

const WINDOWS: &str = "x86_64-pc-windows-gnu";

/// A program is marked either for a console, which then opens behind the game, or for a window, and then a shell
/// neither waits for it nor shows what it prints. So it is shipped as both: a shell takes the `.com`, and Explorer shows the `.exe`.
pub(super) fn pack(program: &Path, notices: &str, folder: &Path, dist: &Path) -> Result<()> {
    let mut icons = IconDir::new(ResourceType::Icon);
    for side in [16, 32, 48, 256] {
        icons.add_entry(IconDirEntry::encode(&IconImage::from_rgba_data(
            side,
            side,
            crate::icon::pixels(side as usize),
        ))?);
    }
    let mut icon = Vec::new();
    icons.write(&mut icon)?;
    let mut image = editpe::Image::parse_file(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(icon)?;
    image.set_resource_directory(resources)?;
    image.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    image.write_file(place(folder, "pelihalli.exe")?)?;
    fs::copy(program, folder.join("pelihalli.com"))?;
    fs::write(folder.join("NOTICES.txt"), notices)?;
    let name = folder.file_name().and_then(|name| name.to_str()).context("the folder has no name")?;
    super::zip(&folder.join(".."), name, &dist.join(format!("{name}.zip")))
}

pub(super) fn cross_build(stage: &Path, dist: &Path) -> Result<()> {
    install::programs(&[(&["x86_64-w64-mingw32-gcc"], "gcc-mingw-w64-x86-64-win32")])?;
    command("rustup target add").arg(WINDOWS).run()?;
    cargo("build --release --package pelihalli --target")
        .arg(WINDOWS)
        .env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS", "-C strip=symbols")
        .run()?;
    let program = target().join(WINDOWS).join("release/pelihalli.exe");
    let folder = stage.join(format!("pelihalli-{VERSION}-windows-x86_64"));
    pack(&program, &notices::of(&["pelihalli"], WINDOWS)?, &folder, dist)
}
