//! The music of a fight. Its parts come in as the odds worsen.

use arcade_ui::sound::Line::{Beat, Figure, Tune};
use arcade_ui::sound::{MINOR, PHRYGIAN, Part, Piece, Room, Section};

use super::instruments::{BRASS, BRUSH, CELLO, DRIVE, HARP, KICK, PAD, SNARE, TOM};

/// A chase, in a steady four.
pub(super) static HARD_BURN: Piece = Piece {
    name: "Hard Burn",
    step_seconds: 0.2,
    steps_in_a_bar: 8,
    key: 5,
    scale: MINOR,
    room: Room::Hall,
    sections: &[
        Section {
            chords: "1 1 6, 7, 1 1 4, 5,",
            tune: "1 - - 1 3 - 5 - | 4 - 3 - 2 - 3 - | 1 - - - 6, - 1 - | 2 - - - 4 - - - |
                   1 - - 1 3 - 5 - | 1' - 7 - 5 - 7 - | 6 - - 5 4 - 6 - | 5 - - - - - . .",
        },
        Section {
            chords: "6, 7, 1 1 6, 7, 5, 5,",
            tune: "6 - - - 1' - - - | 7 - - - 2' - - - | 3' - - 2' 1' - 5 - | 1' - - - - - . . |
                   3' - - - 1' - 6 - | 4' - - - 2' - 7 - | 5' - - 4' 2' - 7 - | 5 - - - - - . .",
        },
    ],
    form: "ABaAbB",
    parts: &[
        Part::new(&[&DRIVE], Figure("1 1 1' 1 1 1' 1 5"), 0.75).in_octave(-2),
        Part::new(&[&PAD], Figure("135 - - - - - - -"), 0.4).in_octave(-1),
        Part::new(&[&KICK], Beat("1 . . 1 . . 1 ."), 0.7).joining_at(0.1),
        Part::new(&[&BRUSH], Beat("1 1 1 1 1 1 1 1"), 0.45).panned(0.35).joining_at(0.1),
        Part::new(&[&BRASS, &CELLO], Tune, 0.8).panned(0.1).joining_at(0.3),
        Part::new(&[&SNARE], Beat(". . 1 . . . 1 . | . . 1 . . 1 1 1"), 0.55).joining_at(0.5),
        Part::new(&[&HARP], Figure("1' 5 3 5 1' 3' 1' 5"), 0.45).panned(-0.5).joining_at(0.7),
    ],
};

/// A brawl, in a limping seven.
pub(super) static BOARDERS: Piece = Piece {
    name: "Boarders",
    step_seconds: 0.19,
    steps_in_a_bar: 7,
    key: 2,
    scale: PHRYGIAN,
    room: Room::Hall,
    sections: &[
        Section {
            chords: "1 1 2 1 1 1 7, 2",
            tune: "1 - 1 - 2 1 - | 5 - - - 4 3 - | 4 - 2 - 6 - - | 5 - - - - . . |
                   1 - 1 - 2 1 - | 5 - - - 7 1' - | 7 - 4 - 2 - - | 2 - - - 4 2 -",
        },
        Section {
            chords: "4, 4, 6, 6, 7, 7, 2 2",
            tune: "1' - - - 6 4 - | 6 - 1' - 2' - - | 3' - - - 1' 6 - | 1' - - - - . . |
                   2' - - - 7 4 - | 7 - 2' - 4' - - | 4' - 2' - 6 - - | 2' - - - - . .",
        },
    ],
    form: "AaBbAB",
    parts: &[
        Part::new(&[&DRIVE], Figure("1 . 1 . 1 1' 1"), 0.8).in_octave(-2),
        Part::new(&[&PAD], Figure("15 - - - - - -"), 0.5).in_octave(-1),
        Part::new(&[&KICK], Beat("1 . . . 1 . ."), 0.7).joining_at(0.1),
        Part::new(&[&TOM], Beat(". . 1 . . 1 1 | . 1 1 . . . 1"), 0.55).panned(-0.3).joining_at(0.1),
        Part::new(&[&CELLO, &BRASS], Tune, 0.8).panned(0.1).joining_at(0.3),
        Part::new(&[&SNARE], Beat(". . 1 . . . 1"), 0.5).joining_at(0.5),
        Part::new(&[&HARP], Figure("1' 5 1' 3' 5' 3' 1'"), 0.42).panned(0.5).joining_at(0.7),
    ],
};
