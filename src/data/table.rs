//! A table of named columns.

use crate::fault::Fault;
use crate::limits::Limit;

/// The code of a label that is missing. A missing number is `NaN`.
pub const MISSING: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq)]
pub enum Values {
    Numbers(Vec<f64>),
    /// Text with few distinct values: each row's code indexes `levels`.
    Labels {
        levels: Vec<String>,
        codes: Vec<u8>,
    },
    /// Free text or dates, which no term can use.
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub name: String,
    pub values: Values,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: usize,
}

impl Column {
    pub fn numbers(&self) -> Option<&[f64]> {
        match &self.values {
            Values::Numbers(numbers) => Some(numbers),
            Values::Labels { .. } | Values::Other => None,
        }
    }

    pub fn levels(&self) -> &[String] {
        match &self.values {
            Values::Numbers(_) | Values::Other => &[],
            Values::Labels { levels, .. } => levels,
        }
    }

    /// The row's number, or its label's code; `NaN` where it is missing.
    pub fn cell(&self, row: usize) -> f64 {
        match &self.values {
            Values::Numbers(numbers) => numbers[row],
            Values::Labels { codes, .. } if codes[row] == MISSING => f64::NAN,
            Values::Labels { codes, .. } => f64::from(codes[row]),
            Values::Other => f64::NAN,
        }
    }
}

impl Table {
    /// Checks that the columns are of one length, within the limits, and that each code has a level.
    pub fn new(columns: Vec<Column>) -> Result<Self, Fault> {
        Limit::Columns.check(columns.len())?;
        let length = |column: &Column| match &column.values {
            Values::Numbers(numbers) => Some(numbers.len()),
            Values::Labels { codes, .. } => Some(codes.len()),
            Values::Other => None,
        };
        let rows = columns.iter().find_map(length).unwrap_or(0);
        Limit::Rows.check(rows)?;
        let sound = |column: &Column| {
            length(column).is_none_or(|length| length == rows)
                && match &column.values {
                    Values::Labels { levels, codes } => {
                        codes.iter().all(|&code| code == MISSING || usize::from(code) < levels.len())
                    }
                    Values::Numbers(_) | Values::Other => true,
                }
        };
        if columns.iter().all(sound) { Ok(Self { columns, rows }) } else { Err(Fault::DamagedTable) }
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        let name = tidy(name);
        self.columns.iter().position(|column| column.name == name)
    }
}

/// A name, trimmed, with each run of spaces as one space.
pub fn tidy(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}
