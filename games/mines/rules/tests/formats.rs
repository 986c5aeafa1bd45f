//! Other programs' files. Each sample is built here, and holds the same game: a flag, an open and a chord.
#![cfg(test)]

use mines_rules::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const ROWS: [&str; 2] = ["..*", "..."];
/// The sample game's button events: each one's code in RMV and EVF, its time in ms, and its cell.
const BUTTONS: [(u8, u16, [u8; 2]); 6] =
    [(2, 0, [1, 1]), (3, 0, [1, 1]), (4, 100, [2, 0]), (5, 100, [2, 0]), (6, 250, [1, 1]), (7, 250, [1, 1])];

fn read(bytes: &[u8], name: &str) -> Result<Opened, FormatError> {
    open(bytes, &String::from_utf8_lossy(bytes), name)
}

fn recording(bytes: &[u8]) -> Recording {
    match read(bytes, "") {
        Ok(Opened::Recording(recording)) => *recording,
        other => panic!("{other:?}"),
    }
}

fn events(write: impl Fn(u8, [u8; 2], [u8; 2]) -> Vec<u8>) -> Vec<u8> {
    BUTTONS
        .into_iter()
        .flat_map(|(code, ms, cell)| write(code, ms.to_be_bytes(), cell.map(|place| place * 16 + 8)))
        .collect()
}

fn avf() -> Vec<u8> {
    let kind = |code: u8| [3, 5, 9, 17, 33, 65][usize::from(code) - 2];
    let events = events(|code, [_, ms], [x, y]| vec![kind(code), 0, 1, x, ms / 10, 0, 0, y]);
    [
        &[52, 0, 0, 0, 0, 6, 2, 1, 0, 1, 1, 3, 0, 0][..],
        b"[3|date]",
        &events,
        &[0; 8],
        b"cs=",
        &[b'x'; 17],
        b"\rA <b>\rArbiter",
    ]
    .concat()
}

fn rmv() -> Vec<u8> {
    let events = events(|code, [high, low], [x, y]| vec![code, 0, high, low, 0, 0, x, 0, y]);
    let lengths = [0, 0, 0, 8, 0, 10, 0, 0, 0, 0, 0, 0];
    [
        &b"*rmv\0\x02"[..],
        &[0; 6],
        &lengths,
        &[0; 6],
        b"\0\x01\x05A <b>",
        &[0, 0, 0, 0, 3, 2, 0, 1, 2, 0],
        &events[9..],
        &[16, 0, 0, 250],
    ]
    .concat()
}

fn evf3() -> Vec<u8> {
    let events = events(|code, [high, low], [x, y]| vec![code, 0, high, low, 0, x, 0, y]);
    [
        &[3, 0x80, 0, 2, 3, 0, 1, 16, 0, 0, 0, 2, 0, 0, 250][..],
        b"\0A <b>\0",
        &[0; 6],
        &[0x20],
        &events,
        &[255],
    ]
    .concat()
}

fn evf4() -> Vec<u8> {
    // In EVF 4, times and positions are relative to the previous event.
    let events = [
        [2, 0, 0, 24, 0, 24],
        [3, 0, 0, 0, 0, 0],
        [4, 100, 0, 16, 255, 240],
        [5, 0, 0, 0, 0, 0],
        [6, 150, 255, 240, 0, 16],
        [7, 0, 0, 0, 0, 0],
    ];
    [
        &[4, 0x80, 0, 2, 3, 0, 1, 16, 0, 0, 0, 2, 0, 0, 0, 250][..],
        &[0; 18],
        b"\0A <b>\0",
        &[0; 4],
        &[0x20, 0, 0],
        &events.concat(),
        &[0],
    ]
    .concat()
}

fn rawvf() -> Vec<u8> {
    write_rawvf(&recording(&evf3())).unwrap().replace("Level", "Player: A <b>\nLevel").into_bytes()
}

/// Before version 3 there is no byte of settings, and before version 2 no string for the device.
fn early_evf(version: u8) -> Vec<u8> {
    let mut bytes = evf3();
    bytes[0] = version;
    bytes.drain(22..22 + usize::from(version < 2));
    bytes.remove(2);
    bytes
}

/// Minesweeper Clone 2007, with the key 1,234. The order of the bits was worked out apart from the reader.
fn mvf() -> Vec<u8> {
    const PLACES: [u8; 48] = [
        6, 28, 42, 0, 15, 22, 41, 44, 13, 17, 35, 4, 7, 46, 12, 23, 31, 38, 1, 3, 8, 9, 19, 24, 32, 34, 39,
        18, 20, 37, 10, 16, 21, 25, 30, 11, 26, 27, 29, 33, 40, 43, 47, 2, 5, 14, 36, 45,
    ];
    let events = events(|code, [_, ms], [x, y]| {
        let buttons = [4, 0, 1, 0, 2, 0][usize::from(code) - 2];
        let bits = buttons | (u64::from(y) + 32) << 3 | (u64::from(x) + 32) << 14 | u64::from(ms) << 25;
        let shuffled: u64 = PLACES.iter().enumerate().map(|(bit, place)| (bits >> bit & 1) << place).sum();
        shuffled.to_le_bytes()[..6].to_vec()
    });
    let mut header = [0; 71];
    header[..2].copy_from_slice(&[0x11, 0x4D]);
    header[27] = b'7';
    let facts = [12, 24, 0x07, 0xD7, 18, 30, 0, 4, 1, 0, 0, 250, 0, 3, 2, 0, 1, 3, 1];
    [&header[..], &facts, b"\x05A <b>", &[0x04, 0xD2, 0, 0, 6], &events].concat()
}

fn samples() -> [Vec<u8>; 10] {
    let written = write_evf(&recording(&avf())).unwrap();
    [avf(), rmv(), evf3(), evf4(), rawvf(), mvf(), early_evf(0), early_evf(1), early_evf(2), written]
}

#[test]
fn every_format_gives_the_same_clicks_path_and_digest() {
    let first = recording(&avf());
    for sample in samples() {
        let other = recording(&sample);
        let Clicks { left, right, double, path } = other.clicks();
        assert_eq!((left, right, double, path.unwrap().round()), (1, 1, 1, 45.0));
        assert_eq!(digest(&other.game), digest(&first.game));
    }
    assert_eq!(recording(&mvf()).started, Some(Date::Local([2007, 12, 24, 18, 30, 0])));
}

#[test]
fn a_set_gives_up_its_replays_or_says_where_it_is_cut() {
    let member = |name: &str, bytes: Vec<u8>| {
        [name.as_bytes(), &[0], &(bytes.len() as u32).to_be_bytes(), &bytes, b"ok"].concat()
    };
    let set = [vec![0, 0, 2], member("one", evf3()), member("two", evf4())].concat();
    let members = members_of_set(&set, "").unwrap().unwrap();
    let found: Vec<_> = members.into_iter().map(|(name, place)| (name, set[place].to_vec())).collect();
    assert_eq!(found, [("one".to_owned(), evf3()), ("two".to_owned(), evf4())]);
    assert_eq!(read(&set, ""), Err(FormatError::Set { replays: 2 }));
    assert!(
        read(&set[..set.len() - 9], "a.evfs").unwrap_err().to_string().contains("cut short in its replays")
    );
    assert!(samples().iter().all(|sample| members_of_set(sample, "").is_none()));
    assert!(read(&[8, 8, 0, 0, 7], "old.mvf").unwrap_err().to_string().contains("before 0.97"));
}

#[test]
fn every_replay_format_is_known_by_its_contents() {
    for sample in samples() {
        let Recording { game, time_ms, player, .. } = recording(&sample);
        let moves: Vec<_> = game.moves().iter().map(|command| (command.at_ms, command.action)).collect();
        assert_eq!(
            moves,
            [
                (0, Move::Open(Cell::new(1, 1))),
                (100, Move::Flag(Cell::new(2, 0))),
                (250, Move::Chord(Cell::new(1, 1)))
            ]
        );
        assert_eq!(
            (game.layout().unwrap().rows(), game.status(), time_ms, player.as_str()),
            (ROWS.map(String::from).into(), Status::Won, 250, "A <b>")
        );
        assert_eq!(read(&sample, "misnamed.mbf"), read(&sample, ""));
    }
}

#[test]
fn a_cut_or_unknown_file_names_the_place_and_the_cause() {
    for (sample, name) in samples().into_iter().zip(["a.avf", "a.rmv", "a.evf", "a.EVF"]) {
        let cut = sample.len() - if name == "a.avf" { 50 } else { 10 };
        let error = read(&sample[..cut], name).unwrap_err().to_string();
        assert!(["byte", "cut short", "events"].iter().all(|words| error.contains(words)), "{error}");
    }
    assert!(read(&[3, 2, 0, 1, 3, 0], "a.mbf").unwrap_err().to_string().contains("3,0 is outside"));
    assert_eq!(read(b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", "a.png"), Err(FormatError::Unknown));
}

#[test]
fn a_text_with_too_many_lines_or_titles_is_refused() {
    let under = |lines: String| read(format!("{lines}*.").as_bytes(), "").map(drop);
    assert_eq!(under("\n".repeat(4_000_001)), Err(FormatError::TooLong { most: 4_000_000 }));
    assert_eq!(under("Title\n".repeat(200)), Ok(()));
    assert!(under("Title\n".repeat(201)).unwrap_err().to_string().starts_with("line 201"));
}

#[test]
fn a_tatham_id_reads_masked_or_plain_and_in_a_link() {
    let plain = read(b"7x4:0,0,u1234567", "").unwrap();
    assert_eq!(
        plain.board().map(|(layout, start)| (layout.rows()[0].clone(), start)),
        Some(("...*..*".to_owned(), Some(Cell::new(0, 0))))
    );
    for id in [
        "7x4:0,0,m07fa650",
        " 7X4N12:0,0,M07FA650\r\n",
        "https://arcade.example/?game=mines&board=7x4%3A0%2C0%2Cm07fa650&from=chat",
    ] {
        assert_eq!(read(id.as_bytes(), "").as_ref(), Ok(&plain), "{id}");
    }
    assert!(read(b"9x9n10#12345", "").unwrap_err().to_string().contains("holds a seed"));
    assert!(read(b"7x4:0,0,m07fa65", "").unwrap_err().to_string().contains("needs 7 hexadecimal digits"));
}

#[test]
fn a_position_reads_with_its_stated_mines() {
    for text in
        ["3x2x1\n.1.\nF1.", "Mines: 1\r\n\r\n. 1 .\r\nf 1 . \r\n", "Stuck here, 1 mines\n.;1;.\nF;1;."]
    {
        let Ok(Opened::Position { position, has_mines: true }) = read(text.as_bytes(), "") else {
            panic!("{text}")
        };
        assert_eq!((position.rows(), position.size().mines()), (vec![".1.".to_owned(), "F1.".to_owned()], 1));
    }
    assert!(read(b".1.\n.9.", "").unwrap_err().to_string().contains("line 2, column 2"));
    assert!(read(b"1qy\n.1.", "").unwrap_err().to_string().contains("line 1, column 2"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_export_reads_back_or_is_refused_for_its_limit(width in prop_oneof![1..12u32, 250..260u32], height in 1..12u32, share in 0.0..1.0, seed: u64) {
        let size = Size::new(width, height, (f64::from(width * height) * share) as u32).unwrap();
        let layout = Setup::Random { size, first_click: FirstClick::Safe, seed }.layout_for(size.middle(), &|| false).unwrap();
        let board = |start| Ok(Opened::Board { layout: layout.clone(), start });
        prop_assert_eq!(read(board_code(&layout, Some(size.middle())).as_bytes(), ""), board(Some(size.middle())));
        prop_assert_eq!(read(layout.rows().join("\n").as_bytes(), ""), board(None));
        prop_assert_eq!(write_mbf(&layout).map(|bytes| read(&bytes, "")), if width > 255 { Err(Limit::MbfSides) } else { Ok(board(None)) });
        prop_assert_eq!(write_tatham(&layout, None).is_ok(), size.cells() - size.mines() >= 9);
    }

    #[test]
    fn a_damaged_replay_is_refused_or_is_a_legal_game(which in 0..10usize, changes: [(prop::sample::Index, u8); 2]) {
        let mut sample = samples()[which].clone();
        for (place, byte) in changes { *place.get_mut(&mut sample) = byte; }
        match read(&sample, "") {
            Ok(Opened::Recording(recording)) => prop_assert_eq!(Replay::of(&recording.game).play(), Ok(recording.game)),
            other => prop_assert!(other.is_err(), "{other:?}"),
        }
    }
}
