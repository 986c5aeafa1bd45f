//! Written music: pieces, their sections and parts, and the notation of their notes.
//!
//! Notes are written one word to a step, with `|` between bars. A digit is a degree of the scale. After it, `'` raises
//! the note by an octave, `,` lowers it by one, and `#` raises it by a semitone. Several notes in one word sound together.
//! `-` holds what was played last, and `.` is a rest. So `1 - 35 . | 1' - - -` is two bars of four steps.

use super::{Room, Sound};

/// The pitch at which an instrument's sound must be made.
pub const TUNING_HZ: f32 = 220.0;

/// A scale's degrees, in semitones above its key.
type Scale = [i32; 7];

pub const MAJOR: Scale = [0, 2, 4, 5, 7, 9, 11];
pub const MINOR: Scale = [0, 2, 3, 5, 7, 8, 10];
pub const DORIAN: Scale = [0, 2, 3, 5, 7, 9, 10];
pub const PHRYGIAN: Scale = [0, 1, 3, 5, 7, 8, 10];
pub const LYDIAN: Scale = [0, 2, 4, 6, 7, 9, 11];
pub const MIXOLYDIAN: Scale = [0, 2, 4, 5, 7, 9, 10];

pub struct Piece {
    pub name: &'static str,
    pub step_seconds: f32,
    pub steps_in_a_bar: usize,
    /// In semitones above [`TUNING_HZ`].
    pub key: i32,
    pub scale: Scale,
    pub room: Room,
    /// They are called A, B, C and so on.
    pub sections: &'static [Section],
    /// The order of the sections. A small letter plays one without its tune.
    pub form: &'static str,
    pub parts: &'static [Part],
}

pub struct Section {
    /// The root of each bar's chord, as a degree of the scale.
    pub chords: &'static str,
    pub tune: &'static str,
}

pub enum Line {
    /// The section's tune.
    Tune,
    /// Bars that repeat through a section, whose degrees count from the root of each bar's chord.
    Figure(&'static str),
    /// Bars that repeat, for a drum. It plays at its own pitch, whatever the digit.
    Beat(&'static str),
}

pub struct Part {
    /// Each time that the piece is played, the next of these has the part.
    pub(super) instruments: &'static [&'static Sound],
    line: Line,
    octave: i32,
    pub(super) gain: f32,
    pub(super) pan: f32,
    /// The part is silent while the play is less intense than this, from 0 to 1.
    pub(super) least_intensity: f32,
    /// The letters of the form at which it plays, or `None` for all.
    sections: Option<&'static str>,
}

impl Part {
    pub const fn new(instruments: &'static [&'static Sound], line: Line, gain: f32) -> Self {
        Self { instruments, line, octave: 0, gain, pan: 0.0, least_intensity: 0.0, sections: None }
    }

    pub const fn in_octave(mut self, octave: i32) -> Self {
        self.octave = octave;
        self
    }

    pub const fn panned(mut self, pan: f32) -> Self {
        self.pan = pan;
        self
    }

    pub const fn joining_at(mut self, intensity: f32) -> Self {
        self.least_intensity = intensity;
        self
    }

    pub const fn only_in(mut self, sections: &'static str) -> Self {
        self.sections = Some(sections);
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    pub step: usize,
    pub steps: usize,
    /// The index of its part.
    pub part: usize,
    /// Above [`TUNING_HZ`]. A drum has none.
    pub semitones: Option<i32>,
}

/// A note as it is written.
struct Written {
    step: usize,
    steps: usize,
    /// Counted from 0, and on through the octaves.
    degree: i32,
    sharps: i32,
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split_whitespace().filter(|&word| word != "|")
}

fn read<'a>(words: impl Iterator<Item = &'a str>) -> Vec<Written> {
    let mut notes: Vec<Written> = Vec::new();
    for (step, word) in words.enumerate() {
        for sign in word.chars() {
            match (sign, notes.last_mut()) {
                ('1'..='7', _) => {
                    notes.push(Written { step, steps: 1, degree: sign as i32 - '1' as i32, sharps: 0 })
                }
                ('\'', Some(note)) => note.degree += 7,
                (',', Some(note)) => note.degree -= 7,
                ('#', Some(note)) => note.sharps += 1,
                ('-', _) => {
                    for note in notes.iter_mut().rev().take_while(|note| note.step + note.steps == step) {
                        note.steps += 1;
                    }
                }
                _ => {}
            }
        }
    }
    notes
}

impl Piece {
    /// All of its notes in order of time, and its length in steps.
    pub(super) fn notes(&self) -> (Vec<Note>, usize) {
        let mut notes = Vec::new();
        let mut start = 0;
        for letter in self.form.chars() {
            let section = &self.sections[letter.to_ascii_uppercase() as usize - 'A' as usize];
            let roots: Vec<i32> = read(words(section.chords)).iter().map(|root| root.degree).collect();
            let length = roots.len() * self.steps_in_a_bar;
            for (number, part) in self.parts.iter().enumerate() {
                let line = match part.line {
                    _ if part.sections.is_some_and(|sections| !sections.contains(letter)) => continue,
                    Line::Tune if letter.is_lowercase() => continue,
                    Line::Tune => section.tune,
                    Line::Figure(bars) | Line::Beat(bars) => bars,
                };
                for written in read(words(line).cycle().take(length)) {
                    let semitones = self.pitch(part, &written, roots[written.step / self.steps_in_a_bar]);
                    notes.push(Note {
                        step: start + written.step,
                        steps: written.steps,
                        part: number,
                        semitones,
                    });
                }
            }
            start += length;
        }
        sim::sort_by_key(&mut notes, |note| note.step);
        (notes, start)
    }

    fn pitch(&self, part: &Part, written: &Written, root: i32) -> Option<i32> {
        let degree = match part.line {
            Line::Tune => written.degree,
            Line::Figure(_) => written.degree + root,
            Line::Beat(_) => return None,
        };
        let octave = part.octave + degree.div_euclid(7);
        Some(self.key + self.scale[degree.rem_euclid(7) as usize] + 12 * octave + written.sharps)
    }

    pub fn seconds(&self) -> f32 {
        self.notes().1 as f32 * self.step_seconds
    }

    /// Checks the notation, which is otherwise read without complaint.
    pub fn validate(&self) -> Result<(), String> {
        let figures = self.parts.iter().filter_map(|part| match part.line {
            Line::Tune => None,
            Line::Figure(bars) | Line::Beat(bars) => Some(bars),
        });
        for bar in
            self.sections.iter().map(|section| section.tune).chain(figures).flat_map(|line| line.split('|'))
        {
            if words(bar).count() != self.steps_in_a_bar {
                return Err(format!("{}: a bar of the wrong length: {bar}", self.name));
            } else if !bar.chars().all(|sign| sign.is_whitespace() || "1234567',#-.".contains(sign)) {
                return Err(format!("{}: an unknown sign: {bar}", self.name));
            }
        }
        match self
            .sections
            .iter()
            .find(|section| section.tune.split('|').count() != words(section.chords).count())
        {
            Some(section) => {
                Err(format!("{}: the tune does not fit the chords {}", self.name, section.chords))
            }
            None => Ok(()),
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    static VOICE: Sound = Sound::new("voice", &[]);
    static DRUM: Sound = Sound::new("drum", &[]);
    pub(in crate::sound) static STUDY: Piece = Piece {
        name: "study",
        step_seconds: 0.25,
        steps_in_a_bar: 2,
        key: 3,
        scale: MAJOR,
        room: Room::Dry,
        sections: &[Section { chords: "1 5,", tune: "35 - | 1'# ." }],
        form: "aA",
        parts: &[
            Part::new(&[&VOICE], Line::Tune, 1.0),
            Part::new(&[&VOICE], Line::Figure("3 -"), 1.0).in_octave(-1).only_in("a"),
            Part::new(&[&DRUM], Line::Beat(". 1"), 1.0).joining_at(0.5).only_in("A"),
        ],
    };

    #[test]
    fn the_notation_gives_each_note_its_time_length_and_pitch() {
        let (notes, length) = STUDY.notes();
        let notes: Vec<_> = notes.iter().map(|note| (note.step, note.steps, note.semitones)).collect();
        let figure = [(0, 2, Some(-5)), (2, 2, Some(-10))];
        let tune_and_drum = [(4, 2, Some(7)), (4, 2, Some(10)), (5, 1, None), (6, 1, Some(16)), (7, 1, None)];
        assert_eq!(notes, [&figure[..], &tune_and_drum].concat());
        assert_eq!(length, 8);
    }

    #[test]
    fn slips_of_the_pen_are_found() {
        assert_eq!(STUDY.validate(), Ok(()));
        for tune in ["1 2 | 3", "1 2 | 3 x", "1 2"] {
            let sections = vec![Section { chords: "1 1", tune }].leak();
            assert!(Piece { sections, ..STUDY }.validate().is_err(), "{tune}");
        }
    }
}
