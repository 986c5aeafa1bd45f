//! Chiptune, made up from a seed. Its four voices come in one by one as a level goes on.

use std::sync::LazyLock;

use arcade_ui::sound::Wave::{Noise, Saw, Square, Triangle};
use arcade_ui::sound::{Audio, Sound, Tone};
use reko_rules::{Phase, Run};
use sim::Random;

/// A bar has eight steps, and the tune sixteen bars.
const STEP_SECONDS: f32 = 0.1;
const BAR_SECONDS: f64 = 8.0 * STEP_SECONDS as f64;
const BARS: usize = 16;
/// The natural minor scale, in semitones.
const SCALE: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];
const VOLUME: f32 = 0.55;

/// The bars that each voice loops through: the bass, the drums, the arpeggio and the lead.
struct Tune([Vec<Sound>; 4]);

static TUNES: LazyLock<[Tune; 3]> = LazyLock::new(|| {
    [Tune::new(1, 110.0, [0, 5, 2, 6]), Tune::new(2, 98.0, [0, 6, 3, 4]), Tune::new(3, 82.4, [0, 0, 1, 4])]
});

impl Tune {
    /// `chords` are degrees of the scale, and each lasts two bars.
    fn new(seed: u64, key_hz: f32, chords: [i32; 4]) -> Self {
        let hz = |degree: i32| {
            let semitones = SCALE[degree.rem_euclid(7) as usize] + 12 * degree.div_euclid(7);
            key_hz * (semitones as f32 / 12.0).exp2()
        };
        let chord = |bar: usize| chords[bar / 2 % 4];
        let mut random = Random::new(seed);
        let bass = voice(seed, "bass", 8, |bar, step| {
            let degree = chord(bar) - if step % 4 == 2 { 0 } else { 7 };
            (step % 2 == 0).then(|| Tone::new(Triangle, hz(degree), 0.22, 0.55))
        });
        let drums = voice(seed, "drums", 4, |bar, step| match step {
            0 => Some(Tone::new(Triangle, 170.0, 0.12, 0.6).sliding_to(45.0)),
            4 => Some(Tone::new(Noise, 5000.0, 0.13, 0.22)),
            _ => (step % 2 == 0 || bar == 3).then_some(Tone::new(Noise, 12_000.0, 0.035, 0.1)),
        });
        let arpeggio = voice(seed, "arpeggio", 8, |bar, step| {
            Some(Tone::new(Square, hz(chord(bar) + 7 + [0, 2, 4, 7][step % 4]), 0.1, 0.07))
        });
        // The lead starts each bar on a note of the chord, and walks on from there in a rhythm that repeats.
        let rhythm: [bool; 16] =
            std::array::from_fn(|step| step % 8 == 0 || random.unit() < [0.7, 0.2][step % 2]);
        let mut degree = 0;
        let lead = voice(seed, "lead", BARS, |bar, step| {
            let [third, walk] = [3, 4].map(|choices| random.below(choices) as usize);
            degree = if step == 0 { chord(bar) + 2 * third as i32 } else { degree + [-2, -1, 1, 1][walk] };
            rhythm[bar % 2 * 8 + step].then(|| Tone::new(Saw, hz(degree + 14), 0.26, 0.13))
        });
        Self([bass, drums, arpeggio, lead])
    }
}

/// Makes a sound for each bar of one voice; `note` gives the tone at a bar's step. The sounds are never freed.
fn voice(
    seed: u64,
    name: &str,
    bars: usize,
    mut note: impl FnMut(usize, usize) -> Option<Tone>,
) -> Vec<Sound> {
    let sound = |bar| {
        let tones = (0..8).filter_map(|step| Some(note(bar, step)?.after(step as f32 * STEP_SECONDS)));
        Sound::new(format!("reko.music.{name}.{seed}.{bar}").leak(), tones.collect::<Vec<_>>().leak())
    };
    (0..bars).map(sound).collect()
}

#[derive(Default)]
pub(crate) struct Music {
    bar: usize,
    /// When the next bar is due.
    next: f64,
}

impl Music {
    /// Call in each frame in which the run's clock runs.
    pub(crate) fn play(&mut self, run: &Run, now: f64, audio: &mut Audio) {
        // A bar starts in the frame that is nearest to its time.
        if run.phase() != Phase::Playing || run.level() == 0 || now < self.next - 0.008 {
            return;
        }
        let is_in_time = now < self.next + 0.1;
        (self.bar, self.next) = if is_in_time {
            ((self.bar + 1) % BARS, self.next + BAR_SECONDS)
        } else {
            (0, now + BAR_SECONDS)
        };
        let tune = &TUNES[if run.arena().boss().is_some() { 2 } else { run.level() as usize % 2 }];
        for voice in tune.0.iter().take(voices(run)) {
            audio.play_music(&voice[self.bar % voice.len()], VOLUME, 1.0);
        }
    }
}

/// How many voices play. More join as a wave's groups arrive, as a boss weakens, or as a Classic level empties.
fn voices(run: &Run) -> usize {
    let arena = run.arena();
    let progress = match (arena.boss(), run.wave()) {
        (Some(boss), _) => (boss.phase() + 1) as f32 / 3.0,
        (None, Some(wave)) => wave.progress(),
        (None, None) => {
            1.4 * (1.0 - arena.enemies.len() as f32 / run.rules().enemies(run.level()).len() as f32)
        }
    };
    1 + (3.0 * progress).round() as usize
}
