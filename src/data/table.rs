//! A table of named columns.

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
    pub fn position(&self, name: &str) -> Option<usize> {
        let name = tidy(name);
        self.columns.iter().position(|column| column.name == name)
    }
}

/// A name, trimmed, with each run of spaces as one space.
pub fn tidy(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}
