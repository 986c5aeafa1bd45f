//! Estimates the chance of winning a position: a small neural network, trained on the solver's own games by
//! `examples/train.rs`.

use std::sync::LazyLock;

use super::features::{FEATURES, Features};

const _: () = assert!(FEATURES <= 256, "a feature's place is kept in a byte");

pub const WIDTH: usize = 32;
pub const NARROW: usize = 16;
/// A stored weight is a little-endian `i16`, in these parts of one.
const PARTS: f32 = 1024.0;

pub(crate) static TRAINED: LazyLock<Judge> = LazyLock::new(|| Judge::from_bytes(include_bytes!("judge.bin")));

/// Two hidden layers of rectified units. One feature or other is always 1, which serves the first as a bias.
#[derive(Clone)]
pub struct Judge {
    pub first: Vec<[f32; WIDTH]>,
    /// The last row is the bias.
    pub second: [[f32; NARROW]; WIDTH + 1],
    pub third: [f32; NARROW],
}

/// What each layer makes of a position.
pub struct Verdict {
    pub first: [f32; WIDTH],
    pub second: [f32; NARROW],
    pub chance: f32,
}

fn layer<const N: usize>(mut sums: [f32; N], inputs: &[f32], weights: &[[f32; N]]) -> [f32; N] {
    // Most inputs are 0. Listing the others first spares the main loop a branch that cannot be predicted.
    let mut used = [0u8; FEATURES + 1];
    let mut count = 0;
    for (at, &input) in inputs.iter().enumerate() {
        used[count] = at as u8;
        count += usize::from(input != 0.0);
    }
    for at in used[..count].iter().map(|&at| usize::from(at)) {
        for (sum, weight) in sums.iter_mut().zip(&weights[at]) {
            *sum += inputs[at] * weight;
        }
    }
    sums.map(|sum| sum.max(0.0))
}

impl Judge {
    /// Any weights that `bytes` lacks are 0.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut judge = Self {
            first: vec![[0.0; WIDTH]; FEATURES],
            second: [[0.0; NARROW]; WIDTH + 1],
            third: [0.0; NARROW],
        };
        for (weight, &stored) in judge.weights().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / PARTS;
        }
        judge
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.weights().flat_map(|weight| ((*weight * PARTS).round() as i16).to_le_bytes()).collect()
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.first.as_flattened_mut().iter_mut().chain(self.second.as_flattened_mut()).chain(&mut self.third)
    }

    pub fn weigh(&self, features: &Features) -> Verdict {
        let first = layer([0.0; WIDTH], features, &self.first);
        let second = layer(self.second[WIDTH], &first, &self.second);
        let sum: f32 = second.iter().zip(&self.third).map(|(unit, weight)| unit * weight).sum();
        Verdict { first, second, chance: 1.0 / (1.0 + libm::expf(-sum)) }
    }
}
