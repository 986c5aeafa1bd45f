//! Two browsers and the desktop program in one room.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use protocol::{Code, Plan, Stance, ToServer};
use serde_json::Value;

use crate::browser::{Browser, Kind};
use crate::desktop::Desktop;
use crate::guest::Guest;
use crate::hosting::Hosting;
use crate::player::{Player, becomes, eventually, take_a_breath};

/// A way to a server with a round trip of about 150 ms, whose connections can be cut.
struct FarLine {
    address: String,
    open: Arc<Mutex<Vec<TcpStream>>>,
}

fn carry(mut from: TcpStream, mut to: TcpStream) {
    let (sender, late) = mpsc::channel::<(Instant, Vec<u8>)>();
    std::thread::spawn(move || {
        let mut random = sim::Random::new(1);
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            sender
                .send((
                    Instant::now() + Duration::from_millis(55 + u64::from(random.below(41))),
                    buffer[..count].to_vec(),
                ))
                .ok();
        }
    });
    std::thread::spawn(move || {
        to.set_nodelay(true).ok();
        for (due, bytes) in late {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes).ok();
        }
        to.shutdown(Shutdown::Both).ok();
    });
}

impl FarLine {
    fn to(server: String) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let line = Self { address: listener.local_addr().unwrap().to_string(), open: Arc::default() };
        let open = line.open.clone();
        std::thread::spawn(move || {
            for near in listener.incoming().flatten() {
                let Ok(far) = TcpStream::connect(&server) else { return };
                open.lock().unwrap().push(near.try_clone().unwrap());
                carry(near.try_clone().unwrap(), far.try_clone().unwrap());
                carry(far, near);
            }
        });
        line
    }

    fn cut(&self) {
        for stream in self.open.lock().unwrap().drain(..) {
            stream.shutdown(Shutdown::Both).ok();
        }
    }
}

fn confirm(player: &dyn Player) {
    take_a_breath();
    player.key("Return");
}

#[test]
fn two_browsers_and_the_desktop_finish_a_run_together_through_a_reload_and_a_cut_line() {
    let hosting = Hosting::start();
    let mut chromium = Browser::new(Kind::ChromiumWithoutGpu);
    chromium.go_to(&format!("https://{}/", hosting.address));
    chromium.wait_for_arcade();
    for key in ["Down", "Right", "Return"] {
        take_a_breath();
        chromium.key(key);
    }
    // The site is a server, which the form finds out by itself.
    eventually("a room", || {
        confirm(&chromium);
        (chromium.state()["room"] != Value::Null).then_some(())
    });
    let code = eventually("its code", || Code::read(chromium.state()["room"]["code"].as_str()?));
    let link = chromium.evaluate("location.href").as_str().unwrap().to_owned();
    assert_eq!(link, format!("https://{}/?room={code}", hosting.address));
    let mut watcher = Guest::joins(&format!("wss://{}", hosting.address), code, "Watcher");
    watcher.says(ToServer::Plan(Plan::RekoClassic));

    let mut firefox = Browser::new(Kind::Firefox);
    firefox.go_to(&link);
    firefox.wait_for_arcade();
    confirm(&firefox);
    watcher.sees(|lobby| lobby.members.len() == 3);
    let line = FarLine::to(hosting.address.clone());
    let mut desktop = Desktop::new();
    desktop.run(&["join".to_owned(), link.replace(&hosting.address, &line.address)]);
    confirm(&desktop);
    watcher.sees(|lobby| lobby.members.get(3).is_some_and(|far| far.delay_ms >= Some(110)));
    for player in [&chromium as &dyn Player, &firefox, &desktop] {
        confirm(player);
    }
    watcher.sees(|lobby| lobby.members.iter().filter(|member| member.stance == Stance::Ready).count() == 3);
    watcher.stands(Stance::Watching);
    becomes(|| firefox.game("reko")["phase"].take(), "playing");
    let start = firefox.game("reko")["players"][2]["y"].take();
    desktop.hold("w", true);
    eventually("the desktop's player to move", || {
        (firefox.game("reko")["players"][2]["y"] != start).then_some(())
    });
    desktop.hold("w", false);

    chromium.key("p");
    becomes(|| firefox.state()["paused"].take(), true);
    line.cut();
    watcher.sees(|lobby| !lobby.members[3].is_present);
    firefox.post("refresh", serde_json::json!({}));
    becomes(|| firefox.state()["screen"].take(), "room-reko");
    let lobby = watcher.sees(|lobby| lobby.members.iter().all(|member| member.is_present));
    assert_eq!(
        lobby.members.iter().map(|member| member.is_playing).collect::<Vec<_>>(),
        [true, false, true, true]
    );

    // Nobody steers, so the run is short, unless a machine is so busy that stand-ins play.
    let began = Instant::now();
    while desktop.history().is_empty() {
        assert!(began.elapsed() < Duration::from_secs(600), "{}", chromium.state());
        if chromium.state()["paused"] == true {
            chromium.key("p");
        }
        take_a_breath();
    }
    let record = desktop.history().remove(0);
    assert!(record["players"] == 3 && record["result"] != "abandoned", "{record}");
    for browser in [&chromium, &firefox] {
        let theirs = eventually("a browser's record", || browser.stored("history").pop());
        assert_eq!([&theirs["digest"], &theirs["score"]], [&record["digest"], &record["score"]]);
    }
}
