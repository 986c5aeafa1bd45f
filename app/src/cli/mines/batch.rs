//! `generate` and `autoplay`: many boards, on every core.

use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use mines_rules::{Cell, FirstClick, Setup, board_code};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde_json::json;

use super::Batch;
use super::boards::{print_with_rows, with_variant};
use crate::cli::output::{print_report, tell};
use crate::cli::{Failure, files};

/// Boards are printed in order, in rounds of about this many cells.
const CELLS_IN_A_ROUND: u32 = 200_000;

struct Run {
    first: Setup,
    start: Option<Cell>,
    pool: ThreadPool,
    /// The bar is drawn only on a terminal.
    progress: ProgressBar,
}

impl Run {
    fn new(batch: &Batch, length: u64) -> Result<Self, Failure> {
        let launch = batch.options.resolve(|path| files::read(path))?;
        if matches!(launch.setup, Setup::Random { first_click, .. } if first_click != launch.setup.first_click())
        {
            tell("note: the board is too dense for an opening, so the first click is only safe");
        }
        let pool = ThreadPoolBuilder::new().num_threads(batch.threads.unwrap_or(0).into()).build();
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
            .expect("the template is valid");
        Ok(Self {
            first: launch.setup,
            start: launch.start,
            pool: pool.map_err(|error| Failure::Failed(format!("could not start the threads: {error}")))?,
            progress: ProgressBar::new(length)
                .with_style(style)
                .with_finish(indicatif::ProgressFinish::AndClear),
        })
    }

    fn setup(&self, number: u64) -> Setup {
        match self.first {
            Setup::Random { size, first_click, seed } => {
                Setup::Random { size, first_click, seed: seed.wrapping_add(number) }
            }
            Setup::Fixed(_) => self.first.clone(),
        }
    }
}

fn none_found() -> Failure {
    Failure::Failed(
        "no board that needs no guess was found; try fewer mines, or another first-click rule".to_owned(),
    )
}

pub(super) fn generate(batch: &Batch, count: u64) -> Result<(), Failure> {
    let run = Run::new(batch, count)?;
    let start = run.start.unwrap_or(run.first.size().middle());
    let round = ((CELLS_IN_A_ROUND / run.first.size().cells()) as usize).max(run.pool.current_num_threads());
    for first in (0..count).step_by(round) {
        let make = |number| run.setup(number).layout_for(start, &|| false).inspect(|_| run.progress.inc(1));
        let layouts: Option<Vec<_>> =
            run.pool.install(|| (first..count.min(first + round as u64)).into_par_iter().map(make).collect());
        let mut reports = layouts.ok_or_else(none_found)?.into_iter().map(|layout| {
            let report =
                json!({ "rows": layout.rows(), "start": start, "code": board_code(&layout, Some(start)) });
            with_variant(report, layout.size())
        });
        run.progress.suspend(|| reports.try_for_each(|report| print_with_rows(report, batch.json)))?;
    }
    Ok(())
}

/// The cell at which a first click wins most often.
fn best_start(setup: &Setup) -> Cell {
    let middle = setup.size().middle();
    match setup.first_click() {
        FirstClick::Any | FirstClick::Safe => Cell::new(0, 0),
        FirstClick::Opening | FirstClick::NoGuess | FirstClick::Graded(_) => {
            Cell::new(middle.x.min(3), middle.y.min(3))
        }
    }
}

pub(super) fn autoplay(batch: &Batch, games: u64) -> Result<(), Failure> {
    let run = Run::new(batch, games)?;
    let began = Instant::now();
    let start = run.start.unwrap_or(best_start(&run.first));
    let play = |number| {
        mines_rules::autoplay(&run.setup(number), start).inspect(|_| run.progress.inc(1)).map(u64::from)
    };
    let wins = run
        .pool
        .install(|| (0..games).into_par_iter().map(play).sum::<Option<u64>>())
        .ok_or_else(none_found)?;
    run.progress.finish_and_clear();
    let seed = if let Setup::Random { seed, .. } = run.first { Some(seed) } else { None };
    let report = json!({
        "games": games,
        "wins": wins,
        "win_rate": wins as f64 / games as f64,
        "seconds": began.elapsed().as_secs_f64(),
        "seed": seed,
        "start": start,
    });
    print_report(&report, batch.json)
}
