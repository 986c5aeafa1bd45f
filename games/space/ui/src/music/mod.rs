//! Chooses the music: calm pieces in turn with silence between them, and a battle piece while there is danger.

mod battle;
mod calm;
mod instruments;

use std::time::Duration;

use arcade_ui::Shell;
use arcade_ui::sound::{Conductor, Piece};
use space_player::PlayerView;

static CALM: [&Piece; 4] = [&calm::LONG_HAUL, &calm::ICE_LIGHT, &calm::TRADE_WIND, &calm::NO_REPLY];
static BATTLE: [&Piece; 2] = [&battle::HARD_BURN, &battle::BOARDERS];

/// The silence between two calm pieces, and that after a fight.
const REST_SECONDS: f64 = 35.0;
const BREATH_SECONDS: f64 = 6.0;
/// A battle piece goes on thinly for this long after the danger, in case it comes back.
const WARY_SECONDS: f64 = 5.0;
/// How far ahead notes are booked. Where nothing moves, frames are asked for twice in the longer time.
const AHEAD_IN_FLIGHT_SECONDS: f64 = 0.15;
const AHEAD_AT_REST_SECONDS: f64 = 1.0;

#[derive(Default)]
pub(crate) struct Music {
    conductor: Conductor,
    /// When there last was danger, if a battle piece is playing.
    last_danger: Option<f64>,
    silent_until: f64,
    calm_pieces: usize,
    battles: usize,
    /// Whether the last calm piece was the port's, which is never played twice in a row.
    was_port: bool,
}

/// How hard a fight is going, from 0 to 1.
fn intensity(view: &PlayerView<'_>) -> f32 {
    let enemies = view.sensors.threats().count() + usize::from(view.assault.is_some());
    0.2 + 0.17 * enemies as f32 + 0.7 * (1.0 - view.player.ship().health())
}

impl Music {
    fn choose(&mut self, view: &PlayerView<'_>, now: f64, is_fighting: bool) {
        if is_fighting {
            if self.last_danger.is_none() || self.conductor.piece().is_none() {
                self.conductor.begin(BATTLE[self.battles % BATTLE.len()], now);
                self.battles += 1;
            }
            self.last_danger = Some(now);
        } else if self.last_danger.take_if(|last| now > *last + WARY_SECONDS).is_some() {
            self.conductor.stop();
            self.silent_until = now + BREATH_SECONDS;
        } else if self.conductor.piece().is_some() {
            self.silent_until = now + REST_SECONDS;
        } else if now >= self.silent_until {
            self.was_port = view.port.is_some() && !self.was_port;
            if self.was_port {
                self.conductor.begin(&calm::HARBOUR_LAMPS, now);
            } else {
                // A new game opens with the theme, and a loaded one with any piece.
                self.calm_pieces = self.calm_pieces.max(view.seconds() as usize / 240);
                self.conductor.begin(CALM[self.calm_pieces % CALM.len()], now);
                self.calm_pieces += 1;
            }
        }
    }

    /// Call in each frame in which there is to be music. `is_flying` says whether the game's clock runs.
    pub(crate) fn play(
        &mut self,
        ctx: &egui::Context,
        shell: &mut Shell,
        view: &PlayerView<'_>,
        is_flying: bool,
    ) {
        if !shell.audio.is_music_heard() {
            return;
        }
        let is_fighting = view.is_in_danger && view.port.is_none()
            || view.assault.is_some() && !view.sector.planet.is_beaten();
        self.choose(view, shell.now, is_fighting);
        let ahead = if is_flying { AHEAD_IN_FLIGHT_SECONDS } else { AHEAD_AT_REST_SECONDS };
        let intensity = if is_fighting && is_flying { intensity(view) } else { 0.0 };
        self.conductor.play(&mut shell.audio, shell.now, ahead, intensity);
        ctx.request_repaint_after(Duration::from_secs_f64(AHEAD_AT_REST_SECONDS / 2.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_is_well_written_and_none_comes_back_within_ten_minutes_of_peace() {
        for piece in CALM.iter().chain(&BATTLE).chain(&[&calm::HARBOUR_LAMPS]) {
            assert_eq!(piece.validate(), Ok(()));
        }
        let round: f64 = CALM.iter().map(|piece| f64::from(piece.seconds()) + REST_SECONDS).sum();
        assert!(round > 600.0, "{round}");
    }
}
