//! The file reader as the page sees it.

#[cfg(target_arch = "wasm32")]
mod reader;

fn main() {}
