//! Terms such as `size`, `size^2`, `log(size)`, `size*age` and `smoker=yes`.

use crate::data::{Table, tidy};
use crate::fault::Fault;
use crate::keyword::nearest;
use crate::limits::Limit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    Power(u32),
    Sqrt,
    Log,
    /// 1 where the column has the label with this code, and 0 elsewhere.
    Is(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Factor {
    pub column: usize,
    pub function: Function,
}

/// A product of factors; most terms have one.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub name: String,
    pub factors: Vec<Factor>,
}

impl Factor {
    /// Not finite where the cell is missing, or outside the function's domain.
    pub fn apply(self, cell: f64) -> f64 {
        match self.function {
            Function::Power(1) => cell,
            Function::Power(2) => cell * cell,
            Function::Power(power) => libm::pow(cell, power.into()),
            Function::Sqrt => cell.sqrt(),
            Function::Log if cell > 0.0 => libm::log(cell),
            Function::Log => f64::NAN,
            Function::Is(_) if cell.is_nan() => cell,
            Function::Is(code) => f64::from(cell == f64::from(code)),
        }
    }

    fn parse(text: &str, table: &Table, key: &str) -> Result<Self, Fault> {
        let text = text.trim();
        let inside = |function: &str| text.strip_prefix(function)?.strip_suffix(')');
        let power = text.rsplit_once('^').and_then(|(name, power)| Some((name, power.trim().parse().ok()?)));
        let (name, function) = if table.position(text).is_some() {
            (text, Function::Power(1))
        } else if let Some(indicator) = Self::parse_indicator(text, table) {
            return indicator;
        } else if let Some(name) = inside("sqrt(") {
            (name, Function::Sqrt)
        } else if let Some(name) = inside("log(") {
            (name, Function::Log)
        } else if let Some((name, power @ 1..)) = power {
            Limit::Power.check(power as usize)?;
            (name, Function::Power(power))
        } else {
            (text, Function::Power(1))
        };
        let (key, name) = (key.to_owned(), tidy(name));
        let Some(column) = table.position(&name) else {
            let nearest = nearest(&name, &mut table.columns.iter().map(|column| &*column.name));
            return Err(Fault::UnknownColumn { key, name, nearest });
        };
        if table.columns[column].numbers().is_none() {
            let example = table.columns[column].levels().first().map(|level| format!("{name}={level}"));
            return Err(Fault::NotNumeric { key, name, example });
        }
        Ok(Self { column, function })
    }

    fn parse_indicator(text: &str, table: &Table) -> Option<Result<Self, Fault>> {
        text.match_indices('=').find_map(|(at, _)| {
            let column = table.position(&text[..at])?;
            let (levels, level) = (table.columns[column].levels(), tidy(&text[at + 1..]));
            (!levels.is_empty()).then(|| match levels.iter().position(|known| *known == level) {
                Some(code) => Ok(Self { column, function: Function::Is(code as u8) }),
                None => {
                    Err(Fault::UnknownLevel { column: tidy(&text[..at]), level, levels: levels.to_vec() })
                }
            })
        })
    }
}

impl Term {
    /// Reads `text`, the value of the setting `key`. A column's exact name wins over any other reading.
    pub fn parse(text: &str, table: &Table, key: &str) -> Result<Self, Fault> {
        let mut factors = Vec::new();
        let mut rest = text;
        loop {
            Limit::Power.check(factors.len() + 1)?;
            let whole = Factor::parse(rest, table, key);
            // A name may itself hold a star, so the longest start that is a factor is taken.
            let stars: Vec<usize> = rest.match_indices('*').map(|(at, _)| at).take(32).collect();
            let start = |&at: &usize| Some((Factor::parse(&rest[..at], table, key).ok()?, at));
            match (whole, stars.iter().rev().find_map(start), stars.first()) {
                (Ok(factor), ..) => {
                    factors.push(factor);
                    return Ok(Self { name: tidy(text), factors });
                }
                (Err(_), Some((factor, at)), _) => {
                    factors.push(factor);
                    rest = &rest[at + 1..];
                }
                (Err(fault), None, None) => return Err(fault),
                (Err(fault), None, Some(&at)) => {
                    return Err(Factor::parse(&rest[..at], table, key).err().unwrap_or(fault));
                }
            }
        }
    }

    /// The term as it is printed.
    pub fn label(&self, table: &Table) -> String {
        let label = |factor: &Factor| {
            let column = &table.columns[factor.column];
            match factor.function {
                Function::Power(1) => column.name.clone(),
                Function::Power(power) => column.name.clone() + &superscript(power.into()),
                Function::Sqrt => format!("√{}", column.name),
                Function::Log => format!("log({})", column.name),
                Function::Is(code) => format!("[{}={}]", column.name, column.levels()[usize::from(code)]),
            }
        };
        self.factors.iter().map(label).collect::<Vec<_>>().join("·")
    }

    /// The term's value, given each column's cell.
    pub fn value(&self, cell: &dyn Fn(usize) -> f64) -> f64 {
        self.factors.iter().map(|factor| factor.apply(cell(factor.column))).product()
    }

    /// The term's values in `rows`, written to `out`.
    pub fn fill(&self, table: &Table, rows: &[u32], out: &mut [f64]) {
        out.fill(1.0);
        for factor in &self.factors {
            let column = &table.columns[factor.column];
            let pairs = out.iter_mut().zip(rows);
            match (column.numbers(), factor.function) {
                (Some(numbers), Function::Power(1)) => {
                    pairs.for_each(|(out, &row)| *out *= numbers[row as usize])
                }
                _ => pairs.for_each(|(out, &row)| *out *= factor.apply(column.cell(row as usize))),
            }
        }
    }
}

pub fn superscript(number: i64) -> String {
    let raised = |character: char| {
        character
            .to_digit(10)
            .map_or('⁻', |digit| ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'][digit as usize])
    };
    number.to_string().chars().map(raised).collect()
}
