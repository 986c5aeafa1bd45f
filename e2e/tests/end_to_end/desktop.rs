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

    /// The save of this game that was written last.
    fn newest_save(&self, id: &str) -> Option<Vec<u8>> {
        let files = std::fs::read_dir(self.data.path().join(format!("{id}-saves"))).into_iter().flatten();
        let paths =
            files.map(|file| file.unwrap().path()).chain([self.data.path().join(format!("{id}-save.json"))]);
        let saves = paths.filter(|path| path.extension().is_some_and(|extension| extension == "json"));
        let newest = saves.max_by_key(|path| path.metadata().and_then(|about| about.modified()).ok());
        std::fs::read(newest?).ok()
    }

    fn xdotool(&self, line: &str) -> bool {
        self.display.command("xdotool").args(line.split_whitespace()).output().unwrap().status.success()
    }

    pub(crate) fn run(&mut self, arguments: &[String]) {
        self.program = None;
        eventually("the window to close", || (!self.display.shows(INK)).then_some(()));
        let mut program = self.display.command(&setting("PELIHALLI_PROGRAM"));
        program.args(arguments);
        // With nothing on the path there is no file dialog, and files are saved in the data folder.
        program.env("PELIHALLI_DATA_DIR", self.data.path()).env("PATH", "");
        self.program = Some(Process(program.spawn().unwrap()));
        eventually("the first screen", || self.display.shows(INK).then_some(()));
        assert!(self.xdotool("search --name Pelihalli windowmove 0 0 windowfocus --sync"));
    }

    pub(crate) fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.program.as_ref().unwrap().0.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub(crate) fn history(&self) -> Vec<Value> {
        let lines = std::fs::read_to_string(self.data.path().join("history.jsonl")).unwrap_or_default();
        lines.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }
}

impl Player for Desktop {
    fn start(&mut self, game: &str, options: &[(&str, &str)]) {
        let options = options.iter().map(|(name, value)| format!("--{name}={value}"));
        let play = ["play", game].map(str::to_owned).into_iter().chain(options);
        self.run(&play.filter(|_| !game.is_empty()).collect::<Vec<_>>());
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
        let Some(save) = self.newest_save(id) else { return Value::Null };
        if id == "space" {
            return space_ui::read_save(&space_rules::Content::base(), &save).unwrap().observe();
        }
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
