//! Synthesised sound: what a sound is, how loud it plays, and the way out to a device.

mod synth;

use serde::{Deserialize, Serialize};
use sim::Random;

pub use synth::{SAMPLE_RATE, Tone, Wave};

/// A sound's recipe.
pub struct Sound {
    /// A unique name, under which speakers cache the synthesised samples.
    pub name: &'static str,
    pub tones: &'static [Tone],
    pub reversed: bool,
    /// How far each playing may stray in pitch, as a share, so that repeats do not drone.
    pub pitch_spread: f32,
}

impl Sound {
    pub const fn new(name: &'static str, tones: &'static [Tone]) -> Self {
        Self { name, tones, reversed: false, pitch_spread: 0.0 }
    }

    pub const fn varied(mut self, pitch_spread: f32) -> Self {
        self.pitch_spread = pitch_spread;
        self
    }

    pub const fn reversed(mut self) -> Self {
        self.reversed = true;
        self
    }

    /// Synthesises the sound, in mono at [`SAMPLE_RATE`].
    pub fn samples(&self) -> Vec<f32> {
        let mut samples = synth::render(self.tones);
        if self.reversed {
            samples.reverse();
        }
        samples
    }
}

/// A sound device.
pub trait Speaker {
    /// `gain` multiplies the amplitude, and `rate` the speed and so the pitch.
    fn play(&mut self, sound: &Sound, gain: f32, rate: f32);
}

/// The volume settings, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub master: u8,
    pub game: u8,
    pub music: u8,
    pub menus: u8,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 80, game: 100, music: 70, menus: 80 }
    }
}

pub struct Audio {
    /// With no device the arcade plays silently.
    speaker: Option<Box<dyn Speaker>>,
    volumes: Volumes,
    random: Random,
}

impl Audio {
    pub(crate) fn new(speaker: Option<Box<dyn Speaker>>) -> Self {
        Self { speaker, volumes: Volumes::default(), random: Random::new(0) }
    }

    pub(crate) fn set_volumes(&mut self, volumes: Volumes) {
        self.volumes = volumes;
    }

    pub fn has_device(&self) -> bool {
        self.speaker.is_some()
    }

    pub fn play(&mut self, sound: &Sound) {
        self.play_at(sound, 1.0);
    }

    pub fn play_at(&mut self, sound: &Sound, gain: f32) {
        self.send(sound, gain, 1.0, self.volumes.game);
    }

    /// Plays a sound at the music volume. `pitch` multiplies the sound's own pitch.
    pub fn play_music(&mut self, sound: &Sound, gain: f32, pitch: f32) {
        self.send(sound, gain, pitch, self.volumes.music);
    }

    pub(crate) fn play_in_menus(&mut self, sound: &Sound) {
        self.send(sound, 1.0, 1.0, self.volumes.menus);
    }

    fn send(&mut self, sound: &Sound, gain: f32, pitch: f32, percent: u8) {
        // Squaring makes equal steps of a slider sound about equal.
        let level = f32::from(self.volumes.master) * f32::from(percent) / 10_000.0;
        let gain = gain * level * level;
        if let Some(speaker) = self.speaker.as_mut().filter(|_| gain > 0.0) {
            speaker.play(sound, gain, pitch * (1.0 + sound.pitch_spread * self.random.between(-1.0, 1.0)));
        }
    }
}
