//! The one source of chance. Links depend on every bit of it.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// PCG32 (XSH RR 64/32), seeded as its reference `pcg32_srandom(seed, stream)`.
#[derive(Clone)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u32, stream: u64) -> Self {
        Self(Pcg32::new(seed.into(), stream))
    }

    /// ⌊u·bound / 2³²⌋ for the next 32-bit output u.
    #[inline(always)]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// Uniform, strictly between 0 and 1.
    pub fn uniform(&mut self) -> f64 {
        (f64::from(self.0.next_u32()) + 0.5) / 4_294_967_296.0
    }

    /// Standard normal, by the Box–Muller transform.
    pub fn normal(&mut self) -> f64 {
        (-2.0 * libm::log(self.uniform())).sqrt() * libm::cos(std::f64::consts::TAU * self.uniform())
    }
}
