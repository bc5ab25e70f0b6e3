//! The data that a program starts from: the columns in use, on the rows in use, all as numbers.

use crate::Trial;
use crate::data::Table;
use crate::model::{Factor, Function};
use std::rc::Rc;

pub(super) struct Inputs {
    table: Rc<Table>,
    /// Each is a column as it stands, or 1 and 0 for one of its labels.
    columns: Vec<Factor>,
    pub names: Vec<String>,
    /// The table's rows that any run uses.
    pub rows: Vec<u32>,
}

/// What a factor's function is applied to.
fn source(factor: Factor) -> Factor {
    match factor.function {
        Function::Is(_) => factor,
        _ => Factor { function: Function::Power(1), ..factor },
    }
}

impl Inputs {
    pub fn of(trial: &Trial) -> Self {
        let table = Rc::clone(&trial.problem.design.table);
        let (mut columns, mut names, mut used) = (Vec::new(), Vec::new(), vec![false; table.rows]);
        for design in trial.runs().map(|run| &run.problem.design) {
            design.rows.iter().for_each(|&row| used[row as usize] = true);
            let factors = design.terms.iter().chain([&design.target]).flat_map(|term| &term.factors);
            for factor in factors.copied().map(source) {
                if columns.contains(&factor) {
                    continue;
                }
                let column = &table.columns[factor.column];
                let mut name = match factor.function {
                    Function::Is(code) => format!("{}={}", column.name, column.levels()[usize::from(code)]),
                    _ => column.name.clone(),
                };
                while names.contains(&name) {
                    name.push('_');
                }
                columns.push(factor);
                names.push(name);
            }
        }
        let rows = (0..table.rows as u32).filter(|&row| used[row as usize]).collect();
        Self { table, columns, names, rows }
    }

    /// The name of the column that a factor reads.
    pub fn name(&self, factor: Factor) -> &str {
        let at = self.columns.iter().position(|&column| column == source(factor));
        at.map_or("", |at| &self.names[at])
    }

    /// `NaN` where it is missing, as it can be in a row that only another run uses.
    pub fn cell(&self, row: usize, column: usize) -> f64 {
        let factor = self.columns[column];
        factor.apply(self.table.columns[factor.column].cell(self.rows[row] as usize))
    }

    pub fn skips_rows(&self) -> bool {
        self.rows.len() < self.table.rows
    }
}
