//! The real program, on loopback and with a database of its own.
#![cfg(test)]

mod guest;
mod rooms;
mod running;
mod tables;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use reko_rules::{Mode, Pilot, Replay, Run, Setup, Skill};
use serde_json::{Value, json};
use sim::Game;

const DAY: u64 = 20270106;
const DAILY: &str = "reko/daily/2027-01-06";

/// `cargo xtask test` runs these tests a second time with a PostgreSQL cluster, in which each gets a database.
fn postgres(data: &Path) -> Option<String> {
    let cluster = std::env::var("PELIHALLI_TEST_POSTGRES").ok()?;
    let name = data.file_name().unwrap().to_string_lossy().replace('.', "");
    // It fails if the test has started a server before.
    Command::new("createdb").arg(format!("--maintenance-db={cluster}/postgres")).arg(&name).output().unwrap();
    Some(format!("{cluster}/{name}"))
}

fn command(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pelihalli-server"));
    command.arg("--data-dir").arg(data.join("it's 100% #1?"));
    if let Some(url) = postgres(data) {
        command.env("PELIHALLI_DATABASE_URL", url);
    }
    command
}

struct Server {
    process: Child,
    address: String,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

impl Server {
    /// Its log goes to `log` in `data`.
    fn start(data: impl AsRef<Path>, options: &[&str]) -> Self {
        let log = std::fs::File::create(data.as_ref().join("log")).unwrap();
        let mut command = command(data.as_ref());
        let mut process = command
            .args(["--listen", "127.0.0.1:0"])
            .args(options)
            .stdout(Stdio::piped())
            .stderr(log)
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.split('/').nth(2).unwrap_or_default().to_owned();
        let server = Self { process, address };
        assert!(!server.address.is_empty(), "{:?}", std::fs::read_to_string(data.as_ref().join("log")));
        server
    }

    fn origin(&self) -> String {
        format!("ws://{}", self.address)
    }

    fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// `line` is a method and a path. An answer that is not JSON comes as a string.
    fn try_to_ask(&self, line: &str, token: &str, body: &str) -> Option<(u16, Value)> {
        let (method, path) = line.split_once(' ').unwrap();
        let mut request =
            ureq::http::Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        if !token.is_empty() {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
        let mut response = agent.run(request.body(body).unwrap()).ok()?;
        let text = response.body_mut().read_to_string().ok()?;
        Some((response.status().as_u16(), serde_json::from_str(&text).unwrap_or(text.into())))
    }

    fn ask(&self, line: &str, token: &str, body: &str) -> (u16, Value) {
        self.try_to_ask(line, token, body).unwrap()
    }

    fn register(&self, name: &str) -> String {
        self.ask("POST /api/players", "", &json!({ "name": name }).to_string()).1["token"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    #[track_caller]
    fn enters(&self, token: &str, replay: &Value) -> Value {
        let (status, answer) = self.ask("POST /api/runs", token, &replay.to_string());
        assert_eq!(status, 201, "{answer}");
        answer
    }

    #[track_caller]
    fn refuses(&self, token: &str, replay: &Value, status: u16, because: &str) {
        let answer = self.ask("POST /api/runs", token, &replay.to_string());
        assert!(answer.0 == status && answer.1["error"].as_str().unwrap().contains(because), "{answer:?}");
    }

    fn table(&self, path: &str) -> Vec<(String, u64)> {
        let (_, table) = self.ask(&format!("GET /api/tables/{path}"), "", "");
        let row = |row: &Value| (row["name"].as_str().unwrap().to_owned(), row["score"].as_u64().unwrap());
        table["rows"].as_array().unwrap().iter().map(row).collect()
    }
}

fn daily(day: u64) -> Setup {
    Setup::new(Mode::Daily.rules(day), day)
}

/// The replay of a built-in player's first so many ticks. Each `pilot` plays in its own way.
fn reko(setup: Setup, pilot: u64, ticks: u32) -> Value {
    let mut run = Run::new(setup);
    let mut pilot = Pilot::new(Skill::ALL[1], pilot);
    while run.tick() < ticks && run.apply(&pilot.inputs(&run), &mut Vec::new()).is_ok() {}
    with(json!(Replay::of(&run)), "version", 1)
}

fn with(mut replay: Value, field: &str, value: impl Into<Value>) -> Value {
    replay[field] = value.into();
    replay
}
