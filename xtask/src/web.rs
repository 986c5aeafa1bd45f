//! Builds the browser version: a folder of static files.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::install::{self, WASM};
use crate::process::{Run, cargo, path_with, root, target};

/// A cargo command for the program as wasm.
pub(crate) fn cargo_for_wasm(verb: &str) -> Result<Command> {
    let mut command =
        cargo(&format!("{verb} --package pelihalli --bin pelihalli --profile web --target {WASM}"));
    if let Some(toolchain) = install::wasm_toolchain()? {
        command.env("PATH", path_with([toolchain])?).env_remove("CARGO");
    }
    Ok(command)
}

/// Returns the folder.
pub(crate) fn build() -> Result<PathBuf> {
    cargo_for_wasm("build")?.run()?;
    let site = target().join("site");
    let _ = fs::remove_dir_all(&site);
    Bindgen::new()
        .input_path(target().join(WASM).join("web/pelihalli.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .generate(&site)?;
    for folder in ["app/web", "engine/ui/fonts"] {
        for file in fs::read_dir(root().join(folder))? {
            let file = file?;
            // The fonts are inside the wasm; their licences travel beside it.
            if file.path().extension().is_none_or(|extension| extension != "ttf") {
                fs::copy(file.path(), site.join(file.file_name()))?;
            }
        }
    }
    Ok(site)
}
