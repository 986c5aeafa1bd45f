//! Tokens, codes and ids, none of which can be guessed.

use sha2::{Digest, Sha256};

pub(crate) fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}

/// 128 random bits, in hexadecimal.
pub(crate) fn fresh() -> String {
    hex::encode(random::<16>())
}

/// What is stored in a secret's place. A secret is random, so the hash needs neither a salt nor to be slow.
pub(crate) fn hashed(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
