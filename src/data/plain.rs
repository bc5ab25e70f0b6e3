//! Plain comma-separated text, as the built-in tables are stored.

use super::table::{Column, MISSING, Table, Values, tidy};
use crate::fault::Fault;
use crate::limits::Limit;

impl Table {
    /// Reads unquoted cells between commas. The first line names the columns, unless it is all numbers.
    pub fn from_plain(text: &str) -> Result<Self, Fault> {
        let mut lines: Vec<Vec<&str>> = text
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(|line| line.split(',').map(str::trim).collect())
            .collect();
        let first = lines.first().ok_or(Fault::TooFewNumbers)?;
        let expected = first.len();
        Limit::Columns.check(expected)?;
        if let Some(row) = lines.iter().position(|line| line.len() != expected) {
            return Err(Fault::RaggedRow { row: row + 1, expected, found: lines[row].len() });
        }
        let names: Vec<String> = if first.iter().all(|cell| number(cell).is_some()) {
            (1..=expected).map(|index| format!("c{index}")).collect()
        } else {
            lines.remove(0).into_iter().map(tidy).collect()
        };
        Limit::Rows.check(lines.len())?;
        let column = |(index, name)| Column { name, values: values(&lines, index) };
        Ok(Self { columns: names.into_iter().enumerate().map(column).collect(), rows: lines.len() })
    }
}

fn number(cell: &str) -> Option<f64> {
    if matches!(cell, "" | "NA" | "?") { Some(f64::NAN) } else { crate::decimal::parse(cell) }
}

fn values(lines: &[Vec<&str>], column: usize) -> Values {
    if let Some(numbers) = lines.iter().map(|line| number(line[column])).collect() {
        return Values::Numbers(numbers);
    }
    let mut levels: Vec<String> = Vec::new();
    let mut code = |cell: &str| match levels.iter().position(|level| level == cell) {
        Some(code) => code as u8,
        None if number(cell).is_some_and(f64::is_nan) || levels.len() == MISSING as usize => MISSING,
        None => {
            levels.push(cell.to_owned());
            levels.len() as u8 - 1
        }
    };
    let codes = lines.iter().map(|line| code(line[column])).collect();
    Values::Labels { levels, codes }
}
