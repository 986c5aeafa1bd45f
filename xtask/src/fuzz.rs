//! `cargo xtask fuzz`: each target in turn, starting from the corpus and the scenarios.

use std::fs;

use anyhow::Result;

use crate::install;
use crate::process::{Run, command, path_with, root, target};

pub(crate) fn run(filter: &str, seconds: u32) -> Result<()> {
    let path = path_with(install::cargo_fuzz()?)?;
    for file in fs::read_dir(root().join("fuzz/targets"))? {
        let name = file?.file_name().to_string_lossy().trim_end_matches(".rs").to_owned();
        if !name.contains(filter) {
            continue;
        }
        let found = target().join("fuzz/found").join(&name);
        fs::create_dir_all(&found)?;
        let seeds = match name.as_str() {
            "replays" => "corpus/0.1.0/data/replays corpus/0.2.0/data/replays",
            "scenarios" => "games/space/scenarios",
            _ => &format!("fuzz/seeds/{name}"),
        };
        // The code is safe Rust, which needs no sanitizer and so no nightly compiler. It is optimised, with overflow checks on.
        let mut fuzz =
            command(&format!("cargo fuzz run -O --sanitizer none --codegen-units 16 {name} --target-dir"));
        fuzz.arg(target().join("fuzz")).arg(found).args(seeds.split(' ')).args([
            "--",
            "-timeout=5",
            "-rss_limit_mb=1024",
            "-verbosity=0",
            "-print_final_stats=1",
        ]);
        fuzz.arg(format!("-max_total_time={seconds}")).env("PATH", &path).run()?;
    }
    Ok(())
}
