//! Generated music: slow and sparse in peace, and fast and rhythmic in danger.

use arcade_ui::Shell;
use arcade_ui::sound::Wave::{Noise, Saw, Sine, Triangle};
use arcade_ui::sound::{Sound, Tone};
use sim::Random;

static PAD: Sound = Sound::new(
    "space.music.pad",
    &[Tone::new(Sine, 110.0, 3.6, 0.2), Tone::new(Triangle, 165.3, 3.2, 0.07).after(0.2)],
);
/// A bell note and its two echoes.
static BELL: Sound = Sound::new(
    "space.music.bell",
    &[
        Tone::new(Sine, 440.0, 1.2, 0.12),
        Tone::new(Sine, 440.0, 1.2, 0.05).after(0.45),
        Tone::new(Sine, 440.0, 1.2, 0.02).after(0.9),
    ],
);
static BASS: Sound = Sound::new("space.music.bass", &[Tone::new(Saw, 55.0, 0.2, 0.16)]);
static TICK: Sound = Sound::new("space.music.tick", &[Tone::new(Noise, 9000.0, 0.04, 0.07)]);

/// In semitones: the roots of four bars, and the notes over each.
const ROOTS: [i8; 4] = [0, -4, 3, -2];
const SCALE: [i8; 7] = [-5, 0, 3, 5, 7, 10, 12];
const STEPS_IN_A_BAR: u32 = 8;
/// The length of a step, in peace and in danger.
const STEP_SECONDS: [f32; 2] = [0.45, 0.19];

pub(crate) struct Music {
    random: Random,
    step: u32,
    seconds_to_step: f32,
    /// From 0 in peace to 1 in danger. It rises quickly and falls slowly.
    tension: f32,
    note: usize,
}

impl Default for Music {
    fn default() -> Self {
        Self { random: Random::new(1), step: 0, seconds_to_step: 0.0, tension: 0.0, note: 1 }
    }
}

impl Music {
    pub(crate) fn play(&mut self, shell: &mut Shell, is_in_danger: bool) {
        self.tension = (self.tension + shell.dt * if is_in_danger { 0.8 } else { -0.15 }).clamp(0.0, 1.0);
        self.seconds_to_step -= shell.dt;
        if self.seconds_to_step > 0.0 {
            return;
        }
        self.seconds_to_step = self.seconds_to_step.max(-0.05)
            + STEP_SECONDS[0]
            + (STEP_SECONDS[1] - STEP_SECONDS[0]) * self.tension;
        let beat = self.step % STEPS_IN_A_BAR;
        let root = ROOTS[(self.step / STEPS_IN_A_BAR) as usize % ROOTS.len()];
        self.step = self.step.wrapping_add(1);
        let mut sound = |sound, gain: f32, semitones: i8| {
            shell.audio.play_music(sound, gain, (f32::from(semitones) / 12.0).exp2())
        };
        sound(&PAD, f32::from(beat == 0), root);
        sound(&BASS, self.tension, root + if beat % 4 == 3 { 12 } else { 0 });
        sound(&TICK, self.tension * f32::from(beat % 2 == 1), 0);
        if self.random.unit() < 0.28 {
            self.note = (self.note + self.random.below(5) as usize).saturating_sub(2).min(SCALE.len() - 1);
            sound(&BELL, 1.0 - 0.4 * self.tension, SCALE[self.note]);
        }
    }
}
