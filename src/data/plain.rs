//! Plain comma-separated text, as the built-in tables are stored. The reader of users' files is too large for the first load.

use super::table::{Column, MISSING, Table, Values};
use crate::fault::Fault;

impl Table {
    /// Reads unquoted cells between commas, under a line of names.
    pub fn from_plain(text: &str) -> Result<Self, Fault> {
        let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(',').collect()).collect();
        match &lines[..] {
            [names, rows @ ..] if rows.iter().all(|row| row.len() == names.len()) => {
                let column = |(index, name): (usize, &&str)| Column {
                    name: (*name).to_owned(),
                    values: values(rows, index),
                };
                Self::new(names.iter().enumerate().map(column).collect())
            }
            _ => Err(Fault::DamagedTable),
        }
    }
}

fn number(cell: &str) -> Option<f64> {
    if matches!(cell, "" | "NA") { Some(f64::NAN) } else { crate::decimal::parse(cell) }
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
