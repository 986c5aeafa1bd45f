//! Boards that need no guess.

use mines_rules::*;

use crate::{hidden, play};

fn no_guess(width: u32, height: u32, mines: u32, seed: u64) -> Option<Layout> {
    let size = Size::new(width, height, mines).unwrap();
    Setup::Random { size, first_click: FirstClick::NoGuess, seed }.layout_for(size.middle(), &|| false)
}

/// Whether a real game is won from `start` by opening only the cells that the odds call certainly safe.
fn is_cleared_by_logic(layout: &Layout, start: Cell) -> bool {
    let mut game = Mines::new(Setup::Fixed(layout.clone()));
    let mut safe = vec![start];
    while !safe.is_empty() {
        for cell in safe {
            play(&mut game, Move::Open(cell));
        }
        let position = Position::of(&game);
        let odds = Odds::of(&position).unwrap();
        safe = hidden(&position)
            .into_iter()
            .filter(|&cell| odds.at(cell) == 0.0 && game.status() == Status::Playing)
            .collect();
    }
    game.status() == Status::Won
}

#[test]
fn every_shape_and_density_is_cleared_by_logic() {
    for (width, height, mines, boards) in [
        (6, 6, 10, 50),
        (30, 16, 99, 20),
        (30, 16, 170, 20),
        (1, 50, 2, 5),
        (7, 31, 50, 10),
        (200, 200, 8000, 1),
        (3, 3, 8, 1),
    ] {
        for seed in 0..boards {
            let layout = no_guess(width, height, mines, seed)
                .unwrap_or_else(|| panic!("{width}×{height}/{mines}, {seed}"));
            assert!(
                layout.size().mines() == mines && is_cleared_by_logic(&layout, layout.size().middle()),
                "{:?}",
                layout.rows()
            );
        }
    }
}

#[test]
fn boards_are_as_much_work_as_random_ones() {
    let mean = |mines| {
        (0..200).map(|seed| Figures::of(&no_guess(30, 16, mines, seed).unwrap()).bv3).sum::<u32>() / 200
    };
    assert!((167..=177).contains(&mean(99)) && mean(170) >= 205);
}

#[test]
fn where_there_is_none_the_first_click_is_refused() {
    let mut game = Mines::new(Setup::Random {
        size: Size::new(2, 2, 2).unwrap(),
        first_click: FirstClick::NoGuess,
        seed: 1,
    });
    let before = game.clone();
    play(&mut game, Move::Open(Cell::new(0, 0)));
    assert_eq!(game, before);
}

#[test]
fn the_daily_boards_never_change() {
    let codes = [20_261_225, 20_300_228].map(|date| {
        let (layout, start) = daily(date);
        assert!(is_cleared_by_logic(&layout, start));
        board_code(&layout, Some(start))
    });
    assert_eq!(
        (DAILY_GENERATOR, codes.each_ref().map(String::as_str)),
        (
            "daily-1",
            [
                "20x14n52:14,13,m6073c552fc6d87d4a15b1d623e4909364e3f606bf0e2f7cb58c70c1c81e907c905b79f",
                "20x14n52:0,0,m442c606ba25b24079ee1b9f4e031eb14201d0fb362e293f7419ef19c378836447cc49d"
            ]
        )
    );
}
