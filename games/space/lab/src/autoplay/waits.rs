//! How long a pilot sits on the autopilot with nothing to decide.

use serde::Serialize;
use space_physics::TICK_SECONDS;
use space_rules::travel::{FASTEST_PACE, PACE_GROWTH};

/// A shorter stretch is a step of some manoeuvre, and not a wait.
const SHORTEST_SECONDS: f32 = 3.0;

#[derive(Clone, Default)]
pub(super) struct Stopwatch {
    ticks: u32,
    /// The waits that have ended, in seconds of game time.
    waits: Vec<f32>,
}

/// In seconds. The player's time is shorter than the game's, which speeds up on the autopilot.
#[derive(Debug, Default, Serialize)]
pub struct Waits {
    pub median: f32,
    pub longest: f32,
    pub median_game: f32,
    pub longest_game: f32,
}

/// The time at the screen that a stretch of game time takes, as the pace grows to its fastest.
fn at_the_screen(game_seconds: f32) -> f32 {
    let rate = PACE_GROWTH * std::f32::consts::LN_2;
    let while_growing = game_seconds.min((FASTEST_PACE - 1.0) / rate);
    libm::logf(1.0 + rate * while_growing) / rate + (game_seconds - while_growing) / FASTEST_PACE
}

impl Stopwatch {
    pub(super) fn note_tick(&mut self, is_idle: bool) {
        if is_idle {
            self.ticks += 1;
            return;
        }
        let seconds = std::mem::take(&mut self.ticks) as f32 * TICK_SECONDS;
        if seconds >= SHORTEST_SECONDS {
            self.waits.push(seconds);
        }
    }

    pub(super) fn waits(&self) -> Waits {
        let mut waits = self.waits.clone();
        waits.sort_by(f32::total_cmp);
        let median = waits.get(waits.len() / 2).copied().unwrap_or(0.0);
        let longest = waits.last().copied().unwrap_or(0.0);
        Waits {
            median: at_the_screen(median).round(),
            longest: at_the_screen(longest).round(),
            median_game: median.round(),
            longest_game: longest.round(),
        }
    }
}
