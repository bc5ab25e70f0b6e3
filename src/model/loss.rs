//! The four conventions for the loss. Each is a function of the mean squared error.

use crate::keyword::keywords;

keywords! {
    pub enum Loss {
        /// ‖r‖² / 2n
        HalfMse = "half-mse",
        /// ‖r‖² / n
        Mse = "mse",
        /// √(‖r‖² / n)
        Rmse = "rmse",
        /// ‖r‖² / 2
        HalfSse = "half-sse",
    }
}

impl Loss {
    /// J over `rows` rows.
    #[inline(always)]
    pub fn value(self, mse: f64, rows: usize) -> f64 {
        match self {
            Self::HalfMse => mse / 2.0,
            Self::Mse => mse,
            Self::Rmse => mse.sqrt(),
            Self::HalfSse => mse / 2.0 * rows as f64,
        }
    }

    /// J − J*, without the cancellation of subtracting them.
    pub fn above(self, excess: f64, floor: f64, rows: usize) -> f64 {
        match self {
            Self::Rmse if excess <= 0.0 => 0.0,
            Self::Rmse => excess / ((floor + excess).sqrt() + floor.sqrt()),
            _ => self.value(excess, rows),
        }
    }

    /// ∇J as a multiple of Xᵀr / n. An MSE up to `negligible` counts as 0.
    #[inline(always)]
    pub fn gain(self, mse: f64, rows: usize, negligible: f64) -> f64 {
        match self {
            Self::HalfMse => 1.0,
            Self::Mse => 2.0,
            Self::Rmse if mse <= negligible => 0.0,
            Self::Rmse => 1.0 / mse.sqrt(),
            Self::HalfSse => rows as f64,
        }
    }
}
