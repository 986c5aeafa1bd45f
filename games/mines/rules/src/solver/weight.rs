//! Numbers of layouts, which on a large board are far past what an `f64` holds.

use std::ops::{Add, Mul};

pub(super) trait Weight: Copy + Default + Add<Output = Self> + Mul<Output = Self> {
    fn of(number: f64) -> Self;
    fn is_zero(self) -> bool;
    /// `self` divided by `other`, which may round to 0 or infinity.
    fn over(self, other: Self) -> f64;
}

/// With no more unknown cells than this, every count fits in an `f64`.
pub(super) const MOST_PLAIN_CELLS: u32 = 1000;

impl Weight for f64 {
    fn of(number: f64) -> Self {
        number
    }

    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn over(self, other: Self) -> f64 {
        self / other
    }
}

/// `.0 × STEP^.1`, with `.0` zero or from 1 to `STEP`. It neither overflows nor rounds to zero.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wide(f64, i32);

const STEP: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    fn normal(self) -> Self {
        match self.0 {
            0.0 => Self::default(),
            ..1.0 => Self(self.0 * STEP, self.1 - 1),
            STEP.. => Self(self.0 / STEP, self.1 + 1),
            _ => self,
        }
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let is_larger = other.is_zero() || (!self.is_zero() && self.1 >= other.1);
        let (large, small) = if is_larger { (self, other) } else { (other, self) };
        match large.1 - small.1 {
            0 => Self(large.0 + small.0, large.1).normal(),
            1 => Self(large.0 + small.0 / STEP, large.1).normal(),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0, self.1 + other.1).normal()
    }
}

impl Weight for Wide {
    fn of(number: f64) -> Self {
        Self(number, 0).normal()
    }

    fn is_zero(self) -> bool {
        self.0 == 0.0
    }

    fn over(self, other: Self) -> f64 {
        let steps = (self.1 - other.1).clamp(-6, 6);
        (0..steps.abs())
            .fold(self.0 / other.0, |ratio, _| if steps > 0 { ratio * STEP } else { ratio / STEP })
    }
}
