//! The command line, by running the real program with no display.
#![expect(clippy::unwrap_used, reason = "a failed step of a test is a failed test")]

#[path = "../../examples/mines_bot.rs"]
#[expect(dead_code, reason = "its `main` is not called here")]
mod example;
mod faults;
mod mines;
mod packs;
mod reko;
mod space;
mod stats;
mod text;
mod transfer;
#[cfg(target_os = "linux")]
mod trouble;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A folder that is both the working folder and, under `data`, the data folder.
struct Machine(TempDir);

struct Ending {
    code: Option<i32>,
    output: String,
    errors: String,
}

impl Machine {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `wrapper` is a program and its arguments, which are to run ours.
    fn start(&self, wrapper: &[&str], arguments: &str) -> Child {
        let mut words = wrapper
            .iter()
            .copied()
            .chain([env!("CARGO_BIN_EXE_pelihalli")])
            .chain(arguments.split_whitespace());
        let mut program = Command::new(words.next().unwrap());
        program.args(words).current_dir(self.0.path());
        program.env("PELIHALLI_DATA_DIR", "data").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn run(&self, arguments: &str, input: &str) -> Ending {
        self.run_in(&[], arguments, input)
    }

    fn run_in(&self, wrapper: &[&str], arguments: &str, input: &str) -> Ending {
        let mut child = self.start(wrapper, arguments);
        let mut pipe = child.stdin.take().unwrap();
        let input = input.to_owned();
        std::thread::spawn(move || pipe.write_all(input.as_bytes()));
        let ended = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ending { code: ended.status.code(), output: text(ended.stdout), errors: text(ended.stderr) }
    }

    /// The lines of a run that must succeed, as JSON.
    #[track_caller]
    fn json(&self, arguments: &str, input: &str) -> Vec<Value> {
        let ending = self.run(arguments, input);
        assert_eq!(ending.code, Some(0), "{arguments}: {}", ending.errors);
        ending.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn refuses(&self, arguments: &str, code: i32, because: &str) {
        let ending = self.run(arguments, "");
        assert_eq!((ending.code, ending.output.as_str()), (Some(code), ""), "{arguments}: {}", ending.errors);
        assert!(ending.errors.contains(because), "{arguments}: {}", ending.errors);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_what_to_do() {
    Machine::new().refuses("", 1, "cargo xtask serve");
}

#[test]
fn the_manual_and_the_completions_know_every_command() {
    for arguments in ["manual", "completions bash", "completions zsh", "completions fish"] {
        let output = Machine::new().run(arguments, "").output.replace('\\', "");
        assert!(
            ["autoplay", "import", "first-click"].iter().all(|word| output.contains(word)),
            "{arguments}"
        );
    }
}

#[test]
fn the_example_bot_wins_by_one_number_at_a_time_and_loses_by_a_guess() {
    for (board, result) in [("...../...../..*../...../....*", "won"), ("*./..", "lost")] {
        let mut table = Command::new(env!("CARGO_BIN_EXE_pelihalli"));
        table.args(["bot", "mines", "--board", board]);
        assert_eq!(example::play(&mut table).unwrap(), result);
    }
}
