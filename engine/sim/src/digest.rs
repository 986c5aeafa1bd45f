//! A short fingerprint of a game's state, for telling whether two runs came out the same.

use std::fmt;

/// A 64-bit FNV-1a hash. Replays store its output, so the algorithm must never change. It is no defence against
/// forgery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Digest {
    pub fn value(self) -> u64 {
        self.0
    }

    pub fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_published_value() {
        let mut digest = Digest::default();
        digest.add(b"foobar");
        assert_eq!(digest.to_string(), "85944171f73967e8");
    }
}
