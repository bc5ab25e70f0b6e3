//! Tables of named columns: built in, generated, or the user's own.

mod catalog;
mod generate;
mod guess;
mod plain;
mod random;
pub mod read;
mod table;

pub use catalog::{DataSet, Origin};
pub use generate::{Generator, Recipe};
pub use guess::guess;
pub use random::Random;
pub use table::{Column, MISSING, Table, Values, tidy};
