//! An earlier run on the same seed, played beside the present one. Both start each level together.

use reko_rules::{Phase, Reel, Replay, Run};
use serde::{Deserialize, Serialize};

/// How far a ghost has come.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Place {
    level: u32,
    tick: u32,
}

pub(crate) struct Ghost {
    reel: Reel,
    /// The level whose start the replay was last wound to.
    level: u32,
}

impl Ghost {
    pub(crate) fn new(reel: Reel) -> Self {
        Self { reel, level: 0 }
    }

    pub(crate) fn at(mut reel: Reel, Place { level, tick }: Place) -> Self {
        reel.seek(tick);
        Self { reel, level }
    }

    pub(crate) fn place(&self) -> Place {
        Place { level: self.level, tick: self.reel.now().tick() }
    }

    pub(crate) fn replay(&self) -> &Replay {
        self.reel.replay()
    }

    pub(crate) fn score(&self) -> u32 {
        self.reel.now().score()
    }

    pub(crate) fn final_score(&self) -> u32 {
        self.reel.end().score()
    }

    /// Call after each tick of `run`. A ghost that clears a level first waits there.
    pub(crate) fn keep_up(&mut self, run: &Run) {
        if self.level != run.level() {
            self.level = run.level();
            let start = self.reel.level_starts().iter().find(|&&(level, _)| level == run.level());
            self.reel.seek(start.map_or(u32::MAX, |&(_, tick)| tick));
        } else if run.phase() == Phase::Playing && self.reel.now().phase() != Phase::Cleared {
            self.reel.step(&mut Vec::new());
        }
    }

    /// The ghost's run, if it is on the same level as the player and has not ended.
    pub(crate) fn in_view(&self) -> Option<&Run> {
        let run = self.reel.now();
        (run.level() == self.level && run.tick() < self.reel.end().tick()).then_some(run)
    }
}

#[cfg(test)]
mod tests {
    use reko_rules::{ENDLESS, Pilot, Setup, Skill};
    use sim::Game;

    use super::*;

    #[test]
    fn a_ghost_starts_each_wave_with_the_player_and_is_gone_after_its_last() {
        let mut earlier = Run::new(Setup::new(&ENDLESS, 5));
        Pilot::new(Skill::EXPERT, 1)
            .play_until(&mut earlier, |run| run.level() == 3 && run.phase_ticks() > 200);
        let mut ghost = Ghost::new(Reel::new(Replay::of(&earlier)).unwrap());
        let mut run = Run::new(*earlier.setup());
        let mut pilot = Pilot::new(Skill::AVERAGE, 2);
        let mut seen = Vec::new();
        while run.level() < 5 {
            let was_intro = run.phase() == Phase::Intro;
            run.apply(&pilot.inputs(&run), &mut Vec::new()).unwrap();
            ghost.keep_up(&run);
            if was_intro && run.phase() == Phase::Playing && seen.len() < run.level() as usize {
                seen.push(ghost.in_view().map(|ghost| (ghost.level(), ghost.phase_ticks())));
            }
        }
        assert_eq!(seen, [Some((1, 1)), Some((2, 1)), Some((3, 1)), None]);
        assert_eq!(ghost.score(), earlier.score());
    }
}
