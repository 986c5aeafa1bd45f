//! Plays sounds through kira's mixer.

use std::collections::HashMap;

use arcade_ui::sound::{SAMPLE_RATE, Sound, Speaker};
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame};

#[cfg(target_os = "linux")]
type Backend = super::pulse::PulseBackend;
#[cfg(not(target_os = "linux"))]
type Backend = kira::DefaultBackend;

pub(super) struct KiraSpeaker {
    mixer: AudioManager<Backend>,
    synthesised: HashMap<&'static str, StaticSoundData>,
}

impl KiraSpeaker {
    /// Opens the sound device. Returns `None` if the machine has none.
    pub(super) fn open() -> Option<Self> {
        let mixer = AudioManager::new(AudioManagerSettings::default()).ok()?;
        Some(Self { mixer, synthesised: HashMap::new() })
    }
}

impl Speaker for KiraSpeaker {
    fn play(&mut self, sound: &Sound, gain: f32, rate: f32) {
        let data = self.synthesised.entry(sound.name).or_insert_with(|| StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames: sound.samples().into_iter().map(Frame::from_mono).collect(),
            settings: StaticSoundSettings::default(),
            slice: None,
        });
        // Playing fails only when so many sounds are playing that one more would not be heard.
        let _ = self.mixer.play(data.volume(Decibels(20.0 * gain.log10())).playback_rate(f64::from(rate)));
    }
}
