//! The bytes of the messages, which may change only with the protocol's version.

use mines_rules::Cell;
use protocol::{Plan, Signal, Stance, ToClient, ToServer, VERSION, decode, encode};
use reko_rules::online::Report;
use reko_rules::{Aim, Character, Input};

#[test]
fn the_bytes_of_this_version_are_pinned() {
    let steer = Report::Steer { stamp: 300, first_tick: 2, inputs: vec![Input::new(1, 0, Aim::default())] };
    let pinned: [(ToServer, &[u8]); 6] = [
        (
            ToServer::Hello { name: "Ä".to_owned(), keys: Vec::new(), takes_over: true },
            &[0, 2, 0xC3, 0x84, 0, 1],
        ),
        (ToServer::Stand { stance: Stance::Watching, crew: vec![Character::Reko] }, &[1, 2, 1, 0]),
        (ToServer::Plan(Plan::CoOpLarge), &[2, 7]),
        (ToServer::Signal(Signal::Again), &[4, 5]),
        (ToServer::Reko(steer), &[6, 0, 0xAC, 2, 2, 1, 0x80, 40, 0]),
        (ToServer::Mines(mines_rules::online::Report::Flag(Cell::new(1, 2), true)), &[7, 2, 2, 4, 1]),
    ];
    assert_eq!(VERSION, 1);
    for (message, bytes) in pinned {
        assert_eq!(encode(&message), bytes);
        assert_eq!(decode(bytes), Some(message));
        assert_eq!(decode::<ToServer>(&bytes[..bytes.len() - 1]), None);
        assert_eq!(decode::<ToServer>(&[bytes, &[0]].concat()), None);
    }
    assert_eq!(encode(&ToClient::Round { number: 9, names: vec!["a".to_owned()] }), [3, 9, 1, 1, b'a']);
}

#[test]
fn every_plan_is_of_one_game() {
    assert!(Plan::BY_GAME.concat().into_iter().all(|plan| plan.reko().is_some() != plan.mines().is_some()));
}
