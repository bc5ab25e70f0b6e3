//! Two numbers in one SIMD register.
//!
//! The `wide` crate has such a type, but in wasm its `splat` goes through memory, which made descent
//! three times slower. Both forms here round alike, so a run has the same bits in wasm and natively.

use bytemuck::{Pod, Zeroable};
use std::ops::{Add, AddAssign, Mul};

#[cfg(target_feature = "simd128")]
mod native {
    pub use std::arch::wasm32::{
        f64x2 as new, f64x2_add as add, f64x2_mul as mul, f64x2_splat as splat, v128 as Register,
    };
    use std::arch::wasm32::{f64x2_extract_lane, i64x2_shuffle};

    #[inline(always)]
    pub fn swap(pair: Register) -> Register {
        i64x2_shuffle::<1, 0>(pair, pair)
    }

    #[inline(always)]
    pub fn first(pair: Register) -> f64 {
        f64x2_extract_lane::<0>(pair)
    }
}

#[cfg(not(target_feature = "simd128"))]
mod native {
    pub type Register = [f64; 2];
    pub const fn new(a: f64, b: f64) -> Register {
        [a, b]
    }
    pub fn splat(value: f64) -> Register {
        [value; 2]
    }
    pub fn add(a: Register, b: Register) -> Register {
        [a[0] + b[0], a[1] + b[1]]
    }
    pub fn mul(a: Register, b: Register) -> Register {
        [a[0] * b[0], a[1] * b[1]]
    }
    pub fn swap(pair: Register) -> Register {
        [pair[1], pair[0]]
    }
    pub fn first(pair: Register) -> f64 {
        pair[0]
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Pair(native::Register);

impl Pair {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    #[inline(always)]
    pub const fn new(first: f64, second: f64) -> Self {
        Self(native::new(first, second))
    }

    #[inline(always)]
    pub fn splat(value: f64) -> Self {
        Self(native::splat(value))
    }

    #[inline(always)]
    pub fn first(self) -> f64 {
        native::first(self.0)
    }

    #[inline(always)]
    pub fn first_only(self) -> Self {
        Self::new(self.first(), 0.0)
    }

    /// The sum of the two, in both places.
    #[inline(always)]
    pub fn total(self) -> Self {
        self + Self(native::swap(self.0))
    }
}

impl Add for Pair {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(native::add(self.0, other.0))
    }
}

impl AddAssign for Pair {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Pair {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(native::mul(self.0, other.0))
    }
}
