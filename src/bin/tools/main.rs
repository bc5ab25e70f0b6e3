//! What few visits need, kept out of the first load: exports, and the check of a student's numbers.

use descent_lab as _;

fn main() {}
