//! The Fair, Liar and Fog rules on every shape, and the files that carry them.

use std::collections::BTreeMap;

use mines_rules::*;
use proptest::prelude::*;
use sim::Random;

use crate::{all_layouts, hidden, layouts, play, seeded, share, small_positions_of};

fn begun(size: Size, first_click: FirstClick, seed: u64) -> Mines {
    let mut game = Mines::new(Setup::Random { size, first_click, seed });
    play(&mut game, Move::Open(size.middle()));
    game
}

fn mines_around(layout: &Layout, cell: Cell) -> u8 {
    layout.size().neighbours(cell).filter(|&near| layout.is_mine(near)).count() as u8
}

#[test]
fn a_liar_is_always_wrong_by_one_and_fog_hides_some_true_numbers() {
    for variant in Variant::all() {
        let mut game = begun(Preset::Expert.on(variant), FirstClick::NoGuess, 1);
        let layout = game.layout().unwrap().clone();
        while game.status() == Status::Playing {
            let safe = Analysis::of(&Position::of(&game)).unwrap().safe;
            safe.into_iter().for_each(|cell| play(&mut game, Move::Open(cell)));
        }
        let safe = layout.size().all_cells().filter(|&cell| !layout.is_mine(cell));
        let mut errors: Vec<Option<i8>> = safe
            .map(|cell| Some(game.face(cell)?.number()? as i8 - mines_around(&layout, cell) as i8))
            .collect();
        errors.sort();
        errors.dedup();
        let expected: &[Option<i8>] = match variant.rule {
            Rule::Liar => &[Some(-1), Some(1)],
            Rule::Fog => &[None, Some(0)],
            _ => &[Some(0)],
        };
        assert_eq!(errors, expected, "{variant:?}");
    }
}

#[test]
fn the_odds_under_a_liar_are_how_often_the_mine_is_there() {
    let size = Size::new(5, 1, 2).unwrap().varied(Variant { rule: Rule::Liar, ..Variant::USUAL }).unwrap();
    let mut seen: BTreeMap<Vec<String>, (Position, Vec<bool>)> = BTreeMap::new();
    for game in (0..20_000)
        .map(|seed| begun(size, FirstClick::Any, seed))
        .filter(|game| game.status() == Status::Playing)
    {
        let position = Position::of(&game);
        let (_, outcomes) = seen.entry(position.rows()).or_insert((position, Vec::new()));
        outcomes.push(game.layout().unwrap().is_mine(Cell::new(1, 0)));
    }
    let (position, outcomes) = &seen[&vec!["..1..".to_owned()]];
    let often = outcomes.iter().filter(|&&is_mine| is_mine).count() as f64 / outcomes.len() as f64;
    assert!((Odds::of(position).unwrap().at(Cell::new(1, 0)) - often).abs() < 0.03, "{often}");
}

#[test]
fn under_the_fair_rule_a_forced_guess_is_safe_and_a_needless_one_a_mine() {
    let mut guesses = [0, 0];
    for (shape, seed) in Shape::ALL.into_iter().flat_map(|shape| (0..60).map(move |seed| (shape, seed))) {
        let size = Size::new(8, 7, 14).unwrap().varied(Variant { shape, rule: Rule::Fair }).unwrap();
        let mut game = begun(size, FirstClick::Any, seed);
        let mut random = Random::new(seed);
        assert_eq!(game.status(), Status::Playing);
        while game.status() == Status::Playing {
            let before = Position::of(&game);
            let Analysis { odds, safe, .. } = Analysis::of(&before).unwrap();
            let doubtful: Vec<Cell> =
                hidden(&before).into_iter().filter(|&cell| odds.at(cell).fract() > 0.0).collect();
            if !safe.is_empty() && (doubtful.is_empty() || random.below(12) > 0) {
                play(&mut game, Move::Open(safe[0]));
                assert_ne!(game.status(), Status::Lost);
                continue;
            }
            play(&mut game, Move::Open(doubtful[random.below(doubtful.len() as u32) as usize]));
            assert_eq!(game.status() == Status::Lost, !safe.is_empty(), "{shape:?}, seed {seed}");
            guesses[usize::from(safe.is_empty())] += 1;
            let layout = game.layout().unwrap();
            assert_eq!(size.all_cells().filter(|&cell| layout.is_mine(cell)).count(), 14);
            assert!(
                size.all_cells().all(|cell| before
                    .number(cell)
                    .is_none_or(|number| number == mines_around(layout, cell)))
            );
        }
        assert_eq!(Replay::of(&game).play().unwrap().layout(), game.layout());
    }
    assert!(guesses.iter().all(|&count| count > 100), "{guesses:?}");
}

#[test]
fn a_chord_on_a_liar_needs_the_higher_meaning_flagged() {
    let text = "Rule: liar\n*=.\n...\n..*";
    let Ok(Opened::Board { layout, .. }) = open(text.as_bytes(), text, "") else { panic!() };
    let mut game = Mines::new(Setup::Fixed(layout));
    play(&mut game, Move::Chord(Cell::new(1, 0)));
    assert_eq!((game.face(Cell::new(1, 0)), game.turns()), (Some(Face::Open(0)), 0));
    play(&mut game, Move::Flag(Cell::new(0, 0)));
    play(&mut game, Move::Chord(Cell::new(1, 0)));
    assert_eq!((game.status(), game.turns()), (Status::Playing, 1));
}

fn read(text: &str) -> Result<Opened, FormatError> {
    open(text.as_bytes(), text, "")
}

#[test]
fn codes_texts_and_replays_carry_any_field_and_other_formats_say_that_they_cannot() {
    let random =
        Variant::all().skip(1).map(|variant| begun(Preset::Intermediate.on(variant), FirstClick::Opening, 5));
    let designed =
        (1..=CAMPAIGN_FIELDS).map(|number| Mines::new(Setup::Fixed(mission(number).unwrap().layout)));
    for game in random.chain(designed) {
        let layout = game.layout().unwrap();
        let board = Opened::Board { layout: layout.clone(), start: game.first_opened() };
        let position = Opened::Position { position: Position::of(&game), has_mines: true };
        let code = board_code(layout, game.first_opened());
        let (head, tail) = code.split_at(code.len() - 9);
        for text in [
            format!("Try https://example.org/?game=mines&board={code}."),
            format!("> {head}\r\n> {tail}"),
            code.to_uppercase(),
        ] {
            assert_eq!(read(&text).as_ref(), Ok(&board), "{text}");
        }
        for opened in [board, position] {
            let text = write_text(&opened).unwrap();
            for text in
                [format!("```\n{text}```"), text.replace('\n', "  \r\n"), text.replace("...", "…"), text]
            {
                assert_eq!(read(&text).as_ref(), Ok(&opened), "{text}");
            }
        }
        let replay: Replay = serde_json::from_value(serde_json::json!(Replay::of(&game))).unwrap();
        assert_eq!(replay.play().unwrap().layout(), Some(layout));
        let recording = Recording::new(game.clone(), Some(Trail::of_moves(&game, 32)));
        assert!(recording.pointer().is_some());
        let refusals = [
            write_mbf(layout).err(),
            write_tatham(layout, None).err(),
            write_evf(&recording).err(),
            write_rawvf(&recording).err(),
        ];
        assert_eq!(refusals, [Some(Limit::Variant); 4]);
    }
}

#[test]
fn a_wrong_code_or_text_names_its_fault() {
    let code = board_code(&mission(11).unwrap().layout, None);
    let mistyped = format!("{}{}", &code[..code.len() - 1], if code.ends_with('0') { '1' } else { '0' });
    let cases = [
        (&mistyped[..], "one of its digits is wrong"),
        (&code[..code.len() - 3], "needs 49 hexadecimal digits"),
        ("Shape: hexagon\n*..", "line 1: there is no such shape"),
        ("Shape: hex\n*o_..\n.xyz.\n.....", "line 3, column 2"),
        ("Shape: hex\nxy.\n*o.\n...", "line 2, column 1"),
        ("Shape: wrap\n*..", "at least 3 cells"),
        ("Shape: hex\n17.\n...", "line 2, column 2"),
        ("Shape: hex\n*o_..\n..x..", "line 3, column 3"),
    ];
    for (text, fault) in cases {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(fault), "{text}: {error}");
    }
    let triangle = Asked { shape: Some(Shape::Triangle), rule: None };
    assert!(
        open_as(code.as_bytes(), &code, "", triangle).unwrap_err().to_string().contains("it is a hex field")
    );
    let Ok(Opened::Position { position, .. }) = open_as(b"", ".....\n..b..\n....3", "", triangle) else {
        panic!()
    };
    assert_eq!(position.number(Cell::new(2, 1)), Some(11));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn odds_are_those_of_brute_force_and_hints_are_sound(
        position in small_positions_of(Variant::all().filter(|variant| variant.rule.twist_odds().is_some()).collect())
    ) {
        let odds = Odds::of(&position).unwrap();
        let all = all_layouts(&position);
        for cell in hidden(&position) {
            prop_assert!((odds.at(cell) - share(&all, cell)).abs() < 1e-12, "{cell:?}");
        }
        let hint = Hint::of(&position, Cell::new(0, 0)).unwrap().unwrap();
        prop_assert_eq!(hint.guess.is_some(), hidden(&position).iter().all(|&cell| share(&all, cell) > 0.0));
        prop_assert!(hint.known_mines.iter().all(|&cell| share(&all, cell) == 1.0));
        if hint.reason != Reason::MinesLeft {
            let mut shown = layouts(&position, &hint.numbers, None);
            shown.retain(|mines| hint.known_mines.iter().all(|mine| mines.contains(mine)));
            prop_assert!(hint.safe.iter().all(|&cell| share(&shown, cell) == 0.0));
            prop_assert!(hint.mines.iter().all(|&cell| share(&shown, cell) == 1.0));
        }
        prop_assert!(hint.safe.iter().all(|&cell| share(&all, cell) == 0.0));
    }
}
