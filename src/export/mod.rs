//! What a user takes away: runs as CSV, as a NumPy program, and plots as SVG.

mod inputs;
mod numpy;
mod python;
mod sheet;

pub use numpy::{Program, Remarks, program};
pub use sheet::Sheet;
