//! What each event sounds like.

use arcade_ui::sound::Wave::{Noise, Saw, Square, Triangle};
use arcade_ui::sound::{Audio, Sound, Tone};
use reko_rules::{Event, Phase};

static SHOT: Sound =
    Sound::new("reko.shot", &[Tone::new(Square, 1100.0, 0.09, 0.07).sliding_to(320.0)]).varied(0.05);
static TELL: Sound =
    Sound::new("reko.tell", &[Tone::new(Triangle, 900.0, 0.55, 0.16).sliding_to(220.0)]).reversed();
static VOLLEY: Sound = Sound::new(
    "reko.volley",
    &[Tone::new(Saw, 520.0, 0.24, 0.5).sliding_to(90.0), Tone::new(Noise, 5000.0, 0.08, 0.25)],
)
.varied(0.04);
static KILL: Sound = Sound::new(
    "reko.kill",
    &[
        Tone::new(Noise, 3200.0, 0.22, 0.32).sliding_to(400.0),
        Tone::new(Square, 300.0, 0.12, 0.14).sliding_to(70.0),
    ],
)
.varied(0.14);
static CLANK: Sound = Sound::new(
    "reko.clank",
    &[Tone::new(Triangle, 1480.0, 0.09, 0.16), Tone::new(Square, 2210.0, 0.04, 0.05)],
)
.varied(0.06);
static DEATH: Sound = Sound::new(
    "reko.death",
    &[Tone::new(Noise, 2400.0, 0.9, 0.55).sliding_to(90.0), Tone::new(Saw, 440.0, 0.8, 0.3).sliding_to(40.0)],
);
static EXTRA_LIFE: Sound = Sound::new(
    "reko.extra-life",
    &[
        Tone::new(Square, 988.0, 0.12, 0.18),
        Tone::new(Square, 1480.0, 0.12, 0.18).after(0.08),
        Tone::new(Square, 1175.0, 0.12, 0.18).after(0.16),
        Tone::new(Square, 1976.0, 0.4, 0.18).after(0.24),
    ],
);
pub(crate) static PAUSE: Sound = Sound::new(
    "reko.pause",
    &[Tone::new(Square, 784.0, 0.08, 0.15), Tone::new(Square, 523.0, 0.16, 0.15).after(0.08)],
);

const FANFARE: &[Tone] = &[
    Tone::new(Square, 392.0, 0.18, 0.18),
    Tone::new(Square, 523.0, 0.18, 0.18).after(0.11),
    Tone::new(Square, 659.0, 0.18, 0.18).after(0.22),
    Tone::new(Square, 784.0, 0.18, 0.18).after(0.33),
    Tone::new(Square, 1047.0, 0.6, 0.18).after(0.44),
    Tone::new(Triangle, 262.0, 0.6, 0.3).after(0.44),
];
static CLEARED: Sound = Sound::new("reko.cleared", FANFARE);
static OMEN: Sound = Sound::new("reko.omen", FANFARE).reversed();

pub(crate) fn play(event: Event, audio: &mut Audio) {
    match event {
        Event::Shot => audio.play(&SHOT),
        Event::Tell => audio.play(&TELL),
        // Shots that are not in step add up as the root of their number.
        Event::Volley { shooters } => audio.play_at(&VOLLEY, ((shooters as f32).sqrt() / 3.0).min(1.2)),
        Event::Killed(_) => audio.play(&KILL),
        Event::Swallowed(_) => audio.play(&CLANK),
        Event::ExtraLife => audio.play(&EXTRA_LIFE),
        Event::Entered(Phase::Hit) => audio.play(&DEATH),
        Event::Entered(Phase::Cleared | Phase::Won) => audio.play(&CLEARED),
        Event::Entered(Phase::Intro | Phase::Lost) => audio.play(&OMEN),
        Event::Entered(Phase::Playing) | Event::Missed(_) => {}
    }
}
