//! Where the game's chance comes from.

use sim::{Digest, Random};

/// A random generator for one purpose at one moment or place. No generator is kept, so none has to be saved.
pub fn stream(seed: u64, purpose: &str, number: u64) -> Random {
    let mut digest = Digest::default();
    for bytes in [&seed.to_le_bytes(), purpose.as_bytes(), &number.to_le_bytes()] {
        digest.add(bytes);
    }
    Random::new(digest.value())
}

pub fn two_dice(random: &mut Random) -> u32 {
    random.below(6) + random.below(6) + 2
}

pub fn pick<T: Clone>(random: &mut Random, among: &[T]) -> T {
    among[random.below(among.len() as u32) as usize].clone()
}

pub fn direction(random: &mut Random) -> sim::Vec2 {
    sim::Vec2::from_angle(random.unit() * std::f32::consts::TAU)
}
