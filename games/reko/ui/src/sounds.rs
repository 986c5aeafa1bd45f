//! What each event sounds like.

use arcade_ui::sound::Wave::{Noise, Saw, Sine, Square, Triangle};
use arcade_ui::sound::{Audio, Playing, Sound, Tone};
use reko_rules::{ARENA, Attack, Event, Phase, Prize};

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
        Tone::new(Sine, 130.0, 0.16, 0.3).sliding_to(48.0),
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
    &[
        Tone::new(Noise, 2400.0, 0.9, 0.55).sliding_to(90.0),
        Tone::new(Saw, 440.0, 0.8, 0.3).sliding_to(40.0),
        Tone::new(Sine, 90.0, 0.9, 0.5).sliding_to(32.0),
    ],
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
static BEAM: Sound = Sound::new(
    "reko.beam",
    &[Tone::new(Saw, 1400.0, 0.35, 0.25).sliding_to(180.0), Tone::new(Sine, 70.0, 0.35, 0.3)],
);
static THUMP: Sound =
    Sound::new("reko.thump", &[Tone::new(Sine, 150.0, 0.14, 0.25).sliding_to(45.0)]).varied(0.1);
static HURT: Sound =
    Sound::new("reko.hurt", &[Tone::new(Square, 220.0, 0.06, 0.12).sliding_to(140.0)]).varied(0.1);
static ARRIVAL: Sound =
    Sound::new("reko.arrival", &[Tone::new(Saw, 330.0, 0.6, 0.12).sliding_to(110.0)]).reversed();
static SNORT: Sound =
    Sound::new("reko.snort", &[Tone::new(Noise, 1400.0, 0.7, 0.2).sliding_to(300.0)]).reversed();
static RUSH: Sound =
    Sound::new("reko.rush", &[Tone::new(Noise, 900.0, 0.4, 0.35).sliding_to(150.0)]).varied(0.1);
static LAID: Sound =
    Sound::new("reko.laid", &[Tone::new(Triangle, 180.0, 0.12, 0.3).sliding_to(420.0)]).varied(0.1);
static BLAST: Sound = Sound::new(
    "reko.blast",
    &[
        Tone::new(Noise, 1600.0, 0.6, 0.45).sliding_to(70.0),
        Tone::new(Triangle, 120.0, 0.4, 0.4).sliding_to(40.0),
    ],
)
.varied(0.1);
static GEM: Sound =
    Sound::new("reko.gem", &[Tone::new(Triangle, 1760.0, 0.1, 0.14).sliding_to(2640.0)]).varied(0.08);
static RESCUE: Sound = Sound::new(
    "reko.rescue",
    &[
        Tone::new(Triangle, 784.0, 0.12, 0.3),
        Tone::new(Triangle, 1047.0, 0.12, 0.3).after(0.07),
        Tone::new(Triangle, 1568.0, 0.25, 0.3).after(0.14),
    ],
);
static LOSS: Sound = Sound::new("reko.loss", &[Tone::new(Triangle, 660.0, 0.4, 0.25).sliding_to(300.0)]);
static RISE: Sound = Sound::new("reko.rise", &[Tone::new(Square, 440.0, 0.3, 0.16).sliding_to(1760.0)]);
static SIREN: Sound = Sound::new(
    "reko.siren",
    &[
        Tone::new(Saw, 500.0, 0.4, 0.25).sliding_to(900.0),
        Tone::new(Saw, 500.0, 0.5, 0.25).sliding_to(900.0).after(0.3),
    ],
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

/// A sound plays once in a tick however many events call for it, since copies in step would only be louder.
pub(crate) fn play(events: &[Event], audio: &mut Audio) {
    let mut played = Vec::new();
    for &event in events {
        if let Some((sound, gain)) = sound_of(event).filter(|(sound, _)| !played.contains(&sound.name)) {
            played.push(sound.name);
            audio.play_as(sound, Playing { gain, pan: pan_of(event), ..Playing::default() });
        }
    }
}

/// The side that an event is heard from. Even the arena's walls are short of one ear alone.
fn pan_of(event: Event) -> f32 {
    let place = match event {
        Event::Hurt(enemy) | Event::Enraged(enemy) | Event::Killed(enemy) => enemy.position,
        Event::Swallowed(bullet) => bullet.position,
        Event::Fetched(pickup) | Event::Faded(pickup) => pickup.position,
        Event::Exploded(place) | Event::Burst(place) | Event::Multiplied(place) => place,
        _ => return 0.0,
    };
    1.5 * (place.x / ARENA.x - 0.5)
}

/// An event's sound and its gain.
fn sound_of(event: Event) -> Option<(&'static Sound, f32)> {
    let sound = match event {
        // Sounds that are not in phase add up as the square root of their number.
        Event::Volley { shooters } => return Some((&VOLLEY, ((shooters as f32).sqrt() / 3.0).min(1.2))),
        Event::Attacked(Attack::Fan(_) | Attack::Ring(_)) => return Some((&VOLLEY, 0.7)),
        Event::Shot(_) => &SHOT,
        Event::Tell
        | Event::WindUp(Attack::Fan(_) | Attack::Ring(_) | Attack::Beam(_) | Attack::Sweep(_)) => &TELL,
        Event::Attacked(Attack::Beam(_) | Attack::Sweep(_)) => &BEAM,
        Event::Flashed { radius: 100.0.., .. } => &BLAST,
        Event::Flashed { .. } => &THUMP,
        Event::WindUp(Attack::Charge) => &SNORT,
        Event::Attacked(Attack::Charge) => &RUSH,
        Event::Attacked(_) => &LAID,
        Event::Arrival => &ARRIVAL,
        Event::Hurt(_) => &HURT,
        Event::Exploded(_) | Event::Enraged(_) | Event::Burst(_) => &BLAST,
        Event::Killed(enemy) if enemy.kind.is_boss() => &BLAST,
        Event::Killed(_) => &KILL,
        Event::Swallowed(_) => &CLANK,
        Event::Fetched(pickup) if pickup.prize == Prize::Gem => &GEM,
        Event::Fetched(_) => &RESCUE,
        Event::Faded(pickup) if pickup.prize == Prize::Bystander => &LOSS,
        Event::Multiplied(_) | Event::Took(_) => &RISE,
        Event::Overtime => &SIREN,
        Event::ExtraLife => &EXTRA_LIFE,
        Event::Entered(Phase::Hit) => &DEATH,
        Event::Entered(Phase::Cleared | Phase::Won) => &CLEARED,
        Event::Entered(Phase::Intro | Phase::Lost) => &OMEN,
        Event::Entered(_)
        | Event::WindUp(_)
        | Event::Arced(_)
        | Event::Missed(_)
        | Event::Faded(_)
        | Event::Scored { .. } => {
            return None;
        }
    };
    Some((sound, 1.0))
}
