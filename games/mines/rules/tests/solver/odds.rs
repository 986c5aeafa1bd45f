//! Probabilities and guesses, against brute force.

use std::collections::BTreeMap;

use mines_rules::*;
use proptest::prelude::*;

use crate::{all_layouts, hidden, position, seeded, share, small_positions};

/// How many of `layouts` the best play wins, if it begins by opening `cell`.
pub(crate) fn wins_after(size: Size, cell: Cell, cells: &[Cell], layouts: &[&Vec<Cell>]) -> usize {
    let mut by_number: BTreeMap<usize, Vec<&Vec<Cell>>> = BTreeMap::new();
    for &mines in layouts.iter().filter(|mines| !mines.contains(&cell)) {
        by_number
            .entry(mines.iter().filter(|mine| size.touches(**mine, cell)).count())
            .or_default()
            .push(mines);
    }
    let rest: Vec<Cell> = cells.iter().copied().filter(|&other| other != cell).collect();
    by_number.values().map(|layouts| wins(size, &rest, layouts)).sum()
}

pub(crate) fn wins(size: Size, cells: &[Cell], layouts: &[&Vec<Cell>]) -> usize {
    match cells.iter().find(|cell| layouts.iter().all(|mines| !mines.contains(cell))) {
        _ if layouts.len() == 1 => 1,
        Some(&safe) => wins_after(size, safe, cells, layouts),
        None => cells.iter().map(|&cell| wins_after(size, cell, cells, layouts)).max().unwrap(),
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_odds_are_those_of_brute_force(position in small_positions()) {
        let analysis = Analysis::of(&position).unwrap();
        let layouts = all_layouts(&position);
        prop_assert!(analysis.odds.exact);
        for cell in hidden(&position) {
            prop_assert!((analysis.odds.at(cell) - share(&layouts, cell)).abs() < 1e-12, "{cell:?}");
            prop_assert_eq!(analysis.safe.contains(&cell), share(&layouts, cell) == 0.0);
        }
    }

    #[test]
    fn a_position_is_refused_just_when_no_layout_fits(position in small_positions(), mines in 0..12u32, place: prop::sample::Index, number in b'0'..b'5') {
        let mut rows = position.rows().join("/").into_bytes();
        let place = place.index(rows.len());
        rows[place] = if rows[place].is_ascii_digit() { number } else { rows[place] };
        let changed = crate::position(mines.min(position.size().cells() - 1), str::from_utf8(&rows).unwrap());
        prop_assert_eq!(Odds::of(&changed).is_err(), all_layouts(&changed).is_empty());
    }

    #[test]
    fn an_inexact_answer_calls_nothing_certain(position in small_positions(), budget in 0..40usize) {
        let odds = Odds::within(&position, budget).unwrap();
        let layouts = all_layouts(&position);
        for cell in hidden(&position) {
            let chance = odds.at(cell);
            let is_right = if odds.exact { (chance - share(&layouts, cell)).abs() < 1e-12 } else { chance > 0.0 && chance < 1.0 };
            prop_assert!(is_right, "{cell:?}: {chance}");
        }
    }

    #[test]
    fn in_an_endgame_the_best_move_wins_the_most_layouts(position in small_positions()) {
        let cells = hidden(&position);
        let layouts = all_layouts(&position);
        if layouts.len() <= 40 {
            let best = Analysis::of(&position).unwrap().best.unwrap();
            let layouts = layouts.iter().collect::<Vec<_>>();
            prop_assert_eq!(wins_after(position.size(), best, &cells, &layouts), wins(position.size(), &cells, &layouts));
        }
    }
}

#[test]
fn a_large_board_does_not_overflow() {
    // Each 1 has eight cells to itself, and the mines of the rest can lie in about 10^200000 ways.
    let row = |y| (0..1000).map(|x| if x % 50 == 1 && y % 50 == 1 { '1' } else { '.' }).collect::<String>();
    let odds = Odds::of(&position(200_000, &(0..1000).map(row).collect::<Vec<_>>().join("/"))).unwrap();
    assert!(odds.exact && (odds.at(Cell::new(0, 0)) - 0.125).abs() < 1e-12);
    assert!((odds.at(Cell::new(20, 20)) - 199_600.0 / 996_400.0).abs() < 1e-12);
}

#[test]
fn a_lattice_is_too_hard_and_says_so() {
    let row = |y| (0..61).map(|x| if x % 2 == 1 && y % 2 == 1 { '3' } else { '.' }).collect::<String>();
    let analysis = Analysis::of(&position(1050, &(0..61).map(row).collect::<Vec<_>>().join("/"))).unwrap();
    assert!(!analysis.odds.exact && analysis.safe.is_empty() && analysis.best.is_some());
}

#[test]
fn a_contradiction_names_its_place() {
    assert_eq!(Odds::of(&position(3, "00../04..")), Err(Contradiction::At(Cell::new(1, 1))));
    assert_eq!(Odds::of(&position(1, ".2./...")), Err(Contradiction::Count));
}

#[test]
fn the_solver_wins_its_share_of_expert() {
    let setup = |seed| Setup::Random { size: Preset::Expert.size(), first_click: FirstClick::Safe, seed };
    let wins = (0..1000).filter(|&seed| autoplay(&setup(seed), Cell::new(0, 0)).unwrap()).count();
    assert!((370..450).contains(&wins), "{wins}");
}
