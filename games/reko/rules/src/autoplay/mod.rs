//! Built-in players. All think alike and see only observations; they differ in their human limits.

mod forecast;
mod plan;
mod walker;

use std::collections::VecDeque;

use sim::{Game, Random};

use crate::{Aim, Event, Input, Inputs, Observation, Phase, Run, Setup, TICKS_PER_SECOND};
use forecast::Forecast;
use plan::Plan;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub name: &'static str,
    sight_delay_ticks: u32,
    ticks_per_decision: u32,
    /// The standard deviation of the aim, in radians.
    aim_error: f32,
}

impl Skill {
    pub const NOVICE: Self =
        Self { name: "novice", sight_delay_ticks: 20, ticks_per_decision: 8, aim_error: 0.22 };
    pub const AVERAGE: Self =
        Self { name: "average", sight_delay_ticks: 14, ticks_per_decision: 5, aim_error: 0.12 };
    pub const EXPERT: Self =
        Self { name: "expert", sight_delay_ticks: 9, ticks_per_decision: 3, aim_error: 0.04 };
    pub const ALL: [Self; 3] = [Self::NOVICE, Self::AVERAGE, Self::EXPERT];
}

/// Plays every seat of a run.
pub struct Pilot {
    skill: Skill,
    random: Random,
    plan: Plan,
    /// Observations that are held back to model reaction time, oldest first.
    sights: VecDeque<Observation>,
    /// The inputs of the last `sight_delay_ticks` ticks, oldest first.
    deeds: VecDeque<Inputs>,
    inputs: Inputs,
}

impl Pilot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        // The game draws from the same seed, so it is inverted to keep aim errors independent of the game's numbers.
        let random = Random::new(!seed);
        Self {
            skill,
            random,
            plan: Plan::new(seed),
            sights: VecDeque::new(),
            deeds: VecDeque::new(),
            inputs: Inputs::default(),
        }
    }

    /// Call once for each tick. The pilot sees the arena only through observations, and picks upgrades by its plan or,
    /// where there are no builds, at random.
    pub fn inputs(&mut self, run: &Run) -> Inputs {
        if run.phase() == Phase::Choosing && run.phase_ticks() >= TICKS_PER_SECOND {
            if run.rules().has_builds {
                return Input::choosing(self.plan.choose(run)).alone();
            }
            return Input::picking(self.random.below(run.offer().len() as u32) as u8).alone();
        }
        let delay = self.skill.sight_delay_ticks;
        if run.tick().is_multiple_of(self.skill.ticks_per_decision) {
            self.sights.push_back(run.observe());
        }
        if let Some(sight) = self.sights.pop_front_if(|sight| sight.tick + delay <= run.tick()) {
            for (seat, input) in self.inputs.iter_mut().enumerate().take(sight.players.len()) {
                let forecast = Forecast::new(run.rules(), &sight, seat, &self.deeds);
                let aim =
                    forecast.target_angle().map(|angle| angle + self.random.normal() * self.skill.aim_error);
                *input = forecast.safest_move(aim.map_or(input.aim, Aim::of_angle));
            }
        }
        self.deeds.push_back(self.inputs);
        if self.deeds.len() > delay as usize {
            self.deeds.pop_front();
        }
        self.inputs
    }

    /// Plays until the run ends or `is_enough`.
    pub fn play_until(&mut self, run: &mut Run, is_enough: impl Fn(&Run) -> bool) {
        let mut events = Vec::new();
        while !is_enough(run) && run.apply(&self.inputs(run), &mut events).is_ok() {
            events.clear();
        }
    }
}

/// Plays a run to its end. `watch` sees each event, with the run as it then is.
pub fn autoplay(setup: Setup, skill: Skill, mut watch: impl FnMut(&Run, Event)) -> Run {
    let mut run = Run::new(setup);
    let mut pilot = Pilot::new(skill, setup.seed);
    let mut events = Vec::new();
    while run.apply(&pilot.inputs(&run), &mut events).is_ok() {
        for event in events.drain(..) {
            watch(&run, event);
        }
    }
    run
}
