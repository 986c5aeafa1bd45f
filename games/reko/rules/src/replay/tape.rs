//! One seat's input: a word for each change, and another when a stick has moved.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::ReplayError;
use crate::input::Stride;
use crate::{Input, LONGEST_RUN_TICKS};

/// Marks a word that repeats the input before it, as many times as its other bits say.
const REPEAT: u16 = 0x8000;
/// The length in Base64 of the longest run's tape, with two words for every tick.
const LONGEST_TEXT: usize = (LONGEST_RUN_TICKS as usize * 4).div_ceil(3) * 4;
const WORDS_IN_A_SPOOL: usize = 256;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tape {
    /// The older words, which copies of a run share, so that a copy costs no more late in a run than early.
    spools: Arc<Vec<Arc<[u16]>>>,
    words: Vec<u16>,
    last: Option<Input>,
    stride: Option<Stride>,
}

impl Tape {
    pub(crate) fn push(&mut self, input: Input) {
        if self.last != Some(input) && self.words.len() >= WORDS_IN_A_SPOOL {
            Arc::make_mut(&mut self.spools).push(self.words.drain(..).collect());
        }
        if let Some(stride) = input.stride.filter(|&stride| self.stride != Some(stride)) {
            self.words.push(stride.pack());
            self.stride = Some(stride);
        }
        match self.words.last_mut() {
            _ if self.last != Some(input) => self.words.push(input.pack()),
            Some(word) if (REPEAT..u16::MAX).contains(word) => *word += 1,
            _ => self.words.push(REPEAT + 1),
        }
        self.last = Some(input);
    }

    pub(crate) fn to_text(&self) -> String {
        let words = self.spools.iter().flat_map(|spool| spool.iter()).chain(&self.words);
        BASE64_STANDARD.encode(words.flat_map(|word| word.to_le_bytes()).collect::<Vec<u8>>())
    }

    /// Decodes a tape from Base64 into the input of each tick.
    pub(crate) fn read(text: &str) -> Result<Vec<Input>, ReplayError> {
        if text.len() > LONGEST_TEXT {
            return Err(ReplayError::TooLong);
        }
        let bytes = BASE64_STANDARD.decode(text).map_err(|_| ReplayError::Input)?;
        let (words, []) = bytes.as_chunks() else { return Err(ReplayError::Input) };
        let mut inputs: Vec<Input> = Vec::new();
        let mut stride = None;
        for word in words.iter().copied().map(u16::from_le_bytes) {
            if let Some(new) = Stride::unpack(word) {
                stride = Some(new);
                continue;
            }
            let repeats = word.checked_sub(REPEAT);
            let input = if repeats.is_some() { inputs.last().copied() } else { Input::unpack(word, stride) };
            inputs.extend(std::iter::repeat_n(input.ok_or(ReplayError::Input)?, repeats.unwrap_or(1).into()));
            if inputs.len() > LONGEST_RUN_TICKS as usize {
                return Err(ReplayError::TooLong);
            }
        }
        Ok(inputs)
    }
}
