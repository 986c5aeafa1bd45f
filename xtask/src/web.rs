//! Builds the browser version: a folder of static files.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::install::{self, WASM};
use crate::process::{Run, cargo, path_with, root, target};
use crate::{extras, function_order, notices};

const SERVICE_WORKER: &str = "service-worker.js";
/// The wasm is packed here and unpacked by the page, which is smaller than any server's own gzip and needs none. Its
/// name does not end in `.zst`, because some servers would then have the browser unpack it too.
const PROGRAM: &str = "pelihalli.wasm.packed";
const ZSTD_LEVEL: i32 = 19;
/// The page's two wasm modules: the program, and what unpacks it.
pub(crate) const MODULES: [&str; 2] = ["pelihalli", "unpack"];

/// A cargo command for one of the [`MODULES`].
pub(crate) fn cargo_for_wasm(verb: &str, module: &str) -> Result<Command> {
    let mut command = cargo(&format!("{verb} --package {module} --profile web --target {WASM}"));
    if let Some(toolchain) = install::wasm_toolchain()? {
        command.env("PATH", path_with([toolchain])?).env_remove("CARGO");
    }
    Ok(command)
}

/// Builds the site, and returns its folder.
pub(crate) fn build() -> Result<PathBuf> {
    let site = target().join("site");
    let _ = fs::remove_dir_all(&site);
    for module in MODULES {
        build_module(module, &site)?;
    }
    let wasm = site.join("pelihalli_bg.wasm");
    let program = function_order::by_likeness(&fs::read(&wasm)?)?;
    fs::remove_file(wasm)?;
    fs::write(site.join(PROGRAM), zstd::bulk::compress(&program, ZSTD_LEVEL)?)?;
    for file in fs::read_dir(root().join("app/web"))? {
        let file = file?;
        fs::copy(file.path(), site.join(file.file_name()))?;
    }
    for side in [192, 512] {
        write_icon(&site.join(format!("icon-{side}.png")), side)?;
    }
    fs::write(site.join("NOTICES.txt"), notices::of(&MODULES, WASM)?)?;
    let mut sizes = serde_json::Map::new();
    for name in extras::write(&site)?.into_iter().chain([PROGRAM.to_owned()]) {
        let size = fs::metadata(site.join(&name))?.len();
        sizes.insert(name, size.into());
    }
    fill_in(&site.join("index.html"), &[("sizes", serde_json::to_string(&sizes)?)])?;

    let names = files(&site)?;
    let mut digest = DefaultHasher::new();
    for name in &names {
        fs::read(site.join(name))?.hash(&mut digest);
    }
    let kept: Vec<String> = names.into_iter().filter(|name| name != SERVICE_WORKER).collect();
    fill_in(
        &site.join(SERVICE_WORKER),
        &[("digest", format!("{:016x}", digest.finish())), ("files", kept.join(" "))],
    )?;
    Ok(site)
}

/// Leaves the module's wasm and its script in `site`.
fn build_module(module: &str, site: &Path) -> Result<()> {
    cargo_for_wasm("build", module)?.run()?;
    Bindgen::new()
        .input_path(target().join(WASM).join(format!("web/{module}.wasm")))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        // The program's names are needed for putting its functions in order.
        .remove_name_section(module != "pelihalli")
        .generate(site)?;
    fs::create_dir_all(types())?;
    for name in [format!("{module}.d.ts"), format!("{module}_bg.wasm.d.ts")] {
        fs::copy(site.join(&name), types().join(&name))?;
        fs::remove_file(site.join(&name))?;
    }
    Ok(())
}

/// Where the types of the wasm's functions are left, for the check of the page's scripts.
fn types() -> PathBuf {
    root().join("target/types")
}

fn files(site: &Path) -> Result<Vec<String>> {
    let mut names = fs::read_dir(site)?
        .map(|file| Ok(file?.file_name().display().to_string()))
        .collect::<Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

fn fill_in(file: &Path, blanks: &[(&str, String)]) -> Result<()> {
    let filled = blanks.iter().fold(fs::read_to_string(file)?, |text, (name, value)| {
        text.replace(&format!("{{{{{name}}}}}"), value)
    });
    Ok(fs::write(file, filled)?)
}

pub(crate) fn write_icon(path: &Path, side: u32) -> Result<()> {
    let mut encoder = png::Encoder::new(fs::File::create(path)?, side, side);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(&crate::icon::pixels(side as usize))?)
}
