//! Reko for bots.

use reko_rules::{Choice, Input, Inputs, LONGEST_RUN_TICKS, Phase, Player, Replay, Run};
use reko_ui::ReplayFile;
use serde::Deserialize;
use serde_json::Value;
use sim::{Game, Vec2};
use store::{Moment, Record};

use super::Table;

/// Far outside the arena, and still small enough to measure an angle to.
const FARTHEST_AIM: f32 = 1e9;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    #[serde(rename = "move", default)]
    movement: [f64; 2],
    aim: Option<[f32; 2]>,
    /// The input of the players after the first.
    #[serde(default)]
    others: Vec<Seat>,
    ticks: Option<u32>,
    pick: Option<u8>,
    banish: Option<u8>,
    #[serde(default)]
    skip: bool,
    #[serde(default)]
    reroll: bool,
    #[serde(default)]
    retire: bool,
}

impl Line {
    fn choice(&self) -> Result<Option<Choice>, String> {
        let named = [
            self.pick.map(Choice::Take),
            self.banish.map(Choice::Banish),
            self.skip.then_some(Choice::Skip),
            self.reroll.then_some(Choice::Reroll),
            self.retire.then_some(Choice::Retire),
        ];
        let mut choices = named.into_iter().flatten();
        let first = choices.next();
        choices.next().map_or(Ok(first), |_| Err("a line makes one choice at most".to_owned()))
    }
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Seat {
    #[serde(rename = "move", default)]
    movement: [f64; 2],
    /// The point to aim at. If it is left out, the direction of aim stays as it is.
    aim: Option<[f32; 2]>,
}

impl Seat {
    fn has_stick(&self) -> bool {
        !self.movement.iter().all(|step| [-1.0, 0.0, 1.0].contains(step))
    }

    fn check(&self, has_builds: bool) -> Result<(), String> {
        if has_builds && self.movement.iter().any(|step| step.abs() > 1.0) {
            Err("dx and dy must each be from -1 to 1".to_owned())
        } else if !has_builds && self.has_stick() {
            Err("dx and dy must each be -1, 0 or 1".to_owned())
        } else if self.aim.is_some_and(|aim| Vec2::from(aim).abs().max_element() > FARTHEST_AIM) {
            Err(format!("the aim must be within {FARTHEST_AIM} of the arena"))
        } else {
            Ok(())
        }
    }

    fn input(&self, player: &Player) -> Input {
        let aim = self.aim.map_or(player.aim, |aim| player.aim_at(aim.into()));
        if self.has_stick() {
            return Input::of_stick(self.movement.map(|step| step as f32).into(), aim);
        }
        Input::new(self.movement[0] as i8, self.movement[1] as i8, aim)
    }
}

pub struct RekoTable {
    run: Run,
    started: Moment,
}

impl RekoTable {
    pub fn new(setup: reko_rules::Setup) -> Self {
        Self { run: Run::new(setup), started: Moment::now() }
    }
}

impl Table for RekoTable {
    fn observation(&self) -> Value {
        store::to_json(&self.run.observe())
    }

    fn command(&mut self, line: &str) -> Result<Value, String> {
        let line: Line = super::object(line, r#"{"move":[dx,dy],"aim":[x,y],"ticks":n}"#)?;
        let choice = line.choice()?;
        let Line { movement, aim, others, ticks, .. } = line;
        let mut seats = vec![Seat { movement, aim }];
        let ticks = ticks.unwrap_or(1);
        seats.extend(others);
        seats.iter().try_for_each(|seat| seat.check(self.run.rules().has_builds))?;
        let players = self.run.arena().players.len();
        if seats.len() > players {
            return Err(format!("this run has seats for {players}"));
        } else if !(1..=LONGEST_RUN_TICKS).contains(&ticks) {
            return Err(format!("ticks must be from 1 to {LONGEST_RUN_TICKS}"));
        }
        seats.resize_with(players, Seat::default);
        for tick in 0..ticks {
            let mut inputs = Inputs::default();
            for ((input, seat), player) in inputs.iter_mut().zip(&seats).zip(&self.run.arena().players) {
                *input = seat.input(player);
            }
            inputs[0] = choice.filter(|_| tick == 0).map_or(inputs[0], Input::choosing);
            self.run.apply(&inputs, &mut Vec::new()).map_err(|rejected| rejected.to_string())?;
            if self.run.is_over() || (self.run.phase(), self.run.phase_ticks()) == (Phase::Choosing, 0) {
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
