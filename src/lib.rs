//! Gradient descent for regression, step by step, with the exact answer beside it.
//!
//! A run is a pure function of a scenario. [`Lab`] takes settings by the names that links use,
//! and reports any step of the run that they define:
//!
//! ```
//! use descent_lab::{Lab, Patch};
//!
//! let mut lab = Lab::default();
//! let trial = lab.run(&Patch::from_link("data=houses&scaling=standard&rate=1")?)?;
//! // A standardised bowl is round, so a rate of 1 lands on the best fit at once.
//! assert_eq!(trial.report(1).converged_at, Some(1));
//! # Ok::<(), descent_lab::Fault>(())
//! ```

// The lab is built for size, where an iterator's adapters become calls, so hot loops index by hand.
#![allow(clippy::needless_range_loop)]

pub mod decimal;
pub mod fault;
pub mod keyword;
pub mod limits;
pub mod pace;

pub mod audit;
pub mod data;
pub mod descent;
pub mod export;
pub mod lab;
pub mod model;
pub mod plot;
pub mod scenario;

#[cfg(target_arch = "wasm32")]
pub mod boundary;
#[cfg(target_arch = "wasm32")]
pub mod canvas;

pub use fault::Fault;
pub use lab::{Lab, Report, Trial};
pub use scenario::{Patch, Scenario};
