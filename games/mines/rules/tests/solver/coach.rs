//! Hints, reviews and lessons.

use mines_rules::*;
use proptest::prelude::*;

use crate::{all_layouts, hidden, layouts, numbers, play, position, seeded, share, small_positions};

/// The layouts that some numbers allow, given the flags that are certainly right.
fn allowed(position: &Position, numbers: &[Cell], uses_total: bool, except: &[Cell]) -> Vec<Vec<Cell>> {
    let all = all_layouts(position);
    let known: Vec<Cell> = hidden(position)
        .into_iter()
        .filter(|&cell| position.is_flagged(cell) && share(&all, cell) == 1.0 && !except.contains(&cell))
        .collect();
    let mut layouts = layouts(position, numbers, uses_total.then_some(position.size().mines()));
    layouts.retain(|mines| known.iter().all(|cell| mines.contains(cell)));
    layouts
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn a_hint_follows_from_its_numbers_whatever_the_flags(position in small_positions()) {
let hint = Hint::of(&position, Cell::new(0, 0)).unwrap().unwrap();
let all = all_layouts(&position);
        prop_assert_eq!(hint.guess.is_some(), hidden(&position).iter().all(|&cell| share(&all, cell) > 0.0));
        prop_assert_eq!(hint.guess.is_some(), hint.safe.is_empty() && hint.mines.is_empty());
        let allowed = allowed(&position, &hint.numbers, hint.reason == Reason::MinesLeft, &[]);
        prop_assert!(hint.safe.iter().all(|&cell| share(&allowed, cell) == 0.0));
        prop_assert!(hint.mines.iter().all(|&cell| share(&allowed, cell) == 1.0));
        prop_assert!(hint.toss.iter().all(|&cell| share(&all, cell) == 0.5));
    }

    #[test]
    fn no_fewer_numbers_prove_a_cell(position in small_positions(), which: prop::sample::Index) {
let cell = *which.get(&hidden(&position));
let all = all_layouts(&position);
        let hint = Hint::about(&position, cell).unwrap();
        prop_assert_eq!(hint.is_some(), share(&all, cell).fract() == 0.0);
        let mut clues = numbers(&position);
        clues.retain(|number| hidden(&position).iter().any(|cell| position.size().touches(*cell, *number)));
        if let Some(hint) = hint.filter(|hint| hint.reason != Reason::MinesLeft && clues.len() <= 8 && hidden(&position).len() <= 11) {
            prop_assert!(hint.safe.contains(&cell) || hint.mines.contains(&cell));
            for set in (0..1u32 << clues.len()).filter(|set| set.count_ones() as usize + 1 == hint.numbers.len()) {
                let fewer: Vec<Cell> = (0..clues.len()).filter(|at| set >> at & 1 == 1).map(|at| clues[at]).collect();
                prop_assert!(share(&allowed(&position, &fewer, false, &[cell]), cell).fract() != 0.0, "{fewer:?}");
            }
        }
    }
}

#[test]
fn each_kind_of_reason_is_told_apart() {
    let about =
        |mines, rows, x, y| Hint::about(&position(mines, rows), Cell::new(x, y)).unwrap().unwrap().reason;
    assert_eq!(about(3, "00000/01121/01F../01...", 3, 2), Reason::OneNumber);
    assert_eq!(about(3, "...../...../11111/00000", 2, 1), Reason::Overlap);
    assert_eq!(about(7, "......./......./..31111/..10000/..10000/..10000/..10000", 1, 1), Reason::Chain);
    assert_eq!(about(2, "...../...../11111/00000", 0, 0), Reason::MinesLeft);
    let next = |mines, rows| Hint::of(&position(mines, rows), Cell::new(0, 0)).unwrap().unwrap();
    assert_eq!(next(3, "1.../..../....").reason, Reason::Guess);
    assert_eq!(next(1, "../11/00").toss, [Cell::new(0, 0), Cell::new(1, 0)]);
}

#[test]
fn the_lessons_answers_are_the_solvers() {
    assert!(LESSONS.len() >= 12);
    for (name, mines, rows) in LESSONS {
        let lesson = Exercise::lesson((name, mines, rows));
        let position = lesson.position().unwrap();
        let odds = Odds::of(&position).unwrap();
        let cells = hidden(&position);
        let hint = Hint::of(&position, Cell::new(0, 0)).unwrap();
        let least = cells.iter().map(|&cell| odds.at(cell)).fold(1.0, f64::min);
        let toss = hint.map(|hint| hint.toss).unwrap_or_default();
        for cell in cells {
            let expected = match odds.at(cell) {
                1.0 => Some(Answer::Mine).filter(|_| !position.is_flagged(cell)),
                0.0 => Some(Answer::Safe),
                chance
                    if rows.contains('g')
                        && (toss.contains(&cell) || (toss.is_empty() && chance < least + 1e-9)) =>
                {
                    Some(Answer::BestGuess)
                }
                _ => Some(Answer::Unproved),
            };
            assert_eq!(lesson.answer(cell), expected, "{name}, {cell:?}");
        }
        assert!(!rows.contains('g') || least > 0.0, "{name}");
    }
}

fn reviewed(rows: &str, moves: &[Move]) -> (Review, Option<bool>) {
    let mut game = Mines::new(Setup::Fixed(parse_layout(&rows.replace('/', "\n")).unwrap()));
    for &action in moves.iter() {
        play(&mut game, action);
    }
    let review = Review::of(&game, &|| false).unwrap();
    let was_avoidable = review.loss_was_avoidable(&game);
    (review, was_avoidable)
}

#[test]
fn a_review_grades_by_what_could_be_known() {
    let open = |x, y| Move::Open(Cell::new(x, y));
    let flag = |x, y| Move::Flag(Cell::new(x, y));
    let moves = [open(0, 3), flag(4, 0), open(2, 0), flag(1, 1), open(2, 1), open(3, 1)];
    let (review, was_avoidable) = reviewed("*...*/.*.*./...../.....", &moves);
    let grades: Vec<Grade> = review.moves.iter().map(|graded| graded.grade).collect();
    assert_eq!(
        grades,
        [
            Grade::First,
            Grade::UnprovedFlag,
            Grade::NeedlessGuess,
            Grade::Flag,
            Grade::ProvedSafe,
            Grade::ProvableMine
        ]
    );
    assert_eq!(
        (was_avoidable, review.moves[2].risk.map(|(risk, _)| (risk * 100.0).round()), review.drills.len()),
        (Some(true), Some(40.0), 2)
    );
    assert_eq!(
        (review.bv3, review.bv3_done, review.efficiency(), review.speed(2000)),
        (7, 3, 0.5, Some(1.5))
    );
    assert_eq!(review.drills[0].answer(Cell::new(2, 1)), Some(Answer::Safe));

    let (review, was_avoidable) = reviewed("*./../..", &[open(0, 2), open(0, 0)]);
    assert_eq!(
        (review.moves[1].grade, was_avoidable, review.drills.len()),
        (Grade::ForcedGuess, Some(false), 0)
    );
}
