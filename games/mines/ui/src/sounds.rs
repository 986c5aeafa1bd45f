//! The sounds of the minefield.

use arcade_ui::sound::Wave::{Noise, Saw, Sine, Square, Triangle};
use arcade_ui::sound::{Sound, Tone};
use mines_rules::Event;

pub(crate) fn of(event: Event) -> &'static Sound {
    match event {
        Event::Opened { cells: ..=8, .. } => &DIG,
        Event::Opened { .. } => &OPENING,
        Event::Flagged(_) => &FLAG,
        Event::Unflagged(_) => &UNFLAG,
        Event::Won => &VICTORY,
        Event::Lost { .. } => &BLAST,
    }
}

static DIG: Sound = Sound::new(
    "mines.dig",
    &[
        Tone::new(Noise, 5000.0, 0.05, 0.25).sliding_to(1500.0),
        Tone::new(Sine, 330.0, 0.07, 0.4).sliding_to(190.0),
    ],
)
.varied(0.08);

static OPENING: Sound = Sound::new(
    "mines.opening",
    &[
        Tone::new(Noise, 1800.0, 0.3, 0.16).sliding_to(9000.0),
        Tone::new(Triangle, 392.0, 0.12, 0.35),
        Tone::new(Triangle, 523.0, 0.12, 0.3).after(0.06),
        Tone::new(Triangle, 659.0, 0.2, 0.3).after(0.12),
    ],
)
.varied(0.04);

static FLAG: Sound =
    Sound::new("mines.flag", &[Tone::new(Triangle, 420.0, 0.1, 0.5).sliding_to(900.0)]).varied(0.04);

static UNFLAG: Sound =
    Sound::new("mines.unflag", &[Tone::new(Triangle, 700.0, 0.1, 0.4).sliding_to(330.0)]).varied(0.04);

/// A chord on a number whose flags do not match.
pub(crate) static REFUSED: Sound = Sound::new("mines.refused", &[Tone::new(Triangle, 140.0, 0.08, 0.4)]);

pub(crate) static BLAST: Sound = Sound::new(
    "mines.blast",
    &[
        Tone::new(Noise, 2400.0, 0.9, 0.8).sliding_to(120.0),
        Tone::new(Sine, 110.0, 0.6, 0.9).sliding_to(35.0),
    ],
)
.varied(0.2);

/// A bugle call.
static VICTORY: Sound = Sound::new(
    "mines.victory",
    &[
        Tone::new(Saw, 392.0, 0.16, 0.25),
        Tone::new(Saw, 523.0, 0.16, 0.25).after(0.12),
        Tone::new(Saw, 659.0, 0.16, 0.25).after(0.24),
        Tone::new(Saw, 784.0, 0.3, 0.25).after(0.36),
        Tone::new(Saw, 659.0, 0.14, 0.25).after(0.6),
        Tone::new(Saw, 784.0, 0.8, 0.25).after(0.72),
        Tone::new(Square, 262.0, 0.8, 0.1).after(0.72),
    ],
);
