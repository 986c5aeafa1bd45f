//! Reko for bots.

use pelihalli::options::RekoOptions;
use reko_rules::{CLASSIC, Input, LONGEST_RUN_TICKS, Replay, Run};
use reko_ui::ReplayFile;
use serde::Deserialize;
use serde_json::Value;
use sim::{Game, Vec2};
use store::{Moment, Record};

use super::Table;
use crate::cli::Failure;

/// Far outside the arena, and still small enough to measure an angle to.
const FARTHEST_AIM: f32 = 1e9;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    #[serde(rename = "move", default)]
    movement: [f64; 2],
    /// Without it, the direction stays as it is.
    aim: Option<[f32; 2]>,
    ticks: Option<u32>,
}

pub(super) struct RekoTable {
    run: Run,
    started: Moment,
}

impl RekoTable {
    pub(super) fn new(options: &RekoOptions) -> Result<Self, Failure> {
        let seed = options.resolve()?.seed.unwrap_or_else(store::fresh_seed);
        Ok(Self { run: Run::new(&CLASSIC, seed), started: Moment::now() })
    }
}

impl Table for RekoTable {
    fn observation(&self) -> Value {
        store::to_json(&self.run.observe())
    }

    fn command(&mut self, line: &str) -> Result<Value, String> {
        let Line { movement, aim, ticks } = super::object(line, r#"{"move":[dx,dy],"aim":[x,y],"ticks":n}"#)?;
        let (aim, ticks) = (aim.map(Vec2::from), ticks.unwrap_or(1));
        if !movement.iter().all(|step| [-1.0, 0.0, 1.0].contains(step)) {
            return Err("dx and dy must each be -1, 0 or 1".to_owned());
        } else if aim.is_some_and(|aim| aim.abs().max_element() > FARTHEST_AIM) {
            return Err(format!("the aim must be within {FARTHEST_AIM} of the arena"));
        } else if !(1..=LONGEST_RUN_TICKS).contains(&ticks) {
            return Err(format!("ticks must be from 1 to {LONGEST_RUN_TICKS}"));
        }
        for _ in 0..ticks {
            let player = &self.run.arena().player;
            let input = Input::new(
                movement[0] as i8,
                movement[1] as i8,
                aim.map_or(player.aim, |aim| player.aim_at(aim)),
            );
            self.run.apply(&input, &mut Vec::new()).map_err(|rejected| rejected.to_string())?;
            if self.run.is_over() {
                break;
            }
        }
        Ok(self.observation())
    }

    fn is_over(&self) -> bool {
        self.run.is_over()
    }

    fn replay(&self) -> Vec<u8> {
        store::encode(&ReplayFile(Replay::of(&self.run)))
    }

    fn record(&self) -> Option<Record> {
        reko_ui::record_of(&self.run, self.started)
    }
}
