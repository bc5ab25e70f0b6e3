//! The file reader as the page sees it.

use descent_lab as _;

fn main() {}
