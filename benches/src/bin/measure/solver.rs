//! How often the minesweeper's solver wins, and whether its no-guess boards look random.

use std::time::Instant;

use mines_rules::{
    Analysis, Cell, Command, Figures, FirstClick, Hint, Layout, Mines, Move, Position, Preset, Rule, Setup,
    Shape, Size, Status, Variant, autoplay, needs_no_guess,
};
use rayon::prelude::*;
use sim::Game;

/// The solver is tuned on seeds below this, and measured from it upward.
const FIRST_SEED: u64 = 1_000_000;
const GAMES: u64 = 2_000_000;

pub(crate) fn wins() {
    for (first_click, start) in [(FirstClick::Safe, Cell::new(0, 0)), (FirstClick::Opening, Cell::new(3, 3))]
    {
        let size = Preset::Expert.size();
        let began = Instant::now();
        let is_won = |&seed: &u64| autoplay(&Setup::Random { size, first_click, seed }, start) == Some(true);
        let rate =
            (FIRST_SEED..FIRST_SEED + GAMES).into_par_iter().filter(is_won).count() as f64 / GAMES as f64;
        let margin = 1.96 * (rate * (1.0 - rate) / GAMES as f64).sqrt();
        let speed = GAMES as f64 / began.elapsed().as_secs_f64() / rayon::current_num_threads() as f64;
        println!(
            "{}: {:.2}% ± {:.2} of {GAMES} games, {speed:.0} a second on each core",
            first_click.name(),
            rate * 100.0,
            margin * 100.0
        );
    }
}

/// How long a hint takes where it has to guess.
pub(crate) fn hints() {
    let mut times = Vec::new();
    for seed in FIRST_SEED..FIRST_SEED + 2000 {
        let mut game =
            Mines::new(Setup::Random { size: Preset::Expert.size(), first_click: FirstClick::Safe, seed });
        let mut cells = vec![Cell::new(0, 0)];
        loop {
            for cell in cells {
                let _ = game.apply(&Command { at_ms: 0, action: Move::Open(cell) }, &mut Vec::new());
            }
            if game.status() != Status::Playing {
                break;
            }
            let position = Position::of(&game);
            cells = Analysis::of(&position).expect("it is from a game").safe;
            if cells.is_empty() {
                let began = Instant::now();
                let hint = Hint::of(&position, Cell::new(0, 0)).expect("it is from a game");
                times.push(began.elapsed().as_secs_f64() * 1000.0);
                cells.extend(hint.and_then(|hint| hint.guess).map(|(cell, _)| cell));
            }
        }
    }
    times.sort_by(f64::total_cmp);
    println!(
        "{} guesses: median {:.2} ms, longest {:.1} ms",
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

/// How long an Expert board that needs no guess takes on each shape and rule, and how often each preset is won.
pub(crate) fn other_fields() {
    const BOARDS: u64 = 1000;
    for variant in Variant::all().filter(|variant| variant.rule != Rule::Fair) {
        let size = Preset::Expert.on(variant);
        let milliseconds = |seed| {
            let began = Instant::now();
            let layout = Setup::Random { size, first_click: FirstClick::NoGuess, seed }
                .layout_for(size.middle(), &|| false);
            let taken = began.elapsed().as_secs_f64() * 1000.0;
            assert!(layout.is_some_and(|layout| needs_no_guess(&layout, size.middle())));
            taken
        };
        let mut times: Vec<f64> = (FIRST_SEED..FIRST_SEED + BOARDS).map(milliseconds).collect();
        times.sort_by(f64::total_cmp);
        println!(
            "{} {}: median {:.2} ms, longest {:.1} ms",
            variant.shape.name(),
            variant.rule.name(),
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
    for shape in Shape::ALL {
        let wins = Preset::ALL.map(|preset| {
            let size = preset.on(Variant { shape, ..Variant::USUAL });
            let is_won = |&seed: &u64| {
                autoplay(&Setup::Random { size, first_click: FirstClick::Opening, seed }, Cell::new(3, 3))
                    == Some(true)
            };
            (FIRST_SEED..FIRST_SEED + BOARDS).into_par_iter().filter(is_won).count()
        });
        println!("{}: {wins:?} wins of {BOARDS}", shape.name());
    }
}

fn describe(name: &str, layouts: &[Layout]) {
    let size = layouts[0].size();
    let count = layouts.len() as f64;
    let bv3 = layouts.iter().map(|layout| f64::from(Figures::of(layout).bv3)).sum::<f64>() / count;
    let mines = |layout: &Layout, cells: &mut dyn Iterator<Item = Cell>| {
        cells.filter(|&cell| layout.is_mine(cell)).count() as f64
    };
    let density = f64::from(size.mines()) / f64::from(size.cells());
    // Seams would show in the rows and columns, and clumps in how often two mines lie side by side.
    let line = |is_in: &dyn Fn(&Cell) -> bool| {
        let cells: Vec<Cell> = size.all_cells().filter(is_in).collect();
        layouts.iter().map(|layout| mines(layout, &mut cells.iter().copied())).sum::<f64>()
            / count
            / cells.len() as f64
            / density
    };
    let columns = (0..size.width() as i32).map(|x| line(&|cell| cell.x == x));
    let lines: Vec<f64> =
        columns.chain((0..size.height() as i32).map(|y| line(&|cell| cell.y == y))).collect();
    let pairs = |layout: &Layout| {
        mines(layout, &mut size.all_cells().filter(|cell| layout.is_mine(Cell::new(cell.x + 1, cell.y))))
    };
    let pairs = layouts.iter().map(pairs).sum::<f64>()
        / count
        / f64::from(size.cells() - size.height())
        / density.powi(2);
    let least = lines.iter().copied().fold(f64::MAX, f64::min);
    let most = lines.iter().copied().fold(0.0, f64::max);
    println!(
        "{name}: mean 3BV {bv3:.1}; rows and columns hold {least:.2} to {most:.2} of their share; {pairs:.2} × chance's pairs of mines"
    );
}

pub(crate) fn fair_boards() {
    for (width, height, mines, boards) in
        [(6, 6, 10, 2000), (30, 16, 99, 2000), (30, 16, 170, 2000), (200, 200, 8000, 100)]
    {
        let size = Size::new(width, height, mines).expect("the size is allowed");
        let make = |first_click, seed| {
            Setup::Random { size, first_click, seed }.layout_for(size.middle(), &|| false)
        };
        let layouts: Vec<Layout> =
            (0..boards).into_par_iter().filter_map(|seed| make(FirstClick::NoGuess, seed)).collect();
        let verified = layouts.iter().filter(|layout| needs_no_guess(layout, size.middle())).count();
        describe(&format!("{width}×{height}/{mines}, {verified} of {boards} found and verified"), &layouts);
        if size == Preset::Expert.size() {
            let random = (FIRST_SEED..).filter_map(|seed| make(FirstClick::Opening, seed));
            let kept: Vec<Layout> =
                random.filter(|layout| needs_no_guess(layout, size.middle())).take(boards as usize).collect();
            describe("the same by rejection sampling", &kept);
        }
    }
}
