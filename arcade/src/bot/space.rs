//! Kaiku for bots.

use serde::Deserialize;
use serde_json::{Map, Value};
use sim::Game;
use space_rules::{Command, Controls, Space, TICKS_PER_SECOND};
use store::{Moment, Record};

use super::Table;

const MOST_TICKS: u64 = 3600 * TICKS_PER_SECOND as u64;
const FLIGHT_FIELDS: [&str; 8] = ["ticks", "turn", "heading", "thrust", "brake", "fire", "launch", "warp"];

pub struct SpaceTable {
    game: space_player::Game,
    started: Moment,
}

impl SpaceTable {
    pub fn new(space: Space) -> Self {
        Self { game: space.into(), started: Moment::now() }
    }
}

/// Parses a line's fields into a command and the number of times to carry it out.
fn parse(mut fields: Map<String, Value>) -> Result<(Command, u64), String> {
    if fields.len() == 1 && fields.keys().all(|key| !FLIGHT_FIELDS.contains(&key.as_str())) {
        let expected = |error| format!("{error}; flight takes {}", FLIGHT_FIELDS.join(", "));
        return Ok((Command::deserialize(Value::Object(fields)).map_err(expected)?, 1));
    }
    let ticks = fields
        .remove("ticks")
        .map_or(Some(1), |ticks| ticks.as_u64())
        .filter(|ticks| (1..=MOST_TICKS).contains(ticks));
    let controls = Controls::deserialize(fields).map_err(|error| error.to_string())?;
    Ok((Command::Fly(controls), ticks.ok_or_else(|| format!("ticks must be from 1 to {MOST_TICKS}"))?))
}

impl Table for SpaceTable {
    fn observation(&self) -> Value {
        self.game.observe()
    }

    fn command(&mut self, line: &str) -> Result<Value, String> {
        let fields: Map<String, Value> =
            super::object(line, r#"an object such as {"thrust":true,"ticks":60}"#)?;
        if fields.len() == 1 && fields.get("news") == Some(&Value::Bool(true)) {
            let mut observation = self.observation();
            observation["news"] = self.game.news();
            return Ok(observation);
        }
        let (command, times) = parse(fields)?;
        command.check_names(self.game.content()).map_err(|unknown| unknown.to_string())?;
        self.game.apply(&command, &mut Vec::new()).map_err(|rejected| rejected.to_string())?;
        // What happens on the way, such as death or docking, may end the flight early.
        let _ = (1..times).try_for_each(|_| self.game.apply(&command, &mut Vec::new()));
        Ok(self.observation())
    }

    /// The player can always be revived, so the game ends only when the bot's input does.
    fn is_over(&self) -> bool {
        false
    }

    fn replay(&self) -> Vec<u8> {
        space_ui::write_save(&self.game, self.started)
    }

    fn record(&self) -> Option<Record> {
        let view = self.game.view();
        (view.tick > 0).then(|| space_ui::record_of(&view, self.started))
    }
}
