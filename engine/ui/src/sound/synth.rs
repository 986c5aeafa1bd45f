//! A small synthesiser in the manner of sfxr: sliding oscillators, each under an envelope and a filter.

use std::f32::consts::TAU;

use sim::Random;

pub const SAMPLE_RATE: u32 = 44_100;
/// Long enough to avoid a click, short enough to sound instant.
const ATTACK_SECONDS: f32 = 0.003;

const VIBRATO_HZ: f32 = 5.2;
/// The filter of a tone that names none. It takes the edge off the square and the saw.
const GENTLE_SMOOTHING: f32 = 0.45;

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
    attack_seconds: f32,
    /// The share of its length for which it stays at full volume.
    held_share: f32,
    /// The filter's pitch at the start and at the end.
    cutoff_hz: Option<[f32; 2]>,
    /// How far the pitch wavers, as a share of it.
    vibrato: f32,
    /// The ratio of a modulator's pitch to the tone's, and how strongly it bends the tone at first.
    modulation: (f32, f32),
}

impl Tone {
    pub const fn new(wave: Wave, hz: f32, seconds: f32, volume: f32) -> Self {
        Self {
            wave,
            from_hz: hz,
            to_hz: hz,
            delay_seconds: 0.0,
            seconds,
            volume,
            attack_seconds: ATTACK_SECONDS,
            held_share: 0.0,
            cutoff_hz: None,
            vibrato: 0.0,
            modulation: (0.0, 0.0),
        }
    }

    pub const fn sliding_to(mut self, hz: f32) -> Self {
        self.to_hz = hz;
        self
    }

    pub const fn after(mut self, seconds: f32) -> Self {
        self.delay_seconds = seconds;
        self
    }

    /// Makes it rise slowly, and stay at full volume for a share of its length.
    pub const fn swelling(mut self, attack_seconds: f32, held_share: f32) -> Self {
        self.attack_seconds = attack_seconds;
        self.held_share = held_share;
        self
    }

    /// Cuts off what is above a pitch, which slides from one value to the other.
    pub const fn filtered(mut self, from_hz: f32, to_hz: f32) -> Self {
        self.cutoff_hz = Some([from_hz, to_hz]);
        self
    }

    pub const fn wavering(mut self, share: f32) -> Self {
        self.vibrato = share;
        self
    }

    /// Gives a sine overtones that fade with it. A whole `ratio` sounds like a string, and any other like a bell.
    pub const fn modulated(mut self, ratio: f32, strength: f32) -> Self {
        self.modulation = (ratio, strength);
        self
    }

    /// The volume at a frame, from 0 to 1.
    fn envelope(&self, frame: usize) -> f32 {
        let attack = (frame as f32 / frames(self.attack_seconds) as f32).min(1.0);
        let left = ((1.0 - frame as f32 / frames(self.seconds) as f32) / (1.0 - self.held_share)).min(1.0);
        attack * left * left
    }

    fn add_to(&self, samples: &mut [f32]) {
        let count = frames(self.seconds);
        let per_frame = |from: f32, to: f32| (to / from).powf(1.0 / count as f32);
        let glide = per_frame(self.from_hz, self.to_hz);
        let [mut smoothing, last_smoothing] = self.cutoff_hz.map_or([GENTLE_SMOOTHING; 2], |cutoffs| {
            cutoffs.map(|hz| 1.0 - (-TAU * hz / SAMPLE_RATE as f32).exp())
        });
        let sweep = per_frame(smoothing, last_smoothing);
        let (ratio, strength) = self.modulation;
        let mut random = Random::new(self.from_hz.to_bits().into());
        let mut hz = self.from_hz;
        let mut phase = 0.0;
        let mut modulator = 0.0;
        let mut noise = 1.0;
        let mut smoothed = [0.0; 2];
        for (frame, sample) in samples[frames(self.delay_seconds)..].iter_mut().take(count).enumerate() {
            let envelope = self.envelope(frame);
            let waver = triangle((frame as f32 * VIBRATO_HZ / SAMPLE_RATE as f32).fract());
            hz *= glide;
            let step = hz * (1.0 + self.vibrato * waver) / SAMPLE_RATE as f32;
            phase += step;
            modulator = f32::fract(modulator + step * ratio);
            if phase >= 1.0 {
                phase %= 1.0;
                noise = random.between(-1.0, 1.0);
            }
            let level = match self.wave {
                Wave::Sine => (phase * TAU + strength * envelope * (modulator * TAU).sin()).sin(),
                Wave::Triangle => triangle(phase),
                Wave::Square => (0.5 - phase).signum(),
                Wave::Saw => 2.0 * phase - 1.0,
                Wave::Noise => noise,
            };
            smoothing *= sweep;
            smoothed[0] += (level - smoothed[0]) * smoothing;
            smoothed[1] += (smoothed[0] - smoothed[1]) * smoothing;
            // A second stage makes a named filter steep enough to change a sound's character.
            *sample += smoothed[usize::from(self.cutoff_hz.is_some())] * envelope * self.volume;
        }
    }
}

fn triangle(phase: f32) -> f32 {
    4.0 * (phase - 0.5).abs() - 1.0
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
    fn a_swelling_tone_rises_and_holds_and_a_filter_quiets_what_is_above_it() {
        let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        let tone = Tone::new(Wave::Sine, 2000.0, 1.0, 0.1).swelling(0.2, 0.6);
        let tenths: Vec<f32> = render(&[tone]).chunks(4410).map(peak).collect();
        assert!(tenths[0] < 0.6 * tenths[2] && tenths[5] > 0.99 * tenths[2] && tenths[9] < 0.1 * tenths[2]);
        assert!(peak(&render(&[tone.filtered(300.0, 300.0)])) < 0.05 * tenths[2]);
    }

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
