//! The rules, by example and against a plain model of them.
#![cfg(test)]

use std::collections::BTreeMap;

use mines_rules::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sim::Game;

fn fixed(rows: &str) -> Mines {
    Mines::new(Setup::Fixed(parse_layout(&rows.replace('/', "\n")).unwrap()))
}

fn random(width: u32, height: u32, mines: u32, first_click: FirstClick, seed: u64) -> Mines {
    Mines::new(Setup::Random { size: Size::new(width, height, mines).unwrap(), first_click, seed })
}

fn open(x: i32, y: i32) -> Move {
    Move::Open(Cell::new(x, y))
}

fn flag(x: i32, y: i32) -> Move {
    Move::Flag(Cell::new(x, y))
}

fn chord(x: i32, y: i32) -> Move {
    Move::Chord(Cell::new(x, y))
}

fn play(game: &mut Mines, action: Move) -> bool {
    game.apply(&Command { at_ms: game.time_ms() + 10, action }, &mut Vec::new()).is_ok()
}

fn position(game: &Mines) -> String {
    Observation::with_rows(game).rows.unwrap().join("/")
}

#[track_caller]
fn check(board: &str, moves: &[Move], expected: &str, status: Status, turns: u32) -> Mines {
    let mut game = fixed(board);
    for &action in moves {
        assert!(play(&mut game, action), "{action:?}");
    }
    assert_eq!((position(&game).as_str(), game.status(), game.turns()), (expected, status, turns));
    game
}

/// Reads the mines of a started game from its replay.
fn mines_of(game: &Mines) -> Vec<Vec<bool>> {
    let replay = serde_json::to_value(Replay::of(game)).unwrap();
    let bits = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, replay["layout"].as_str().unwrap())
        .unwrap();
    let width = game.size().width() as usize;
    let height = game.size().height() as usize;
    let mine = |index: usize| bits[index / 8] & (0x80 >> (index % 8)) != 0;
    (0..height).map(|y| (0..width).map(|x| mine(y * width + x)).collect()).collect()
}

#[test]
fn a_flood_stops_at_numbers_and_leaves_flags_shut() {
    check("....*./......", &[flag(1, 1), open(0, 0)], "0001../0F01..", Status::Playing, 1);
    check("....*", &[flag(1, 0), open(0, 0)], "0F...", Status::Playing, 1);
}

#[test]
fn opening_every_safe_cell_wins_without_flags() {
    check("..*.", &[open(0, 0), open(3, 0)], "01.1", Status::Won, 2);
    check(".", &[open(0, 0)], "0", Status::Won, 1);
}

#[test]
fn a_loss_shows_the_mines_the_fatal_one_and_wrong_flags() {
    let game = check("*.**", &[flag(0, 0), flag(1, 0), open(2, 0)], "*F**", Status::Lost, 1);
    let faces: Vec<Face> = game.faces_from(Cell::new(0, 0)).collect();
    assert_eq!(faces, [Face::RightFlag, Face::WrongFlag, Face::Fatal, Face::Mine]);
}

#[test]
fn a_chord_is_one_turn_and_trusts_the_flags() {
    check("*../.../..*", &[open(1, 0), flag(0, 0), chord(1, 0)], "F10/121/...", Status::Playing, 2);
    check("*./..", &[open(1, 1), flag(1, 0), chord(1, 1)], "*F/11", Status::Lost, 2);
}

#[test]
fn illegal_moves_change_nothing() {
    let mut game = check("*..*./.....", &[open(1, 0), flag(4, 0)], ".1..F/.....", Status::Playing, 1);
    let before = game.clone();
    for action in
        [open(-1, 0), open(5, 0), flag(0, 2), open(1, 0), open(4, 0), flag(1, 0), chord(1, 0), chord(2, 1)]
    {
        assert!(!play(&mut game, action), "{action:?}");
        assert_eq!(game, before);
    }
    assert!(play(&mut game, open(0, 0)));
    assert!(!play(&mut game, open(2, 0)) && !play(&mut game, flag(2, 0)));
}

#[test]
fn the_clock_starts_at_the_first_open() {
    let mut game = fixed("*.*.*.");
    for (at_ms, action) in [(500, flag(0, 0)), (900, open(1, 0)), (40, open(3, 0))] {
        game.apply(&Command { at_ms, action }, &mut Vec::new()).unwrap();
    }
    assert_eq!(game.moves().iter().map(|command| command.at_ms).collect::<Vec<_>>(), [0, 0, 40]);
    assert!(game.apply(&Command { at_ms: 39, action: open(5, 0) }, &mut Vec::new()).is_err());
}

#[test]
fn sizes_are_bounded() {
    assert!(Size::new(1, 1, 0).is_ok() && Size::new(4096, 4096, 4096 * 4096 - 1).is_ok());
    assert_eq!(Size::parse("0", "5", "1"), Err(SizeError::Width));
    assert_eq!(Size::parse("5", "4097", "1"), Err(SizeError::Height));
    for mines in ["25", "-1", "2.5", "", "99999999999999999999"] {
        assert_eq!(Size::parse(" 5", "5 ", mines), Err(SizeError::Mines { most: 24 }));
    }
}

#[test]
fn an_opening_becomes_safe_exactly_where_it_may_not_fit() {
    let rule = |width, height, mines| FirstClick::Opening.on(Size::new(width, height, mines).unwrap());
    assert_eq!([rule(9, 9, 72), rule(1, 50, 47), rule(2, 2, 0)], [FirstClick::Opening; 3]);
    assert_eq!([rule(9, 9, 73), rule(1, 50, 48), rule(2, 2, 1)], [FirstClick::Safe; 3]);
}

#[test]
fn every_layout_is_equally_likely() {
    // Sparse and dense boards are scattered differently. With 14 degrees of freedom, a fair generator
    // exceeds 36.1 once in a thousand.
    for (width, mines, rule) in
        [(6, 2, FirstClick::Any), (7, 4, FirstClick::Safe), (8, 2, FirstClick::Opening)]
    {
        let mut counts = BTreeMap::new();
        for seed in 0..6000 {
            let mut game = random(width, 1, mines, rule, seed);
            play(&mut game, open(0, 0));
            *counts.entry(mines_of(&game)).or_insert(0.0) += 1.0;
        }
        let chi_square: f64 = counts.values().map(|count| (count - 400.0) * (count - 400.0) / 400.0).sum();
        assert!(counts.len() == 15 && chi_square < 36.1, "{rule:?}: {} layouts, {chi_square}", counts.len());
    }
}

#[test]
fn the_largest_board_opens_on_a_small_stack() {
    let flood = || {
        let mut game = random(4096, 4096, 3, FirstClick::Opening, 1);
        play(&mut game, open(2000, 2000));
        game.status()
    };
    assert_eq!(
        std::thread::Builder::new().stack_size(64 << 10).spawn(flood).unwrap().join().unwrap(),
        Status::Won
    );
}

#[test]
fn a_large_board_is_observed_by_its_changes() {
    let mut game = random(300, 300, 9000, FirstClick::Opening, 5);
    let mut rows = vec![".".repeat(300); 300];
    for action in [flag(7, 7)].into_iter().chain((0..300).map(|x| open(x, 150))) {
        if play(&mut game, action) {
            let observation = game.observe();
            assert_eq!(observation.rows, None);
            for (x, y, text) in observation.changed.unwrap() {
                rows[usize::from(y)].replace_range(usize::from(x)..usize::from(x) + text.len(), &text);
            }
            assert_eq!(rows.join("/"), position(&game));
        }
    }
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn a_replay_that_lies_is_rejected() {
    let game = check("..*.", &[open(0, 0), open(3, 0)], "01.1", Status::Won, 2);
    let honest = serde_json::to_string(&Replay::of(&game)).unwrap();
    let verdict =
        |from, to| serde_json::from_str::<Replay>(&honest.replace(from, to)).unwrap().play().unwrap_err();
    assert_eq!(verdict("\"won\"", "\"lost\""), ReplayError::Claim("result"));
    assert_eq!(verdict("\"time_ms\":10", "\"time_ms\":1"), ReplayError::Claim("time_ms"));
    assert_eq!(verdict("\"mines\":1", "\"mines\":2"), ReplayError::Layout);
    assert!(matches!(verdict("\"open\",3", "\"open\",4"), ReplayError::Move { number: 2, .. }));
}

/// The rules written the obvious way, on a position as text.
struct Model {
    mines: Vec<Vec<bool>>,
    shown: Vec<Vec<char>>,
    size: Size,
}

impl Model {
    fn at(&mut self, cell: Cell) -> &mut char {
        &mut self.shown[cell.y as usize][cell.x as usize]
    }

    fn open(&mut self, cell: Cell) {
        if *self.at(cell) != '.' {
            return;
        }
        let mine = |cell: Cell| self.mines[cell.y as usize][cell.x as usize];
        let count = self.size.neighbours(cell).filter(|&near| mine(near)).count() as u8;
        *self.at(cell) = if mine(cell) { '*' } else { char::from(b'0' + count) };
        if *self.at(cell) == '0' {
            for near in self.size.neighbours(cell) {
                self.open(near);
            }
        }
    }

    fn play(&mut self, action: Move) {
        let cell = action.cell();
        let flags = self.size.neighbours(cell).filter(|&near| *self.at(near) == 'F').count() as u32;
        match (action, *self.at(cell)) {
            (Move::Open(_), _) => self.open(cell),
            (Move::Flag(_), '.') => *self.at(cell) = 'F',
            (Move::Flag(_), 'F') => *self.at(cell) = '.',
            (Move::Chord(_), shown) if shown.to_digit(10) == Some(flags) => {
                for near in self.size.neighbours(cell) {
                    self.open(near);
                }
            }
            _ => {}
        }
    }

    fn position(&self) -> String {
        self.shown.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
    }
}

fn sides() -> impl Strategy<Value = (u32, u32)> {
    prop_oneof![Just((1, 50)), Just((50, 1)), Just((7, 31)), (1..14u32, 1..14u32)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), cases: 400, failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn the_first_click_keeps_its_promise((width, height) in sides(), density in 0..100u32, seed: u64, at: u32) {
        let cell = Cell::new((at % width) as i32, (at / width % height) as i32);
        for rule in [FirstClick::Any, FirstClick::Safe, FirstClick::Opening] {
            let mut game = random(width, height, width * height * density / 100, rule, seed);
            play(&mut game, Move::Open(cell));
            prop_assert_eq!(mines_of(&game).concat().iter().filter(|&&mine| mine).count() as u32, game.size().mines());
            match game.setup().first_click() {
                FirstClick::Opening => prop_assert_eq!(game.face(cell), Some(Face::Open(0))),
                FirstClick::Safe => prop_assert_ne!(game.status(), Status::Lost),
                FirstClick::Any | FirstClick::NoGuess | FirstClick::Graded(_) => {}
            }
        }
    }

    #[test]
    fn play_agrees_with_the_model_and_with_its_replay(
        (width, height) in sides(),
        density in 0..20u32,
        seed: u64,
        moves in prop::collection::vec((0..3usize, 0..64u32, 0..64u32), 1..60),
    ) {
        let fresh = random(width, height, width * height * density / 100, FirstClick::Any, seed);
        let mut game = fresh.clone();
        play(&mut game, open(0, 0));
        let shown = vec![vec!['.'; width as usize]; height as usize];
        let mut model = Model { mines: mines_of(&game), shown, size: game.size() };
        game = fresh;
        for (verb, x, y) in moves {
            let action = [open, flag, chord][verb]((x % width) as i32, (y % height) as i32);
            let before = model.position();
            model.play(action);
            prop_assert_eq!(play(&mut game, action), model.position() != before);
            if model.position().contains('*') {
                prop_assert_eq!(game.status(), Status::Lost);
                break;
            }
            prop_assert_eq!(position(&game), model.position());
            let shut = model.position().matches(['.', 'F']).count() as u32;
            prop_assert_eq!(game.status() == Status::Won, shut == game.size().mines());
            if game.status() == Status::Won {
                break;
            }
        }
        let stored = serde_json::to_string(&Replay::of(&game)).unwrap();
        prop_assert_eq!(serde_json::from_str::<Replay>(&stored).unwrap().play(), Ok(game));
    }
}
