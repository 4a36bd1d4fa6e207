//! Rough whole numbers, for predicting work and for colouring cells.

use std::ops::AddAssign;

use super::Limbs;

/// A number's base-2 logarithm: counts leave the range of `f64` on a 520x520 slope.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Magnitude(pub f32);

impl Magnitude {
    /// Zero.
    pub const ZERO: Self = Self(f32::NEG_INFINITY);
    /// One.
    pub const ONE: Self = Self(0.0);
    /// No number at all: a value that is not stored yet.
    pub const ABSENT: Self = Self(f32::NAN);

    /// At least as many limbs as the exact number has.
    pub fn limb_count(self) -> u64 {
        ((self.0 + 65.0) / 64.0) as u64
    }
}

impl From<u32> for Magnitude {
    fn from(value: u32) -> Self {
        if value == 0 { Self::ZERO } else { Self((value as f32).log2()) }
    }
}

impl From<Limbs<'_>> for Magnitude {
    fn from(Limbs(limbs): Limbs) -> Self {
        match *limbs {
            [] => Self::ZERO,
            [only] => Self((only as f32).log2()),
            [.., low, high] => {
                Self((high as f32 + low as f32 / 2f32.powi(64)).log2() + 64.0 * (limbs.len() - 1) as f32)
            }
        }
    }
}

impl AddAssign for Magnitude {
    fn add_assign(&mut self, Self(other): Self) {
        let (small, large) = if self.0 < other { (self.0, other) } else { (other, self.0) };
        // Further apart than an f32 has bits, the smaller one changes nothing. That covers zero too.
        self.0 = if small > large - 24.0 { large + (1.0 + (small - large).exp2()).log2() } else { large };
    }
}
