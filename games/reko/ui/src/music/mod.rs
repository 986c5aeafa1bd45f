//! Chooses the music. The tune changes with every other level, and its parts come in as a level goes on.

mod tunes;

use arcade_ui::sound::{Audio, Conductor, Piece};
use reko_rules::{Phase, Run};

static IN_TURN: [&Piece; 4] =
    [&tunes::INSERT_COIN, &tunes::ONE_EYE_OPEN, &tunes::HIGH_SCORE, &tunes::LAST_LIFE];
/// How far ahead notes are booked. It is short, so that the music stops when the game does.
const AHEAD_SECONDS: f64 = 0.12;

#[derive(Default)]
pub(crate) struct Music {
    conductor: Conductor,
}

impl Music {
    /// Call in each frame in which the run's clock runs.
    pub(crate) fn play(&mut self, run: &Run, now: f64, audio: &mut Audio) {
        if run.phase() != Phase::Playing || run.level() == 0 {
            return;
        }
        let turn = (run.level() as usize - 1) / 2 % IN_TURN.len();
        let wanted = if run.arena().boss().is_some() { &tunes::BIG_TROUBLE } else { IN_TURN[turn] };
        if self.conductor.piece().is_none_or(|piece| piece.name != wanted.name) {
            self.conductor.begin(wanted, now);
        }
        self.conductor.play(audio, now, AHEAD_SECONDS, intensity(run));
    }
}

/// It rises to 1 as a wave's groups arrive, as a boss weakens, or as a Classic level empties.
fn intensity(run: &Run) -> f32 {
    let arena = run.arena();
    match (arena.boss(), run.wave()) {
        (Some(boss), _) => 0.4 + 0.3 * boss.phase() as f32,
        (None, Some(wave)) => {
            run.rules().time_limit_ticks.map_or(wave.progress(), |limit| run.tick() as f32 / limit as f32)
        }
        (None, None) => {
            1.4 * (1.0 - arena.enemies.len() as f32 / run.rules().enemies(run.level()).len() as f32).max(0.0)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tune_is_well_written() {
        for piece in IN_TURN.iter().chain(&[&tunes::BIG_TROUBLE]) {
            assert_eq!(piece.validate(), Ok(()));
        }
    }
}
