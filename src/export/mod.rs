//! What a user takes away: runs as CSV, as a NumPy program, and plots as SVG.

mod inputs;
mod numpy;
mod picture;
mod python;
mod repeat;
mod sheet;

pub use numpy::{Program, Remarks, program};
pub use picture::{svg, titled};
pub use repeat::portable;
pub use sheet::Sheet;
