//! Whether every cell is equally likely to hold a mine.

use mines_rules::{Cell, Command, Face, FirstClick, Mines, Move, Setup, Size, Status};
use sim::Game;

const BOARDS: u64 = 200_000;

/// Finds the mines as a player could: by opening cells until the game ends.
fn mines_of(size: Size, first_click: FirstClick, seed: u64, cells: &[Cell]) -> Vec<bool> {
    let mut game = Mines::new(Setup::Random { size, first_click, seed });
    for &cell in cells {
        let _ = game.apply(&Command { at_ms: 0, action: Move::Open(cell) }, &mut Vec::new());
        if game.status() != Status::Playing {
            break;
        }
    }
    let won = game.status() == Status::Won;
    let is_mine = |face| matches!(face, Face::Mine | Face::Fatal) || (won && face == Face::Hidden);
    cells.iter().map(|&cell| game.face(cell).is_some_and(is_mine)).collect()
}

pub(crate) fn placement() {
    for (width, height, mines) in [(30, 16, 99), (7, 31, 200)] {
        let size = Size::new(width, height, mines).expect("the size is allowed");
        let cells: Vec<Cell> =
            (0..height as i32).flat_map(|y| (0..width as i32).map(move |x| Cell::new(x, y))).collect();
        for rule in [FirstClick::Any, FirstClick::Safe, FirstClick::Opening] {
            let mut counts = vec![0.0; cells.len()];
            for seed in 0..BOARDS {
                let found = counts.iter_mut().zip(mines_of(size, rule, seed, &cells));
                for (count, _) in found.filter(|&(_, mine)| mine) {
                    *count += 1.0;
                }
            }
            counts.retain(|&count| count > 0.0);
            let free = counts.len() as f64;
            let share = f64::from(mines) / counts.len() as f64;
            // A board's cells are not independent: its mines add up to a fixed number.
            let variance = BOARDS as f64 * share * (1.0 - share) * free / (free - 1.0);
            let chi_squared: f64 =
                counts.iter().map(|count| (count - BOARDS as f64 * share).powi(2) / variance).sum();
            let deviations = (chi_squared - (free - 1.0)) / (2.0 * (free - 1.0)).sqrt();
            let spared = cells.len() - counts.len();
            println!(
                "{width}×{height}/{mines}, {}: {spared} cells spared, χ² is {deviations:+.1} σ from uniform",
                rule.name()
            );
        }
    }
}
