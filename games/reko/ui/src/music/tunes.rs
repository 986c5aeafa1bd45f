//! Reko's chiptunes, and the voices that play them.

use arcade_ui::sound::Line::{Beat, Figure, Tune};
use arcade_ui::sound::Wave::{Noise, Saw, Square, Triangle};
use arcade_ui::sound::{
    DORIAN, MAJOR, MINOR, PHRYGIAN, Part, Piece, Room, Section, Sound, TUNING_HZ as HZ, Tone,
};

static BASS: Sound =
    Sound::new("reko.music.bass", &[Tone::new(Triangle, HZ, 0.12, 0.55).swelling(0.001, 0.3)]);
static PULSE: Sound = Sound::new(
    "reko.music.pulse",
    &[Tone::new(Square, HZ, 2.4, 0.2).swelling(0.01, 0.2).filtered(1900.0, 900.0).wavering(0.004)],
);
static BUZZ: Sound = Sound::new(
    "reko.music.buzz",
    &[Tone::new(Saw, HZ, 2.4, 0.32).swelling(0.01, 0.2).filtered(2000.0, 800.0)],
);
static BLIP: Sound =
    Sound::new("reko.music.blip", &[Tone::new(Square, HZ, 0.22, 0.15).filtered(3000.0, 900.0)]);
static KICK: Sound = Sound::new("reko.music.kick", &[Tone::new(Triangle, 170.0, 0.14, 0.7).sliding_to(45.0)]);
static SNARE: Sound = Sound::new("reko.music.snare", &[Tone::new(Noise, 6000.0, 0.14, 0.3)]);
static HAT: Sound = Sound::new("reko.music.hat", &[Tone::new(Noise, 20_000.0, 0.035, 0.14)]);

/// The first tune of a run.
pub(super) static INSERT_COIN: Piece = Piece {
    name: "Insert Coin",
    step_seconds: 0.19,
    steps_in_a_bar: 8,
    key: 0,
    scale: MINOR,
    room: Room::Dry,
    sections: &[
        Section {
            chords: "1 1 6, 6, 3 3 7, 7,",
            tune: "1' - 5 - 1' 2' 3' - | 2' 1' 7 1' 5 - . . | 6 - 3 - 6 7 1' - | 7 6 5 6 3 - . . |
                   5 - 3 - 5 6 7 - | 3' - 2' - 7 - 5 - | 7 - 2' - 4' - 3' 2' | 7 - - - 2' - . .",
        },
        Section {
            chords: "4, 4, 1 1 6, 7, 1 5,",
            tune: "4' - - 3' 4' - 1' - | 6 - 1' - 4' - . . | 3' - - 2' 3' - 1' - | 5 - 1' - 3' - . . |
                   3' - 1' - 6 - 1' 3' | 4' - 2' - 7 - 2' 4' | 5' - - - 3' - 1' - | 2' - - - 5 - . .",
        },
    ],
    form: "AABaBA",
    parts: &[
        Part::new(&[&BASS], Figure("1, 1 1, 1 1, 1 5, 1"), 0.8).in_octave(-1),
        Part::new(&[&HAT], Beat(". 1 . 1 . 1 . 1"), 0.6).panned(0.25),
        Part::new(&[&KICK], Beat("1 . . . 1 . . ."), 0.7).joining_at(0.15),
        Part::new(&[&SNARE], Beat(". . 1 . . . 1 . | . . 1 . . . 1 1"), 0.6).joining_at(0.15),
        Part::new(&[&PULSE, &BUZZ], Tune, 0.6).joining_at(0.35),
        Part::new(&[&BLIP], Figure("1 3 5 1' 3' 1' 5 3"), 0.6).panned(-0.3).joining_at(0.65),
    ],
};

/// A strut, off the beat.
pub(super) static ONE_EYE_OPEN: Piece = Piece {
    name: "One Eye Open",
    step_seconds: 0.21,
    steps_in_a_bar: 8,
    key: -2,
    scale: DORIAN,
    room: Room::Dry,
    sections: &[
        Section {
            chords: "1 1 4, 4, 1 1 7, 4,",
            tune: "1 . 1 3 . 5 7 5 | 1' - 7 5 - 3 4 5 | 6 . 6 4 . 6 1' 6 | 4 - - - . . 3 2 |
                   1 . 1 3 . 5 7 5 | 1' - 2' 3' - 2' 1' 5 | 7 - 2' - 7 - 4 - | 6 - - - 4 - . .",
        },
        Section {
            chords: "3 3 7, 7, 5, 5, 4, 4,",
            tune: "3' - - 2' - - 7 - | 5 - 7 - 3' - . . | 2' - - 1' - - 7 - | 4 - 7 - 2' - . . |
                   5' - - 4' - - 2' - | 7 - 2' - 5' - . . | 4' - 3' - 1' - 6 - | 1' - 6 - 4 - . .",
        },
    ],
    form: "ABAbBA",
    parts: &[
        Part::new(&[&BASS], Figure("1 . 1 5, . 1 7, 1"), 0.8).in_octave(-1),
        Part::new(&[&HAT], Beat("1 1 . 1 1 1 . 1"), 0.6).panned(0.25),
        Part::new(&[&KICK], Beat("1 . . 1 . 1 . ."), 0.7).joining_at(0.15),
        Part::new(&[&SNARE], Beat(". . 1 . . . 1 ."), 0.6).joining_at(0.15),
        Part::new(&[&BUZZ, &PULSE], Tune, 0.6).in_octave(1).joining_at(0.35),
        Part::new(&[&BLIP], Figure(". 35 . . 35 . 51' ."), 0.6).panned(-0.3).joining_at(0.65),
    ],
};

/// The one in a major key.
pub(super) static HIGH_SCORE: Piece = Piece {
    name: "High Score",
    step_seconds: 0.18,
    steps_in_a_bar: 8,
    key: 3,
    scale: MAJOR,
    room: Room::Dry,
    sections: &[
        Section {
            chords: "1 5, 6, 4, 1 5, 4, 5,",
            tune: "3 5 1' - 1' - 7 1' | 2' - 7 - 5 - . . | 3 6 1' - 1' - 7 1' | 6 - 4 - 1 - . . |
                   3 5 1' - 3' - 2' 1' | 2' - 7 - 5 - 7 - | 1' - 6 - 4 - 6 - | 5 - - - . . . .",
        },
        Section {
            chords: "6, 3 4, 1 2 3 4, 5,",
            tune: "1' - - 7 6 - 3 - | 7 - - 6 5 - 3 - | 6 - - 5 4 - 6 - | 5 - - - 3 - . . |
                   4 - 6 - 2' - 1' - | 5 - 7 - 3' - 2' - | 6 - 1' - 4' - 3' - | 2' - - - 5' - . .",
        },
    ],
    form: "ABaABbA",
    parts: &[
        Part::new(&[&BASS], Figure("1 . 5, . 1 1 5, ."), 0.8).in_octave(-1),
        Part::new(&[&HAT], Beat("1 . 1 . 1 . 1 1"), 0.6).panned(0.25),
        Part::new(&[&KICK], Beat("1 . . . 1 1 . ."), 0.7).joining_at(0.15),
        Part::new(&[&SNARE], Beat(". . 1 . . . 1 . | . . 1 . . 1 1 1"), 0.6).joining_at(0.15),
        Part::new(&[&PULSE, &BUZZ], Tune, 0.6).joining_at(0.35),
        Part::new(&[&BLIP], Figure("1 5 1' 5 3' 5 1' 5"), 0.6).panned(-0.3).joining_at(0.65),
    ],
};

/// A gallop, in six.
pub(super) static LAST_LIFE: Piece = Piece {
    name: "Last Life",
    step_seconds: 0.16,
    steps_in_a_bar: 6,
    key: -5,
    scale: MINOR,
    room: Room::Dry,
    sections: &[
        Section {
            chords: "1 1 7, 7, 6, 6, 5, 5,",
            tune: "5 - 5 1' - 2' | 3' - 2' 1' - 5 | 4 - 4 7 - 1' | 2' - 1' 7 - 4 |
                   3 - 3 6 - 7 | 1' - 7 6 - 1' | 7 - - 2' - - | 5 - - . . .",
        },
        Section {
            chords: "3 7, 4, 1 3 7, 6, 7,",
            tune: "3' - - 5' - 3' | 2' - - 7 - . | 1' - - 4' - 1' | 3' - 2' 1' - . |
                   7 - 3' 5' - 3' | 4' - 2' 7 - 2' | 3' - 1' 6 - 1' | 2' - - - - .",
        },
    ],
    form: "AABbaBAB",
    parts: &[
        Part::new(&[&BASS], Figure("1 . 1 1 . 5,"), 0.8).in_octave(-1),
        Part::new(&[&HAT], Beat("1 . 1 1 . 1"), 0.6).panned(0.25),
        Part::new(&[&KICK], Beat("1 . . . . 1"), 0.7).joining_at(0.15),
        Part::new(&[&SNARE], Beat(". . . 1 . ."), 0.6).joining_at(0.15),
        Part::new(&[&PULSE, &BUZZ], Tune, 0.6).in_octave(1).joining_at(0.35),
        Part::new(&[&BLIP], Figure("1' 3' 5' 3' 1' 5"), 0.6).panned(-0.3).joining_at(0.65),
    ],
};

/// For a boss.
pub(super) static BIG_TROUBLE: Piece = Piece {
    name: "Big Trouble",
    step_seconds: 0.165,
    steps_in_a_bar: 8,
    key: -5,
    scale: PHRYGIAN,
    room: Room::Dry,
    sections: &[
        Section {
            chords: "1 1 2 2 1 1 7, 2",
            tune: "1' 1' . 1' 2' - 1' - | 5 - 6 5 3 - . . | 2' 2' . 2' 4' - 2' - | 6 - 7 6 4 - . . |
                   1' 1' . 1' 2' - 3' - | 5' - 4' 3' 1' - . . | 4' - 2' - 7 - 2' - | 2' - - - 6 - 2' -",
        },
        Section {
            chords: "6, 6, 4, 4, 2 2 1 1",
            tune: "3' - - - 1' - - - | 6 7 1' 2' 3' - . . | 4' - - - 1' - - - | 4 5 6 7 1' - . . |
                   6' - - - 4' - - - | 2' 3' 4' 5' 6' - 4' 2' | 1' - 2' - 1' - 2' - | 1' - - - . . . .",
        },
    ],
    form: "ABaAB",
    parts: &[
        Part::new(&[&BASS], Figure("1 1 1 1 1 1 2 1"), 0.8).in_octave(-1),
        Part::new(&[&HAT], Beat(". 1 . 1 . 1 . 1"), 0.6).panned(0.25),
        Part::new(&[&KICK], Beat("1 . 1 . 1 . 1 ."), 0.7).joining_at(0.15),
        Part::new(&[&SNARE], Beat(". . 1 . . . 1 . | . . 1 . 1 1 1 1"), 0.6).joining_at(0.15),
        Part::new(&[&BUZZ, &PULSE], Tune, 0.6).joining_at(0.35),
        Part::new(&[&BLIP], Figure("1' 5 3' 5 1' 5 5' 3'"), 0.6).panned(-0.3).joining_at(0.65),
    ],
};
