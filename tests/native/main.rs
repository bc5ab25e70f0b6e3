//! The engine's tests, in one binary so that it is linked once.

mod audit;
mod batches;
mod causes;
mod common;
mod compare;
mod cures;
mod degenerate;
mod exports;
mod gradients;
mod links;
mod mistakes;
mod numpy;
mod plots;
mod properties;
mod rates;
mod reading;
mod settings;
mod verdicts;
