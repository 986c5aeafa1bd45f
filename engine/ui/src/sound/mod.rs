//! Synthesised sound: what a sound is, how loud it plays, and the way out to a device.

mod conductor;
mod score;
mod synth;

use serde::{Deserialize, Serialize};
use sim::Random;

pub use conductor::Conductor;
pub use score::{DORIAN, LYDIAN, Line, MAJOR, MINOR, MIXOLYDIAN, PHRYGIAN, Part, Piece, Section, TUNING_HZ};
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

/// How long a sound takes to die away when it is cut short.
pub const RELEASE_SECONDS: f32 = 0.25;
/// The pitch above which a distant sound is muffled.
pub const FAR_CUTOFF_HZ: f32 = 1100.0;

/// The surroundings in which a sound is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Dry,
    /// With a long echo.
    Hall,
    /// Muffled, and with the hall's echo.
    Far,
}

/// How a sound is played once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playing {
    /// Multiplies the amplitude.
    pub gain: f32,
    /// Multiplies the speed, and so the pitch.
    pub rate: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    pub delay_seconds: f32,
    /// When to begin cutting the sound short, if it lasts so long.
    pub seconds: Option<f32>,
    pub room: Room,
}

impl Default for Playing {
    fn default() -> Self {
        Self { gain: 1.0, rate: 1.0, pan: 0.0, delay_seconds: 0.0, seconds: None, room: Room::Dry }
    }
}

/// A sound device. It limits its output, so that any number of sounds at once do not clip.
pub trait Speaker {
    fn play(&mut self, sound: &Sound, playing: Playing);

    /// A device may go away, and come back.
    fn is_connected(&self) -> bool {
        true
    }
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
        self.speaker.as_ref().is_some_and(|speaker| speaker.is_connected())
    }

    pub fn play(&mut self, sound: &Sound) {
        self.play_at(sound, 1.0);
    }

    pub fn play_at(&mut self, sound: &Sound, gain: f32) {
        self.play_as(sound, Playing { gain, ..Playing::default() });
    }

    pub fn play_as(&mut self, sound: &Sound, playing: Playing) {
        self.send(sound, playing, self.volumes.game);
    }

    /// Plays a sound at the music volume.
    pub fn play_music(&mut self, sound: &Sound, playing: Playing) {
        self.send(sound, playing, self.volumes.music);
    }

    pub fn is_music_heard(&self) -> bool {
        self.has_device() && self.volumes.master > 0 && self.volumes.music > 0
    }

    pub(crate) fn play_in_menus(&mut self, sound: &Sound) {
        self.send(sound, Playing::default(), self.volumes.menus);
    }

    fn send(&mut self, sound: &Sound, playing: Playing, percent: u8) {
        // Squaring makes equal steps of a slider sound about equal.
        let level = f32::from(self.volumes.master) * f32::from(percent) / 10_000.0;
        let gain = playing.gain * level * level;
        if let Some(speaker) = self.speaker.as_mut().filter(|speaker| gain > 0.0 && speaker.is_connected()) {
            let rate = playing.rate * (1.0 + sound.pitch_spread * self.random.between(-1.0, 1.0));
            speaker.play(sound, Playing { gain, rate, ..playing });
        }
    }
}
