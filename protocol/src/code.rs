//! A room's code: two letters that say which server has it, and 70 bits that cannot be guessed.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Crockford's, which has no letter that could be taken for another.
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The first two letters of a code. Its maker picks them, so that a proxy can route a room before it has a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane([u8; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Code([u8; 16]);

/// Reads letters in either case, with any dashes and spaces, and with O, I and L for the digits that they look like.
fn read<const LENGTH: usize>(text: &str) -> Option<[u8; LENGTH]> {
    let value = |letter: char| {
        let meant = match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        LETTERS.iter().position(|&known| char::from(known) == meant).map(|value| value as u8)
    };
    let letters =
        text.chars().filter(|&letter| !letter.is_whitespace() && !matches!(letter, '-' | '‐'..='―'));
    letters.take(LENGTH + 1).map(value).collect::<Option<Vec<u8>>>()?.try_into().ok()
}

fn write(values: &[u8], formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
    for (place, &value) in values.iter().enumerate() {
        let dash = if place > 0 && place % 4 == 0 { "-" } else { "" };
        write!(formatter, "{dash}{}", char::from(LETTERS[usize::from(value) % LETTERS.len()]))?;
    }
    Ok(())
}

impl Lane {
    pub fn of(number: u64) -> Self {
        Self([number % 32, number / 32 % 32].map(|value| value as u8))
    }

    pub fn read(text: &str) -> Option<Self> {
        read(text).map(Self)
    }
}

impl Code {
    pub fn new(lane: Lane, random: [u8; 16]) -> Self {
        let mut values = random.map(|byte| byte % 32);
        values[..2].copy_from_slice(&lane.0);
        Self(values)
    }

    pub fn read(text: &str) -> Option<Self> {
        read(text).map(Self)
    }
}

impl fmt::Display for Lane {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(&self.0, formatter)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(&self.0, formatter)
    }
}

#[test]
fn a_code_is_read_however_it_was_typed() {
    let code = Code::new(Lane::of(32), std::array::from_fn(|place| 44 + place as u8));
    assert_eq!(code.to_string(), "01EF-GHJK-MNPQ-RSTV");
    for typed in ["01EF-GHJK-MNPQ-RSTV", " oief ghjk–mnpq\u{A0}rstv\n", "OlEFGHJKMNPQRSTV"] {
        assert_eq!(Code::read(typed), Some(code), "{typed}");
    }
    assert_eq!(
        ["01EF-GHJK-MNPQ-RST", "01EF-GHJK-MNPQ-RSTVW", "01EF-GHJK-MNPQ-RSTU"].map(Code::read),
        [None; 3]
    );
}
