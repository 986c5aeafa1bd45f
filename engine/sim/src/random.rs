//! Seeded random numbers that are the same on every platform and in every release.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Xoshiro256++ with range sampling of our own, because replays depend on every draw and `rand` is free
/// to change its sampling between versions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A whole number in `0..bound`, each equally likely. `bound` must not be zero.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Multiplying maps 2³² draws onto `bound` results; the leftover draws would favour some.
        let leftover = bound.wrapping_neg() % bound;
        loop {
            let product = (self.bits() >> 32) * u64::from(bound);
            if product as u32 >= leftover {
                return (product >> 32) as u32;
            }
        }
    }

    /// A number in `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    /// From the standard normal distribution, by the Box-Muller transform.
    pub fn normal(&mut self) -> f32 {
        let radius = (-2.0 * libm::logf(1.0 - self.unit())).sqrt();
        radius * libm::cosf(std::f32::consts::TAU * self.unit())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_is_pinned() {
        let mut random = Random::new(0);
        assert_eq!(random.bits(), 0x5317_5d61_490b_23df);
        assert_eq!([10, 1000, u32::MAX].map(|bound| random.below(bound)), [3, 359, 49_201_035]);
        assert_eq!(random.unit(), 8_309_252.0 / 16_777_216.0);
    }

    #[test]
    fn normal_numbers_have_a_deviation_of_one() {
        let mut random = Random::new(2);
        let draws: Vec<f32> = (0..20_000).map(|_| random.normal()).collect();
        assert!((draws.iter().sum::<f32>() / 20_000.0).abs() < 0.02);
        assert!((draws.iter().map(|draw| draw * draw).sum::<f32>() / 20_000.0 - 1.0).abs() < 0.03);
    }

    #[test]
    fn a_bound_that_divides_badly_is_still_fair() {
        // Without rejection, multiples of three would come up half of the time.
        let mut random = Random::new(1);
        let multiples = (0..30_000).filter(|_| random.below(3 << 30).is_multiple_of(3)).count();
        assert!((9_700..10_300).contains(&multiples), "{multiples}");
    }
}
