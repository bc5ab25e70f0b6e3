//! The lab as the page sees it. Everything here only carries values across the boundary.

#[cfg(target_arch = "wasm32")]
mod engine;
#[cfg(target_arch = "wasm32")]
mod screen;

fn main() {}
