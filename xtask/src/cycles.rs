//! Checks that no crate has a dependency cycle among its top-level modules.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};

use crate::process::root;

/// Each top-level module, with those that it names by a path from `crate`.
type Graph = BTreeMap<String, BTreeSet<String>>;

/// The first word of each path that follows `crate::`, such as both of `crate::{law, visit::Berth}`.
fn roots_in(code: &str) -> Vec<&str> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut roots = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let paths = match rest.strip_prefix('{') {
            Some(list) => list.split(';').next().unwrap_or_default().split(',').collect(),
            None => vec![rest],
        };
        roots.extend(
            paths.into_iter().filter_map(|path| path.trim_start().split(|letter| !is_word(letter)).next()),
        );
    }
    roots
}

/// The source text of a file or a whole folder, without its comments and its unit tests.
fn code_under(path: &Path) -> Result<String> {
    if path.is_dir() {
        return fs::read_dir(path)?.map(|entry| code_under(&entry?.path())).collect();
    } else if path.extension().is_none_or(|extension| extension != "rs") {
        return Ok(String::new());
    }
    let text = fs::read_to_string(path)?;
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    Ok(lines.filter(|line| !line.trim_start().starts_with("//")).collect())
}

fn graph_of(source: &Path) -> Result<Graph> {
    let mut graph = Graph::new();
    for entry in fs::read_dir(source)? {
        let path = entry?.path();
        let module = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let code = code_under(&path)?;
        let named = roots_in(&code).into_iter().filter(|name| *name != module).map(str::to_owned).collect();
        graph.insert(module, named);
    }
    Ok(graph)
}

/// Takes away the modules that need no other, and those that no other needs, until only cycles are left.
fn modules_in_cycles(mut graph: Graph) -> Vec<String> {
    loop {
        let is_loose = |module: &&String| {
            graph[*module].iter().all(|named| !graph.contains_key(named))
                || graph.values().all(|named| !named.contains(*module))
        };
        let Some(loose) = graph.keys().find(is_loose).cloned() else { return graph.into_keys().collect() };
        graph.remove(&loose);
    }
}

fn check_under(folder: &Path) -> Result<()> {
    if folder.join("src").is_dir() {
        let modules = modules_in_cycles(graph_of(&folder.join("src"))?);
        if !modules.is_empty() {
            bail!("these modules of {} depend on each other: {}", folder.display(), modules.join(", "));
        }
    } else if folder.is_dir() {
        for entry in fs::read_dir(folder)? {
            check_under(&entry?.path())?;
        }
    }
    Ok(())
}

pub(crate) fn check() -> Result<()> {
    ["engine", "games", "arcade", "app"].into_iter().try_for_each(|folder| check_under(&root().join(folder)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_of_three_is_found_and_what_hangs_on_it_is_not() {
        let modules = [
            ("a", "use crate::b::B;"),
            ("b", "use crate::{\n    Thing,\n    c,\n};"),
            ("c", "crate::a::run(crate::d::D)"),
            ("d", ""),
            ("e", "use crate::a;"),
        ];
        let graph = modules
            .map(|(name, code)| (name.to_owned(), roots_in(code).into_iter().map(str::to_owned).collect()));
        assert_eq!(modules_in_cycles(graph.into()), ["a", "b", "c"]);
    }
}
