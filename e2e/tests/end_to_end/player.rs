//! What a scenario can do, wherever the arcade runs.

use std::fmt::Debug;
use std::path::PathBuf;
use std::process::Child;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::display::Display;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Waits until another press of the same key, or in the same place, is not the second half of a double one.
pub(crate) fn take_a_breath() {
    std::thread::sleep(Duration::from_millis(900));
}

#[derive(Clone, Copy)]
pub(crate) enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy)]
pub(crate) enum Step {
    MoveTo([i32; 2]),
    Down(Button),
    Up(Button),
}

pub(crate) trait Player {
    /// Ends the program if it is running, and starts it on the same data, straight into a game, or with no name into the hall.
    fn start(&mut self, game: &str, options: &[(&str, &str)]);
    /// Of the window or the page.
    fn size(&self) -> [i32; 2];
    /// Sends the steps with no pause between them.
    fn mouse(&self, steps: &[Step]);
    /// Presses or releases a key, named as X names it.
    fn hold(&self, key: &str, down: bool);
    /// Replaces a stored document. The program must have been started once.
    fn store(&self, name: &str, contents: &str);
    /// The observation of the game in progress, or null.
    fn game(&self, id: &str) -> Value;
    fn downloads(&self) -> PathBuf;
    fn display(&self) -> &Display;

    fn key(&self, key: &str) {
        self.hold(key, true);
        self.hold(key, false);
    }

    /// Presses each key of a way through the menus once the screen has answered the one before.
    fn navigate(&self, keys: &[&str]) {
        for key in keys {
            let before = self.display().still_picture();
            self.key(key);
            eventually(&format!("an answer to {key}"), || (self.display().picture() != before).then_some(()));
        }
    }

    /// Waits for a CSV file to be saved, and gives the named columns of each of its rows.
    fn saved_csv(&self, name: &str, columns: &[&str]) -> Vec<String> {
        let read =
            || std::fs::read_to_string(self.downloads().join(name)).ok().filter(|csv| csv.ends_with('\n'));
        let csv = eventually(name, read);
        let rows: Vec<Vec<&str>> =
            csv.trim_start_matches('\u{FEFF}').lines().map(|line| line.split(',').collect()).collect();
        let place = |column: &&str| rows[0].iter().position(|title| title == column).unwrap();
        let wanted =
            |row: &Vec<&str>| columns.iter().map(|column| row[place(column)]).collect::<Vec<_>>().join(" ");
        rows[1..].iter().map(wanted).collect()
    }
}

fn poll<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        if let Some(found) = attempt() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(30));
    }
    None
}

#[track_caller]
pub(crate) fn eventually<T>(what: &str, attempt: impl FnMut() -> Option<T>) -> T {
    let Some(found) = poll(attempt) else { panic!("gave up waiting for {what}") };
    found
}

#[track_caller]
pub(crate) fn becomes<T: PartialEq<U> + Debug, U: Debug>(read: impl Fn() -> T, expected: U) {
    if poll(|| (read() == expected).then_some(())).is_none() {
        assert_eq!(read(), expected);
    }
}

/// A process that ends with the test.
pub(crate) struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Unlike a kill, this lets Xvfb remove its lock file.
        let _ = std::process::Command::new("sh").arg("-c").arg(format!("kill {}", self.0.id())).status();
        let _ = self.0.wait();
    }
}

/// Runs a command of the desktop program, which must succeed, and gives what it prints.
pub(crate) fn command_line(arguments: &str, file: &std::path::Path) -> Value {
    let mut program = std::process::Command::new(setting("PELIHALLI_PROGRAM"));
    let ended = program.args(arguments.split(' ')).arg(file).output().unwrap();
    assert!(ended.status.success(), "{arguments}: {}", String::from_utf8_lossy(&ended.stderr));
    serde_json::from_slice(&ended.stdout).unwrap()
}

pub(crate) fn setting(name: &str) -> String {
    std::env::var(name).unwrap_or_else(|_| panic!("{name} is not set: run `cargo xtask test end-to-end`"))
}
