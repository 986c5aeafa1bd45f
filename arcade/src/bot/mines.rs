//! Miinantallaaja for bots.

use std::time::Instant;

use mines_rules::{Cell, Command, Mines, Move, Observation, Replay, Status};
use mines_ui::ReplayFile;
use serde::Deserialize;
use serde_json::{Value, json};
use sim::Game;
use store::{Moment, Record};

use super::Table;

const COMMANDS: &str = r#"{"open":[x,y]}, {"flag":[x,y]}, {"chord":[x,y]} or {"rows":true}"#;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Line {
    Open(Cell),
    Flag(Cell),
    Chord(Cell),
    Rows(bool),
}

pub struct MinesTable {
    game: Mines,
    errand: Option<mines_ui::Errand>,
    /// When the first cell was opened.
    started: (Moment, Instant),
}

impl MinesTable {
    /// Starts a game. Fails with the reason if the starting cell cannot be opened.
    pub fn new(launch: mines_ui::Launch) -> Result<Self, String> {
        let mut table = Self {
            game: Mines::new(launch.setup),
            errand: launch.errand,
            started: (Moment::now(), Instant::now()),
        };
        if let Some(cell) = launch.start {
            table.play(Move::Open(cell))?;
        }
        Ok(table)
    }

    fn elapsed_ms(&self) -> u64 {
        self.started.1.elapsed().as_millis() as u64
    }

    fn play(&mut self, action: Move) -> Result<(), String> {
        if self.game.turns() == 0 {
            self.started = (Moment::now(), Instant::now());
        }
        let command = Command { at_ms: self.elapsed_ms(), action };
        self.game.apply(&command, &mut Vec::new()).map_err(|rejected| rejected.to_string())
    }
}

impl Table for MinesTable {
    fn observation(&self) -> Value {
        json!(self.game.observe())
    }

    fn command(&mut self, line: &str) -> Result<Value, String> {
        match super::object(line, COMMANDS)? {
            Line::Open(cell) => self.play(Move::Open(cell))?,
            Line::Flag(cell) => self.play(Move::Flag(cell))?,
            Line::Chord(cell) => self.play(Move::Chord(cell))?,
            Line::Rows(true) => return Ok(json!(Observation::with_rows(&self.game))),
            Line::Rows(false) => {}
        }
        Ok(self.observation())
    }

    fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    fn replay(&self) -> Vec<u8> {
        store::encode(&ReplayFile(Replay::of(&self.game)))
    }

    fn record(&self) -> Option<Record> {
        let time_ms = if self.is_over() { self.game.time_ms() } else { self.elapsed_ms() };
        (self.game.turns() > 0).then(|| {
            mines_ui::record_of(
                &self.game,
                self.started.0,
                time_ms,
                mines_ui::Circumstances { errand: self.errand, ..Default::default() },
            )
        })
    }
}
