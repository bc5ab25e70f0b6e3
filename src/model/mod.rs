//! Terms, scaling and losses, and the problem that they make: gradient, exact solution, curvature.

mod basis;
mod design;
mod factor;
mod linear;
mod loss;
mod pair;
mod problem;
mod regression;
mod rows;
mod scaling;
mod sine;
mod spectrum;
mod summary;
mod term;

pub use design::{Design, Skip};
pub use linear::Linear;
pub use loss::Loss;
pub use problem::{Best, Problem, Shape};
pub use regression::{Model, Regression};
pub use rows::{Lanes, Rows};
pub use scaling::{Scaling, Transform};
pub use sine::{Parabola, Sine};
pub use spectrum::{Mode, Spectrum};
pub use summary::Summary;
pub use term::{Factor, Function, Term, superscript};

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The number, unless it is infinite or `NaN`.
pub fn finite(value: f64) -> Option<f64> {
    value.is_finite().then_some(value)
}
