//! The instruments of Kaiku's music.

use arcade_ui::sound::Wave::{Noise, Saw, Sine, Square, Triangle};
use arcade_ui::sound::{Sound, TUNING_HZ as HZ, Tone};

/// Two voices that are this far out of tune with each other beat slowly, as a section of players does.
const DETUNED_HZ: f32 = HZ * 1.005;

pub(super) static PAD: Sound = Sound::new(
    "space.music.pad",
    &[
        Tone::new(Saw, HZ, 6.0, 0.16).swelling(0.5, 0.6).filtered(800.0, 450.0),
        Tone::new(Triangle, DETUNED_HZ, 6.0, 0.14).swelling(0.7, 0.6),
    ],
);
pub(super) static CELLO: Sound = Sound::new(
    "space.music.cello",
    &[Tone::new(Saw, HZ, 5.0, 0.5).swelling(0.14, 0.5).filtered(1100.0, 700.0).wavering(0.006)],
);
pub(super) static FLUTE: Sound =
    Sound::new("space.music.flute", &[Tone::new(Triangle, HZ, 6.0, 0.4).swelling(0.16, 0.4).wavering(0.007)]);
pub(super) static REED: Sound = Sound::new(
    "space.music.reed",
    &[Tone::new(Square, HZ, 6.0, 0.26).swelling(0.1, 0.4).filtered(700.0, 450.0).wavering(0.004)],
);
pub(super) static KEYS: Sound =
    Sound::new("space.music.keys", &[Tone::new(Sine, HZ, 4.0, 0.38).modulated(1.0, 1.5)]);
pub(super) static BELL: Sound = Sound::new(
    "space.music.bell",
    &[Tone::new(Sine, HZ, 5.0, 0.3), Tone::new(Sine, HZ, 1.6, 0.14).modulated(3.5, 1.6)],
);
pub(super) static HARP: Sound =
    Sound::new("space.music.harp", &[Tone::new(Saw, HZ, 1.6, 0.42).filtered(1900.0, 160.0)]);
pub(super) static BASS: Sound = Sound::new(
    "space.music.bass",
    &[Tone::new(Sine, HZ, 1.8, 0.42).swelling(0.006, 0.2).modulated(1.0, 1.1)],
);
pub(super) static DRIVE: Sound = Sound::new(
    "space.music.drive",
    &[Tone::new(Saw, HZ, 0.12, 0.5).filtered(5000.0, 900.0), Tone::new(Sine, HZ, 0.12, 0.2)],
);
pub(super) static BRASS: Sound = Sound::new(
    "space.music.brass",
    &[
        Tone::new(Saw, HZ, 3.5, 0.28).swelling(0.05, 0.4).filtered(1700.0, 800.0),
        Tone::new(Saw, DETUNED_HZ, 3.5, 0.2).swelling(0.09, 0.4).filtered(1200.0, 900.0).wavering(0.004),
    ],
);
pub(super) static KICK: Sound =
    Sound::new("space.music.kick", &[Tone::new(Sine, 130.0, 0.26, 0.7).sliding_to(38.0)]);
pub(super) static TOM: Sound = Sound::new(
    "space.music.tom",
    &[Tone::new(Sine, 190.0, 0.3, 0.45).sliding_to(95.0), Tone::new(Noise, 2500.0, 0.04, 0.1)],
);
pub(super) static SNARE: Sound = Sound::new(
    "space.music.snare",
    &[Tone::new(Noise, 11_000.0, 0.2, 0.36), Tone::new(Triangle, 210.0, 0.09, 0.26).sliding_to(150.0)],
);
pub(super) static BRUSH: Sound =
    Sound::new("space.music.brush", &[Tone::new(Noise, 30_000.0, 0.06, 0.16).swelling(0.008, 0.0)])
        .varied(0.1);
