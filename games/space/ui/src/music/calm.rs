//! The music of peaceful flight and of ports.

use arcade_ui::sound::Line::{Beat, Figure, Tune};
use arcade_ui::sound::{DORIAN, LYDIAN, MAJOR, MINOR, MIXOLYDIAN, Part, Piece, Room, Section};

use super::instruments::{BASS, BELL, BRUSH, CELLO, FLUTE, HARP, KEYS, KICK, PAD, REED};

/// Kaiku's own theme: a slow song over a rocking harp.
pub(super) static LONG_HAUL: Piece = Piece {
    name: "Long Haul",
    step_seconds: 0.42,
    steps_in_a_bar: 8,
    key: 0,
    scale: DORIAN,
    room: Room::Hall,
    sections: &[
        Section {
            chords: "1 1 4, 4, 1 3 7, 1",
            tune: "5 - - - 3 - 4 5 | 1' - - - 7 - 5 - | 6 - - - - - 4 - | 6 - 5 - 4 - . . |
                   5 - - - 3 - 4 5 | 7 - - - 5 - 3 - | 4 - - - 2 - 7, - | 1 - - - - - . .",
        },
        Section {
            chords: "3 7, 4, 1 3 7, 5, 5,",
            tune: "5 - 7 - 3' - - - | 2' - - - 7 - - - | 1' - 6 - 4 - 6 - | 5 - - - - - . . |
                   5 - 7 - 3' - 5' - | 4' - - - 2' - 7 - | 2' - - - 1' - 7 - | 5 - - - - - . .",
        },
        Section {
            chords: "4, 5, 4, 5, 3 7, 4, 4,",
            tune: ". . 1 - 4 - 6 - | 5 - - - - - 2 - | . . 1 - 4 - 6 - | 7 - - - - - 5 - |
                   3' - - - 2' - 7 - | 2' - - - 7 - 4 - | 6 - - - - - - - | . . 4 - 3 - 2 -",
        },
    ],
    form: "aABcCBA",
    parts: &[
        Part::new(&[&FLUTE, &REED, &KEYS], Tune, 0.7).in_octave(1).panned(0.1).only_in("AB"),
        Part::new(&[&CELLO, &BELL], Tune, 0.8).panned(-0.1).only_in("C"),
        Part::new(&[&PAD], Figure("135 - - - - - - -"), 0.4).only_in("ABCc"),
        Part::new(&[&HARP, &KEYS], Figure("1 - 5 - 1' - 5 - | 1 - 5 - 3' - 1' 5"), 0.45)
            .panned(-0.4)
            .only_in("aABc"),
        Part::new(&[&BASS], Figure("1 - - - - - 5, -"), 0.7).in_octave(-1),
        Part::new(&[&BRUSH], Beat(". . 1 . . . 1 ."), 0.4).panned(0.4).only_in("B"),
    ],
};

/// A waltz of bells, bright and weightless.
pub(super) static ICE_LIGHT: Piece = Piece {
    name: "Ice Light",
    step_seconds: 0.38,
    steps_in_a_bar: 6,
    key: 3,
    scale: LYDIAN,
    room: Room::Hall,
    sections: &[
        Section {
            chords: "1 2 1 2 6, 3 2 1",
            tune: "3 - 5 - 7 - | 6 - - - 4 - | 5 - 7 - 1' - | 2' - - - 6 - |
                   1' - 7 - 6 - | 5 - - - 3 - | 4 - 6 - 2 - | 3 - - - . .",
        },
        Section {
            chords: "5, 6, 3 1 5, 6, 2 2",
            tune: "2' - - 1' 7 - | 1' - - - 3' - | 7 - - 6 5 - | 5 - - - 3 - |
                   5 - 7 - 2' - | 3' - - 2' 1' - | 6 - - - 4' - | 2' - - - . .",
        },
        Section {
            chords: "6, 6, 2 2 3 3 2 2",
            tune: "6 - - - - - | 3 - 6 - 7 - | 6 - - - - - | 4 - 2 - 4 - |
                   7 - - - - - | 5 - 7 - 3' - | 2' - - - 6 - | 4 - - - . .",
        },
    ],
    form: "aABbCABa",
    parts: &[
        Part::new(&[&BELL, &KEYS], Tune, 0.75).in_octave(1).panned(0.2).only_in("AB"),
        Part::new(&[&REED, &CELLO, &FLUTE], Tune, 0.75).only_in("C"),
        Part::new(&[&KEYS, &HARP], Figure(". . 35 - 35 -"), 0.33).panned(-0.35).only_in("aAC"),
        Part::new(&[&HARP], Figure("1 - 5 1' 3' 1'"), 0.4).panned(-0.35).only_in("Bb"),
        Part::new(&[&PAD], Figure("15 - - - - -"), 0.45).only_in("BbC"),
        Part::new(&[&BASS], Figure("1 - - - - -"), 0.7).in_octave(-2),
    ],
};

/// A call into the dark, and the wait for its answer.
pub(super) static NO_REPLY: Piece = Piece {
    name: "No Reply",
    step_seconds: 0.5,
    steps_in_a_bar: 8,
    key: -3,
    scale: MINOR,
    room: Room::Hall,
    sections: &[
        Section {
            chords: "1 6, 3 7, 1 6, 4, 5,",
            tune: "1 - 3 - 5 - - - | . . 6 - 5 - 3 - | 5 - - - - - 3 - | 2 - - - . . . . |
                   1 - 3 - 5 - - - | . . 1' - 7 - 6 - | 6 - - - 4 - 1 - | 2 - - - - - . .",
        },
        Section {
            chords: "4, 1 6, 3 4, 1 6, 7,",
            tune: "1' - - - 6 - 1' - | 5 - - - - - . . | 3' - - - 1' - 6 - | 7 - - - 5 - . . |
                   4' - - - 3' - 1' - | 3' - - - 2' - 1' - | 1' - - - 6 - 3 - | 4 - - - 2 - . .",
        },
    ],
    form: "AbBAa",
    parts: &[
        Part::new(&[&CELLO, &KEYS], Tune, 0.8).panned(-0.15).only_in("A"),
        Part::new(&[&FLUTE, &BELL, &REED], Tune, 0.65).in_octave(1).panned(0.15).only_in("B"),
        Part::new(&[&BELL], Figure(". . . . . . . . | . . . . 5 - 1' -"), 0.32).in_octave(1).panned(0.6),
        Part::new(&[&PAD], Figure("135 - - - - - - -"), 0.42),
        Part::new(&[&HARP], Figure("1 - 3 - 5 - 3 -"), 0.4).panned(-0.5).only_in("bB"),
        Part::new(&[&BASS], Figure("1 - - - - - - -"), 0.7).in_octave(-1),
    ],
};

/// A full hold and a clear lane.
pub(super) static TRADE_WIND: Piece = Piece {
    name: "Trade Wind",
    step_seconds: 0.3,
    steps_in_a_bar: 8,
    key: -2,
    scale: MIXOLYDIAN,
    room: Room::Hall,
    sections: &[
        Section {
            chords: "1 7, 4, 1 1 7, 4, 1",
            tune: "5 - - 3 - - 5 6 | 7 - - 4 - - . . | 6 - - 4 - - 6 1' | 5 - - - - - . . |
                   5 - - 3 - - 5 1' | 2' - - 7 - - 4 - | 6 - - 4 - - 2 - | 1 - - - - - . .",
        },
        Section {
            chords: "6, 4, 1 5, 6, 4, 7, 7,",
            tune: "3' - 2' - 1' - 6 - | 1' - - - 6 - . . | 3' - 2' - 1' - 5 - | 7 - - - 5 - . . |
                   6 - 1' - 3' - - - | 4' - 3' - 1' - 6 - | 7 - - - 2' - - - | 4 - - - - - . .",
        },
        Section {
            chords: "2 5, 2 5, 4, 4, 7, 1",
            tune: ". 2 4 - 6 - - - | 5 - - - . . . . | . 2 4 - 6 - 2' - | 7 - - - . . . . |
                   . 4 6 - 1' - - - | 3' - - 2' - - 1' - | 7 - - 6 - - 7 - | 1' - - - - - . .",
        },
    ],
    form: "aABcCbBA",
    parts: &[
        Part::new(&[&KEYS, &FLUTE, &REED], Tune, 0.7).in_octave(1).panned(0.1),
        Part::new(&[&HARP], Figure("1 5 1' 3' - 1' 5 1'"), 0.4).panned(-0.4).only_in("aAbB"),
        Part::new(&[&PAD], Figure("135 - - - - - - -"), 0.36).only_in("BcC"),
        Part::new(&[&BASS], Figure("1 - - 1 - - 5, -"), 0.7).in_octave(-1),
        Part::new(&[&KICK], Beat("1 . . 1 . . . ."), 0.35).only_in("ABb"),
        Part::new(&[&BRUSH], Beat(". . 1 . . 1 1 ."), 0.45).panned(0.4).only_in("ABbC"),
    ],
};

/// A dockside bar, late in the shift.
pub(super) static HARBOUR_LAMPS: Piece = Piece {
    name: "Harbour Lamps",
    step_seconds: 0.33,
    steps_in_a_bar: 8,
    key: -4,
    scale: MAJOR,
    room: Room::Hall,
    sections: &[
        Section {
            chords: "1 6, 2 5, 3 6, 2 5,",
            tune: "3 - 5 - 7 - - 6 | 5 - - - 3 - . . | 4 - 6 - 1' - - 7 | 5 - - - 2 - . . |
                   5 - 7 - 2' - - 1' | 1' - - - 6 - 3 - | 4 - - 6 - - 2 - | 2 - - - 7, - . .",
        },
        Section {
            chords: "4, 4, 3 6, 2 5, 1 1",
            tune: "6 - - 1' - - 3' - | 2' - 1' - 6 - . . | 5 - - 7 - - 2' - | 1' - 7 - 6 - . . |
                   4 - 6 - 1' - 3' - | 2' - - - 7 - 5 - | 1' - - - - - - - | . . . . 5 - 4 -",
        },
    ],
    form: "ABaAB",
    parts: &[
        Part::new(&[&REED, &BELL, &FLUTE], Tune, 0.65).in_octave(1).panned(0.2),
        Part::new(&[&KEYS], Figure("357 - - 357 - - . . | . . 357 - - . 357 -"), 0.3).panned(-0.3),
        Part::new(&[&BASS], Figure("1 - - - 5, - 1 - | 1 - 3 - 5 - 3 -"), 0.7).in_octave(-1),
        Part::new(&[&BRUSH], Beat("1 . 1 1 . . 1 ."), 0.4).panned(0.4),
    ],
};
