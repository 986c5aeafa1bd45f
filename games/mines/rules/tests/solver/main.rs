//! The solver, and the generator and the coach that are built on it.
#![cfg(test)]

mod campaign;
mod checker;
mod coach;
mod generator;
mod odds;
mod rules;
mod shapes;

use mines_rules::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sim::{Game, Random};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn position(mines: u32, rows: &str) -> Position {
    serde_json::from_value(serde_json::json!({ "mines": mines, "rows": rows.split('/').collect::<Vec<_>>() }))
        .unwrap()
}

fn play(game: &mut Mines, action: Move) {
    game.apply(&Command { at_ms: game.time_ms() + 500, action }, &mut Vec::new()).ok();
}

fn hidden(position: &Position) -> Vec<Cell> {
    position.size().all_cells().filter(|&cell| position.is_hidden(cell)).collect()
}

/// Safe cells opened at random until at most 15 are hidden, and flags planted at random, right or wrong.
fn small_positions() -> impl Strategy<Value = Position> {
    small_positions_of(vec![Variant::USUAL])
}

fn small_positions_of(variants: Vec<Variant>) -> impl Strategy<Value = Position> {
    (1..8u32, 2..6u32, 1..10u32, any::<u64>(), prop::sample::select(variants)).prop_filter_map(
        "it must be a game in progress",
        |(width, height, mines, seed, variant)| {
            let size = Size::new(width, height, mines).ok()?.varied(variant).ok()?;
            let layout = Setup::Random { size, first_click: FirstClick::Any, seed }
                .layout_for(Cell::new(0, 0), &|| false)?;
            let mut game = Mines::new(Setup::Fixed(layout.clone()));
            let mut random = Random::new(!seed);
            let mut any_cell = || Cell::new(random.below(width) as i32, random.below(height) as i32);
            while game.status() == Status::Playing
                && (game.turns() == 0 || hidden(&Position::of(&game)).len() > 15)
            {
                if let Some(cell) = Some(any_cell()).filter(|&cell| !layout.is_mine(cell)) {
                    play(&mut game, Move::Open(cell));
                }
            }
            for _ in 0..seed % 4 {
                play(&mut game, Move::Flag(any_cell()));
            }
            (game.status() == Status::Playing).then(|| Position::of(&game))
        },
    )
}

/// Every set of the hidden cells that meets `numbers` and, if it is given, a total.
fn layouts(position: &Position, numbers: &[Cell], total: Option<u32>) -> Vec<Vec<Cell>> {
    let cells = hidden(position);
    let beside = |number: Cell| {
        (0..cells.len())
            .filter(|&at| position.size().touches(cells[at], number))
            .map(|at| 1u32 << at)
            .sum::<u32>()
    };
    let rules: Vec<(u32, u32)> =
        numbers.iter().map(|&cell| (beside(cell), position.number(cell).unwrap().into())).collect();
    let error = u32::from(position.size().rule() == Rule::Liar);
    let fits = |mines: &u32| {
        total.is_none_or(|total| mines.count_ones() == total)
            && rules.iter().all(|&(mask, need)| (mines & mask).count_ones().abs_diff(need) == error)
    };
    (0..1u32 << cells.len())
        .filter(fits)
        .map(|mines| (0..cells.len()).filter(|at| mines >> at & 1 == 1).map(|at| cells[at]).collect())
        .collect()
}

fn numbers(position: &Position) -> Vec<Cell> {
    position.size().all_cells().filter(|&cell| position.number(cell).is_some()).collect()
}

fn all_layouts(position: &Position) -> Vec<Vec<Cell>> {
    layouts(position, &numbers(position), Some(position.size().mines()))
}

fn share(layouts: &[Vec<Cell>], cell: Cell) -> f64 {
    layouts.iter().filter(|mines| mines.contains(&cell)).count() as f64 / layouts.len() as f64
}
