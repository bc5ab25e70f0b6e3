//! Optimizers, batches, the run and its history, and the verdict on it.

mod batches;
mod forecast;
mod optimizer;
mod rates;
mod run;
mod verdict;
mod walk;

pub use batches::{Batches, Batching, Order, batch_stops};
pub use forecast::Forecast;
pub use optimizer::{Memory, Optimizer};
pub use rates::{Rates, auto_rate};
pub use run::{Plan, Run};
pub use verdict::{Judgement, Verdict, tolerance};
