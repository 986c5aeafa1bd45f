//! What `cargo xtask bench` and `cargo xtask measure` share.

pub mod table;

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Runs the tasks whose names contain the program's argument, or all of them if it has none.
pub fn run_chosen(tasks: &[(&str, fn())]) {
    let filter = std::env::args().nth(1).unwrap_or_default();
    for (name, task) in tasks.iter().filter(|(name, _)| name.contains(&filter)) {
        println!("\n## {name}");
        task();
    }
}

/// How long `work` takes, not counting the time to drop what it returns.
pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    let _result = black_box(work());
    began.elapsed()
}

/// The median of each of several timings. They take turns, so that a busy moment slows them all alike.
pub fn medians<const N: usize>(rounds: usize, mut round: impl FnMut() -> [Duration; N]) -> [Duration; N] {
    let mut rounds: Vec<[Duration; N]> = (0..rounds).map(|_| round()).collect();
    std::array::from_fn(|which| {
        rounds.sort_by_key(|times| times[which]);
        rounds[rounds.len() / 2][which]
    })
}

pub fn print_ratio(name: &str, measured: Duration, baseline_name: &str, baseline: Duration) {
    let ratio = measured.div_duration_f64(baseline);
    println!("{name}: {measured:.2?}, {ratio:.2} × {baseline_name} ({baseline:.2?})");
}

/// A figure from Linux's account of this process.
pub fn memory(name: &str) -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let figure = status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
    figure.map_or("not known on this system", str::trim).to_owned()
}
