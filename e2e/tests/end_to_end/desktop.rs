//! The program in a window, driven by xdotool.

use std::path::PathBuf;

use serde_json::{Value, from_value, json};
use sim::Game;
use tempfile::TempDir;

use crate::display::Display;
use crate::player::{Button, Player, Process, Step, eventually, setting};

/// The colour of plain text, which every screen has.
const INK: u32 = 0xF2F0E6;

pub(crate) struct Desktop {
    program: Option<Process>,
    display: Display,
    data: TempDir,
}

impl Desktop {
    pub(crate) fn new() -> Self {
        Self { program: None, display: Display::new(), data: TempDir::new().unwrap() }
    }

    fn newest_space_save(&self) -> Option<Value> {
        let files =
            std::fs::read_dir(self.data.path().join("space-saves")).ok()?.map(|file| file.unwrap().path());
        let save = std::fs::read(files.filter(|path| path.extension().is_some()).max()?).ok()?;
        let state = serde_json::from_slice::<Value>(&save).unwrap()["state"].take();
        Some(from_value::<space_rules::Space>(state).unwrap().checked().unwrap().observe())
    }

    fn xdotool(&self, line: &str) -> bool {
        self.display.command("xdotool").args(line.split_whitespace()).output().unwrap().status.success()
    }
}

impl Player for Desktop {
    fn start(&mut self, game: &str, options: &[(&str, &str)]) {
        self.program = None;
        eventually("the window to close", || (!self.display.shows(INK)).then_some(()));
        let mut program = self.display.command(&setting("PELIHALLI_PROGRAM"));
        program.args(["play", game]).args(options.iter().map(|(name, value)| format!("--{name}={value}")));
        // With nothing on the path there is no file dialog, and files are saved in the data folder.
        program.env("PELIHALLI_DATA_DIR", self.data.path()).env("PATH", "");
        self.program = Some(Process(program.spawn().unwrap()));
        eventually("the first screen", || self.display.shows(INK).then_some(()));
        assert!(self.xdotool("search --name Pelihalli windowmove 0 0 windowfocus --sync"));
    }

    fn size(&self) -> [i32; 2] {
        [1280, 720]
    }

    fn mouse(&self, steps: &[Step]) {
        let number = |button| match button {
            Button::Left => 1,
            Button::Middle => 2,
            Button::Right => 3,
        };
        let words = steps.iter().map(|step| match *step {
            Step::MoveTo([x, y]) => format!("mousemove {x} {y} "),
            Step::Down(button) => format!("mousedown {} ", number(button)),
            Step::Up(button) => format!("mouseup {} ", number(button)),
        });
        assert!(self.xdotool(&words.collect::<String>()));
    }

    fn hold(&self, key: &str, down: bool) {
        assert!(self.xdotool(&format!("{} {key}", if down { "keydown" } else { "keyup" })));
    }

    fn store(&self, name: &str, contents: &str) {
        let path = self.data.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    /// A window tells its state only through its save.
    fn game(&self, id: &str) -> Value {
        if id == "space" {
            return self.newest_space_save().unwrap_or_default();
        }
        let Ok(save) = std::fs::read(self.data.path().join(format!("{id}-save.json"))) else {
            return Value::Null;
        };
        let replay = serde_json::from_slice::<Value>(&save).unwrap()["replay"].take();
        match id {
            "mines" => json!(from_value::<mines_rules::Replay>(replay).unwrap().play().unwrap().observe()),
            _ => json!(from_value::<reko_rules::Replay>(replay).unwrap().play().unwrap().observe()),
        }
    }

    fn downloads(&self) -> PathBuf {
        self.data.path().to_owned()
    }

    fn display(&self) -> &Display {
        &self.display
    }
}
