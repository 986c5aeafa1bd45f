//! A verified replay that can be wound to any tick.

use sim::Game;

use super::{Replay, ReplayError};
use crate::{Event, Inputs, Phase, Run, TICKS_PER_SECOND};

const TICKS_PER_KEYFRAME: u32 = 5 * TICKS_PER_SECOND;

#[derive(Clone)]
pub struct Reel {
    replay: Replay,
    inputs: Vec<Inputs>,
    /// A copy of the run at every `TICKS_PER_KEYFRAME` ticks, from the start.
    keyframes: Vec<Run>,
    /// Each level, and the tick at which its play first begins.
    level_starts: Vec<(u32, u32)>,
    now: Run,
    end: Run,
}

impl Reel {
    /// Verifies `replay`, and stands at its start.
    pub fn new(replay: Replay) -> Result<Self, ReplayError> {
        let now = Run::new(replay.setup()?);
        let inputs = replay.inputs()?;

        let mut keyframes = vec![now.clone()];
        let mut level_starts = Vec::new();
        let end = replay.check(now.clone(), &inputs, |run| {
            if run.tick() > 0 && run.tick().is_multiple_of(TICKS_PER_KEYFRAME) {
                keyframes.push(run.clone());
            }
            if run.phase() == Phase::Playing
                && level_starts.last().is_none_or(|&(last, _)| last != run.level())
            {
                level_starts.push((run.level(), run.tick()));
            }
        })?;
        Ok(Self { replay, inputs, keyframes, level_starts, now, end })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn now(&self) -> &Run {
        &self.now
    }

    pub fn end(&self) -> &Run {
        &self.end
    }

    /// Each level, and the tick at which its play first begins.
    pub fn level_starts(&self) -> &[(u32, u32)] {
        &self.level_starts
    }

    /// The inputs that lead from a tick to the next.
    pub(crate) fn inputs_at(&self, tick: u32) -> Inputs {
        self.inputs.get(tick as usize).copied().unwrap_or_default()
    }

    /// The run as it is now, to be played on as practice.
    pub fn retry(&self) -> Run {
        let mut run = self.now.clone();
        run.mark_retried();
        run
    }

    /// Returns whether there was a tick left to play.
    pub fn step(&mut self, events: &mut Vec<Event>) -> bool {
        self.inputs.get(self.now.tick() as usize).is_some_and(|inputs| self.now.apply(inputs, events).is_ok())
    }

    /// Winds to `tick`, or to the end if `tick` is past it.
    pub fn seek(&mut self, tick: u32) {
        let keyframe = &self.keyframes[((tick / TICKS_PER_KEYFRAME) as usize).min(self.keyframes.len() - 1)];
        if !(keyframe.tick()..=tick).contains(&self.now.tick()) {
            self.now = keyframe.clone();
        }
        let mut events = Vec::new();
        while self.now.tick() < tick && self.step(&mut events) {
            events.clear();
        }
    }
}
