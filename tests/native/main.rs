//! The engine's tests, in one binary so that it is linked once.

mod batches;
mod common;
mod cures;
mod degenerate;
mod gradients;
mod mistakes;
mod numpy;
mod plots;
mod properties;
mod rates;
mod settings;
mod verdicts;
