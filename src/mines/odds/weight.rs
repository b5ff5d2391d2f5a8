//! Numbers of layouts, as floating point that can neither overflow nor underflow.
//!
//! Counting only adds and multiplies positive numbers, so rounding stays tiny and a result is
//! zero exactly when no layout exists. That is what tells "certain" from "very likely".

use std::ops::{Add, Mul};

/// With up to this many unknown cells every count lies between 2^-1000 and 2^1000, so `f64` does.
pub const MOST_CELLS_FOR_F64: usize = 1000;

pub trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;
    const ONE: Self;

    /// `factor` is zero, or between 2^-64 and 2^64.
    fn times(self, factor: f64) -> Self;
    fn is_zero(self) -> bool;
    /// The quotient, which may round to zero or infinity.
    fn over(self, divisor: Self) -> f64;
}

impl Weight for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;

    #[inline]
    fn times(self, factor: f64) -> Self {
        self * factor
    }

    #[inline]
    fn is_zero(self) -> bool {
        self == 0.0
    }

    #[inline]
    fn over(self, divisor: Self) -> f64 {
        self / divisor
    }
}

/// The chance of a mine, given the weight for and against. It is 0 or 1 only when certain.
#[inline]
pub fn risk<W: Weight>(mined: W, safe: W) -> f64 {
    if mined.is_zero() {
        0.0
    } else if safe.is_zero() {
        1.0
    } else {
        (mined.over(mined + safe)).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
    }
}

#[inline]
pub fn is_certain(risk: f64) -> bool {
    risk == 0.0 || risk == 1.0
}

/// `digits * BASE^exponent`, where `digits` is zero or in `1..BASE`.
#[derive(Clone, Copy, Debug)]
pub struct Wide {
    digits: f64,
    exponent: i32,
}

/// 2^256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    #[inline]
    fn new(digits: f64, exponent: i32) -> Self {
        let (digits, exponent) = if digits >= BASE {
            (digits / BASE, exponent + 1)
        } else if digits >= 1.0 {
            (digits, exponent)
        } else if digits > 0.0 {
            (digits * BASE, exponent - 1)
        } else {
            return Self::ZERO;
        };
        Self { digits, exponent }
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        match self.exponent - other.exponent {
            0 => Self::new(self.digits + other.digits, self.exponent),
            1 => Self::new(self.digits + other.digits / BASE, self.exponent),
            -1 => Self::new(other.digits + self.digits / BASE, other.exponent),
            2.. => self,
            _ => other,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.exponent + other.exponent)
    }
}

impl Weight for Wide {
    /// Its exponent is below all others, so that adding it changes nothing.
    const ZERO: Self = Self {
        digits: 0.0,
        exponent: i32::MIN / 4,
    };
    const ONE: Self = Self {
        digits: 1.0,
        exponent: 0,
    };

    #[inline]
    fn times(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.exponent)
    }

    #[inline]
    fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    fn over(self, divisor: Self) -> f64 {
        let gap = self.exponent - divisor.exponent;
        let scale = if gap > 0 { BASE } else { 1.0 / BASE };
        (0..gap.abs().min(6)).fold(self.digits / divisor.digits, |value, _| value * scale)
    }
}
