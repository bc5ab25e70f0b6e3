//! What few visits need, kept out of the first load: exports, and the check of a student's numbers.

#[cfg(target_arch = "wasm32")]
mod picture;
#[cfg(target_arch = "wasm32")]
mod workshop;

fn main() {}
