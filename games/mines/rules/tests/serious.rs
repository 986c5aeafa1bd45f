//! The pointer, the community's figures, and the coach for speed.
#![cfg(test)]

use mines_rules::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sim::Game;

fn layout(rows: &str) -> Layout {
    let text = rows.replace('/', "\n");
    open(text.as_bytes(), &text, "").unwrap().board().unwrap().0.clone()
}

/// Plays RAWVF events such as `lc 1 0`, a tenth of a second apart, in the middles of cells.
fn played(rows: &str, events: &str) -> Recording {
    let size = layout(rows).size();
    let board = rows.replace('/', "\n").replace('.', "0");
    let mut text = format!(
        "Width: {}\nHeight: {}\nMines: {}\nBoard:\n{board}\nEvents:\n",
        size.width(),
        size.height(),
        size.mines()
    );
    for (tenths, event) in events.split(", ").enumerate() {
        let words: Vec<&str> = event.split(' ').collect();
        let [x, y] = [1, 2].map(|at| words[at].parse::<i32>().unwrap() * 16 + 8);
        text += &format!("{}.{} {} ({x} {y})\n", tenths / 10, tenths % 10, words[0]);
    }
    let Ok(Opened::Recording(recording)) = open(text.as_bytes(), &text, "") else { panic!("{text}") };
    *recording
}

fn game_of(rows: &str, moves: &[(u64, Move)]) -> Mines {
    let mut game = Mines::new(Setup::Fixed(layout(rows)));
    for &(at_ms, action) in moves {
        game.apply(&Command { at_ms, action }, &mut Vec::new()).unwrap();
    }
    game
}

#[test]
fn clicks_are_counted_as_ranked_players_count_them() {
    let cases = [
        ("a click on a number is a click", "lc 1 1, lr 1 1, lc 1 1, lr 1 1", [2, 0, 0]),
        ("so is one off the board", "lc 1 1, lr 1 1, lc 1 1, lr -1 1", [2, 0, 0]),
        (
            "a chord that begins with the right is one",
            "lc 1 1, lr 1 1, rc 1 1, lc 1 1, lr 1 1, rr 1 1",
            [1, 0, 1],
        ),
        (
            "a flag that slides into a chord is two",
            "lc 1 1, lr 1 1, rc 0 0, lc 1 1, lr 1 1, rr 1 1",
            [1, 1, 1],
        ),
        (
            "what is undone before the start is none",
            "rc 0 0, rr 0 0, rc 0 0, rr 0 0, lc 1 1, lr 1 1",
            [1, 0, 0],
        ),
    ];
    for (case, events, counts) in cases {
        let Clicks { left, right, double, .. } = played("*..*/..../....", events).clicks();
        assert_eq!([left, right, double], counts, "{case}");
    }
    let path = played("*..*/..../....", "mv 3 2, lc 1 1, lr 1 1, mv 9 9, mv 3 1, mv 3 2").clicks().path;
    assert_eq!(path, Some(48.0));
}

#[test]
fn the_figures_follow_their_definitions() {
    let recording = played(
        "*.*./..../.*..",
        "lc 1 0, lr 1 0, rc 0 0, rr 0 0, lc 1 0, lr 1 0, lc 3 0, lr 3 0, lc 2 0, lr 2 0",
    );
    let performance = Performance::of(&recording.game, recording.clicks()).unwrap();
    let figure =
        |figure, size| performance.figure(figure, size, 2000).map(|value| (value * 1000.0).round() / 1000.0);
    let figures = Figure::ALL.map(|each| figure(each, recording.game.size()).unwrap_or(-1.0));
    assert_eq!(figures, [6.0, 1.0, 6.0, 4.0, 1.0, 0.0, 80.0, 0.4, 0.6, 0.667, 2.0, -1.0, 6.0, 1.0, 2.0]);
    assert_eq!(figure(Figure::Stnb, Preset::Expert.size()), Some(154.599));
    assert_eq!(performance.figure(Figure::Speed, recording.game.size(), 0), None);
}

#[test]
fn the_short_way_clears_the_board_in_no_more_clicks_than_its_3bv() {
    for seed in 0..50 {
        let size = Preset::Expert.size();
        let layout = Setup::Random { size, first_click: FirstClick::Any, seed }
            .layout_for(size.middle(), &|| false)
            .unwrap();
        let way = short_way(&layout).unwrap();
        assert!(way.status() == Status::Won && (way.moves().len() as u32) < Figures::of(&layout).bv3);
    }
}

#[test]
fn a_range_of_3bv_is_met_or_given_up() {
    let setup =
        Setup::Random { size: Preset::Intermediate.size(), first_click: FirstClick::Opening, seed: 1 };
    let bv3 =
        |range| setup.layout_within(Cell::new(3, 3), range, &|| false).map(|layout| Figures::of(&layout).bv3);
    assert!(bv3([38, 40]).is_some_and(|bv3| (38..=40).contains(&bv3)));
    assert_eq!(bv3([216, 216]), None);
}

#[test]
fn the_pace_names_the_pattern_behind_a_pause_and_the_flag_that_no_chord_used() {
    let moves = [
        (0, Move::Open(Cell::new(0, 3))),
        (3000, Move::Flag(Cell::new(1, 1))),
        (3200, Move::Open(Cell::new(2, 1))),
    ];
    let pace = Pace::of(&game_of("*...*/.*.*./...../.....", &moves), &|| false).unwrap();
    assert_eq!(pace.pauses, [Wait { at: 1, ms: 3000, pattern: Pattern::OneTwo }]);
    assert_eq!(pace.idle_flags, [1]);
    let (_, sighting) = pace.sightings.iter().find(|(wait, _)| wait.at == 1).unwrap();
    assert_eq!((&sighting.numbers.len(), &sighting.mines[..]), (&2, &[Cell::new(1, 1)][..]));
}

#[test]
fn the_pace_finds_a_trip_across_the_board_and_back() {
    let rows = ".*..........*./..............";
    let open = |at_ms, x, y| (at_ms, Move::Open(Cell::new(x, y)));
    let returns = |moves: &[_]| Pace::of(&game_of(rows, moves), &|| false).unwrap().returns;
    assert_eq!(returns(&[open(0, 5, 0), open(1, 1, 1), open(2, 0, 1), open(3, 12, 1), open(4, 0, 0)]), [4]);
    assert_eq!(
        returns(&[open(0, 5, 0), open(1, 1, 1), open(2, 0, 1), open(3, 0, 0), open(4, 12, 1)]),
        [0; 0]
    );
}

#[test]
fn a_coin_toss_is_pointed_out_while_other_cells_are_still_safe() {
    let open = |at_ms, x, y| (at_ms, Move::Open(Cell::new(x, y)));
    // Only the two cells in the corner can hold its mine, and nothing but mines could ever see one without the other.
    let rows = "*......./......../**..*.../........";
    let game = game_of(rows, &[open(0, 6, 0), open(200, 2, 2), open(900, 3, 2), open(1500, 0, 1)]);
    let pace = Pace::of(&game, &|| false).unwrap();
    let [(since, put_off_ms)] = pace.tosses[..] else { panic!("{pace:?}") };
    assert_eq!(put_off_ms, 900 - game.moves()[since - 1].at_ms);
    let hint = Hint::of(&Position::of(&game.rewound(since)), Cell::new(0, 0)).unwrap().unwrap();
    assert!(
        !hint.safe.is_empty() && hint.toss.contains(&Cell::new(0, 0)) && hint.toss.contains(&Cell::new(0, 1))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Whatever the controls make of a stroke, the trail makes the same game, and so does each file that holds it.
    #[test]
    fn a_recorded_pointer_makes_the_moves_that_were_made(steps in prop::collection::vec((0..8usize, 0..8usize, -1..6i32, -1..4i32), 1..80)) {
        let mut game = Mines::new(Setup::Fixed(layout("*..*./...../..*..")));
        let mut recorder = Recorder::new(Trail::new(32, false), Shape::Square);
        for (step, (act, tried, x, y)) in (0..).zip(steps) {
            let cell = Cell::new(x, y);
            let tried = [Move::Open(cell), Move::Flag(cell), Move::Chord(cell)].get(tried).copied();
            let tried = tried.filter(|_| game.size().contains(cell));
            let acts = [Act::Move, Act::LeftDown, Act::LeftUp, Act::RightDown, Act::RightUp, Act::MiddleDown, Act::MiddleUp];
            let at_ms = if game.turns() == 0 { 0 } else { 300 * step };
            match (acts.get(act), tried) {
                (Some(&act), _) => recorder.note(Stroke { at_ms, act, at: [x * 32 + 5, y * 32 + 5] }, tried),
                (None, Some(action)) => recorder.click(action, at_ms),
                (None, None) => recorder.let_go(at_ms),
            }
            tried.and_then(|action| game.apply(&Command { at_ms, action }, &mut Vec::new()).ok());
        }
        let recording = Recording::new(game.clone(), Some(recorder.trail().clone()));
        prop_assert!(recording.pointer().is_some());
        let stored: Replay = serde_json::from_str(&serde_json::to_string(&Replay::of_recording(&recording)).unwrap()).unwrap();
        prop_assert_eq!(&stored.recording().unwrap(), &recording);
        for bytes in write_evf(&recording).into_iter().chain(write_rawvf(&recording).map(String::into_bytes)) {
            let Ok(Opened::Recording(read)) = open(&bytes, &String::from_utf8_lossy(&bytes), "") else { panic!() };
            prop_assert_eq!(Position::of(&read.game), Position::of(&game));
            prop_assert_eq!((read.time_ms, read.clicks().all()), (game.time_ms(), recording.clicks().all()));
        }
    }
}
