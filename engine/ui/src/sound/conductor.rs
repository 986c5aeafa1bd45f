//! Plays a piece of music as the frames go by.

use std::collections::HashMap;

use super::score::{Note, Piece};
use super::{Audio, Playing};

/// A note that is later than this was missed in a pause, and the piece then goes on from that note.
const LATE_SECONDS: f64 = 0.12;
/// Each time that a piece is played, it is moved by the next of these, in semitones.
const KEY_CHANGES: [i32; 5] = [0, -2, 1, -3, 2];

struct Performance {
    piece: &'static Piece,
    /// The notes that are yet to be played, the next one last.
    notes: Vec<Note>,
    steps: usize,
    /// The time of the first step.
    start: f64,
    /// How many times the piece has been played before.
    take: usize,
}

#[derive(Default)]
pub struct Conductor {
    performance: Option<Performance>,
    takes: HashMap<&'static str, usize>,
    /// The time up to which notes have been handed to the speaker.
    booked_until: f64,
}

impl Performance {
    fn time_of(&self, step: usize) -> f64 {
        self.start + step as f64 * f64::from(self.piece.step_seconds)
    }

    fn sound(&self, note: Note, now: f64, audio: &mut Audio) {
        let part = &self.piece.parts[note.part];
        let semitones =
            note.semitones.map_or(0, |semitones| semitones + KEY_CHANGES[self.take % KEY_CHANGES.len()]);
        let accent = if note.step.is_multiple_of(self.piece.steps_in_a_bar) { 1.0 } else { 0.82 };
        let playing = Playing {
            gain: part.gain * accent,
            rate: (semitones as f32 / 12.0).exp2(),
            pan: part.pan,
            delay_seconds: (self.time_of(note.step) - now).max(0.0) as f32,
            seconds: note.semitones.map(|_| note.steps as f32 * self.piece.step_seconds),
            room: self.piece.room,
        };
        audio.play_music(part.instruments[self.take % part.instruments.len()], playing);
    }
}

impl Conductor {
    /// The piece that is being played, until its last bar has been handed to the speaker.
    pub fn piece(&self) -> Option<&'static Piece> {
        self.performance.as_ref().map(|performance| performance.piece)
    }

    /// Begins a piece in place of any other, as soon as what the speaker already has is over.
    pub fn begin(&mut self, piece: &'static Piece, now: f64) {
        let (mut notes, steps) = piece.notes();
        notes.reverse();
        let takes = self.takes.entry(piece.name).or_default();
        self.performance =
            Some(Performance { piece, notes, steps, start: now.max(self.booked_until), take: *takes });
        *takes += 1;
    }

    pub fn stop(&mut self) {
        self.performance = None;
    }

    /// Hands the speaker the notes of the next `ahead` seconds, each with its delay, so that the beat does not depend
    /// on the frames. The piece waits for as long as this is not called. `intensity`, from 0 to 1, brings in parts.
    pub fn play(&mut self, audio: &mut Audio, now: f64, ahead: f64, intensity: f32) {
        let Some(performance) = &mut self.performance else { return };
        let next = performance.notes.last().map_or(performance.steps, |note| note.step);
        let lateness = now - performance.time_of(next);
        if lateness > LATE_SECONDS {
            performance.start += lateness;
        }
        while let Some(&note) =
            performance.notes.last().filter(|note| performance.time_of(note.step) < now + ahead)
        {
            performance.notes.pop();
            self.booked_until = performance.time_of(note.step + 1);
            if intensity >= performance.piece.parts[note.part].least_intensity {
                performance.sound(note, now, audio);
            }
        }
        let end = performance.time_of(performance.steps);
        if end < now + ahead {
            self.booked_until = end;
            self.performance = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::rc::Rc;

    use super::*;
    use crate::sound::score::tests::STUDY;
    use crate::sound::{Sound, Speaker};

    impl Speaker for Rc<RefCell<Vec<Playing>>> {
        fn play(&mut self, _sound: &Sound, playing: Playing) {
            self.borrow_mut().push(playing);
        }
    }

    /// Plays the study over and over in frames at these times. Returns each note's millisecond and rate.
    fn perform(frames: impl Iterator<Item = f64>, intensity: f32) -> Vec<(u32, f32)> {
        let played = Rc::new(RefCell::new(Vec::new()));
        let mut audio = Audio::new(Some(Box::new(Rc::clone(&played))));
        let mut conductor = Conductor::default();
        let mut notes = Vec::new();
        for now in frames {
            if conductor.piece().is_none() {
                conductor.begin(&STUDY, now);
            }
            conductor.play(&mut audio, now, 0.12, intensity);
            for note in played.take() {
                notes.push((((now + f64::from(note.delay_seconds)) * 1000.0).round() as u32, note.rate));
            }
        }
        notes
    }

    fn frames(hertz: u32, seconds: u32) -> impl Iterator<Item = f64> {
        (0..hertz * seconds).map(move |frame| f64::from(frame) / f64::from(hertz))
    }

    #[test]
    fn the_beat_is_the_same_at_any_refresh_rate_and_through_a_repeat_in_another_key() {
        let notes = perform(frames(60, 3), 0.0);
        let times: Vec<u32> = notes.iter().map(|&(time, _)| time).collect();
        assert_eq!(times, [0, 500, 1000, 1000, 1500, 2000, 2500, 3000, 3000]);
        assert!(notes[5].1 < notes[0].1);
        for hertz in [20, 144] {
            assert_eq!(perform(frames(hertz, 3), 0.0), notes);
        }
    }

    #[test]
    fn intensity_brings_in_parts_and_a_pause_loses_no_note() {
        assert!(perform(frames(60, 2), 1.0).len() > perform(frames(60, 2), 0.0).len());
        let paused = perform(frames(60, 3).map(|now| if now > 0.7 { now + 100.0 } else { now }), 0.0);
        let times: Vec<u32> = paused.iter().map(|&(time, _)| time).collect();
        assert_eq!(times[..2], [0, 500]);
        assert!(times[2] > 100_000 && times[4] - times[2] == 500, "{times:?}");
    }
}
