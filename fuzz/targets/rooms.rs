//! A room's messages, each after a byte that gives its length. The server's side hears them as a client's, and the
//! client's side as a server's.
#![no_main]

use mines_rules::online::{Contest, Umpire, View};
use mines_rules::{Cell, Layout};
use protocol::{ToClient, ToServer};
use reko_rules::online::{Follower, Referee, Update};
use reko_rules::{ENDLESS_2, Setup};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&kind, mut rest)) = bytes.split_first() else { return };
    let contest = if kind % 2 == 0 { Contest::Race } else { Contest::CoOp };
    let layout = Layout::new(6, 5, (0..30).map(|cell| cell % 5 == 3)).expect("it is a board");
    let mut umpire = Umpire::new(contest, layout, Cell::new(0, 0), 2);
    umpire.begins(0);
    let mut view = View::new(&umpire.welcome(Some(0), 0)[0]).expect("a welcome begins with a field");
    let mut referee = Referee::new(Setup { players: 3, ..Setup::new(&ENDLESS_2, kind.into()) });
    let Update::Log(log) = referee.welcome(0..2) else { unreachable!("a welcome is a log") };
    let mut follower = Follower::new(log).expect("it is this version's");
    let mut turn = 0;
    while let Some((message, later)) =
        rest.split_first().and_then(|(&length, rest)| rest.split_at_checked(length.into()))
    {
        rest = later;
        turn += 1;
        match protocol::decode(message) {
            Some(ToServer::Reko(report)) => {
                referee.hear([0..2, 2..3, 3..3][turn % 3].clone(), report);
                for _ in 0..8 {
                    referee.tick();
                }
            }
            Some(ToServer::Mines(report)) => drop(umpire.hear(turn % 2, report, 4000 * turn as i64)),
            Some(ToServer::Hello { name, .. }) => {
                drop((protocol::name(&name), arcade::Invitation::read(&name)))
            }
            _ => {}
        }
        match protocol::decode(message) {
            Some(ToClient::Reko(update)) => {
                let now = turn as f64 / 10.0;
                if follower.hear(update, now).and_then(|()| follower.catch_up(&mut Vec::new())).is_ok() {
                    follower.steer(now, |_| Default::default(), &mut Vec::new());
                    follower.shown();
                }
            }
            Some(ToClient::Mines(update)) => drop((view.hear(update), view.own())),
            _ => {}
        }
    }
});
