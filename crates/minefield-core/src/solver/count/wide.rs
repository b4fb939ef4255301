//! Floating point with an extended exponent, for counts that are outside the range of an `f64`.

use core::ops::{Add, Div, Mul};

/// A number that is not negative: `fraction` × 2^`exponent`, with the fraction in [1, 2) or 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wide {
    fraction: f64,
    exponent: i64,
}

const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
const BIAS: i64 = 1023;

impl Wide {
    /// `value` must be 0, or positive and normal.
    pub fn new(value: f64) -> Self {
        Self::scaled(value, 0)
    }

    fn scaled(value: f64, exponent: i64) -> Self {
        if value == 0.0 {
            return Self::default();
        }
        let bits = value.to_bits();
        Self {
            fraction: f64::from_bits(bits & ((1 << FRACTION_BITS) - 1) | 1.0_f64.to_bits()),
            exponent: exponent + (bits >> FRACTION_BITS) as i64 - BIAS,
        }
    }

    /// Exponentiation by squaring.
    pub fn pow(self, power: u32) -> Self {
        (0..u32::BITS - power.leading_zeros())
            .rev()
            .fold(Self::new(1.0), |result, bit| {
                if power >> bit & 1 == 1 {
                    result * result * self
                } else {
                    result * result
                }
            })
    }

    /// The nearest `f64`, but 0 for a tiny number and infinity for a huge one.
    pub fn to_f64(self) -> f64 {
        let biased = (self.exponent + BIAS).clamp(0, 2 * BIAS + 1);
        if self.fraction == 0.0 {
            0.0
        } else {
            self.fraction * f64::from_bits((biased as u64) << FRACTION_BITS)
        }
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let rank = |number: Self| (number.fraction != 0.0, number.exponent);
        let (large, small) = if rank(self) >= rank(other) {
            (self, other)
        } else {
            (other, self)
        };
        let aligned = Self {
            fraction: small.fraction,
            exponent: small.exponent - large.exponent,
        };
        Self::scaled(large.fraction + aligned.to_f64(), large.exponent)
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::scaled(
            self.fraction * other.fraction,
            self.exponent + other.exponent,
        )
    }
}

impl Div for Wide {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        Self::scaled(
            self.fraction / other.fraction,
            self.exponent - other.exponent,
        )
    }
}
