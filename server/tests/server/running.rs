//! Limits, secrets, and how the server stops.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::sync::mpsc;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{DAILY, DAY, Server, daily, reko};

#[test]
fn it_serves_the_site_and_nothing_beside_it_and_reports_on_itself() {
    let data = tempdir().unwrap();
    let site = data.path().join("site");
    fs::create_dir(&site).unwrap();
    fs::write(site.join("index.html"), "the hall").unwrap();
    let server = Server::start(&data, &["--site", site.to_str().unwrap()]);
    assert_eq!(server.ask("GET /?game=mines", "", ""), (200, json!("the hall")));
    for path in ["/../log", "/%2e%2e/log", "/api/nothing"] {
        assert_eq!(server.ask(&format!("GET {path}"), "", "").0, 404, "{path}");
    }
    assert_eq!(server.ask("GET /health", "", "").1["status"], "ok");
    let metrics = server.ask("GET /metrics", "", "").1;
    assert!(
        metrics
            .as_str()
            .unwrap()
            .contains(r#"pelihalli_request_seconds_count{route="/health",status="200"} 1"#),
        "{metrics}"
    );
}

#[test]
fn no_token_or_code_is_stored_or_logged_and_a_signal_stops_it_cleanly() {
    let data = tempdir().unwrap();
    let mut server = Server::start(&data, &[]);
    let token = server.register("Secret keeper");
    let code = server.ask("POST /api/groups", &token, "").1["code"].as_str().unwrap().to_owned();
    server.ask(&format!("PUT /api/groups/{code}/me"), &token, "");
    server.table(&format!("{DAILY}?group={code}"));
    server.signal("TERM");
    assert!(server.process.wait().unwrap().success());
    let log = fs::read_to_string(data.path().join("log")).unwrap();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.last().unwrap()["is_clean"], true);
    let stored = match crate::postgres(data.path()) {
        Some(url) => Command::new("pg_dump").arg(url).output().unwrap().stdout,
        None => fs::read(data.path().join("it's 100% #1?/pelihalli.sqlite")).unwrap(),
    };
    let all = log + &String::from_utf8_lossy(&stored);
    assert!(all.contains("Secret keeper") && !all.contains(&token) && !all.contains(&code));
}

#[test]
fn every_run_that_was_acknowledged_survives_a_kill_in_the_middle_of_writes() {
    let data = tempdir().unwrap();
    let server = Server::start(&data, &[]);
    let token = server.register("Busy");
    let runs: Vec<String> = (0..80).map(|ticks| reko(daily(DAY), 1, 200 + ticks).to_string()).collect();
    let (sender, receiver) = mpsc::channel();
    let mut acknowledged = Vec::new();
    std::thread::scope(|scope| {
        for share in runs.chunks(20) {
            let sender = sender.clone();
            let answers = share.iter().map_while(|run| server.try_to_ask("POST /api/runs", &token, run));
            scope.spawn(move || answers.for_each(|answer| sender.send(answer).unwrap()));
        }
        drop(sender);
        acknowledged.extend(receiver.iter().take(10));
        server.signal("KILL");
        acknowledged.extend(receiver.iter());
    });
    drop(server);
    let server = Server::start(&data, &[]);
    for (status, answer) in acknowledged {
        assert_eq!(status, 201, "{answer}");
        assert_eq!(server.ask(&format!("GET /api/runs/{}", answer["run"].as_str().unwrap()), "", "").0, 200);
    }
}

#[test]
fn what_is_past_a_limit_is_refused_and_silent_clients_hold_up_nobody() {
    let data = tempdir().unwrap();
    let server = Server::start(&data, &[]);
    let token = server.register("Patient");
    let send = |head: String| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(head.as_bytes()).unwrap();
        stream
    };
    let upload = |length: usize| {
        format!(
            "POST /api/runs HTTP/1.1\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}\r\n\r\n"
        )
    };
    let _silent: Vec<TcpStream> =
        (0..40).flat_map(|_| [send("GET /hea".to_owned()), send(upload(100))]).collect();
    server.enters(&token, &reko(daily(DAY), 1, 300));

    let mut answer = [0; 12];
    send(upload((4 << 20) + 1) + &" ".repeat((4 << 20) + 1)).read_exact(&mut answer).unwrap();
    assert_eq!(&answer, b"HTTP/1.1 413");
    let register = |name: &str| server.ask("POST /api/players", "", &json!({ "name": name }).to_string()).0;
    assert_eq!(
        [" ", "a\nb", "a\u{202E}b", &"ä".repeat(25), &"a".repeat(5000)].map(register),
        [422, 422, 422, 422, 413]
    );
    assert!((0..70).any(|_| register("Many") == 429));
}

#[test]
fn a_backup_that_is_taken_while_it_runs_is_a_whole_database() {
    let data = tempdir().unwrap();
    let server = Server::start(&data, &[]);
    server.enters(&server.register("Kept"), &reko(daily(DAY), 1, 300));
    let restored = tempdir().unwrap();
    let folder = restored.path().join("it's 100% #1?");
    fs::create_dir(&folder).unwrap();
    let backup =
        || crate::command(data.path()).arg("backup").arg(folder.join("pelihalli.sqlite")).output().unwrap();
    if crate::postgres(data.path()).is_some() {
        assert!(String::from_utf8_lossy(&backup().stderr).contains("pg_dump"));
    } else {
        assert_eq!([backup(), backup()].map(|ended| ended.status.success()), [true, false]);
        assert_eq!(Server::start(&restored, &[]).table(DAILY), server.table(DAILY));
    }
}
