//! A first model for a table that nobody has described.

use super::table::Table;
use crate::fault::Fault;

/// The names of a target and of one feature.
pub fn guess(table: &Table) -> Result<(String, String), Fault> {
    let numeric: Vec<_> = table.columns.iter().filter(|column| column.numbers().is_some()).collect();
    match numeric[..] {
        [x, .., y] => Ok((y.name.clone(), x.name.clone())),
        _ => Err(Fault::TooFewNumbers),
    }
}
