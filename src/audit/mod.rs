//! Compares the θ that a student's program printed with the lab's, and names the slips that would reproduce it.

mod printed;
mod search;
mod slip;
mod tokens;
mod walk;

pub use printed::{Printed, Unreadable};
pub use search::{Explanation, Finding, Outcome, audit};
pub use slip::Slip;
