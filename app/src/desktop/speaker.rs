//! Plays sounds through kira's mixer.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use arcade_ui::sound::{FAR_CUTOFF_HZ, Playing, RELEASE_SECONDS, Room, SAMPLE_RATE, Sound, Speaker};
use kira::backend::Backend;
use kira::effect::filter::FilterBuilder;
use kira::effect::reverb::ReverbBuilder;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Frame, Mix, Panning, StartTime, Tween};

use super::limiter::Limiter;

#[cfg(target_os = "linux")]
type Device = super::pulse::PulseBackend;
#[cfg(not(target_os = "linux"))]
type Device = kira::DefaultBackend;

pub(super) struct KiraSpeaker<B: Backend = Device> {
    mixer: AudioManager<B>,
    hall: TrackHandle,
    far: TrackHandle,
    synthesised: HashMap<&'static str, StaticSoundData>,
    /// kira's own back end follows the device by itself, and has no such flag.
    is_connected: Option<Arc<AtomicBool>>,
}

impl KiraSpeaker {
    /// Opens the sound device. Returns `None` if the machine has none, and none can come.
    pub(super) fn open() -> Option<Self> {
        let speaker = Self::with_backend()?;
        #[cfg(target_os = "linux")]
        let speaker = {
            let mut speaker = speaker;
            Self { is_connected: Some(speaker.mixer.backend_mut().is_connected()), ..speaker }
        };
        Some(speaker)
    }
}

impl<B: Backend<Settings: Default>> KiraSpeaker<B> {
    fn with_backend() -> Option<Self> {
        let main_track_builder = MainTrackBuilder::new().with_built_effect(Box::<Limiter>::default());
        let mut mixer =
            AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() }).ok()?;
        let echo = ReverbBuilder::new().feedback(0.88).damping(0.4).mix(Mix(0.2));
        let mut hall = mixer.add_sub_track(TrackBuilder::new().with_effect(echo)).ok()?;
        let muffling = FilterBuilder::new().cutoff(f64::from(FAR_CUTOFF_HZ));
        let far = hall.add_sub_track(TrackBuilder::new().with_effect(muffling)).ok()?;
        Some(Self { mixer, hall, far, synthesised: HashMap::new(), is_connected: None })
    }
}

impl<B: Backend> Speaker for KiraSpeaker<B> {
    fn is_connected(&self) -> bool {
        self.is_connected.as_ref().is_none_or(|flag| flag.load(Ordering::Relaxed))
    }

    fn play(&mut self, sound: &Sound, playing: Playing) {
        let after = |seconds: f32| StartTime::Delayed(Duration::from_secs_f32(seconds));
        let data = self.synthesised.entry(sound.name).or_insert_with(|| StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames: sound.samples().into_iter().map(Frame::from_mono).collect(),
            settings: StaticSoundSettings::default(),
            slice: None,
        });
        let data = data
            .volume(Decibels(20.0 * playing.gain.log10()))
            .playback_rate(f64::from(playing.rate))
            .panning(Panning(playing.pan))
            .start_time(after(playing.delay_seconds));
        // Playing fails only when so many sounds are playing that one more would not be heard.
        let played = match playing.room {
            Room::Dry => self.mixer.play(data),
            Room::Hall => self.hall.play(data),
            Room::Far => self.far.play(data),
        };
        if let (Ok(mut handle), Some(seconds)) = (played, playing.seconds) {
            handle.stop(Tween {
                start_time: after(playing.delay_seconds + seconds),
                duration: Duration::from_secs_f32(RELEASE_SECONDS),
                ..Tween::default()
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use arcade_ui::sound::{Tone, Wave};
    use kira::backend::Renderer;

    use super::*;
    use crate::desktop::limiter::CEILING;

    static LOUD: Sound = Sound::new("loud", &[Tone::new(Wave::Sine, 4000.0, 1.0, 0.7).swelling(0.003, 0.9)]);

    struct Tape(Option<Renderer>);

    impl Backend for Tape {
        type Settings = ();
        type Error = ();

        fn setup((): (), _internal_buffer_size: usize) -> Result<(Self, u32), ()> {
            Ok((Self(None), SAMPLE_RATE))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    /// The left and the right peak in each tenth of a second.
    fn record(playings: &[Playing]) -> Vec<[f32; 2]> {
        let mut speaker = KiraSpeaker::<Tape>::with_backend().expect("a tape is always there");
        for &playing in playings {
            speaker.play(&LOUD, playing);
        }
        let renderer = speaker.mixer.backend_mut().0.as_mut().expect("it has been started");
        let mut samples = [0.0; 2 * 4410];
        let tenth = |_| {
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
            [0, 1].map(|side| {
                samples.iter().skip(side).step_by(2).fold(0.0, |peak: f32, sample| peak.max(sample.abs()))
            })
        };
        (0..12).map(tenth).collect()
    }

    #[test]
    fn twenty_sounds_at_once_are_louder_than_one_and_do_not_clip() {
        let loudest = |playings: &[Playing]| record(playings).into_iter().flatten().fold(0.0, f32::max);
        for room in [Room::Dry, Room::Hall] {
            let twenty = loudest(&[Playing { room, ..Playing::default() }; 20]);
            assert!(twenty > loudest(&[Playing::default()]) && twenty <= CEILING + 1e-4, "{twenty}");
        }
    }

    #[test]
    fn a_sound_has_its_side_its_time_its_length_and_its_distance() {
        let note =
            record(&[Playing { pan: -0.8, delay_seconds: 0.21, seconds: Some(0.2), ..Playing::default() }]);
        assert_eq!([note[1], note[7]], [[0.0; 2]; 2]);
        assert!(note[3][0] > 2.0 * note[3][1] && note[3][1] > 0.0, "{note:?}");
        let far = record(&[Playing { room: Room::Far, ..Playing::default() }]);
        assert!(far[3][0] < 0.2 * record(&[Playing::default()])[3][0], "{far:?}");
    }
}
