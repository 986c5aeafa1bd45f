//! Rooms: their lobbies, their rounds and their limits.

use std::io::Write;
use std::net::TcpStream;

use mines_rules::online::{Update, View};
use mines_rules::{Analysis, Face, Position};
use protocol::{Code, Lane, Plan, Refusal, Signal, Stance, ToClient, ToServer};
use reko_rules::online::{Follower, Report};
use tempfile::tempdir;

use crate::Server;
use crate::guest::{Guest, knock, refusal};

/// Two members who have agreed on `plan`.
fn pair(server: &Server, plan: Plan) -> [Guest; 2] {
    let mut maker = Guest::makes(&server.origin(), 0, "Maker");
    maker.says(ToServer::Plan(plan));
    let mut friend = Guest::joins(&server.origin(), maker.code, "<b>Friend</b>");
    friend.sees(|lobby| lobby.plan == plan);
    [maker, friend]
}

fn round(message: ToClient) -> Option<Vec<String>> {
    if let ToClient::Round { names, .. } = message { Some(names) } else { None }
}

#[test]
fn a_room_outlives_its_maker_and_a_key_gets_a_place_back() {
    let data = tempdir().unwrap();
    let server = Server::start(&data, &[]);
    let [mut maker, mut friend] = pair(&server, Plan::RaceExpert);
    friend.sees(|lobby| {
        lobby.members.len() == 2 && lobby.members.iter().all(|member| member.delay_ms.is_some())
    });
    maker.says(ToServer::Signal(Signal::Hello));
    friend.hears(|message| {
        (message == ToClient::Signal { member: maker.id, signal: Signal::Hello }).then_some(())
    });
    maker.says(ToServer::Leave);
    friend.sees(|lobby| lobby.members.len() == 1);

    let path = protocol::path(&friend.code);
    let with_key =
        |takes_over| Guest::welcomed(knock(&server.origin(), &path, "Again", &[friend.key], takes_over));
    let mut second_window = with_key(false);
    let same_window = with_key(true);
    assert!(second_window.id != friend.id && same_window.id == friend.id);
    drop(same_window);
    second_window.sees(|lobby| !lobby.members[0].is_present);
    assert_eq!(with_key(false).id, friend.id);
    assert_eq!(refusal(&mut *friend.socket), Some(Refusal::Replaced));
}

#[test]
fn those_who_are_ready_can_start_without_the_silent_unless_they_are_asked_to_wait() {
    let data = tempdir().unwrap();
    let server = Server::start(&data, &[]);
    let [mut maker, mut friend] = pair(&server, Plan::RaceBeginner);
    let mut idler = Guest::joins(&server.origin(), maker.code, "Idler");
    maker.stands(Stance::Ready);
    friend.stands(Stance::Ready);
    maker.sees(|lobby| lobby.members.iter().filter(|member| member.stance == Stance::Ready).count() == 2);
    maker.says(ToServer::Hurry);
    idler.sees(|lobby| lobby.countdown.is_some());
    maker.sees(|lobby| lobby.countdown.is_some());
    idler.says(ToServer::Signal(Signal::Wait));
    maker.sees(|lobby| lobby.countdown.is_none() && !lobby.members[0].is_playing);
    maker.says(ToServer::Hurry);
    assert_eq!(idler.hears(round), ["Maker", "<b>Friend</b>"]);
}

#[test]
fn every_field_is_cleared_by_logic_from_what_its_players_are_sent() {
    let data = tempdir().unwrap();
    let server = Server::start(&data, &[]);
    let play = |plan: Plan| {
        let mut guests = pair(&server, plan);
        for guest in &mut guests {
            guest.stands(Stance::Ready);
        }
        let update = |message| if let ToClient::Mines(update) = message { Some(update) } else { None };
        let [solver, _] = &mut guests;
        let mut view = View::new(&solver.hears(update)).unwrap();
        let mut asked = Vec::new();
        while view.own().is_none_or(|own| own.ended_ms.is_none()) {
            let update = solver.hears(update);
            let is_whole = matches!(update, Update::Standings { clock_ms: 0.., .. });
            view.hear(update).unwrap();
            asked.retain(|&cell| view.shown.face(cell) == Some(Face::Hidden));
            if is_whole && asked.is_empty() && view.own().unwrap().left > 0 {
                asked = Analysis::of(&Position::of(&view.shown)).unwrap().safe;
                assert!(!asked.is_empty(), "{plan:?} needs a guess");
                asked.truncate(20);
                // A player who clicked as fast as this would be refused.
                std::thread::sleep(std::time::Duration::from_millis(9 * asked.len() as u64));
                for &cell in &asked {
                    solver.says(ToServer::Mines(mines_rules::online::Report::Open(cell)));
                }
            }
        }
        assert_eq!(view.own().map(|own| (own.left, own.blasts)), Some((0, 0)), "{plan:?}");
    };
    std::thread::scope(|scope| {
        for plan in Plan::BY_GAME[1..].concat() {
            scope.spawn(move || play(plan));
        }
    });
}

#[test]
fn a_watcher_who_comes_late_and_a_player_who_asks_again_get_the_same_log() {
    let data = tempdir().unwrap();
    let server = Server::start(&data, &[]);
    let [mut maker, mut friend] = pair(&server, Plan::RekoClassic);
    maker.stands(Stance::Ready);
    friend.stands(Stance::Ready);
    maker.hears(round);
    let mut ticks = 0;
    while ticks < 100 {
        maker.says(ToServer::Reko(Report::Steer { stamp: 0, first_tick: 0, inputs: Vec::new() }));
        maker.says(ToServer::Reko(Report::Pause(false)));
        ticks += maker.hears(|message| {
            Some(u32::from(matches!(message, ToClient::Reko(reko_rules::online::Update::Tick(_)))))
        });
    }
    maker.says(ToServer::Reko(Report::Pause(true)));
    maker.says(ToServer::Reko(Report::Resend));
    let follow = |guest: &mut Guest| {
        let log = guest.hears(|message| {
            if let ToClient::Reko(reko_rules::online::Update::Log(log)) = message { Some(log) } else { None }
        });
        let mut follower = Follower::new(log).unwrap();
        assert_eq!(follower.catch_up(&mut Vec::new()), Ok(None));
        follower
    };
    let player = follow(&mut maker);
    let watcher = follow(&mut Guest::joins(&server.origin(), maker.code, "Late"));
    assert!(player.known().tick() >= 100 && player.known() == watcher.known());
    assert_eq!((player.own_seats(), watcher.own_seats().len()), (0..1, 0));
}

#[test]
fn each_refusal_has_its_cause_and_disturbs_nobody_else() {
    let data = tempdir().unwrap();
    let mut server = Server::start(&data, &[]);
    let origin = server.origin();
    let mut maker = Guest::makes(&origin, 0, "Maker");
    let path = protocol::path(&maker.code);
    let refused = |path: &str, name: &str| refusal(&mut *knock(&origin, path, name, &[], false));
    assert_eq!(refused(&path.replace("version=", "version=9"), "Old"), Some(Refusal::OtherVersion));
    assert_eq!(refused(&protocol::path(&Code::new(Lane::of(0), [7; 16])), "Lost"), Some(Refusal::NoSuchRoom));
    assert_eq!(refused(&path, "a\u{202E}b"), Some(Refusal::Malformed));
    let hello = protocol::encode(&ToServer::Signal(Signal::Hello));
    for (messages, cause) in [
        (vec![vec![0xFF; 9]], Refusal::Malformed),
        (vec![vec![0; protocol::LARGEST_REPORT + 1]], Refusal::Malformed),
        (vec![hello; 20_000], Refusal::TooOften),
    ] {
        let mut guest = Guest::joins(&origin, maker.code, "Unruly");
        for message in messages {
            guest.socket.send(message);
        }
        assert_eq!(refusal(&mut *guest.socket), Some(cause));
    }
    maker
        .sees(|lobby| lobby.members.len() == 4 && lobby.members[1..].iter().all(|member| !member.is_present));
    let _others: Vec<Guest> =
        (1..protocol::MOST_MEMBERS).map(|_| Guest::joins(&origin, maker.code, "Many")).collect();
    assert_eq!(refused(&path, "Late"), Some(Refusal::RoomIsFull));
    let _rooms: Vec<Guest> = (1..20).map(|lane| Guest::makes(&origin, lane, "Greedy")).collect();
    let attempts = [1, 2, 3].map(|_| {
        crate::guest::listen(&mut *knock(&origin, &protocol::path(&Lane::of(0)), "Greedy", &[], false), Some)
    });
    assert!(attempts.contains(&net::Heard::Closed { code: Some(Refusal::TooOften as u16) }));

    maker.sees(|lobby| lobby.members.len() == protocol::MOST_MEMBERS);
    server.signal("TERM");
    assert_eq!(refusal(&mut *maker.socket), Some(Refusal::ServerStops));
    assert!(server.process.wait().unwrap().success());
    let log = std::fs::read_to_string(data.path().join("log")).unwrap();
    assert!(
        log.contains(r#""is_clean":true"#)
            && !log.contains(&maker.code.to_string())
            && !log.contains("Maker")
    );
}

#[test]
fn a_member_who_answers_no_ping_is_marked_as_away() {
    let data = tempdir().unwrap();
    let server = Server::start(&data, &[]);
    let mut maker = Guest::makes(&server.origin(), 0, "Maker");
    let line = TcpStream::connect(&server.address).unwrap();
    let (mut deaf, _) = tungstenite::client(server.origin() + &protocol::path(&maker.code), line).unwrap();
    deaf.send(
        protocol::encode(&ToServer::Hello { name: "Deaf".to_owned(), keys: Vec::new(), takes_over: false })
            .into(),
    )
    .unwrap();
    maker.sees(|lobby| lobby.members.len() == 2);
    maker.sees(|lobby| !lobby.members[1].is_present);
}

#[test]
fn one_network_cannot_take_every_connection_and_only_a_named_proxy_speaks_for_others() {
    let data = tempdir().unwrap();
    let statuses = |server: &Server| -> Vec<String> {
        let ask = |client: usize| {
            let mut line = TcpStream::connect(&server.address).unwrap();
            let head = format!(
                "POST /api/players HTTP/1.1\r\nX-Real-IP: 192.0.2.{}\r\nContent-Length: 12",
                client % 250
            );
            line.write_all(format!("{head}\r\n\r\n{{\"name\":\"a\"}}").as_bytes()).ok();
            line
        };
        let lines: Vec<TcpStream> = (0..300).map(ask).collect();
        let status = |mut line: &TcpStream| {
            let mut head = [0; 12];
            std::io::Read::read_exact(&mut line, &mut head)
                .map_or("503".into(), |()| String::from_utf8_lossy(&head[9..]).into_owned())
        };
        let mut statuses: Vec<String> = lines.iter().map(status).collect();
        statuses.sort();
        statuses.dedup();
        statuses
    };
    assert_eq!(statuses(&Server::start(&data, &[])), ["201", "429", "503"]);
    assert_eq!(statuses(&Server::start(&data, &["--proxy", "127.0.0.1"])), ["201"]);
}
