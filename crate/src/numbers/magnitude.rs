//! Rough whole numbers, for predicting work and for colouring cells.

use std::ops::AddAssign;

use super::Limbs;

const LIMB: f32 = (1u128 << 64) as f32;

/// A number's top limb, as a float, and how many limbs lie under it. Counts leave the range of `f64` on a
/// 520x520 slope.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Magnitude {
    top: f32,
    under: u32,
}

impl Magnitude {
    /// Zero.
    pub const ZERO: Self = Self { top: 0.0, under: 0 };
    /// One.
    pub const ONE: Self = Self { top: 1.0, under: 0 };

    /// Whether the number is zero.
    pub fn is_zero(self) -> bool {
        self.top == 0.0
    }

    /// At least as many limbs as the exact number has: a bit to spare covers the rounding of any sum.
    pub fn limb_count(self) -> u64 {
        u64::from(self.under + u32::from(self.top > 0.0) + u32::from(self.top >= LIMB / 2.0))
    }

    /// The base-2 logarithm, which is minus infinity for zero.
    pub fn log2(self) -> f32 {
        self.top.log2() + 64.0 * self.under as f32
    }
}

impl From<u32> for Magnitude {
    fn from(value: u32) -> Self {
        Self { top: value as f32, under: 0 }
    }
}

impl From<Limbs<'_>> for Magnitude {
    fn from(Limbs(limbs): Limbs) -> Self {
        match *limbs {
            [] => Self::ZERO,
            [only] => Self { top: only as f32, under: 0 },
            [.., low, high] => Self { top: high as f32 + low as f32 / LIMB, under: limbs.len() as u32 - 1 },
        }
    }
}

impl AddAssign for Magnitude {
    #[inline]
    fn add_assign(&mut self, mut other: Self) {
        if self.under == other.under {
            self.top += other.top;
        } else {
            if self.under < other.under {
                std::mem::swap(self, &mut other);
            }
            if self.under == other.under + 1 {
                self.top += other.top / LIMB;
            }
        }
        if self.top >= LIMB {
            *self = Self { top: self.top / LIMB, under: self.under + 1 };
        }
    }
}
