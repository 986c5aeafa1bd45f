//! A small synthesiser in the manner of sfxr: sliding oscillators under a falling envelope.

use std::f32::consts::TAU;

use sim::Random;

pub const SAMPLE_RATE: u32 = 44_100;
/// Long enough to avoid a click, short enough to sound instant.
const ATTACK_SECONDS: f32 = 0.003;

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    /// A new random level in each period, so that it has a pitch too.
    Noise,
}

/// One voice of a sound.
#[derive(Clone, Copy)]
pub struct Tone {
    wave: Wave,
    from_hz: f32,
    to_hz: f32,
    delay_seconds: f32,
    seconds: f32,
    volume: f32,
}

impl Tone {
    pub const fn new(wave: Wave, hz: f32, seconds: f32, volume: f32) -> Self {
        Self { wave, from_hz: hz, to_hz: hz, delay_seconds: 0.0, seconds, volume }
    }

    pub const fn sliding_to(mut self, hz: f32) -> Self {
        self.to_hz = hz;
        self
    }

    pub const fn after(mut self, seconds: f32) -> Self {
        self.delay_seconds = seconds;
        self
    }

    fn add_to(&self, samples: &mut [f32]) {
        let count = frames(self.seconds);
        let glide = (self.to_hz / self.from_hz).powf(1.0 / count as f32);
        let mut random = Random::new(self.from_hz.to_bits().into());
        let mut hz = self.from_hz;
        let mut phase = 0.0;
        let mut noise = 1.0;
        let mut smoothed = 0.0;
        for (frame, sample) in samples[frames(self.delay_seconds)..].iter_mut().take(count).enumerate() {
            hz *= glide;
            phase += hz / SAMPLE_RATE as f32;
            if phase >= 1.0 {
                phase %= 1.0;
                noise = random.between(-1.0, 1.0);
            }
            let level = match self.wave {
                Wave::Sine => (phase * TAU).sin(),
                Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
                Wave::Square => (0.5 - phase).signum(),
                Wave::Saw => 2.0 * phase - 1.0,
                Wave::Noise => noise,
            };
            // A gentle low-pass takes the edge off the square and the saw.
            smoothed += (level - smoothed) * 0.45;
            let attack = (frame as f32 / frames(ATTACK_SECONDS) as f32).min(1.0);
            let left = 1.0 - frame as f32 / count as f32;
            *sample += smoothed * attack * left * left * self.volume;
        }
    }
}

fn frames(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

pub(super) fn render(tones: &[Tone]) -> Vec<f32> {
    let end = |tone: &Tone| frames(tone.delay_seconds) + frames(tone.seconds);
    let mut samples = vec![0.0; tones.iter().map(end).max().unwrap_or(0)];
    for tone in tones.iter() {
        tone.add_to(&mut samples);
    }
    // `tanh` limits loud mixes smoothly, so that they do not clip.
    for sample in samples.iter_mut() {
        *sample = sample.tanh();
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_has_its_delay_pitch_and_length_and_ends_in_silence() {
        let samples = render(&[Tone::new(Wave::Sine, 440.0, 1.0, 3.0).after(0.5)]);
        let (silence, tone) = samples.split_at(22_050);
        assert!(silence.iter().all(|&sample| sample == 0.0));
        assert_eq!(tone.len(), 44_100);
        let periods = tone.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count();
        assert_eq!(periods, 440);
        assert!(tone.iter().all(|sample| sample.abs() <= 1.0) && tone[44_099].abs() < 1e-6);
    }
}
